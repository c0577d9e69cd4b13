// The rates with their bounds, redrawn as labels come in.

import { ask, badge, byId, element, say } from "./common.js";

const percent = (share) => `${(100 * share).toFixed(1)}%`;
let busy = false;
let outdated = false;

// Computing may take longer than a label does, so requests never pile up.
export async function refreshFigures() {
  outdated = true;
  if (busy) return;
  busy = true;
  try {
    while (outdated) {
      outdated = false;
      byId("figures").replaceChildren(...(await ask("figures")).map(drawFigure));
    }
  } catch (error) {
    say("error", error.message);
  } finally {
    busy = false;
  }
}

function drawFigure(figure) {
  const state = figure.raw ? `Corrected from ${percent(figure.raw.value)}` : "Not yet corrected";
  const bounds = `${percent(figure.low)} to ${percent(figure.high)}`;
  const criterion = figure.criterion && `Criterion: ${figure.criterion}.`;
  const verdict = figure.verdict && badge(figure.verdict);
  if (figure.basis === "observed" && figure.verdict !== "inconclusive") verdict?.append(" on tested items");
  const made = element(
    "figure",
    "",
    element("figcaption", "", figure.title, verdict),
    element("p", "", element("b", "", percent(figure.value)), element("span", "quiet", ` ${bounds}`)),
    scale(figure),
    element("small", "quiet", figure.provisional ? `${state} · provisional` : state),
  );
  made.title = [`Risk: ${figure.risk}.`, criterion, figure.to_settle].filter(Boolean).join(" ");
  return made;
}

function scale({ value, low, high, threshold }) {
  const at = (className, from, to = from) => {
    const part = element("span", className);
    Object.assign(part.style, { left: percent(from), width: percent(to - from) });
    return part;
  };
  return element("div", "scale", at("bounds", low, high), threshold !== null && at("limit", threshold), at("value", value));
}
