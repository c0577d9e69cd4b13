"""Reads HTML as a browser shows it. It runs no script, and fetches nothing."""

from pathlib import Path

from assure.documents.blocks import Page
from assure.documents.html.building import build_blocks
from assure.documents.html.cascade import Cascade
from assure.documents.html.parsing import parse_file
from assure.documents.html.walking import walk
from assure.documents.linked_sheets import linked_sheets


def read_pages(path: Path) -> list[Page]:
    root = parse_file(path)
    return [Page(build_blocks(walk(root, Cascade(root, linked_sheets(path)))))]
