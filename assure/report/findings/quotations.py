"""A failure in a few lines, as a finding quotes it."""

from dataclasses import dataclass

from assure.report.exhibits.clarity import form_of, spelt_out, support_for, without_row
from assure.report.exhibits.markdown import plain
from assure.report.failures import Failure
from assure.report.findings.tracing import TracedFailure
from assure.report.wording import citation, clip


@dataclass(frozen=True)
class Quotation:
    failure: Failure
    question: str
    """As this reply was asked it."""
    words: str
    why: str
    """What is wrong with the quoted words, where they do not show it themselves."""


def quotation_of(traced: TracedFailure) -> Quotation:
    failure, run = traced.failure, traced.failure.run
    question = clip(plain(traced.test.items[run.item_key].item.as_asked(run.variant).question), 190)
    if not failure.quoted:
        return Quotation(failure, question, clip(plain(failure.detail), 320), "")
    score = failure.scores[0]
    if score.part:
        words = plain(failure.detail)  # A citation's own words are only its mark.
    elif claim := spelt_out(failure):
        words = f"It said, in effect: “{clip(claim, 260)}”"
    else:
        words = f"It said: “{clip(plain(failure.quoted), 260)}”"
    why = score.reason
    for row in (each for each in support_for(failure).passages if form_of(each) == "row"):
        why = without_row(why, row, f"a table ({citation(row)})")
    return Quotation(failure, question, clip(words, 320), clip(plain(why), 260))
