"""How long work tells its caller where it is."""

from collections.abc import Callable

OnProgress = Callable[[str, int, int], None]
"""Called with what is being done, the units finished and the units in all."""


def silent(step: str, done: int, total: int) -> None:
    """Show no progress."""
