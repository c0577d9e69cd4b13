"""The time and memory that a command takes."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

ASSURE = [sys.executable, "-m", "assure"]


class Cost(NamedTuple):
    seconds: float
    gigabytes: float
    """At the peak."""


def measured(command: list, cache: Path | None = None) -> Cost:
    """Run a command, with an empty cache unless one is named."""
    with tempfile.TemporaryDirectory() as empty:
        environment = os.environ | {"ASSURE_CACHE_DIR": str(cache or empty)}
        started = time.monotonic()
        process = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.monotonic() - started
    if status:
        sys.exit(f"Failed: {' '.join(map(str, command))}")
    return Cost(seconds, usage.ru_maxrss / (1e9 if sys.platform == "darwin" else 1e9 / 1024))
