"""Spreadsheet formulas that carry their result, which is stored for readers that do not calculate.

Each function here builds the text and the result together, so the result is the formula's own and never a copy of ours.
All are in Excel 2016 and LibreOffice. As there, a function of a range passes over text and empty cells.
"""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import fsum, isnan, nan, sqrt
from statistics import fmean, median, stdev
from typing import Any

from scipy.special import betaincinv

BLANK = ""
_COMPARISON, _SUM, _PRODUCT, _ATOM = range(4)


@dataclass(frozen=True, slots=True)
class Formula:
    text: str
    value: Any
    """A list for a range, and NaN for an error."""
    binding: int = _ATOM
    """How tightly it holds together, which decides whether it needs brackets."""

    def __add__(self, other: "Term") -> "Formula":
        return _arithmetic(self, "+", other, operator.add, _SUM)

    def __sub__(self, other: "Term") -> "Formula":
        return _arithmetic(self, "-", other, operator.sub, _SUM)

    def __rsub__(self, other: float) -> "Formula":
        return formula(other) - self

    def __mul__(self, other: "Term") -> "Formula":
        return _arithmetic(self, "*", other, operator.mul, _PRODUCT)

    def __truediv__(self, other: "Term") -> "Formula":
        return _arithmetic(self, "/", other, lambda a, b: a / b if b else nan, _PRODUCT)

    def __gt__(self, other: float) -> "Formula":
        return Formula(f"{self.text}>{formula(other).text}", _is_number(self.value) and self.value > other, _COMPARISON)

    def __lt__(self, other: float) -> "Formula":
        return Formula(f"{self.text}<{formula(other).text}", _is_number(self.value) and self.value < other, _COMPARISON)

    def equals(self, other: "Term") -> "Formula":
        other = formula(other)
        return Formula(f"{self.text}={other.text}", self.value == other.value, _COMPARISON)


Term = Formula | float | str
"""Text here is always one of our own words, and never a user's."""


def formula(term: Term) -> Formula:
    if isinstance(term, Formula):
        return term
    return Formula(f'"{term}"' if isinstance(term, str) else f"{term:.12G}", term)


def call(name: str, terms: Sequence[Term], value: Any) -> Formula:
    return Formula(f"{name}({','.join(formula(term).text for term in terms)})", value)


def when(condition: Formula, then: Term, otherwise: Term) -> Formula:
    return call("IF", [condition, then, otherwise], formula(then if condition.value else otherwise).value)


def if_error(term: Formula, otherwise: str) -> Formula:
    is_error = isinstance(term.value, float) and isnan(term.value)
    return call("IFERROR", [term, otherwise], otherwise if is_error else term.value)


def any_of(*conditions: Formula) -> Formula:
    return conditions[0] if len(conditions) == 1 else call("OR", conditions, any(each.value for each in conditions))


def all_of(*conditions: Formula) -> Formula:
    return conditions[0] if len(conditions) == 1 else call("AND", conditions, all(each.value for each in conditions))


def added(terms: Sequence[Formula]) -> Formula:
    return sum(terms[1:], terms[0]) if terms else formula(0)


def _of_numbers(name: str, compute: Callable[[list[float]], float], fewest: int = 0) -> Callable[..., Formula]:
    def function(*terms: Term) -> Formula:
        values = (formula(term).value for term in terms)
        cells = (cell for value in values for cell in (value if isinstance(value, list) else [value]))
        numbers = [cell for cell in cells if _is_number(cell)]
        return call(name, terms, compute(numbers) if len(numbers) >= fewest else nan)

    return function


total = _of_numbers("SUM", fsum)
count = _of_numbers("COUNT", len)
average = _of_numbers("AVERAGE", fmean, 1)
lowest = _of_numbers("MIN", lambda numbers: min(numbers, default=0))
highest = _of_numbers("MAX", lambda numbers: max(numbers, default=0))
middle = _of_numbers("MEDIAN", median, 1)
deviation = _of_numbers("STDEV", stdev, 2)
sum_of_squares = _of_numbers("SUMSQ", lambda numbers: fsum(number**2 for number in numbers))
root = _of_numbers("SQRT", lambda numbers: sqrt(numbers[0]), 1)
absolute = _of_numbers("ABS", lambda numbers: abs(numbers[0]), 1)


def if_any(function: Callable[[Formula], Formula], cells: Formula) -> Formula:
    """Apply a function to a range, or stay blank if the range holds no number."""
    return when(count(cells).equals(0), BLANK, function(cells))


def ratio(top: Formula, bottom: Formula) -> Formula:
    return when(bottom.equals(0), BLANK, top / bottom)


def sum_of_products(first: Formula, second: Formula) -> Formula:
    return call("SUMPRODUCT", [first, second], fsum(a * b for a, b in zip(first.value, second.value, strict=True)))


def count_if(cells: Formula, wanted: Term) -> Formula:
    return call("COUNTIF", [cells, wanted], cells.value.count(formula(wanted).value))


def count_equal(cells: Formula, wanted: Term) -> Formula:
    """Count cells as they stand. COUNTIF would take the text `true` for a truth value, and `may 1` for a date."""
    wanted = formula(wanted)
    return Formula(f"SUMPRODUCT(--({cells.text}={wanted.text}))", cells.value.count(wanted.value))


def sum_if(keys: Formula, key: Formula, cells: Formula) -> Formula:
    return call("SUMIF", [keys, key, cells], fsum(_with_key(keys, key, cells)))


def average_if(keys: Formula, key: Formula, cells: Formula) -> Formula:
    """Blank if no row with the key holds a number."""
    numbers = _with_key(keys, key, cells)
    found = call("COUNTIFS", [keys, key, cells, ">=-1"], len(numbers))
    return when(found.equals(0), BLANK, call("AVERAGEIF", [keys, key, cells], fmean(numbers) if numbers else nan))


def beta_quantile(chance: float, first: Formula, second: Formula) -> Formula:
    # A file names the functions that Excel gained after 2007 with this prefix, which is not shown.
    return call("_xlfn.BETA.INV", [chance, first, second], float(betaincinv(first.value, second.value, chance)))


def _with_key(keys: Formula, key: Formula, cells: Formula) -> list[float]:
    return [cell for own, cell in zip(keys.value, cells.value, strict=True) if own == key.value and _is_number(cell)]


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float)


def _arithmetic(left: Formula, sign: str, right: Term, compute: Callable[[Any, Any], Any], binding: int) -> Formula:
    right = formula(right)
    first = left.text if left.binding >= binding else f"({left.text})"
    second = right.text if right.binding > binding else f"({right.text})"
    value = compute(left.value, right.value) if _is_number(left.value) and _is_number(right.value) else nan
    return Formula(first + sign + second, value, binding)
