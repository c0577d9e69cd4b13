"""Whether a claimed quantity follows from other quantities by simple arithmetic."""

import ast
import operator
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from assure.judges.local.quantities.facts import agrees
from assure.nlp.en.quantities import Quantity, find_quantities

_OPERATORS: dict[type[ast.AST], Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
CHANGES = _DIFFERENCE, _CHANGE = "the difference between {0} and {1}", "the change from {1} to {0}"
_SIGNS = str.maketrans("×x÷−–[]", "**/--()")


def relation(claimed: Quantity, first: Quantity, second: Quantity) -> str | None:
    """Say how the claimed quantity follows from two others, as a phrase with places for them."""
    for phrase, result in _results(claimed, first, second):
        unscaled = claimed.scale is None and first.scale and first.scale == second.scale and "{1} as" not in phrase
        if agrees(result, claimed) or (unscaled and not claimed.unit and agrees(result / (first.scale or 1), claimed)):
            return phrase
    return None


def total_or_average(claimed: Quantity, parts: Sequence[Quantity]) -> str | None:
    """Say which of the two the claimed quantity is, of three or more parts."""
    if len(parts) < 3 or any(bool(part.unit) != bool(claimed.unit) for part in parts):
        return None
    totals = sum(part.amount for part in parts), sum(part.value for part in parts) * (claimed.scale or 1)
    if any(agrees(total, claimed) for total in totals):
        return "sum"
    is_precise = claimed.step * (claimed.scale or 1) < 0.01 * abs(claimed.amount)
    return "average" if is_precise and any(agrees(total / len(parts), claimed) for total in totals) else None


def checks_out(text: str, claimed: Quantity) -> bool | None:
    """Say whether the sum before an equals sign gives the quantity after it. Return `None` where there is no sum."""
    left = re.search(r"([^=≈:]+)[=≈] ?(?:approximately |about )?$", text[: claimed.start])
    if not left or re.match(r"\W{0,2} [-+*/×÷] ", text[claimed.end :]):
        return None
    readings = [_evaluate(left[1], scaled) for scaled in (True, False)]
    results = [result for result in readings if result is not None]
    # Working is often rounded on the way, so the last digit may be off by one.
    loosely = replace(claimed, step=claimed.step * 2)
    factors = (1, 100) if claimed.unit else (1, claimed.scale or 1)
    return any(agrees(result * factor, loosely) for result in results for factor in factors) if results else None


def _results(claimed: Quantity, first: Quantity, second: Quantity) -> Iterator[tuple[str, float]]:
    if bool(first.unit) != bool(second.unit):
        if not claimed.unit:
            yield "{0} of {1}", first.amount * second.amount / 100
        return
    one, other = (first.value, second.value) if None in (first.scale, second.scale) else (first.amount, second.amount)
    scale = (first.scale or second.scale or claimed.scale or 1) if None in (first.scale, second.scale) else 1
    if bool(claimed.unit) == bool(first.unit):
        yield _DIFFERENCE, (one - other) * scale
        yield "the sum of {0} and {1}", (one + other) * scale
        if claimed.step * (claimed.scale or 1) < 0.01 * abs(claimed.amount):
            yield "the average of {0} and {1}", (one + other) * scale / 2
    if other and claimed.unit == "percent":
        yield _CHANGE, (one - other) / other * 100
        yield "{0} as a share of {1}", one / other * 100
    elif other and not (claimed.unit or claimed.scale or claimed.currency):
        yield "the ratio of {0} to {1}", one / other


def _evaluate(written: str, scaled: bool) -> float | None:
    formula, done = "", 0
    for amount in (quantity for quantity in find_quantities(written) if quantity.kind == "amount"):
        size = amount.amount if scaled else amount.value
        formula += written[done : amount.start] + repr(-size if amount.bracketed else size)
        done = amount.end
    tail = re.search(r"[-(\d][-+*/(). \d]*$", (formula + written[done:]).translate(_SIGNS)[-300:])
    try:
        tree = ast.parse(tail.group().strip() if tail else "", mode="eval").body
        return _value(tree) if isinstance(tree, ast.BinOp) else None
    except (SyntaxError, ValueError, ArithmeticError):
        return None


def _value(node: ast.expr) -> float:
    match node:
        case ast.Constant(value=int() | float() as number):
            return float(number)
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return -_value(operand)
        case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _OPERATORS:
            return _OPERATORS[type(sign)](_value(left), _value(right))
    raise ValueError("not arithmetic")
