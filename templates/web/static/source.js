// The source pane: a list of passages, and the page that one stands on, to be searched, turned and zoomed.

import { address, ask, newestOnly, request } from "./api.js";
import { button, counted, fill, h, isTyping, placed } from "./dom.js";

const ZOOMS = [1, 1.5, 2, 3, 4];
const SVG = "http://www.w3.org/2000/svg";
let zoom = Number(sessionStorage.getItem("zoom")) || 1;

// `isCurrent` shows the files as they are now, and not as the run read them. `onQuote` is given what is selected.
export function sourcePane({ isCurrent, onQuote } = {}) {
  const [listing, showing] = [newestOnly(), newestOnly()];
  const words = h("input", { type: "search", placeholder: "Search this document", ariaLabel: "Search this document", autocomplete: "off" });
  const pageNumber = h("input#page-number", { type: "number", min: 1, ariaLabel: "Page" });
  const [pageCount, zoomed, hits] = [h("span#page-count"), h("span#zoom"), h("p#hits.quiet")];
  const [list, sheet] = [h("ol#passages"), h("div#sheet", { tabIndex: 0, role: "region", ariaLabel: "The source's text" })];
  const turning = h("span.turning", { hidden: true },
    button(".repeats", () => turn(-1), { ariaLabel: "Previous page" }, "‹"), pageNumber, pageCount,
    button(".repeats", () => turn(1), { ariaLabel: "Next page" }, "›"),
    button(".repeats", () => magnify(-1), { ariaLabel: "Zoom out" }, "−"), zoomed,
    button(".repeats", () => magnify(1), { ariaLabel: "Zoom in" }, "+"));
  const quoting = onQuote && button(".primary#take-quote", takeQuote, "Use as the quote");
  const element = h("section#source", { ariaLabel: "The source" },
    h("div.tools", words, turning), hits, list, sheet,
    quoting && h("div.quoting", h("span.quiet", "Select words on the page, or take the marked passage."), quoting));
  let subject = {};
  let passages = [];
  let open = null;
  let isTouched = false;

  const query = (more) => ({ current: isCurrent && subject.document, ...more });
  const note = (text) => showing(null, () => put(null, text instanceof Node ? text : h("p.empty.quiet", text)));

  // Without passages it shows those nearest to `like`, or the first page. `instead` takes the place of both.
  function show(shown) {
    subject = shown;
    isTouched = false;
    if (document.activeElement !== words) words.value = "";
    if (shown.passages?.length || shown.instead) return listing(shown.passages ?? [], (found) => offer(found, "", shown.instead));
    const near = shown.like ? ask("search", { query: query({ document: shown.document, words: shown.like.slice(0, 1000) }) }) : [];
    return listing(near, (found) => offer(found.slice(0, 5)), (error) => offer([], "", error.message));
  }

  function offer(found, said = "", ifNone = null, first = 0) {
    passages = found;
    fill(hits, said);
    fill(list, found.map(passageRow));
    if (found.length) openPassage(first, false);
    else if (ifNone) note(ifNone);
    else showing(ask("document", { query: query({ document: subject.document }) }), opening, (error) => note(error.message));
  }

  const opening = ([{ file, pages }]) => view({ file, page: pages && 1, quote: "" });

  function search(earlier = []) {
    const wanted = words.value.trim();
    if (!wanted) return show(subject);
    isTouched = true;
    const found = request("search", { query: query({ document: subject.document, words: wanted, offset: earlier.length }) })
      .then(async (response) => [[...earlier, ...(await response.json())], Number(response.headers.get("X-Total-Count"))]);
    listing(found, ([some, total]) => {
      const more = some.length < total && button("", () => search(some), "Show more");
      const said = total ? [more ? `The best ${some.length} of ` : "", counted(total, "passage"), " ", more] : "No passage has these words.";
      offer(some, said, null, earlier.length);
    }, (error) => offer([], "", error.message));
  }

  function passageRow(passage, index) {
    const printed = passage.page_label && passage.page_label !== `${passage.page}` ? ` (${passage.page_label})` : "";
    const where = passage.chunk ?? (passage.page ? `p. ${passage.page}${printed}${passage.ocr ? ", OCR" : ""}` : "");
    const doubt = passage.doubtful?.length ? `OCR is unsure of ${passage.doubtful.join("; ")}: ` : "";
    return h("li", button("", () => openPassage(index), { title: passage.file ?? "" },
      h(index < 9 ? "kbd" : "span", `${index + 1}`), h("b", where), h("span", doubt, passage.quote || passage.text)));
  }

  function openPassage(index, byHand = true) {
    if (!passages[index]) return;
    isTouched ||= byHand;
    [...list.children].forEach((row, at) => (row.firstChild.ariaPressed = at === index));
    list.children[index].scrollIntoView({ block: "nearest" });
    view(passages[index]);
  }

  function view({ file, page, quote, chunk, text }) {
    if (chunk) return showing(null, () => drawChunk(chunk, text ?? quote, quote));
    showing(ask("context", { method: "POST", query: query(), body: { file: file ?? "", page, quote } }),
      (context) => (page ? drawPage({ file, page, quote, pages: context.pages }, context) : drawText({ file, quote }, context)),
      (error) => drawText({ file, quote }, { before: [], after: [] }, error.message));
  }

  function goTo(page) {
    isTouched = true;
    if (open?.page && Number.isInteger(page) && page !== open.page) view({ file: open.file, page: Math.min(Math.max(page, 1), open.pages), quote: "" });
  }

  const turn = (step) => goTo(open?.page + step);

  function magnify(step) {
    zoom = ZOOMS[ZOOMS.indexOf(zoom) + step] ?? zoom;
    sessionStorage.setItem("zoom", zoom);
    const middle = ["Top", "Left"].map((side, at) => {
      const size = ["Height", "Width"][at];
      return (sheet[`scroll${side}`] + sheet[`client${size}`] / 2) / sheet[`scroll${size}`];
    });
    size();
    sheet.scrollTo(middle[1] * sheet.scrollWidth - sheet.clientWidth / 2, middle[0] * sheet.scrollHeight - sheet.clientHeight / 2);
    centre();
  }

  function size() {
    zoomed.textContent = `${100 * zoom}%`;
    if (!open?.page) return;
    sheet.firstChild.style.width = `${100 * zoom}%`;
    sheet.querySelector("img").src = address("page", query({ file: open.file, page: open.page, magnified: zoom > 2 ? 2 : 1 }));
  }

  function drawPage(place, { aspect, boxes, words: onPage }) {
    const marks = boxes.map(([left, top, width, height]) => placed(h("mark"), { left, top, width, height }));
    const paper = h("div.page", h("img", { alt: `${place.file}, page ${place.page}` }), marks, selectable(onPage, aspect));
    paper.style.aspectRatio = aspect;
    put(place, paper);
  }

  function drawText(place, { before, after }, warning) {
    const paragraphs = [...before, place.quote && h("mark", place.quote), ...after].map((text) => text && h("p", text));
    put(place, h("div.text", warning && h("p.banner", warning), paragraphs));
  }

  function drawChunk(name, text, quote) {
    const at = quote ? text.indexOf(quote) : -1;
    const parts = at < 0 ? text : [text.slice(0, at), h("mark", quote), text.slice(at + quote.length)];
    put(null, h("div.text", h("h3", name), h("p.kept", parts)));
  }

  function put(place, content) {
    open = place;
    turning.hidden = !place?.page;
    Object.assign(pageNumber, { value: place?.page ?? "", max: place?.pages ?? 1 });
    pageCount.textContent = `of ${place?.pages}`;
    fill(sheet, content).scrollTo(0, 0);
    size();
    centre();
  }

  function centre() {
    const [mark, frame] = [sheet.querySelector("mark")?.getBoundingClientRect(), sheet.getBoundingClientRect()];
    if (mark) sheet.scrollBy(mark.left - frame.left - Math.max((frame.width - mark.width) / 2, 24), mark.top - frame.top - frame.height / 3);
  }

  function takeQuote() {
    const selection = getSelection();
    const selected = sheet.contains(selection.anchorNode) ? selection.toString().replace(/\s+/g, " ").trim() : "";
    if (selected || open?.quote) onQuote(selected || open.quote, open?.page);
  }

  // The focus stays in a box after Enter, so that typing on can never be taken for keys.
  words.onkeydown = (event) => {
    if (event.key === "Enter") search();
  };
  pageNumber.onchange = () => goTo(pageNumber.valueAsNumber);
  sheet.onpointerdown = () => void (isTouched = true);
  if (quoting) quoting.onmousedown = (event) => event.preventDefault(); // It keeps the selection.

  const KEYS = { ",": () => turn(-1), ".": () => turn(1), "+": () => magnify(1), "=": () => magnify(1), "-": () => magnify(-1), "/": () => words.select() };
  const commandFor = (key) => (/^[1-9]$/.test(key) ? () => openPassage(key - 1) : KEYS[key]);

  function onKey(event) {
    const command = !isTyping(event.target) && !event.ctrlKey && !event.metaKey && commandFor(event.key);
    if (!command) return;
    event.preventDefault();
    command();
  }

  return { element, show, commandFor, onKey, isTouched: () => isTouched };
}

// The page's words, unseen, over its picture.
function selectable(words, aspect) {
  const [wide, high] = [1000 * aspect, 1000];
  const layer = document.createElementNS(SVG, "svg");
  layer.setAttribute("viewBox", `0 0 ${wide} ${high}`);
  for (const [text, [left, top, width, height]] of words) {
    const word = layer.appendChild(document.createElementNS(SVG, "text"));
    // Its space reaches to the next word, so that a drag never starts on nothing.
    const attributes = {
      x: left * wide, y: (top + 0.8 * height) * high, "font-size": 0.85 * height * high,
      textLength: width * wide + 0.25 * height * high, lengthAdjust: "spacingAndGlyphs",
    };
    for (const [name, value] of Object.entries(attributes)) word.setAttribute(name, value);
    word.textContent = `${text} `;
  }
  return layer;
}
