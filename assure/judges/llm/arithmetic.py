"""Checking that a claim's quantities are quoted, or follow from quoted ones by the arithmetic that the judge shows."""

import ast
import operator
import re
from collections.abc import Callable, Iterator
from contextlib import suppress

from assure.nlp.en.quantities import Quantity, find_quantities, rounds_to

# A table states its scale once, and a ratio may be written as a percentage.
_SCALES = (1, 1e2, 1e-2, 1e3, 1e-3, 1e6, 1e-6, 1e9, 1e-9)
_CONSTANTS = (1, 2, 3, 4, 5, 12, 24, 52, 60, 360, 365)
_LEEWAY_IF_QUALIFIED = 0.25
_EXPRESSION = re.compile(r"[(\d][\d.()+\-*/ ]{2,200}")
_CLOCK = re.compile(r"\b\d{1,2}(?::\d\d)?\s?[ap]\.?m\b|\b\d{1,2}:\d\d\b", re.I)
_SIGNS = str.maketrans("×÷−–", "*/--", "$€£%,")
_OPERATORS: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


def unfounded_quantities(claim: str, quoted: str, reason: str) -> list[str]:
    """Return the claim's quantities, as written, that are neither quoted nor worked out from what is."""
    claim = _CLOCK.sub("", claim)  # 8 pm is 20:00, which no arithmetic shows.
    known = [abs(quantity.value) for quantity in find_quantities(quoted) if quantity.kind != "label"]
    for expression in _expressions(reason):
        with suppress(ValueError, ZeroDivisionError):
            known.append(abs(_evaluate(expression, known)))
    return [
        claim[quantity.start : quantity.end]
        for quantity in find_quantities(claim)
        if quantity.kind == "amount" and not quantity.spelt and not any(_states(quantity, value) for value in known)
    ]


def _states(quantity: Quantity, value: float) -> bool:
    written = abs(quantity.value)
    if quantity.qualifier:
        return any(abs(value * scale - written) <= _LEEWAY_IF_QUALIFIED * written for scale in _SCALES)
    # A rescaled quantity needs two digits to agree on, or 5% would be found in 4,800.
    scales = _SCALES if written >= 10 * quantity.step or quantity.scale else _SCALES[:2]
    return any(rounds_to(value * scale, written, quantity.step) for scale in scales)


def _expressions(reason: str) -> Iterator[ast.BinOp]:
    for match in _EXPRESSION.finditer(reason.translate(_SIGNS).replace(" x ", " * ")):
        text = match.group().rstrip(" .(")
        unclosed = text.count("(") - text.count(")")
        text = text[unclosed:] if unclosed >= 0 else text[:unclosed]
        with suppress(SyntaxError):
            if isinstance(body := ast.parse(text.strip(), mode="eval").body, ast.BinOp):
                yield body


def _evaluate(node: ast.expr, known: list[float]) -> float:
    match node:
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            return _OPERATORS[type(sign)](_evaluate(left, known), _evaluate(right, known))
        case ast.UnaryOp(ast.USub(), operand):
            return -_evaluate(operand, known)
        case ast.Constant(int(value) | float(value)) if _is_known(value, known):
            return value
    raise ValueError("This is not arithmetic on the quoted figures.")


def _is_known(value: float, known: list[float]) -> bool:
    """Say whether a value is a quoted one, a constant or an earlier step's rounded result."""
    near = any(abs(value - other * scale) <= 0.005 * value for other in (*known, 1) for scale in _SCALES)
    return near or value in _CONSTANTS
