// What several views show: problems, outcomes of actions, files to drop, and metrics.

import { link } from "./api.js";
import { button, fill, h, placed, worded } from "./dom.js";

// The last line names the command that records an amendment, which the app does under Plan.
export const lockNotice = ([title, ...lines] = []) => Boolean(title) && h("div.problem.notice#since-lock", h("b", title),
  lines.slice(0, -1).map((line) => h("p", line)), h("a", { href: link("plan") }, "Record the amendment under Plan"));

export const badge = (text, kind = "") => h(`span.badge${kind && "."}${kind}`, text.replaceAll("_", " "));

export const nameOf = ({ document, question_id, variant, run }) => [document, question_id, variant, `run ${run}`].filter(Boolean).join(" · ");

export const STATES = {
  fault: "Has a fault", pass: "No fault found", withheld: "In the blind sample", unscored: "Unread or unscored",
  missing: "No reply",
};

export const tabs = (label, entries, current) =>
  h("nav.tabs", { ariaLabel: label }, entries.map(([href, title]) =>
    h("a", { href, ariaCurrent: href === current ? "page" : null }, title)));

export function problemCard({ file, place, cause, fix, cell, changes = [] }, { settle, linked } = {}) {
  const where = [file, place].filter(Boolean).join(", ");
  const sheet = linked && cell && link("setup/sheet", { file, tab: cell.sheet, row: cell.row });
  return h(`div.problem${fix ? "" : ".notice"}`,
    where && (sheet ? h("a.where", { href: sheet }, where) : h("span.where", where)),
    h("p", worded(cause)),
    fix && h("p.quiet", worded(fix)),
    settle && changes.length && h("div.actions", changes.map((change) => button("", () => settle(change), change.title))));
}

export function failure(error) {
  if (error.go_to) return h("div.not-yet", h("p", error.message), h("a.button.primary", { href: link(error.go_to) }, "Go to that step"));
  if (!error.problems) return h("div.problem", h("p", worded(error.message)));
  return error.problems.map((problem) => problemCard(problem, { linked: true }));
}

// A place for what came of an action. One action runs at a time, so a double click does nothing twice.
export function outcome() {
  const element = h("div.outcome", { role: "status" });
  const say = (...words) => fill(element, words.length && h("p.said", words));
  async function attempt(action, doing) {
    if (element.ariaBusy === "true") return;
    element.ariaBusy = true;
    const waiting = fill(element, doing && h("p.quiet", doing)).firstChild;
    try {
      await action();
    } catch (error) {
      fill(element, failure(error)).scrollIntoView({ block: "nearest" });
    } finally {
      waiting?.remove();
      element.ariaBusy = false;
    }
  }
  return { element, say, attempt };
}

export function form(selector, onSubmit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    onSubmit(event.target.elements, event.submitter);
  };
  return h(`form${selector}`, { onsubmit }, children);
}

// For a drop-down that opens another view. It shows `current` until that view is drawn, which may be called off.
export const leadsTo = (address, current) => ({ target }) => {
  location.hash = address(target.value);
  target.value = current;
};

export function filePicker(title, onFiles, properties = {}) {
  const input = h("input.unseen", { type: "file", ...properties });
  input.onchange = () => {
    const files = [...input.files];
    input.value = "";
    if (files.length) onFiles(files);
  };
  return h("label.button", title, input);
}

export function acceptDrops(element, onFiles) {
  element.ondragover = () => element.classList.add("over");
  element.ondragleave = () => element.classList.remove("over");
  element.ondrop = (event) => {
    element.classList.remove("over");
    if (event.dataTransfer.files.length) onFiles([...event.dataTransfer.files]);
  };
  return element;
}

// A metric's value and bounds, from 0 to 1, over a band that is shaded where its criterion is met.
export function scale({ value, low, high, threshold, is_floor }) {
  if (value === null) return null;
  const within = (share) => Math.min(Math.max(share, 0), 1);
  const part = (name, from, to = from) => placed(h(`span.${name}`), { left: within(from), width: within(to) - within(from) });
  return h("div.scale", { ariaHidden: true },
    threshold !== null && [is_floor ? part("met", threshold, 1) : part("met", 0, threshold), part("limit", threshold)],
    low !== null && part("bounds", low, high),
    part("value", value));
}

export const verdictBadge = (metric) => metric.verdict && badge(metric.in_words.verdict, metric.verdict);

export function jobProgress(job) {
  const minutes = Math.round(job.seconds_left / 60);
  const left = job.seconds_left && (minutes > 1 ? `About ${minutes} minutes left.` : "About a minute left, or less.");
  const amounts = job.total > 1 ? { max: job.total, value: job.done } : {};
  return [
    h("progress", { ariaLabel: "Progress", ...amounts }),
    h("p", job.step, job.total > 1 && h("span.quiet", ` · ${job.done} of ${job.total}. ${left || "Estimating the time left."}`)),
  ];
}

// How a job stands, in words.
export function jobState(job) {
  if (job.state === "running") return jobProgress(job);
  if (job.state === "failed") return [h("p", h("b", "It could not be finished.")), failure(job.problems.length ? job : { message: job.message })];
  return h("p.said", job.state === "done" ? job.message : "It was cancelled. What was finished is kept.");
}
