"""Checks a clause that says the source does not mention something."""

import re
from collections.abc import Sequence

from assure.core.responses import Clause
from assure.documents.search import Hit
from assure.nlp.en.quantities import find_quantities
from assure.nlp.en.words import listed_terms, terms

_FILLER = "specific specifically exact explicit explicitly whether company information details any anywhere"
_QUANTITY_WORDS = "figure amount number value total much many percentage quantify"
_DENIAL = re.compile(r"\b(?:not|no|never|none|yet to|false|unknown)\b|n['’]t\b", re.I)
_OR = re.compile(r",? n?or |, ")


def check_silence(clause: Clause, topic: str, hits: Sequence[Hit]) -> None:
    """Call the clause contradicted if a sentence or row has every word of the topic and does not itself deny it.

    Where the clause says that a quantity is missing, that sentence or row must hold a quantity too.
    """
    needs_quantity = not listed_terms(_QUANTITY_WORDS).isdisjoint(terms(clause.claim or clause.text))
    subjects = _subjects(topic)
    for piece in (hit.piece for hit in hits):
        words = set(terms(f"{piece.passage.heading} {piece.text}"))
        if not any(subject <= words for subject in subjects) or _DENIAL.search(piece.text):
            continue
        if not needs_quantity or any(quantity.kind == "amount" for quantity in find_quantities(piece.text)):
            clause.verdict, clause.confidence = "contradicted", 0.7
            clause.reason = f"It says that the source is silent on “{topic}”, but the source speaks of it."
            clause.evidence = [piece.passage.as_evidence()]
            return
    clause.verdict, clause.confidence = "supported", 0.7
    clause.reason = f"It says that the source is silent on “{topic}”, and a search did not find it there."


def _subjects(topic: str) -> list[set[str]]:
    """Return the terms of each thing in "water use or landfill waste". In "risks or targets for water" there is one."""
    ignored = listed_terms(f"{_FILLER} {_QUANTITY_WORDS}")
    listed = [set(terms(part)) - ignored for part in _OR.split(topic)]
    is_list = re.search(" n?or ", topic) and all(len(subject) > 1 for subject in listed)
    return [subject for subject in (listed if is_list else [set(terms(topic)) - ignored]) if subject]
