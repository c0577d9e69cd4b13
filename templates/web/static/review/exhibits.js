// The queue of exhibits. It has a row for each score that one rests on, and changes when one is rejected.

import { ask, link } from "../api.js";
import { fill, h } from "../dom.js";
import { scoreRow } from "./list.js";

export function exhibitList({ kindOf, onOpen }) {
  const [found, rows] = [h("p#found"), h("ol#rows")];
  const element = h("aside#browser.exhibits", { ariaLabel: "Exhibits" }, found, h("div.scrolling", rows));
  let queue = { rows: [] };
  let place = 0;

  const ids = () => queue.rows.map((row) => row.id);

  async function load() {
    queue = await ask("exhibits");
    fill(found, queue.progress, queue.waiting && [" ", h("a", { href: link("review") }, "Label the sample")]);
    fill(rows, queue.rows.map((row) => scoreRow(row, kindOf, onOpen)));
  }

  function mark(card) {
    const at = ids().indexOf(card.id);
    [...rows.children].forEach((row, index) => (row.firstChild.ariaPressed = index === at));
    if (at < 0) return;
    place = at;
    rows.children[at].scrollIntoView({ block: "nearest" });
  }

  // The first that nobody has labelled, from the last row shown. A rejected exhibit's heir may stand in its place.
  function nextOpen(shown) {
    const open = [...queue.rows.slice(place), ...queue.rows.slice(0, place)].filter((row) => row.is_open);
    return (open.find((row) => row.id !== shown) ?? open[0])?.id ?? null;
  }

  const chargeOf = (id) => queue.rows.find((row) => row.id === id)?.exhibit;
  return { element, load, mark, ids, nextOpen, chargeOf, chosen: () => ({}), grow() {}, total: () => queue.rows.length, queue: () => queue };
}
