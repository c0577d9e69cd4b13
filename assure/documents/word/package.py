"""Opens a Word file, in the usual Open XML or in Strict, and parses the parts that bear on its text."""

import posixpath
import re
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from lxml import etree

from assure.core.errors import InputError, Problem
from assure.documents import limits
from assure.documents.word.elements import Element, tag

# Word wraps a file that has a password in the container of its older format.
_OLD_CONTAINER = b"\xd0\xcf\x11\xe0"
_STRICT_NAMESPACE = re.compile(rb'(xmlns(?::\w+)?=")http://purl\.oclc\.org/ooxml/(\w+)/')
_KINDS = ("styles", "numbering", "settings", "footnotes", "endnotes", "header", "footer")


@dataclass
class Package:
    document: Element
    parts: dict[str, tuple[str, Element]]
    """The kind and content of each part that the document refers to, by the id of the reference."""

    def part(self, kind: str) -> Element:
        """Return the only part of a kind, or an empty one."""
        return next((root for found, root in self.parts.values() if found == kind), etree.Element(kind))


def open_package(path: Path) -> Package:
    try:
        with zipfile.ZipFile(path) as archive:
            _check_unpacked_size(path, archive.infolist())
            return _Archive(path, archive).read()
    except (zipfile.BadZipFile, zlib.error, KeyError, ValueError, SyntaxError, RuntimeError, EOFError) as error:
        raise InputError(_unreadable(path)) from error


class _Archive:
    def __init__(self, path: Path, archive: zipfile.ZipFile) -> None:
        self._path, self._archive = path, archive
        self._members = {unquote(member.filename).lower(): member for member in archive.infolist()}

    def read(self) -> Package:
        main = dict(self._links("").values())["officeDocument"]
        links = {link: (kind, name) for link, (kind, name) in self._links(main).items() if kind in _KINDS}
        names = {main, *(name for _, name in links.values())}
        size = sum(self._members[name].file_size for name in names)
        limits.require_within(self._path, "Unpacked, its text is", size, limits.MOST_TEXT_BYTES)
        roots = {name: self._parse(name) for name in names}
        if roots[main].tag != tag("w:document"):
            raise ValueError(roots[main].tag)
        return Package(roots[main], {link: (kind, roots[name]) for link, (kind, name) in links.items()})

    def _links(self, part: str) -> dict[str, tuple[str, str]]:
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        return {
            link.get("Id"): (
                link.get("Type", "").rpartition("/")[2],
                posixpath.normpath(posixpath.join("/", folder, unquote(link.get("Target", "")))).lower().lstrip("/"),
            )
            for link in (self._parse(listing) if listing in self._members else [])
        }

    def _parse(self, name: str) -> Element:
        parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
        root = etree.fromstring(self._archive.read(self._members[name]), parser)
        if not root.tag.startswith("{http://purl.oclc.org/"):
            return root
        # Strict has the same elements under other addresses.
        usual = _STRICT_NAMESPACE.sub(rb"\1http://schemas.openxmlformats.org/\2/2006/", etree.tostring(root))
        return etree.fromstring(usual, parser)


def _check_unpacked_size(path: Path, members: list[zipfile.ZipInfo]) -> None:
    text_size = sum(member.file_size for member in members if member.filename.lower().endswith((".xml", ".rels")))
    limits.require_within(path, "Unpacked, it is", sum(m.file_size for m in members), limits.MOST_UNPACKED_BYTES)
    limits.require_within(path, "Unpacked, its text is", text_size, limits.MOST_TEXT_BYTES)


def _unreadable(path: Path) -> Problem:
    with path.open("rb") as file:
        if file.read(len(_OLD_CONTAINER)) == _OLD_CONTAINER:
            cause = "It is encrypted, or is in Word's older format."
            return Problem(path, None, cause, "Open it in Word and save a copy as .docx, without a password.")
    return Problem(path, None, "It is damaged, or is not a Word file.", "Open it in Word and save it again as .docx.")
