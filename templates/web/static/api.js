// Talking to the server, and the addresses of views.

import { byId } from "./dom.js";

const token = new URLSearchParams(location.search).get("token");
const given = (query) => new URLSearchParams(Object.entries(query).filter(([, value]) => value || value === 0));

export const address = (path, query = {}) => `/api/${path}?${given({ ...query, person: byId("person").value, token })}`;
export const link = (view, query = {}) => `#/${view}?${given(query)}`.replace(/\?$/, "");
export const placeOf = ({ document, question_id, variant, run }) => ({ document, question: question_id, variant, run });
export const itemLink = (run) => link("results/item", placeOf(run));

// Changes the address without drawing the view again.
export const remember = (view, query) => history.replaceState(null, "", link(view, query));

export async function request(path, { query, method = "GET", body } = {}) {
  const isFile = body instanceof File;
  const headers = { "Content-Type": isFile ? "application/octet-stream" : "application/json" };
  const sent = { method, headers, body: isFile ? body : JSON.stringify(body) };
  const response = await fetch(address(path, query), sent).catch(() => null);
  // A server that was started again on this port has another token.
  if (!response || response.status === 403) {
    byId("offline").hidden = false;
    throw new Error("assure cannot be reached, so this was not saved or loaded.");
  }
  if (response.ok) return response;
  if (!response.headers.get("Content-Type")?.includes("json")) throw new Error(await response.text());
  const refusal = await response.json();
  const message = refusal.message ?? refusal.problems?.[0].cause ?? `That cannot be taken: ${refusal.detail[0].msg}.`;
  throw Object.assign(new Error(message), refusal);
}

export const ask = async (path, options) => (await request(path, options)).json();

export const upload = (path, file, query) => ask(path, { method: "PUT", body: file, query: { name: file.name, ...query } });

// For what may be asked again before the last answer is in: only the newest request is drawn.
export function newestOnly() {
  let newest = 0;
  return async (answer, draw, fail) => {
    const mine = ++newest;
    try {
      const value = await answer;
      if (mine === newest) draw(value);
    } catch (error) {
      if (mine === newest) fail(error);
    }
  };
}
