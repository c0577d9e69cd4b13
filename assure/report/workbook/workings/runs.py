"""The first step of the workings: what the rows say of each reply or conversation, and of each single score."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from assure.core.audit import AuditData
from assure.core.conversations import Conversation
from assure.core.declarations import UNSCORED, Unit
from assure.core.grouping import grouped
from assure.core.items import ItemKey
from assure.core.responses import Gap, Response, RunKey
from assure.core.scores import Score
from assure.report.workbook.cells import ANSWER, CORRECT, GROUP, ITEM, KEY, REPLY_KEY, label_words
from assure.report.workbook.formulas import BLANK, Formula, added, any_of, when
from assure.report.workbook.scores import ScoreSheet
from assure.report.workbook.sheets import FIRST_ROW, Sheet
from assure.report.workbook.workings.sources import Source
from assure.report.workbook.workings.tables import workings
from assure.stats.runs import ItemRuns, ScoredRun

Place = tuple[RunKey, str | None]
"""A run's key, with its challenge if it is a conversation."""


class RunWorkings:
    """Each cell is written when a figure first needs it, and is then shared by every other."""

    def __init__(
        self, data: AuditData, order: Mapping[ItemKey, int], responses: Sheet, sheets: Sequence[ScoreSheet]
    ) -> None:
        columns = ITEM | {"Variant or challenge": 14, "Run": 7, REPLY_KEY: 9}
        purpose = "Step 1: each reply's and conversation's verdicts, read from the rows, and its value on each measure."
        self.table = workings("by run", purpose, columns, 4)
        purpose = "Step 1, for scores that are averaged or compared one by one: each is read from its row."
        self.scores = workings("by score", purpose, {"Test": 7} | ITEM | {"Sheet": 20, KEY: 9}, 3)
        self._responses, self._sources = (
            Source(responses, REPLY_KEY),
            {each.unit.id: Source(each.sheet) for each in sheets},
        )
        self._keys = {each.unit.id: _keys_by_run(each) for each in sheets}
        self._rows: dict[Place, int] = {}
        keys = {reply.run_key: key for key, reply in enumerate(data.responses, FIRST_ROW)}
        runs: list[Response | Conversation] = [*data.responses, *data.conversations]
        for run in sorted(runs, key=lambda run: (order[run.item_key], _place(run)[1] or "", run.variant or "")):
            challenge = _place(run)[1]
            cells = run.document, run.question_id, challenge or run.variant, run.run
            self._rows[_place(run)] = self.table.add_row(*cells, None if challenge else keys[run.run_key])

    def row(self, run: ScoredRun) -> int:
        return self._rows[_place(run.source)]

    def rows(self, runs: ItemRuns) -> list[int]:
        """An item's runs stand together."""
        return sorted(self.row(run) for run in held(runs))

    def shared(self, run: ScoredRun, heading: str, make: Callable[[], Any]) -> Formula:
        row = self.row(run)
        return self.table.cell(row, heading) if self.table.has(row, heading) else self.table.put(row, heading, make())

    def from_responses(self, run: ScoredRun, heading: str) -> Formula:
        return self.shared(run, heading, lambda: self._responses.read(heading, self._row_in_responses(run)))

    def is_scored(self, run: ScoredRun, test: str) -> Formula:
        return self._responses.holds(test, self._row_in_responses(run), "scored")

    def value(self, run: ScoredRun, unit: Unit) -> Formula:
        return self._read(run, unit, "Value")

    def answer(self, run: ScoredRun, unit: Unit) -> Formula:
        return self._read(run, unit, ANSWER)

    def identity(self, run: ScoredRun, unit: Unit) -> Formula:
        """What two runs must share to agree, or a blank where the run has no verdict that counts."""
        same = self._read(run, unit, GROUP) if unit.scope == "answer" else self._verdict(run, unit)
        return when(self.has(run, unit, unit.counted_labels), same, BLANK)

    def has(self, run: ScoredRun, unit: Unit, labels: Sequence[str]) -> Formula:
        """Whether any of a run's scores has one of these labels."""
        if unit.scope == "part":
            return self.tally(run, unit, labels) > 0
        return is_one_of(self._verdict(run, unit), labels)

    def tally(self, run: ScoredRun, unit: Unit, labels: Sequence[str]) -> Formula:
        """How many of a reply's parts have one of these labels."""
        return added([self._tally(run, unit, label_words(label)) for label in labels])

    def keyed(self, run: ScoredRun, unit: Unit) -> list[tuple[int, Score]]:
        """The scores of a unit that the run's test reads, each with the key of its row."""
        return self._keys[unit.id][_place(run.source)] if run.scores_of(unit) else []

    def read_scores(self, test: str, item: ItemKey, unit: Unit, keys: Sequence[int], heading: str) -> list[int]:
        """Bring scores together from wherever their rows are."""
        source, rows = self._sources[unit.id], []
        for key in keys:
            rows.append(row := self.scores.add_row(test, *item, source.name, key))
            found = self.scores.put(row, "Row", source.find(self.scores.cell(row, KEY)))
            self.scores.put(row, heading, source.read(heading, found), "decimal")
        return rows

    def _tally(self, run: ScoredRun, unit: Unit, words: str) -> Formula:
        source, keys = self._sources[unit.id], self._keys[unit.id][_place(run.source)]

        def count() -> Formula:
            rows, reply = [key for key, _ in keys], self.table.cell(self.row(run), REPLY_KEY)
            in_place = self.shared(run, f"{unit.plural} are in place", lambda: source.are_in_place(rows, reply))
            return source.tally("Verdict", words, rows, reply, in_place)

        return self.shared(run, f"{unit.plural}: {words}", count)

    def _verdict(self, run: ScoredRun, unit: Unit) -> Formula:
        if unit.id in self._sources:
            return self._read(run, unit, "Outcome" if unit.scope == "conversation" else "Verdict")

        def from_mark() -> Formula:
            """Responses marks an answer with 1 or 0, unless there is no key to mark it by."""
            mark, has_answer = self.from_responses(run, CORRECT), self.from_responses(run, GROUP)
            right, wrong, unmarked = (
                label_words([*unit.labels_of(k), UNSCORED][0]) for k in ("pass", "fault", "neutral")
            )
            without_mark = when(has_answer.equals(BLANK), UNSCORED, unmarked)
            return when(mark.equals(BLANK), without_mark, when(mark.equals(1), right, wrong))

        return self.shared(run, f"{unit.plural}, verdict", from_mark)

    def _read(self, run: ScoredRun, unit: Unit, heading: str) -> Formula:
        """Read the row of a unit that has one score on a run."""
        if (source := self._sources.get(unit.id)) is None:
            return self.from_responses(run, heading)
        key = self.shared(run, f"Key in {source.name}", lambda: self.keyed(run, unit)[0][0])
        row = self.shared(run, f"Row in {source.name}", lambda: source.find(key))
        return self.shared(run, f"{unit.plural}, {heading.lower()}", lambda: source.read(heading, row))

    def _row_in_responses(self, run: ScoredRun) -> Formula:
        key = self.table.cell(self.row(run), REPLY_KEY)
        return self.shared(run, "Row in Responses", lambda: self._responses.find(key))


def is_one_of(verdict: Formula, labels: Sequence[str]) -> Formula:
    return any_of(*(verdict.equals(label_words(label)) for label in labels)) if labels else Formula("FALSE()", False)


def held(runs: ItemRuns) -> list[ScoredRun]:
    """The runs that took place."""
    return [run for run in runs.runs if not isinstance(run.source, Gap)]


def scored_on(runs: ItemRuns, unit: Unit) -> list[ScoredRun]:
    return [run for run in runs.runs if run.scores_of(unit)]


def _place(run: Response | Conversation | Gap) -> Place:
    return run.run_key, run.challenge if isinstance(run, Conversation) else None


def _keys_by_run(sheet: ScoreSheet) -> dict[Place, list[tuple[int, Score]]]:
    of_talks = sheet.unit.scope == "conversation"
    counted = ((key, score) for key, score in enumerate(sheet.scores, FIRST_ROW) if key not in sheet.left_out)
    return grouped(counted, lambda pair: (pair[1].run_key, pair[1].part if of_talks else None))
