"""A reply's citations: what each mark points at, and the claims that it is for."""

from assure.nlp.en.citations.references import Reference, read_references
from assure.nlp.en.citations.tying import CitedReply, Mark, find_marks, read_citations

__all__ = ["CitedReply", "Mark", "Reference", "find_marks", "read_citations", "read_references"]
