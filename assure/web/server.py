"""The app's server."""

import gc
import mimetypes
import socket
from collections.abc import Callable
from contextlib import suppress
from threading import Thread

import uvicorn
from fastapi import FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from assure.core.errors import AssureError, InputError, Problem
from assure.core.files import shipped
from assure.review.choices import LabelError
from assure.review.originals import UnavailableError
from assure.web import problems
from assure.web.guard import LOOPBACK, Guard
from assure.web.routes import (
    capture,
    compare,
    findings,
    item,
    key,
    overview,
    plan,
    report,
    results,
    review,
    run,
    setup,
    source,
)
from assure.web.workspace import NotYetError, Workspace

_FOR_REVIEW = (review, source, run)
_FOR_THE_REST = (overview, setup, plan, key, capture, results, item, findings, report, compare)


def build_app(workspace: Workspace, guard: Guard) -> FastAPI:
    folder = shipped("templates") / "web"
    # Windows' registry may call a script plain text, which browsers refuse to run.
    mimetypes.add_type("text/javascript", ".js")
    app = FastAPI(openapi_url=None)
    app.state.workspace = workspace
    app.middleware("http")(guard)
    for module in (*_FOR_REVIEW, *(() if workspace.review_only else _FOR_THE_REST)):
        app.include_router(module.routes, prefix="/api")
    app.mount("/static", StaticFiles(directory=folder / "static"))
    app.add_route("/", lambda _: FileResponse(folder / "index.html"))
    for error in (LabelError, UnavailableError, NotYetError, AssureError, OSError):
        app.add_exception_handler(error, problems.refusal)
    app.add_exception_handler(Exception, problems.failure)
    return app


def serve(workspace: Workspace, port: int, on_listening: Callable[[str], None]) -> None:
    """Until interrupted. `on_listening` is given the link. Port 0 takes any that is free."""
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        fix = "Name another, or leave `--port` out to take any that is free."
        raise InputError(Problem("--port", None, f"Port {port} cannot be used: {error.strerror}.", fix)) from error
    # A large audit is a million objects that stay, and collecting as often as usual takes half of the time.
    gc.set_threshold(100_000, 50, 100)
    with listener, suppress(KeyboardInterrupt):
        guard = Guard(listener.getsockname()[1])
        # An access log would print the token.
        server = uvicorn.Server(uvicorn.Config(build_app(workspace, guard), log_level="warning", access_log=False))
        Thread(target=workspace.read_ahead, daemon=True).start()
        on_listening(guard.link)
        try:
            server.run([listener])
        finally:
            workspace.jobs.cancel()
