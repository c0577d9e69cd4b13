// The right-hand pane: the passages in evidence or found by a search, and the page that one stands on.

import { address, ask, button, byId, element, newestOnly } from "./common.js";

const [searching, showing] = [newestOnly(), newestOnly()];
const searchBox = byId("search").querySelector("input");
let card = null;
let passages = [];
let open = null;

export function showEvidence(shown) {
  card = shown;
  searchBox.value = "";
  searchBox.disabled = !card;
  searching(card?.evidence ?? [], (evidence) => list(evidence, withoutPassages()));
}

function withoutPassages() {
  if (!card) return "";
  if (card.shows_sources) return "No passage was found. Search the document.";
  if (!card.reasoning) return "The document is not needed here.";
  const lines = card.reasoning.split("\n").map((line) => element("p", "", line));
  return element("div", "text", element("h3", "", "The experts' answer"), ...lines);
}

export const focusSearch = () => searchBox.select();

export function openPassage(index) {
  if (!passages[index]) return;
  [...byId("passages").querySelectorAll("button")].forEach((row, at) => row.setAttribute("aria-pressed", at === index));
  byId("passages").children[index].scrollIntoView({ block: "nearest" });
  show(passages[index]);
}

export function turnPage(step) {
  const page = open?.page + step;
  if (page >= 1 && page <= open.pages) show({ file: open.file, page, quote: "" });
}

function list(found, ifNone) {
  passages = found;
  byId("passages").replaceChildren(...found.map(passageRow));
  if (found.length) openPassage(0);
  else showing(null, () => fill(null, ifNone instanceof Node ? ifNone : element("p", "empty quiet", ifNone)));
}

function passageRow(passage, index) {
  const printed = passage.page_label && passage.page_label !== `${passage.page}` ? ` (${passage.page_label})` : "";
  const where = passage.chunk ?? (passage.page ? `p. ${passage.page}${printed}` : "");
  const key = element(index < 9 ? "kbd" : "span", "", index + 1);
  const words = element("span", "", passage.quote || passage.text);
  const row = button("", () => openPassage(index), key, element("b", "", where), words);
  row.title = passage.file ?? "";
  return element("li", "", row);
}

function show({ file, page, quote, chunk, text }) {
  if (chunk) return showing(null, () => drawChunk(chunk, text, quote));
  showing(
    ask("context", { method: "POST", body: { file: file ?? "", page, quote } }),
    (context) => (page ? drawPage(file, page, context) : drawText(quote, context)),
    (error) => drawText(quote, { before: [], after: [] }, error.message),
  );
}

function drawPage(file, page, { pages, aspect, boxes }) {
  const picture = Object.assign(new Image(), { src: address("page", { file, page }), alt: `${file}, page ${page}` });
  const marks = boxes.map((box) => {
    const mark = element("mark", "");
    ["left", "top", "width", "height"].forEach((side, at) => (mark.style[side] = `${100 * box[at]}%`));
    return mark;
  });
  const paper = element("div", "page", picture, ...marks);
  paper.style.aspectRatio = aspect;
  fill({ file, page, pages }, paper);
}

function drawText(quote, { before, after }, warning) {
  const paragraphs = [...before, element("mark", "", quote), ...after].map((text) => element("p", "", text));
  fill(null, element("div", "text", warning && element("p", "warning", warning), ...paragraphs));
}

function drawChunk(name, text, quote) {
  const at = quote ? text.indexOf(quote) : -1;
  const words = at < 0 ? [text] : [text.slice(0, at), element("mark", "", quote), text.slice(at + quote.length)];
  fill(null, element("div", "text", element("h3", "", name), element("p", "chunk", ...words)));
}

function fill(page, content) {
  open = page;
  byId("turning").hidden = !page;
  byId("page-number").textContent = page ? `Page ${page.page} of ${page.pages}` : "";
  byId("sheet").replaceChildren(content);
  byId("sheet").scrollTop = 0;
  content.querySelector("mark")?.scrollIntoView({ block: "center" });
}

byId("page-back").onclick = () => turnPage(-1);
byId("page-on").onclick = () => turnPage(1);
byId("search").onsubmit = (event) => {
  event.preventDefault();
  const words = searchBox.value.trim();
  searchBox.blur();
  if (!words) return showEvidence(card);
  searching(
    ask("search", { query: { document: card.document, words } }),
    (found) => list(found, "No passage has these words."),
    (error) => list([], error.message),
  );
};
