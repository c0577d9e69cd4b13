// The results: the metrics, the grid of documents by questions, and a search of the replies.

import { ask, itemLink, link, newestOnly, remember } from "../api.js";
import { button, counted, day, fill, h, number, select, table, worded } from "../dom.js";
import { badge, failure, form, nameOf, scale, STATES, tabs, verdictBadge } from "../widgets.js";

const SIGNS = { fault: "✕", withheld: "?", unscored: "!", missing: "–", pass: "✓" };

export function blindNotice(unlabelled, consequence) {
  return unlabelled && h("p.banner.blind", `${counted(unlabelled, "score")} of the blind sample ${unlabelled === 1 ? "has" : "have"} no label yet, ${consequence} `,
    h("a", { href: link("review") }, "Label the sample"));
}

function withSummary(path) {
  return async (query) => {
    const [summary, own] = await Promise.all([ask("audit/results"), ask(`audit/results/${path}`, { query })]);
    return { summary, own };
  };
}

function frame(view, { at, folder, changed, unlabelled, failures }, ...tools) {
  const views = [["results", "Metrics"], ["results/grid", "Documents by questions"], ["results/replies", "Replies"]];
  return [
    h("div.bar", h("h1.unseen", "Results"), tabs("Results", views.map(([name, title]) => [link(name), title]), link(view)), tools,
      h("span.spacer"), h("span.quiet", `Run on ${day(at)}, into “${folder}”`)),
    changed.length && h("p.banner", `These results are of the files before a change to ${changed.slice(0, 3).join(", ")}. `, h("a", { href: link("run") }, "Run again")),
    failures.map((message) => h("p.banner.error", worded(message))),
    blindNotice(unlabelled, "so their verdicts are shown nowhere."),
  ];
}

export const metrics = {
  load: () => withSummary("metrics")({ stored: true }),
  draw({ summary, own }, page) {
    const [body, computing] = [h("div.sheet.wide.scrolling#metrics", own.map(testTable)), newestOnly()];
    const waiting = h("p.banner#computing", { hidden: true, role: "status" }, "These figures are from before the latest labels. The new ones are being computed…");

    function show(tests) {
      fill(body, tests).classList.remove("outdated");
      waiting.hidden = true;
    }

    function compute() {
      body.classList.add("outdated");
      waiting.hidden = false;
      computing(ask("audit/results/metrics"), (tests) => show(tests.map(testTable)), (error) => show(failure(error)));
    }

    // An override changes the figures and nothing else that was loaded.
    page.onChange = (latest) => (JSON.stringify(latest) !== page.seen ? page.reload() : summary.has_new_labels && compute());
    if (summary.has_new_labels) compute();
    return [frame("results", summary), waiting, body];
  },
};

function testTable({ reference, risk, title, counts, metrics: all }) {
  const row = (metric) => {
    const { value, bounds, criterion, remarks } = metric.in_words;
    return h("tr", h("th", { scope: "row" }, metric.title, h("small.quiet", metric.definition), remarks.length && h("small.doubtful", worded(remarks.join(" ")))),
      h("td.figure", h("b", value), metric.provisional && h("small.quiet", "provisional")), h("td", bounds), h("td", scale(metric)), h("td", criterion), h("td", verdictBadge(metric)));
  };
  const rows = (some) => table(["Metric", "Value", "Bounds", "", "Criterion", "Verdict"], some.map(row));
  const headline = all.some((metric) => metric.criterion) ? all.filter((metric) => metric.criterion) : all.slice(0, 1);
  const others = all.filter((metric) => !headline.includes(metric));
  const runs = ["scored", "unscored", "excluded", "missing"].map((name) => `${number(counts[name])} ${name}`).join(" + ");
  return h("section.card.metrics",
    h("div.heading", h("h2", `${risk}: ${title}`), h("span.quiet", `${number(counts.planned)} planned = ${runs}`), h("a", { href: link("results/grid", { test: reference }) }, "By document")),
    rows(headline), others.length && h("details", h("summary", counted(others.length, "more metric")), rows(others)));
}

