"""The audit's source files, for a reviewer to read and search. No model is needed."""

from functools import lru_cache
from pathlib import Path

import numpy as np

from assure.core.files import sha256
from assure.core.folding import fold
from assure.core.responses import Evidence
from assure.documents.keywords import KeywordIndex
from assure.documents.passages import Passage
from assure.documents.reading import read_passages
from assure.results.folder import AuditFolder
from assure.results.model import Results

_HITS, _NEIGHBOURS = 12, 6


class UnavailableError(LookupError):
    """A source cannot be shown. The message is for the reviewer."""


class Originals:
    """Opens only the files that the run read, and only while they are as it read them."""

    def __init__(self, results: Results, folder: AuditFolder) -> None:
        self._results, self._plan = results, folder.plan_path

    def path(self, file: str) -> Path:
        digest = next((f.sha256 for f in self._results.files if f.role == "document" and f.path == file), None)
        if digest is None:
            raise UnavailableError("This is not one of the audit's documents.")
        if self._plan is None or not (path := self._plan.parent / file).is_file():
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
        return next((record.pages or 0 for record in self._results.documents if record.file == file), 0)

    def search(self, document: str, words: str) -> list[Evidence]:
        """Passages with the exact phrase come first."""
        files = [record.file for record in self._results.documents if record.document == document]
        if not files:
            raise UnavailableError("The plan names no source for this document.")
        passages, index = _indexed(tuple(self._source(file) for file in files))
        scores = index.scores(words) + [fold(words) in fold(passage.quote) for passage in passages]
        best = np.argsort(-scores, kind="stable")[:_HITS]
        return [
            passages[place].as_evidence().model_copy(update={"document": document}) for place in best if scores[place]
        ]

    def around(self, file: str, quote: str) -> tuple[list[str], list[str]]:
        """The text before and after a quote, for a source that has no pages."""
        quotes = [passage.quote for passage in _indexed((self._source(file),))[0]]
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
