// One score, and the verdicts on offer.

import { badge, button, byId, element } from "./common.js";

export const ownLabel = (card, purpose) => card.labels.find((label) => label.own && label.purpose === purpose);

export function drawCard(card, purpose, onChoose) {
  const [before, clause, after] = card.reply;
  const mark = clause && element("mark", "", clause);
  const own = ownLabel(card, purpose);
  byId("card").dataset.score = card.id;
  byId("place").textContent = card.place;
  byId("question").textContent = card.question;
  byId("reply").replaceChildren(before, mark, after);
  byId("task").textContent = card.task;
  showText("reasoning", card.shows_sources ? card.reasoning : null);
  showText("part", card.part);
  showText("advice", card.advice);
  byId("choices").replaceChildren(...card.choices.map((choice) => choiceButton(choice, own, onChoose)));
  byId("record").replaceChildren(...record(card));

  const note = byId("note");
  note.value = own?.note ?? "";
  note.placeholder = purpose === "override" && card.needs_reason ? "Reason for overriding (T)" : "Note, if any (T)";
  const typed = Object.assign(byId("typed"), { hidden: !card.to_type, value: "" });
  typed.placeholder = `Type ${card.to_type}, then Enter`;
  if (card.to_type) typed.focus();
  else document.activeElement.closest("#card input")?.blur();
  (mark || byId("place")).scrollIntoView({ block: "center" });
}

export function drawRest(title, text) {
  byId("rest-title").textContent = title;
  byId("rest-text").textContent = text;
}

function showText(id, text) {
  byId(id).hidden = !text;
  (byId(id).lastElementChild ?? byId(id)).textContent = text ?? "";
}

function choiceButton(choice, own, onChoose) {
  const words = element("span", "", element("b", "", choice.title), element("small", "", choice.meaning));
  const made = button("choice", () => onChoose(choice.verdict), choice.key && element("kbd", "", choice.key), words);
  made.setAttribute("aria-pressed", own?.verdict === choice.verdict);
  return made;
}

function record(card) {
  if (card.hidden) return [element("p", "quiet", "The judge's verdict is hidden until you have given yours.")];
  const line = (who, verdict, why) => element("p", "", `${who} `, badge(verdict), element("span", "quiet", ` ${why}`));
  return [
    line("The judge", card.judge.verdict, card.judge.reason),
    ...card.labels.map((label) =>
      line(`${label.reviewer} (${label.purpose === "sample" ? "blind" : "override"})`, label.verdict, label.note),
    ),
  ];
}
