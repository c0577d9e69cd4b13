"""Whether the plan's tests and the ground truth fit each other."""

from pathlib import Path

from assure.core.declarations import Unit
from assure.core.folding import fold
from assure.core.items import Item, ItemKey
from assure.core.phrasing import counted, some, suggest
from assure.datasets.diagnostics import Diagnostics
from assure.plan.outline import read_outline
from assure.plan.schema import Plan


def check_tests(plan: Plan, path: Path, items: list[Item], diagnostics: Diagnostics) -> None:
    outline = read_outline(path)
    ids = {fold(item.question_id): item.question_id for item in items}
    covered: dict[tuple[str, ItemKey], str] = {}
    for risk, settings in plan.risks.items():
        for index, test in enumerate(settings.tests):
            keys: list[str | int] = ["risks", risk, "tests", index]
            for place, name in enumerate(test.questions or ()):
                if fold(name) not in ids:
                    cause, fix = f"The question `{name}` is not in the ground truth.", suggest(name, ids.values())
                    diagnostics.problems.append(outline.problem([*keys, "questions", place], cause, fix))
            own = [item.key for item in items if test.covers(item)]
            if shared := next((key for key in own if (test.evaluator, key) in covered), None):
                cause = (
                    f"Two `{test.evaluator}` tests cover the same item, {shared.question_id} on {shared.document}: "
                    f"this one, and the one on {covered[test.evaluator, shared]}."
                )
                fix = "Keep one, or part them with `types` or `questions`."
                diagnostics.problems.append(outline.problem(keys, cause, fix))
            line = f"line {outline.find(keys)[2]}"
            covered |= {(test.evaluator, key): line for key in own}
            if not own:
                message = f"The `{test.evaluator}` test under `{risk}` covers no question, so it gives no result."
                diagnostics.notice("test_without_items", message, f"{path.name}, {line}")
    _check_shared_units(plan, path, diagnostics)
    _check_experts_answers(plan, items, diagnostics)
    if untested := [item.question_id for item in items if not any(t.covers(item) for _, t in plan.tests())]:
        message = f"No test covers {counted(len(untested), 'item')}: {some(list(dict.fromkeys(untested)))}."
        diagnostics.notice("untested_items", message)


def _check_experts_answers(plan: Plan, items: list[Item], diagnostics: Diagnostics) -> None:
    for test in (test for _, test in plan.tests() if test.declaration.needs_experts_answer):
        if bare := [item for item in items if test.covers(item) and not (item.experts_answer or item.unanswerable)]:
            names = some([f"{item.question_id} on {item.document}" for item in bare])
            message = (
                f"`{test.evaluator}` has nothing to mark {counted(len(bare), 'item')} against, and leaves their "
                f"replies unscored: {names}. Fill in `reasoning` or `key_points`."
            )
            diagnostics.notice("no_experts_answer", message, bare[0].origin)


def _check_shared_units(plan: Plan, path: Path, diagnostics: Diagnostics) -> None:
    declared: dict[str, tuple[str, Unit]] = {}
    for risk, test in plan.tests():
        for unit in test.declaration.units:
            first, same = declared.setdefault(unit.id, (test.evaluator, unit))
            if same != unit:
                cause = f"`{first}` and `{test.evaluator}` give different units the same id, `{unit.id}`."
                fix = "Have the plug-in leave its unit's `id` out."
                diagnostics.problems.append(read_outline(path).problem(["risks", risk], cause, fix))


def is_marked(plan: Plan, item: Item) -> bool:
    """Whether a test marks replies against the item's answer."""
    return any(test.covers(item) for _, test in plan.tests() if test.declaration.needs_answer_key)


def is_asked(plan: Plan, item: Item) -> bool:
    """Whether a test needs single replies to the item. A challenge holds conversations instead."""
    return any(test.covers(item) for _, test in plan.tests() if not test.declaration.of_conversations)


def needs_source(plan: Plan, item: Item) -> bool:
    return any(test.declaration.needs_documents and test.covers(item) for _, test in plan.tests())
