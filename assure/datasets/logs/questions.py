"""Gathers a log's exchanges into questions, each with its type, its answer and its runs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase

from assure.core.folding import fold
from assure.core.grouping import grouped
from assure.core.items import QuestionType
from assure.datasets.logs.exchanges import Exchange
from assure.nlp.en.key_points import alternatives

_YES_OR_NO = {"yes", "no", "true", "false"}
# Anything looser, such as a date or a code with a leading zero, is left to the judge as an open answer.
_NUMBER = re.compile(r"-?[$£€]?(?:[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d*|0)(?:\.\d+)?(?: ?%| thousand| million| billion)?")


@dataclass(frozen=True, eq=False)
class LoggedQuestion:
    id: str
    asked: Exchange
    runs: Sequence[Exchange]

    @cached_property
    def references(self) -> list[str]:
        return [text.strip() for text in self.asked.references if text.strip()]

    @cached_property
    def letters(self) -> list[str]:
        """The options that are the answer, which a reference may give by their letters or their words."""
        lettered = dict(zip(map(fold, self.asked.options), ascii_uppercase, strict=False))
        named = [lettered.get(fold(text), text) if len(text) > 1 else text for text in self.references]
        letters = [letter for text in named for letter in re.sub("[, ]", "", text)]
        fits = 1 < len(self.asked.options) <= len(ascii_uppercase)
        return sorted(set(letters)) if fits and set(letters) <= set(ascii_uppercase[: len(self.asked.options)]) else []

    @cached_property
    def type(self) -> QuestionType:
        bare = [fold(text).removesuffix(".") for text in self.references]
        if self.letters:
            return "multi" if len(self.letters) > 1 else "choice"
        if bare and set(bare) <= _YES_OR_NO:
            return "binary"
        return "number" if bare and all(map(_NUMBER.fullmatch, bare)) else "reasoning"

    @property
    def answer(self) -> str:
        if self.type != "reasoning":
            return ", ".join(self.letters) or "\n".join(text.removesuffix(".") for text in self.references)
        return self._either if len(self.references) > 1 and not self.loses_references else "".join(self.references[:1])

    @property
    def loses_references(self) -> bool:
        """The key of an open question can hold several answers only if they are short."""
        return self.type == "reasoning" and len(alternatives(self._either)) < len(set(self.references))

    @property
    def _either(self) -> str:
        return " or ".join(text.removesuffix(".") for text in self.references)

    @property
    def has_contexts(self) -> bool:
        return any(run.contexts is not None for run in self.runs)


def questions_in(exchanges: Sequence[Exchange]) -> list[LoggedQuestion]:
    def key(each: Exchange) -> tuple[str, ...]:
        return each.question.strip(), each.setting, *each.references, "", *each.options

    return [
        LoggedQuestion(f"Q{number}", max(own, key=lambda each: bool(each.evidence)), [e for e in own if e.is_asked])
        for number, own in enumerate(grouped(exchanges, key).values(), 1)
    ]
