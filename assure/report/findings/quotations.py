"""A failure in a few lines, as a finding quotes it and the workbook lists it."""

from dataclasses import dataclass

from assure.core.items import Item
from assure.core.responses import Response
from assure.report.exhibits.clarity import form_of, spelt_out, support_for, without_row
from assure.report.exhibits.markdown import plain
from assure.report.failure_details import what_it_said
from assure.report.failures import Failure
from assure.report.findings.tracing import TracedFailure
from assure.report.reasons import KEY_IN_DOUBT, grounds_of, in_quotes, is_a_reviewers, readable, what_the_experts_say
from assure.report.wording import citation, clip

_SHORT_REPLY = 240
"""In characters. The opening of a longer one would not show what it leaves out."""


@dataclass(frozen=True)
class Quotation:
    failure: Failure
    question: str
    """As this reply was asked it."""
    words: str


def quotation_of(traced: TracedFailure) -> Quotation:
    asked = _item(traced).as_asked(traced.failure.run.variant)
    return Quotation(traced.failure, clip(plain(asked.question), 190), account_of(traced))


def account_of(traced: TracedFailure) -> str:
    """What the reply said, and what is wrong with that."""
    failure, reply, told = traced.failure, traced.failure.run, [traced.failure.detail]
    if isinstance(reply, Response) and failure.quoted:
        told = [_statement(failure, reply), *_why(failure, _item(traced))]
    elif isinstance(reply, Response) and failure.scores and failure.scores[0].part:
        found = next((grounds_of(score) for score in failure.scores if is_a_reviewers(score)), "")
        told = [_said_of_parts(failure, reply), failure.detail, found]
    return " ".join(filter(None, [*told, KEY_IN_DOUBT * failure.key_in_doubt]))


def _item(traced: TracedFailure) -> Item:
    return traced.test.items[traced.failure.run.item_key].item


def _statement(failure: Failure, reply: Response) -> str:
    if failure.scores[0].part:
        return failure.detail  # A citation's own words are only its mark.
    if claim := spelt_out(failure):
        return f"It said, in effect: {in_quotes(claim, 260, reply.text)}"
    return f"It said: {failure.detail}"


def _said_of_parts(failure: Failure, reply: Response) -> str:
    # A reviewer's verdict may rest on other words than the judge's did.
    quotes = dict.fromkeys(quote for score in failure.scores if not is_a_reviewers(score) for quote in score.quotes)
    if quotes:
        return f"It said: {in_quotes(' … '.join(quotes), 260, reply.text)}"
    return what_it_said(reply) if reply.refusal or len(reply.text) <= _SHORT_REPLY else ""


def _why(failure: Failure, item: Item) -> list[str]:
    score, passages = failure.scores[0], support_for(failure).passages
    if not is_a_reviewers(score):
        why = score.reason
        for row in (each for each in passages if form_of(each) == "row"):
            why = without_row(why, row, f"a table ({citation(row)})")
        return [clip(readable(why), 320)]
    # The judge found its passages for another verdict, so they are only the nearest.
    nearest = [
        f"The nearest passage ({citation(each)}) says: {in_quotes(each.quote, 240)}"
        for each in passages
        if each.document and form_of(each) == "prose"
    ]
    is_of_fact = failure.unit.shows_sources and not score.part
    return [grounds_of(score), *(nearest or [what_the_experts_say(item)] * is_of_fact)]
