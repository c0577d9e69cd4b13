// One sheet as it was read, with each problem beside its row.

import { ask, link } from "../api.js";
import { h, number, table } from "../dom.js";
import { outcome, problemCard, tabs } from "../widgets.js";
import { settling } from "./setup.js";

const letters = (column) => (column ? letters(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26)) : "");

const result = outcome();

export const load = (query) => ask("audit/sheet", { query });

export function draw(sheet, page) {
  const { file } = page.query;
  const at = (tab, row) => link("setup/sheet", { file, tab, row });
  const card = (remark) => problemCard({ ...remark, file: null, place: null }, { settle: settling(page, result) });
  const row = ({ number: line, cells }) => {
    const remarks = sheet.remarks.filter((each) => each.cell?.row === line);
    const cell = (column) => {
      const remark = remarks.find((each) => each.cell.column === column);
      return h(`td${remark ? (remark.fix ? ".at-fault" : ".in-doubt") : ""}`, h("div.clamped", cells[column]));
    };
    return h("tr", h("th", { scope: "row" }, `${line || ""}`), sheet.columns.map(cell), sheet.remarks.length && h("td.remarks", remarks.map(card)));
  };
  const jump = (line, title) => line !== null && h("a.button", { href: at(sheet.tab, line) }, title);
  page.onShown = (again) => {
    if (again) return;
    result.say();
    document.querySelector(".at-fault, .in-doubt")?.scrollIntoView({ block: "nearest", inline: "center" });
  };
  return [
    h("div.bar", h("a", { href: link("setup") }, "‹ Set-up"), h("h1", file),
      sheet.tabs.length > 1 && tabs("Tabs", sheet.tabs.map((tab) => [at(tab), tab]), at(sheet.tab)),
      h("span.spacer"), h("span.quiet", `${number(sheet.size)} rows`),
      jump(sheet.earlier, "Earlier rows"), jump(sheet.later, "Later rows"), jump(sheet.next_remark, "Next remark")),
    h("div.stack.above", sheet.read_as && h("p.kept", h("b", "Read as: "), sheet.read_as),
      sheet.remarks.filter((each) => typeof each.cell?.row !== "number").map(card), result.element),
    h("div.scrolling.cells#cells", { tabIndex: 0, role: "region", ariaLabel: "The sheet's cells" },
      table(["", ...sheet.columns.map(letters), ...(sheet.remarks.length ? ["What the check found"] : [])], sheet.rows.map(row))),
  ];
}
