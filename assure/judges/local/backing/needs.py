"""What the experts' answer needs, set beside the chunks that were retrieved."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from assure.judges.local.backing.comparison import Backing, rows_of
from assure.judges.local.backing.overlap import overlap
from assure.judges.local.open_answers.points import ReadOdds, Row
from assure.judges.local.signals import signals
from assure.judges.protocol import Retrieval
from assure.nlp.en.answers.gist import affirmed_by_yes
from assure.nlp.en.clauses.asides import silent_topic
from assure.nlp.en.key_points import alternatives, answering_points, as_claim, is_fragment, opening_verdict
from assure.nlp.en.words import terms


@dataclass(frozen=True, eq=False)
class Need:
    """One key point."""

    point: str
    backing: Backing
    is_the_answer: bool
    """The other points are supporting detail."""
    is_a_verdict: bool = False
    """Whether the experts say only Yes or No. The statement is then what Yes would affirm."""


def needs_of(retrieval: Retrieval) -> list[Need]:
    """A bare Yes or No is in no chunk: its reasons are needed, or failing them the matter that was asked about."""
    item, chunks = retrieval.item, retrieval.chunks
    points = [point for point in item.key_points if not (opening_verdict(point) and len(point.split()) == 1)]
    # That the document is silent on something is in no chunk either.
    points = [point for point in points if not silent_topic(point)] or points
    if not points:
        affirmed = Backing(affirmed_by_yes(item.question)[0], item.question, chunks)
        return [Need(item.question, affirmed, is_the_answer=True, is_a_verdict=True)]

    def need(point: str, is_the_answer: bool) -> Need:
        likeliest, *others = alternatives(point)
        if others:
            likeliest = max(likeliest, *others, key=lambda each: overlap(each, item.question, chunks)["new_words"])
        statement = as_claim(likeliest, item.question) if is_fragment(likeliest) else likeliest
        return Need(likeliest, Backing(statement, item.question, chunks), is_the_answer)

    answers = points if item.type == "multi" and not item.reasoning else answering_points(item.question, points)
    return [need(point, point in answers) for point in points]


def answer_rows(retrievals: Sequence[Sequence[Need]], read: ReadOdds) -> dict[Need, Row]:
    """Give a row for the answer to each part of a question. The large model reads only those."""
    answers = [need for needs in retrievals for need in needs if need.is_the_answer]
    own = dict(zip(answers, rows_of([need.backing for need in answers], read), strict=True))
    backings = [need.backing for needs in retrievals for need in needs]
    odds = dict(zip(backings, read("small", [(b.evidence.brief_premise, b.statement) for b in backings]), strict=True))
    rows: dict[Need, Row] = {}
    for needs in retrievals:
        each = [need.backing.overlap | signals(need.backing.evidence) | odds[need.backing] for need in needs]
        sizes = [len(terms(need.point)) + 1 for need in needs]
        shared = {f"mean_{name}": fmean([row[name] for row in each], sizes) for name in each[0]}
        question, chunks = needs[0].backing.question, needs[0].backing.source
        shared |= {f"question_{name}": value for name, value in overlap(question, "", chunks).items()}
        rows |= {need: own[need] | shared for need in needs if need.is_the_answer}
    return rows
