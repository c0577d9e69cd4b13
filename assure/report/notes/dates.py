"""Due dates, as people type them."""

import re
from contextlib import suppress
from datetime import datetime

from assure.core.folding import fold
from assure.core.phrasing import excerpt
from assure.report.wording import day

_FILLERS = re.compile(r"(?<=\d)(?:st|nd|rd|th)\b|\b(?:by|on|the|of|(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*)\b")
_ORDERS = ["%d %m", "%m %d", "%d %B", "%d %b", "%B %d", "%b %d"]
_SPELLINGS = [*(f"{order} {year}" for order in _ORDERS for year in ("%Y", "%y")), "%Y %m %d", "%Y %B %d", "%Y %b %d"]


def read_date(text: str) -> str:
    """Give the date as 2025-06-30, or raise a `ValueError` that says why it cannot be told."""
    plain = _FILLERS.sub(" ", fold(text[:100])).replace("sept ", "sep ").replace("sept.", "sep")
    words = " ".join(re.findall(r"\d+|[^\W\d_]+", plain))
    # With hyphens, a short year may come first.
    short_iso = ["%y %m %d"] * bool(re.search(r"\d-\d+-\d", plain))
    dates = set()
    for spelling in (*_SPELLINGS, *short_iso):
        with suppress(ValueError):
            dates.add(datetime.strptime(words, spelling).date().isoformat())
    if len(dates) > 1:
        raise ValueError(f"“{excerpt(text)}” could be {' or '.join(map(day, sorted(dates)))}.")
    if not dates:
        raise ValueError(f"“{excerpt(text)}” is not a day, a month and a year that make a date.")
    return dates.pop()
