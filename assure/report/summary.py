"""What goes on the summary page, which is to stay one page."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass

from assure.report.findings import Finding
from assure.report.metrics import MetricRow, most_pressing

# Heights in millimetres, as report.css lays them out. The room is what the page's fixed parts leave.
_ROOM, _LINE, _GAP, _ROW, _RISK = 146, 4.3, 0.7, 7.5, 5
_LETTERS_IN_A_LINE = 110
_MOST_RESULTS, _FEWEST_RESULTS = 16, 10
_MOST_FINDINGS, _FEWEST_FINDINGS = 5, 3


@dataclass(frozen=True)
class Summary:
    conclusion: list[str]
    """Its paragraphs."""
    conclusion_is_cut: bool
    rows: list[MetricRow]
    findings: Sequence[Finding]


def summarise(conclusion: str | None, headlines: Sequence[MetricRow], findings: Sequence[Finding]) -> Summary:
    """The conclusion gets its room before the last findings and the best results do, since a part of it may mislead."""
    paragraphs = [line for line in (conclusion or "").splitlines() if line.strip()]
    for_findings = _ROW * min(len(findings), _FEWEST_FINDINGS)
    choices = [most_pressing(headlines, lines) for lines in range(_MOST_RESULTS, _FEWEST_RESULTS - 1, -1)]
    space = _ROOM - _LINE * _footnote_lines(headlines)
    room = space - for_findings - _table_height(choices[-1])
    is_cut = _prose_height(paragraphs) > room
    shown = _opening(paragraphs, room - _LINE - _GAP) if is_cut else paragraphs
    left = space - _prose_height(shown) - (_LINE + _GAP) * (is_cut or not shown)
    rows = next((rows for rows in choices if _table_height(rows) + for_findings <= left), choices[-1])
    listed = max(int((left - _table_height(rows)) / _ROW), _FEWEST_FINDINGS)
    return Summary(shown, is_cut, rows, findings[: min(listed, _MOST_FINDINGS)])


def _footnote_lines(rows: Sequence[MetricRow]) -> int:
    metrics = [row.metric for row in rows]
    is_withheld = any(metric.allowance and metric.allowance.decisive for metric in metrics)
    return len({each.caveat for each in metrics if each.caveat}) + any(each.reviewed for each in metrics) + is_withheld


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
    return _ROW * len(rows) + _RISK * len({row.risk for row in rows})
