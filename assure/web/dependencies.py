"""What the routes are given: the workspace, the person at the keyboard, and a file or a text that was sent."""

from collections.abc import AsyncIterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated
from urllib.parse import quote

from fastapi import Depends, Query, Request, Response

from assure.core.record import Record
from assure.documents import limits
from assure.pipeline.adding import checked_name
from assure.web.workspace import Workspace


class Rewritten(Record):
    """`before` is the text as its writer last saw it."""

    before: str
    after: str


def _workspace(request: Request) -> Workspace:
    workspace: Workspace = request.app.state.workspace
    return workspace


Audit = Annotated[Workspace, Depends(_workspace)]


def _person(audit: Audit, person: Annotated[str, Query(max_length=100)] = "") -> str:
    """Each tab says who is using it, so that a name typed in one signs nothing in another."""
    return " ".join(person.split()) or audit.person


async def _upload(request: Request, name: str) -> AsyncIterator[Path]:
    with TemporaryDirectory() as folder:
        path = Path(folder, checked_name(name))
        limits.require_within(path, "It is", int(request.headers.get("content-length", 0)), limits.MOST_BYTES)
        with path.open("wb") as file:
            async for chunk in request.stream():
                file.write(chunk)
                limits.require_within(path, "It is over", file.tell(), limits.MOST_BYTES)
        yield path


Person = Annotated[str, Depends(_person)]
Upload = Annotated[Path, Depends(_upload)]


def download(content: bytes, name: str) -> Response:
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}"}
    return Response(content, media_type="application/octet-stream", headers=headers)
