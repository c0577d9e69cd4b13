"""Groups inputs into batches of like length, so that little time goes on padding."""

from collections.abc import Iterator, Sequence


def by_length(lengths: Sequence[int], budget: int, slack: float) -> Iterator[list[int]]:
    """Yield batches of indices, longest first. Each fits the budget, and ends where lengths drop by `slack`."""
    batch: list[int] = []
    for index in sorted(range(len(lengths)), key=lambda index: -lengths[index]):
        longest = lengths[batch[0]] if batch else 0
        is_worth_running = len(batch) * longest > budget / 4
        if batch and (
            (len(batch) + 1) * longest > budget or (is_worth_running and lengths[index] < longest * (1 - slack))
        ):
            yield batch
            batch = []
        batch.append(index)
    if batch:
        yield batch
