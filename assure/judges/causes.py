"""Names what is wrong with the figure of a faulty clause, whichever judge found the fault. It changes no verdict.

A cause is printed over a signature, so each rule gives none where it is unsure.
"""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from itertools import combinations
from typing import Self

from pydantic import TypeAdapter

from assure.core.cache import Cache, fingerprint
from assure.core.responses import Clause
from assure.documents.search import Hit, Snippet, SourceIndex
from assure.judges.local.decision import is_untraceable
from assure.judges.local.quantities.binding import Mention
from assure.judges.local.quantities.checking import trace_quantities
from assure.judges.local.quantities.facts import SourceQuantity, agrees, facts_in, significant_digits
from assure.judges.local.quantities.printed import PrintedNumbers, follows_from
from assure.judges.local.quantities.traces import Trace
from assure.judges.local.quantities.wording import subject
from assure.judges.protocol import INVENTED, WRONG_SUBJECT, WRONG_UNIT, WRONG_YEAR, Reply
from assure.nlp.en.calculations import names_a_calculation, shows_working
from assure.nlp.en.quantity_contexts import QuantityContext, amounts_in, amounts_in_context, naming_terms
from assure.nlp.en.question_subjects import subject_words
from assure.nlp.en.questions import marks, numbered_things

_VERSION, _CAUSE, _CLAIMS_A_SAVE = 2, TypeAdapter[str | None](str | None), 256
# Shares of the claim's words that a figure of the source has. Half is taken off for another year.
_IS_ABOUT, _IS_ABOUT_BUT_FOR_THE_YEAR, _CLEAR_LEAD = 0.6, 0.18, 0.25
_BEARS_ON, _MOST_PARTS = 0.3, 12


@dataclass(frozen=True)
class FaultyClaim:
    text: str
    question: str
    reply: str
    """All of it, since a figure may be worked out from its others."""
    experts_answer: str

    @classmethod
    def of(cls, clause: Clause, reply: Reply) -> Self:
        return cls(clause.claim or clause.text, reply.item.question, reply.text, reply.item.experts_answer)


def name_causes(claims: Sequence[FaultyClaim], source: SourceIndex, is_whole: bool) -> list[str | None]:
    """Give each claim's cause, or `None`. No figure is called invented unless the source `is_whole`."""
    asked = [claim for claim in dict.fromkeys(claims) if amounts_in(claim.text) and source.passages]
    keys = [fingerprint(_VERSION, source.digest, is_whole, astuple(c)) for c in asked]

    def name(batch: list[FaultyClaim]) -> list[str | None]:
        found = source.find([(claim.text, claim.question) for claim in batch])
        printed = PrintedNumbers(source.passages) if is_whole else None
        return [_cause(claim, hits, source, printed) for claim, hits in zip(batch, found, strict=True)]

    causes = dict(zip(asked, Cache("causes").records(keys, asked, name, _CAUSE, _CLAIMS_A_SAVE), strict=True))
    return [causes.get(claim) for claim in claims]


def _cause(claim: FaultyClaim, hits: Sequence[Hit], source: SourceIndex, printed: PrintedNumbers | None) -> str | None:
    """A clause whose figures are wrong in several ways has no one cause."""
    facts = [fact for hit in hits for fact in facts_in(hit.piece)]
    traces = trace_quantities(claim.text, facts, source, ())
    mentions = {each: Mention(claim.text, each, context, source) for each, context in amounts_in_context(claim.text)}
    causes = set()
    for trace in (trace for trace in traces if trace.claimed in mentions and not trace.claimed.spelt):
        mention = mentions[trace.claimed]
        if printed and _is_invented(trace, mention, claim, printed):
            causes.add(None if _may_be_a_total(mention, facts) else INVENTED)
        elif trace.outcome != "missing":
            causes.add(_misplacement(trace, mention))
    causes.discard(None)
    return causes.pop() if len(causes) == 1 else None


def _misplacement(trace: Trace, mention: Mention) -> str | None:
    if trace.differs_in == "unit":
        return WRONG_UNIT
    if trace.differs_in == "baseline":
        return WRONG_YEAR
    if trace.outcome == "derived" or (trace.outcome == "conflicting" and not trace.differs_in):
        return None
    stated = trace.facts[-1]
    if _is_numbered_otherwise(mention, stated):
        return WRONG_SUBJECT if mention.is_in_period(stated) else None
    if not mention.is_in_period(stated):
        return WRONG_YEAR if trace.fit >= _IS_ABOUT_BUT_FOR_THE_YEAR and not _has_another_subject(trace) else None
    if _is_its_neighbours(mention, stated):
        return WRONG_SUBJECT
    if (right := trace.facts[0] if trace.differs_in else trace.rival) is None:
        return None
    if others := [fact for fact in facts_in(right.piece) if mention.is_stated_by(fact) and fact.years != stated.years]:
        # Where another subject has the figure as well, either slip could have been made.
        is_one_subject = not (trace.differs_in or stated.years) and min(trace.fit, mention.fit(right)) >= _IS_ABOUT
        is_dated = right.years & mention.context.years and not any(map(mention.is_in_period, others))
        return WRONG_YEAR if is_one_subject and is_dated else None
    return WRONG_SUBJECT if trace.differs_in or _is_anothers(trace, mention, right) else None


