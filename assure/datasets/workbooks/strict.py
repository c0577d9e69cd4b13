"""Lets openpyxl read Strict Open XML, which has the same parts under other namespaces."""

import io
import re
from pathlib import Path
from zipfile import ZipFile

_STRICT = b"http://purl.oclc.org/ooxml/"
# Only inside a tag, since a cell's text may quote one.
_NAMESPACE = re.compile(rb"""(?<=["'])http://purl\.oclc\.org/ooxml/(\w+)/(?=[^<>]{0,5000}>)""")


def as_transitional(path: Path) -> Path | io.BytesIO:
    """Give what to pass to openpyxl for a workbook: its path, or a copy in the usual namespaces."""
    with ZipFile(path) as strict:
        if "_rels/.rels" not in strict.namelist() or _STRICT not in strict.read("_rels/.rels"):
            return path
        copy = io.BytesIO()
        with ZipFile(copy, "w") as usual:
            for name in (name for name in strict.namelist() if name.endswith((".xml", ".rels"))):
                usual.writestr(name, _NAMESPACE.sub(rb"http://schemas.openxmlformats.org/\1/2006/", strict.read(name)))
    return copy
