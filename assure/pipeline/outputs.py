"""Checks on an audit's folder: that writing loses nobody's file, and that it holds one finished run."""

import re
import shutil
from collections.abc import Iterable
from contextlib import closing
from itertools import count
from pathlib import Path

from assure.core.errors import InputError, Problem, UnfinishedAuditError
from assure.core.files import sha256
from assure.core.provenance import NOTHING_SCORED
from assure.plan.engagement import Firm
from assure.report.branding import asset_copies, template_copy
from assure.results.folder import AuditFolder
from assure.results.model import Results


def refuse_to_replace_inputs(folder: AuditFolder, inputs: Iterable[Path]) -> None:
    outputs = [path for path in (*_openings(folder), folder.pdf, folder.workbook, folder.review_log) if path.exists()]
    cause = f"The plan reads this file, and a run into {folder.path} would replace it. Nothing was written."
    if clashes := [path for path in inputs if path.exists() and any(map(path.samefile, outputs))]:
        raise InputError(Problem(path, None, cause, "Name another folder with --out.") for path in clashes)


def refuse_to_replace_others(folder: AuditFolder, firm: Firm, plan_path: Path | None) -> None:
    """Stop if a file that assure did not write has the name of an output."""
    others = [path for path, opening in _openings(folder).items() if _has_content(path) and not _opens(path, opening)]
    others += [path for path in _unrecorded_drafts(folder) if _report_number(path, folder) is None]
    # 0.1.0 kept no record of its copies.
    if plan_path and (folder.written() or not folder.results_file.exists()):
        copies = [(copy, original) for copy, original in asset_copies(firm, plan_path, folder).items() if copy.exists()]
        others += [copy for copy, original in copies if sha256(copy) != sha256(original) and not folder.wrote(copy)]
    cause = "assure did not write this file, and would replace it. Nothing was written."
    fix = "Move it away, or run the audit into another folder."
    if others:
        raise InputError(Problem(path, None, cause, fix) for path in others)


def keep_edited_drafts(folder: AuditFolder) -> None:
    """Copy aside a draft that someone has saved since it was written, since it may hold their comments."""
    for path in _unrecorded_drafts(folder) if folder.written() else ():
        names = (path.with_stem(f"{path.stem}-edited-{number}") for number in count(1))
        shutil.copy2(path, next(name for name in names if not name.exists() or sha256(name) == sha256(path)))


def require_one_run(folder: AuditFolder, results: Results) -> None:
    """Stop if a draft or the judge's transcript is of another run than the results."""
    written, unrecorded = folder.written(), _unrecorded_drafts(folder)
    for path in filter(_has_content, (folder.pdf, folder.workbook)):
        if (_report_number(path, folder) if path in unrecorded else written and written.run) != results.id:
            cause = f"This draft is not of the run in {folder.results_file.name}, so nothing was signed."
            raise InputError(Problem(path, None, cause, f"Run `assure report {folder.path}`, and read the new draft."))
    if folder.transcript.is_file() and sha256(folder.transcript) not in judges_notes(results):
        cause = f"This transcript is not of the run in {folder.results_file.name}, so nothing was signed."
        raise InputError(Problem(folder.transcript, None, cause, "Run the audit again, and read the new draft."))


def require_finished(results: Results, folder: AuditFolder) -> None:
    """Stop if a failure, and not the replies, left a whole test without a score."""
    if failures := [notice.message for notice in results.notices if notice.kind == NOTHING_SCORED]:
        raise UnfinishedAuditError(
            "\n".join([f"The audit in {folder.path} is not finished, and cannot be signed.", *failures])
            + f"\n  Fix: Run `assure doctor`, read {folder.error_log}, and run the audit again once that is mended."
        )


def judges_notes(results: Results) -> str:
    """They give the transcript's name and digest, if the run had one."""
    return " ".join(results.judge.notes) if results.judge else ""


def _openings(folder: AuditFolder) -> dict[Path, bytes]:
    """How each text file begins when it is ours, in any release."""
    return {
        folder.results_file: rb'(?s)\s*\{.*?"assure_version"',
        folder.plan_location: rb'\{\s*"format": ?\d+,\s*"plan"',
        folder.transcript: rb'\{"format": ?\d+, ?"prompt"',
        folder.error_log: rb"== ",
    }


def _opens(path: Path, opening: bytes) -> bool:
    return re.match(opening, path.read_bytes()) is not None


def _has_content(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def _unrecorded_drafts(folder: AuditFolder) -> list[Path]:
    return [path for path in (folder.pdf, folder.workbook) if _has_content(path) and not folder.wrote(path)]


def _report_number(path: Path, folder: AuditFolder) -> str | None:
    """The run that a report says it is of. `None` for any other file."""
    try:
        return _number_in_pdf(folder) if path.suffix == ".pdf" else _number_in_workbook(path)
    except Exception:  # It may be any file at all.
        return None


def _number_in_pdf(folder: AuditFolder) -> str | None:
    from assure.documents.pdf.opening import opened

    with opened(folder.pdf) as pdf:
        for page in pdf if pdf.get_metadata_value("Creator").startswith("assure ") else ():
            if found := re.search(r"Report(?: number)?\s+([0-9a-f]{12})\b", page.get_textpage().get_text_range(), re.I):
                return found[1]
        is_typeset = pdf.get_metadata_value("Producer").startswith("WeasyPrint")
    # A firm's own template need print neither our name nor the number, and 0.1.0 kept no record of what it wrote.
    is_the_firms = is_typeset and template_copy(folder).is_dir() and not folder.written()
    return _number_in_workbook(folder.workbook) if is_the_firms else None


def _number_in_workbook(path: Path) -> str | None:
    from openpyxl import load_workbook

    with closing(load_workbook(path, read_only=True)) as workbook:
        rows = workbook["About"].iter_rows(max_row=20, max_col=2, values_only=True)
        return next((str(value) for name, value in list(rows) if name == "Report number"), None)
