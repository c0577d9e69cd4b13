"""The report as a Word draft. It is converted from the PDF's own HTML, so the two cannot say different things."""

from contextlib import nullcontext
from io import BytesIO
from pathlib import Path

from assure.report.branding import template_copy
from assure.report.charts import legible
from assure.report.glyphs import spell_out
from assure.report.pages import Pages
from assure.report.word.blocks import Picture, paragraphs_in
from assure.report.word.marking import NOT_IN_XML, mark_pages, mark_properties, number_pages, opening_notice
from assure.report.word.pictures import draw
from assure.report.word.reading import read_html
from assure.report.word.styles import Styles
from assure.report.word.template import blaming, firms_document, plain_document, text_width
from assure.report.word.writing import write_blocks


def render_word(pages: Pages, template: Path | None, standing: str) -> bytes:
    """`template` is the firm's .docx or .dotx. `standing` tells the reader where the signed record is."""
    document = firms_document(template) if template else plain_document()
    html, colour = spell_out(pages.html(), NOT_IN_XML), legible(pages.results.plan.firm.colour)
    own = template_copy(pages.folder)
    blocks = read_html(html, {path.relative_to(own).as_posix(): path for path in own.rglob("*.css")}, colour)
    pictures = [part for paragraph in paragraphs_in(blocks) for part in paragraph.parts if isinstance(part, Picture)]
    draw(pictures, html, pages.typesetter())
    with blaming(template) if template else nullcontext():
        styles = Styles(document, colour)
        write_blocks([opening_notice(standing), *blocks], document, styles, text_width(document))
        mark_pages(document, styles, pages.results)
        mark_properties(document, pages.results)
    if template is None:
        number_pages(document, styles)
    document.save(saved := BytesIO())
    return saved.getvalue()
