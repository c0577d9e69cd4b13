// The answer key: a question beside its likeliest pages, the expert's answer, and a second person's validation.

import { ask, link } from "../api.js";
import { button, byId, counted, field, fill, h, isTyping, number, select } from "../dom.js";
import { sourcePane } from "../source.js";
import { badge, form, leadsTo, outcome, problemCard } from "../widgets.js";

const TYPES = [["binary", "Yes or No"], ["choice", "One option"], ["multi", "All options that apply"], ["number", "A number"], ["reasoning", "An answer in words"]];
const STATES = { blank: ["To answer"], draft: ["Draft", "unscored"], answered: ["To validate", "unscored"], validated: ["Validated", "pass"] };
const DRAFT_KEYS = { a: "accept", A: "accept", x: "reject", X: "reject" };
const result = outcome();

export async function load(query) {
  const { documents, codes, items } = await ask("audit/key");
  const near = items.filter((each) => !query.document || each.document === query.document);
  const chosen = near.find((each) => each.question === query.question) ?? near.find((each) => each.state !== "validated") ?? near[0];
  const named = "new" in query || !chosen ? null : { document: chosen.document, question: chosen.question };
  return { documents, codes, items, named, item: named && (await ask("audit/key/item", { query: named })) };
}

export function draw(data, page) {
  const side = h("aside.side", { ariaLabel: "Questions" }, questionList(data));
  if (!data.item) return h("div.panes", side, newQuestion(data, page));
  history.replaceState(null, "", link("key", data.named));
  const source = sourcePane({ isCurrent: true, onQuote });
  const answer = answerForm(data, page);

  function onQuote(words, pageNumber) {
    const { quote, page: cited } = answer.elements;
    quote.value = words;
    cited.value = pageNumber ?? "";
    quote.scrollIntoView({ block: "nearest" });
  }

  page.onShown = async (again) => {
    if (!again) result.say();
    side.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    // A search by words is there at once. The search by meaning loads a model, and takes its place unless it is in use.
    const subject = { document: data.named.document, like: data.item.cells.quote || data.item.question };
    source.show({ ...subject, passages: data.item.quoted && [data.item.quoted] });
    const passages = data.item.cells.quote ? [] : await ask("audit/key/passages", { query: data.named }).catch(() => []);
    if (passages.length && !source.isTouched()) source.show({ ...subject, passages });
  };
  page.onChange = (latest) => {
    fill(side, questionList(latest));
    if (JSON.stringify(latest.item) === JSON.stringify(data.item)) return;
    if (page.isDirty()) byId("changed").hidden = false;
    else page.reload();
  };
  page.onKey = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) answer.requestSubmit(byId("save-and-next"));
    else if (DRAFT_KEYS[event.key] && !isTyping(event.target) && !(event.ctrlKey || event.metaKey || event.altKey)) byId(DRAFT_KEYS[event.key])?.click();
    else source.onKey(event);
  };
  return h("div.panes", side, answer, source.element);
}

function questionList({ documents, items, named }) {
  const current = named?.document ?? documents[0];
  const drafts = items.filter((each) => each.state === "draft").length;
  const count = (...states) => number(items.filter((each) => states.includes(each.state)).length);
  return [
    h("div.stack.padded",
      h("p.quiet", `${count("draft", "answered", "validated")} of ${number(items.length)} answered, ${count("validated")} validated`,
        drafts > 0 && `, ${counted(drafts, "draft")} to accept`),
      items.length && select(documents.map((name) => [name]), current, { id: "key-document", ariaLabel: "Document", onchange: leadsTo((document) => link("key", { document }), current) }),
      named && h("a.button", { href: link("key", { new: "question" }) }, "Add a question")),
    h("ol.scrolling.entries#questions", items.filter((each) => each.document === current).map(({ document, question, text, state }) =>
      h("li", h("a", { href: link("key", { document, question }), ariaCurrent: question === named?.question ? "true" : null },
        h("span", h("b", question), " ", badge(...STATES[state])), h("span.clamped", text))))),
  ];
}

const lines = (name, value, rows = 2) => h("textarea", { name, value: value ?? "", rows });

// Each type is offered under the code that the sheet is to get. A question's own code stays until its type is changed.
function questionFields(cells, codes, typedAs) {
  const written = (kind) => (kind === typedAs ? cells.type : codes[kind]);
  const offered = TYPES.map(([kind, title]) => [written(kind), written(kind) === kind ? title : `${title} (${written(kind)})`]);
  const type = select([...offered, ...(typedAs ? [] : [[cells.type]])], cells.type, { name: "type" });
  const options = field("Options", lines("options", cells.options, 3), "One a line, as “A. The board”.");
  const tolerance = field("Tolerance", h("input", { name: "tolerance", value: cells.tolerance ?? "" }), "How far off a reply may be, such as 1%.");
  const parts = field("Parts of the question", lines("sub_questions", cells.sub_questions), "One a line. Left empty, they are split from the question.");
  const silent = field("“It does not say” counts as", h("input", { name: "if_silent", value: cells.if_silent ?? "" }), "The answer that silence amounts to, such as No. It may stay empty.");
  type.onchange = () => {
    const kind = TYPES[type.selectedIndex]?.[0];
    options.hidden = Boolean(kind) && !["choice", "multi"].includes(kind);
    tolerance.hidden = Boolean(kind) && kind !== "number";
    silent.hidden = kind === "reasoning";
    parts.hidden = Boolean(kind) && kind !== "reasoning";
  };
  type.onchange();
  return [field("Question", lines("question", cells.question), "As the tester will ask it. {company} stands for the document's id."), field("Type", type), options, tolerance, silent, parts];
}

