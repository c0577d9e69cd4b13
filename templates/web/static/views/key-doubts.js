// The items on which the document seems to give another answer than the key.

import { itemLink } from "../api.js";
import { h } from "../dom.js";

const card = (each) => h("section.card", { ariaLabel: `${each.document}, ${each.question_id}` },
  h("div.heading", h("h3", h("a", { href: itemLink(each) }, `${each.document}, ${each.question_id}`)), h("span.quiet", each.standing)),
  h("p", each.question),
  h("ul",
    h("li", `The key: ${each.key} `, h("span.quiet", each.cell)),
    h("li", `Replies said: ${each.replies_said}`),
    h("li", `The document: “${each.document_says}” `, h("span.quiet", each.source))));

export const keyDoubts = ({ items, how_to_settle }) => items.length && [
  h("h2", `Answer key in doubt: ${items.length}`), h("p.quiet", how_to_settle), items.map(card),
];
