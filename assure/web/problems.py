"""Problems and failures, as the page is told of them."""

from dataclasses import asdict
from pathlib import Path

from fastapi import Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse

from assure.core.errors import InputError, Problem, file_problem, own_fault
from assure.core.provenance import relative
from assure.review.views import View
from assure.web.workspace import NotYetError


def problem_view(problem: Problem, home: Path) -> View:
    """A file outside the audit, such as one that was just dropped in, goes by its name."""
    file = problem.file
    if isinstance(file, Path):
        file = relative(file, home) if file.is_relative_to(home) else file.name
    return {
        "file": file,
        "place": problem.place,
        "cause": problem.cause,
        # The lines to paste into the plan are for those who have no button.
        "fix": problem.fix.partition("\n")[0].removesuffix(":") if problem.changes else problem.fix,
        "cell": problem.cell and problem.cell._asdict(),
        "changes": list(map(asdict, problem.changes)),
    }


def refusal(request: Request, error: Exception) -> Response:
    """Answer for an error that is the user's to mend."""
    if isinstance(error, NotYetError):
        return JSONResponse({"message": str(error), "go_to": error.view}, 409)
    if isinstance(error, InputError | OSError):
        problems = error.problems if isinstance(error, InputError) else [file_problem(error)]
        views = [problem_view(problem, request.app.state.workspace.home) for problem in problems]
        return JSONResponse({"problems": views, "kind": type(error).__name__}, 409)
    return PlainTextResponse(str(error), 409)


def failure(request: Request, error: Exception) -> Response:
    return PlainTextResponse(own_fault(error), 500)
