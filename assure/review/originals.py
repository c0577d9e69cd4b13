"""The audit's source files, for people to read and search. No model is needed."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from assure.core.files import sha256
from assure.core.folding import fold
from assure.core.provenance import DocumentRecord, FileRecord
from assure.core.responses import Evidence
from assure.documents.keywords import KeywordIndex
from assure.documents.passages import Passage
from assure.documents.reading import read_passages
from assure.nlp.en.inflections import irregular_forms

_NEIGHBOURS = 6


class UnavailableError(LookupError):
    """A source cannot be shown. The message is for the reader."""


@dataclass(frozen=True)
class Originals:
    """Opens only the files that are on record, and only while they are as recorded."""

    files: Sequence[FileRecord]
    documents: Sequence[DocumentRecord]
    plan: Path | None

    def path(self, file: str) -> Path:
        digest = next((f.sha256 for f in self.files if f.role == "document" and f.path == file), None)
        if digest is None:
            raise UnavailableError("This is not one of the audit's documents.")
        if self.plan is None or not (path := self.plan.parent / file).is_file():
            raise UnavailableError(f"{file} is no longer where the run found it, so only quotes can be shown.")
        if _digest(path, path.stat().st_mtime_ns) != digest:
            raise UnavailableError(f"{file} has changed since the run, so only quotes can be shown.")
        return path

    def pdf(self, file: str, page: int) -> Path:
        path = self.path(file)
        if not 1 <= page <= self.pages(file):
            raise UnavailableError(f"{file} has no page {page}.")
        return path

    def pages(self, file: str) -> int:
        return next((record.pages or 0 for record in self.documents if record.file == file), 0)

    def files_of(self, document: str) -> list[DocumentRecord]:
        if records := [record for record in self.documents if record.document == document]:
            return records
        raise UnavailableError("The plan names no source for this document.")

    def search(self, document: str, words: str, wanted: slice) -> tuple[list[Evidence], int]:
        """Give some of the hits, and the number of all. Passages with the exact phrase come first."""
        passages, index = _indexed(tuple(self._source(record.file) for record in self.files_of(document)))
        phrase = fold(words)
        scores = index.scores(words, irregular_forms()) + [phrase in fold(passage.quote) for passage in passages]
        hits = np.argsort(-scores, kind="stable")[: np.count_nonzero(scores)]
        return [passages[at].as_evidence().model_copy(update={"document": document}) for at in hits[wanted]], len(hits)

    def around(self, file: str, quote: str) -> tuple[list[str], list[str]]:
        """The text before and after a quote, for a source that has no pages. Without a quote, its opening."""
        quotes = [passage.quote for passage in _indexed((self._source(file),))[0]]
        if not quote:
            return [], quotes[: 2 * _NEIGHBOURS]
        place = next((place for place, text in enumerate(quotes) if quote in text or text in quote), None)
        if place is None:
            return [], []
        before, after = quotes[max(place - _NEIGHBOURS, 0) : place], quotes[place + 1 : place + 1 + _NEIGHBOURS]
        return [text for text in before if text not in quote], [text for text in after if text not in quote]

    def _source(self, file: str) -> tuple[str, Path, int]:
        path = self.path(file)
        return file, path, path.stat().st_mtime_ns


@lru_cache(maxsize=1024)
def _digest(path: Path, modified: int) -> str:
    return sha256(path)


@lru_cache(maxsize=16)
def _indexed(sources: tuple[tuple[str, Path, int], ...]) -> tuple[list[Passage], KeywordIndex]:
    passages = [
        passage.model_copy(update={"file": file})
        for file, path, _ in sources
        for passage in read_passages(path, path.stem, path.parent)
    ]
    return passages, KeywordIndex([(passage.text, passage.heading) for passage in passages])
