// The review: one score at a time. A verdict stays on the screen with its note until the reviewer moves on, so
// whatever they type, click or undo belongs to the score that they see.

import { ask, link, remember } from "../api.js";
import { button, counted, fill, h, isTyping, number } from "../dom.js";
import { sourcePane } from "../source.js";
import { tabs } from "../widgets.js";
import { ownLabel, scoreCard } from "./card.js";
import { exhibitList } from "./exhibits.js";
import { listenForKeys } from "./keys.js";
import { scoreList } from "./list.js";
import { exhibitsFinished, figures, finished, popup, workbook } from "./panels.js";

// Notes that have no label yet, by score. They last as long as the tab.
const drafts = sessionStorage;

export const load = () => ask("overview");

export function draw(overview, page) {
  const isBrowsing = page.query.list === "all" || overview.signed;
  const isConfirming = page.query.list === "exhibits" && !overview.signed;
  const kinds = Object.assign({ unread: "unscored", unscored: "unscored", "exhibit confirmed": "fault", "exhibit rejected": "pass" }, ...overview.units.map((unit) => unit.labels));
  const kindOf = (verdict) => (Object.hasOwn(kinds, verdict) ? kinds[verdict] : "");
  const source = sourcePane();
  const view = scoreCard({ kindOf, onVerdict: give, onCause: giveCause });
  const onOpen = (id) => go(() => id);
  const list = isConfirming ? exhibitList({ kindOf, onOpen })
    : isBrowsing && scoreList({ overview, query: page.query, kindOf, onOpen, onFiltered: () => go(() => list.ids()[0]), onError: complain });
  const [status, position, rest] = [h("p#status", { role: "alert" }), h("span#position"), h("div#rest", { hidden: true })];
  const [progress, progressText, stale] = [h("progress#progress", { ariaLabel: "The sample" }), h("span#progress-text"), h("p#stale.banner")];
  const undoing = button("#undo", undo, h("kbd", "Z"), " Undo");
  const keys = listenForKeys(commandFor, takeTyping, (waits) => busy(waits ? 1 : -1));
  let [card, purpose, queue, pending, moves, isLeft] = [null, "sample", Promise.resolve(), 0, 0, false];
  let choices = [];
  const visited = [];

  const ids = () => (list ? list.ids() : overview.sample.map((entry) => entry.id));
  const hasNewNote = () => Boolean(card && ownLabel(card, purpose)) && ownLabel(card, purpose).note !== view.note.value.trim();

  function busy(change) {
    pending += change;
    if (!isLeft) document.body.ariaBusy = pending > 0;
  }

  function complain(error) {
    fill(status, error.message).className = "error";
  }

  // Actions run in the order in which they were asked for.
  function act(action) {
    busy(1);
    queue = queue.then(action).catch(complain).finally(() => busy(-1));
  }

  function go(find) {
    keys.release(true);
    moves += 1;
    act(async () => {
      try {
        await keepNote();
        await keepUnusedReason();
        const id = await find();
        if (id !== false) show(id ? await ask(`findings/${id}`) : null);
      } finally {
        moves -= 1;
      }
    });
  }

  function show(shown) {
    if (isLeft) return;
    const hadFocus = !isTyping() || view.element.contains(document.activeElement);
    card = shown;
    [view.element.hidden, source.element.hidden, rest.hidden] = [!card, !card, Boolean(card)];
    fill(status);
    remember("review", { ...(list && { list: isConfirming ? "exhibits" : "all", ...list.chosen() }), id: card?.id });
    const at = ids().indexOf(card?.id);
    fill(position, at >= 0 && `Score ${number(at + 1)} of ${number(list ? list.total() : ids().length)}`);
    if (!card) {
      undoing.disabled = true;
      if (isConfirming) return fill(rest, exhibitsFinished(list.queue(), page));
      return fill(rest, list ? h("h2", "Nothing fits these filters") : finished(overview, page));
    }
    purpose = list && !card.hidden ? "override" : "sample";
    choices = isConfirming && card.confirm ? [card.confirm, ...card.choices] : card.choices;
    view.draw({ ...card, choices }, isConfirming && list.chargeOf(card.id));
    view.note.value = drafts.getItem(card.id) ?? ownLabel(card, purpose)?.note ?? "";
    showLabels(card);
    if (hadFocus) focusCard();
    const [heading, words] = card.beside ?? ["The experts' answer", card.reasoning];
    const beside = words && h("div.text", h("h3", heading), h("p.kept", words));
    const instead = (card.beside || !card.shows_sources) && (beside || "The document is not needed here. You can still search it.");
    source.show({ document: card.document, passages: card.evidence, like: card.scored_text, instead });
  }

  function showLabels(saved) {
    card = saved;
    view.drawLabels(card, purpose);
    view.showMark();
    undoing.disabled = !ownLabel(card, purpose);
    if (list) list.mark(card);
  }

  // An exhibit is mostly confirmed, and that key would be lost in a box.
  const isToType = () => card.to_type && !ownLabel(card, purpose) && !isConfirming;
  const focusCard = () => (isToType() ? view.typed : view.element).focus({ preventScroll: true });

  function showProgress(latest) {
    overview = latest;
    const [total, count] = [overview.sample.length, (field) => overview.sample.filter((entry) => entry[field]).length];
    const [done, mine] = [count("labelled"), count("mine")];
    Object.assign(progress, { max: total || 1, value: done });
    fill(progressText, `${done} of ${total} labelled${mine === done ? "" : `, ${mine} by you`}`);
    fill(stale, overview.signed ? "The report is signed, so it takes no more labels."
      : overview.stale && `${counted(overview.stale, "label no longer counts", "labels no longer count")}, since the reply or the clause has changed.`);
  }

  async function save(path, method, body) {
    showLabels(await ask(`findings/${card.id}/${path}`, { method, body }));
    fill(status);
    showProgress(await load());
    await followQueue();
  }

  async function followQueue() {
    if (!isConfirming) return;
    await list.load();
    if (card) list.mark(card);
  }

  // A verdict given while another score is on its way would be of something that nobody has read.
  function give(verdict) {
    if (moves || !card) return;
    if (overview.signed) return complain(new Error("The report is signed, so it takes no more labels."));
    const [note, seen] = [view.note.value, card.last_override];
    view.element.focus({ preventScroll: true });
    if (purpose === "override" && card.needs_reason && !note.trim() && !["confirm", card.stands].includes(verdict)) {
      view.note.select();
      return complain(new Error("An override needs a reason. Type it, press Enter, then give your verdict."));
    }
    act(async () => {
      try {
        await save(purpose, "PUT", { verdict, note, seen });
      } catch (error) {
        await ask(`findings/${card.id}`).then(showLabels, () => {});
        if (!isTyping() && view.typed.value) view.typed.focus();
        throw new Error(`Not saved. ${error.message}`);
      }
      if (view.note.value === note) drafts.removeItem(card.id);
      fill(status, "Saved. Add a note, or press Enter for the next.").className = "";
    });
  }

  function giveCause(cause) {
    if (moves || !card) return;
    view.element.focus({ preventScroll: true });
    act(async () => {
      try {
        await save("cause", "PUT", { cause });
      } catch (error) {
        await ask(`findings/${card.id}`).then(showLabels, () => {});
        throw new Error(`Not saved. ${error.message}`);
      }
      fill(status, "The cause is saved.").className = "";
    });
  }

  async function keepNote() {
    if (!hasNewNote() || overview.signed) return;
    await save(`${purpose}/note`, "PUT", { note: view.note.value });
    drafts.removeItem(card.id);
    fill(status, "The note is saved.").className = "";
  }

  // Words that became no override's reason are added to the note on one's blind label.
  async function keepUnusedReason() {
    const blind = card && !ownLabel(card, purpose) && ownLabel(card, "sample");
    if (!blind || !view.note.value.trim() || overview.signed) return;
    await save("sample/note", "PUT", { note: `${blind.note} ${view.note.value}` });
    drafts.removeItem(card.id);
    view.note.value = "";
  }

  function undo() {
    act(async () => {
      if (!card || !ownLabel(card, purpose)) return fill(status, "You have no label here to undo.");
      await keepNote();
      await save(purpose, "DELETE");
      if (view.note.value && !ownLabel(card, purpose)) drafts.setItem(card.id, view.note.value);
      fill(status, "Your label was taken back.").className = "";
      if (!isTyping()) focusCard();
    });
  }

  const offered = async () => (isConfirming ? list.nextOpen(card?.id) : (await ask("next", { method: "POST", query: { after: card?.id } })).id);

  // Next goes to what still needs a label. The arrows go through every score in order.
  const next = () => (isBrowsing ? step(1) : go(() => (card && visited.push(card.id), offered())));

  function step(by) {
    go(async () => {
      if (by < 0 && visited.length) return visited.pop();
      visited.length = 0;
      if (list && card?.id === ids().at(-1)) await list.grow();
      return (card ? ids()[ids().indexOf(card.id) + by] : ids().at(by > 0 ? 0 : -1)) ?? false;
    });
  }

  function commandFor(key) {
    const choice = card && choices.find((each) => each.key === key.toUpperCase());
    if (choice && ownLabel(card, purpose)) {
      return { waits: true, run: () => fill(status, "You have labelled this one. Press Enter for the next, or Z to undo.") };
    }
    const shown = card;
    if (choice) return { waits: true, run: moves ? () => {} : () => card.id === shown.id && give(choice.verdict) };
    if (/^z$/i.test(key)) return { waits: true, run: undo };
    const run = { t: () => view.note.focus(), T: () => view.note.focus(), Enter: next, ArrowLeft: () => step(-1), ArrowRight: () => step(1) }[key]
      ?? source.commandFor(key);
    return run && { run };
  }

  function takeTyping(text) {
    if (!card || moves) return;
    const box = isToType() ? view.typed : view.note;
    box.focus();
    box.value += (box.value && " ") + text;
    box.dispatchEvent(new Event("input"));
  }

  view.note.oninput = () => drafts.setItem(card.id, view.note.value);
  view.note.onblur = () => card && !isLeft && act(keepNote);
  view.note.onkeydown = (event) => {
    if (event.key === "Enter") focusCard();
  };
  page.onKey = (event) => {
    if (event.key === "Escape" && isTyping(event.target)) view.element.focus({ preventScroll: true });
    else keys.onKey(event);
  };
  page.onChange = (latest) => {
    showProgress(latest);
    if (card && !pending) act(async () => card && showLabels(await ask(`findings/${card.id}`)));
    if (!pending) act(followQueue);
  };
  page.isDirty = () => hasNewNote() && !pending;
  page.onLeave = () => {
    keys.release(true);
    isLeft = true;
  };
  page.onShown = () => go(async () => {
    if (!list) return page.query.id ?? offered();
    await list.load({ through: page.query.id });
    return page.query.id ?? (isConfirming ? offered() : list.ids()[0]);
  });

  showProgress(overview);
  view.element.hidden = source.element.hidden = true;
  const lists = [[link("review"), "Blind sample"], [link("review", { list: "exhibits" }), "Exhibits"], [link("review", { list: "all" }), "All scores"]];
  return [
    h("div.bar", h("h1.unseen", `Review: ${overview.title}`), tabs("Lists", lists.slice(2 * overview.signed), lists[isBrowsing ? 2 : Number(isConfirming)][0]),
      progress, progressText, h("span.spacer"), popup("Figures so far", figures), !overview.signed && popup("Label in Excel", workbook)),
    stale,
    h("div.panes", list && list.element,
      h("section#work", { ariaLabel: "The score" }, rest, view.element, status,
        h("div.moving", button(".repeats", () => step(-1), h("kbd", "←"), " Previous"), undoing, position, button(".primary#next", next, "Next ", h("kbd", "Enter")))),
      source.element),
  ];
}
