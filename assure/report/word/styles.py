"""The styles that the draft uses. Each is the template's own, or else is added under Word's built-in name."""

from dataclasses import dataclass, field
from itertools import count

from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml.ns import qn
from docx.shared import Pt, RGBColor

from assure.report.word.markup import Element, w

TABLE, TABLE_TEXT, TABLE_BULLET, NOTE, SMALL = "Table Grid", "Table Text", "Table Bullet", "Note", "Small Text"
_NOT_BUILT_IN = (TABLE_TEXT, TABLE_BULLET, NOTE, SMALL)
_INDENT = 284
_RULE = "CCD2D8"


@dataclass(frozen=True)
class _Recipe:
    size: float | None = None
    before: float = 0
    after: float = 3
    bold: bool | None = None
    is_heading: bool = False


_RECIPES = {
    "Title": _Recipe(32, 130, 12, is_heading=True),
    "Subtitle": _Recipe(16, 0, 90),
    "TOC Heading": _Recipe(20, 0, 10, is_heading=True),
    "Heading 1": _Recipe(20, 26, 8, is_heading=True),
    "Heading 2": _Recipe(14, 16, 5, is_heading=True),
    "Heading 3": _Recipe(12, 14, 3, bold=True, is_heading=True),
    "Heading 4": _Recipe(None, 12, 3, bold=True, is_heading=True),
    "Heading 5": _Recipe(None, 8, 3, is_heading=True),
    "Caption": _Recipe(9, bold=True),
    "Header": _Recipe(8, after=0),
    "Footer": _Recipe(8, after=0),
    TABLE_TEXT: _Recipe(9, 1, 1),
    TABLE_BULLET: _Recipe(9, 1, 1),
    NOTE: _Recipe(8.5, after=6),
}


@dataclass
class Styles:
    document: Document
    colour: str
    """Of the headings that have to be added."""
    _ids: dict[str, str] = field(default_factory=dict)
    _lists: dict[int, int] = field(default_factory=dict)

    def id(self, name: str) -> str:
        """A Word in another language has other ids under the same names."""
        if name not in self._ids:
            self._ids[name] = self._find(name) or self._add(name)
        return self._ids[name]

    def numbering(self, name: str) -> Element | None:
        """A style's own `numPr`, or the one that it inherits."""
        style = self._element(self.id(name))
        for _ in range(20):  # Styles may be based on each other in a ring.
            if style is None or (style.pPr is not None and style.pPr.numPr is not None):
                break
            style = style.base_style
        return style.pPr.numPr if style is not None and style.pPr is not None else None

    def restarted(self, name: str, which: int) -> Element:
        """The `numPr` of one numbered list, which looks as its style says and counts from 1."""
        numbering, own = self.document.part.numbering_part.element, self.numbering(name)
        level = own.ilvl.val if own is not None and own.ilvl is not None else 0
        if which not in self._lists:
            known = {num.numId: num.abstractNumId.val for num in numbering.num_lst}
            definition = known.get(own.numId.val) if own is not None and own.numId is not None else None
            num = numbering.add_num(self._add_list(name) if definition is None else definition)
            num.add_lvlOverride(level).add_startOverride(1)
            self._lists[which] = num.numId
        return w("numPr", w("ilvl", val=level), w("numId", val=self._lists[which]))

    def _element(self, style_id: str) -> Element | None:
        return self.document.styles.element.get_by_id(style_id)

    def _find(self, name: str) -> str | None:
        preferred = self.document.settings.element.find(qn("w:defaultTableStyle")) if name == TABLE else None
        if preferred is not None and self._element(preferred.get(qn("w:val"))) is not None:
            return str(preferred.get(qn("w:val")))
        named = (style for style in self.document.styles if (style.name or "").lower() == name.lower())
        return next((style.style_id for style in named), None)

    def _add(self, name: str) -> str:
        kind = {TABLE: WD_STYLE_TYPE.TABLE, SMALL: WD_STYLE_TYPE.CHARACTER}.get(name, WD_STYLE_TYPE.PARAGRAPH)
        ids = (name.title().replace(" ", "").replace("Toc", "TOC") + "0" * extra for extra in count())
        free = next(each for each in ids if self._element(each) is None)
        style = self.document.styles.add_style(name, kind, builtin=name not in _NOT_BUILT_IN)
        style.style_id, style.quick_style = free, True
        if name == TABLE:
            style.element.append(_table_look())
        elif name == SMALL:
            style.font.size = Pt(8)
        else:
            self._dress(style, name)
        return free

    def _dress(self, style: Element, name: str) -> None:
        recipe, layout = _RECIPES.get(name, _Recipe()), style.paragraph_format
        style.base_style = self.document.styles.default(WD_STYLE_TYPE.PARAGRAPH)
        style.font.size, style.font.bold = recipe.size and Pt(recipe.size), recipe.bold
        layout.space_before, layout.space_after = Pt(recipe.before), Pt(recipe.after)
        if name in (TABLE_TEXT, TABLE_BULLET):
            layout.line_spacing, layout.alignment, layout.left_indent, layout.first_line_indent = 1, 0, None, None
        if recipe.is_heading:
            style.font.color.rgb, layout.keep_with_next = RGBColor.from_string(self.colour.lstrip("#")), True
            style.next_paragraph_style = style.base_style
        if name.startswith("Heading"):
            style.element.pPr.append(w("outlineLvl", val=int(name[-1]) - 1))
        elif "Bullet" in name or "Number" in name:
            num = self.document.part.numbering_part.element.add_num(self._add_list(name))
            style.element.pPr.get_or_add_numPr().get_or_add_numId().val = num.numId
        elif "Continue" in name or name == "Quote":
            layout.left_indent = Pt(_INDENT * _depth(name) / 20)
        elif name == "toc 1":
            layout.tab_stops.add_tab_stop(Pt(24))

    def _add_list(self, name: str) -> int:
        """Define a list of one level, and give its id."""
        numbering = self.document.part.numbering_part.element
        earlier = numbering.findall(qn("w:abstractNum"))
        number = max((int(each.get(qn("w:abstractNumId"))) for each in earlier), default=-1) + 1
        kind, mark, indent = ("bullet", "•", _INDENT) if "Bullet" in name else ("decimal", "%1.", _INDENT + 100)
        place = w("pPr", w("ind", left=indent * _depth(name), hanging=indent))
        level = w("lvl", w("start", val=1), w("numFmt", val=kind), w("lvlText", val=mark), place, ilvl=0)
        # Word wants every definition before the first list that uses one.
        at = len(earlier) + len(numbering.findall(qn("w:numPicBullet")))
        numbering.insert(at, w("abstractNum", level, abstractNumId=number))
        return number


def _depth(name: str) -> int:
    return int(name[-1]) if name[-1].isdigit() else 1


def _table_look() -> Element:
    rules = (w(side, val="single", sz=4, space=0, color=_RULE) for side in ("top", "bottom", "insideH"))
    margins = {"top": 25, "left": 60, "bottom": 25, "right": 60}
    padding = (w(side, w=size, type="dxa") for side, size in margins.items())
    return w("tblPr", w("tblBorders", *rules), w("tblCellMar", *padding))
