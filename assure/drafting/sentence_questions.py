"""Words the questions on a sentence's figure."""

import re
from decimal import Decimal
from random import Random

from assure.core.phrasing import capitalised
from assure.drafting.drafts import Draft
from assure.drafting.statements import COUNTED_NOUN, Statement
from assure.nlp.en.drafting.periods import LEAD_IN, PERIOD
from assure.nlp.en.drafting.sentences import OPENING_PERIOD, possessive
from assure.nlp.en.quantities import SCALE_NAMES

_ONLY_A_PERIOD = re.compile(rf"(?: {LEAD_IN} (?:{PERIOD.pattern}))?", re.I)
_IS = re.compile(r"(?P<subject>.+) (?P<verb>was|were|is|are) (?:approximately |about |around )?")
_VERBS = dict(
    pair.split("/")
    for pair in "had/have spent/spend paid/pay held/hold sold/sell employed/employ invested/invest returned/return "
    "received/receive hired/hire operated/operate owned/own contributed/contribute donated/donate produced/produce "
    "delivered/deliver granted/grant trained/train installed/install served/serve opened/open".split()
)
_WRONG_BY = [Decimal(factor) for factor in ("0.5", "0.6", "0.7", "1.4", "1.6")]
"""Far enough that no rounding makes the wrong figure right."""


def figure_question(statement: Statement, owner: str) -> Draft:
    unit = statement.unit
    question = _fronted(statement, owner) or f"{statement.before}{_asking_words(statement)}{statement.after}"
    if unit.currency or re.match(r"what (?:was|were|is|are) ", question):
        question += f", {unit.asked}"
    question = capitalised(f"{_source_of(statement, question, owner)}{question}?")
    answer = unit.write(statement.value)
    return Draft("figure", "number", question, answer, _stated(statement), statement.passage, (statement.key,))


def yes_or_no_question(statement: Statement, owner: str, is_yes: bool, random: Random) -> Draft | None:
    """A No offers the figure of another year where the sentence has one, and otherwise one that is far off."""
    made_up = [
        (statement.value * factor).quantize(statement.value) for factor in random.sample(_WRONG_BY, len(_WRONG_BY))
    ]
    wrong = [
        value
        for value in (*statement.other_years, *made_up)
        if value and abs(value / statement.value - 1) > 0.05 and (statement.unit.measure != "%" or value <= 100)
    ]
    if statement.is_bound or not wrong:
        return None
    claim = statement.with_value(statement.value if is_yes else wrong[0])
    question = capitalised(f"{_source_of(statement, claim, owner)}is it true that {claim}?")
    answer = "Yes" if is_yes else "No"
    return Draft("yes or no", "binary", question, answer, _stated(statement), statement.passage, (statement.key,))


def _stated(statement: Statement) -> str:
    return capitalised(statement.with_value(statement.value).removesuffix(".") + ".")


def _source_of(statement: Statement, question: str, owner: str) -> str:
    """Name the entity, the period and the subject, where the sentence does not."""
    report = f"{'its' if owner in question else possessive(owner)} report"
    report += f" {statement.period.phrase}" * (not statement.is_dated)
    if statement.subject:
        return f"according to {report}, under “{statement.subject}”, "
    return "" if owner in question and statement.is_dated else f"according to {report}, "


def _asking_words(statement: Statement) -> str:
    unit = statement.unit
    if unit.measure == "%":
        return "what percentage"
    if unit.currency:
        is_of = statement.after.startswith(" of ") or re.search(r"(?<!amount) of $", statement.before)
        return "what amount" if is_of else "how much"
    return " ".join(filter(None, ["how many", SCALE_NAMES.get(unit.scale or 1), unit.measure]))


def _fronted(statement: Statement, owner: str) -> str | None:
    """Put the asking words first, where that is safe. Elsewhere they stand in the figure's place."""
    before, after, when = statement.before, statement.after, ""
    if opening := OPENING_PERIOD.match(before):
        before, when = before[opening.end() :], f" {opening[1]}"
    if "," in before:
        return None
    if (stated := _IS.fullmatch(before)) and _ONLY_A_PERIOD.fullmatch(after):
        return f"what {stated['verb']} {stated['subject']}{after}{when}"
    did = re.fullmatch(rf"{re.escape(owner)} (\w+) (?:approximately |about |around )?", before)
    if not did or did[1] not in _VERBS or "," in PERIOD.sub("", after):
        return None
    noun = COUNTED_NOUN.match(after) if not (statement.unit.currency or statement.unit.measure) else None
    counted, rest = (noun[0], after[noun.end() :]) if noun else ("", after)
    if not re.match(r"$| (?:in|on|to|for|at|as|during|from|across|through)\b", rest):
        return None
    return f"{_asking_words(statement)}{counted} did {owner} {_VERBS[did[1]]}{rest}{when}"
