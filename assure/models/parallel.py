"""Runs a model's batches in parallel, one on each core.

torch would share each operation among all cores and wait for the slowest. That is several times slower as soon as
another program wants one of them, as it does on a laptop.
"""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar

import torch

Job = TypeVar("Job")
Done = TypeVar("Done")

# Each worker holds a batch in memory, and past this many they wait for Python.
_MOST_WORKERS = 16


def map_in_parallel(work: Callable[[Job], Done], jobs: Iterable[Job]) -> list[Done]:
    """Apply `work` to each job without gradients, and return the results in order."""
    cores = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        return list(_workers(min(cores, _MOST_WORKERS)).map(torch.no_grad()(work), jobs))
    finally:
        torch.set_num_threads(cores)


@cache
def _workers(count: int) -> ThreadPoolExecutor:
    """Return a pool that is reused, because the matrix library keeps its compiled kernels by thread."""
    return ThreadPoolExecutor(count, "assure-model", initializer=torch.set_num_threads, initargs=(1,))
