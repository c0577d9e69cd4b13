"""Whether a folder holds a signed report. No signature library is loaded, since every run asks."""

import re
from pathlib import Path

from assure.core.errors import InputError, Problem
from assure.core.file_sets import is_half_replaced
from assure.results.folder import AuditFolder

# A signature's dictionary is never compressed. Either mark is enough, so a damaged report is still recognised.
_SIGNATURE_MARKS = re.compile(rb"/ByteRange\s*\[|/SubFilter\s*/(?:ETSI|adbe)\.")


def workbook_signature(folder: AuditFolder) -> Path:
    return folder.workbook.with_name(f"{folder.workbook.name}.p7s")


def is_signed(folder: AuditFolder) -> bool:
    """Whether anyone has signed here, be the signature still valid or not."""
    if workbook_signature(folder).exists() and not is_half_replaced(folder.path):
        return True
    return folder.pdf.is_file() and _SIGNATURE_MARKS.search(folder.pdf.read_bytes()) is not None


def refuse_if_signed(folder: AuditFolder) -> None:
    if is_signed(folder):
        cause = "It holds a signed report, which is never changed or overwritten."
        raise InputError(Problem(folder.path, None, cause, "Run the audit into another folder."))
