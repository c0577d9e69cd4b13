"""Checking what a signed report holds: its attachments, their loose copies, its figures and its inputs."""

import json
import math
from collections.abc import Iterator, Mapping
from importlib.metadata import version
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pyhanko.sign.validation import EmbeddedPdfSignature

from assure.core.checks import Fact
from assure.core.files import sha256
from assure.results.figures import compute_figures
from assure.results.folder import AuditFolder
from assure.results.model import Results
from assure.signing.signatures import signs
from assure.signing.state import workbook_signature

RESULTS, WORKBOOK = "results.json", "report.xlsx"

# Far above the rounding that differs between machines, and far below the last printed digit.
_TOLERANCE = 1e-6
# A later release may reword these, or examine replies differently, and still compute the same figures.
_NOT_FIGURES = {"reason", "to_settle", "detail", "version"}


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


def check_figures(content: bytes) -> Fact:
    name = "Figures follow from the findings"
    try:
        stated = Results.model_validate_json(content)
    except ValidationError:
        if (writer := json.loads(content)["assure_version"]) == version("assure-audit"):
            return Fact(name, "failed", f"The attached {RESULTS} is not one that assure wrote.")
        return Fact(name, "noted", f"Not recomputed: this version cannot read the results of assure {writer!r}.")
    recomputed = compute_figures(stated.model_copy(deep=True))
    if stated.statistics_version != recomputed.statistics_version:
        versions = f"{stated.statistics_version}, and this assure has {recomputed.statistics_version}"
        return Fact(name, "noted", f"Not recomputed: the report's statistics are version {versions}.")
    if difference := next(_differences(stated.model_dump(), recomputed.model_dump(), RESULTS), None):
        return Fact(name, "failed", difference)
    return Fact(name, "passed", f"All {sum(len(test.metrics) for test in stated.tests)} metrics were recomputed.")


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


def _differences(stated: Any, recomputed: Any, place: str) -> Iterator[str]:
    if stated == recomputed:
        return
    match stated, recomputed:
        case dict(), dict() if stated.keys() == recomputed.keys():
            for key in (key for key in stated if key not in _NOT_FIGURES):
                yield from _differences(stated[key], recomputed[key], f"{place}, {key}")
        case list(), list() if len(stated) == len(recomputed):
            for index, (ours, theirs) in enumerate(zip(stated, recomputed, strict=True)):
                yield from _differences(ours, theirs, f"{place}[{index}]")
        case float(), float() if math.isclose(stated, recomputed, rel_tol=_TOLERANCE, abs_tol=_TOLERANCE):
            pass
        case dict() | list(), _:
            yield f"{place} does not have the entries that the findings give."
        case _:
            yield f"{place} is {stated!r}, but the findings give {recomputed!r}."
