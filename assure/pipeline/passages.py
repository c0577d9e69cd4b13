"""Shows how a source file is cut into passages."""

from pathlib import Path

from assure.core.errors import InputError, Problem
from assure.documents import reading
from assure.documents.passages import Passage


def read_passages(path: Path | str) -> list[Passage]:
    """Return the passages of one source file in reading order, as an audit searches and quotes them.

    Raises `InputError` for a file that `assure check` would refuse, such as a damaged PDF.
    """
    file = Path(path)
    if file.is_dir():
        raise InputError(Problem(file, None, "This is a folder.", "Name one of the files in it."))
    reading.inspect_file(file, file.stem, file.parent)
    return reading.read_passages(file, file.stem, file.parent)
