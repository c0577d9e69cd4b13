// Where the audit stands, and the next step.

import { ask, link } from "../api.js";
import { h, worded } from "../dom.js";
import { badge } from "../widgets.js";

const STATES = { done: ["Done", "pass"], to_do: ["To do", ""], attention: ["Needs attention", "unscored"] };

export const load = () => ask("audit/overview");

export function draw({ title, folder, steps, next }) {
  const heading = next ? [h("small", "Next"), h("h2", next.action), h("p", worded(next.sentence))] : [h("h2", "The report is signed"), h("p", "Verify it, and hand it over.")];
  return h("div.sheet",
    h("div", h("h1", title ?? "A new audit"), h("p.quiet", folder)),
    h("section.next", h("div", heading), h("a.button.primary#next-step", { href: link(next?.view ?? "report") }, `Go to ${next?.title ?? "Report"}`)),
    h("ol.steps", steps.map((step) =>
      h("li", h("a", { href: link(step.view) }, h("b", step.title), h("span", worded(step.sentence)), badge(...STATES[step.state]))))));
}
