"""Reads a Word file as a reader sees it, with every tracked change accepted."""

from assure.documents.word.body import read_pages

__all__ = ["read_pages"]
