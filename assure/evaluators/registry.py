"""Finding an evaluator by its name in the plan: among the built-in ones, or in an installed plug-in."""

from importlib.metadata import entry_points
from inspect import isabstract

from assure.core.declarations import Declaration, EvaluatorSettings, PlannedTest
from assure.core.errors import InputError, Problem
from assure.evaluators.base import Evaluator
from assure.evaluators.challenge.evaluator import Challenge
from assure.evaluators.citations.evaluator import Citations
from assure.evaluators.completeness import Completeness
from assure.evaluators.confusion_matrix import ConfusionMatrix
from assure.evaluators.correctness import Correctness
from assure.evaluators.faithfulness import Faithfulness
from assure.evaluators.retrieval import RetrievalEvaluator
from assure.evaluators.similarity import Similarity
from assure.evaluators.stability import Stability

ENTRY_POINT_GROUP = "assure.evaluators"
BUILT_IN: dict[str, type[Evaluator]] = {
    evaluator.DECLARATION.name: evaluator
    for evaluator in (
        ConfusionMatrix, Stability, Correctness, Faithfulness, Citations, RetrievalEvaluator, Similarity, Completeness,
        Challenge,
    )
}  # fmt: skip
_RESERVED_OPTIONS = PlannedTest.model_fields.keys() - EvaluatorSettings.model_fields.keys() | {"options", "covers"}


def evaluator_names() -> list[str]:
    """List the evaluators that a plan can name here. No plug-in is imported."""
    return list(dict.fromkeys([*BUILT_IN, *sorted(entry_points(group=ENTRY_POINT_GROUP).names)]))


def find_evaluator(name: str) -> type[Evaluator]:
    """Import an evaluator by one of `evaluator_names`. A plug-in cannot replace a built-in one."""
    if name in BUILT_IN:
        return BUILT_IN[name]
    point, *others = entry_points(group=ENTRY_POINT_GROUP, name=name)
    if rival := next((other for other in others if other.value != point.value), None):
        cause = f"The plug-in {rival.value} has the same name."
        raise InputError(Problem(point.value, f"the evaluator `{name}`", cause, "Uninstall one of the two."))
    try:
        return _checked(name, point.load())
    except (Exception, SystemExit) as error:
        cause = f"This plug-in cannot be loaded. {type(error).__name__}: {error}"
        fix = "Mend or reinstall its package; docs/plugins.md says what it must hold."
        raise InputError(Problem(point.value, f"the evaluator `{name}`", cause, fix)) from error


def package_of(name: str) -> str | None:
    """Name the installed package that offers an evaluator, with its version."""
    points = () if name in BUILT_IN else entry_points(group=ENTRY_POINT_GROUP, name=name)
    return next((f"{point.dist.name} {point.dist.version}" for point in points if point.dist), None)


def _checked(name: str, found: object) -> type[Evaluator]:
    if not (isinstance(found, type) and issubclass(found, Evaluator)) or isabstract(found):
        raise TypeError("the entry point must name a subclass of assure.evaluators.Evaluator that has a `score` method")
    declaration = getattr(found, "DECLARATION", None)
    if not isinstance(declaration, Declaration) or declaration.name != name:
        raise TypeError(f"its DECLARATION must be a Declaration with the entry point's name, `{name}`")
    if taken := _RESERVED_OPTIONS & found.model_fields.keys():
        raise TypeError(f"an option may not be called `{min(taken)}`")
    return found
