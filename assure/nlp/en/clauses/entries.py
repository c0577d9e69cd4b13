"""Writes a table's cell or a list's item as a sentence that stands alone."""

import re
from collections.abc import Sequence

from assure.nlp.en.clauses import asides, grammar
from assure.nlp.en.clauses.headings import OTHER_TIME, PERIOD, Heading, is_generic, read_heading, with_unit
from assure.nlp.en.clauses.lead_ins import LeadIn
from assure.nlp.en.words import terms

_LONGEST_FRAGMENT = 13
_LABELLED = re.compile(r"(?P<label>[^:=]{1,80}?)(?:: | [–—] )(?P<rest>.+)")
_OPENS_WITH_A_FIGURE = re.compile(
    r"(?:(?:about|around|approximately|roughly|nearly|almost|(?:just )?(?:over|under)|(?:more|less) than|up to) )?"
    r"[~≈<>(−+-]{0,2} ?(?-i:[A-Z]{0,3} ?[$€£¥₹]|[A-Z]{3} )?[(−-]?\d",
    re.I,
)
_DATED = re.compile(rf"(?P<figure>(?:\S+ ){{0,3}}\S+) (?:in |\()(?P<period>{PERIOD})\)?[.;,]?")
_COMMENT = re.compile(r", (?!\d{4})|; | \(|\.?$")
_NUMBERED = re.compile(r"\b([A-Z][a-z]+)s? \d(?:(?:, | and | & )(?:\1 )?\d)*\b ?")
# A whole table's unit does not hold for these.
_OWN_UNIT = re.compile(
    r"%|\b(?:per|EPS|margin|rate|ratio|shares?|number|count|headcount|intensity|change|growth|rank|score|index)\b"
    r"|\b(?:employees|staff|people|sites|stores|branches|customers|members|countries|vehicles|incidents|units)$",
    re.I,
)
_NAMES_MEASURES = re.compile(r"|(?:key |line )?(?:metric|item|measure|indicator|KPI|feature|aspect|attribute)s?", re.I)
_KIND_OF_NAME = re.compile(r"committee|segment|division|plan|tier|plant|smelter|mine|fund|department", re.I)
_NO_VALUE = re.compile(r"(?:yes|no|true|false|n/?a|none|not \w+)\b", re.I)


def item_claim(item: str, lead_in: LeadIn) -> str:
    """Give a clause what it needs of its lead-in. A whole sentence takes only a short title, such as a year."""
    labelled = _LABELLED.fullmatch(item)
    if labelled and not grammar.has_finite_verb(labelled["label"]) and not asides.has_quantity(labelled["label"]):
        label, rest = labelled["label"], labelled["rest"]
        figure = re.sub(r" \([^()]*\)", "", rest).partition(", ")[0]
        if _OPENS_WITH_A_FIGURE.match(rest) and not grammar.has_finite_verb(figure) and not re.search("=|: ", rest):
            return _figure_claim([read_heading(label)], rest, lead_in) or item
        if rest[0].islower() and grammar.first_verb(f"{label} {rest}".split()) == len(label.split()):
            item = f"{label} {rest}"
        elif grammar.first_verb(rest.split()):
            item = rest if is_generic(label) or set(terms(label)) <= set(terms(rest)) else item
        elif asides.has_quantity(rest):
            return _titled(item, lead_in)
    elif _OPENS_WITH_A_FIGURE.match(item) and (dated := _DATED.fullmatch(item)) and not grammar.has_finite_verb(item):
        return _figure_claim([read_heading(dated["period"])], dated["figure"], lead_in) or item
    before, after = lead_in.stem
    is_fragment = grammar.first_verb(item.split()) in (None, 0) and len(item.split()) <= _LONGEST_FRAGMENT
    if (before and is_fragment) or before.endswith((" if ", " when ", " unless ")):
        if before.endswith(": ") or _NO_VALUE.fullmatch(item.rstrip(".")):
            return item if set(terms(before)) <= set(terms(item)) else f"{before.rstrip(': ')}: {item}"
        return f"{before}{re.sub(r'(?:[;,](?: and| or)?|[.])$', '', item)}{after}."
    return _titled(item, lead_in)


