"""Titles of units and metrics, made fit to name a sheet or a column of their own."""

import re
from itertools import chain, count

from assure.core.folding import fold
from assure.datasets.cells import cell_text
from assure.results.model import Results

WORKINGS = "Workings"
"""The sheets of formulas begin with this word, so no unit's may."""
_OTHER_SHEETS = (
    "About, Summary, Findings, By question, By document, By item, By variant, By authorship, Matrices, "
    "Since the earlier audit, Changed items, Failures, Remarks, Responses, Contexts, Runs without a reply, "
    "Answer key in doubt, Held failures, Conversations, Ground truth, Overrides, Review labels, Notices, "
    "Plan history, Files, Glossary, History"
)
"""Excel keeps the last for itself."""


def with_distinct_titles(results: Results) -> Results:
    """Number any unit whose title another unit or sheet has, and any metric whose title another of its test has."""
    plan, sheets = results.plan.model_copy(deep=True), set(map(fold, _OTHER_SHEETS.split(", ")))
    titles = {id: _distinct(_sheet_name(unit.plural), sheets, 26) for id, unit in results.data().units.items()}
    for _, test in plan.tests():
        units, metrics, taken = test.declaration.units, test.declaration.metrics, set[str]()
        units[:] = [unit.model_copy(update={"title": titles[unit.id]}) for unit in units]
        metrics |= {
            name: each.model_copy(update={"title": _distinct(each.title, taken)}) for name, each in metrics.items()
        }
    return results.model_copy(update={"plan": plan})


def _sheet_name(title: str) -> str:
    """Excel allows 31 characters, and no apostrophe at either end."""
    return re.sub(f"(?i)^(?={WORKINGS} )", "Own ", cell_text(title).replace("'", "’"))[:31]


def _distinct(title: str, taken: set[str], room: int | None = None) -> str:
    numbered = (f"{title[:room]} ({number})" for number in count(2))
    found = next(each for each in chain([title], numbered) if fold(each) not in taken)
    taken.add(fold(found))
    return found
