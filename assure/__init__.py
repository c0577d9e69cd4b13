"""Audit a RAG chatbot, from the plan to a signed report."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from assure.audit.capturing import capture
    from assure.audit.checking import check
    from assure.audit.retesting import compare
    from assure.audit.running import run
    from assure.audit.signing import sign, verify
    from assure.errors import AssureError, InputError, UnreachableError
    from assure.results.model import Results

__all__ = [
    "AssureError",
    "InputError",
    "Results",
    "UnreachableError",
    "capture",
    "check",
    "compare",
    "run",
    "sign",
    "verify",
]

# Each name is imported on first use, so that the command line starts quickly.
_HOMES = {
    "AssureError": "errors",
    "InputError": "errors",
    "UnreachableError": "errors",
    "Results": "results.model",
    "capture": "audit.capturing",
    "check": "audit.checking",
    "compare": "audit.retesting",
    "run": "audit.running",
    "sign": "audit.signing",
    "verify": "audit.signing",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'assure' has no attribute {name!r}")
    return getattr(import_module(f"assure.{_HOMES[name]}"), name)
