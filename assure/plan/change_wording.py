"""Changes to the locked terms, each as a sentence for an auditor."""

import re
from collections.abc import Iterable

from assure.core.history import PlanHistory
from assure.core.phrasing import capitalised, counted, listed
from assure.plan.differences import KEY, PLAN, Difference, Settings
from assure.plan.loosening import Circumstances, admits_more, items_left_out, loosens
from assure.plan.schema import Plan
from assure.plan.term_names import metric_name, name_of, name_of_test, questions_covered, quoted, threshold

LOOSENED = "Loosened: "
"""It starts the sentence of each change that makes the audit easier to pass."""
_BASES = {"bounds": "the statistical bounds", "observed": "the observed value alone"}
_FIRST_RELEASE = re.compile(
    rf"(?s)((?:{PLAN}|{KEY}) › .*?): (?:added, as “(.*)”|removed, was “(.*)”|from “(.*?)” to “(.*)”|changed; (.*))"
)


def in_words(changes: Iterable[Difference], known: Circumstances) -> list[str]:
    """What loosens comes first, since long lists are cut."""
    return _loosened_first(_sentence(change, known) for change in changes)


def count_loosened(changes: Iterable[str]) -> int:
    return sum(change.startswith(LOOSENED) for change in changes)


def reworded(history: PlanHistory, plan: Plan) -> PlanHistory:
    """The first release stored each change as a path and two values. This needs no lock file."""
    known = Circumstances.of(plan, {})

    def again(change: str) -> str:
        if not (found := _FIRST_RELEASE.fullmatch(change)):
            return change
        path, added, removed, before, after, withheld = tuple(found[1].split(" › ")), *found.groups()[1:]
        if withheld:
            return f"{capitalised(name_of(path, known))} changed; {withheld}."
        return _sentence(Difference(path, removed or before, added or after), known)

    locks = [lock.model_copy(update={"changes": _loosened_first(map(again, lock.changes))}) for lock in history.locks]
    unexplained = _loosened_first(map(again, history.unexplained_changes))
    return history.model_copy(update={"locks": locks, "unexplained_changes": unexplained})


def _loosened_first(changes: Iterable[str]) -> list[str]:
    return sorted(changes, key=lambda change: not change.startswith(LOOSENED))


def _sentence(change: Difference, known: Circumstances) -> str:
    said = _on_a_test(change, known) or f"{name_of(change.path, known)} {_what_became_of_it(change)}"
    if change.path == (PLAN, "basis"):
        old, new = (f"{_BASES.get(basis, basis)} ({quoted(basis)})" for basis in (change.before, change.after))
        said = f"the basis of the verdicts changed from {old} to {new}"
    return f"{LOOSENED}{said}." if loosens(change, known) else f"{capitalised(said)}."


def _on_a_test(change: Difference, known: Circumstances) -> str | None:
    path, before, after = change
    match path:
        case (_, "risks", _, evaluator, "criteria", metric):
            return f"{name_of(path, known)} {_on_a_criterion(evaluator, metric, before, after, known)}"
        case (_, "risks", risk, evaluator, "coverage"):
            old, new = (questions_covered(evaluator, each, known) for each in (before, after))
            left_out = items_left_out(evaluator, before, after, known)
            loss = f", which leaves out {counted(left_out, 'item')}" * bool(left_out)
            return f"{name_of_test(risk, evaluator, known)} covered {old}, and now covers {new}{loss}"
        case (_, "risks", _, evaluator, "risk"):
            return f"{name_of_test(before, evaluator, known)} now comes under the risk {quoted(after)}"
        case (_, "risks", _, _, "miss_rate"):
            old, new = ("the default" if rate is None else f"{100 * rate:g}%" for rate in (before, after))
            meaning = "the share of faults that the judge is taken to miss"
            return f"{name_of(path, known)}, {meaning}, changed from {old} to {new}"
        case (_, "risks", _, evaluator) if isinstance(test := before or after, dict):
            verb = "added" if before is None else "removed"
            return f"{name_of(path, known)} was {verb}, with {_criteria(evaluator, test['criteria'], known)}"
    return None


def _on_a_criterion(evaluator: str, metric: str, before: str | None, after: str | None, known: Circumstances) -> str:
    old, new = (text and threshold(evaluator, metric, text, known) for text in (before, after))
    if before is None or after is None:
        return f"was added: {new}" if after else f"was removed. It was {old}"
    as_typed = f"({quoted(before)} to {quoted(after)} in the plan)"
    if admits_more(after, before):
        return f"went from {old} to {new} {as_typed}"
    return f"was tightened from {old} to {new} {as_typed}" if old != new else f"is still {new} {as_typed}"


def _criteria(evaluator: str, criteria: Settings, known: Circumstances) -> str:
    each = [
        f"{metric_name(evaluator, m, known)} {threshold(evaluator, m, text, known)}" for m, text in criteria.items()
    ]
    return f"the criteri{'on' if len(each) == 1 else 'a'} {listed(each, 20)}" if each else "no criteria"


def _what_became_of_it(change: Difference) -> str:
    path, before, after = change
    if path == (PLAN, "exclude") and isinstance(before or after, list):
        old, new = before or [], after or []
        moved = {"gained": [each for each in new if each not in old], "lost": [each for each in old if each not in new]}
        moves = (f"{verb} {listed(map(quoted, entries))}" for verb, entries in moved.items() if entries)
        return ", and ".join(moves) or "was put in another order"
    if path[-1] == "tolerance" and all(isinstance(each, int | float | None) for each in (before, after)):
        old, new = ("none" if each is None else f"{100 * each:g}%" for each in (before, after))
        return f"changed from {old} to {new}"
    if path[-1] == "unanswerable":
        return "was added" if after else "was removed"
    if before is None:
        return f"was added: {quoted(after)}"
    if after is None:
        return f"was removed. It was {quoted(before)}"
    return f"changed from {quoted(before)} to {quoted(after)}"
