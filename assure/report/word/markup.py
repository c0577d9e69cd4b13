"""Makes the elements of Word's XML that python-docx has no call for."""

from typing import Any

from docx.oxml import OxmlElement
from docx.oxml.ns import qn

Element = Any
TWIPS_PER_POINT = 20


def w(tag: str, /, *children: Element | None, text: str | None = None, **attributes: object) -> Element:
    """`w("jc", val="right")` is `<w:jc w:val="right"/>`. Text is never taken for markup."""
    made = OxmlElement(f"w:{tag}", {qn(f"w:{name}"): str(value) for name, value in attributes.items()})
    made.extend(child for child in children if child is not None)
    if text is not None:
        made.text = text
        made.set(qn("xml:space"), "preserve")
    return made


def flag(tag: str, is_set: bool) -> Element | None:
    return w(tag) if is_set else None


def shading(fill: str | None) -> Element | None:
    return w("shd", val="clear", color="auto", fill=fill) if fill else None


def field_start(instruction: str) -> list[Element]:
    """What follows, up to `field_end`, is the field's value until Word works it out again."""
    begin, separate = (w("r", w("fldChar", fldCharType=kind)) for kind in ("begin", "separate"))
    return [begin, w("r", w("instrText", text=f" {instruction} ")), separate]


def field_end() -> Element:
    return w("r", w("fldChar", fldCharType="end"))
