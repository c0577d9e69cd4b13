"""Checking a clause that says the source does not mention something."""

import re
from collections.abc import Sequence

from assure.core.responses import Clause
from assure.documents.search import Hit
from assure.nlp.en.quantities import find_quantities
from assure.nlp.en.words import terms

_FILLER = frozenset(terms("specific specifically exact explicit explicitly whether company information details any"))
_A_FIGURE = frozenset(terms("figure amount number value total much many percentage"))
_DENIAL = re.compile(r"\b(?:not|no|never|none|yet to|false|unknown)\b|n['’]t\b", re.I)


def check_silence(clause: Clause, topic: str, hits: Sequence[Hit]) -> None:
    """Contradicted where one sentence or row has every word of the topic, and does not itself deny it."""
    wanted = set(terms(topic)) - _FILLER
    for piece in (hit.piece for hit in hits):
        has_figure = any(quantity.kind == "amount" for quantity in find_quantities(piece.text))
        has_topic = wanted - _A_FIGURE and wanted - _A_FIGURE <= set(terms(f"{piece.passage.heading} {piece.text}"))
        if has_topic and (has_figure or not wanted & _A_FIGURE) and not _DENIAL.search(piece.text):
            clause.verdict, clause.confidence = "contradicted", 0.7
            clause.reason = f"It says that the source is silent on “{topic}”, but the source speaks of it."
            clause.evidence = [piece.passage.as_evidence()]
            return
    clause.verdict, clause.confidence = "supported", 0.7
    clause.reason = f"It says that the source is silent on “{topic}”, and a search did not find it there."
