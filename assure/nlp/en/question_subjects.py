"""The words that name what a question asks for, in a form that can be matched with a row or a sentence."""

import re
from collections.abc import Set
from functools import lru_cache

from assure.nlp.en.measures import measure_at
from assure.nlp.en.quantity_contexts import naming_terms
from assure.nlp.en.questions import main_question
from assure.nlp.en.words import listed_terms, terms

_CARBON_UNIT = re.compile(r"\b(?:([kMG]?t) ?|(?<=s )(?:of )?)CO ?[2₂](?:[ -]?eq?| equivalents?)?\b|\bCO[2₂][ -]?eq?\b")
_NAME = re.compile(r"\b[A-Z0-9][\w&.-]*(?: (?:& )?[A-Z][\w&.-]*)*")
_HOW = re.compile(r"\bhow (?:long|far|big|large|high)\b(?![- ]term)", re.I)
_SAYS_NOTHING = (
    "much many amount number value figure level total overall company group firm organisation consolidated please "
    "according based provided question answer report document statement disclose state give say show record list "
    "stand stood come came reach end fy fiscal financial calendar year annual million billion thousand mn bn usd "
    "dollar euro pound percent percentage cent per january february march april june july august september october "
    "november december make made apply set use compared versus vs previous prior went go"
)
_PLAIN_UNITS = "tonne ton metric kt mt"


def with_plain_units(text: str) -> str:
    """Write tCO2e as t, or its 2 would be taken for that of Scope 2."""
    return _CARBON_UNIT.sub(lambda unit: unit[1] or "", text)


@lru_cache(maxsize=5000)
def subject_words(text: str) -> frozenset[str]:
    """Return the terms that tell one subject from another: no units, dates, figures or words such as "amount"."""
    text = with_plain_units(text)
    units = (measure_at(text, lead.end())[1] for lead in re.finditer(r"\bin |\(|\d ?|\bper |\b[Hh]ow many ", text))
    vague = listed_terms(f"{_SAYS_NOTHING} {_PLAIN_UNITS}").union(*map(terms, units))
    return frozenset(term for term in naming_terms(text) - vague if len(term) > 1 or term.isdigit())


def asked_words(question: str, owner: Set[str]) -> frozenset[str]:
    """Return a question's subject, less the name of the document's owner. `owner` has terms of that name."""
    asked = _HOW.sub("how", main_question(question))
    first, _, rest = asked.partition(" ")
    return subject_words(f"{first} {_NAME.sub(lambda name: '' if owner & set(terms(name[0])) else name[0], rest)}")
