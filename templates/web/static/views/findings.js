// The conclusion, and people's answer to each finding. A box is saved when it is left.

import { ask, itemLink, link } from "../api.js";
import { byId, field, h, select } from "../dom.js";
import { badge, outcome } from "../widgets.js";
import { blindNotice } from "./results.js";

const SECTIONS = { effort: "Who spent how long on what", difficulties: "Difficulties", lessons: "Lessons" };
const SEVERITIES = [["", "Not set"], ["high", "High"], ["medium", "Medium"], ["low", "Low"]];
const asRead = (text) => text.split("\n").map((line) => line.trim()).join("\n").trim();

export const load = () => ask("audit/findings");

export function draw(data, page) {
  const boxes = [];

  // `find` gives the text from the server's data, so that a change on the disk can be followed.
  function saving(label, control, place, find) {
    const result = outcome();
    const box = { control, find, saved: find(data) ?? "", queue: Promise.resolve(), pending: 0 };
    Object.assign(control, { value: box.saved, disabled: data.is_final, id: `note-${boxes.length}` });
    control.onchange = () => {
      box.pending += 1;
      box.queue = box.queue.then(() => result.attempt(async () => {
        const after = asRead(control.value);
        await ask("audit/notes", { method: "PUT", body: { ...place, before: box.saved, after } });
        box.saved = after;
        result.say("Saved");
      })).finally(() => (box.pending -= 1));
    };
    boxes.push(box);
    return h("div.saving", field(label, control), result.element);
  }

  const section = (name, label, rows) => saving(label, h("textarea", { rows }), { field: name }, (all) => all.sections[name]);

  function answers({ question_id, cause }) {
    const note = (all) => [...all.findings, ...all.unmatched].find((each) => each.note.question_id === question_id && each.note.cause === cause)?.note;
    const part = (name, label, control) => saving(label, control, { field: name, question_id, cause }, (all) => note(all)?.[name]);
    return h("div.answers", part("severity", "Severity", select(SEVERITIES)), part("owner", "Owner", h("input")),
      part("recommendation", "Recommendation", h("textarea", { rows: 2 })), part("management_response", "Management response", h("textarea", { rows: 2 })));
  }

  const finding = ({ title, question, risk, impact, extent, causes, examples, disputed, note }) => h("section.card.finding", { ariaLabel: title },
    h("div.heading", h("h3", title), h("span.quiet", extent), badge(`${risk}: ${impact} impact`)),
    h("p.quiet", question, " ", causes),
    h("ul", examples.map((each) => h("li", h("a", { href: itemLink(each) }, each.name), " ", each.detail))),
    disputed.length && h("p.doubtful", "A reviewer's blind label differs from the judge on ", disputed.map((id, at) => [at && ", ", h("a", { href: link("review", { list: "all", id }) }, `score ${at + 1}`)]),
      ". That corrects the metrics. Only an override changes the finding."),
    answers(note));

  const isChanged = (box) => asRead(box.control.value) !== box.saved;
  const outline = (all) => JSON.stringify([all.is_final, all.unlabelled, all.findings.map((each) => [each.title, each.extent])]);
  page.isDirty = () => boxes.some((box) => isChanged(box) && !box.pending);
  page.onChange = (latest) => {
    if (outline(latest) !== outline(data) && !page.isDirty()) return page.reload();
    for (const box of boxes.filter((each) => !each.pending && (each.find(latest) ?? "") !== each.saved)) {
      if (isChanged(box)) byId("changed").hidden = false;
      else box.control.value = box.saved = box.find(latest) ?? "";
    }
  };
  return [
    data.is_final && h("p.banner", "These notes are final: the report is signed, or its plan has moved."),
    blindNotice(data.unlabelled, "so the findings leave them out and may grow."),
    h("div.sheet.wide.scrolling#notes",
      h("div.heading", h("h1", "Findings and conclusion"), h("a.button", { href: link("report") }, "Go to Report")),
      section("conclusion", "Conclusion: what the results mean, and what should happen next", 4),
      h("details", h("summary", "Effort, difficulties and lessons"), h("div.row", Object.entries(SECTIONS).map(([name, label]) => section(name, label, 3)))),
      h("h2", `Findings: ${data.findings.length || "none"}`), data.findings.map(finding),
      data.unmatched.map(({ title, note }) => h("section.card.finding", h("h3", title), h("p.doubtful", "Someone wrote on this, but the results that can be shown give no such finding."), answers(note)))),
  ];
}
