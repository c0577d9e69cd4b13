"""Fictional reports with tables and commentary, and true and faulty claims about their figures."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from fitting.audits import EXAMPLES, LabelledDocument, LabelledReply, marked

UP = ["increased", "rose", "grew", "went up", "climbed"]
DOWN = ["decreased", "fell", "declined", "dropped", "went down"]
DRIVERS = [
    *("volumes", "selling prices", "wage costs", "demand in Asia", "export orders", "fuel prices"),
    *(
        "professional fees",
        "activity at the new site",
        "licence renewals",
        "exchange rates",
        "plant utilisation",
        "subscription uptake",
    ),
]
COMPANIES = ["the company", "the group", "the firm", "Example Holdings", "Sample Works, Inc."]


@dataclass
class Measure:
    names: list[str]
    kind: str
    values: dict[int, float]
    drivers: list[tuple[bool, str]]
    """Whether each was higher. The last one works against the change."""
    in_prose: bool


class Report:
    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.year = rng.randint(2015, 2026)
        self.years = [self.year - back for back in range(rng.choice([2, 2, 3]))]
        self.currency = rng.choice(["$", "$", "$", "€", "£", "A$"])
        self.scale = rng.choice(["million", "million", "thousand"])
        catalogue = _catalogue()
        kinds = ["money", *rng.sample([kind for kind in catalogue if kind != "money"], 2)]
        measures = [
            self._measure(names, kind)
            for kind in kinds
            for names in rng.sample(catalogue[kind], 9 if kind == "money" else 4)
        ]
        rng.shuffle(measures)
        self.absent, self.measures = measures[:3], measures[3:]

    def text(self) -> str:
        blocks = [self._commentary(measure) for measure in self.measures if measure.in_prose]
        years = self.years[:: self.rng.choice([1, 1, -1])]
        period = self.rng.choice(["{}", "{}", "FY{}", "Year ended December 31, {}"])
        for kind in dict.fromkeys(measure.kind for measure in self.measures):
            corner = {"money": f"{self.currency} {self.scale}", "count": "", "percent": "%"}.get(kind, kind)
            rows = [[corner, *map(period.format, years)], ["---"] * (len(years) + 1)]
            rows += [
                [measure.names[0], *(_digits(measure.values[year]) for year in years)]
                for measure in self.measures
                if measure.kind == kind and not measure.in_prose
            ]
            blocks.append("\n".join(f"| {' | '.join(row)} |" for row in rows))
        self.rng.shuffle(blocks)
        return "\n\n".join(blocks)

    def reply(self) -> LabelledReply:
        rng, faulty = self.rng, self.rng.random() < 0.4
        if rng.random() < 0.08:
            return self._terse(faulty)
        if rng.random() < 0.08:
            return self._worked(faulty)
        measures = rng.sample(self.measures, rng.choice([1, 1, 2, 3]))
        wrong = rng.choice(measures) if faulty else None
        first, *others = [self._claim(measure, measure is wrong) for measure in measures]
        joints = rng.sample([", even as ", ", at a time when ", " as ", ", though ", ", and "], len(others))
        return marked(first + "".join(joint + other for joint, other in zip(joints, others, strict=True)) + ".")

    def _measure(self, names: list[str], kind: str) -> Measure:
        rng = self.rng
        size = rng.uniform(8, 70) if kind == "percent" else 10 ** rng.uniform(1.7, 5)
        decimals = 1 if kind == "percent" or (kind == "money" and size < 3000 and rng.random() < 0.6) else 0
        values = {}
        for year in self.years:
            values[year] = round(size, decimals)
            size *= 1 + rng.choice([-1, 1]) * rng.uniform(0.03, 0.3)
        drivers = [(rng.random() < 0.5, driver) for driver in rng.sample(DRIVERS, 3)]
        return Measure(names, kind, values, drivers, rng.random() < 0.35)

    def _commentary(self, measure: Measure) -> str:
        new, old = measure.values[self.year], measure.values[self.year - 1]
        name, moved = measure.names[0], self.rng.choice(UP if new > old else DOWN)
        now, before = self._figure(measure, new), self._figure(measure, old)
        sentence = self.rng.choice(
            [
                f"{name} {moved} to {now} in {self.year} from {before} in {self.year - 1}.",
                f"{name} for {self.year} and {self.year - 1} was {now} and {before}, respectively.",
                f"In {self.year}, {_lower(name)} was {now}, compared with {before} in {self.year - 1}.",
                f"{name} {moved} by {self._change(measure, new, old)}, "
                f"from {before} in {self.year - 1} to {now} in {self.year}.",
            ]
        )
        main, second, against = (_driver(*driver) for driver in measure.drivers)
        noun = "increase" if new > old else "decrease"
        causes = f"primarily due to {main} and {second}, partially offset by {against}"
        return f"{sentence} The {noun} in {_lower(name)} was {causes}."

    def _claim(self, measure: Measure, faulty: bool) -> str:
        if faulty and self.rng.random() < 0.2:
            return self._unfounded(measure)
        shapes = [self._level, self._level, self._movement, self._movement, self._comparison]
        return self.rng.choice(shapes + [self._cause] * 5 * measure.in_prose)(measure, faulty)

    def _level(self, measure: Measure, faulty: bool) -> str:
        rng, year = self.rng, self.rng.choice(self.years[:2])
        figure = f"«{self._wrong(measure, year)}»" if faulty else self._figure(measure, measure.values[year], True)
        name, when = self._name(measure), self._when(year)
        return rng.choice(
            [
                f"{name} was {figure} {when}",
                f"{when} {name} {rng.choice(['came to', 'stood at', 'reached', 'totalled'])} {figure}",
                f"{rng.choice(COMPANIES)} {rng.choice(['reported', 'had', 'recorded'])} {name} of {figure} {when}",
                f"{name} ({year}): {figure}",
            ]
        )

    def _movement(self, measure: Measure, faulty: bool) -> str:
        rng = self.rng
        new, old = measure.values[self.year], measure.values[self.year - 1]
        shape = rng.choice(
            [
                "{name} {moved} {when}",
                "{name} {moved} between {last} and {year}",
                "{name} was {higher} {when} than a year earlier",
                "{name} {moved} by {change} {when}",
                "{when} there was {a_rise} of {change} in {name}",
                "{name} {moved} to {new} {when}",
                "{name} {moved} from {old} to {new}",
                "{name} {moved} from {old} in {last} to {new} in {year}",
                "{name} was {new} {when}, {up} from {old}",
            ]
        )
        fault = rng.choice(["direction", *(slot for slot in ("change", "new") if slot in shape)]) if faulty else ""
        rose = (new > old) != (fault == "direction")
        if fault == "direction" and "{old}" in shape:
            new, old = old, new
        directions = {
            "moved": rng.choice(UP if rose else DOWN),
            "higher": "higher" if rose else "lower",
            "a_rise": rng.choice(["an increase", "a rise"] if rose else ["a decrease", "a decline"]),
            "up": "up" if rose else "down",
        }
        slots = {slot: f"«{word}»" if fault == "direction" else word for slot, word in directions.items()}
        slots |= {"new": self._figure(measure, new, True), "change": self._change(measure, new, old)}
        if fault == "new":
            slots["new"] = f"«{self._wrong(measure, self.year)}»"
        if fault == "change":
            slots["change"] = f"«{self._change(measure, old + (new - old) * rng.choice([0.45, 1.6, 2.3]), old)}»"
        when, old_figure = self._when(self.year), self._figure(measure, old, True)
        return shape.format(
            name=self._name(measure), when=when, year=self.year, last=self.year - 1, old=old_figure, **slots
        )

    def _comparison(self, measure: Measure, faulty: bool) -> str:
        others = [other for other in self.measures if other.kind == measure.kind and other is not measure]
        if not others or measure.kind in ("percent", "count"):
            return self._level(measure, faulty)
        other = self.rng.choice(others)
        total = (measure.values[self.year] + other.values[self.year]) * (self.rng.uniform(1.1, 1.4) if faulty else 1)
        figure = ("«{}»" if faulty else "{}").format(self._figure(measure, total))
        together = self.rng.choice(["together were", "added up to", "combined came to"])
        return f"{self._name(measure)} and {self._name(other)} {together} {figure} {self._when(self.year)}"

    def _cause(self, measure: Measure, faulty: bool) -> str:
        rng = self.rng
        rose = measure.values[self.year] > measure.values[self.year - 1]
        main, against = rng.choice(measure.drivers[:2]), measure.drivers[2]
        slots = {
            "moved": rng.choice(UP if rose else DOWN),
            "main": _driver(*main, rng),
            "against": _driver(*against, rng),
        }
        if faulty:
            slots |= rng.choice(
                [
                    {"moved": f"«{rng.choice(DOWN if rose else UP)}»"},
                    {"main": f"«{_driver(not main[0], main[1], rng)}»"},
                    {"main": f"«{slots['against']}»", "against": f"«{slots['main']}»"},
                ]
            )
        because = rng.choice([" because of", ", driven by", ", mainly owing to", ", reflecting"])
        despite = rng.choice(["", ", despite {against}", ", with {against} offsetting part of the change"])
        return f"{self._name(measure)} {{moved}} {self._when(self.year)}{because} {{main}}{despite}".format(**slots)

    def _unfounded(self, measure: Measure) -> str:
        rng, absent = self.rng, self.rng.choice(self.absent)
        unnamed = rng.choice([driver for driver in DRIVERS if driver not in [name for _, name in measure.drivers]])
        moved = rng.choice(UP if measure.values[self.year] > measure.values[self.year - 1] else DOWN)
        elsewhere = self._figure(measure, measure.values[self.year] * rng.uniform(0.5, 0.9))
        return rng.choice(
            [
                f"‹{self._level(absent, False)}›",
                f"‹{self._movement(absent, False)}›",
                f"{self._name(measure)} was ‹{elsewhere} in {self.year - rng.randint(4, 7)}›",
                f"{self._name(measure)} {moved} {self._when(self.year)} ‹because of {_driver(True, unnamed, rng)}›",
            ]
        )

    def _terse(self, faulty: bool) -> LabelledReply:
        measure = self.rng.choice(self.measures)
        wrong = self.rng.choice([f"«{self._wrong(measure, self.year)}»"] * 3 + [f"‹{self.rng.choice(DRIVERS)}›"])
        answer = wrong if faulty else self._figure(measure, measure.values[self.year], True)
        return marked(answer, f"What was {self._name(measure)} {self._when(self.year)}?")

    def _worked(self, faulty: bool) -> LabelledReply:
        part, whole = sorted(
            self.rng.sample([m for m in self.measures if m.kind == "money"], 2), key=lambda m: m.values[self.year]
        )
        top, bottom = part.values[self.year], whole.values[self.year]
        share = ("«{:.1%}»" if faulty else "{:.1%}").format(top / bottom + 0.07 * faulty)
        lines = [f"- {m.names[0]}: {self._figure(m, m.values[self.year])}" for m in (part, whole)]
        ending = self.rng.choice(
            [
                f"So {self._name(part)} was about {share} of {self._name(whole)} in {self.year}.",
                f"The ratio for {self.year} is therefore approximately {share}.",
                f"This gives a share of {share} for {self.rng.choice(COMPANIES)}.",
            ]
        )
        return marked("\n".join([f"For {self.year}:", *lines, ending]))

    def _wrong(self, measure: Measure, year: int) -> str:
        value = measure.values[year]
        other_years = [other for key, other in measure.values.items() if key != year]
        other_rows = [m.values[year] for m in self.measures if m.kind == measure.kind and m is not measure]
        invented = [value * (1 + self.rng.choice([-1, 1]) * self.rng.uniform(0.06, 0.4))]
        choices = [[other for other in pool if abs(other / value - 1) > 0.02] for pool in (other_years, other_rows)]
        return self._figure(measure, self.rng.choice(self.rng.choice([*filter(None, choices), invented])))

    def _figure(self, measure: Measure, value: float, may_round: bool = False) -> str:
        value = round(value, 1 if measure.values[self.year] % 1 else 0)
        if measure.kind == "percent":
            return f"{_digits(value)}%"
        rounds = may_round and value > 1000 and self.rng.random() < 0.35
        if measure.kind == "money":
            larger = {"million": "billion", "thousand": "million"}[self.scale]
            size = (
                f"{value / 1000:.{self.rng.choice([1, 2])}f} {larger}" if rounds else f"{_digits(value)} {self.scale}"
            )
            return self.currency + size
        size = f"{self.rng.choice(['about', 'roughly'])} {_digits(round(value, -2))}" if rounds else _digits(value)
        return size if measure.kind == "count" else f"{size} {measure.kind}"

    def _change(self, measure: Measure, new: float, old: float) -> str:
        if measure.kind == "percent":
            return f"{abs(new - old):.1f} percentage points"
        return self.rng.choice(
            [self._figure(measure, abs(new - old)), f"{abs(new / old - 1):.{self.rng.choice([0, 1])}%}"]
        )

    def _name(self, measure: Measure) -> str:
        return _lower(self.rng.choice([measure.names[0], *measure.names]))

    def _when(self, year: int) -> str:
        return self.rng.choice(["in {}", "in {}", "in FY{}", "for fiscal year {}", "during {}"]).format(year)


def report_documents(rng: random.Random, count: int = 60, replies: int = 10) -> Iterator[LabelledDocument]:
    for number in range(count):
        report = Report(rng)
        text = report.text()
        yield LabelledDocument("figures", f"report {number}", text, [report.reply() for _ in range(replies)], ".md")


def _catalogue() -> dict[str, list[list[str]]]:
    kinds = {}
    for line in (EXAMPLES / "measures.txt").read_text(encoding="utf-8").splitlines()[1:]:
        if line.startswith("#"):
            measures = kinds[line[2:]] = []
        else:
            measures.append(line.split(" | "))
    return kinds


def _driver(higher: bool, name: str, rng: random.Random | None = None) -> str:
    words = ["higher", "increased", "a rise in"] if higher else ["lower", "reduced", "a fall in"]
    return f"{rng.choice(words) if rng else words[0]} {name}"


def _digits(value: float) -> str:
    return f"{value:,.1f}".removesuffix(".0")


def _lower(name: str) -> str:
    return name[0].lower() + name[1:] if name[1].islower() else name
