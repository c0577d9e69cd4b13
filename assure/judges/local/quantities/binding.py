"""Whether a figure that the source has belongs to what the claim gives it to: the same subject, scope and year."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from assure.documents.search import SourceIndex
from assure.judges.local.quantities.facts import SourceQuantity, facts_in, is_like, significant_digits, states
from assure.nlp.en.quantities import Quantity
from assure.nlp.en.quantity_contexts import QuantityContext, amounts_in, naming_terms, with_measure
from assure.nlp.en.question_subjects import with_plain_units
from assure.nlp.en.questions import numbered_things
from assure.nlp.en.words import is_negated, listed_terms, stem, tokens

# A word in the same phrase says more about a figure than one elsewhere in the sentence or in the caption.
_AROUND, _NO_YEAR, _OTHER = 0.4, 0.8, 0.5
_SOUGHT, _RELEVANT = 6, 0.2
_WIDEST_MIX_UP = 30
_OPERATOR = re.compile(r"[/*×÷+]| [-−–x] ")
_EXCEPTS = re.compile(r"\b(?:outside|except|excluding|other than|apart from)\b", re.I)
_SEVERAL_NUMBERS = re.compile(r"\b\d ?(?:[,&+/–-]|and|to|or) ?\d\b")
_VAGUE = "total net gross group overall consolidated company amount value year end fy fiscal period"


@dataclass(frozen=True)
class Mention:
    """One quantity of a claim, with what the claim says that it measures."""

    claim: str
    quantity: Quantity
    context: QuantityContext
    source: SourceIndex

    @property
    def written(self) -> str:
        return with_measure(self.claim, self.quantity)

    @property
    def lead_in(self) -> str:
        return self.claim[max(0, self.quantity.start - 45) : self.quantity.start]

    def is_stated_by(self, fact: SourceQuantity) -> bool:
        return states(fact, self.quantity, self.context.measure)

    def is_in_period(self, fact: SourceQuantity) -> bool:
        return fact.may_be_of(self.context.years)

    def fit(self, fact: SourceQuantity) -> float:
        """Rate from 0 to 1 how much of what the claim says of this quantity the source says of the fact."""
        near, around = fact.context.near, fact.context.around
        shared = sum(
            weight * (1 if not near.isdisjoint(alike) else _AROUND if not around.isdisjoint(alike) else 0)
            for weight, alike in self._sought.values()
        )
        dated = _OTHER if not self.is_in_period(fact) else _NO_YEAR if self.context.years and not fact.years else 1
        negated = _OTHER if fact.cell and "non" in near and "non" not in self.context.around else 1
        return dated * negated * shared / (sum(weight for weight, _ in self._sought.values()) or 1)

    def sought_alone(self) -> list[SourceQuantity]:
        """Search for this quantity by its own phrase, and for what the phrase names without it.

        A search for the whole claim can miss one figure of several, and favours passages that have the claim's figures.
        """
        words = " ".join(term for term in self._sought if term in self.context.near)
        is_rare = significant_digits(self.quantity) > 3
        queries = [f"{words} {self.written}", words, *([self.written] if is_rare else [])]
        found = (
            fact for query in queries for piece in self.source.with_words(query, _SOUGHT) for fact in facts_in(piece)
        )
        return [fact for fact in found if self.fit(fact) >= _RELEVANT or (is_rare and self.is_stated_by(fact))]

    def rivals(self, facts: Iterable[SourceQuantity]) -> Iterator[SourceQuantity]:
        """Yield the facts that could be this quantity's value, and are another."""
        for fact in facts:
            if is_like(fact, self.quantity, self.context.measure) and not self.is_stated_by(fact):
                yield fact

    def names_instead(self, stated: SourceQuantity, other: SourceQuantity) -> bool:
        """Say whether the claim names another cell whole, and nothing particular to the cell with its figure."""
        row, other_row = stated.piece.passage.row, other.piece.passage.row
        if not (row and other_row and stated.cell and other.cell) or stated.years != other.years:
            return False
        # What a formula is called names its result, and not its terms.
        if "=" in self.lead_in and _OPERATOR.search(self.claim.partition("=")[2]):
            return False
        is_same_table = (stated.piece.passage.file, row.table) == (other.piece.passage.file, other_row.table)
        if not is_same_table or (stated.piece is not other.piece and stated.cell.column != other.cell.column):
            return False
        one, another = stated.quantity, other.quantity
        if (one.scale, one.currency, stated.context.measure) != (
            another.scale,
            another.currency,
            other.context.measure,
        ):
            return False
        # Columns of very different sizes measure different things, which no writer would mix up.
        if (
            stated.piece is other.piece
            and not 1 / _WIDEST_MIX_UP < abs(one.value / (another.value or 1)) < _WIDEST_MIX_UP
        ):
            return False
        if self.names_the_plainer(stated, other):
            return True
        vague = listed_terms(_VAGUE)
        ours, theirs = stated.context.near - other.context.near, other.context.near - stated.context.near
        is_alone = len(amounts_in(self.claim)) == 1
        said = self.context.around if is_alone else self.context.near
        said_or_meant = said.union(*(self._sought[term][1] for term in said & self._sought.keys()))
        name = other.cell.column if stated.piece is other.piece else other_row.label
        whole = naming_terms(re.sub(r"\(.*?\)", "", name)) - vague
        if not ours - vague or ours & said_or_meant or not whole or not whole <= self.context.around:
            return False
        return bool((theirs - vague) & said & whole) or "non" in ours

    def has_the_number_of(self, other: SourceQuantity, stating: Sequence[SourceQuantity]) -> bool:
        """Say whether the claim and another row have Scope 2, and every row with the claim's figure has Scope 1."""
        own, rows = _numbered(self.claim), [fact.piece.passage.row for fact in (other, *stating) if fact.cell]
        if not own or len(rows) <= len(stating) or len(amounts_in(self.claim)) > 1 or not self.is_in_period(other):
            return False
        theirs, *others = (_numbered(f"{row.section} ; {row.label}") if row else {} for row in rows)
        is_beside = other.piece in self.source.rows_around(stating[0].piece)
        return (
            is_beside
            and theirs == own
            and all(
                each.keys() == own.keys() and all(each[name].isdisjoint(own[name]) for name in own) for each in others
            )
        )

    def names_the_plainer(self, stated: SourceQuantity, other: SourceQuantity) -> bool:
        """Say whether the figure stands under "Off-peak", beside "Peak", and the claim says only "peak"."""
        if stated.piece is not other.piece or not (stated.cell and other.cell):
            return False
        if _EXCEPTS.search(self.claim) or is_negated(self.claim):
            return False
        ours, theirs, said = (tokens(text) for text in (stated.cell.column, other.cell.column, self.claim))
        return any(
            ours[:index] + ours[index + 1 :] == theirs
            and qualified in said
            and qualifier.isalpha()
            and qualified.isalpha()
            and stem(qualifier) not in listed_terms(_VAGUE)
            and not any(word.startswith(stem(qualifier)) for word in said)
            for index, (qualifier, qualified) in enumerate(pairwise(ours))
        )

    @cached_property
    def _sought(self) -> dict[str, tuple[float, set[str]]]:
        synonyms = self.source.thesaurus.synonyms(self.claim)
        known = self.context.around & naming_terms(self.source.topic(self.claim))
        rarities = {
            term: self.source.keywords.rarity(term)
            for term in sorted(known)
            if term in self.source.keywords or synonyms.get(term) or term == "non"
        }
        near = sum(rarity for term, rarity in rarities.items() if term in self.context.near)
        # The rest of a long sentence is about other things, and must not outweigh the quantity's own phrase.
        around = min(_AROUND, max(near, 1) * _AROUND / max(sum(rarities.values()) - near, 1e-9))
        return {
            term: (rarity * (1 if term in self.context.near else around), {term, *synonyms.get(term, ())})
            for term, rarity in rarities.items()
        }


def _numbered(text: str) -> dict[str, set[float]]:
    """Nothing is sure of "Scope 1 and 2", where only the first number has a name."""
    if _SEVERAL_NUMBERS.search(text):
        return {}
    return numbered_things(with_plain_units(text))


def with_neighbours(
    stated: SourceQuantity, facts: Sequence[SourceQuantity], source: SourceIndex
) -> list[SourceQuantity]:
    """Add the rest of the stated fact's table, which a search for the claim's figure does not bring."""
    table = [fact for row in source.rows_around(stated.piece) for fact in facts_in(row)]
    return list(dict.fromkeys([*table, *facts]))
