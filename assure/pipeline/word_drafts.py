"""Writing the Word draft of an audit, signed or not. No file that a person has made or changed is replaced."""

from contextlib import suppress
from importlib.metadata import version
from io import BytesIO
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from pydantic import ValidationError

from assure.core.errors import InputError, Problem
from assure.core.files import sha256, write_atomically
from assure.core.record import Record
from assure.datasets.files import resolve_path
from assure.pipeline.reporting import report
from assure.plan.change_wording import reworded
from assure.plan.editing import written_plan
from assure.report.pages import Pages
from assure.report.word import render_word
from assure.report.word.template import firms_document
from assure.results.folder import AuditFolder
from assure.results.model import Results
from assure.signing.state import is_signed
from assure.stats import STATISTICS_VERSION

WORD_DRAFT = "report.docx"


class WordDrafts(Record):
    """It tells a draft that nobody has touched from everything else."""

    format: Literal[1] = 1
    files: dict[str, str] = {}
    """Each draft's SHA-256 as it was written, by its name."""


def word_draft(folder: Path | str, template: Path | str | None = None) -> Path:
    """Write the report as a Word draft, and give its path. An unsigned audit's other drafts are rebuilt first.

    `template` is a .docx or .dotx file, in place of the plan's `firm.word_template`.
    """
    audit = AuditFolder(Path(folder))
    audit.require_audit()
    if template is not None:
        firms_document(Path(template))  # A slip in its name should cost no wait.
    if not is_signed(audit):
        report(folder)
    with audit.writing():
        return _save(word_content(audit, None if template is None else Path(template)), audit)


def word_content(folder: AuditFolder, template: Path | None = None) -> bytes:
    """The Word draft of the folder's PDF as it stands. Nothing is written."""
    signed = is_signed(folder)
    results, self_signed = _signed_results(folder) if signed else (folder.load(), False)
    results = results.model_copy(update={"history": reworded(results.history, results.plan)})
    standing = f"The record is {folder.pdf.name}, {'which is' if signed else 'once it is'} signed."
    if signed and (results.assure_version, results.statistics_version) != _this_release():
        standing += " An earlier release of assure wrote that, so its wording, findings and examples may differ."
    pages = Pages(results, folder, self_signed=self_signed)
    return render_word(pages, template or _planned_template(results, folder), standing)


def _this_release() -> tuple[str, int]:
    return version("assure-audit"), STATISTICS_VERSION


def _signed_results(folder: AuditFolder) -> tuple[Results, bool]:
    """The results inside the signed PDF, since the loose copy may have changed; and whether it is self-signed."""
    from pyhanko.pdf_utils.reader import PdfFileReader

    from assure.signing.certificates import is_self_signed
    from assure.signing.contents import RESULTS, read_attachments

    try:
        first = PdfFileReader(BytesIO(folder.pdf.read_bytes())).embedded_regular_signatures[0]
        content = read_attachments(first)[RESULTS]
    except Exception as error:  # A damaged file can break the parser anywhere.
        fix = f"Restore the signed report. `assure verify {folder.path}` says what is wrong."
        raise InputError(Problem(folder.pdf, None, "Its signed results cannot be read.", fix)) from error
    with TemporaryDirectory() as scratch:
        (copy := Path(scratch, RESULTS)).write_bytes(content)
        try:
            return Results.load(copy), is_self_signed(first.signer_cert)
        except InputError as error:
            raise error.about(copy, folder.pdf) from None


def _planned_template(results: Results, folder: AuditFolder) -> Path | None:
    """The plan is read as it is now, so that naming a template needs no new run."""
    name, plan = results.plan.firm.word_template, folder.plan_path
    if plan is None and name:
        cause = f"The plan is not where the run found it, so its Word template {name} cannot be found."
        raise InputError(Problem(folder.path, None, cause, "Name the file with --template."))
    if plan is None:
        return None
    with suppress(InputError, AttributeError):  # A plan that is being edited leaves the run's choice.
        name = (written_plan(plan).get("firm") or {}).get("word_template")
    return resolve_path(plan.parent, str(name)) if name else None


def _save(content: bytes, folder: AuditFolder) -> Path:
    record_file, record = folder.path / ".word-drafts.json", WordDrafts()
    with suppress(FileNotFoundError, ValidationError):
        record = WordDrafts.model_validate_json(record_file.read_bytes())

    def is_free(path: Path) -> bool:
        return not path.exists() or (path.is_file() and sha256(path) == record.files.get(path.name))

    first = folder.path / WORD_DRAFT
    path = next(filter(is_free, (first.with_stem(first.stem + f"-{number}" * (number > 1)) for number in count(1))))
    write_atomically(path, content)
    record.files[path.name] = sha256(path)
    write_atomically(record_file, record.model_dump_json(indent=1))
    return path