def cell_claim(labels: str, label: str, column: str, value: str, lead_in: LeadIn) -> str:
    """Write a cell with its row's label and its column's heading. `labels` is the heading over the labels."""
    corner, row, heading = read_heading(labels), read_heading(label), read_heading(column)
    if re.fullmatch(r"\w{1,2}", row.name) and not is_generic(corner.name):
        row = Heading(f"{corner.name} {row.name}", row.unit, row.period)
    elif (
        _KIND_OF_NAME.fullmatch(corner.name)
        and corner.name.lower() not in label.lower()
        and "total" not in label.lower()
    ):
        row = Heading(f"{row.name} {corner.name.lower()}", row.unit, row.period)
    row_is_measure = _NAMES_MEASURES.fullmatch(corner.name) and not OTHER_TIME.search(heading.name)
    headings = [row, heading] if row_is_measure else [heading, row]
    # Over a column of years, the corner may be all that says what is measured.
    measure = corner.name if corner.unit and not is_generic(corner.name) and not lead_in.topic else lead_in.topic
    context = LeadIn(topic=measure, unit=corner.unit, period=corner.period).under(lead_in)
    if grammar.has_finite_verb(value) or _NO_VALUE.match(value) or re.fullmatch(PERIOD, value):
        claim = None
    elif _OPENS_WITH_A_FIGURE.match(value):
        claim = _figure_claim(headings, value, context)
    else:
        claim = _figure_claim(headings, value, LeadIn())
    named = ", ".join(part for part in (label, "" if is_generic(column) else column) if part)
    return claim or (f"{named}: {value}" if named else value)


def _figure_claim(headings: Sequence[Heading], value: str, lead_in: LeadIn) -> str | None:
    """Write "<measure> for <subject> was <figure> in <period>", or None if nothing says what is measured."""
    name = " for ".join(heading.name for heading in headings if not _is_filler(heading.name))
    topic = _beside(lead_in.topic, name)
    if not name and not topic:
        return None
    cut = _comment_start(value)
    figure, comment = value[:cut], value[cut:].rstrip(".;,")
    units = [heading.unit for heading in headings] + [lead_in.unit * (not _OWN_UNIT.search(name))]
    figure = with_unit(figure, next(filter(None, units), ""))
    period = next((heading.period for heading in headings if heading.period), "")
    is_dated = re.search(PERIOD, f"{name} {figure}") or re.match(rf" \({PERIOD}", comment)
    is_of_another_time = OTHER_TIME.search(f"{topic} {name} {figure}")
    if not period and not is_dated and not is_of_another_time:
        period = lead_in.period
    subject = f"For {topic}, {name}" if topic and name else name or topic
    verb = _to_be(name or topic, is_past=bool(period or is_dated) and not is_of_another_time)
    return f"{subject[0].upper()}{subject[1:]} {verb} {figure}{f' {period}'.rstrip()}{comment}."


def _is_filler(name: str) -> bool:
    return not name or bool(re.fullmatch(r"(?i)values?|amounts?|figures?|results?|details?|data|description", name))


def _beside(topic: str, name: str) -> str:
    """Return what a topic adds to a name. Beside "Scope 1", "Scope 1 and 2 emissions" gives "emissions"."""
    if numbered := _NUMBERED.search(name):
        topic = _NUMBERED.sub(lambda found: "" if found[1] == numbered[1] else found.group(), topic).strip()
    return "" if set(terms(topic)) <= set(terms(name)) else topic


def _to_be(subject: str, is_past: bool) -> str:
    head = re.split(r" (?:for|of|from|in|to|per) | \(|,", subject)[0]
    is_plural = bool(re.search(r"[^su'’]s$", head))
    return ("were" if is_plural else "was") if is_past else ("are" if is_plural else "is")


def _comment_start(value: str) -> int:
    """Return where a figure ends, and what is said about it begins: "5 Mt|, up from 4 Mt"."""
    return next(_COMMENT.finditer(value)).start()


def _titled(item: str, lead_in: LeadIn) -> str:
    adds = set(terms(lead_in.title)) - set(terms(item))
    return f"{lead_in.title}: {item}" if adds else item
