"""The items whose answer key is in doubt, as the terminal, the PDF, the workbook and the app list them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from assure.core.grouping import grouped
from assure.core.items import Item
from assure.core.phrasing import counted, listed
from assure.core.scores import KeyDoubt, Score
from assure.report import wording
from assure.report.failures import Failure, ReportedTest
from assure.results.model import Results
from assure.stats.key_doubts import items_in_doubt, standing_doubts

TITLE = "Answer key in doubt"
HOW_TO_SETTLE = (
    "Have the experts correct each answer in the ground truth or, if it is right, type their name on its row under "
    "the heading key_confirmed_by. Then run the audit again."
)


@dataclass(frozen=True)
class DoubtedItem:
    item: Item
    scores: Sequence[Score]
    """Those that carry a doubt."""
    doubt: KeyDoubt
    held: Sequence[tuple[ReportedTest, Failure]]
    """The failures that wait for the experts. None once they have confirmed the key."""

    @property
    def is_open(self) -> bool:
        return not self.item.key_confirmed_by

    @property
    def cell(self) -> str:
        return wording.cell_of(self.item.origin)

    @property
    def key(self) -> str:
        return self.doubt.disputed or " or ".join(map(self._spelt, self.item.answers)) or "unanswerable"

    @property
    def replies_said(self) -> str:
        if not self.doubt.is_the_replys:
            return "No reply gave this answer"
        by_answer = grouped(self.scores, lambda score: score.key_doubt.answer if score.key_doubt else "")
        runs = {answer: sorted({score.run for score in some}) for answer, some in by_answer.items()}
        return "; ".join(
            f"{self._spelt(answer)} ({'run' if len(some) == 1 else 'runs'} {listed(map(str, some), 6)})"
            for answer, some in runs.items()
        )

    @property
    def document_says(self) -> str:
        return self.doubt.passage or self.doubt.evidence[0].quote

    @property
    def source(self) -> str:
        return wording.citation(self.doubt.evidence[0])

    @property
    def standing(self) -> str:
        if not self.is_open:
            return f"The key was confirmed by {self.item.key_confirmed_by}."
        return f"In doubt. {counted(len(self.held), 'failure')} held." if self.held else "In doubt."

    def _spelt(self, answer: str) -> str:
        """Give an option's words beside its letter."""
        options, letters = self.item.options, answer.split(", ")
        return ", ".join(f"{each}. {options[each]}" for each in letters) if options.keys() >= set(letters) else answer


def doubted_items(results: Results, tests: Sequence[ReportedTest]) -> list[DoubtedItem]:
    """The open ones come first. Those that the experts confirmed stay on record."""
    data = results.data()
    held = grouped(((test, each) for test in tests for each in test.held), lambda pair: pair[1].run.item_key)
    found = [
        DoubtedItem(data.item[key], scores, doubt, held[key])
        for key, scores in standing_doubts(data).items()
        if (doubt := scores[0].key_doubt)
    ]
    return sorted(found, key=lambda each: not each.is_open)


def key_doubt_warnings(results: Results) -> Iterator[str]:
    if doubted := len(items_in_doubt(results.data())):
        yield f"The answer key is in doubt on {counted(doubted, 'item')}, and the figures follow it. {HOW_TO_SETTLE}"
