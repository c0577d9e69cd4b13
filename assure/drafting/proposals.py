"""Proposes answers to the team's own questions, from what the document says outright."""

import re
from dataclasses import dataclass
from typing import Literal

from assure.core.items import Item
from assure.core.phrasing import listed
from assure.core.responses import Evidence
from assure.documents.search import Snippet, SourceIndex
from assure.judges.local.quantities.facts import SourceQuantity, facts_in, states
from assure.judges.local.quantities.wording import as_printed
from assure.judges.protocol import Judge, Reply
from assure.nlp.en.answers.gist import affirmed_by_yes
from assure.nlp.en.answers.reading import read_answer
from assure.nlp.en.answers.units import AnswerUnit, main_quantity, unit_of
from assure.nlp.en.directions import CHANGE, direction
from assure.nlp.en.drafting.measures import A_MOVEMENT, asked_terms, measure_terms
from assure.nlp.en.drafting.periods import PERIOD, is_shorter_than_a_year
from assure.nlp.en.quantities import same_currency, years_in
from assure.nlp.en.quantity_contexts import amounts_in
from assure.nlp.en.questions import main_question
from assure.nlp.en.words import is_negated

Confidence = Literal["high", "medium", "low"]
_TOUCHED_ON, _FOUND, _FAIRLY_FOUND, _WELL_FOUND = 0.45, 0.6, 0.75, 0.9
"""How much of a question's subject a passage must name."""
_SURE, _FAIRLY_SURE = 0.95, 0.8
_NEARBY = 0.7
"""The worth of a word that is in the heading or elsewhere in the sentence, and not beside the figure."""
_AS_GOOD = 0.1
_TO_WORK_OUT = re.compile(
    r"(?i)\b(?:calculat|comput|defined? as|average of|divided|sum of|combined|how much (?:more|less))"
)
_A_FIGURE = re.compile(r"\W*\w{0,3}\W?\d\S*(?: \S+){0,3}")
_SHORTEST_ANSWER = 6
"""In words. A shorter passage is a title."""


@dataclass(frozen=True)
class Proposal:
    answer: str
    """As a cell has it. For an open question it is the source's own words."""
    confidence: Confidence
    evidence: Evidence
    note: str = ""


