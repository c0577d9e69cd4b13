"""Says what each table is about, from the titles and the caption that stand straight above it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby, pairwise

from assure.core.folding import fold
from assure.core.grouping import grouped
from assure.documents.passages import Passage
from assure.documents.units import is_a_count, is_only_a_unit, scale_of, stated_unit
from assure.drafting.owner import without_owner
from assure.drafting.source import SourceFile
from assure.nlp.en.drafting.captions import Casing, as_name, is_sentence, subject_of_caption
from assure.nlp.en.drafting.measures import names_a_measure, telling_terms
from assure.nlp.en.drafting.periods import DAY, LEAD_IN, LENGTH, Period, periods_in

_STATEMENT = re.compile(
    r"(?:[\w.]+ ){0,5}(?:statements? of [\w ,'’]+|balance sheets?|(?:income|cash flows?|profit and loss) statements?)"
    r"(?: \w+)?$",
    re.I,
)
_FURNITURE = re.compile(r"\breport\b|^see\b|accompanying notes|^[A-Z]-\d+$|^page \d|^\w+ (?:year|period|date)$", re.I)
"""Lines that stand on every page, and say nothing of a table."""
_ONLY_A_DAY = re.compile(rf"(?:{LEAD_IN} )?((?:{LENGTH} )?{DAY})", re.I)
_NOTE_ON_SCALE = re.compile(r"(?i)^(?:\W*\w{1,2}\W+|\W+)?(?:\w+ ){0,4}in (?:thousand|[mb]illion)s\b[^:]*\.$")
_MOST_TITLES, _MOST_NOTES, _PAGES_APART = 2, 6, 2


@dataclass(eq=False)
class Table:
    rows: list[Passage]
    topic: str | None
    """Such as `revenue by region`. It is empty if the titles say nothing, and `None` if they cannot be put in words."""
    day: str
    """What a title says of the columns' years, such as `Three months ended March 31,`."""
    period: Period | None
    """Of the whole table, if its titles name just one."""
    noted_scales: set[float | None] = field(default_factory=set)
    """Those that its footnotes give to some of its rows."""

    @property
    def heading(self) -> str:
        return self.rows[0].heading

    @cached_property
    def places(self) -> dict[int, int]:
        """Each row's place, by its `id`. Two rows can be equal."""
        return {id(row): place for place, row in enumerate(self.rows)}

    @cached_property
    def lists_indicators(self) -> bool:
        """Whether its rows have various units, so that each must name a measure of its own."""
        return len({each.row.unit for each in self.rows if each.row and each.row.unit}) > 2

    @property
    def is_a_statement(self) -> bool:
        """Whether it is one of the main financial statements, whose title does not say what a row measures."""
        return bool(self.topic and _STATEMENT.match(self.topic))


def tables_in(source: SourceFile) -> list[Table]:
    tables: list[Table] = []
    earlier_prose: set[str] = set()
    above: list[Passage] = []
    for key, run in groupby(source.passages, lambda passage: passage.row and (passage.row.table, passage.heading)):
        last, rows = tables[-1] if tables else None, list(run)
        if key is None:
            above = rows
            if last:
                last.noted_scales |= {scale_of(p.text) for p in above[:_MOST_NOTES] if _NOTE_ON_SCALE.match(p.text)}
            continue
        near = [passage.text for passage in above if (rows[0].page or 0) - (passage.page or 0) <= 1]
        earlier_prose.update(part for passage in above for part in passage.text.split(" – "))
        is_alike = last is not None and last.heading == rows[0].heading
        if last and is_alike and _number(last.rows[0]) == _number(rows[0]):
            last.rows += rows
        elif last and is_alike and not any(text.endswith(".") for text in near):
            tables.append(Table(rows, last.topic, last.day, None))
        else:
            # A heading that an earlier table stood under may well have been for that table alone.
            parts = [part for part in rows[0].heading.split(" – ") if part]
            own = [part for part in parts if part not in earlier_prose or any(part in text for text in near)]
            days = (found[1] for part in parts if (found := _ONLY_A_DAY.fullmatch(without_unit(part))))
            periods = periods_in(" ".join(own[-2:]))
            period = periods[0] if len(set(periods)) == 1 else None
            tables.append(Table(rows, _topic(own, source.owner, source.casing), next(days, ""), period))
        above = []
    _forget_recurring_topics(tables)
    return tables


def _forget_recurring_topics(tables: Sequence[Table]) -> None:
    """A title that recurs pages apart belongs to a chapter, such as a segment's, and does not name it."""
    for alike in grouped((table for table in tables if table.topic), lambda table: table.topic).values():
        pages = sorted(row.page or 0 for table in alike for row in table.rows)
        if any(later - earlier > _PAGES_APART for earlier, later in pairwise(pages)):
            for table in alike:
                table.topic = None


def without_unit(text: str) -> str:
    """Take the unit off a title or a label."""

    def unless_a_unit(brackets: re.Match[str]) -> str:
        inner = brackets[1]
        return "" if is_only_a_unit(f"({inner})") or is_a_count(inner) or stated_unit(f"x ({inner})") else brackets[0]

    text = re.sub(r" ?[(\[]([^()\[\]]*)[)\]]", unless_a_unit, text).strip()
    unit = stated_unit(text)
    return text.removesuffix(unit).strip(" ,") if unit else text


def _number(passage: Passage) -> int | None:
    return passage.row.table if passage.row else None


def _topic(parts: Sequence[str], owner: str, casing: Casing) -> str | None:
    parts = [without_unit(re.sub(r"(?<=\)) [A-Z][\w ]+$", "", part)) for part in parts]
    if captions := [part for part in parts if part and is_sentence(part)]:
        subject = subject_of_caption(captions[-1])
        return subject and (casing.in_sentence(without_owner(subject, owner)) if telling_terms(subject) else "")
    names = [as_name(without_owner(part, owner)) for part in parts if part and not _FURNITURE.search(part)]
    if statements := [name for name in names if name and _STATEMENT.match(name)]:
        return casing.in_sentence(statements[-1], has_names=False)
    if None in names:
        return None
    titles = _without_repeats([name for name in names if name and telling_terms(name)])[-_MOST_TITLES:]
    main = next(filter(names_a_measure, reversed(titles)), None)
    others = ", ".join(casing.in_sentence(title) for title in titles if title != main)
    if main is None:
        return others
    return casing.in_sentence(main) + f" ({others})" * bool(others)


def _without_repeats(titles: list[str]) -> list[str]:
    """Drop each title that another one says in full."""
    titles = list({fold(title): title for title in titles}.values())
    for title in titles[:]:
        if any(other is not title and telling_terms(title) <= telling_terms(other) for other in titles):
            titles.remove(title)
    return titles
