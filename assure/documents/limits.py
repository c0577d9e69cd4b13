"""Sets limits on the size of a source, each far above any real report."""

from pathlib import Path

from assure.core.errors import InputError, Problem

MEGABYTE = 1024 * 1024

MOST_BYTES = 500 * MEGABYTE
MOST_TEXT_BYTES = 50 * MEGABYTE
"""Of an HTML, Markdown or text file, and of the text in a Word file."""
MOST_UNPACKED_BYTES = 1024 * MEGABYTE
MOST_PAGES = 5000
MOST_COLUMNS = 1000


def require_within(path: Path, subject: str, size: int, limit: int) -> None:
    if size > limit:
        cause = f"{subject} {size / MEGABYTE:,.1f} MB, and the limit is {limit // MEGABYTE:,} MB."
        raise InputError(Problem(path, None, cause, "Split it, and put the parts in one subfolder."))