const typedIn = (element) => Object.fromEntries([...new FormData(element)].map(([name, value]) => [name, value.replaceAll("\r\n", "\n").trim()]));

function newQuestion({ documents, codes, items }, page) {
  const taken = new Set(items.map((each) => each.question.toLowerCase()));
  const free = Array.from({ length: taken.size + 1 }, (_, at) => `Q${at + 1}`).find((id) => !taken.has(id.toLowerCase()));
  const add = () => result.attempt(async () => {
    const { document, question_id, ...cells } = typedIn(made);
    await ask("audit/key/questions", { method: "POST", body: { document, question_id, cells } });
    page.isDirty = null;
    location.hash = link("key", { document: document === "*" ? null : document, question: question_id });
  });
  const made = form(".sheet.scrolling", add, h("h1", "Add a question"),
    h("div.row", field("Id", h("input", { name: "question_id", value: free, required: true })),
      field("Asked of", select([["*", "Every document"], ...documents.map((name) => [name])], "*", { name: "document" }))),
    questionFields({ type: codes.binary }, codes, "binary"), result.element, h("div.actions", h("button.primary", "Add the question")));
  page.isDirty = () => Boolean(made.elements.question.value);
  page.onShown = () => result.say();
  return made;
}

function answerField({ type, options, cells }) {
  const usual = { binary: [["Yes"], ["No"]], choice: Object.entries(options).map(([letter, text]) => [letter, `${letter}. ${text}`]), reasoning: [] }[type];
  if (!usual) {
    const hint = type === "number" ? "The number with its unit." : "The letters, such as A, C.";
    return field("Answer", lines("answer", cells.answer, 1), `${hint} Or “unanswerable”, if the document does not say.`);
  }
  const offered = [["", type === "reasoning" ? "In the words below" : "Not answered yet"], ...usual, ["unanswerable", "The document does not say"]];
  if (!offered.some(([value]) => value === cells.answer)) return field("Answer", lines("answer", cells.answer));
  return field("Answer", select(offered, cells.answer, { name: "answer" }));
}

function answerForm({ codes, items, named, item }, page) {
  const { cells } = item;
  const isDraft = item.state === "draft";
  const changes = () => Object.entries(typedIn(made)).filter(([name, text]) => text !== cells[name]).map(([name, text]) => [name, [cells[name], text]]);

  async function goOn(state, said) {
    const at = items.findIndex((each) => each.document === named.document && each.question === named.question);
    const next = state && [...items.slice(at + 1), ...items.slice(0, at)].find((each) => each.state === state);
    page.isDirty = () => false;
    if (next) history.pushState(null, "", link("key", { document: next.document, question: next.question }));
    await page.reload();
    result.say(`${named.question} on ${named.document} is ${said}.`, state && !next && " That was the last one.");
    if (next) document.querySelector({ blank: "[name=answer]", answered: "#validate", draft: "#sheet" }[state])?.focus();
  }

  const save = (_, submitter) => result.attempt(async () => {
    await ask("audit/key/item", { method: "PUT", query: named, body: Object.fromEntries(changes()) });
    await goOn(submitter?.id === "save-and-next" && "blank", "saved");
  });
  const validate = () => result.attempt(async () => {
    if (changes().length) throw new Error("Save your changes first. You are then the author, and someone else validates.");
    await ask("audit/key/validation", { method: "POST", query: named, body: cells });
    await goOn(item.state, isDraft ? "accepted" : "validated");
  });
  const reject = () => result.attempt(async () => {
    await ask("audit/key/questions", { method: "DELETE", query: { question: named.question } });
    await goOn("draft", "rejected");
  });
  const remove = () => result.attempt(async () => {
    if (!confirm(`Remove ${named.question} and its answers, on every document? This cannot be undone.`)) return;
    await ask("audit/key/questions", { method: "DELETE", query: { question: named.question } });
    page.isDirty = () => false;
    await page.reload();
    result.say(`${named.question} is removed.`);
  });
  const signatures = [cells.author && `Written by ${cells.author}.`, item.validated_by && `Validated by ${item.validated_by}.`];
  const made = form(".answering", save,
    h("div.asked", h("p.quiet", { title: item.origin }, `${named.document} · ${named.question}`), h("h1#question", item.question)),
    h("div.stack.scrolling.padded", item.problems.map((problem) => problemCard(problem, { linked: true })),
      (item.type === "multi" || (isDraft && item.type === "choice")) && h("p.kept", Object.entries(item.options).map(([letter, text]) => `${letter}. ${text}`).join("\n")),
      answerField(item),
      field(item.type === "reasoning" ? "The answer in words" : "Reasoning", lines("reasoning", cells.reasoning)),
      field("Key points", lines("key_points", cells.key_points), "What a full answer states, one short fact a line."),
      h("div.row.quote", field("Quote", lines("quote", cells.quote)), field("Page", h("input", { name: "page", value: cells.page }))),
      h("details", h("summary", "Change the question"), h("div.stack", h("p.quiet", "If the sheet writes it once for several documents, this changes it for them all."), questionFields(cells, codes, item.typed_as),
        h("div.actions", button("", remove, "Remove the question"))))),
    result.element,
    h("div.moving",
      isDraft && button(".primary#accept", validate, h("kbd", "A"), " Accept"),
      isDraft && item.can_reject && button("#reject", reject, h("kbd", "X"), " Reject"),
      h(`button${isDraft ? "" : ".primary"}#save-and-next`, { title: "Ctrl+Enter", hidden: isDraft }, "Save and next"), h("button#save", "Save"),
      item.state === "answered" && button("#validate", validate, "Validate"), h("span.quiet", signatures.filter(Boolean).join(" "))));
  page.isDirty = () => changes().length > 0;
  return made;
}
