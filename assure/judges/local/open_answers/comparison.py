"""One key point beside one reply: the excerpt that the models read, and what words and quantities show."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from assure.judges.local.open_answers.overlap import matched, name_terms, offered_terms, own_terms, share_matched
from assure.judges.local.open_answers.sentences import ReplySentence, committed, joined
from assure.models.embeddings import Embedder
from assure.nlp.en.answer_type import needs_quantity, wants_quantity
from assure.nlp.en.clauses.wording import without_framing
from assure.nlp.en.directions import direction
from assure.nlp.en.key_points import alternatives, as_claim, is_fragment, without_support
from assure.nlp.en.quantities import years_in
from assure.nlp.en.quantity_matching import (
    AMOUNT_IN_WORDS,
    WrittenQuantity,
    is_alike,
    is_difference,
    is_same,
    new_quantities,
    written_quantities,
)
from assure.nlp.en.questions import same_labels, without_period
from assure.nlp.en.words import is_negated, tokens

VectorsByText = Mapping[str, NDArray[np.float32]]

# Long evidence dilutes an entailment model.
_EXCERPT_WORDS, _MOST_QUOTES = 110, 3


def embed_for_comparison(
    points: Iterable[str], sentences: Iterable[ReplySentence], embedder: Embedder
) -> VectorsByText:
    """Embed the sentences, and each answer that a point accepts."""
    wanted = (answer for point in points for answer in alternatives(point))
    texts = list(dict.fromkeys([*wanted, *(each.text for each in sentences)]))
    return dict(zip(texts, embedder.embed(texts), strict=True))


@dataclass(frozen=True, eq=False)
class PointComparison:
    point: str
    question: str
    """The part of the question that the point answers, or else the whole of it."""
    sentences: Sequence[ReplySentence]
    vectors: VectorsByText
    tolerance: float = 0
    answers: bool = False
    """Whether the point is the answer itself. Its excerpt then holds the sentences in which the reply commits."""
    part: int = 0
    """Which part of the question it answers. A reply opens with its answer to the first."""

    @cached_property
    def wanted(self) -> str:
        """What is looked for. The answer itself is met without the detail that supports it."""
        return without_support(self._chosen) if self.answers or self._chosen != self.point else self.point

    @cached_property
    def _chosen(self) -> str:
        """The point or, of several acceptable answers, the one that the reply comes nearest to."""
        accepted = alternatives(self.point)
        if len(accepted) == 1:
            return accepted[0]
        said = offered_terms(joined([each.text for each in self.sentences]))
        asked = own_terms(self.question)

        def nearness(answer: str) -> tuple[float, float, float]:
            new = own_terms(without_support(answer)) - asked
            cosine = max(float(self.vectors[each.text] @ self.vectors[answer]) for each in self.sentences)
            return (share_matched(new, said), len(new), cosine) if matched(new, said) else (0, 0, cosine * bool(new))

        return max(accepted, key=nearness)

    @cached_property
    def claim(self) -> str:
        if self.is_bare_answer:
            return as_claim(self.wanted, self.question)
        # A reply that gives the amount and names no year is taken to mean the experts' year.
        has_amounts = bool(self.amounts) and not self.lacking_amounts
        is_undated = len(years_in(self.wanted)) == 1 and not any(years_in(each.text) for each in self.deciding)
        return without_period(self.wanted) if has_amounts and is_undated else self.wanted

    @cached_property
    def is_bare_answer(self) -> bool:
        return is_fragment(self.wanted) and (self.answers or len(self.wanted.split()) < 5)

    @cached_property
    def quantities(self) -> list[WrittenQuantity]:
        return new_quantities(self.wanted, self.question)

    @cached_property
    def amounts(self) -> list[WrittenQuantity]:
        return [each for each in self.quantities if each.is_amount]

    @cached_property
    def missing(self) -> list[WrittenQuantity]:
        """The point's quantities that stand nowhere in the reply."""
        return self.missing_from(self.sentences)

    @cached_property
    def texts(self) -> list[str]:
        """The sentences, with each quantity that equals one of the point's spelt as the point spells it."""
        return [self._respelt(each.text) for each in self.sentences]

    def _respelt(self, text: str) -> str:
        for given in reversed(written_quantities(text)):
            if same := next((q for q in self.amounts if self._is_same(given, q)), None):
                spelling = same.size if given.quantity.value >= 0 and not given.quantity.bracketed else same.text
                text = text[: given.quantity.start] + spelling + text[given.quantity.start + len(given.text) :]
        return text

    def _is_same(self, given: WrittenQuantity, wanted: WrittenQuantity) -> bool:
        return is_same(given, wanted, self.question, self.tolerance)

    def missing_from(self, sentences: Sequence[ReplySentence]) -> list[WrittenQuantity]:
        given = [quantity for each in sentences for quantity in written_quantities(each.text)]
        return [wanted for wanted in self.quantities if not any(self._is_same(each, wanted) for each in given)]

    def rivals_in(self, sentences: Sequence[ReplySentence]) -> list[WrittenQuantity]:
        """Find the quantities that stand where one of the point's is missing."""
        missing, known = self.missing_from(sentences), written_quantities(f"{self.wanted} {self.question}")
        return [
            given
            for each in sentences
            for given in written_quantities(each.text)
            if any(is_alike(given, wanted) for wanted in missing) and not any(self._is_same(given, k) for k in known)
        ]

    @cached_property
    def rivals(self) -> list[WrittenQuantity]:
        return self.rivals_in(self.deciding)

    @cached_property
    def has_amount_in_words(self) -> bool:
        """Whether the reply puts an amount in a way that only the models can read: "a fortnight", "a tenth"."""
        return any(AMOUNT_IN_WORDS.search(each.text) for each in self.deciding)

    @cached_property
    def lacking_amounts(self) -> list[WrittenQuantity]:
        """The amounts of the point that the reply gives in no form. A count such as "three" may be met by a list."""
        if self.has_amount_in_words:
            return []
        return [each for each in self.missing if each.is_amount and (self.rivals or not each.quantity.spelt)]

    @cached_property
    def is_quantity(self) -> bool:
        """Whether the question needs a quantity, or may want one and the point is little else."""
        spelt = own_terms(" ".join(each.text for each in self.quantities))
        words = {term for term in self.new_terms - spelt if term.isalpha()}
        is_asked = needs_quantity(self.question) or (len(words) <= 2 and wants_quantity(self.question))
        return bool(self.quantities) and is_asked

    @cached_property
    def is_met_by_difference(self) -> bool:
        """Whether one side gives a change and the other its two ends: "up 3 points" and "from 20% to 23%"."""
        given = [quantity for each in self.commitment for quantity in written_quantities(each.text)]
        return is_difference(self.quantities, given) or is_difference(given, self.quantities)

    @property
    def is_terse(self) -> bool:
        """Whether the point and the reply are a few words each, such as "210 tonnes" and "120 tonnes"."""
        return len(self.wanted.split()) <= 4 and sum(each.length for each in self.sentences) <= 4

    @cached_property
    def new_terms(self) -> frozenset[str]:
        """The terms that the point adds to the question. A reply can repeat the rest without knowing anything."""
        return own_terms(self.wanted) - own_terms(self.question) or own_terms(self.wanted)

    def offered(self, sentences: Sequence[ReplySentence]) -> frozenset[str]:
        return frozenset().union(*(offered_terms(self.texts[each.position]) for each in sentences))

    @cached_property
    def _found(self) -> list[set[str]]:
        return [matched(own_terms(self.wanted), offered_terms(text)) for text in self.texts]

    @cached_property
    def cosines(self) -> list[float]:
        return [float(self.vectors[each.text] @ self.vectors[self._chosen]) for each in self.sentences]

    @cached_property
    def ranked(self) -> list[ReplySentence]:
        """The sentences that bear most on the point. Each in turn adds most to the words found so far."""
        left, waiting, ranked = set(own_terms(self.wanted)), list(self.sentences), list[ReplySentence]()
        weight = 1 / (len(own_terms(self.wanted)) + len(self.new_terms) or 1)

        def gain(each: ReplySentence) -> float:
            found = self._found[each.position]
            fresh = found & left
            return weight * (len(fresh) + len(fresh & self.new_terms) + len(found) / 2) + self.cosines[each.position]

        while waiting and len(ranked) < 12:
            ranked.append(max(waiting, key=gain))
            waiting.remove(ranked[-1])
            left -= self._found[ranked[-1].position]
        return ranked

    @cached_property
    def commitment(self) -> list[ReplySentence]:
        return committed(self.sentences, self.question, self.ranked[0] if self.part else None)

    @cached_property
    def excerpt(self) -> list[ReplySentence]:
        chosen = {self.ranked[0], *(self.commitment if self.answers else ())}
        for each in self.ranked:
            group = {each} if each.lead_in is None else {each, self.sentences[each.lead_in]}
            if each is self.ranked[0] or sum(one.length for one in chosen | group) <= _EXCERPT_WORDS:
                chosen |= group
        return sorted(chosen, key=lambda each: each.position)

    def as_read(self, sentences: Sequence[ReplySentence]) -> str:
        """Join sentences for a model. A terse opening, such as "Lyon.", is read with the question."""
        texts = [
            without_framing(self.texts[each.position]) if each.length > 5 else self.texts[each.position]
            for each in sentences
        ]
        if (
            sentences[0].position == 0
            and is_fragment(texts[0])
            and not texts[0].endswith(":")
            and sentences[0].length < 15
        ):
            texts[0] = as_claim(texts[0], self.question)
        return joined(texts)

    @cached_property
    def pair(self) -> tuple[str, str]:
        return self.as_read(self.excerpt), self.claim

    @cached_property
    def deciding(self) -> list[ReplySentence]:
        """The nearest sentence, and those that hold words of the point which it lacks."""
        found, seen = list[ReplySentence](), set[str]()
        for each in self.ranked[:_MOST_QUOTES]:
            if not found or (self._found[each.position] - seen) & self.new_terms:
                found.append(each)
                seen |= self._found[each.position]
        return sorted(found, key=lambda each: each.position)

    @property
    def opposing(self) -> list[ReplySentence]:
        """Where a reply that contradicts the point does so. Against "Lyon", that is where it commits to Paris."""
        # Where two figures are swapped, the point's own stands elsewhere in the reply and is not missing.
        if swapped := [each for each in self.ranked if same_labels(self.wanted, each.text) and self.rivals_in([each])]:
            return swapped[:1]
        is_answer = self.is_bare_answer or self.is_quantity
        return self.commitment if is_answer and not self.rivals else self.deciding

    @cached_property
    def signals(self) -> dict[str, float]:
        """What words and quantities show, before any model has read the pair."""
        best, new_words = self.ranked[0], share_matched(self.new_terms, self.offered(self.excerpt))
        missing, words = self.missing, tokens(self.wanted)
        pairs = set(pairwise(words))
        spoken = tokens(" ".join(self.texts))
        return {
            "new_words": new_words,
            "all_new_words": float(new_words == 1),
            "no_new_words": float(new_words == 0),
            "words_in_one_sentence": share_matched(own_terms(self.wanted), self.offered([best])),
            "word_pairs": len(pairs.intersection(pairwise(spoken))) / len(pairs) if pairs else new_words,
            "names_missing": 1 - share_matched(name_terms(self.wanted) & self.new_terms, self.offered(self.sentences)),
            "cosine": max(self.cosines),
            "amount_missing": float(any(each.is_amount for each in missing)),
            "date_missing": float(any(not each.is_amount for each in missing)),
            "quantities_found": float(bool(self.quantities) and not missing),
            "rival_quantity": float(bool(missing and self.rivals_in([best]))),
            "negation_differs": float(is_negated(self.wanted) != is_negated(best.text)),
            "direction_differs": float(direction(self.wanted) * direction(best.text) < 0),
            "length": float(np.log(len(words) + 1)),
        }
