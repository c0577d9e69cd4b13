"""Taking from the documents what the exhibits show of them, while the documents are as the run read them."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from assure.core.errors import InputError
from assure.core.grouping import grouped
from assure.core.responses import Evidence
from assure.documents.reading import read_passages
from assure.report.content import ALLOWANCES
from assure.report.exhibits.building import evidence_shown
from assure.report.exhibits.choice import exhibits_by_test
from assure.report.exhibits.clarity import form_of
from assure.report.exhibits.clippings import Clippings, quoted_rows
from assure.report.failures import reported_tests
from assure.results.folder import AuditFolder
from assure.results.model import Results
from assure.review.originals import Originals, UnavailableError

_IN_RESERVE = 6
"""For each test. They take the place of exhibits that a reviewer rejects once the documents are out of reach."""


def add_clippings(results: Results, folder: AuditFolder) -> None:
    """Make those that the folder lacks. None is changed, so the drafts that are there stay true if the rest fails."""
    store, originals = Clippings(folder, results.files), Originals(results.files, results.documents, folder.plan_path)
    missing = [evidence for evidence in _wanted(results) if store.get(evidence) is None]
    for file, of_file in grouped(missing, lambda evidence: evidence[0].file or "").items():
        with suppress(UnavailableError, InputError):  # The exhibit then says what it cannot show.
            _clip(originals.path(file), of_file, store)


def drop_unused_clippings(results: Results, folder: AuditFolder) -> None:
    """Clear away those of an earlier run, once a new one is written."""
    store = Clippings(folder, results.files)
    store.keep_only({store.name(evidence) for evidence in _wanted(results)})


def _wanted(results: Results) -> list[Sequence[Evidence]]:
    chosen = exhibits_by_test(reported_tests(results), ALLOWANCES[0].examples + _IN_RESERVE).values()
    shown = (evidence for failures in chosen for failure in failures for evidence in evidence_shown(failure))
    return [each for each in shown if each and each[0].file and (each[0].ocr or form_of(each[0]) != "prose")]


def _clip(path: Path, wanted: Sequence[Sequence[Evidence]], store: Clippings) -> None:
    by_page = grouped(read_passages(path, path.stem, path.parent), lambda passage: passage.page)
    for evidence in wanted:
        page, crop = evidence[0].page, None
        rows = quoted_rows(evidence, by_page[page])
        if page and path.suffix.lower() == ".pdf":
            from assure.documents.pdf.crops import crop_page

            columns = [cell.column for cell in rows[0].row.cells] if rows and rows[0].row else None
            if columns is None and form_of(evidence[0]) == "row":
                columns = []
            crop = crop_page(path, page, [each.quote for each in rows or evidence[:1]], columns)
        store.put(evidence, rows, crop)
