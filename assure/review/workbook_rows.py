"""What the review workbook says of one score. A row also records the verdict that its reviewer had before them."""

from pathlib import Path
from typing import NamedTuple

from assure.core.phrasing import capitalised, listed
from assure.review import views
from assure.review.causes import cause_shown
from assure.review.choices import to_type
from assure.review.exhibits import Exhibit
from assure.review.rulings import Accusation
from assure.review.sources import evidence_of, sources_of
from assure.review.worklist import Worklist
from assure.stats.sampling import Reviewable

Row = dict[str, str]
"""By heading."""
BLIND = "In the blind sample"
_AROUND, _PASSAGE = 120, 300
"""A large audit has a hundred thousand scores, so the list of them all gives this many characters of what is long."""


class Standing(NamedTuple):
    """The cells Current verdict and Set by."""

    verdict: str
    set_by: str


def standing_of(worklist: Worklist, score: Reviewable) -> Standing:
    """A closed answer has both its mark and its reading, such as `Wrong: 900`."""
    if worklist.is_hidden(score):
        return Standing(BLIND, "")
    label, verdict, outcome = worklist.standing(score), worklist.verdict(score), worklist.outcome(score)
    title = capitalised(outcome.replace("_", " ")) + f": {verdict}" * (verdict != outcome)
    if label:
        how = "blind label" if label.purpose == "sample" else "confirmed" if label.confirms else "override"
        return Standing(title, f"{label.reviewer} ({how})")
    if follows := worklist.follows(score):
        return Standing(title, f"{follows.reviewer} (by another label)")
    by = {"rules": "Rules", "person": "A tester"}.get(score.score.judged_by or "", "The judge")
    return Standing("A fault" if isinstance(score, Accusation) else title, by)


def queue_row(worklist: Worklist, score: Reviewable) -> Row:
    """Give all that is needed to label a score, and nothing of its verdict."""
    sources = [_cited(each) for at, each in enumerate(sources_of(worklist, score)) if at < 3 or each["chunk"]]
    if reasoning := views.reasoning(worklist, score):
        sources.append(f"Experts' reasoning: {reasoning}")
    sources += _beside(score)
    typed = to_type(score, worklist.item(score))
    task = [views.task(score), _part(score), typed and f"Type {typed}.", views.advice(worklist, score)]
    if blind := worklist.labels(score, "sample"):
        task.append(f"Already labelled, by {listed(label.reviewer for label in blind)}.")
    return _names(worklist, score) | {
        "Reply": score.response.text,
        "To check": "\n\n".join(filter(None, task)),
        "Sources": "\n\n".join(sources),
    }


def exhibit_row(worklist: Worklist, exhibit: Exhibit, score: Reviewable) -> Row:
    state = "Confirmed" if worklist.standing(score) else "To confirm"
    return queue_row(worklist, score) | _verdict(worklist, score) | {"Exhibit": f"{state}\n\n{views.charge(exhibit)}"}


def score_row(worklist: Worklist, score: Reviewable) -> Row:
    """A row of the blind sample has no passage, since having none would tell that its text was never judged."""
    key, text, sources = score.key, score.response.text, "See the Sample tab."
    if not worklist.is_hidden(score):
        passages = [*map(_cited, evidence_of(worklist, score)[:1]), *_beside(score)]
        experts = views.reasoning(worklist, score) if score.unit.shows_experts_answer else None
        sources = "\n".join(_cut(each, 0, _PASSAGE) for each in (*passages, experts and f"Experts: {experts}") if each)
    if score.unit.scope == "part" and key.end:
        text = _cut(text, max((key.start or 0) - _AROUND, 0), key.end + _AROUND)
    about = {"Document": key.document, "Kind": score.unit.plural, "Reply": text, "Sources": sources}
    return _names(worklist, score) | about | {"To check": _part(score) or views.task(score)} | _verdict(worklist, score)


def _names(worklist: Worklist, score: Reviewable) -> Row:
    question = worklist.item(score).as_asked(score.key.variant).prompt
    return {"Item": views.place(score), "Question": question, "Finding": score.id}


def _verdict(worklist: Worklist, score: Reviewable) -> Row:
    verdict, set_by = standing_of(worklist, score)
    if verdict == BLIND:
        return {"Current verdict": BLIND}
    judged, label = views.judged(worklist, score), worklist.standing(score)
    why = follows.reason if (follows := worklist.follows(score)) else judged["reason"]
    if label and judged["verdict"] and not worklist.agree(score, label.verdict, score.verdict):
        why = f"Before review: {score.verdict.replace('_', ' ')}. {why}"
    return {
        "Current verdict": verdict,
        "Set by": set_by,
        "Current cause": cause_shown(worklist, score),
        "Why": "\n".join(filter(None, [label.note if label else "", why])),
    }


def _beside(score: Reviewable) -> list[str]:
    return [": ".join(score.beside)] if isinstance(score, Accusation) and score.beside else []


def _part(score: Reviewable) -> str | None:
    said = filter(None, [views.scored_text(score), views.read_as(score)])
    return "\n".join(said) if score.unit.scope == "part" else None


def _cut(text: str, start: int, end: int) -> str:
    return "…" * (start > 0) + text[start:end] + "…" * (end < len(text))


def _cited(source: views.View) -> str:
    if source["chunk"]:
        return f"{capitalised(source['chunk'])}: {source['text']}"
    page = f", page {source['page']}" if source["page"] else ""
    return f"{Path(source['file']).name if source['file'] else source['document']}{page}: {source['quote']}"
