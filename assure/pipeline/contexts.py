"""Whether the captures hold the retrieved chunks that the plan's tests need."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from assure.core.declarations import PlannedTest
from assure.core.items import Item
from assure.core.phrasing import counted, some
from assure.datasets.diagnostics import Diagnostics
from assure.datasets.runs import RunMatcher
from assure.evaluators.base import CapturedReplies, Evaluator, contexts_of
from assure.pipeline.documents import Library
from assure.plan.outline import read_outline
from assure.plan.schema import Plan
from assure.stats.causes import crossing_of, why_no_causes

_FIX = (
    "Add a column `contexts` with a JSON list of each reply's chunks, or columns headed Context 1, Context 2. "
    "For an HTTP target, give `contexts:` and capture again."
)


def check_contexts(
    plan: Plan,
    evaluators: Sequence[Evaluator],
    path: Path,
    items: Sequence[Item],
    captured: RunMatcher,
    sources: Library,
    diagnostics: Diagnostics,
) -> None:
    outline = read_outline(path)
    tests = [(risk, index, test) for risk, each in plan.risks.items() for index, test in enumerate(each.tests)]
    for (risk, index, test), evaluator in zip(tests, evaluators, strict=True):
        keys: list[str | int] = ["risks", risk, "tests", index]
        own = {item.key: item for item in items if test.covers(item)}
        responses = [each for each in captured.responses if each.item_key in own and each.variant is None]
        replies = [(own[each.item_key], each, contexts_of(each, captured.contexts)) for each in responses]
        may_use_documents = test.declaration.contexts == "needed_without_documents"
        lacking = [
            f"{response.question_id} on {response.document}"
            for _, response, contexts in replies
            if test.declaration.contexts and contexts is None
            if not (may_use_documents and response.document in sources)
        ]
        if lacking and len(lacking) == len(replies):
            cause = f"The `{test.evaluator}` test needs the chunks that were retrieved, and no reply has any contexts."
            fix = _FIX + " To check cited pages, add `documents:`." * may_use_documents
            diagnostics.problems.append(outline.problem(keys, cause, fix))
            continue
        place = f"{path.name}, line {outline.find(keys)[2]}"
        for kind, message in _notices(test, plan, replies, lacking):
            diagnostics.notice(kind, message, place)
        for message in evaluator.survey(replies):
            diagnostics.notice(f"{test.evaluator}_in_doubt", message, place)


def _notices(
    test: PlannedTest, plan: Plan, replies: CapturedReplies, lacking: Sequence[str]
) -> Iterator[tuple[str, str]]:
    if lacking:
        count, names = counted(len(lacking), "reply"), some(list(dict.fromkeys(lacking)))
        yield "no_contexts", f"`{test.evaluator}` finds no contexts for {count}, and cannot judge them: {names}."
    if crossing := crossing_of(test.declaration):
        marking = [other for _, other in plan.tests() if other.evaluator in crossing[0].marked_by]
        if replies and not any(other.covers(item) for other in marking for item, _, _ in replies):
            yield "no_failure_causes", f"`{test.evaluator}` gives the recall alone. {why_no_causes(crossing[0])}"
