"""Reading the closed answer that a reply implies. The model never sees the answer key."""

import re
from collections.abc import Sequence
from functools import partial

from assure.core.folding import fold
from assure.core.responses import Reading
from assure.endpoints.assertions import CheckedAnswer, Checks, Output
from assure.judges.llm import prompts
from assure.judges.llm.asking import Job, JobRunner
from assure.judges.llm.checks import check_reason
from assure.judges.llm.quoting import places, shortened, stands_in
from assure.judges.protocol import Reply
from assure.nlp.en.answers.reading import read_refusal, stated_answers, unsettled
from assure.nlp.en.quantities import find_quantities

_ALLOWED = {
    "binary": "Yes or No",
    "choice": "one option's letter",
    "multi": "the letters of all the chosen options, with commas between them",
    "number": "one number with its unit, copied from the reply",
}


class Implied(Output):
    reason: str
    quote: str
    answer: str


def read_answers(replies: Sequence[Reply], runner: JobRunner) -> list[Reading]:
    # A reply that states two answers, as in "B or C", is not for a model to settle.
    stated = [stated_answers(reply.item, reply.content) for reply in replies]
    answers = iter(
        runner.ask_all([_job(reply) for reply, found in zip(replies, stated, strict=True) if len(found) < 2])
    )
    readings = [
        _reading(reply, next(answers)) if len(found) < 2 else unsettled(found)
        for reply, found in zip(replies, stated, strict=True)
    ]
    return [reading.model_copy(update={"read_by": "judge"}) for reading in readings]


def _job(reply: Reply) -> Job[Implied]:
    allowed = _ALLOWED[reply.item.type]
    prompt = prompts.prompt(prompts.READ_ANSWER, question=reply.item.prompt, allowed=allowed, reply=reply.content)
    return Job(prompt, Implied, partial(_check, reply))


def _check(reply: Reply, output: Implied, checks: Checks) -> None:
    check_reason(output.reason, "the answer", checks)
    word = fold(output.answer)
    if word != "unclear":
        quote = f"The quote {shortened(output.quote)} does not stand in the reply."
        checks.require(stands_in(output.quote, reply.content), quote)
    if word not in ("unclear", "declines"):
        checks.require(_answer(reply, output), f"The answer must be {_ALLOWED[reply.item.type]}.")


def _reading(reply: Reply, answer: CheckedAnswer[Implied]) -> Reading:
    output, failure, warnings = answer.outcome()
    if output is None:
        return Reading(reason=f"The judge could not read it. {failure}")
    if fold(output.answer) == "declines":
        return read_refusal(reply.item, reply.content)
    found = _answer(reply, output)
    implied = [f"Not stated, but implied by {shortened(output.quote, 300)}."] if found else []
    return Reading(answer=found, reason=" ".join([*implied, output.reason.strip(), *warnings]))


def _answer(reply: Reply, output: Implied) -> str | None:
    """Return the answer as the results spell it, if it is one that the item allows."""
    item, given = reply.item, output.answer.strip().rstrip(".")
    if item.type == "binary":
        return given.capitalize() if fold(given) in ("yes", "no") else None
    if item.type == "number":
        # The reply's own spelling is kept, so that the model cannot lose a sign.
        spans = places(given, reply.content) if stands_in(given, output.quote) else ()
        written = next((reply.content[start:end].strip("*.,;:") for start, end in spans), "")
        return written if sum(quantity.kind != "label" for quantity in find_quantities(written)) == 1 else None
    letters = sorted(set(re.split(r"[\s,]+", given.upper())))
    is_allowed = set(letters) <= set(item.options) and (item.type == "multi" or len(letters) == 1)
    return ", ".join(letters) if is_allowed else None