def _is_numbered_otherwise(mention: Mention, stated: SourceQuantity) -> bool:
    """Say whether the claim has Scope 2, and every row with its figure has only Scope 1."""
    if len(amounts_in(mention.claim)) > 1:
        return False
    claimed = numbered_things(mention.claim)
    facts = [stated, *filter(mention.is_stated_by, mention.sought_alone())]
    given = [marks(subject(fact)) if fact.cell else {} for fact in facts]
    return all(any(claimed[name].isdisjoint(own[name]) for name in claimed.keys() & own.keys()) for own in given)


def _is_its_neighbours(mention: Mention, stated: SourceQuantity) -> bool:
    """Say whether "52% of staff and 75% of managers" has become "52% of managers"."""
    if stated.cell:
        return False
    beside = (fact for fact in mention.rivals(facts_in(stated.piece)) if fact.years == stated.years)
    apart = ((_said_after(stated) - other.context.near, _said_after(other) - stated.context.near) for other in beside)
    said = mention.context
    return any(own and theirs and own.isdisjoint(said.around) and theirs <= said.near for own, theirs in apart)


def _said_after(fact: SourceQuantity) -> frozenset[str]:
    """The words that follow a figure in its own phrase. Those before it may belong to the whole sentence."""
    later = (other.quantity.start for other in facts_in(fact.piece) if other.quantity.start > fact.quantity.start)
    return fact.context.near & subject_words(fact.piece.text[fact.quantity.end : min(later, default=None)])


def _has_another_subject(trace: Trace) -> bool:
    return bool(trace.rival and trace.rival.piece is not trace.facts[-1].piece and trace.rival_lead > 2 * trace.fit)


def _is_anothers(trace: Trace, mention: Mention, right: SourceQuantity) -> bool:
    """Say whether the claim's words are plainly those of another figure, and its own is too near or rare for chance."""
    stated = trace.facts[-1]
    is_near = right.piece.passage is stated.piece.passage or right.piece in mention.source.rows_around(stated.piece)
    is_on_its_page = right.piece.passage.file_and_page == stated.piece.passage.file_and_page
    is_no_accident = is_near or significant_digits(trace.claimed) > (2 if is_on_its_page else 3)
    is_plain = mention.fit(right) >= _IS_ABOUT and trace.rival_lead >= _CLEAR_LEAD and mention.is_in_period(right)
    return is_no_accident and is_plain and bool(stated.context.near - mention.context.around)


def _is_invented(trace: Trace, mention: Mention, claim: FaultyClaim, printed: PrintedNumbers) -> bool:
    """The tracing tries only simple sums, so whatever may be the result of a longer one is spared."""
    figure = trace.claimed
    if shows_working(claim.reply) or names_a_calculation(claim.text) or not _is_unprinted(trace, mention, printed):
        return False
    given = amounts_in(f"{claim.question} {claim.experts_answer}")
    if figure.qualifier or any(agrees(each.amount, figure) for each in given):
        return False
    # A figure for one year is not worked out from those for others, unless it says so.
    years, others = mention.context.years, amounts_in_context(claim.reply)
    return not follows_from(figure, (each for each, own in others if not (years and own.years) or years & own.years))


def _is_unprinted(trace: Trace, mention: Mention, printed: PrintedNumbers) -> bool:
    """A long report has most whole percentages somewhere. They count only in a passage that bears on the claim."""
    figure = trace.claimed
    if not (figure.unit and significant_digits(figure) < 3 and trace.rival):
        return is_untraceable(trace) and figure not in printed
    if trace.outcome not in ("stated", "missing") or trace.fit >= _BEARS_ON:
        return False

    page = trace.rival.piece.passage.file_and_page

    def bears_on_it(piece: Snippet) -> bool:
        words = naming_terms(f"{piece.passage.heading} {piece.text}")
        fit = mention.fit(SourceQuantity(piece, figure, QuantityContext(words, words)))
        return fit >= _BEARS_ON or piece.passage.file_and_page == page

    return not any(map(bears_on_it, [*printed.places_of(figure), *(f.piece for f in trace.facts if f.quantity.unit)]))


def _may_be_a_total(mention: Mention, facts: Sequence[SourceQuantity]) -> bool:
    """Say whether "A and B were 12" may add up two rows that the source names in other words."""
    likely = [fact for fact in mention.rivals(facts) if mention.is_in_period(fact)][:_MOST_PARTS]
    totals = (first.quantity.amount + second.quantity.amount for first, second in combinations(likely, 2))
    return " and " in mention.claim and any(agrees(total, mention.quantity) for total in totals)
