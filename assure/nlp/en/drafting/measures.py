"""Words that tell what a figure measures, and words that make one unfit for a question."""

import re
from typing import NamedTuple

from assure.nlp.en.drafting.periods import PERIOD
from assure.nlp.en.phrases import any_of, pattern
from assure.nlp.en.quantity_contexts import naming_terms
from assure.nlp.en.words import listed_terms, terms

_AMOUNTS = """
accidents accruals advances allowance amortisation amortization assets backlog balance benefits bonuses borrowings
budget capacity capex capital cash charges claims commissions commitments compensation consumption contributions costs
coverage debt deficit deliveries deposits depreciation discharge dividends donations earnings ebit ebita ebitda
effluent electricity emissions energy eps equipment equity expenditure expenses exports exposure fees fines footprint
fuel funding gains goodwill grants hours impairment imports income intangibles intensity interest inventories
investments leases liabilities loans losses margin obligations occupancy opex output pay payables payments payroll
penalties premiums price proceeds production profit property provisions purchases rate ratio receipts receivables
recycled refunds remuneration rent repayments repurchases reserves result return revenue royalties salaries sales
savings score securities shipments spend surplus tax taxes training turnover usage use value volume wages waste
wastewater water withdrawal yield
"""
_COUNTED = """
accidents audits branches breaches cases clients complaints customers directors employees fatalities headcount hires
incidents injuries leavers members patients people sites spills staff stores students suppliers vehicles vessels
volunteers workers workforce
"""
_VAGUE = """
additional analysis annex annual appendix asset basis breakdown category class combined company component condensed
continued corporate data description detail environment environmental esg exhibit fact factor figure financial first
five following glance governance group highlight historical indicator information item key kpi main measure metric
note number operating operation other overview part people performance planet progress quarterly report result review
section selected social statement statistic statistical summary supplemental supplementary sustainability table ten
three topic total two type unaudited year
"""
_FILLER = """
amount approximately april around august billion company compared consolidated december decline decrease end ended
fall february fell figure fiscal fy grew group increase january july june level march may million november october
overall reach record report rose september stand stood thousand total totaled totalled year
"""
_ASKING = "according company describe document explain give last latest many much please say state tell reporting"
_ASKED_UNIT = re.compile(r", (?:in|as an?|to the) [^,]*$|\((?:in|as an?) [^()]*\)|\bwhat (?:percentage|share)\b", re.I)
RESTATED = pattern(
    any_of(
        r"re-?stat\w+, revis(?:ed|ions?), recast, re-?presented, re-?calculated, re-?baselined, reclassified, "
        r"corrected, (?:as )?(?:previously|originally) (?:reported|stated|published), as reported"
    )
)
NOT_AN_OUTCOME = pattern(
    any_of(
        r"targets?, goals?, forecasts?, budget(?:ed)?, outlook, guidance, project(?:ed|ions?), expected, planned, "
        r"pro ?forma, scenarios?, sensitivit\w+, hypothetical, maturit\w+, future, illustrative, examples?"
    )
)
A_MOVEMENT = pattern(
    any_of(
        r"changes?, (?:in|de)creases?, growth, variance, movements?, adjustments?, reconcil\w+, impacts?, effects?, "
        r"beginning, opening, ending, closing, end of, start of, additions, reductions?, vs\.?, versus, roll-?forward"
    ),
    "[∆Δ]",
)
"""Whether such a figure is positive or negative is a convention of its table."""


class UsualMeasure(NamedTuple):
    name: str
    unit: str
    signs: re.Pattern[str]
    """Words of which a document that gave it would use at least one."""


USUAL_MEASURES = [
    UsualMeasure(name, unit, pattern(signs))
    for name, unit, signs in (
        ("total water withdrawal", "in cubic metres", r"water|\bH2O"),
        ("hazardous waste generated", "in tonnes", r"hazardous|toxic|dangerous|special waste"),
        (
            "Scope 3 emissions",
            "in tonnes of CO2e",
            r"scopes?[^.]{0,20}(?:3|three|iii)|(?:indirect|chain)[^.]{0,30}emis",
        ),
        ("nitrogen oxide emissions", "in tonnes", r"\bNO[x2ₓ₂]|nitro|air (?:emission|pollut)"),
        ("electricity consumption", "in MWh", r"electricity|[kMGT]Wh|(?:energy|power) (?:use|consum)"),
        ("paper consumption", "in tonnes", r"paper"),
        ("the employee turnover rate", "as a percentage", r"turnover|attrition|retention rate|leavers|resignations"),
        ("the employee absence rate", "as a percentage", r"absentee|absence (?:rate|days)|sick|days (?:lost|absent)"),
        ("the gender pay gap", "as a percentage", r"(?:pay|wage|salary) (?:gap|equity|ratio|parity)|equal pay"),
        (
            "the lost-time injury rate",
            "per million hours worked",
            r"lost[- ](?:time|work|day)|\bLT[IA]|injury (?:fr|r)",
        ),
        ("average training time per employee", "in hours", r"(?:train|learn)[^.]*hours|hours[^.]*(?:train|learn)"),
        ("employee volunteering time", "in hours", r"volunteer"),
        ("the number of customer complaints", "as a count", r"complain|grievance"),
        ("the number of whistleblowing reports", "as a count", r"whistle|hotline|helpline|speak[- ]?up|ethics line"),
        ("the number of apprentices hired", "as a count", r"apprentic|trainee"),
        ("the number of patents granted", "as a count", r"patent"),
        ("its Net Promoter Score", "in points", r"promoter|\bNPS\b"),
    )
]


def names_a_measure(text: str) -> bool:
    return not set(terms(text)).isdisjoint(listed_terms(_AMOUNTS) | listed_terms(_COUNTED))


def names_a_count(text: str) -> bool:
    """Recognise a name such as "Number of sites" or "Full-time employees"."""
    last = terms(" ".join(re.sub(r"\(.*?\)", "", text).split()[-1:]))[-1:]
    return bool(re.search(r"(?i)\b(?:number|no\.) of\b|# of", text)) or (
        bool(last) and last[0] in listed_terms(_COUNTED)
    )


def measure_terms(text: str) -> frozenset[str]:
    """Return the terms by which two mentions are of one measure: "Total revenue (restated)" is "revenue"."""
    return naming_terms(RESTATED.sub("", text)) - listed_terms(_FILLER)


def asked_terms(question: str) -> frozenset[str]:
    """Return the terms of the measure that a question asks for, without its unit and its period."""
    return measure_terms(_ASKED_UNIT.sub("", PERIOD.sub("", question))) - listed_terms(_ASKING)


def telling_terms(text: str) -> frozenset[str]:
    """Return the terms that could set one table apart from another. "Selected financial data" has none."""
    return frozenset(term for term in naming_terms(text) - listed_terms(_VAGUE) if not term.isdigit() or "cope" in text)
