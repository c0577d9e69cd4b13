"""Whether a reply may give members of a list that it does not name, so that none can be called missed."""

import re
from collections.abc import Sequence

from assure.nlp.en.directions import CHANGE
from assure.nlp.en.parts.entries import Entry, clauses
from assure.nlp.en.parts.families import Member, has_a_form, named_in
from assure.nlp.en.phrases import any_of, pattern
from assure.nlp.en.quantity_matching import is_alike, written_quantities

_CARRIES_ON = pattern(
    any_of("with, which, of, from, or, it, this, that, they, including, plus, against, compared, total")
)
_TERSE = 12


def may_be_unnamed(
    member: Member, members: Sequence[Member], request: str, said: Sequence[Entry], missing: int
) -> bool:
    """`missing` is how many of the members were not found."""
    pieces = [piece for entry in said if not (entry.declines or entry.is_heading) for piece in clauses(entry.text)]
    naming = [piece for piece in pieces if named_in(piece, members)]
    if not naming and re.search(rf"\bthe {re.escape(member.text)}(?: of\b|\W*$)", request):
        # To "the dose, route and frequency", a terse reply gives the values alone.
        return not has_a_form(member) and len(said) == 1 and 0 < sum(len(piece.split()) for piece in pieces) <= _TERSE
    # "Adults: 200 mg. Under-12s: 100 mg." has an entry to spare for the children.
    alike = [piece for piece in pieces if _is_an_entry(piece, naming or pieces[:1]) or piece in naming]
    return len(alike) - max(len(naming), len(members) - missing) >= missing


def _is_an_entry(piece: str, models: Sequence[str]) -> bool:
    if not piece[:1].isalpha() or _CARRIES_ON.match(piece) or CHANGE.search(piece):
        return False
    figures = [each for model in models for each in written_quantities(model) if each.is_amount]
    return any(is_alike(given, other) for given in written_quantities(piece) for other in figures)
