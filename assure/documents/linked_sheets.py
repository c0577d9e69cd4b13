"""Finds the style sheets that were saved with a web page. They decide what it shows, so they are part of it."""

import html
import os
import re
from pathlib import Path
from urllib.parse import unquote

_LINK = re.compile(rb"""<link\s[^<>]*?\bhref\s*=\s*(?:"([^"<>]*)"|'([^'<>]*)'|([^\s<>]+))""", re.I)
_RELATIVE_PATH = re.compile(r"(?![/\\])[^:\0]+\.css", re.I)
_LARGEST = 5 * 1024 * 1024


def linked_sheets(page: Path) -> dict[str, Path]:
    """Map each address that a page links to its file. One on a server, or at an absolute path, is never opened."""
    found = {}
    for link in _LINK.finditer(page.read_bytes()):
        address = html.unescape(b"".join(link.groups(b"")).decode(errors="replace"))
        name = unquote(re.split("[?#]", address)[0].strip())
        file = page.parent / name
        is_usable = _RELATIVE_PATH.fullmatch(name) and os.access(file, os.R_OK) and file.is_file()
        if is_usable and file.stat().st_size <= _LARGEST:
            found[address] = file
    return found
