"""Batches of like length, so that little time goes on padding."""

from collections.abc import Iterator, Sequence


def by_length(lengths: Sequence[int], budget: int, slack: float) -> Iterator[list[int]]:
    """Indices, longest first. A padded batch fits the budget, and ends where lengths drop by the `slack` share."""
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
