"""Gathers the figures of a document that have a clear measure, period and unit, and one value."""

from collections.abc import Sequence
from dataclasses import replace

from assure.core.grouping import grouped
from assure.documents.passages import Passage
from assure.drafting.drafts import Dropped, Reason
from assure.drafting.milestones import Milestone, milestones_in
from assure.drafting.rivals import Rivals
from assure.drafting.series import Series, series_in
from assure.drafting.source import SourceFile
from assure.drafting.statements import Statement, statements_in
from assure.drafting.topics import tables_in

Fact = Series | Statement | Milestone
_MOST_DISPUTED = 0.3


def gather_facts(whole: SourceFile, dropped: Dropped) -> list[Fact]:
    """A chatbot searches all of a document's files, so any of them can dispute a figure."""
    rivals, facts = Rivals(whole), list[Fact]()
    for passages in grouped(whole.passages, _file).values():
        source = whole if len(passages) == len(whole.passages) else SourceFile(whole.owner, passages)
        tables = [list(series_in(table, source, dropped)) for table in tables_in(source)]
        statements = list(statements_in(source, dropped))
        kept: list[Fact] = [series for table in tables for series in _undisputed(table, rivals)]
        kept += [statement for statement in statements if not rivals.dispute_statement(statement)]
        dropped[Reason.TWO_VALUES] += sum(map(len, tables)) + len(statements) - len(kept)
        facts += [*kept, *milestones_in(source, whole, dropped)]
    return facts


def _file(passage: Passage) -> str | None:
    return passage.file


def _undisputed(of_one_table: Sequence[Series], rivals: Rivals) -> list[Series]:
    """A table that is often disputed is of something that its titles leave out, such as a segment or a subsidiary."""
    left = [replace(s, figures=[f for f in s.figures if not rivals.dispute(s, f)]) for s in of_one_table]
    left = [series for series in left if series.figures]
    lost = len(of_one_table) - len(left)
    return [] if lost > 1 and lost > _MOST_DISPUTED * len(of_one_table) else left
