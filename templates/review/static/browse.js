// The list of all scores, with its filters.

import { ask, badge, button, byId, element, labelKinds, newestOnly } from "./common.js";

const listing = newestOnly();
let rows = [];
let onOpen;

const titled = (name) => name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");

export const listedIds = () => rows.map((row) => row.id);

export function setUpBrowsing({ documents, units }, open) {
  onOpen = open;
  const filters = byId("filters");
  filters.elements.document.append(...documents.map((name) => new Option(name, name)));
  filters.elements.subject.append(...units.map((unit) => new Option(unit.title, unit.id)));
  for (const [name, kind] of units.flatMap((unit) => Object.entries(unit.labels))) labelKinds.set(name, kind);
  filters.elements.show.append(...[...labelKinds.keys()].map((name) => new Option(titled(name), name)));
  filters.oninput = () => listScores();
  filters.onchange = (event) => event.target.matches("select") && event.target.blur();
  filters.onsubmit = (event) => {
    event.preventDefault();
    document.activeElement.blur();
  };
  byId("more").onclick = () => listScores(rows);
}

export function listScores(kept = []) {
  const query = { ...Object.fromEntries(new FormData(byId("filters"))), offset: kept.length };
  return listing(ask("findings", { query }), (found) => {
    rows = [...kept, ...found.rows];
    byId("found").textContent = `${found.total.toLocaleString("en")} found`;
    byId("more").hidden = rows.length >= found.total;
    byId("rows").replaceChildren(...rows.map(drawRow));
    onOpen(rows[kept.length]?.id);
  });
}

// The row stays where it is, even if it no longer fits the filters.
export function markRow(card) {
  const at = rows.findIndex((row) => row.id === card.id);
  if (at < 0) return;
  rows[at] = card.row;
  byId("rows").querySelector("[aria-pressed=true]")?.setAttribute("aria-pressed", false);
  byId("rows").children[at].replaceWith(drawRow(card.row));
  byId("rows").children[at].firstChild.setAttribute("aria-pressed", true);
  byId("rows").children[at].scrollIntoView({ block: "nearest" });
}

function drawRow(row) {
  const verdicts = element("span", "", badge(row.outcome ?? "in the sample"), row.override && " → ", row.override && badge(row.override));
  const place = element("small", "quiet", row.place);
  return element("li", "", button("", () => onOpen(row.id), place, element("span", "words", row.text), verdicts));
}
