"""Checking what a signed report holds: its attachments, their loose copies and its inputs."""

import json
from collections.abc import Mapping
from pathlib import Path

from pyhanko.sign.validation import EmbeddedPdfSignature

from assure.core.checks import Fact
from assure.core.files import sha256
from assure.results.folder import AuditFolder
from assure.signing.signatures import signs
from assure.signing.state import workbook_signature

RESULTS, WORKBOOK = "results.json", "report.xlsx"


def read_attachments(signature: EmbeddedPdfSignature) -> dict[str, bytes]:
    """The attached files as that signer signed them, whatever was appended later."""
    root = signature.reader.get_historical_resolver(signature.signed_revision).root
    try:
        names_and_files = root["/Names"]["/EmbeddedFiles"]["/Names"]
    except KeyError:
        return {}
    files = [entry.get_object() for entry in list(names_and_files)[1::2]]
    return {str(file["/UF"]): file["/EF"]["/F"].data for file in files}


def check_attachments(attached: Mapping[str, bytes], first: EmbeddedPdfSignature, folder: AuditFolder | None) -> Fact:
    name = "Attachments match"
    if lacking := [file for file in (RESULTS, WORKBOOK) if file not in attached]:
        return Fact(name, "failed", f"The PDF has no signed {' or '.join(lacking)} attached.")
    inside = f"{RESULTS} and {WORKBOOK} are attached and signed."
    if folder is None:
        return Fact(name, "passed", f"{inside} Copies outside the PDF are checked only when a folder is named.")
    detached = workbook_signature(folder)
    copies = folder.results_file, folder.workbook
    faults = [
        f"{copy.name} differs from the signed copy inside the PDF."
        for copy in copies
        if copy.is_file() and copy.read_bytes() != attached[copy.name]
    ]
    if detached.is_file() and not signs(detached.read_bytes(), attached[WORKBOOK], first.signer_cert):
        faults.append(f"{detached.name} is not the preparer's signature of the workbook.")
    if faults:
        return Fact(name, "failed", " ".join(faults))
    if absent := [path.name for path in (*copies, detached) if not path.is_file()]:
        return Fact(name, "noted", f"{inside} Not in the folder, so not compared: {', '.join(absent)}.")
    return Fact(name, "passed", f"{inside} The copies in the folder are the same, and {detached.name} is valid.")


def check_inputs(content: bytes, home: Path) -> Fact:
    """Compare the plan, sheets and documents in `home` with the hashes that were signed."""
    hashes = {file["path"]: file["sha256"] for file in json.loads(content)["files"]}
    faults = []
    for path, digest in hashes.items():
        candidates = _find(path, home)
        if not candidates:
            faults.append(f"{path!r} is missing.")
        elif digest not in map(sha256, candidates):
            faults.append(f"{path!r} differs from the file that was audited.")
    if faults:
        return Fact("Inputs match", "failed", " ".join(faults))
    return Fact("Inputs match", "passed", f"All {len(hashes)} files are the ones that were audited.")


def _find(recorded: str, home: Path) -> list[Path]:
    """The file where the plan had it. Failing that, those of its name: files are often handed over in one folder."""
    path = Path(recorded)
    if not path.anchor and (home / path).is_file():
        return [home / path]
    return [file for file in home.rglob("*") if file.name == path.name and file.is_file()]
