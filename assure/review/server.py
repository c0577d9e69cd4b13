"""The review page's server."""

import mimetypes
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated

import uvicorn
from fastapi import APIRouter, Depends, FastAPI, Query, Request, Response
from fastapi.responses import FileResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles

from assure.core.errors import AssureError, InputError, Problem
from assure.core.files import shipped
from assure.core.record import Record
from assure.core.responses import Evidence
from assure.core.review import Purpose
from assure.review import views
from assure.review.choices import LabelError
from assure.review.guard import LOOPBACK, Guard
from assure.review.originals import Originals, UnavailableError
from assure.review.pages import mark_quote, render_page
from assure.review.session import ReviewSession
from assure.review.views import View
from assure.stats.sampling import Reviewable

api = APIRouter(prefix="/api")


def _session(request: Request) -> ReviewSession:
    session: ReviewSession = request.app.state.session
    return session


Session = Annotated[ReviewSession, Depends(_session)]


def _score(session: Session, id: str) -> Reviewable:
    if score := session.worklist().scores.get(id):
        return score
    raise LabelError("This score has changed since the page was opened. Reload it.")


def _originals(session: Session) -> Originals:
    return Originals(session.worklist().results, session.folder)


Named = Annotated[Reviewable, Depends(_score)]
Sources = Annotated[Originals, Depends(_originals)]


class Given(Record):
    verdict: str
    note: str = ""


class Cited(Record):
    file: str
    page: int | None = None
    quote: str = ""


@api.get("/overview")
def overview(session: Session) -> View:
    return views.overview(session.worklist())


@api.get("/figures")
def metrics(session: Session) -> list[View]:
    return views.metrics(session.worklist())


@api.get("/findings")
def browse(
    session: Session,
    subject: str = "",
    show: str = "",
    document: str = "",
    words: str = "",
    offset: Annotated[int, Query(ge=0)] = 0,
) -> View:
    return views.browse(session.worklist(), subject=subject, show=show, document=document, words=words, offset=offset)


@api.get("/findings/{id}")
def card(session: Session, score: Named) -> View:
    return views.card(session.worklist(), score)


@api.put("/findings/{id}/{purpose}")
def label(session: Session, score: Named, purpose: Purpose, given: Given) -> View:
    session.record(session.worklist().label(score, purpose, given.verdict, given.note))
    return views.card(session.worklist(), score)


@api.delete("/findings/{id}/{purpose}")
def undo(session: Session, score: Named, purpose: Purpose) -> View:
    session.undo(score, purpose)
    return views.card(session.worklist(), score)


@api.get("/search")
def search(sources: Sources, document: str, words: Annotated[str, Query(min_length=1)]) -> list[Evidence]:
    return sources.search(document, words)


@api.post("/context")
def context(sources: Sources, cited: Cited) -> View:
    """Where a quote stands: its marks on a page, or the text around it."""
    if cited.page is None:
        before, after = sources.around(cited.file, cited.quote)
        return {"before": before, "after": after}
    marks = mark_quote(sources.pdf(cited.file, cited.page), cited.page, cited.quote)
    return {"pages": sources.pages(cited.file), **marks._asdict()}


@api.get("/page")
def page(sources: Sources, file: str, page: int) -> Response:
    return Response(render_page(sources.pdf(file, page), page), media_type="image/png")


def build_app(session: ReviewSession, guard: Guard) -> FastAPI:
    folder = shipped("templates") / "review"
    # Windows' registry may call a script plain text, which browsers refuse to run.
    mimetypes.add_type("text/javascript", ".js")
    app = FastAPI(openapi_url=None)
    app.state.session = session
    app.middleware("http")(guard)
    app.include_router(api)
    app.mount("/static", StaticFiles(directory=folder / "static"))
    app.add_route("/", lambda _: FileResponse(folder / "index.html"))
    for error in (LabelError, UnavailableError, AssureError, OSError):
        app.add_exception_handler(error, lambda _, raised: PlainTextResponse(str(raised), 409))
    return app


def serve(session: ReviewSession, port: int, on_listening: Callable[[str], None]) -> None:
    """Until interrupted. `on_listening` is given the link. Port 0 takes any that is free."""
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        fix = "Name another, or leave `--port` out to take any that is free."
        raise InputError(Problem("--port", None, f"Port {port} cannot be used: {error.strerror}.", fix)) from error
    with listener, suppress(KeyboardInterrupt):
        guard = Guard(listener.getsockname()[1])
        # An access log would print the token.
        server = uvicorn.Server(uvicorn.Config(build_app(session, guard), log_level="warning", access_log=False))
        on_listening(guard.link)
        server.run([listener])
