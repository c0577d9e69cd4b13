"""Audit a RAG chatbot, from the plan to a signed report."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from assure.core.errors import AssureError, InputError, UnreachableError
    from assure.pipeline.capturing import capture
    from assure.pipeline.checking import check
    from assure.pipeline.drafting import draft
    from assure.pipeline.importing import import_log
    from assure.pipeline.passages import read_passages
    from assure.pipeline.retesting import compare
    from assure.pipeline.running import run
    from assure.pipeline.signing import sign, verify
    from assure.pipeline.word_drafts import word_draft
    from assure.results.model import Results

__all__ = [
    "AssureError",
    "InputError",
    "Results",
    "UnreachableError",
    "capture",
    "check",
    "compare",
    "draft",
    "import_log",
    "read_passages",
    "run",
    "sign",
    "verify",
    "word_draft",
]

# Each name is imported on first use, so that the command line starts quickly.
_HOMES = {
    "AssureError": "core.errors",
    "InputError": "core.errors",
    "UnreachableError": "core.errors",
    "Results": "results.model",
    "capture": "pipeline.capturing",
    "check": "pipeline.checking",
    "compare": "pipeline.retesting",
    "draft": "pipeline.drafting",
    "import_log": "pipeline.importing",
    "read_passages": "pipeline.passages",
    "run": "pipeline.running",
    "sign": "pipeline.signing",
    "verify": "pipeline.signing",
    "word_draft": "pipeline.word_drafts",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'assure' has no attribute {name!r}")
    return getattr(import_module(f"assure.{_HOMES[name]}"), name)
