"""Decodes and parses a page as browsers do."""

import codecs
import re
from contextlib import suppress
from html.entities import name2codepoint
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError

import tinyhtml5
import webencodings
from defusedxml import DefusedXmlException, ElementTree

from assure.core.errors import InputError, Problem

MOST_UNCLOSED = 5000
"""Each open element slows the parsing of every later one."""

_NESTING_TAG = re.compile(
    rb"<(/?)(?:div|section|article|aside|main|nav|header|footer|figure|blockquote|center|[uod]l)(?=[\s>])(?![^<>]*/>)",
    re.I,
)
_TEMPLATE_TAG = re.compile(rb"<!--.*?(?:-->|\Z)|<script\b.*?(?:</script|\Z)|<(/?)template(?=[\s>])[^<>]*>", re.I | re.S)
_XML_ENCODING = re.compile(rb"""<\?xml[^>]*encoding\s*=\s*["']([\w-]+)""")


def parse_file(path: Path) -> Element:
    content = path.read_bytes()
    if path.suffix.lower() == ".xhtml":
        # Only in XML does `<div/>` close itself. A page that is not well formed is still shown as HTML.
        with suppress(ParseError, DefusedXmlException, ValueError, LookupError):
            return _parse_xml(content)
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        content = content.decode("utf-16", "replace").encode("utf-8-sig")
    if is_too_deep(content):
        cause = f"More than {MOST_UNCLOSED:,} of its elements are opened and never closed."
        raise InputError(Problem(path, None, cause, "Open it in a browser, and save it again or print it to PDF."))
    return _parse(content, likely_encoding=_likely_encoding(content))


def parse_text(markup: str) -> Element:
    return _parse(markup.encode(errors="replace"), override_encoding="utf-8")


def is_too_deep(content: bytes) -> bool:
    depth = 0
    for closes in _NESTING_TAG.findall(content):
        depth = max(0, depth + (-1 if closes else 1))
        if depth > MOST_UNCLOSED:
            return True
    return False


def name_of(element: Element) -> str:
    """Return a tag's name without its namespace. A comment has none."""
    return element.tag.rpartition("}")[2].lower() if isinstance(element.tag, str) else ""


def _parse(content: bytes, **encoding: str) -> Element:
    root: Element = tinyhtml5.parse(_without_templates(content), **encoding)
    return root


def _parse_xml(content: bytes) -> Element:
    text, _ = webencodings.decode(content, _likely_encoding(content))
    # XML knows five entities by name, and browsers know the rest from the page's DTD.
    text = re.sub(
        r"&(\w+);", lambda name: f"&#{name2codepoint[name[1]]};" if name[1] in name2codepoint else name[0], text
    )
    root: Element = ElementTree.fromstring(text)
    return root


def _likely_encoding(content: bytes) -> str:
    """Name the encoding of a page that has no `meta` to say so."""
    if declared := _XML_ENCODING.match(content):
        return declared[1].decode()
    try:
        content.decode()
    except UnicodeDecodeError:
        return "windows-1252"
    return "utf-8"


def _without_templates(content: bytes) -> bytes:
    """Cut templates out. The parser does not know them, and would spill one's rows into the table around it."""
    kept, depth, start = [], 0, 0
    for found in _TEMPLATE_TAG.finditer(content):
        if found[1] == b"":
            kept += [] if depth else [content[start : found.start()]]
            depth += 1
        elif found[1] and depth:
            depth, start = depth - 1, found.end()
    return b"".join(kept if depth else [*kept, content[start:]])
