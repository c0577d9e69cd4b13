"""Filling the report's templates. A firm's own template runs in a sandbox, as the shipped one does."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import ChoiceLoader, FileSystemLoader, PrefixLoader, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from pydantic import BaseModel

from assure.core.errors import InputError, Problem
from assure.core.files import shipped
from assure.core.phrasing import counted, listed
from assure.report import breakdowns, wording
from assure.report.branding import ENTRY_TEMPLATE
from assure.report.exhibits.excerpts import figure_columns
from assure.report.exhibits.markdown import plain

WORDING = (
    wording.bounds, wording.cell_of, wording.clip, counted, wording.day, wording.difference, wording.value,
    wording.heading, listed, plain, wording.run_name, wording.share,
)  # fmt: skip


class _Sandbox(ImmutableSandboxedEnvironment):
    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        # A record's methods include some that read files, so templates get its fields only.
        if isinstance(obj, BaseModel):
            return attr in type(obj).model_fields or attr in (obj.model_extra or ())
        return not isinstance(obj, Path) and super().is_safe_attribute(obj, attr, value)


def shipped_templates() -> Path:
    return (shipped("templates") / "report").resolve()


def fill(content: dict[str, Any], own_template: Path | None) -> str:
    """The report's HTML, from the firm's template folder if there is one."""
    environment = _environment(own_template)
    if own_template is None:
        return environment.get_template(f"assure/{ENTRY_TEMPLATE}").render(content)
    with _blaming(own_template):
        return environment.get_template(ENTRY_TEMPLATE).render(content)


def check_syntax(own_template: Path) -> None:
    with _blaming(own_template):
        _environment(own_template).get_template(ENTRY_TEMPLATE)


@cache
def _environment(own_template: Path | None) -> _Sandbox:
    ours = PrefixLoader({"assure": FileSystemLoader(shipped_templates())})
    environment = _Sandbox(
        loader=ChoiceLoader([ours, FileSystemLoader([own_template] if own_template else [], encoding="utf-8-sig")]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {function.__name__: function for function in WORDING}
    environment.filters["thousands"] = "{:,}".format
    environment.globals |= {
        "shipped": shipped_templates().as_uri(),
        "figure_columns": figure_columns,
        "is_right": breakdowns.is_right,
    }
    return environment


@contextmanager
def _blaming(own_template: Path) -> Iterator[None]:
    """A template can raise anything. Name the firm's file and line."""
    try:
        yield
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if Path(frame.filename).is_relative_to(own_template)]
        file, place = (own[-1].filename, f"line {own[-1].lineno}") if own else (own_template / ENTRY_TEMPLATE, None)
        cause = error.message if isinstance(error, TemplateSyntaxError) else str(error)
        if isinstance(error, TemplateNotFound):
            cause = f"there is no file {error.name} in the template's folder"
        fix = "Mend the firm's template, then run `assure report` again."
        raise InputError(Problem(file, place, f"The template cannot be filled: {cause}", fix)) from None