export const grid = {
  load: withSummary("grid"),
  draw({ summary, own: { questions, documents } }, page) {
    const tests = select([["", "All tests"], ...Object.entries(summary.tests)], page.query.test,
      { id: "grid-test", ariaLabel: "Test", onchange: ({ target }) => (location.hash = link("results/grid", { test: target.value })) });
    const cell = (document, question, counts) => {
      const states = Object.keys(SIGNS).filter((state) => counts?.[state]);
      if (!states.length) return h("td");
      const total = states.reduce((sum, state) => sum + counts[state], 0);
      const words = `${document}, ${question}. ${states.map((state) => `${STATES[state]}: ${counts[state]}`).join(". ")}.`;
      return h("td", h(`a.${states[0]}`, { href: link("results/item", { document, question }), title: words, ariaLabel: words, tabIndex: -1 },
        `${SIGNS[states[0]]} ${counts[states[0]]}/${total}`));
    };
    const cells = table(["Document", ...questions.map(([id, text]) => h("span", { title: text }, id))],
      documents.map(([document, own]) => h("tr", h("th", { scope: "row" }, document), questions.map(([id]) => cell(document, id, own[id])))));
    cells.querySelector("a")?.removeAttribute("tabindex");
    cells.onkeydown = moveInGrid;
    return [frame("results/grid", summary, tests),
      h("p.legend", Object.entries(SIGNS).map(([state, sign]) => badge(`${sign} ${STATES[state]}`, state)), h("span.quiet", "A cell counts the runs in its gravest state. The arrow keys move.")),
      h("div.scrolling.grid#grid", cells)];
  },
};

function moveInGrid(event) {
  const [down, across] = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key] ?? [];
  if (down === undefined || event.altKey) return;
  event.preventDefault();
  let cell = event.target.closest("td");
  do cell = event.currentTarget.rows[cell.parentElement.rowIndex + down]?.cells[cell.cellIndex + across];
  while (cell && !cell.querySelector("a"));
  cell?.querySelector("a").focus();
}

export const replies = {
  load: withSummary("replies"),
  draw({ summary, own }, page) {
    const [body, searching] = [h("div.scrolling.sheet.wide#replies"), newestOnly()];
    const states = Object.entries(STATES).filter(([state]) => state !== "missing");
    const filters = form(".actions.search", () => search(),
      h("input#reply-words", { name: "words", type: "search", value: page.query.words ?? "", placeholder: "Words of a question, company or reply", ariaLabel: "Search the replies" }),
      select([["", "Every reply"], ...states], page.query.state, { name: "state", ariaLabel: "State" }));

    function search(offset) {
      const query = { ...Object.fromEntries(new FormData(filters)), offset };
      remember("results/replies", query);
      searching(ask("audit/results/replies", { query }), (found) => show(found, offset), (error) => fill(body, failure(error)));
    }

    function show({ total, withheld, size, rows }, offset = 0) {
      const turn = (to, title) => to >= 0 && to < total && button("", () => search(to), title);
      const range = total > size ? `${number(offset + 1)} to ${number(offset + rows.length)} of ` : "";
      fill(body, h("div.actions", h("span.quiet#found", range, counted(total, "reply", "replies"), ". ", withheld && `${number(withheld)} more are in the blind sample, and left out whatever their verdict.`),
        turn(offset - size, "Earlier"), turn(offset + size, "Later")),
      h("ol.entries", rows.map((row) => h("li", h("a", { href: itemLink(row) },
        h("span", h("b", nameOf(row)), " ", row.state && badge(STATES[row.state], row.state), h("span.quiet", ` ${row.question}`)),
        h("span", row.text)))))).scrollTop = 0;
    }

    filters.oninput = () => search();
    page.onShown = (again) => again || filters.elements.words.focus();
    show(own, Number(page.query.offset ?? 0));
    return [frame("results/replies", summary, filters), body];
  },
};
