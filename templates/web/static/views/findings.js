// The conclusion, and what people write and decide on each finding. A box is saved when it is left.

import { ask, itemLink, link } from "../api.js";
import { byId, counted, field, h, select } from "../dom.js";
import { badge, form, outcome } from "../widgets.js";
import { keyDoubts } from "./key-doubts.js";
import { blindNotice } from "./results.js";

const SECTIONS = { effort: "Who spent how long on what", difficulties: "Difficulties", lessons: "Lessons" };
const SEVERITIES = [["", "Not set"], ["high", "High"], ["medium", "Medium"], ["low", "Low"]];
const DECISIONS = ["title", "merge_into", "withdrawn", "reason"];
const asRead = (text) => text.split("\n").map((line) => line.trim()).join("\n").trim();
const cards = (all) => [...all.findings, ...all.withdrawn];
const notesOf = (all) => [...cards(all).flatMap((each) => [each, ...each.merged, ...each.attached]), ...all.unmatched].map((each) => each.note);
const isNamed = (name) => (note) => note.name.cause === name.cause && note.name.question_id === name.question_id;

export const load = () => ask("audit/findings");

export function draw(data, page) {
  const boxes = [];
  const forms = [];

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
  const part = ({ name }, field, label, control) => saving(label, control, { field, ...name }, (all) => notesOf(all).find(isNamed(name))?.[field]);
  const prose = (note, field, label) => part(note, field, label, h("textarea", { rows: 2 }));

  // A note on one question may be in a file of format 1, which has no root cause and no due date.
  function answers(note) {
    const has = (name) => !note.name.question_id || note[name];
    return [
      (note.name.own || note.found) && h("div.answers", prose(note, "found", "What was found"), prose(note, "criterion", "Criterion"),
        part(note, "questions", "Questions, by their ids", h("input", { placeholder: "With commas between" }))),
      h("div.answers", part(note, "severity", "Severity", select(SEVERITIES)), part(note, "owner", "Owner", h("input")),
        has("due_date") ? part(note, "due_date", "Due date", h("input", { placeholder: "Day, month and year" })) : h("span"),
        has("root_cause") && prose(note, "root_cause", "Root cause"), prose(note, "recommendation", "Recommendation"),
        prose(note, "management_response", "Management response")),
    ];
  }

  // The findings are drawn again afterwards, so what is being typed elsewhere is saved first.
  function sending(selector, send, ...children) {
    const result = outcome();
    const made = form(selector, (fields, submitter) => result.attempt(async () => {
      await Promise.all(boxes.map((box) => box.queue));
      await send(fields, submitter);
      made.reset();
      if (page.isDirty()) result.say("Saved. The list follows once your other changes are saved.");
      else await page.reload();
    }), children, result.element);
    forms.push(made);
    return made;
  }

  const decide = (note, after) => ask("audit/notes/decision", {
    method: "PUT",
    body: { ...note.name, changes: Object.fromEntries(Object.keys(after).map((name) => [name, { before: note[name], after: after[name] }])) },
  });

  function decision({ note, first_title, merged }) {
    const targets = merged.length ? [] : data.findings.filter((each) => each.note !== note).map((each) => [`into:${each.note.name.cause}`, `Merge into “${each.title}”`]);
    const now = note.withdrawn ? "withdraw" : note.merge_into ? `into:${note.merge_into}` : "";
    const kept = note.merge_into && !targets.some(([value]) => value === now) ? [[now, `Merge into “${note.merge_into}”`]] : [];
    const choice = select([["", "Keep it"], ...targets, ...kept, ["withdraw", "Withdraw it"]], now, { name: "choice" });
    choice.selectedOptions[0].defaultSelected = true;
    return h("details", h("summary", "Retitle, merge or withdraw"),
      sending(".answers", ({ heading, choice, reason }) => decide(note, {
        title: heading.value, merge_into: choice.value.startsWith("into:") ? choice.value.slice("into:".length) : "",
        withdrawn: choice.value === "withdraw" ? "yes" : "", reason: reason.value,
      }),
      field("New title", h("input", { name: "heading", defaultValue: note.title, placeholder: first_title })), field("Decision", choice),
      field("Reason, which stays on record", h("textarea", { name: "reason", rows: 1, defaultValue: note.reason })),
      h("div.actions", h("button", "Record it"), h("span.quiet", "No figure changes."))));
  }

  // A new title keeps its reason.
  const undoing = (note, words) => !data.is_final && sending(".actions", () => decide(note, { merge_into: "", withdrawn: "", ...(note.title ? {} : { reason: "" }) }), h("button", words));

  const finding = (each) => h("section.card.finding", { ariaLabel: each.title },
    h("div.heading", h("h3", each.number ? `Finding ${each.number}: ` : "Withdrawn: ", each.title), h("span.quiet", each.extent), each.note.name.own && badge("written by the team")),
    each.observed && h("p", each.observed, " ", each.evidence, each.stages && ` Of these replies: ${each.stages}.`),
    each.criteria.length && h("p.quiet", each.criteria.join(". "), "."),
    each.questions.length && h("details", h("summary", counted(each.questions.length + each.more_questions, "question")),
      h("ul", each.questions.map(({ id, words }) => h("li", words, " ", h("span.quiet", id))), each.more_questions && h("li.quiet", `And ${each.more_questions} more.`))),
    each.number && h("ul", each.examples.map((example) => h("li", h("a", { href: itemLink(example) }, example.name), " ", h("i", example.question), " ", example.words))),
    each.decisions.map((words) => h("p.on-record", words)),
    each.number ? answers(each.note) : undoing(each.note, "Restore it"),
    each.merged.map(({ title, note }) => h("details.attached", h("summary", `Merged into this: ${title}`), answers(note), undoing(note, "Undo the merge"))),
    each.attached.map(({ subject, lapsed, note }) => h("div.attached", { role: "group", ariaLabel: `Written on ${subject}` },
      h("p", `Written on ${subject}`, lapsed && `. ${lapsed}`), answers(note))),
    each.number && !data.is_final && decision(each));

  const isChanged = (box) => asRead(box.control.value) !== box.saved;
  const isBegun = (control) => (control.options ? !control.selectedOptions[0].defaultSelected : control.value !== (control.defaultValue ?? ""));
  // Not their order, so that a card stays in its place while someone rates it.
  const outline = (all) => JSON.stringify([all.is_final, all.unlabelled, all.unmatched.length, all.key_doubts,
    cards(all).map((each) => JSON.stringify([each.title, each.extent, each.evidence, each.attached.length, DECISIONS.map((name) => each.note[name])])).sort()]);
  page.isDirty = () => boxes.some((box) => isChanged(box) && !box.pending) || forms.some((each) => [...each.elements].some(isBegun));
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
      keyDoubts(data.key_doubts),
      h("h2", `Findings: ${data.findings.length || "none"}`), data.findings.map(finding),
      !data.is_final && sending(".own-finding", ({ heading }) => ask("audit/notes/findings", { method: "POST", body: { cause: heading.value } }),
        field("Title of a finding of your own", h("input", { name: "heading", required: true, maxLength: 300 })), h("button", "Add it")),
      data.withdrawn.length && [h("h2", `Withdrawn: ${data.withdrawn.length}`), data.withdrawn.map(finding)],
      data.unmatched.map(({ title, note }) => h("section.card.finding", { ariaLabel: title }, h("h3", title),
        h("p.doubtful", "Someone wrote on this, but the results that can be shown give no such finding."), note.reason && h("p.on-record", `Reason: ${note.reason}`), answers(note),
        (note.merge_into || note.withdrawn) && undoing(note, note.withdrawn ? "Restore it" : "Undo the merge")))),
  ];
}
