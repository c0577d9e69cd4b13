"""Signing a report, and verifying one. Neither needs a model."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from assure.core.checks import Fact
from assure.core.errors import InputError, Problem
from assure.core.file_sets import replace_together
from assure.results.folder import AuditFolder
from assure.results.model import Results
from assure.signing import pades
from assure.signing.certificates import fingerprint, is_self_signed, load_certificates
from assure.signing.facts import Signature, Verification, VerificationError
from assure.signing.keys import open_key
from assure.signing.revocation_lists import load_revocation_lists
from assure.signing.roles import second_role_warnings
from assure.signing.signatures import TRUSTED
from assure.signing.state import is_signed, workbook_signature
from assure.signing.timestamps import TimestampServer
from assure.signing.validation_data import ValidationData, prepare_signature
from assure.signing.verification import verify_report

if TYPE_CHECKING:
    from pyhanko.sign.signers import Signer

Files = Iterable[Path | str] | Path | str


def sign(
    folder: Path | str,
    key: Path | str,
    passphrase: str | None = None,
    *,
    timestamp_url: str | None = None,
    crls: Files = (),
    chain: Files = (),
    embed_validation_data: bool = False,
    on_warning: Callable[[str], None] = print,
    confirm: Callable[[list[str]], None] | None = None,
) -> Signature:
    """Render the final report and sign it, or add a signature to one that is signed.

    `key` is a PKCS#12 file or a `pkcs11:` URI. `on_warning` is told each thing that the signer should know before
    anything is signed. If there was any, `confirm` then gets them all at once. Either may raise to stop. If anything
    fails, the reports stay as they were.

    `crls` are revocation lists to check the signers against, and `chain` the issuers' certificates that the key lacks.
    `embed_validation_data` puts both into the report.
    """
    audit = AuditFolder(Path(folder))
    timestamper = TimestampServer(timestamp_url) if timestamp_url else None
    lists, issuers = load_revocation_lists(_each(crls)), load_certificates(_each(chain))
    audit.require_audit()
    with audit.writing() as was_killed, open_key(key, passphrase, issuers) as signer:
        if was_killed and (signature := _last_signature(audit, signer)):
            return signature  # This is the same command again, and must not take the next role.
        warnings: list[str] = []

        def prepare(pdf: bytes | None) -> ValidationData | None:
            """The last step before a signature, which cannot be taken back."""
            data = prepare_signature(signer, lists, timestamper, embed_validation_data, warnings.append, pdf)
            for warning in warnings:
                on_warning(warning)
            if warnings and confirm:
                confirm(warnings)
            return data

        if is_signed(audit):
            pdf, role = _report_to_countersign(audit)
            warnings += second_role_warnings(pdf, role, signer.signing_cert)
            files = {audit.pdf: pades.countersign(pdf, role, signer, timestamper, prepare(pdf))}
        else:
            results = _results_to_sign(audit, warnings.append)
            files = _final_report(results, audit, signer, timestamper, prepare(None))
        signed = verify_report(files[audit.pdf], trust=[])
        _require_sound(signed, "The new signature would not verify")
        replace_together(audit.path, {path.name: content for path, content in files.items()})
    return signed.signatures[-1]


def verify(
    target: Path | str, trust: Files = (), *, inputs: Path | str | None = None, crls: Files = ()
) -> Verification:
    """Check a signed PDF, or the folder that holds one, offline. Only the certificates in `trust` are trusted.

    `inputs` is a folder with the plan, sheets and documents, to be checked against their signed hashes. `crls` are
    revocation lists, used beside those that the report carries.
    """
    folder = AuditFolder(Path(target)) if Path(target).is_dir() else None
    pdf = folder.pdf if folder else Path(target)
    certificates, lists = load_certificates(_each(trust)), load_revocation_lists(_each(crls))
    if inputs is not None and not Path(inputs).is_dir():
        raise InputError(Problem(inputs, None, "It is not a folder.", "Name the folder that holds the plan."))
    if pdf.is_file():
        return verify_report(pdf.read_bytes(), certificates, folder, None if inputs is None else Path(inputs), lists)
    if folder and is_signed(folder):
        return Verification(facts=[Fact("Signed", "failed", f"The signed {pdf.name} is gone from the folder.")])
    raise InputError(Problem(pdf, None, "There is no such file.", "Name a signed report, or the folder that holds it."))


def _each(files: Files) -> Iterable[Path | str]:
    return [files] if isinstance(files, str | Path) else files


def _final_report(
    results: Results,
    folder: AuditFolder,
    signer: "Signer",
    timestamper: TimestampServer | None,
    data: ValidationData | None,
) -> dict[Path, bytes]:
    # Imported here, so that verifying starts quickly.
    from assure.pipeline.outputs import keep_edited_drafts
    from assure.report.rendering import render_final_pdf
    from assure.report.workbook import render_workbook

    keep_edited_drafts(folder)
    attached = {folder.results_file: results.to_json().encode(), folder.workbook: render_workbook(results, final=True)}
    by_name = {path.name: content for path, content in attached.items()}
    final = render_final_pdf(results, folder, by_name, is_self_signed(signer.signing_cert))
    # The PDF is written last, so a signed one never stands without the others.
    return attached | {
        workbook_signature(folder): pades.sign_detached(attached[folder.workbook], signer, timestamper),
        folder.pdf: pades.certify(final.content, final.signature_boxes, signer, timestamper, data),
    }


def _results_to_sign(folder: AuditFolder, warn: Callable[[str], None]) -> Results:
    from assure.pipeline import outputs
    from assure.pipeline.reporting import bring_up_to_date
    from assure.pipeline.signing_warnings import signing_warnings

    drafted = folder.load()
    outputs.require_finished(drafted, folder)
    outputs.refuse_to_replace_others(folder, drafted.plan.firm, folder.plan_path)
    outputs.require_one_run(folder, drafted)
    results = bring_up_to_date(drafted, folder)
    for warning in signing_warnings(results, drafted, folder):
        warn(warning)
    return results


def _last_signature(folder: AuditFolder, signer: "Signer") -> Signature | None:
    """The report's last signature, if it is this signer's."""
    last = verify(folder.path).signatures[-1:]
    return next((each for each in last if each.fingerprint == fingerprint(signer.signing_cert)), None)


def _report_to_countersign(folder: AuditFolder) -> tuple[bytes, str]:
    """The signed PDF, and the next signer's role."""
    _require_sound(verify(folder.path), f"The report in {folder.path} fails verification")
    pdf = folder.pdf.read_bytes()
    role = pades.next_free_role(pdf)
    if role is None:
        cause = "The preparer, the reviewer and the approver have all signed."
        raise InputError(Problem(folder.pdf, None, cause, "Nothing more is needed. `assure verify` lists them."))
    return pdf, role


def _require_sound(verification: Verification, complaint: str) -> None:
    """Whom to trust is the reader's choice. Any other failure stops a signature."""
    if faults := [fact.detail for fact in verification.failures if fact.name != TRUSTED]:
        raise VerificationError("\n  ".join([f"{complaint}, so nothing was signed.", *dict.fromkeys(faults)]))
