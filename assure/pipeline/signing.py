"""Signing a report, and verifying one. Neither needs a model."""

import shutil
from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import uuid4

from assure.core.checks import Fact
from assure.core.errors import InputError, Problem
from assure.results.folder import AuditFolder
from assure.signing import pades
from assure.signing.certificates import is_self_signed, load_certificates
from assure.signing.facts import Signature, Verification, VerificationError
from assure.signing.keys import open_key
from assure.signing.signatures import TRUSTED
from assure.signing.state import is_signed, workbook_signature
from assure.signing.timestamps import TimestampServer
from assure.signing.verification import verify_report

if TYPE_CHECKING:
    from pyhanko.sign.signers import Signer

OnWarning = Callable[[str], None]


def sign(
    folder: Path | str,
    key: Path | str,
    passphrase: str | None = None,
    *,
    timestamp_url: str | None = None,
    on_warning: OnWarning = print,
) -> Signature:
    """Render the final report and sign it, or add a signature to one that is signed.

    `key` is a PKCS#12 file or a `pkcs11:` URI. `on_warning` is told what the signer should know before anything is
    signed, and may raise to stop. If anything fails, the reports stay as they were.
    """
    audit = AuditFolder(Path(folder))
    timestamper = TimestampServer(timestamp_url) if timestamp_url else None
    audit.require_audit()
    with audit.writing(), open_key(key, passphrase) as signer:
        if is_signed(audit):
            files = _countersigned(audit, signer, timestamper)
        else:
            files = _final_report(audit, signer, timestamper, on_warning)
        signed = verify_report(files[audit.pdf], trust=[])
        _require_sound(signed, "The new signature would not verify")
        _write_together(audit.path, files)
    return signed.signatures[-1]


def verify(target: Path | str, trust: Iterable[Path | str] = (), *, inputs: Path | str | None = None) -> Verification:
    """Check a signed PDF, or the folder that holds one, offline. Only the certificates in `trust` are trusted.

    `inputs` is a folder with the plan, sheets and documents, to be checked against their signed hashes.
    """
    folder = AuditFolder(Path(target)) if Path(target).is_dir() else None
    pdf = folder.pdf if folder else Path(target)
    certificates = load_certificates([trust] if isinstance(trust, str | Path) else trust)
    if inputs is not None and not Path(inputs).is_dir():
        raise InputError(Problem(inputs, None, "It is not a folder.", "Name the folder that holds the plan."))
    if pdf.is_file():
        return verify_report(pdf.read_bytes(), certificates, folder, None if inputs is None else Path(inputs))
    if folder and is_signed(folder):
        return Verification(facts=[Fact("Signed", "failed", f"The signed {pdf.name} is gone from the folder.")])
    raise InputError(Problem(pdf, None, "There is no such file.", "Name a signed report, or the folder that holds it."))


def _final_report(
    folder: AuditFolder, signer: "Signer", timestamper: TimestampServer | None, on_warning: OnWarning
) -> dict[Path, bytes]:
    # Imported here, so that verifying starts quickly.
    from assure.pipeline.reporting import bring_up_to_date
    from assure.report.rendering import render_final_pdf
    from assure.report.supplements import OWN_NOTICES
    from assure.report.workbook import render_workbook

    results = bring_up_to_date(folder.load(), folder)
    for notice in results.notices:
        if notice.kind in OWN_NOTICES:
            on_warning(notice.message)
    attached = {folder.results_file: results.to_json().encode(), folder.workbook: render_workbook(results, final=True)}
    by_name = {path.name: content for path, content in attached.items()}
    final = render_final_pdf(results, folder, by_name, is_self_signed(signer.signing_cert))
    return attached | {
        folder.pdf: pades.certify(final.content, final.signature_boxes, signer, timestamper),
        workbook_signature(folder): pades.sign_detached(attached[folder.workbook], signer, timestamper),
    }


def _countersigned(folder: AuditFolder, signer: "Signer", timestamper: TimestampServer | None) -> dict[Path, bytes]:
    _require_sound(verify(folder.path), f"The report in {folder.path} fails verification")
    pdf = folder.pdf.read_bytes()
    role = pades.next_free_role(pdf)
    if role is None:
        cause = "The preparer, the reviewer and the approver have all signed."
        raise InputError(Problem(folder.pdf, None, cause, "Nothing more is needed. `assure verify` lists them."))
    return {folder.pdf: pades.countersign(pdf, role, signer, timestamper)}


def _require_sound(verification: Verification, complaint: str) -> None:
    """Whom to trust is the reader's choice. Any other failure stops a signature."""
    if faults := [fact.detail for fact in verification.failures if fact.name != TRUSTED]:
        raise VerificationError("\n  ".join([f"{complaint}, so nothing was signed.", *dict.fromkeys(faults)]))


def _write_together(folder: Path, files: Mapping[Path, bytes]) -> None:
    """Replace all the files or none, on a full disk too, or where one is open in Excel."""
    # Not a TemporaryDirectory: on Windows its files would stay private to this user, and lock later signers out.
    scratch = folder / f".signing-{uuid4().hex[:8]}"
    scratch.mkdir()
    try:
        with ExitStack() as undo:
            for path, content in files.items():
                (scratch / path.name).write_bytes(content)
                if path.exists():
                    shutil.copy2(path, scratch / f"{path.name}.before")
            for path in files:
                before = scratch / f"{path.name}.before"
                (scratch / path.name).replace(path)
                undo.callback(partial(before.replace, path) if before.exists() else path.unlink)
            undo.pop_all()
    finally:
        shutil.rmtree(scratch)
