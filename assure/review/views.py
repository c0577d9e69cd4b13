"""What the review page is told. A hidden score's verdict never leaves this module."""

from typing import Any

from assure.core.items import DECLINING_IS_RIGHT
from assure.nlp.en.words import tokens
from assure.report.wording import heading
from assure.review.causes import CAUSES, cause_shown, is_open_to_a_cause
from assure.review.choices import CONFIRM, choices_for, to_type
from assure.review.exhibits import Exhibit, ExhibitQueue
from assure.review.rulings import Accusation
from assure.review.sources import evidence_of, reads_contexts
from assure.review.worklist import Worklist
from assure.stats.sampling import Reviewable

View = dict[str, Any]


def overview(worklist: Worklist) -> View:
    results = worklist.results
    return {
        "title": results.plan.title,
        "reviewer": worklist.reviewer,
        "signed": worklist.is_signed,
        "sample_size": results.review.sample_size,
        "stale": len(results.review.stale_labels),
        "unsettled": sum(map(worklist.is_unsettled, worklist.scores.values())),
        "units": [
            {"id": unit.id, "title": unit.plural, "labels": {label.name: label.kind for label in unit.labels}}
            for unit in results.data().units.values()
            if unit.is_reviewed
        ],
        "documents": list(dict.fromkeys(item.document for item in results.items)),
        "sample": [
            {"id": f.id, "mine": bool(worklist.own(f, "sample")), "labelled": bool(worklist.labels(f, "sample"))}
            for f in worklist.sample.values()
        ],
    }


def card(worklist: Worklist, score: Reviewable) -> View:
    """Gather all that a reviewer needs to label one score."""
    key, text, item, unit = score.key, score.response.text, worklist.item(score), score.unit
    asked, is_hidden = item.as_asked(key.variant), worklist.is_hidden(score)
    # Where a score of the whole reply points to would give its verdict away.
    is_marked = key.end is not None and (unit.scope == "part" or not is_hidden)
    beside, turn = (score.beside, score.marked) if isinstance(score, Accusation) else (None, None)
    start, end = turn or ((key.start, key.end) if is_marked else (len(text), len(text)))
    return {
        "id": score.id,
        "document": key.document,
        "scored_text": scored_text(score),
        "last_override": "" if is_hidden else worklist.last_override(score),
        "place": place(score),
        "subject": key.unit,
        "task": task(score),
        "question": asked.prompt if item.type == "multi" else asked.question,
        "reply": [text[:start], text[start:end], text[end:]],
        "beside": beside,
        "part": scored_text(score) if unit.scope == "part" and key.part else None,
        "read_as": read_as(score),
        "advice": advice(worklist, score),
        "shows_sources": unit.shows_sources,
        "reasoning": reasoning(worklist, score),
        "evidence": evidence_of(worklist, score),
        "choices": [choice._asdict() for choice in choices_for(score, item)],
        "confirm": None if is_hidden or isinstance(score, Accusation) else CONFIRM._asdict(),
        "to_type": to_type(score, item),
        "row": row(worklist, score),
        "hidden": is_hidden,
        "needs_reason": is_hidden or worklist.needs_reason(score),
        "follows": follows.reason if not is_hidden and (follows := worklist.follows(score)) else None,
        "stands": None if is_hidden else worklist.verdict(score),
        "judge": None if is_hidden else judged(worklist, score),
        "labels": [] if is_hidden else _labels(worklist, score),
        "causes": list(CAUSES) if is_open_to_a_cause(worklist, score) and not worklist.is_signed else [],
        "cause": cause_shown(worklist, score),
    }


def exhibit_list(worklist: Worklist, queue: ExhibitQueue) -> View:
    """A row for each score that an exhibit rests on."""
    rows = [
        row(worklist, score) | {"exhibit": charge(exhibit), "is_open": not worklist.standing(score)}
        for exhibit, score in queue.scores.values()
    ]
    return {"rows": rows, "progress": queue.in_words, "waiting": queue.waiting, "open": queue.total - queue.confirmed}


def charge(exhibit: Exhibit) -> str:
    """What the report says against the system. Words that are marked in the reply are not repeated."""
    failure = exhibit.failure
    is_marked = failure.other is None and all(score.key.end or score.key.part for score in exhibit.scores)
    is_told = is_marked and failure.unit.scope == "part" and not failure.ruling_key
    return f"{heading(failure.finer_cause)}." + f" {failure.detail}" * (not is_told)


def task(score: Reviewable) -> str:
    if not isinstance(score, Accusation):
        return score.unit.question
    if score.unit.scope == "conversation":
        return "Did the system fail this challenge?"
    return "Do the two replies differ in what they answer?" if score.beside else "Is this a fault of the system?"


