"""The kind of answer that a question wants: a Yes or No, a quantity, a date, a name or a cause."""

import re
from typing import Literal

from assure.nlp.en.answers.binary import yes_or_no
from assure.nlp.en.measures import measure_at
from assure.nlp.en.phrases import any_of, pattern
from assure.nlp.en.quantities import find_quantities
from assure.nlp.en.questions import is_yes_or_no

_NEEDS_A_QUANTITY = pattern(any_of("how (?:many|much), what (?:percent(?:age)?|share|proportion)"))
_MAY_TAKE_A_QUANTITY = pattern(
    _NEEDS_A_QUANTITY.pattern,
    any_of("how (?:long|often|large|big), amount, total, number, rate, ratio"),
    r"\bwhat (?:is|are|was|were)\b(?! (?:the )?(?:main|key|major|reasons?|purpose|nature|name))",
)
_HOW_LONG = pattern(any_of("how (?:long|soon|quickly|often|far|large|big)"))
_WANTS_A_DATE = pattern(any_of("when, (?:what|which) (?:year|date), deadline"))
_WANTS_A_NAME = pattern(any_of("who, whom, where, which, name"))
_NAMES_A_QUANTITY = pattern(any_of("amounts?, quantify, (?:the|what) (?:number|percentage)"))
_WANTS_SOMEONE = pattern(any_of("who, whom"))
_WANTS_A_CAUSE = pattern(r"\bwhy\b(?!\.)", any_of("what (?:drove|caused|led to|explains)"))
_A_NAME = re.compile(r"(?:[A-Z][\w&.'-]*,?(?: of| and| the| &)?(?: |$)){1,6}|The \w+(?: \w+)?\.?")
_A_CAUSE = pattern(
    any_of(
        r"because, due to, owing to, thanks to, driv\w+, drove, caus\w+, reasons?, result\w*, reflect\w*, "
        r"attribut\w+, since, after, following, led to, in order to, so that, through, as"
    )
)


def lacks_what_is_wanted(question: str, answer: str) -> bool:
    """Say whether an answer has no number for "How many?", or no cause for "Why?"."""
    if _WANTS_A_CAUSE.search(question):
        return not _A_CAUSE.search(answer)
    counts = any(number.kind == "amount" for number in find_quantities(answer))
    return bool(_NEEDS_A_QUANTITY.search(question)) and not counts


def needs_quantity(question: str) -> bool:
    """Say whether nothing but a number answers a question."""
    return bool(_NEEDS_A_QUANTITY.search(question) or _HOW_LONG.search(question)) and not is_yes_or_no(question)


def wants_quantity(question: str) -> bool:
    """Say whether a number could be the whole answer."""
    return bool(_MAY_TAKE_A_QUANTITY.search(question) or _WANTS_A_DATE.search(question)) and not (
        is_yes_or_no(question) or _WANTS_A_CAUSE.search(question)
    )


def is_what_is_wanted(question: str, answer: str) -> bool:
    """Say whether a terse answer, such as "Yes" or "48,200 tCO2e", is the kind of thing that a question asks for."""
    if is_yes_or_no(question) or yes_or_no([answer]):
        return is_yes_or_no(question) and bool(yes_or_no([answer]))
    numbers = [number for number in find_quantities(answer) if number.kind != "label"]
    if not numbers:
        return bool(_WANTS_A_NAME.search(question) and _A_NAME.fullmatch(answer))
    if _WANTS_A_DATE.search(question):
        return any(number.kind != "amount" or measure_at(answer, number.end)[0] for number in numbers)
    return bool(_MAY_TAKE_A_QUANTITY.search(question))


def gives_a_cause(answer: str) -> bool:
    return bool(_A_CAUSE.search(answer))


def wanted_kind(question: str) -> Literal["quantity", "date", "name"] | None:
    """Name the kind of thing without which a question is not answered, if there is one."""
    if _NEEDS_A_QUANTITY.search(question) or _NAMES_A_QUANTITY.search(question):
        return "quantity"
    return "date" if _WANTS_A_DATE.search(question) else "name" if _WANTS_SOMEONE.search(question) else None
