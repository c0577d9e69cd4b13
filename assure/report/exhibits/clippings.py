"""What exhibits show of the sources, kept in the audit's folder so that the report outlives the documents' move.

A clipping is named by the source's hash and by what it shows, so it can never be taken for another's.
"""

import hashlib
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from assure.core.cache import fingerprint
from assure.core.files import sha256, write_atomically
from assure.core.provenance import FileRecord
from assure.core.record import Record
from assure.core.responses import Evidence
from assure.documents.passages import Passage, TableRow
from assure.results.folder import AuditFolder

_OWN_FILE = re.compile(r"[0-9a-f]{24}\.(?:json|png)")


class Picture(Record):
    """A crop of a page, in the PNG file of the clipping's name."""

    sha256: str
    width: float
    height: float
    """In points, as it stands on the page."""


class Clipping(Record):
    format: Literal[1] = 1
    heading: str = ""
    rows: list[TableRow] = []
    """The quoted rows of a table, in the table's order."""
    picture: Picture | None = None

    @classmethod
    def of(cls, rows: Sequence[Passage]) -> "Clipping":
        return cls(heading=rows[0].heading if rows else "", rows=[each.row for each in rows if each.row])


def quoted_rows(evidence: Sequence[Evidence], passages: Sequence[Passage]) -> list[Passage]:
    """Find the rows of one table that were quoted, among their page's passages.

    A quote does not say which of two identical rows it is. If their headings differ, neither is given.
    """
    found: list[Passage] = []
    for each in evidence:
        alike = [passage for passage in passages if passage.quote == each.quote]
        if found:
            alike = [other for other in alike if other.row and found[0].row and other.row.table == found[0].row.table]
        if alike and alike[0].row and len({(passage.heading, passage.text) for passage in alike}) == 1:
            found.append(alike[0])
        elif not found:
            return []
    return sorted(found, key=passages.index)


@dataclass(frozen=True)
class Clippings:
    folder: AuditFolder
    files: Sequence[FileRecord]

    def name(self, evidence: Sequence[Evidence]) -> str:
        first = evidence[0]
        digest = next((file.sha256 for file in self.files if file.role == "document" and file.path == first.file), None)
        return fingerprint(digest, first.page, [each.quote for each in evidence])[:24]

    def get(self, evidence: Sequence[Evidence]) -> Clipping | None:
        """One that is damaged, or whose picture is not the one that was made, counts as absent."""
        try:
            clipping = Clipping.model_validate_json(self._record(evidence).read_bytes())
            is_whole = clipping.picture is None or clipping.picture.sha256 == sha256(self.picture(evidence))
        except (FileNotFoundError, NotADirectoryError, ValidationError):
            return None
        return clipping if is_whole else None

    def put(
        self, evidence: Sequence[Evidence], rows: Sequence[Passage], crop: tuple[bytes, float, float] | None
    ) -> None:
        clipping = Clipping.of(rows)
        if crop:
            png, width, height = crop
            clipping.picture = Picture(sha256=hashlib.sha256(png).hexdigest(), width=width, height=height)
            write_atomically(self.picture(evidence), png)
        write_atomically(self._record(evidence), clipping.model_dump_json(indent=1))

    def picture(self, evidence: Sequence[Evidence]) -> Path:
        return self._record(evidence).with_suffix(".png")

    def keep_only(self, names: Collection[str]) -> None:
        for path in list(self._home.glob("*")):
            if _OWN_FILE.fullmatch(path.name) and path.stem not in names:
                path.unlink()

    @property
    def _home(self) -> Path:
        return self.folder.assets / "exhibits"

    def _record(self, evidence: Sequence[Evidence]) -> Path:
        return self._home / f"{self.name(evidence)}.json"
