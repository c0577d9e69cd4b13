"""Gives a figure its unit, as a question asks for it and as an answer writes it."""

import re
from dataclasses import dataclass
from decimal import Decimal

from assure.documents.passages import TableCell, TableRow
from assure.documents.units import CURRENCY, scale_of, stated_unit, without_scale
from assure.drafting.drafts import Reason, UnfitError
from assure.drafting.topics import Table
from assure.nlp.en.drafting.measures import names_a_count
from assure.nlp.en.measures import measure_at
from assure.nlp.en.phrases import any_of, pattern
from assure.nlp.en.quantities import SCALE_NAMES

_CURRENCY_NAMES = {
    "$": "dollars",
    "US$": "US dollars",
    "USD": "US dollars",
    "€": "euros",
    "EUR": "euros",
    "£": "pounds",
}
_PLAIN = re.compile(
    rf"(?P<currency>{CURRENCY})? ?(?P<digits>\d{{1,3}}(?:,\d{{3}})+(?:\.\d+)?|\d+(?:\.\d+)?)(?P<percent>%)?"
)
_PERCENT = pattern(r"%|\bper ?cent")
_PER_SHARE = pattern(r"\bper (?:\w+ ){0,2}share\b|\bEPS\b")
_SUBUNIT = pattern(any_of("cents?, pence, cps, sen"), r"\(p\)")
_NOT_MONEY = pattern(
    any_of(
        "shares, number, no\\., headcount, employees, units, ratios?, rates?, days, years, per, price, margin, "
        "multiple, times, volumes?, yield, life, term, EPS"
    )
)
_EXCEPTION = re.compile(r",? ?\b(?:except|unless)\b.*", re.I)
_USUAL_EXCEPTION = re.compile(
    r"(?:\W|except|unless|for|per|share|amounts?|data|and|par|value|percentages|ratios|otherwise|stated|noted)*", re.I
)
_COUNT = pattern(r"^(?:in )?(?:number|no\.|#|count|headcount)$")
_LONGEST_UNIT = 40


@dataclass(frozen=True)
class Unit:
    currency: str = ""
    scale: float | None = None
    measure: str = ""
    """Such as `%`, `tCO2e` or `per share`."""

    def write(self, value: Decimal) -> str:
        """`$1,284.6 million`, `12.5%`, `48,200 tCO2e`."""
        number = f"{self.currency}{' ' * self.currency.isalpha()}{value:,f}"
        if self.measure == "%":
            return f"{number}%"
        return " ".join(filter(None, [number, SCALE_NAMES.get(self.scale or 1), self.measure]))

    @property
    def asked(self) -> str:
        """`in millions of dollars`, `as a percentage`."""
        if self.measure == "%":
            return "as a percentage"
        scale = f"{SCALE_NAMES[self.scale]}s" if self.scale else ""
        if self.currency and self.currency not in _CURRENCY_NAMES:
            return " ".join(filter(None, ["in", self.currency, scale, self.measure]))
        thing = " ".join(filter(None, [_CURRENCY_NAMES.get(self.currency), self.measure]))
        if thing.startswith("per "):
            return thing
        return f"in {' of '.join(filter(None, [scale, thing]))}" if scale or thing else "as a count"


def plain_value(text: str) -> Decimal | None:
    """Read a cell that is one number, with no sign, range or remark."""
    found = _PLAIN.fullmatch(text)
    return Decimal(found["digits"].replace(",", "")) if found else None


def last_digit(value: Decimal) -> Decimal:
    """Return the worth of the last digit that is written: 0.01 for 1.28."""
    return Decimal(1).scaleb(int(value.as_tuple().exponent))


