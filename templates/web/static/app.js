// The frame: it draws the view that the address names, and draws it again when its files change.
//
// A view has `load(query)`, which gives its data, and `draw(data, page)`, which gives its elements. It may set hooks
// on `page`: isDirty, onShown, onKey, onJob, onLeave, and onChange, which takes the place of being drawn again.

import { ask, link } from "./api.js";
import { byId, fill, h, isTyping } from "./dom.js";
import * as review from "./review/review.js";
import * as capture from "./views/capture.js";
import * as compare from "./views/compare.js";
import * as findings from "./views/findings.js";
import * as item from "./views/item.js";
import * as key from "./views/key.js";
import * as overview from "./views/overview.js";
import * as plan from "./views/plan.js";
import * as report from "./views/report.js";
import { grid, metrics, replies } from "./views/results.js";
import * as run from "./views/run.js";
import * as setup from "./views/setup.js";
import * as sheet from "./views/sheet.js";
import { failure } from "./widgets.js";

const STEPS = {
  overview: "Overview", setup: "Set-up", key: "Answer key", plan: "Plan", capture: "Capture", run: "Run",
  review: "Review", results: "Results", findings: "Findings", report: "Report", compare: "Compare",
};
const VIEWS = {
  overview, setup, "setup/sheet": sheet, key, plan, capture, run, review, findings, report, compare,
  results: metrics, "results/grid": grid, "results/replies": replies, "results/item": item,
};
const main = document.querySelector("main");
let pulse;
let page = {};
let newest = 0;

function where() {
  const [name, query] = location.hash.slice(2).split(/\?(.*)/s);
  const known = pulse.review_only ? "review" : Object.hasOwn(VIEWS, name) ? name : "overview";
  return { name: known, view: VIEWS[known], query: Object.fromEntries(new URLSearchParams(query)) };
}

const load = ({ view, query }) => view.load(query).then((data) => ({ data }), (error) => ({ error }));
const summary = ({ data, error }) => JSON.stringify(data ?? [error.message, error.problems]);

async function open(again = false) {
  const [mine, place] = [++newest, where()];
  document.body.ariaBusy = true;
  const loaded = await load(place);
  if (mine !== newest) return;
  draw(place, loaded, again);
}

function draw({ name, view, query }, loaded, again) {
  const step = name.split("/")[0];
  const [focused, scrolls] = [document.activeElement.id, [...main.querySelectorAll("[id]")].map((e) => [e.id, e.scrollTop])];
  const top = main.scrollTop;
  page.onLeave?.();
  page = { query, pulse, seen: summary(loaded), reload: () => open(true), beat };
  byId("changed").hidden = true;
  document.title = `${STEPS[step]} · ${pulse.folder} · assure`;
  for (const each of document.querySelectorAll("header nav a")) each.ariaCurrent = each.hash === link(step) ? "page" : null;
  main.className = step;
  fill(main, loaded.error ? h("div.sheet", h("h1", STEPS[step]), failure(loaded.error)) : view.draw(loaded.data, page));
  main.scrollTop = again ? top : 0;
  for (const [id, scrolled] of again ? scrolls : []) if (scrolled && byId(id)) byId(id).scrollTop = scrolled;
  if (!isTyping()) (byId(focused) ?? main).focus({ preventScroll: true });
  document.body.ariaBusy = false;
  page.onShown?.(again);
}

async function follow() {
  const [mine, current, place] = [newest, page, where()];
  const loaded = await load(place);
  if (mine !== newest || current !== page || !byId("offline").hidden) return;
  if (page.onChange && loaded.data) return page.onChange(loaded.data);
  if (summary(loaded) === page.seen) return;
  if (page.isDirty?.()) byId("changed").hidden = false;
  else draw(place, loaded, true);
}

async function beat() {
  const before = pulse;
  try {
    pulse = await ask("audit/pulse");
  } catch {
    return;
  }
  byId("offline").hidden = true;
  const { job } = pulse;
  byId("job").hidden = job?.state !== "running" || pulse.review_only;
  byId("job").textContent = job?.total > 1 ? `Running: ${Math.floor((100 * job.done) / job.total)}%` : "Running";
  page.onJob?.(job);
  if (before && (before.version !== pulse.version || before.job?.state !== job?.state)) follow();
}

async function keepBeating() {
  await beat();
  setTimeout(keepBeating, pulse?.job?.state === "running" ? 700 : 1500);
}

window.onhashchange = (event) => {
  if (page.isDirty?.() && !confirm("What you typed here is not saved. Leave it?")) {
    return history.replaceState(null, "", event.oldURL);
  }
  open();
};
window.onbeforeunload = (event) => {
  if (page.isDirty?.()) event.preventDefault();
};
document.onkeydown = (event) => page.onKey?.(event);
// One gesture does one thing: the second click of a pair, or a held key, would fall on what the first brought up.
for (const type of ["click", "keydown"]) {
  document.addEventListener(type, (event) => {
    const isRepeat = type === "click" ? event.detail > 1 : event.repeat && event.key === "Enter" && (event.ctrlKey || event.metaKey || !isTyping());
    if (!isRepeat || (type === "click" && !event.target.closest("button:not(.repeats)"))) return;
    event.preventDefault();
    event.stopPropagation();
  }, { capture: true });
}
// A file dropped beside a drop zone would replace the page.
window.ondragover = window.ondrop = (event) => {
  if (event.dataTransfer.types.includes("Files")) event.preventDefault();
};
byId("skip").onclick = () => main.focus();
byId("take-theirs").onclick = () => open(true);

await keepBeating();
if (pulse) {
  // The name lasts as long as the tab. `assure review` was told who reviews.
  const person = byId("person");
  person.value = sessionStorage.getItem(location.search) || pulse.person;
  person.onchange = () => {
    person.value = person.value.trim() || pulse.person;
    sessionStorage.setItem(location.search, person.value);
    if (where().name === "review") open(true);
  };
  const links = Object.entries(STEPS).map(([name, title]) => h("a", { href: link(name) }, title));
  fill(document.querySelector("header nav"), pulse.review_only ? h("span", "Review") : links);
  open();
}