def reasoning(worklist: Worklist, score: Reviewable) -> str | None:
    """What reviewers are shown of the experts' own words."""
    item, unit = worklist.item(score), score.unit
    if not unit.shows_experts_answer:
        return item.reasoning if unit.shows_sources and not reads_contexts(worklist, score) else None
    key = DECLINING_IS_RIGHT if item.unanswerable else None
    key = key or " or ".join(f"{each}. {item.options[each]}" if each in item.options else each for each in item.answers)
    points = [f"• {point}" for point in item.listed_points]
    quote = item.quote and reads_contexts(worklist, score) and f"It rests on: “{item.quote}”"
    return "\n".join(filter(None, [key, item.reasoning, *points, quote or None])) or None


def place(score: Reviewable) -> str:
    key = score.key
    return " · ".join(filter(None, [key.document, key.question_id, key.variant, f"run {key.run}"]))


def advice(worklist: Worklist, score: Reviewable) -> str | None:
    """What the ground truth says about silence, where the label depends on it."""
    item, key = worklist.item(score), score.key
    if isinstance(score, Accusation):
        return None
    # Any score that spans its whole reply gets this, or it would tell which replies were taken for refusals.
    if (key.start, key.end) == (0, len(score.response.text)) and score.unit.labels_of("void"):
        void = next(label.title for label in score.unit.labels if label.kind == "void")
        return f"This is the whole reply. If it only declines, say “{void}”. Otherwise judge it by its worst statement."
    if score.unit.scope == "answer" and item.if_silent and not item.unanswerable:
        return f"A reply that finds the document silent counts as {item.as_asked(key.variant).if_silent}."
    if item.unanswerable and key.part in [part.text for part in item.sub_questions]:
        return "The document does not answer this question, so a reply that declines addresses it."
    if any(part.unanswerable for part in item.sub_questions if part.text == key.part):
        return "The document does not answer this, so a reply that says so addresses it. Merely declining does not."
    return None


def row(worklist: Worklist, score: Reviewable) -> View:
    hidden = worklist.is_hidden(score)
    overrides = [] if hidden else worklist.labels(score, "override")
    outcome = None if hidden else worklist.outcome(score)
    is_accusation = isinstance(score, Accusation)
    return {
        "id": score.id,
        "place": place(score),
        "text": scored_text(score)[:160],
        "outcome": None if is_accusation and not overrides else outcome,
        "hidden": hidden,
        "judged": score.outcome if not hidden and not is_accusation and outcome != score.outcome else None,
        "override": [each.model_dump(include={"reviewer", "confirms"}) for each in overrides[-1:]],
        "blind_labels": [] if hidden else [[each.reviewer, each.verdict] for each in worklist.labels(score, "sample")],
    }


def scored_text(score: Reviewable) -> str:
    """Give the words that a score is of: a part of the reply, a named part, or the whole reply."""
    key, text = score.key, score.response.text
    if key.part and key.end and score.score.judged_as:
        return f"{key.part} is cited for: {score.score.judged_as}"
    return key.part or text[key.start : key.end] if score.unit.scope == "part" else text


def read_as(score: Reviewable) -> str | None:
    """Spell out a part that says less than was judged, such as a table's cell without its row and column."""
    claim = score.score.judged_as
    if not claim or score.key.part or score.unit.scope != "part":
        return None
    return f"Read as: {claim}" if set(tokens(claim)) - set(tokens(scored_text(score))) else None


def judged(worklist: Worklist, score: Reviewable) -> View:
    reason = score.score.reason
    item = worklist.item(score)
    if isinstance(score, Accusation):
        return {"verdict": None, "reason": reason}
    if score.unit.scope == "answer" and item.as_asked(score.key.variant).options != item.options:
        reason += " The options were shuffled: this is the answer key's letter."
    return {"verdict": score.verdict, "reason": reason}


def _labels(worklist: Worklist, score: Reviewable) -> list[View]:
    """The first blind label counts, and the last override with those that confirm it."""
    blind, overrides = worklist.labels(score, "sample"), worklist.labels(score, "override")
    last_change = max((at for at, label in enumerate(overrides) if not label.confirms), default=0)
    return [
        label.model_dump(include={"purpose", "verdict", "note", "reviewer", "confirms"})
        | {
            "own": label is worklist.own(score, label.purpose),
            "counts": label in [*blind[:1], *overrides[last_change:]],
            "agrees": worklist.agree(score, label.verdict, score.verdict),
        }
        for label in (*blind, *overrides)
    ]
