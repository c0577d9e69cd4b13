// What the review shows beside single scores: the figures so far, the experts' workbook, and the end of a queue.

import { address, ask, link, upload } from "../api.js";
import { button, counted, fill, h } from "../dom.js";
import { failure, filePicker, form, jobState, outcome, scale, verdictBadge } from "../widgets.js";

// The rates with their bounds. They take a while on a large audit, so they are computed only when they are shown.
export function figures() {
  const element = h("div.figures", h("p.quiet", "Computing…"));
  ask("figures").then((metrics) => fill(element, metrics.map(figure)), (error) => fill(element, failure(error)));
  return element;
}

function figure(metric) {
  const state = metric.raw ? `Corrected from ${(100 * metric.raw.value).toFixed(1)}%` : "Not yet corrected";
  return h("figure", { title: [metric.definition, ...metric.in_words.remarks].filter(Boolean).join(" ") },
    h("figcaption", metric.title),
    h("p", h("b", metric.in_words.value), h("span.quiet", ` ${metric.in_words.bounds}`)),
    scale(metric),
    h("small.quiet", metric.provisional ? `${state} · provisional` : state),
    verdictBadge(metric));
}

export function workbook() {
  const result = outcome();
  const take = ([file]) => result.attempt(async () => {
    const { labels, unchanged, stale, conflicts } = await upload("queue", file);
    result.say(`New labels: ${labels}. Already there: ${unchanged}.`);
    const untaken = [...conflicts.map((each) => `Conflict in ${each} The later label stands.`), ...stale.map((cell) => `${cell}: its score has changed.`)];
    result.element.append(...untaken.map((sentence) => h("p.banner", sentence)));
  });
  return h("div.stack",
    h("p", "An expert can label the same blind sample in Excel, confirm the exhibits and override any verdict. They put their name in the Reviewer column."),
    h("div.actions", h("a.button", { href: address("queue") }, "Download the workbook"), filePicker("Take in a filled one", take, { accept: ".xlsx" })),
    result.element);
}

function goingOn(page) {
  const [result, progress] = [outcome(), h("div.stack")];
  const update = () => result.attempt(async () => {
    await ask("audit/job/report", { method: "POST" });
    page.onJob = (job) => fill(progress, jobState(job));
    await page.beat();
  });
  return [
    h("div.actions", button(".primary", update, "Update the report"), !page.pulse.review_only && h("a.button", { href: link("findings") }, "Go on to the findings")),
    progress, result.element,
  ];
}

export function exhibitsFinished({ progress, open, waiting }, page) {
  return [
    h("h2", open ? "No more exhibits can be confirmed yet" : "No exhibit is left to confirm"),
    h("p", progress),
    waiting && h("p", "To show them now would tell you the judge's verdicts. ", h("a", { href: link("review") }, "Label the blind sample")),
    goingOn(page),
  ];
}

export function finished(overview, page) {
  const [result, exhibits] = [outcome(), h("p#exhibits-left")];
  const toConfirm = (open) => h("a", { href: link("review", { list: "exhibits" }) }, `${counted(open, "exhibit is", "exhibits are")} still to be confirmed.`);
  ask("exhibits").then(({ open, progress }) => fill(exhibits, open ? toConfirm(open) : progress), (error) => fill(exhibits, failure(error)));
  const enlarge = ({ size }) => result.attempt(async () => {
    await ask("sample", { method: "PUT", query: { size: size.value } });
    await page.reload();
  });
  const unsettled = link("review", { list: "all", show: "unsettled" });
  return [
    h("h2", overview.sample.length ? "You have labelled the whole sample" : "There is nothing to sample"),
    overview.unsettled && h("p", h("a", { href: unsettled }, `${counted(overview.unsettled, "score is", "scores are")} still unread or unscored.`)),
    exhibits, goingOn(page), result.element, figures(),
    h("details", h("summary", "Enlarge the sample"), form(".actions", enlarge,
      h("input", { name: "size", type: "number", min: overview.sample_size + 1, value: 2 * overview.sample_size, ariaLabel: "Clauses in the sample" }),
      h("button", "Draw this many clauses"), h("span.quiet", "The other kinds grow with it. It can never shrink, and stopping at the first “met” makes a wrong one likelier."))),
  ];
}

// A button that opens a panel over the page.
export function popup(title, content) {
  const panel = h("div.popup", { popover: "auto", ariaLabel: title });
  panel.onbeforetoggle = (event) => void (event.newState === "open" && fill(panel, h("h2", title), content()));
  return [h("button", { popoverTargetElement: panel }, title), panel];
}
