"""The report: its preview, the signatures and their verification."""

import re
from contextlib import suppress
from dataclasses import asdict
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from fastapi import APIRouter, Response
from platformdirs import user_data_path
from pydantic import Base64Bytes

from assure.core.cache import fingerprint
from assure.core.errors import InputError, Problem
from assure.core.files import stamps
from assure.core.provenance import relative
from assure.core.record import Record
from assure.pipeline.adding import checked_name
from assure.review.pages import count_pages, render_page
from assure.review.views import View
from assure.web.dependencies import Audit, download
from assure.web.workspace import NotYetError, Workspace

routes = APIRouter(prefix="/audit")


class SentFile(Record):
    name: str
    content: Base64Bytes

    def saved_in(self, folder: Path) -> Path:
        folder.mkdir(exist_ok=True)
        (path := folder / checked_name(self.name)).write_bytes(self.content)
        return path


class NewKey(Record):
    name: str
    organisation: str = ""
    passphrase: str


class Signing(Record):
    key: SentFile | str
    """A file, the name of one of this user's trial keys, or a token's `pkcs11:` URI."""
    passphrase: str = ""
    timestamp_url: str = ""
    accepted: list[str] = []
    """The warnings that the signer has read."""


class Verifying(Record):
    trust: list[SentFile | str] = []


class _UnreadWarningError(Exception):
    pass


def _keys_folder() -> Path:
    """The audit's own folder is shared and handed over, so no private key goes into it."""
    return user_data_path("assure-audit", appauthor=False) / "keys"


def _trial_key(name: str, suffix: str) -> Path:
    return _keys_folder() / f"{checked_name(name)}{suffix}"


def _require_labelled(audit: Workspace) -> None:
    if audit.shown().unlabelled:
        raise NotYetError("The draft prints the verdicts of the blind sample, so label that first.", "review")


@routes.get("/report")
def report(audit: Audit) -> View:
    run, shown = audit.finished_run(), audit.shown()
    return {
        "file": relative(run.pdf, audit.home),
        "signed": shown.signed,
        "is_behind": audit.is_draft_behind(),
        "unlabelled": len(shown.unlabelled),
        "pages": count_pages(run.pdf) if run.pdf.is_file() and not shown.unlabelled else 0,
        "edition": fingerprint(stamps([run.pdf])),
        "keys": sorted(path.stem for path in _keys_folder().glob("*.p12")),
    }


@routes.get("/report/page")
def page(audit: Audit, page: int) -> Response:
    _require_labelled(audit)
    pdf = audit.finished_run().pdf
    if not 1 <= page <= count_pages(pdf):
        raise InputError(Problem(pdf, None, f"It has no page {page}.", "Reload the page."))
    return Response(render_page(pdf, page), media_type="image/png")


@routes.get("/report/file")
def file(audit: Audit, name: Literal["report.pdf", "report.xlsx", "report.docx"]) -> Response:
    _require_labelled(audit)
    if name == "report.docx":
        from assure.pipeline.word_drafts import word_content

        return download(word_content(audit.finished_run()), name)
    return download((audit.finished_run().path / name).read_bytes(), name)


@routes.post("/keys")
def make_key(new: NewKey) -> str:
    from assure.signing.identity import make_identity

    stem = "-".join(re.findall(r"\w+", new.name))[:80] or "key"
    names = (stem + f"-{number}" * (number > 1) for number in count(1))
    name = next(name for name in names if not any(_trial_key(name, end).exists() for end in (".p12", ".pem")))
    make_identity(_trial_key(name, ".p12"), new.name, new.passphrase, new.organisation or None)
    return name


@routes.get("/keys/certificate")
def certificate(name: str) -> Response:
    return download(_trial_key(name, ".pem").read_bytes(), f"{name}.pem")


@routes.post("/report/sign")
def sign(audit: Audit, signing: Signing) -> View:
    """Nothing is signed while there is a warning that the signer has not accepted."""
    from assure.pipeline import signing as pipeline

    def confirm(warnings: list[str]) -> None:
        if not set(warnings) <= set(signing.accepted):
            raise _UnreadWarningError

    run, url = audit.finished_run(), signing.timestamp_url.strip() or None
    audit.jobs.require_idle(run.path)
    warnings: list[str] = []
    with TemporaryDirectory() as folder, suppress(_UnreadWarningError):
        key = signing.key.saved_in(Path(folder)) if isinstance(signing.key, SentFile) else signing.key
        key = _trial_key(key, ".p12") if isinstance(key, str) and not key.startswith("pkcs11:") else key
        signature = pipeline.sign(
            run.path, key, signing.passphrase, timestamp_url=url, on_warning=warnings.append, confirm=confirm
        )
        return {"signer": signature.signer, "role": signature.role, "warnings": []}
    return {"warnings": warnings}


@routes.post("/report/verify")
def verify(audit: Audit, verifying: Verifying) -> View:
    from assure.pipeline import signing as pipeline

    with TemporaryDirectory() as folder:
        trust = [
            each.saved_in(Path(folder, str(at))) if isinstance(each, SentFile) else _trial_key(each, ".pem")
            for at, each in enumerate(verifying.trust)
        ]
        inputs = audit.home if audit.plan_path.exists() else None
        verification = pipeline.verify(audit.finished_run().path, trust, inputs=inputs)
    return asdict(verification) | {"ok": verification.ok, "conclusion": verification.conclusion}
