"""Which failures make the best exhibits."""

from collections.abc import Sequence

from assure.core.grouping import grouped, in_turns
from assure.report.failures import Failure


def best_exhibits(failures: Sequence[Failure], at_most: int) -> list[Failure]:
    """One failure from each of the items that fail most, taking turns among kinds and questions."""
    surest_first = sorted(failures, key=lambda failure: -failure.weight)
    by_item = grouped(surest_first, lambda failure: (failure.run.item_key, failure.kind)).values()
    one_an_item = [group[0] for group in sorted(by_item, key=lambda group: -sum(f.weight for f in group))]
    by_kind = grouped(one_an_item, lambda failure: failure.kind).values()
    by_question = (in_turns(grouped(group, lambda f: f.run.question_id).values()) for group in by_kind)
    # Beside the experts' answer, one example shows all of a reply's faults.
    shown = grouped(in_turns(by_question), lambda f: f.run.run_key if f.unit.shows_experts_answer else id(f))
    return [same[0] for same in shown.values()][:at_most]
