// The list of all scores, with its filters. It grows as it is scrolled.

import { ask, newestOnly } from "../api.js";
import { button, counted, fill, h, number, select, titled } from "../dom.js";
import { badge, form } from "../widgets.js";

// The verdict that stands comes first, and then how it came about.
export function scoreRow(row, kindOf, onOpen) {
  const said = (who, verdict) => [h("small.quiet", ` ${who} `), badge(verdict, kindOf(verdict))];
  const standing = row.hidden ? "in the sample" : row.outcome;
  return h("li", button("", () => onOpen(row.id), { tabIndex: -1 },
    h("small.quiet", row.place), row.exhibit && h("b", row.exhibit.split(".")[0]), h("span.words", row.text),
    h("span", standing && badge(standing, kindOf(row.outcome)), row.is_open && [" ", badge("to confirm", "unscored")],
      row.override.map(({ reviewer, confirms }) => h("small.quiet", ` ${standing.startsWith("exhibit ") ? "" : confirms ? "confirmed" : "set"} by ${reviewer}`)),
      row.blind_labels.map(([who, verdict]) => said(who, verdict)), row.judged && said("the judge", row.judged))));
}

export function scoreList({ overview, query, kindOf, onOpen, onFiltered, onError }) {
  const listing = newestOnly();
  const labels = [...new Set(overview.units.flatMap((unit) => Object.keys(unit.labels)))];
  const choose = (name, label, options) => select(options, query[name], { name, ariaLabel: label });
  const filters = form("#filters", () => {},
    choose("subject", "Kind of score", [["", "Every kind"], ...overview.units.map((unit) => [unit.id, unit.title])]),
    choose("show", "Verdict", [["", "Every verdict"], ["unsettled", "Unread or unscored"], ["overridden", "Overridden"],
      ["disputed", "Reviewers differ"], ...labels.map((name) => [name, titled(name)])]),
    choose("document", "Document", [["", "Every document"], ...overview.documents.map((name) => [name])]),
    h("input", { name: "words", type: "search", value: query.words ?? "", placeholder: "Filter by words", ariaLabel: "Filter by words", autocomplete: "off" }));
  const [found, rows, more] = [h("p#found.quiet"), h("ol#rows"), button("#more", grow, { hidden: true }, "Show more")];
  const element = h("aside#browser", { ariaLabel: "All scores" }, filters, found, h("div.scrolling", rows, more));
  let ids = [];
  let total = 0;

  const chosen = () => Object.fromEntries(new FormData(filters));

  // Gives whether this list, and no later one, was drawn.
  async function load({ through, after } = {}) {
    let isDrawn = false;
    await listing(ask("findings", { query: { ...chosen(), through, after } }), (answer) => {
      if (!after) [ids, total] = [[], answer.total];
      if (!after) fill(rows);
      ids.push(...answer.rows.map((row) => row.id));
      rows.append(...answer.rows.map(drawRow));
      more.hidden = !answer.more;
      const hidden = `${counted(answer.hidden, "score is", "scores are")} in the blind sample, and left out whatever the verdict until you label them.`;
      fill(found, `${number(total)} found. `, answer.hidden && h("b", hidden));
      isDrawn = true;
    }, onError);
    return isDrawn;
  }

  async function grow() {
    if (!more.hidden) await load({ after: ids.at(-1) });
  }

  const drawRow = (row) => scoreRow(row, kindOf, onOpen);

  // The row stays where it is, even if it no longer fits the filters.
  function mark(card) {
    rows.querySelector("[aria-pressed=true]")?.removeAttribute("aria-pressed");
    const at = ids.indexOf(card.id);
    if (at < 0) return;
    rows.children[at].replaceWith(drawRow(card.row));
    rows.children[at].firstChild.ariaPressed = true;
    rows.children[at].scrollIntoView({ block: "nearest" });
  }

  filters.oninput = async () => (await load()) && onFiltered();
  new IntersectionObserver((seen) => seen.at(-1).isIntersecting && grow()).observe(more);
  return { element, chosen, load, grow, mark, ids: () => ids, total: () => total };
}
