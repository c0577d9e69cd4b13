// One score, the verdicts on offer, and what the judge and the reviewers have said of it.

import { button, fill, h } from "../dom.js";
import { badge } from "../widgets.js";

export const ownLabel = (card, purpose) => card.labels.find((label) => label.own && label.purpose === purpose);

export function scoreCard({ onVerdict, onCause, kindOf }) {
  const [place, charge, question, reply] = [h("p#place.quiet"), h("p#charge"), h("h2#question"), h("blockquote#reply")];
  const [reasoning, task, part, advice] = [h("div#reasoning"), h("h3#task"), h("p#part"), h("p#advice.quiet")];
  const [choices, record] = [h("div#choices"), h("div#record", { role: "status" })];
  const typed = h("input#typed", { autocomplete: "off", maxLength: 100 });
  const note = h("input#note", { ariaLabel: "Note", autocomplete: "off", maxLength: 2000 });
  const cause = h("select#cause", { ariaLabel: "Cause", onchange: () => onCause(cause.value) });
  const saveTyped = () => typed.value.trim() && onVerdict(typed.value);
  const typing = h("div.typing", typed, button("", saveTyped, "Save this answer"));
  const element = h("article#card", { tabIndex: -1 },
    charge, h("div.asked", place, question),
    h("div.reading", { tabIndex: 0, role: "region", ariaLabel: "The reply" }, reply, reasoning),
    h("div.deciding", record, task, part, advice, typing, choices, h("div.noting", note, cause)));
  // A click leaves the focus with the card, so that Enter goes on and does not give the verdict again.
  choices.onmousedown = (event) => event.preventDefault();
  typed.onkeydown = (event) => {
    if (event.key === "Enter" && !event.repeat) saveTyped();
  };

  // `exhibit` is what the report says against the system, if the score is being confirmed.
  function draw(card, exhibit) {
    const [before, clause, after] = card.reply;
    const mark = clause && h("mark", clause);
    element.dataset.score = card.id;
    fill(charge, exhibit && [h("b", "Exhibit: "), exhibit]);
    fill(place, card.place);
    fill(question, card.question);
    fill(reply, before, mark, after);
    fill(reasoning, card.shows_sources && card.reasoning && [h("h3", "The experts' reasoning"), h("p.kept", card.reasoning)]);
    fill(task, card.task);
    fill(part, card.part ? h("mark", card.part) : card.read_as);
    fill(advice, card.advice);
    typing.hidden = !card.to_type;
    Object.assign(typed, { value: "", placeholder: `Type ${card.to_type}`, ariaLabel: `Type ${card.to_type}` });
    fill(choices, card.choices.map((choice) => button(".choice", () => onVerdict(choice.verdict),
      { value: choice.verdict }, choice.key && h("kbd", choice.key), h("span", h("b", choice.title), h("small", choice.meaning)))));
  }

  function drawLabels(card, purpose) {
    const own = ownLabel(card, purpose);
    for (const choice of choices.children) choice.ariaPressed = choice.value === own?.verdict || (choice.value === "confirm" && Boolean(own?.confirms));
    note.placeholder = purpose === "override" && card.needs_reason ? "Reason, if you change the verdict (T)" : "Note, if any (T)";
    cause.hidden = !card.causes.length;
    fill(cause, h("option", { value: "", disabled: true }, "Cause, if any"), card.causes.map((title) => new Option(title)));
    cause.value = card.causes.includes(card.cause) ? card.cause : "";
    fill(record, card.hidden ? h("p.quiet", "The judge's verdict is hidden until you have given yours.") : said(card));
  }

  function said({ judge, labels, follows, stands }) {
    const line = (who, verdict, ...more) => h("p", `${who} `, badge(verdict, kindOf(verdict)), " ", more);
    const counting = (purpose) => labels.find((label) => label.purpose === purpose && label.counts).reviewer;
    const standing = ({ purpose, counts, confirms }) => {
      if (purpose === "sample") return counts ? "" : `A second opinion: ${counting(purpose)}'s label counts. `;
      return counts ? (confirms ? "" : "This override counts. ") : `Overruled by ${counting(purpose)}. `;
    };
    return [
      labels.map((label) => line(
        `${label.own ? "You" : label.reviewer} (${label.purpose === "sample" ? "blind" : label.confirms ? "confirmed" : "override"})`, label.verdict,
        label.own && label.purpose === "sample" && (label.agrees ? "The judge agrees. " : "The judge differs. "),
        standing(label), h("span.quiet", label.note))),
      follows !== null && line("After another label", stands, h("span.quiet", follows)),
      judge.verdict ? line("The judge", judge.verdict, h("span.quiet", judge.reason)) : !charge.textContent.includes(judge.reason) && h("p.quiet", judge.reason),
    ];
  }

  const showMark = () => (reply.querySelector("mark") ?? reply).scrollIntoView({ block: reply.querySelector("mark") ? "nearest" : "start" });
  return { element, note, typed, draw, drawLabels, showMark };
}
