// Capture: copy the prompt, paste the reply. A paste is saved as it is made.

import { address, ask, link, placeOf } from "../api.js";
import { button, byId, counted, field, fill, h, number, select } from "../dom.js";
import { leadsTo, nameOf, outcome, problemCard } from "../widgets.js";

const MARKS = { captured: "has a reply", missing: "has no reply yet", error: "was an error", rejected: "was rejected", excluded: "is excluded" };
const result = outcome();

export const load = (query) => ask("audit/capture", { query });

export function draw(data, page) {
  const { run } = data;
  const [side, waiting] = [h("aside.side", { ariaLabel: "Runs" }, runList(data)), h("div.stack")];
  if (run) history.replaceState(null, "", link("capture", placeOf(run)));

  async function showWaiting() {
    const state = await ask("audit/capture/waiting", { method: "POST" }).catch(() => ({}));
    fill(waiting, state.waiting && [h("p.banner", `${counted(state.waiting, "paste is", "pastes are")} saved, and not yet in ${data.file}.`),
      state.problems.map((problem) => problemCard(problem)), h("div.actions", button("", showWaiting, "Try again"))]);
  }

  page.onShown = (again) => {
    if (!again) result.say();
    side.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    if (!again || document.activeElement.matches("main")) (byId(run?.state === "missing" ? "copy" : "next-run"))?.focus();
    showWaiting();
  };
  page.onChange = (latest) => {
    fill(side, runList(latest));
    const facts = (each) => JSON.stringify([each.run?.prompt, each.run?.state, each.run?.text, each.problems]);
    if (facts(latest) === facts(data) || result.element.ariaBusy === "true") return;
    if (page.isDirty?.()) byId("changed").hidden = false;
    else page.reload();
  };
  const done = [h("h1", "Every run has been captured"), result.element, h("div.actions", h("a.button.primary#next-run", { href: link("run") }, "Go to Run"))];
  const blocked = [h("h1", "Mend the captures first"), h("p", "Until they can be read, it is not known which replies are missing."),
    data.problems.map((problem) => problemCard(problem, { linked: true }))];
  return h("div.panes", side, h("div.sheet.scrolling", waiting, data.problems.length ? blocked : run ? pasting(data, page) : done));
}

function runList({ documents, runs, run, planned, missing, failed, target }) {
  const prompts = Map.groupBy(runs, (each) => [each.question_id, each.variant].filter(Boolean).join(" · "));
  const dot = (each) => h(`a.dot.${each.state}`, {
    href: link("capture", placeOf(each)), title: `${nameOf(each)} ${MARKS[each.state]}`, ariaLabel: `${nameOf(each)} ${MARKS[each.state]}`,
    ariaCurrent: run && nameOf(each) === nameOf(run) ? "true" : null,
  }, `${each.run}`);
  const askTarget = async () => {
    await ask("audit/job/capture", { method: "POST" });
    location.hash = link("run");
  };
  return [
    h("div.stack.padded", h("progress", { max: planned, value: planned - missing, ariaLabel: "Captured" }),
      h("p.quiet#captured", `${number(planned - missing)} of ${number(planned)} captured`, failed && `, ${number(failed)} without a reply`),
      select(Object.entries(documents).map(([name, left]) => [name, left ? `${name} (${left} to go)` : name]), runs[0].document,
        { id: "capture-document", ariaLabel: "Document", onchange: leadsTo((document) => link("capture", { document }), runs[0].document) })),
    h("ol.scrolling.padded.prompts#prompts", [...prompts].map(([name, own]) => h("li", h("b", name), h("span", own.map(dot))))),
    h("div.stack.padded", target && button("", () => result.attempt(askTarget), `Ask ${target} for the rest`),
      h("a.quiet", { href: address("audit/capture/workbook") }, "Download a blank workbook for testers")),
  ];
}

