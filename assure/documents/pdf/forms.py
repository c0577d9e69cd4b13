"""Makes what was typed or ticked in a form's fields part of its page's text."""

import ctypes
import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any, NamedTuple

import pypdfium2
from pypdfium2 import raw

from assure.documents.symbols import check_box

_CHOICES = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
_TYPED = (raw.FPDF_FORMFIELD_TEXTFIELD, raw.FPDF_FORMFIELD_COMBOBOX, raw.FPDF_FORMFIELD_SIGNATURE)
_SHOWS_TEXT = re.compile(r"[^(<][)>][\s\]]*T[jJ]|\bDo\b")
_PASSWORD = 1 << 13
_COMB = 1 << 24
"""The flag of a field with a square for each character."""


class FieldValue(NamedTuple):
    """A value that its field does not draw as plain text."""

    text: str
    box: tuple[float, float, float, float]
    """Left, bottom, right and top, in points."""


class FilledPage(NamedTuple):
    page: pypdfium2.PdfPage
    text_page: pypdfium2.PdfTextPage
    first_filled: int | None = None
    """On a form, the index of the first character that a field draws."""
    values: tuple[FieldValue, ...] = ()


@contextmanager
def filled_page(pdf: pypdfium2.PdfDocument, index: int) -> Iterator[FilledPage]:
    """Open a page with its fields drawn into it, so that a value reads as it is shown: 5%, and not 0.05."""
    with closing(pdf[index]) as page, closing(page.get_textpage()) as text_page:
        if not any(_is_a_field(annotation) for _, annotation in _annotations(page)):
            yield FilledPage(page, text_page)
            return
        printed, values = text_page.count_chars(), tuple(_take_values(pdf.formenv, page))
        raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)
    with closing(pdf[index]) as page, closing(page.get_textpage()) as text_page:
        yield FilledPage(page, text_page, printed, values)


def _annotations(page: pypdfium2.PdfPage) -> Iterator[tuple[int, Any]]:
    """Yield the last first, so that each may be removed."""
    for index in reversed(range(raw.FPDFPage_GetAnnotCount(page))):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        try:
            yield index, annotation
        finally:
            raw.FPDFPage_CloseAnnot(annotation)


def _is_a_field(annotation: Any) -> bool:
    return bool(raw.FPDFAnnot_GetSubtype(annotation) == raw.FPDF_ANNOT_WIDGET)


def _take_values(form: Any, page: pypdfium2.PdfPage) -> Iterator[FieldValue]:
    """Remove all that would be misread once drawn, such as a tick, which is the `4` of a symbol font."""
    for index, annotation in _annotations(page):
        is_shown = not raw.FPDFAnnot_GetFlags(annotation) & (raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW)
        if is_shown and _is_a_field(annotation):
            if (text := _value(form, annotation)) is None:
                continue
            raw.FPDFAnnot_GetRect(annotation, box := raw.FS_RECTF())
            (left, right), (bottom, top) = sorted((box.left, box.right)), sorted((box.bottom, box.top))
            yield from [FieldValue(text, (left, bottom, right, top))] if text else []
        elif is_shown and raw.FPDFAnnot_GetSubtype(annotation) not in (raw.FPDF_ANNOT_FREETEXT, raw.FPDF_ANNOT_TEXT):
            continue  # A shape may cover some text. A comment is not the document's own.
        raw.FPDFPage_RemoveAnnot(page, index)


def _value(form: Any, field: Any) -> str | None:
    """Return `None` for a field that is best read as it is drawn."""
    kind = raw.FPDFAnnot_GetFormFieldType(form, field)
    if kind < 0:  # Joining PDFs often loses the form, and leaves its fields on their pages.
        state = _text(raw.FPDFAnnot_GetStringValue, field, b"AS")
        return check_box(state != "Off") if state else None
    if kind in _CHOICES:
        return check_box(bool(raw.FPDFAnnot_IsChecked(form, field)))
    if kind == raw.FPDF_FORMFIELD_LISTBOX:
        options = range(raw.FPDFAnnot_GetOptionCount(form, field))
        chosen = (option for option in options if raw.FPDFAnnot_IsOptionSelected(form, field, option))
        return ", ".join(_text(raw.FPDFAnnot_GetOptionLabel, form, field, option) for option in chosen)
    flags = raw.FPDFAnnot_GetFormFieldFlags(form, field)
    # A program that fills a form may leave the empty field's picture, for the viewer to draw again.
    is_drawn = _SHOWS_TEXT.search(_text(raw.FPDFAnnot_GetAP, field, raw.FPDF_ANNOT_APPEARANCEMODE_NORMAL))
    if kind == raw.FPDF_FORMFIELD_TEXTFIELD and not flags & _PASSWORD and (flags & _COMB or not is_drawn):
        return " ".join(_text(raw.FPDFAnnot_GetFormFieldValue, form, field).split())
    return None if kind in _TYPED else ""


def _text(get: Any, *arguments: Any) -> str:
    buffer = ctypes.create_string_buffer(get(*arguments, None, 0))
    get(*arguments, ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR)), len(buffer))
    return buffer.raw.decode("utf-16-le", "replace").rstrip("\0").strip()
