// The rates with their bounds, redrawn as labels come in.

import { ask, badge, byId, element, say } from "./common.js";

const percent = (share) => `${(100 * share).toFixed(1)}%`;
let busy = false;
let outdated = false;

// Computing may take longer than a label does, so requests never pile up.
export async function refreshMetrics() {
  outdated = true;
  if (busy) return;
  busy = true;
  try {
    while (outdated) {
      outdated = false;
      byId("metrics").replaceChildren(...(await ask("figures")).map(drawMetric));
    }
  } catch (error) {
    say("error", error.message);
  } finally {
    busy = false;
  }
}

function drawMetric(metric) {
  const state = metric.raw ? `Corrected from ${percent(metric.raw.value)}` : "Not yet corrected";
  const bounds = `${percent(metric.low)} to ${percent(metric.high)}`;
  const criterion = metric.criterion && `Criterion: ${metric.criterion}.`;
  const verdict = metric.verdict && badge(metric.verdict);
  if (metric.basis === "observed" && metric.verdict !== "inconclusive") verdict?.append(" on tested items");
  const made = element(
    "figure",
    "",
    element("figcaption", "", metric.title, verdict),
    element("p", "", element("b", "", percent(metric.value)), element("span", "quiet", ` ${bounds}`)),
    scale(metric),
    element("small", "quiet", metric.provisional ? `${state} · provisional` : state),
  );
  made.title = [`Risk: ${metric.risk}.`, criterion, metric.to_settle].filter(Boolean).join(" ");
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
