// The audit's files: adding them, how each was read, and what is in doubt.

import { ask, link, upload } from "../api.js";
import { button, counted, fill, h } from "../dom.js";
import { acceptDrops, failure, filePicker, lockNotice, outcome, problemCard } from "../widgets.js";

const SHEETS = ".xlsx,.xlsm,.xls,.ods,.csv,.tsv,.txt,.jsonl";
const ROLES = {
  documents: ["Documents", "What the chatbot answers from: PDF, Word, HTML or text. A file's name is its document's id.", ".pdf,.docx,.html,.htm,.md,.txt"],
  groundtruth: ["Answer key", "The experts' sheet of questions and answers. Or write it here, under Answer key.", SHEETS],
  captures: ["Captures", "The testers' sheets of replies, in any layout. Or paste the replies here, under Capture.", SHEETS],
};
// What came of the last files that were added. It outlives the drawing that they cause.
const added = outcome();

const nameOf = (file) => file.split("/").at(-1);

export const load = () => ask("audit/setup");

export function settling(page, result) {
  return (change) => result.attempt(async () => {
    const reason = change.section === "exclude" && prompt("Why is it left out? The report prints the reason.")?.trim();
    if (change.section === "exclude" && !reason) return;
    await ask("audit/settle", { method: "POST", body: { ...change, settings: { ...change.settings, ...(reason && { reason }) } } });
    await page.reload();
    result.say(`The plan now says so. To take it back, see `, h("a", { href: link("plan", { as: "text" }) }, "its text"), ".");
  }, "Reading the files again…");
}

export function draw({ is_new, files, problems, notices, more_notices, since_lock }, page) {
  const add = (role) => (dropped) => added.attempt(async () => {
    const refused = [];
    for (const file of role === "groundtruth" ? dropped.slice(0, 1) : dropped) await send(role, file).catch((error) => refused.push(error));
    await page.reload();
    fill(added.element, refused.map(failure));
  }, "Reading…");

  const takeOut = (role, file) => added.attempt(async () => {
    if (!confirm(`Take ${file} out of the audit? It is kept in the folder “set aside”.`)) return;
    await ask(`audit/files/${role}`, { method: "DELETE", query: { file } });
    await page.reload();
    added.say(`${file} is out of the audit. To put it back, drop it in again.`);
  });

  const importLog = ([file]) => added.attempt(async () => {
    const [first, ...others] = await upload("audit/files/log", file);
    await page.reload();
    added.say(`Read as a log of ${first.tool}: ${counted(first.questions, "question")} and ${counted(first.replies, "reply", "replies")}. `,
      first.limitations.join(" "), others.map((other) => ` ${other.system} has an audit of its own, in ${other.plan}.`));
  }, "Reading the log…");

  const zone = ([role, [title, hint, accept]]) => acceptDrops(
    h(`section.card.drop#${role}`, h("h2", title), h("p.quiet", hint),
      h("ul.files", files[role].map(({ file, read_as }) => h("li",
        role === "documents" ? h("b", { title: file }, nameOf(file)) : h("a", { href: link("setup/sheet", { file }), title: file }, nameOf(file)),
        button(".plain", () => takeOut(role, file), { ariaLabel: `Take out ${file}` }, "Take out"),
        h("small.quiet", read_as ?? (role === "documents" ? "No question is on it yet." : "Not read yet."))))),
      h("p.dropping", "Drop here, or ", filePicker(`Choose ${title.toLowerCase()}`, add(role), { accept, multiple: role !== "groundtruth" }))),
    add(role));

  const settle = settling(page, added);
  page.onShown = (again) => again || added.say();
  return h("div.sheet.wide",
    h("h1", "Set-up"),
    h("div.columns", Object.entries(ROLES).map(zone)),
    is_new && acceptDrops(h("section.card.drop#log", h("h2", "Or start from another tool's log"),
      h("p.quiet", "A log of Ragas, DeepEval, promptfoo, Inspect AI or OpenInference gives the plan, the answer key and the replies at once."),
      h("p.dropping", "Drop here, or ", filePicker("Choose a log", importLog))), importLog),
    added.element, lockNotice(since_lock),
    problems.length && h("section.stack#problems", h("h2", "To mend before a run"), problems.map((each) => problemCard(each, { settle, linked: true }))),
    notices.length && h("details#warnings", h("summary", `${counted(notices.length + more_notices, "warning")}. The report prints those that remain at the run.`),
      h("div.stack", notices.map((each) => problemCard(each)), h("p.quiet", "Open a sheet to see each beside its cell, and to leave a bad paste out."))));
}

async function send(role, file) {
  try {
    await upload(`audit/files/${role}`, file);
  } catch (error) {
    if (error.kind !== "NameTakenError" || !confirm(`Replace ${error.problems[0].file} with ${file.name}? The present one is kept in the folder “set aside”.`)) throw error;
    await upload(`audit/files/${role}`, file, { replace: true });
  }
}
