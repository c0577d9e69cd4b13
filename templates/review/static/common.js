// Talking to the server, and making elements. Users' text only ever enters the page as text nodes.

const token = new URLSearchParams(location.search).get("token");

export const byId = (id) => document.getElementById(id);

export const address = (path, query = {}) => `/api/${path}?${new URLSearchParams({ ...query, token })}`;

export async function ask(path, { query, method = "GET", body } = {}) {
  const request = { method, body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const response = await fetch(address(path, query), request).catch(() => {
    throw new Error("The server has stopped. Start assure review again, and open its new link.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children.filter((child) => child || child === 0));
  return made;
}

export function button(className, onclick, ...children) {
  return Object.assign(element("button", className, ...children), { type: "button", onclick });
}

// Each label's kind, such as pass or fault, which gives it its colour.
export const labelKinds = new Map();

export const badge = (verdict) =>
  element("span", `badge ${labelKinds.get(verdict) ?? verdict.replace(/\W/g, "")}`, verdict.replaceAll("_", " "));

export function say(kind, ...children) {
  byId("status").className = kind;
  byId("status").replaceChildren(...children);
}

// For what may be asked again before the last answer is in: only the newest request is drawn.
export function newestOnly() {
  let newest = 0;
  return async (request, draw, fail = (error) => say("error", error.message)) => {
    const mine = ++newest;
    try {
      const answer = await request;
      if (mine === newest) draw(answer);
    } catch (error) {
      if (mine === newest) fail(error);
    }
  };
}
