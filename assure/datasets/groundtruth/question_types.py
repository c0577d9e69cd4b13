"""What a sheet calls each type of question: our own names, the usual others, and the team's codes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from assure.core.errors import Fix
from assure.core.folding import fold
from assure.core.items import QuestionType
from assure.core.phrasing import excerpt, nearest, suggest
from assure.datasets.fixes import plan_fix, quoted
from assure.datasets.grid import Grid, words
from assure.datasets.groundtruth.answers import UnreadableCell

_NAMES: dict[QuestionType, str] = {
    "binary": "binary, yes no, y n, yn, yesno, yes or no, boolean, bool, true false, t f, true or false",
    "choice": "choice, mcq, mc, multiple choice, single choice, single select, select one, multi choice, option",
    "multi": "multi, multi select, multiselect, multiple select, multiple selection, select all, msq, "
    "select all that apply, multiple answer, multiple answers, multiple response, checkbox, checkboxes",
    "number": "number, numeric, numerical, num, figure, quantity, quantitative, amount, integer, percentage, year",
    "reasoning": "reasoning, open, open ended, free text, freetext, free form, text, narrative, qualitative, "
    "long answer, explanation, descriptive, essay",
}
_USUAL = {words(name): kind for kind, names in _NAMES.items() for name in names.split(", ")}


@dataclass(frozen=True)
class TypeNames:
    codes: Mapping[QuestionType, Sequence[str]]
    """The plan's `types`. A code outranks any usual name."""

    @cached_property
    def _by_code(self) -> dict[str, QuestionType]:
        return {fold(code): kind for kind, codes in self.codes.items() for code in codes}

    def find(self, text: str) -> QuestionType | None:
        usual = tuple(word for word in words(text) if word not in ("question", "questions"))
        return self._by_code.get(fold(text)) or _USUAL.get(usual)

    def read(self, text: str, grid: Grid) -> QuestionType:
        if kind := self.find(text):
            return kind
        if not text:
            raise UnreadableCell("The question has no type.", suggest(text, self.for_the_team().values()))
        raise UnreadableCell(f"`{excerpt(text)}` is not a type of question.", self._fix(text, grid))

    def for_any_plan(self) -> dict[QuestionType, str]:
        """A name for each type that means the same with the team's codes and without them."""
        return {
            kind: next((name for name in names.split(", ") if self.find(name) == kind), kind)
            for kind, names in _NAMES.items()
        }

    def for_the_team(self) -> dict[QuestionType, str]:
        """What to write for each type in the team's own sheet."""
        return self.for_any_plan() | {kind: codes[0] for kind, codes in self.codes.items() if codes}

    def _fix(self, text: str, grid: Grid) -> Fix:
        known = [*(code for codes in self.codes.values() for code in codes), *self.for_any_plan().values()]
        example = self.find(nearest(text, known) or "") or "binary"
        mapped = {**self.codes, example: [*self.codes.get(example, ()), excerpt(text)]}
        line = ", ".join(f"{kind}: [{', '.join(map(quoted, codes))}]" for kind, codes in mapped.items())
        choices = {f"It means {kind}": {"types": {kind: [*self.codes.get(kind, ()), text]}} for kind in _NAMES}
        advice = f"{suggest(text, known)} If it is your own code, list it under the type that it means, like this:"
        return plan_fix(advice, "groundtruth", grid, f"types: {{{line}}}", choices)
