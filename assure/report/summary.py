"""What goes on the summary page, which is to stay one page."""

import textwrap
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from assure.core.grouping import grouped
from assure.core.phrasing import listed
from assure.report.findings import Finding
from assure.report.metrics import MetricRow, most_pressing

# Heights in millimetres, as report.css lays them out. The room is what the page's fixed parts leave.
_ROOM, _LINE, _GAP, _ROW, _RISK = 149, 4.3, 0.7, 7.5, 5
_SMALL_LINE = 3.7
_LETTERS_IN_A_LINE, _LETTERS_IN_A_TITLE, _LETTERS_BENEATH, _LETTERS_IN_A_CAUTION = 110, 40, 53, 130
_MOST_RESULTS, _FEWEST_RESULTS = 16, 10
_MOST_FINDINGS, _FEWEST_FINDINGS = 5, 3


@dataclass(frozen=True)
class Summary:
    conclusion: list[str]
    """Its paragraphs."""
    conclusion_is_cut: bool
    rows: list[MetricRow]
    findings: Sequence[Finding]
    left_out: str
    """Which tests' figures leave out which kinds of reply."""


def summarise(conclusion: str | None, headlines: Sequence[MetricRow], findings: Sequence[Finding]) -> Summary:
    """The conclusion gets its room before the last findings and the best results do, since a part of it may mislead."""
    paragraphs = [line for line in (conclusion or "").splitlines() if line.strip()]
    headlines = _told_apart(headlines)
    for_findings = _ROW * min(len(findings), _FEWEST_FINDINGS)
    choices = [most_pressing(headlines, lines) for lines in range(_MOST_RESULTS, 1, -1)]
    # Rows that take more lines leave room for fewer.
    least = next((rows for rows in choices if _table_height(rows) <= _FEWEST_RESULTS * _ROW), choices[-1])
    space = _ROOM - _LINE * _footnote_lines(headlines)
    room = space - for_findings - _table_height(least)
    is_cut = _prose_height(paragraphs) > room
    shown = _opening(paragraphs, room - _LINE - _GAP) if is_cut else paragraphs
    left = space - _prose_height(shown) - (_LINE + _GAP) * (is_cut or not shown)
    rows = next((rows for rows in choices if _table_height(rows) + for_findings <= left), least)
    fitting = max(int((left - _table_height(rows)) / _ROW), _FEWEST_FINDINGS)
    return Summary(shown, is_cut, rows, findings[: min(fitting, _MOST_FINDINGS)], _left_out(rows))


def _told_apart(rows: Sequence[MetricRow]) -> list[MetricRow]:
    """Rows of one title say what each covers, or failing that whose each is."""
    titles, covered = Counter(row.title for row in rows), Counter((row.title, row.qualifiers[0]) for row in rows)
    return [
        replace(row, qualifier=row.qualifiers[covered[row.title, row.qualifiers[0]] > 1])
        if titles[row.title] > 1
        else row
        for row in rows
    ]


def _left_out(rows: Sequence[MetricRow]) -> str:
    pairs = dict.fromkeys((kind, row.test) for row in rows for kind in row.left_out)
    kinds = grouped(pairs, lambda pair: pair[0])
    return "; ".join(f"{kind} ({listed((test for _, test in some), 4)})" for kind, some in kinds.items())


def _footnote_lines(rows: Sequence[MetricRow]) -> int:
    metrics = [row.metric for row in rows]
    is_withheld = any(metric.allowance and metric.allowance.decisive for metric in metrics)
    caveats, is_loosened = {each.caveat for each in metrics if each.caveat}, any(row.loosening for row in rows)
    left_out = len(textwrap.wrap(_left_out(rows), _LETTERS_IN_A_CAUTION))
    return len(caveats) + any(each.reviewed for each in metrics) + is_withheld + is_loosened + left_out


def _opening(paragraphs: list[str], room: float) -> list[str]:
    """Keep the paragraphs that fit, or failing that the start of the first."""
    lines = int((room - _GAP) / _LINE)
    kept = paragraphs[:lines]
    while _prose_height(kept) > room:
        kept.pop()
    return kept or [" ".join(textwrap.wrap(paragraphs[0], _LETTERS_IN_A_LINE, max_lines=lines, placeholder=" …"))]


def _prose_height(paragraphs: Sequence[str]) -> float:
    return sum(_LINE * len(textwrap.wrap(paragraph, _LETTERS_IN_A_LINE)) + _GAP for paragraph in paragraphs)


def _table_height(rows: Sequence[MetricRow]) -> float:
    more_lines = sum(
        len(textwrap.wrap(row.beneath, _LETTERS_BENEATH)[1:])
        + (bool(row.qualifier) and len(row.title + row.qualifier) > _LETTERS_IN_A_TITLE)
        + len(textwrap.wrap(" ".join(row.cautions), _LETTERS_IN_A_CAUTION))
        for row in rows
    )
    return _ROW * len(rows) + _SMALL_LINE * more_lines + _RISK * len({row.risk for row in rows})
