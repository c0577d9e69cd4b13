"""Classifies the text of a table's cell as a number, a period, a unit or words."""

import re
from dataclasses import replace

from assure.documents.blocks import GridCell
from assure.nlp.numerals import ANY_NUMERAL, YEAR

_CURRENCY = r"(?:[A-Z]{0,3}\$|[€£¥₹]|RM|Rp|(?:USD|SGD|EUR|GBP|AUD|CAD|CHF|JPY|CNY|RMB|HKD|INR|MYR)\b)"
_AMOUNT = rf"[-–−+(<>~≤≥ ]*{_CURRENCY}?[-–−+( ]*{ANY_NUMERAL}[ )%]*"
_SUFFIX = r"(?:x|k|m|mn|bn|b|bps?|p?pts?|pp|[mb]illion|¢|[kM]?t|tCO2e|[kMG]Wh?)?"
_NOTE = r"(?: ?(?:\(\w{1,2}\)|[*†‡¹²³⁴⁵]))*"
_NUMBER_CELL = re.compile(rf"{_AMOUNT}(?:(?:[-–—]|to){_AMOUNT})?{_SUFFIX}\)?{_NOTE}")
_LONGEST_NUMBER = 50
_NIL = re.compile(rf"{_CURRENCY}? ?(?:[-–—−]+|n/?\.?[am]\.?|nil) ?%?", re.I)
_YEAR_CELL = re.compile(rf"{YEAR}(?: ?[-–/] ?(?:\d\d)?\d\d)?{_NOTE}")
_MONTH = "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec"
_PERIOD = re.compile(
    rf"(?<![\d.,]){YEAR}(?!\d)|\b(?:FY|[1-4]Q|[12]H)\s?\d\d\b|\b(?:{_MONTH})\w*\.? \d|\d (?:{_MONTH})"
    r"|(?i:\b(?:ended|ending|as (?:of|at)|fiscal(?: years?)?$|quarters?$))"
)
_CURRENCY_ALONE = re.compile(_CURRENCY)
_OPENER = re.compile(rf"\(? ?{_CURRENCY} ?\(?|\(")
_CLOSER = re.compile(r"\)? ?%\)?|\)|\)? ?(?:bps?|p?pts?|x|¢)")

_PADDING = re.compile(r"(?<=[($€£]) +| +(?=[)%])")

_SCALE = r"(?:thousand|million|billion|trillion|lakh|crore)s?\b"
_SHORT_SCALE = r"(?:['’]?000s?|mn?|bn?|k)\b"
_MEASURE = r"(?:[kMG]?t ?CO[2₂]-?e?|[kMGT]Wh|[GTP]J|tonnes|m[3³]|megalitres)(?!\w)"
_UNIT_WORDS = re.compile(rf"(?<![\d.)] )\b(?i:{_SCALE})|{_CURRENCY} ?{_SHORT_SCALE}|['’]000|(?<!\d )\b{_MEASURE}")
_BARE_UNIT = re.compile(rf"\(?(?:[Ii]n )?(?:{_CURRENCY}|%|per ?cent)\)?")
_BRACKETED = re.compile(r"\(([^()]{2,160})\)")
_IN_SCALE = re.compile(
    rf"(?:(?:dollars|euros|pounds|{_CURRENCY}) )?\bin (?:{_CURRENCY} ?)?{_SCALE}"
    r"(?: of [\w.]+(?: dollars)?)?(?:,? except [\w ]+)?",
    re.I,
)


def is_number(text: str) -> bool:
    """Recognise a number with its signs, or the dash that stands for none. A year does not count."""
    return len(text) <= _LONGEST_NUMBER and bool(
        (_NUMBER_CELL.fullmatch(text) and not is_year(text)) or _NIL.fullmatch(text)
    )


def is_year(text: str) -> bool:
    return bool(_YEAR_CELL.fullmatch(text))


def are_successive_years(cells: list[GridCell]) -> bool:
    """Recognise years in a row, as column headings are. Target years and counts near 2,000 seldom are."""
    years = {int(cell.text[:4]) for cell in cells if is_year(cell.text)}
    return len(years) > 1 and max(years) - min(years) == len(years) - 1


def are_period_headings(cells: list[GridCell]) -> bool:
    return are_successive_years(cells) or any(is_period(cell.text) and not is_year(cell.text) for cell in cells)


def is_period(text: str) -> bool:
    """Recognise a period, such as `2023`, `1Q21`, `December 31,` or `Three months ended`."""
    return len(text) < 80 and bool(_PERIOD.search(text)) and not is_number(text)


def has_currency(text: str) -> bool:
    return bool(_CURRENCY_ALONE.search(text))


def is_currency(text: str) -> bool:
    return bool(_CURRENCY_ALONE.fullmatch(text))


def is_unit(text: str) -> bool:
    """Say whether a cell or a line states a unit and nothing else."""
    is_short = len(text.split()) <= 3 or bool(re.match(r"\((?!\w\))|(?:\S+ ){0,2}in ", text, re.I))
    return bool(_BARE_UNIT.fullmatch(text) or (is_short and _UNIT_WORDS.search(text) and not is_number(text)))


def stated_unit(text: str) -> str:
    """Extract the unit and scale from a caption or a corner cell."""
    bracketed = [inner for inner in _BRACKETED.findall(text) if is_unit(f"({inner})")]
    if bracketed:
        return str(bracketed[-1]).strip()
    if is_unit(text):
        return text.strip("(): ")
    phrase = _IN_SCALE.search(text)
    return phrase.group() if phrase else ""


def join_fragments(cells: list[GridCell]) -> list[GridCell]:
    """Rejoin a number with its `$`, `)` or `%`, which typesetters put in cells of their own."""
    joined: list[GridCell] = []
    for cell in cells:
        before = joined[-1].text if joined else ""
        opens = _OPENER.fullmatch(before) and (is_number(cell.text) or is_year(cell.text))
        closes = _CLOSER.fullmatch(cell.text) and (is_number(before) or is_number(before + cell.text))
        if opens or closes:
            space = " " if (before[-1] if opens else cell.text[0]).isalpha() else ""
            joined[-1] = GridCell(before + space + cell.text, joined[-1].left, cell.right)
        else:
            joined.append(cell)
    return [replace(cell, text=_PADDING.sub("", cell.text)) if is_number(cell.text) else cell for cell in joined]
