"""Which items a machine drafted, and each test's values on those and on people's own."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from assure.core.items import Authorship, Item
from assure.core.phrasing import counted
from assure.report import wording
from assure.report.failures import ReportedTest

TITLES: dict[Authorship, str] = {
    "written": "Written by people",
    "proposed": "People’s questions, drafted answers",
    "drafted": "Drafted by machine",
}
EASIER = (
    "Drafted questions tend to be easier than users’ own: they use the document’s words, and most are answered in one "
    "place."
)


@dataclass(frozen=True)
class AuthorshipRow:
    measure: str
    cells: list[tuple[str, int]]
    """A value, and the number of items behind it."""


def authorships(items: Sequence[Item]) -> list[Authorship]:
    """List the table's columns. People's is there even if it is empty, and there are none without a draft."""
    found = {item.authorship for item in items}
    return [name for name in TITLES if name in found | {"written"}] if found - {"written"} else []


def authorship_rows(tests: Sequence[ReportedTest], columns: Sequence[Authorship]) -> list[AuthorshipRow]:
    """Give a row for each metric with a criterion, or failing that for each test's first."""
    rows = []
    for test in tests:
        groups = {group.authorship: group for group in test.result.by_authorship}
        rates = [name for name in test.result.metrics if test.declaration.metrics[name].has_bounds]
        for name in [name for name in rates if test.result.metrics[name].criterion] or rates[:1]:
            definition = test.declaration.metrics[name]
            cells = [
                (wording.value(group.values.get(name), definition), group.items[name])
                if group
                else (wording.NO_VALUE, 0)
                for group in map(groups.get, columns)
            ]
            rows.append(AuthorshipRow(f"{test.reference} {definition.title}", cells))
    return rows


def count_drafts(items: Sequence[Item]) -> str:
    """Say how many items a machine wrote, and how many of those nobody accepted. Empty if it wrote none."""
    counts, waiting = Counter(item.authorship for item in items), sum(item.awaits_acceptance for item in items)
    done = [
        f"drafted {counts['drafted']:,}" * bool(counts["drafted"]),
        f"proposed the answer to {counts['proposed']:,}" * bool(counts["proposed"]),
    ]
    if not any(done):
        return ""
    accepted = f"Nobody accepted {waiting:,} of those." if waiting else "People accepted them all."
    return f"Of {counted(len(items), 'item')}, a machine {' and '.join(filter(None, done))}. {accepted}"
