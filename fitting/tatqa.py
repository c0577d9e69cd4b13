"""Hard pairs from TAT-QA's real tables: a sound claim, and the same figure under a neighbouring row, year or scale."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from fitting.audits import LabelledDocument, LabelledReply, marked
from fitting.public import rows_of
from fitting.reports import DOWN, UP

YEAR = re.compile(r"\b20[12]\d\b")
FIGURE = re.compile(r"\$? ?(\d{1,3}(?:,\d{3})*(?:\.\d+)?)")
SCALE = re.compile(r"in (thousand|million)s|\$ ?['’]?(000)\b|\$ ?(m)\b", re.I)
OTHER_CURRENCY = re.compile(r"[€£¥]|\b(?:RMB|EUR|GBP|SEK)")
LEVELS = [
    "{name} was {figure} in {year}",
    "In {year}, {name} came to {figure}",
    "The company reported {figure} of {name} for {year}",
    "{name} stood at {figure} in fiscal {year}",
    "For {year} the figure for {name} was {figure}",
]


@dataclass
class Row:
    name: str
    values: dict[int, float]


def tatqa_documents(folder: Path, rng: random.Random, replies: int = 4) -> Iterator[LabelledDocument]:
    for number, entry in enumerate(rows_of(folder, "tatqa")):
        table, text = _table(entry), page_of(entry)
        found = [*_prose_replies(entry["paragraphs"], rng)][:2]
        rows, scale = _dated_rows(table), SCALE.search(text)
        if len(rows) > 2 and scale:
            claims = _Claims(
                rows, "million" if (scale[1] or scale[3] or "").lower().startswith("m") else "thousand", rng
            )
            made = [marked(f"{claims.any(faulty=turn % 2 == 1)}.") for turn in range(replies)]
            found += [] if OTHER_CURRENCY.search(text) else made
        yield LabelledDocument("tatqa", f"tatqa {number}", text, found, ".md")


def page_of(entry: dict) -> str:
    table = _table(entry)
    lines = [f"| {' | '.join(row)} |" for row in (table[0], ["---"] * len(table[0]), *table[1:])]
    return "\n\n".join([*entry["paragraphs"][:2], "\n".join(lines), *entry["paragraphs"][2:]])


def _table(entry: dict) -> list[list[str]]:
    return [[" ".join(cell.replace("|", "/").split()) for cell in row] for row in entry["table"]]


def _dated_rows(table: list[list[str]]) -> list[Row]:
    """Read the rows of plain amounts, where each year heads one column and the label says what the row is."""
    headings = [YEAR.findall(" ".join(row[column] for row in table[:3])) for column in range(len(table[0]))]
    years = {column: int(found[0]) for column, found in enumerate(headings) if column and len(found) == 1}
    if len(set(years.values())) != len(years) or len(years) < 2:
        return []
    labels, rows = [row[0].lower() for row in table], []
    for label, *cells in table:
        figures = {year: FIGURE.fullmatch(cells[column - 1]) for column, year in years.items()}
        is_plain = re.fullmatch(r"[A-Z][A-Za-z ,&-]{5,45}", label) and labels.count(label.lower()) == 1
        if is_plain and all(figures.values()) and not re.search(r"(?i)^(?:total|other)$|share|number|rate|loss", label):
            values = {year: float(figure[1].replace(",", "")) for year, figure in figures.items()}
            if len(set(values.values())) == len(values) and min(values.values()) > 0:
                rows.append(Row(label[0].lower() + label[1:] if label[1].islower() else label, values))
    return rows


class _Claims:
    def __init__(self, rows: list[Row], scale: str, rng: random.Random) -> None:
        self.rows, self.scale, self.rng = rows, scale, rng
        self.year, self.last = sorted(rows[0].values, reverse=True)[:2]

    def any(self, faulty: bool) -> str:
        row = self.rng.choice(self.rows)
        others = [other for other in self.rows if abs(other.values[self.year] / row.values[self.year] - 1) > 0.1]
        shapes = [self._level, self._level, self._movement, self._pair, self._larger] if others else [self._movement]
        return self.rng.choice(shapes)(row, self.rng.choice(others or [row]), faulty)

    def _level(self, row: Row, other: Row, faulty: bool) -> str:
        slots = {"name": row.name, "year": self.year, "figure": self._figure(row.values[self.year])}
        faults = [{"name": f"«{other.name}»"}] * 3 + [{"figure": f"«{self._figure(row.values[self.year] * 1000)}»"}]
        if abs(row.values[self.year] / row.values[self.last] - 1) > 0.06:
            faults.append({"year": f"«{self.last}»"})
        return self.rng.choice(LEVELS).format(**slots | (self.rng.choice(faults) if faulty else {}))

    def _movement(self, row: Row, _: Row, faulty: bool) -> str:
        new, old = row.values[self.year], row.values[self.last]
        moved = ("«{}»" if faulty else "{}").format(self.rng.choice(UP if (new > old) != faulty else DOWN))
        size = self.rng.choice(
            ["", f" by {abs(new / old - 1):.1%}", f" by {self._figure(abs(new - old))}", f" to {self._figure(new)}"]
        )
        return f"{row.name} {moved}{size} in {self.year}{self.rng.choice(['', f' compared with {self.last}'])}"

    def _pair(self, row: Row, other: Row, faulty: bool) -> str:
        first, second = (self._figure(one.values[self.year]) for one in (row, other))
        first, second = (f"«{second}»", f"«{first}»") if faulty else (first, second)
        return self.rng.choice(
            [
                f"In {self.year} it recorded {first} for {row.name} and {second} for {other.name}",
                f"At {first}, {row.name} compares with {second} of {other.name} in {self.year}",
            ]
        )

    def _larger(self, row: Row, other: Row, faulty: bool) -> str:
        is_larger = (row.values[self.year] > other.values[self.year]) != faulty
        word = self.rng.choice(["higher", "larger"] if is_larger else ["lower", "smaller"])
        return f"{row.name} was {f'«{word}»' if faulty else word} than {other.name} in {self.year}"

    def _figure(self, value: float) -> str:
        if value > 2000 and self.rng.random() < 0.6:
            return f"${value / 1000:,.1f} {'million' if self.scale == 'thousand' else 'billion'}"
        return f"${f'{value:,.2f}'.rstrip('0').rstrip('.')} {self.scale}"


def _prose_replies(paragraphs: list[str], rng: random.Random) -> Iterator[LabelledReply]:
    """Quote a sentence of the commentary as it stands, and with one of its amounts replaced by a neighbour's."""
    amount = re.compile(r"\$\d[\d,]*\.\d million|\d+\.?\d?%")
    text = " ".join(paragraphs)
    fitting = [
        part for part in re.split(r"(?<=\.) (?=[A-Z])", text) if amount.search(part) and 8 < len(part.split()) < 35
    ]
    for sentence in rng.sample(fitting, min(1, len(fitting))):
        own = rng.choice(list(amount.finditer(sentence)))
        others = [other for other in amount.findall(text) if other[-1] == own.group()[-1] and other != own.group()]
        if others:
            yield marked(sentence)
            yield marked(f"{sentence[: own.start()]}«{rng.choice(others)}»{sentence[own.end() :]}")
