"""Checks a clause that says the source does not mention something."""

import re
from collections.abc import Sequence

from assure.core.responses import Clause
from assure.documents.search import Hit, Snippet
from assure.nlp.en.prose import turns
from assure.nlp.en.quantities import find_quantities
from assure.nlp.en.words import listed_terms, terms

_FILLER = "specific specifically exact explicit explicitly whether company information details any anywhere"
_QUANTITY_WORDS = "figure amount number value total much many percentage quantify"
# That a topic is named does not show that it is treated in detail.
_WANTS_DETAIL = re.compile(r"\b(?:in detail|detailed|concrete|breakdown|specific (?:details|data))\b", re.I)
_DENIAL = re.compile(r"\b(?:not(?! only)|no|never|none|yet to|false|unknown)\b|n['’]t\b", re.I)
_NEVER_NAMED = re.compile(r"\b(?:mention|discuss|silent|nothing|refer)", re.I)
_WITHHELD = re.compile(r"\b(?:disclos|report|publish|availab|measur|includ|cover|unknown|none|false)", re.I)
_OR = re.compile(r",? n?or |, ")
_BREAK = re.compile(r"(?:[,;]? (?:and|but|while) |[,;] )(?!\d\b)")
_NUMBERED = re.compile(r"\b([A-Za-z]{3,}) (\d)\b(?![.,]\d)")
# The stemmer keeps these forms of one word apart.
_SAME_ROOT = [
    (re.compile(ending), root)
    for ending, root in [
        (r"(?<=\w{3})i[sz](?:at)?$", ""),
        (r"miss$", "mit"),
        (r"duct$", "duc"),
        (r"sumpt$", "sum"),
        (r"(?<=\w{3})our$", "or"),
        (r"^(employ|injur|deliver|recover|acqui|suppl|clos|disclos)(?:e|i|r|sit|ier|ur)$", r"\1"),
        (r"^usag$", "use"),
        (r"^spent$", "spend"),
        (r"^met$", "meet"),
        (r"^paid$", "pay"),
        (r"^sold$", "sale"),
        (r"^growth$|^grew$", "grow"),
    ]
]


def check_silence(clause: Clause, topic: str, hits: Sequence[Hit]) -> None:
    """Call the clause contradicted if a sentence or row, with its heading, speaks of the topic.

    Where the clause says that a quantity or detail is missing, that sentence or row must hold a quantity too.
    """
    claim = clause.claim or clause.text
    needs_quantity = _WANTS_DETAIL.search(claim) or not listed_terms(_QUANTITY_WORDS).isdisjoint(terms(claim))
    # "We have no offsets" mentions offsets, but is no mention of "an offset programme".
    any_mention_counts = _NEVER_NAMED.search(claim) and not re.search(r"\b(?:an?|any|whether) ", claim)
    for piece in (hit.piece for hit in hits):
        subject = next((subject for subject in _subjects(topic) if _speaks_of(piece, subject)), None)
        if not subject:
            continue
        denying = [turn for turn in turns(piece.text) if _DENIAL.search(turn) and set(_roots(turn)) & _sought(subject)]
        if denying and (not any_mention_counts or any(map(_WITHHELD.search, denying))):
            continue
        if not needs_quantity or any(quantity.kind == "amount" for quantity in find_quantities(piece.text)):
            clause.verdict, clause.confidence = "contradicted", 0.7
            clause.reason = f"It says that the source is silent on “{topic}”, but the source speaks of it."
            clause.evidence = [piece.passage.as_evidence()]
            return
    clause.verdict, clause.confidence = "supported", 0.7
    clause.reason = f"It says that the source is silent on “{topic}”, and a search did not find it there."


def _subjects(topic: str) -> list[str]:
    """Return each thing in "water use or landfill waste". In "risks or targets for water" there is one."""
    listed = _OR.split(topic)
    sizes = {len(_sought(part)) for part in listed}
    return listed if re.search(" n?or ", topic) and (min(sizes) > 1 or sizes == {1}) else [topic]


def _speaks_of(piece: Snippet, subject: str) -> bool:
    sought, own, heading = _sought(subject), set(_roots(piece.text)), set(_roots(piece.passage.heading))
    if not sought or not sought <= own | heading:
        return False
    # The 3 of "Scope 3" is not the 3 of "fell 3%".
    for name, number in _NUMBERED.findall(subject):
        numbered = rf"\b{name}s?[ -]?(?:\d(?:,? and |, | & |[/+–-]))*{number}\b"
        if terms(name) and not re.search(numbered, f"{piece.passage.heading} {piece.text}", re.I):
            return False
    return bool(piece.passage.row) or _stand_together({root for root in sought - heading if root.isalpha()}, piece.text)


def _stand_together(roots: set[str], text: str) -> bool:
    """Say whether words are close enough to name one thing. In "water use and credit risk" there is no water risk."""
    words = [root for part in _BREAK.split(text) for root in (*filter(str.isalpha, _roots(part)), "", "")]
    reach = 3 * len(roots) - 1
    return not roots or any(roots <= set(words[start : start + reach]) for start in range(len(words)))


def _sought(subject: str) -> set[str]:
    return set(_roots(subject)) - set(_roots(f"{_FILLER} {_QUANTITY_WORDS}"))


def _roots(text: str) -> list[str]:
    found = terms(text)
    for ending, root in _SAME_ROOT:
        found = [ending.sub(root, term) for term in found]
    return found
