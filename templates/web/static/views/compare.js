// What changed since an earlier audit.

import { ask, itemLink, link, upload } from "../api.js";
import { counted, day, field, h, table, titled } from "../dom.js";
import { badge, failure, filePicker, form, outcome } from "../widgets.js";

const KINDS = { better: "pass", fixed: "pass", improved: "pass", worse: "fault", broke: "fault", worsened: "fault", unclear: "" };

export async function load({ earlier }) {
  const known = await ask("audit/earlier");
  if (!earlier) return { known };
  return ask("audit/compare", { query: { earlier } }).then((comparison) => ({ known, comparison }), (error) => ({ known, refusal: { ...error, message: error.message } }));
}

export function draw({ known, comparison, refusal }, page) {
  const result = outcome();
  const go = (earlier) => (location.hash = link("compare", { earlier }));
  return h("div.sheet.wide", h("h1", "Compare with an earlier audit"),
    form(".row.choosing", ({ earlier }) => go(earlier.value), field("Its folder of results", h("input", { name: "earlier", value: page.query.earlier ?? "", required: true })),
      h("button.primary", "Compare"), filePicker("Or choose its results.json", ([file]) => result.attempt(async () => go(await upload("audit/earlier", file))), { accept: ".json" })),
    known.length && h("p.actions", h("span.quiet", "Found nearby:"), known.map((earlier) => h("a", { href: link("compare", { earlier }) }, earlier))),
    result.element, refusal && failure(refusal), comparison && changes(comparison));
}

function changes({ earlier, differences, metrics, items, more, withheld }) {
  const metricRow = (each) => h("tr", h("th", { scope: "row" }, `${titled(each.risk)}: ${each.title}`, each.reason && h("small.quiet", each.reason)),
    h("td", `${each.paired_items || ""}`), h("td", each.before), h("td", each.after), h("td", each.change), h("td", each.direction && badge(titled(each.direction), KINDS[each.direction])));
  const itemRow = (each) => h("tr", h("td", badge(titled(each.outcome), KINDS[each.outcome])), h("td", h("a", { href: itemLink(each) }, `${each.document}, ${each.question_id}`)),
    h("td", each.title), h("td", each.before), h("td", each.after));
  return [
    h("h2", `Against “${earlier.title}”, of ${day(earlier.at)}`),
    differences.length ? differences.map((difference) => h("p.banner", difference)) : h("p", "The two audits were done alike."),
    h("section.card#changes", table(["Metric", "Paired items", "Before", "After", "Change, with its bounds", ""], metrics.map(metricRow))),
    h("h2", "What broke, and what was fixed"),
    withheld && h("p.banner.blind", `${counted(withheld, "item is", "items are")} left out until the blind sample is labelled.`),
    items.length ? h("section.card", table(["", "Item", "Metric", "Before", "After"], items.map(itemRow))) : h("p", "No item that can be shown has moved."),
    more && h("p.quiet", `And ${counted(more, "more change")}.`),
  ];
}
