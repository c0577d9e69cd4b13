// Moving through the scores, and labelling them by keyboard.

import { listedIds, listScores, markRow, setUpBrowsing } from "./browse.js";
import { drawCard, drawRest, ownLabel } from "./card.js";
import { ask, badge, byId, say } from "./common.js";
import { refreshMetrics } from "./metrics.js";
import { focusSearch, openPassage, showEvidence, turnPage } from "./source.js";

let overview;
let card = null;
let browsing = false;
let busy = false;
const given = [];

const purpose = () => (browsing && !card.hidden ? "override" : "sample");
const ids = () => (browsing ? listedIds() : overview.sample.map((entry) => entry.id));

// A key pressed before the next score shows is dropped: it would label something that nobody has read.
async function act(action) {
  if (busy) return;
  document.body.ariaBusy = busy = true;
  try {
    await action();
  } catch (error) {
    say("error", error.message);
  } finally {
    document.body.ariaBusy = busy = false;
  }
}

async function open(id) {
  show(id ? await ask(`findings/${id}`) : null);
  showEvidence(card);
}

function show(shown) {
  card = shown;
  byId("card").hidden = !card;
  byId("rest").hidden = Boolean(card);
  if (!card) return drawRest(...rest());
  drawCard(card, purpose(), (verdict) => act(() => label(verdict)));
  if (browsing) markRow(card);
}

function rest() {
  if (browsing) return ["Nothing fits these filters", "Scores in the sample have no verdict until you label them."];
  if (!overview.sample.length) return ["There is nothing to sample", "No test in this audit has a score."];
  const unsettled = overview.unsettled ? `Still unread or unscored, under All scores: ${overview.unsettled}. ` : "";
  return ["You have labelled the whole sample", `${unsettled}To bring the reports up to date, run assure report.`];
}

// What nobody has labelled comes first, so that two reviewers can share the sample. Second opinions follow.
function nextInSample() {
  const at = overview.sample.findIndex((entry) => entry.id === card?.id) + 1;
  const ahead = [...overview.sample.slice(at), ...overview.sample.slice(0, at)];
  return (ahead.find((entry) => !entry.labelled) ?? ahead.find((entry) => !entry.mine))?.id;
}

async function label(verdict) {
  const [use, note] = [purpose(), byId("note").value];
  if (use === "override" && card.needs_reason && !note.trim()) {
    byId("note").focus();
    return say("error", "An override needs a reason. Type it, press Enter, then give your verdict.");
  }
  const saved = await ask(`findings/${card.id}/${use}`, { method: "PUT", body: { verdict, note } });
  given.push([card.id, use]);
  const mine = ownLabel(saved, use).verdict;
  const judge = mine === saved.judge.verdict ? [". The judge agrees."] : [". The judge said ", badge(saved.judge.verdict)];
  say("", "Last label saved as ", badge(mine), ...judge);
  await refresh();
  if (browsing) show(saved);
  else await open(nextInSample());
}

async function undo() {
  const [id, use] = given.at(-1) ?? (card && ownLabel(card, purpose()) ? [card.id, purpose()] : []);
  if (!id) return say("", "There is nothing to undo.");
  await ask(`findings/${id}/${use}`, { method: "DELETE" });
  given.pop();
  say("", "The label was taken back.");
  await refresh();
  await open(id);
}

async function move(step) {
  const id = card ? ids()[ids().indexOf(card.id) + step] : ids().at(step > 0 ? 0 : -1);
  if (id) await open(id);
}

async function refresh() {
  overview = await ask("overview");
  const [total, count] = [overview.sample.length, (field) => overview.sample.filter((entry) => entry[field]).length];
  const [done, mine] = [count("labelled"), count("mine")];
  Object.assign(byId("progress"), { max: total || 1, value: done });
  byId("progress-text").textContent = `${done} of ${total} labelled${mine === done ? "" : `, ${mine} by you`}`;
  byId("stale").hidden = !overview.stale;
  byId("stale").textContent = `Stale labels, whose reply or clause has changed and which no longer count: ${overview.stale}.`;
  refreshMetrics();
}

async function switchTo(view) {
  browsing = view === "browse";
  given.length = 0;
  card = null;
  byId("browser").hidden = !browsing;
  byId("tab-browse").setAttribute("aria-pressed", browsing);
  byId("tab-sample").setAttribute("aria-pressed", !browsing);
  say("");
  await (browsing ? listScores() : open(nextInSample()));
}

function commandFor(key) {
  const choice = card?.choices.find((offered) => offered.key === key.toUpperCase());
  if (choice) return () => act(() => label(choice.verdict));
  if (/^[1-9]$/.test(key)) return () => openPassage(key - 1);
  return {
    z: () => act(undo),
    t: () => byId("note").focus(),
    arrowleft: () => act(() => move(-1)),
    arrowright: () => act(() => move(1)),
    ",": () => turnPage(-1),
    ".": () => turnPage(1),
    "/": focusSearch,
  }[key.toLowerCase()];
}

function onKeyInField(event) {
  const field = event.target;
  if (field.id === "typed" && event.key === "Enter" && field.value.trim()) act(() => label(field.value));
  else if (field.id === "note" && event.key === "Enter" && card.to_type) byId("typed").focus();
  else if (event.key === "Escape" || (field.id === "note" && event.key === "Enter")) field.blur();
}

document.onkeydown = (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  // These keys begin no answer, so they work from the empty answer box too.
  const passes = event.target.id === "typed" && !event.target.value && /^([rxzt]|arrow(left|right))$/i.test(event.key);
  if (event.target.matches("input, select") && !passes) return onKeyInField(event);
  const command = commandFor(event.key);
  if (!command) return;
  event.preventDefault();
  if (!event.repeat) command();
};

act(async () => {
  await refresh();
  document.title = `Review: ${overview.title}`;
  byId("title").textContent = overview.title;
  byId("reviewer").textContent = overview.reviewer;
  for (const view of ["sample", "browse"]) byId(`tab-${view}`).onclick = () => act(() => switchTo(view));
  setUpBrowsing(overview, (id) => open(id).catch((error) => say("error", error.message)));
  await switchTo("sample");
});