@dataclass(frozen=True)
class Proposer:
    source: SourceIndex
    owner: str
    judge: Judge

    def propose(self, item: Item) -> Proposal | None:
        ways = {
            "number": self._number,
            "binary": self._yes_or_no,
            "choice": self._one_option,
            "multi": self._all_options,
        }
        return ways.get(item.type, self._in_words)(item)

    def _number(self, item: Item) -> Proposal | None:
        """Look a figure up. One that would have to be worked out gets no proposal."""
        question, unit = main_question(item.question), unit_of(item)
        if unit.year:
            return self._year(item, question)
        if _TO_WORK_OUT.search(item.question) or len(years_in(question)) > 1:
            return None
        if (found := self._look_up(question, unit)) is None:
            return None
        fact, confidence, rival = found
        note = f"The document also gives {as_printed(rival)}{_place(rival.piece)}." if rival else ""
        return Proposal(as_printed(fact).replace("negative ", "-"), confidence, fact.piece.passage.as_evidence(), note)

    def _look_up(
        self, question: str, unit: AnswerUnit
    ) -> tuple[SourceQuantity, Confidence, SourceQuantity | None] | None:
        """Return the figure that fits a question best, how sure that is, and another value that fits as well."""
        asked = self._asked(question)
        facts = (
            fact for piece in self._search(question) for fact in facts_in(piece) if _may_answer(fact, question, unit)
        )
        rated = {fact: fit for fact in facts if (fit := self._fit(asked, fact)) >= _FOUND}
        if not rated:
            return None
        # With no year in the question, the latest is meant.
        best = max(rated, key=lambda fact: (round(rated[fact], 2), max(fact.years, default=0), bool(fact.cell)))
        peers = (fact for fact in rated if rated[fact] >= rated[best] - _AS_GOOD and fact.may_be_of(best.years))
        if rival := next((fact for fact in peers if not _agree(fact, best)), None):
            return best, "low", rival
        is_exact = rated[best] >= _WELL_FOUND and best.years >= years_in(question)
        return best, "high" if is_exact else "medium" if rated[best] >= _FAIRLY_FOUND else "low", None

    def _year(self, item: Item, question: str) -> Proposal | None:
        for piece in self._on_the_subject(question):
            if answer := read_answer(item, piece.text).answer:
                return Proposal(
                    answer, "medium" if len(years_in(piece.text)) == 1 else "low", piece.passage.as_evidence()
                )
        return None

    def _yes_or_no(self, item: Item) -> Proposal | None:
        """Judge what a Yes affirms as a reply's clause would be, but against the document alone."""
        question = main_question(item.question)
        if direction(question) and (trend := self._trend(question)):
            return trend
        bare = item.model_copy(update={"type": "reasoning", "reasoning": None, "key_points": []})
        [clauses] = self.judge.check_clauses([Reply(bare, affirmed_by_yes(item.question)[-1])], self.source)
        claimed = [clause for clause in clauses if clause.verdict != "not_a_claim"]
        weakest = min(claimed, key=lambda clause: clause.verdict == "supported", default=None)
        if weakest is None or weakest.verdict not in ("supported", "contradicted") or not weakest.evidence:
            return None
        chance = 0 if direction(question) else weakest.confidence or 0
        confidence: Confidence = "high" if chance >= _SURE else "medium" if chance >= _FAIRLY_SURE else "low"
        return Proposal("Yes" if weakest.verdict == "supported" else "No", confidence, weakest.evidence[0])

    def _trend(self, question: str) -> Proposal | None:
        """Answer "Did it fall?" from a table's row, since the model compares numbers poorly."""
        if amounts_in(question):
            return None
        years = sorted(years_in(question))
        measure = PERIOD.sub("", CHANGE.sub("", question)) + "".join(f" in {year:.0f}" for year in years[-1:])
        found = self._look_up(measure, AnswerUnit())
        if found is None or not found[0].years:
            return None
        later, confidence, _ = found
        start = years[0] if len(years) > 1 else max(later.years) - 1
        alike = (fact for fact in facts_in(later.piece) if fact.context.near == later.context.near and fact.cell)
        earlier = [fact for fact in alike if fact.years and max(fact.years) == start]
        if len(earlier) != 1 or min(later.quantity.value, earlier[0].quantity.value) < 0:
            return None
        move = later.quantity.amount - earlier[0].quantity.amount
        note = f"It went from {as_printed(earlier[0])} in {start:.0f} to {as_printed(later)}."
        return Proposal(
            "Yes" if move * direction(question) > 0 else "No", confidence, later.piece.passage.as_evidence(), note
        )

    def _one_option(self, item: Item) -> Proposal | None:
        """Read the sentences on the subject as if they were replies."""
        if all(_A_FIGURE.fullmatch(text) for text in item.options.values()):
            return self._numeric_option(item)
        pieces = self._on_the_subject(main_question(item.question), _TOUCHED_ON)
        read = [(answer, piece) for piece in pieces if (answer := read_answer(item, piece.text).answer)]
        if not read:
            return None
        answer, piece = read[0]
        others = sorted({other for other, _ in read} - {answer})
        note = f"Other passages point to {listed(others)}." if others else ""
        return Proposal(answer, "low" if others else "medium", piece.passage.as_evidence(), note)

    def _all_options(self, item: Item) -> Proposal | None:
        """Take each option that the document names without denying it. Whether it applies is for the expert."""
        found: dict[str, Snippet] = {}
        for letter, option in item.options.items():
            hits, words = self.source.find([(option, item.question)])[0], measure_terms(option)
            naming = [hit.piece for hit in hits if words and words <= measure_terms(hit.piece.text)]
            if naming and not is_negated(naming[0].text):
                found[letter] = naming[0]
        if not found:
            return None
        note = " ".join(f"{letter}{_place(piece)}: {piece.text}" for letter, piece in found.items())
        return Proposal(", ".join(found), "low", next(iter(found.values())).passage.as_evidence(), note)

    def _numeric_option(self, item: Item) -> Proposal | None:
        found = self._number(item.model_copy(update={"type": "number", "options": {}}))
        value = found and main_quantity(found.answer)
        offered = {letter: main_quantity(text) for letter, text in item.options.items()}
        same = [k for k, each in offered.items() if each and value and each.amount in (value.amount, value.value)]
        return Proposal(same[0], found.confidence, found.evidence, found.note) if found and len(same) == 1 else None

    def _in_words(self, item: Item) -> Proposal | None:
        """Quote the best sentence for each part. An expert still has to say whether it is the whole answer."""
        parts = [part.text for part in item.sub_questions] or self.judge.split_questions([item.question])[0]
        found = [piece for part in parts for piece in self._on_the_subject(part, _TOUCHED_ON)[:1]]
        if not found:
            return None
        places = "; ".join(dict.fromkeys(_place(piece).strip() for piece in found if piece.passage.page))
        note = f"The source's own words, for {len(found)} of {len(parts)} parts: {places}." * (len(parts) > 1)
        answer = "\n".join(dict.fromkeys(piece.text for piece in found))
        return Proposal(answer, "low", found[0].passage.as_evidence(), note)

    def _on_the_subject(self, question: str, least: float = _FOUND) -> list[Snippet]:
        asked = self._asked(question)
        whole = (p for p in self._search(question) if p.passage.row or len(p.text.split()) >= _SHORTEST_ANSWER)
        return [p for p in whole if self._named(asked, measure_terms(f"{p.passage.heading} {p.text}")) >= least]

    def _search(self, question: str) -> list[Snippet]:
        found = [hit.piece for hit in self.source.find([(question, "")])[0]]
        return list(dict.fromkeys([*found, *self.source.with_words(" ".join(sorted(self._asked(question))), 40)]))

    def _asked(self, question: str) -> frozenset[str]:
        document = self.source.passages[0].document or ""
        return asked_terms(question) - measure_terms(f"{self.owner} {document}")

    def _named(self, asked: frozenset[str], near: frozenset[str], around: frozenset[str] = frozenset()) -> float:
        """Rate how much of a question's subject some terms name. Rare terms count for more."""
        weights = {term: self.source.keywords.rarity(term) for term in asked}
        named = sum(weight * (1 if term in near else _NEARBY * (term in around)) for term, weight in weights.items())
        return named / (sum(weights.values()) or 1)

    def _fit(self, asked: frozenset[str], fact: SourceQuantity) -> float:
        """A row that says more than was asked, as "cost of revenue" does for "revenue", is another measure."""
        row, context = fact.piece.passage.row, fact.context
        if row is None:
            extra = len(measure_terms(" ".join(context.near)) - asked - measure_terms(self.owner))
            return self._named(asked, context.near, context.around) * (1 - min(0.25, 0.04 * extra))
        label = measure_terms(re.sub(r"\(.*?\)", "", row.label))
        is_whole = asked <= context.around and label <= asked and bool(label)
        named = max(self._named(asked, context.near, context.around), _WELL_FOUND * is_whole)
        return named * (self._named(label, asked) if label else _NEARBY)


def _may_answer(fact: SourceQuantity, question: str, unit: AnswerUnit) -> bool:
    quantity, measure, column = fact.quantity, fact.context.measure, fact.cell.column if fact.cell else ""
    if not fact.may_be_of(years_in(question)) or (A_MOVEMENT.search(column) and not A_MOVEMENT.search(question)):
        return False
    if is_shorter_than_a_year(column) and not is_shorter_than_a_year(question):
        return False
    if unit.currency:
        return not (quantity.unit or measure) and same_currency(unit.currency, quantity.currency)
    if unit.measure:
        return not (quantity.unit or quantity.currency) and (not measure or measure.dimension == unit.measure.dimension)
    if re.search(r"(?i)\bhow many\b", question):
        return not (quantity.unit or quantity.currency)
    return bool(quantity.unit) or not unit.percent


def _agree(one: SourceQuantity, other: SourceQuantity) -> bool:
    return states(one, other.quantity, other.context.measure) or states(other, one.quantity, one.context.measure)


def _place(piece: Snippet) -> str:
    return f" on page {piece.passage.page}" if piece.passage.page else ""
