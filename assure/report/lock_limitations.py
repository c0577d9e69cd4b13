"""The limitations that follow from when the plan was locked and how it changed, each as a title and a text."""

from collections.abc import Iterator

from assure.core.phrasing import counted
from assure.plan.change_wording import count_loosened
from assure.report.cautions import what_was_loosened, when_loosened
from assure.report.wording import day
from assure.results.model import Results


def of_loosening(results: Results) -> Iterator[tuple[str, str]]:
    history, tests = results.history, [test for _, test in results.plan.tests()]
    moved = [e for e in history.loosened if e.threshold_moved and e.metric in results.tests[e.test].metrics]
    if moved:
        when = when_loosened(history, True) if all(each.is_amended for each in moved) else "after the lock"
        named = ((each, tests[each.test].declaration.metrics[each.metric]) for each in moved)
        said = [f"T{e.test + 1}, {metric.title}: {what_was_loosened(e, metric, results)}" for e, metric in named]
        yield (
            f"{counted(len(moved), 'criterion')} {'was' if len(moved) == 1 else 'were'} loosened {when}",
            f"{' '.join(said[:6])} “Criteria” gives each verdict as it would be under the locked threshold.",
        )
    amended = count_loosened(change for lock in history.late_amendments for change in lock.changes)
    if amended > sum(each.is_amended for each in moved):
        yield (
            f"The audit was made easier to pass {when_loosened(history, True)}",
            f"“Criteria” lists {counted(amended, 'such change')}, with the reasons that were given.",
        )


def of_changes(results: Results) -> Iterator[tuple[str, str]]:
    if changes := results.history.unexplained_changes:
        loosened = count_loosened(changes)
        yield (
            "The plan or the ground truth changed after locking, with no reason given",
            f"“Criteria” lists {counted(len(changes), 'change')} that no amendment records."
            + f" Of these, {loosened:,} made the audit easier to pass." * bool(loosened),
        )


def of_the_criteria(results: Results) -> Iterator[tuple[str, str]]:
    history = results.history
    if not history.locks:
        yield ("The plan was never locked", "Nothing shows that the criteria were set before the results.")
        return
    if late := [lock for lock in history.locks_of_this_run if lock.replies_captured is not False]:
        step = "locked" if late[0] is history.locks[0] else "amended"
        when = "after replies had been captured" if late[0].replies_captured else "when replies may have been captured"
        yield (
            f"The plan was {step} {when}",
            f"This was on {day(late[0].date)}. The criteria and the answer key could have been set with the replies "
            "in view.",
        )
