"""The review page: the blind sample, the exhibits, the list of all scores, and the experts' workbook."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response

from assure.core.record import Record
from assure.core.review import Purpose
from assure.review import browsing, views
from assure.review.choices import LabelError
from assure.review.exporting import export_queue
from assure.review.importing import import_labels
from assure.review.offers import offer_next
from assure.review.session import ReviewSession
from assure.review.views import View
from assure.stats.metrics import Statistics
from assure.stats.sampling import Reviewable
from assure.web.dependencies import Audit, Person, Upload, download
from assure.web.metrics import metric_view

routes = APIRouter()


def _session(audit: Audit, person: Person) -> ReviewSession:
    return ReviewSession(audit.results(), person)


Session = Annotated[ReviewSession, Depends(_session)]


def _score(session: Session, id: str) -> Reviewable:
    if score := session.find(id):
        return score
    raise LabelError("This score has changed since the page was opened. Reload it.")


Named = Annotated[Reviewable, Depends(_score)]


class Note(Record):
    note: str = ""


class Cause(Record):
    cause: str


class Given(Note):
    verdict: str
    seen: str | None = None
    """The card's `last_override`."""


@routes.get("/overview")
def overview(session: Session) -> View:
    return views.overview(session.worklist())


@routes.get("/figures")
def metrics(session: Session) -> list[View]:
    """Compute the rates that labels correct, as they now stand."""
    results = session.worklist().results
    statistics, found = Statistics(results.data(), results.plan.basis), []
    for risk, test in results.plan.tests():
        declaration = test.declaration
        corrected = {
            name: metric
            for name, metric in declaration.metrics.items()
            if metric.is_correctable and declaration.unit(metric.reducer.unit).is_reviewed
        }
        found += [
            metric_view(metric, corrected[name], results.plan.basis) | {"risk": risk}
            for name, metric in (statistics.metrics(test) if corrected else {}).items()
            if name in corrected and metric.value is not None
        ]
    return found


@routes.get("/findings")
def browse(session: Session, filters: Annotated[browsing.Filters, Depends()]) -> View:
    return browsing.browse(session.worklist(), filters)


@routes.get("/exhibits")
def exhibits(session: Session) -> View:
    worklist = session.worklist()
    return views.exhibit_list(worklist, session.exhibits(worklist))


@routes.post("/next")
def next_in_sample(session: Session, after: str | None = None) -> View:
    return {"id": offer_next(session.folder, session.worklist(), after)}


@routes.get("/findings/{id}")
def card(session: Session, score: Named) -> View:
    return views.card(session.worklist(), score)


@routes.put("/findings/{id}/cause")
def give_cause(session: Session, score: Named, given: Cause) -> View:
    session.give_cause(score, given.cause)
    return card(session, score)


@routes.put("/findings/{id}/{purpose}")
def label(session: Session, score: Named, purpose: Purpose, given: Given) -> View:
    session.give(score, purpose, given.verdict, given.note, given.seen)
    return card(session, score)


@routes.put("/findings/{id}/{purpose}/note")
def annotate(session: Session, score: Named, purpose: Purpose, given: Note) -> View:
    session.annotate(score, purpose, given.note)
    return card(session, score)


@routes.delete("/findings/{id}/{purpose}")
def undo(session: Session, score: Named, purpose: Purpose) -> View:
    session.undo(score, purpose)
    return card(session, score)


@routes.put("/sample")
def enlarge(session: Session, size: Annotated[int, Query(ge=1, le=1_000_000)]) -> None:
    session.enlarge_sample(size)


@routes.get("/queue")
def export(session: Session) -> Response:
    with TemporaryDirectory() as folder:
        export_queue(session.worklist(), path := Path(folder, "review.xlsx"))
        return download(path.read_bytes(), path.name)


@routes.put("/queue")
def import_(session: Session, workbook: Upload) -> View:
    """A workbook that names nobody is refused: whoever brings it in may not be who filled it in."""
    return import_labels(session, workbook, reviewer=None)._asdict()