class TableUnits:
    """Works out the unit of each cell of one table. Accounts print the currency on a few rows only."""

    def __init__(self, table: Table, document_has_scales: bool) -> None:
        rows, self._noted_scales = table.rows, table.noted_scales
        cells = [
            found for each in rows if each.row for cell in each.row.cells if (found := _PLAIN.fullmatch(cell.text))
        ]
        money = [cell for cell in cells if cell["currency"]]
        self._currencies = {cell["currency"] for cell in money}
        self._places = {_places(cell["digits"]) for cell in money} - {2} or {_places(c["digits"]) for c in money}
        self._has_a_unit_a_row = table.lists_indicators
        self._expects_a_scale = document_has_scales

    def of(self, row: TableRow, cell: TableCell) -> Unit:
        """Raise `UnfitError` wherever two units are thinkable."""
        found = _PLAIN.fullmatch(cell.text)
        assert found is not None
        name, stated = f"{row.section} – {row.label}", self._stated(row, cell)
        if not found["percent"] and self._noted_scales - {scale_of(stated)}:
            raise UnfitError(Reason.NO_UNIT)
        own = _EXCEPTION.sub("", stated)
        if found["percent"] or (_PERCENT.search(own) and not scale_of(stated)):
            return Unit(measure="%")
        if _PERCENT.search(f"{row.label} {cell.column}") or _SUBUNIT.search(f"{name} {stated}"):
            raise UnfitError(Reason.NO_UNIT)
        named, measure = re.search(CURRENCY, re.split(r"/| per ", own)[0]), _measure(own)
        if found["currency"] or named or (self._currencies and not measure):
            currency = named[0] if named and found["currency"] in (None, "$") else found["currency"]
            return self._money(name, stated, found, currency)
        if measure:
            if (
                _NOT_MONEY.search(row.label)
                and not self._has_a_unit_a_row
                and not stated_unit(row.label)
                and " per " not in measure.replace("/", " per ")
            ):
                raise UnfitError(Reason.NO_UNIT)  # A count or a ratio among the amounts.
            is_prefixed = bool(measure_at(own.removeprefix("in "), 0)[0])
            return Unit(scale=None if is_prefixed else scale_of(own), measure=measure)
        if _COUNT.match(own) or (not own and names_a_count(row.label) and not _places(found["digits"])):
            return Unit()
        raise UnfitError(Reason.NO_UNIT)

    def _stated(self, row: TableRow, cell: TableCell) -> str:
        own = stated_unit(row.label) or ("%" if re.match(r"%|.*\(%\)|.* %$", row.label) else "")
        return own or stated_unit(cell.column) or row.unit

    def _money(self, name: str, stated: str, cell: re.Match[str], currency: str | None) -> Unit:
        currency = currency or (next(iter(self._currencies)) if len(self._currencies) == 1 else None)
        if currency is None or re.search(r"/|\bper\b", _EXCEPTION.sub("", stated)):
            raise UnfitError(Reason.NO_UNIT)
        if _PER_SHARE.search(name) and _places(cell["digits"]) >= 2:
            return Unit(currency, measure="per share")
        exception = _EXCEPTION.search(stated)
        has_exceptions = exception and not _USUAL_EXCEPTION.fullmatch(exception[0])
        is_odd = self._places and _places(cell["digits"]) not in self._places
        scale = scale_of(stated)
        if _NOT_MONEY.search(name) or is_odd or (has_exceptions and not cell["currency"]):
            raise UnfitError(Reason.NO_UNIT)
        if scale is None and self._expects_a_scale:
            raise UnfitError(Reason.NO_UNIT)
        return Unit(currency, scale)


def _measure(unit: str) -> str:
    """Return what a stated unit counts, if that is not money: `tonnes` for "in '000 tonnes"."""
    unit = re.sub(r"(?i)^(?:units?: ?|in )", "", unit)
    if scale_of(unit) and not measure_at(unit, 0)[0]:
        unit = without_scale(unit)
    is_other = re.search(r"(?i)dollar|euro|pound|\b(?:in|and|amounts|figures)\b|,\D|[()]", unit) or _COUNT.match(unit)
    return "" if is_other or len(unit) > _LONGEST_UNIT or not re.search(r"[^\W\d]", unit) else unit


def _places(digits: str) -> int:
    return len(digits.partition(".")[2])
