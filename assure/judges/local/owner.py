"""A report calls its owner "we" or "the Company", so one chunk or page of it seldom has the name that a claim uses."""

import re

from assure.core.phrasing import capitalised
from assure.documents.search import SourceIndex
from assure.judges.local.premise import piece_terms
from assure.nlp.en.words import terms

_NAME = re.compile(
    r"(?:\b(?P<verb>(?i:does|did|has|will)) |(?<=\w ))(?P<name>[A-Z][\w&-]+(?: (?:& )?[A-Z][\w&-]+)*+)(?! \d)"
    r"(?P<owns>['’]s?(?!\w))?"
)
_SPEAKS_OF_ITSELF = re.compile(r"\b(?:we|our|the (?:company|group|firm|bank))\b", re.I)


def as_the_source_says(statement: str, question: str, source: SourceIndex) -> str:
    """Put "the company" for the name that the question is about, where the source speaks of itself and lacks it."""
    if not any(piece.passage.row or _SPEAKS_OF_ITSELF.search(piece.text) for piece in source.pieces):
        return statement
    document = set(terms(source.passages[0].document or ""))
    names = (n["name"] for n in _NAME.finditer(question) if n["verb"] or n["owns"] or document & set(terms(n["name"])))
    name = next(names, "")
    if not name or any(set(terms(name)) <= piece_terms(piece) for piece in source.pieces):
        return statement
    said = re.sub(rf"\b(?:[Tt]he )?{re.escape(name)}\b", "the company", statement)
    return capitalised(said) if said != statement else statement
