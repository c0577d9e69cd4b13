"""The source documents: their pages, their words, and a search of them."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response

from assure.core.provenance import DocumentRecord
from assure.core.record import Record
from assure.core.responses import Evidence
from assure.datasets.diagnostics import Diagnostics
from assure.documents.pdf.word_boxes import words_on
from assure.pipeline.documents import inspect_sources, match_sources
from assure.review.originals import Originals
from assure.review.pages import mark_quote, render_page
from assure.review.views import View
from assure.web.dependencies import Audit

routes = APIRouter()
_HITS = 12


def _originals(audit: Audit, current: str = "") -> Originals:
    """The files as the run read them. `current` names a document to be shown as it is now."""
    if not current:
        live = audit.results()
        results = live.worklist().results
        return Originals(results.files, results.documents, live.folder.plan_path)

    def inspect() -> Originals:
        diagnostics, items = Diagnostics(), [item for item in audit.items() if item.document == current]
        records = inspect_sources(audit.plan(), audit.home, match_sources(items, audit.library()), diagnostics)
        diagnostics.stop_if_problems()
        return Originals(diagnostics.files, records, audit.plan_path)

    return audit.kept("originals", (current, audit.stamp(*audit.plan().documents)), inspect)


Sources = Annotated[Originals, Depends(_originals)]


class Cited(Record):
    file: str
    page: int | None = None
    quote: str = ""


@routes.get("/document")
def files(sources: Sources, document: str) -> list[DocumentRecord]:
    return sources.files_of(document)


@routes.get("/search")
def search(
    sources: Sources,
    response: Response,
    document: str,
    words: Annotated[str, Query(min_length=1)],
    offset: Annotated[int, Query(ge=0)] = 0,
) -> list[Evidence]:
    hits, total = sources.search(document, words, slice(offset, offset + _HITS))
    response.headers["X-Total-Count"] = str(total)
    return hits


@routes.post("/context")
def context(sources: Sources, cited: Cited) -> View:
    """Where a quote stands: its marks on a page, or the text around it."""
    if cited.page is None:
        before, after = sources.around(cited.file, cited.quote)
        return {"before": before, "after": after}
    path = sources.pdf(cited.file, cited.page)
    marks = mark_quote(path, cited.page, cited.quote)
    return {"pages": sources.pages(cited.file), "words": words_on(path, cited.page), **marks._asdict()}


@routes.get("/page")
def page(sources: Sources, file: str, page: int, magnified: Annotated[int, Query(ge=1, le=2)] = 1) -> Response:
    return Response(render_page(sources.pdf(file, page), page, magnified), media_type="image/png")
