"""Laying out the PDF: short enough, with nothing left out that must be there."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from assure.core.errors import InputError, Problem
from assure.report.branding import ENTRY_TEMPLATE, logo_copy, template_copy
from assure.report.content import ALLOWANCES, Allowance, build_content
from assure.report.glyphs import missing_glyphs, spell_out
from assure.report.signature_fields import ROLES
from assure.report.templating import fill, shipped_templates
from assure.report.typesetting import Typesetter
from assure.results.folder import AuditFolder
from assure.results.model import Results

MOST_PAGES = 40


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A layout makes many objects and frees few, so collecting garbage meanwhile only slows it."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@dataclass(frozen=True)
class Pages:
    results: Results
    folder: AuditFolder
    final: bool = False
    self_signed: bool = False

    @_collector_paused()
    def write(self, **options: Any) -> tuple[bytes, list[Any]]:
        """The PDF, written with WeasyPrint's `options`, and its laid-out pages."""
        typesetter = self.typesetter()
        _, document = self._fitted(typesetter)
        pdf = bytes(document.write_pdf(**options))
        if typesetter.refused:
            cause = f"The report asks for {typesetter.refused[0]}, which is not among its own files."
            fix = "Put the file in the template's folder. A report fetches nothing from anywhere else."
            raise InputError(Problem(self._own_template or self.folder.assets, None, cause, fix))
        return pdf, document.pages

    @_collector_paused()
    def html(self) -> str:
        """What the PDF is laid out from, with its lists cut as they are there."""
        return self._fitted(self.typesetter())[0]

    def undrawn(self) -> list[str]:
        """The characters in the report, or in a reply that it may come to quote, that cannot be drawn."""
        html = fill(self._content(ALLOWANCES[0]), self._own_template)
        replies = "".join(reply.text for reply in self.results.responses)
        return missing_glyphs(html + replies, self.typesetter(), _head(html))

    def _fitted(self, typesetter: Typesetter) -> tuple[str, Any]:
        for allowance in ALLOWANCES:
            content = self._content(allowance)
            html = fill(content, self._own_template)
            document = typesetter.lay_out(spell_out(html, missing_glyphs(html, typesetter, _head(html))))
            if len(document.pages) <= MOST_PAGES:
                break
        self._require_fixed_parts(document.pages, len(content["limitations"]))
        return html, document

    @property
    def _own_template(self) -> Path | None:
        return template_copy(self.folder).resolve() if self.results.plan.firm.template else None

    def _content(self, allowance: Allowance) -> dict[str, Any]:
        content = build_content(self.results, self.folder, allowance, self.final, self.self_signed)
        # A firm's template may print the replies' verdicts, and those must be the ones that stand.
        return content | {"results": self.results.as_reviewed()} if self._own_template else content

    def typesetter(self) -> Typesetter:
        logo = logo_copy(self.results.plan.firm, self.folder)
        for needed in filter(None, [logo, self._own_template]):
            if not needed.exists():
                fix = "Restore it, or run the audit again."
                raise InputError(Problem(needed, None, "The audit's copy of the firm's file is gone.", fix))
        return Typesetter([self._own_template or shipped_templates(), shipped_templates(), self.folder.assets])

    def _require_fixed_parts(self, pages: list[Any], limitations: int) -> None:
        boxes = {name: box for page in pages for name, box in page.anchors.items()}
        anchors = {name for name, (left, top, right, bottom) in boxes.items() if right > left and bottom > top}
        fixed = {
            "limitations": [f"limitation-{number}" for number in range(1, limitations + 1)],
            "signatures": [f"signature-{role}" for role in ROLES],
        }
        for part, names in fixed.items():
            if not anchors.issuperset(names):
                file = (self._own_template or shipped_templates()) / ENTRY_TEMPLATE
                fix = f'Extend "assure/report.html", or add {{% include "assure/{part}.html" %}}, and do not hide it.'
                raise InputError(Problem(file, None, f"The template leaves out the {part}, which it may not.", fix))


def _head(html: str) -> str:
    return html.partition("<body")[0]
