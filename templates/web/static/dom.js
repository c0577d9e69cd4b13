// Making elements. Users' text only ever enters the page as text nodes.

export const byId = (id) => document.getElementById(id);

// h("p.quiet#note", { title: "…" }, "text", child). Properties may be left out, and so may any child that is empty.
export function h(selector, ...children) {
  const [tag, ...marks] = selector.split(/(?=[.#])/);
  const made = document.createElement(tag);
  for (const mark of marks) mark[0] === "#" ? (made.id = mark.slice(1)) : made.classList.add(mark.slice(1));
  const properties = children[0]?.constructor === Object ? children.shift() : {};
  return Object.assign(fill(made, children), properties);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

export const button = (selector, onclick, ...children) =>
  Object.assign(h(`button${selector}`, ...children), { type: "button", onclick });

export const field = (label, control, hint) => h("label.field", h("span", label), control, hint && h("small", hint));

export function select(options, value, properties = {}) {
  const made = h("select", properties, options.map(([each, title]) => new Option(title ?? each, each)));
  made.value = value ?? "";
  return made;
}

export const table = (headings, rows) =>
  h("table", h("thead", h("tr", headings.map((heading) => h("th", { scope: "col" }, heading)))), h("tbody", rows));

// Places an element by shares of its parent's size.
export function placed(element, sides) {
  for (const [side, share] of Object.entries(sides)) element.style[side] = `${100 * share}%`;
  return element;
}

export const isTyping = (element = document.activeElement) =>
  Boolean(element?.matches("input:not([type=checkbox], [type=radio]), select, textarea"));

export const number = (amount) => amount.toLocaleString("en");
export const counted = (amount, one, many = `${one}s`) => `${number(amount)} ${amount === 1 ? one : many}`;
export const titled = (name) => name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");
export const day = (time) => new Date(time).toLocaleDateString("en-GB", { dateStyle: "long" });

// Messages mark names with backticks, as they do in a terminal.
export const worded = (text) => text.split("`").map((part, at) => (at % 2 ? h("code", part) : part));
