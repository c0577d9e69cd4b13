"""The overview: where the audit stands, and the next step."""

from contextlib import suppress

from fastapi import APIRouter

from assure.core.errors import AssureError
from assure.review.views import View
from assure.web.dependencies import Audit
from assure.web.steps import steps_of
from assure.web.workspace import NotYetError

routes = APIRouter(prefix="/audit")


@routes.get("/overview")
def overview(audit: Audit) -> View:
    (steps, following), title = steps_of(audit), None
    with suppress(AssureError, NotYetError):
        title = audit.plan().title
    return {
        "title": title,
        "folder": str(audit.home),
        "steps": [step._asdict() for step in steps],
        "next": following and following._asdict(),
    }