function pasting({ run, wants_contexts, file }, page) {
  const isNew = run.text === null;
  const reply = h("textarea#pasted", { value: run.text ?? "", rows: 8, readOnly: !run.may_mend, placeholder: "Paste the whole reply here" });
  const [contexts, before] = [h("textarea#contexts", { rows: 2 }), reply.value];

  const save = (status) => result.attempt(async () => {
    const { document, question_id, variant } = run;
    const body = { document, question_id, variant, run: run.run, text: reply.value, status, contexts: contexts.value, replaces: run.text };
    const saved = await ask("audit/capture", { method: "PUT", body }).catch(offerNewFile);
    page.isDirty = null;
    // A doubtful paste stays on the screen.
    if (!saved.doubts.length) history.pushState(null, "", link("capture", saved.next ? placeOf(saved.next) : {}));
    await page.reload();
    if (saved.doubts.length) byId("pasted").select();
    else {
      byId(saved.next ? "copy" : "next-run")?.focus();
      result.say("Saved: ", h("a", { href: link("capture", placeOf(saved)) }, nameOf(saved)), " ", h("span.quiet", (saved.text ?? saved.state).slice(0, 160)));
    }
  });

  function offerNewFile(error) {
    newFile.hidden = error.kind !== "NoRoomError";
    throw error;
  }

  const addFile = () => result.attempt(() => ask("audit/capture/sheet", { method: "POST" })).then(() => save());
  const newFile = button("", addFile, { hidden: true }, "Keep pastes in a new file, and name it in the plan");
  // A first paste is saved at once. One that takes the place of a reply waits for the button, unless that was in doubt.
  let savesPaste = false;
  reply.onpaste = () => {
    savesPaste = isNew || (run.doubts.length > 0 && reply.value === before);
    if (savesPaste && !isNew) reply.select();
  };
  reply.oninput = (event) => {
    if (event.inputType === "insertFromPaste" && savesPaste) save();
  };

  async function copy() {
    reply.focus();
    await navigator.clipboard.writeText(run.prompt);
    fill(byId("copy"), "Copied");
  }

  page.isDirty = () => reply.value !== before || Boolean(contexts.value);
  page.onKey = (event) => void (event.key === "Enter" && (event.ctrlKey || event.metaKey) && run.may_mend && save());
  return [
    h("div", h("h1", nameOf(run)), h("p.quiet", "Start a new chat, send the prompt unchanged, and keep the first reply, good or bad. A refusal is a reply.")),
    h("div.prompt", h("blockquote#prompt", run.prompt), button(".primary#copy", () => result.attempt(copy), "Copy the prompt")),
    run.doubts.length && h("div.problem.notice#doubts", { role: "alert" }, h("b", "This paste is saved, but it looks wrong."),
      run.doubts.map((doubt) => h("p", doubt.kind === "doubtful_reply" ? "It looks like a system error. If it is one, choose “The system failed”." : doubt.message)), h("p.quiet", "Paste the right one over it, or keep it and go on.")),
    run.reason && run.state !== "missing" && !run.doubts.length && h("p.banner", `This run ${MARKS[run.state]}: ${run.reason}`),
    wants_contexts && run.may_mend && field("Retrieved chunks", contexts, isNew ? "Paste these first, if the sandbox shows them." : "Left empty, those that were saved stay."),
    field("Reply", reply, run.may_mend ? (isNew ? `It is saved in ${file} as you paste it.` : `It is saved in ${file}.`) : run.origin && `It stands in ${run.origin}, and is mended there.`),
    h("div.actions", run.may_mend && [button("#save-paste", () => save(), isNew ? "Save" : "Save in place of the old one"),
      button("", () => save("error"), "The system failed"), button("", () => save("rejected"), "It blocked the prompt")], newFile,
      h("a.button#next-run", { href: link("capture", run.next ? placeOf(run.next) : {}) }, run.state === "missing" ? "Skip" : "Go on")),
    result.element,
  ];
}
