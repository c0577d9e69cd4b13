"""For pytest and unittest: assertions on a chatbot's replies, and the common tests that every evaluator must pass."""

from typing import TYPE_CHECKING

from assure.testing.assertions import assert_complete, assert_correct, assert_grounded, assert_similar, assert_stable

if TYPE_CHECKING:
    from assure.evaluators import Evaluator

__all__ = ["assert_complete", "assert_correct", "assert_grounded", "assert_similar", "assert_stable", "check_evaluator"]


def check_evaluator(evaluator: "Evaluator") -> None:
    """Run the common tests on an evaluator, set up with its options. Raises `AssertionError` at the first fault.

    It scores a small built-in audit with awkward replies, with the local judge if it asks for one. It must raise
    nothing, change nothing, score every reply within its declaration, do the same twice, and give metrics that a report
    can show and a reader can recompute without it.
    """
    from assure.testing.evaluators import run_checks

    run_checks(evaluator)
