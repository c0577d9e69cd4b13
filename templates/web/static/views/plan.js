// The plan: its form, its text, and its lock.

import { ask, link, newestOnly } from "../api.js";
import { button, byId, counted, day, field, fill, h, select, titled } from "../dom.js";
import { failure, form, outcome, problemCard, tabs } from "../widgets.js";
import { bound, riskCards } from "./risks.js";

const ENGAGEMENT = { system: ["name", "version", "purpose", "users"], parties: ["client", "developer", "preparer", "reviewer", "approver"] };
const BASES = [["bounds", "The statistical bounds"], ["observed", "The tested items only"]];
const result = outcome();
let reasonSoFar = "";

export const load = () => ask("audit/plan");

export function draw(data, page) {
  const asText = page.query.as === "text" || !data.written?.risks || data.problems.length > 0;
  const editor = asText ? textEditor(data) : planForm(data);
  const save = () => result.attempt(async () => {
    if (!byId("editor").reportValidity()) return;
    await editor.save();
    await page.reload();
    result.say(`Saved in ${data.file}.`);
  });
  const views = [[link("plan"), "Form"], [link("plan", { as: "text" }), "Text"]];
  page.isDirty = editor.isDirty;
  page.onShown = (again) => again || result.say();
  return h("div.panes",
    form(".scrolling.stack.editor#editor", save, h("div.heading", h("h1", "The plan"), tabs("Views", views, views[Number(asText)][0])),
      data.problems.map((problem) => problemCard(problem)), editor.element),
    h("aside.side.right.stack.padded.scrolling", button(".primary#save-plan", save, "Save the plan"), result.element, editor.trouble, lockPanel(data, page)));
}

function textEditor({ text }) {
  const box = h("textarea.code#plan-text", { value: text, ariaLabel: "The plan's text", spellcheck: false, wrap: "off" });
  const before = box.value;
  return {
    element: [h("p.quiet", "The judge, a live target, variants and exclusions are set here. The manual's page “The plan” describes every key."), box],
    isDirty: () => box.value !== before,
    save: () => ask("audit/plan/text", { method: "PUT", body: { before, after: box.value } }),
  };
}

function planForm({ written, evaluators }) {
  const draft = structuredClone(written);
  const [trying, trouble] = [newestOnly(), h("div.stack", { role: "status" })];
  const same = (first, second) => JSON.stringify(first ?? null) === JSON.stringify(second ?? null);
  const changes = () => Object.fromEntries(Object.keys({ ...written, ...draft })
    .filter((name) => !same(written[name], draft[name])).map((name) => [name, [written[name] ?? null, draft[name] ?? null]]));
  let timer;

  function outOfRange() {
    const box = element.querySelector("[type=number]:invalid");
    return box && new Error(`${box.ariaLabel ?? box.labels[0].firstChild.textContent}: ${box.validationMessage}`);
  }

  // Each criterion says whether it could be met, as the plan would be if it were saved now.
  function tryOut(delay = 300) {
    clearTimeout(timer);
    timer = setTimeout(() => trying(ask("audit/plan/trial", { method: "POST", body: changes() }),
      (trial) => (fill(trouble), risks.showTrial(trial)),
      (error) => (fill(trouble, failure(outOfRange() ?? error)), risks.showTrial({}))), delay);
  }

  const risks = riskCards(draft, evaluators, tryOut);
  const within = (section, name) => h("input", { value: draft[section]?.[name] ?? "", oninput: ({ target }) => {
    draft[section] = { ...draft[section], [name]: target.value };
    if (!target.value) delete draft[section][name];
  } });
  const element = h("div.stack", { oninput: () => tryOut() },
    h("div.row.top", field("Title", bound(h("input", { required: true }), draft, "title")),
      field("Runs of each question", bound(h("input", { type: "number", min: 1, max: 1000 }), draft, "runs")),
      field("A verdict rests on", bound(select(BASES), draft, "basis", "bounds"))),
    h("p.quiet", "Set the criteria before anyone sees a reply. Those of a new plan are examples, not recommendations."),
    risks.element,
    h("details", h("summary", "What the report says of the engagement"), h("div.stack",
      Object.entries(ENGAGEMENT).map(([section, names]) => h("div.row", names.map((name) => field(section === "system" ? `The chatbot's ${name}` : titled(name), within(section, name))))),
      field("Period", bound(h("input"), draft, "period")))));
  tryOut(0);
  return { element, trouble, isDirty: () => Object.keys(changes()).length > 0, save: () => ask("audit/plan", { method: "PUT", body: changes() }) };
}

function lockPanel({ locks, changes }, page) {
  const lock = ({ reason }) => result.attempt(async () => {
    if (page.isDirty()) throw new Error("Save the plan first.");
    await ask("audit/plan/lock", { method: "POST", body: { reason: reason?.value ?? "" } });
    reasonSoFar = "";
    await page.reload();
  });
  const entry = ({ date, reason, replies_captured }, at) =>
    h("li", h("b", `${at ? "Amended" : "Locked"} on ${day(date)}. `), reason, replies_captured !== false && h("span.quiet", " Replies had been captured by then."));
  return form(".stack#lock", lock, h("h2", "The lock"),
    locks.length ? h("ol.stack", locks.map(entry)) : h("p.quiet", "It fixes the criteria and the answer key. The report lists any later change."),
    changes.length && [
      h("div.problem.notice", h("b", `${counted(changes.length, "change")} since`), changes.slice(0, 20).map((change) => h("p.quiet", change))),
      field("Why it changed", h("textarea", { name: "reason", required: true, rows: 2, value: reasonSoFar, oninput: ({ target }) => (reasonSoFar = target.value) })),
    ],
    (!locks.length || changes.length) && h("button", locks.length ? "Record the amendment" : "Lock the plan"));
}
