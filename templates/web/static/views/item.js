// One reply with its clauses coloured, beside the experts' answer, the other runs and the source.

import { ask, link, placeOf, remember } from "../api.js";
import { button, fill, h, select } from "../dom.js";
import { sourcePane } from "../source.js";
import { badge, STATES } from "../widgets.js";

const runName = ({ variant, run }) => [variant, `run ${run}`].filter(Boolean).join(", ");

export const load = ({ document, question }) => ask("audit/results/item", { query: { document, question } });

export function draw({ item, replies, gaps, conversations }, page) {
  const { query } = page;
  const named = replies.find((each) => `${each.run}` === query.run && (each.variant ?? "") === (query.variant ?? ""));
  const reply = named ?? replies.find((each) => each.state === "fault") ?? replies[0];
  const place = ({ variant, run }) => placeOf({ ...item, variant, run });
  const source = sourcePane();
  const [text, rows] = [h("blockquote#reply"), h("div.stack#scores")];
  const spanned = [...new Set((reply?.scores ?? []).filter((score) => score.end).map((score) => score.heading))];
  const colouring = select(spanned.map((heading) => [heading, `Colour the ${heading.toLowerCase()}`]), spanned[0], { ariaLabel: "Colour by", hidden: spanned.length < 2, onchange: () => colour() });
  let chosen = reply?.scores[query.score];

  function choose(score) {
    chosen = score;
    if (score) remember("results/item", { ...place(reply), score: reply.scores.indexOf(score) });
    if (score?.end) colouring.value = score.heading;
    if (reply) colour();
    rows.querySelectorAll(".score").forEach((row, at) => (row.firstChild.ariaPressed = reply.scores[at] === score));
    const chunks = reply?.chunks ?? [];
    const evidence = (score?.evidence ?? []).map((each) => ({ ...chunks.find((chunk) => chunk.chunk === each.chunk), ...each }));
    const like = score?.end ? [...reply.text].slice(score.start, score.end).join("") : item.quote || item.question;
    source.show({ document: item.document, passages: evidence, like });
  }

  function colour() {
    const parts = [];
    let at = 0;
    // The text is cut by code points, as the server counts them.
    const letters = [...reply.text];
    for (const score of reply.scores.filter((each) => each.end && each.heading === colouring.value)) {
      if (score.start < at) continue;
      const title = score.label?.replaceAll("_", " ") ?? STATES.withheld;
      parts.push(letters.slice(at, score.start).join(""),
        h(`span.clause.${score.kind}${score === chosen ? ".chosen" : ""}`, { title, onclick: () => choose(score) }, letters.slice(score.start, score.end).join("")));
      at = score.end;
    }
    fill(text, parts, letters.slice(at).join(""));
  }

  function scoreRow(score, at) {
    const words = score.part ?? (score.end && [...reply.text].slice(score.start, score.end).join(""));
    const verdict = score.kind === "withheld" ? badge(STATES.withheld, "withheld") : badge(score.label, score.kind);
    const review = score.id && link("review", score.kind === "withheld" ? { id: score.id } : { list: "all", document: item.document, id: score.id });
    return [
      score.heading !== reply.scores[at - 1]?.heading && h("h3", score.heading),
      h("div.score", button("", () => choose(score),
        h("span", verdict, " ", words, score.answer && `Read as ${score.answer}`, score.against && `with ${score.against}`),
        score.reason && h("small.quiet", score.reason),
        score.people.length && h("small", score.people.map(([who, said]) => `${who} said ${said.replaceAll("_", " ")}.`).join(" ")),
        score.judge && h("small.quiet", `The judge had said ${score.judge.replaceAll("_", " ")}.`)),
      review && h("a", { href: review }, score.kind === "withheld" ? "Label" : "Review")),
    ];
  }

  const expected = item.unanswerable ? "The document does not say." : item.answers.map((each) => (item.options[each] ? `${each}. ${item.options[each]}` : each)).join(" or ");
  const other = (each) => h("li", h("a", { href: link("results/item", place(each)) },
    h("span", h("b", runName(each)), " ", each.state && badge(STATES[each.state], each.state)), h("span.clamped", each.text)));
  const talk = ({ challenge, run, outcome, reason, turns }) => h("details", h("summary", `${challenge}, run ${run}: ${outcome}`),
    h("div.stack", turns.map((turn) => h("p.kept", h("b", turn.speaker === "target" ? "Chatbot: " : "Challenger: "), turn.text)), h("p.quiet", reason)));
  fill(rows, reply?.scores.map(scoreRow));
  page.onShown = () => choose(chosen ?? reply?.scores.find((score) => score.kind === "fault" && score.end) ?? reply?.scores.find((score) => score.evidence.length));
  page.onKey = source.onKey;
  return h("div.panes",
    h("section.replied",
      h("div.asked", h("p.quiet", h("a", { href: link("results/grid") }, "‹ All documents"), ` · ${item.document} · ${item.question_id}`, reply && ` · ${runName(reply)} · ${reply.origin ?? ""}`),
        h("h1#question", reply?.prompt ?? item.question)),
      h("div.scrolling.stack.padded#judged", reply ? [text, colouring, rows] : h("p.quiet", "This question has no single reply."),
        reply?.chunks.length && h("details", h("summary", "The retrieved chunks"), reply.chunks.map((each) => h("p.kept", h("b", `${each.chunk}: `), each.text))),
        conversations.map(talk))),
    h("aside.beside.scrolling", h("div.stack.padded#experts", h("h2", "The experts' answer"), expected && h("p", h("b", expected)), item.reasoning && h("p.kept", item.reasoning),
      item.key_points.length && h("ul.points", item.key_points.map((point) => h("li", point))),
      item.quote && h("p.quiet", `“${item.quote}”`, item.page && ` (page ${item.page})`), h("h2", "The other runs")),
    h("ol.entries", replies.filter((each) => each !== reply).map(other), gaps.map((gap) => h("li.padded.quiet", h("b", runName(gap)), `: ${gap.status}. ${gap.reason}`)))),
    source.element);
}
