"""A reply's citations: what each mark points at, and the claims that it is for."""

from assure.nlp.en.citations.references import PageRange, Reference, is_among, page_ranges, read_references
from assure.nlp.en.citations.tying import CitedReply, Mark, find_marks, read_citations

__all__ = [
    "CitedReply",
    "Mark",
    "PageRange",
    "Reference",
    "find_marks",
    "is_among",
    "page_ranges",
    "read_citations",
    "read_references",
]
