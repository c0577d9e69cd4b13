// Running the audit: what it will do, how far it is, and what stopped it.

import { ask, link } from "../api.js";
import { button, counted, day, fill, h } from "../dom.js";
import { jobState, lockNotice, outcome, problemCard } from "../widgets.js";

export const load = () => ask("audit/run");

export function draw({ counts, sent, problems, warnings, into, last, since_lock }, page) {
  const [result, state] = [outcome(), h("div.stack#job-state", { role: "status" })];
  const send = (path, method) => () => result.attempt(async () => {
    await ask(path, { method });
    await page.beat();
  });
  const start = button(".primary#start", send("audit/job/run", "POST"), { disabled: problems.length > 0 });
  const cancel = button("#cancel", send("audit/job", "DELETE"), "Cancel");
  const onward = h("a.button", { href: link("review") }, "Go to Review");

  page.onJob = (job) => {
    const [isRunning, hadFocus] = [job?.state === "running", [start, cancel].includes(document.activeElement)];
    const isStopped = job?.task === "run" && ["cancelled", "failed"].includes(job.state);
    fill(state, job && jobState(job));
    fill(start, isStopped ? "Resume" : last ? "Run again" : "Run the audit");
    [start.hidden, cancel.hidden, onward.hidden] = [isRunning, !isRunning, isRunning || !last];
    if (hadFocus) (isRunning ? cancel : start).focus();
  };
  page.onJob(page.pulse.job);
  return h("div.sheet", h("h1", "Run"), lockNotice(since_lock),
    h("section.card", h("h2", "What will be scored"), counts.map((line) => h("p", line)),
      sent.length ? sent.map((line) => h("p.banner", line.replaceAll("`", ""))) : !problems.length && h("p.quiet", "Nothing leaves this machine. The first run downloads the judge's models."),
      warnings && h("p", h("a", { href: link("setup") }, `${counted(warnings, "warning")} under Set-up`))),
    problems.length && h("section.stack", h("h2", "To mend first"), problems.slice(0, 5).map((problem) => problemCard(problem, { linked: true })),
      h("a", { href: link("setup") }, "Settle these under Set-up")),
    last && h("p", `The last run was on ${day(last.at)}. `, last.changed.length ? `Changed since: ${last.changed.slice(0, 5).join(", ")}.` : "Nothing has changed since.",
      last.signed && " Its report is signed, and stays as it is."),
    state, result.element, h("div.actions", start, cancel, onward),
    h("p.quiet", `The results go to the folder “${into}”. Finished work is kept, so a run that is stopped goes on from there.`));
}
