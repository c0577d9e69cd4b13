"""Fills `{placeholders}` in templates. Other braces are left alone, and so is whatever is filled in."""

import re
from collections.abc import Iterator, Mapping, Sequence

from pydantic import JsonValue

_PLACEHOLDER = re.compile(r"\{([a-z_]+)\}")


def placeholders(template: JsonValue) -> set[str]:
    return {name for text in _texts(template) for name in _PLACEHOLDER.findall(text)}


def check_placeholders(template: JsonValue, allowed: Sequence[str], required: Sequence[str] = ()) -> None:
    found = placeholders(template)
    if unknown := found - {*allowed, *required}:
        raise ValueError(f"{_braced(sorted(unknown))} cannot be filled in; use {_braced([*required, *allowed])}")
    if lacking := [name for name in required if name not in found]:
        raise ValueError(f"the template must have {_braced(lacking)}")


def fill(template: str, values: Mapping[str, object]) -> str:
    return _PLACEHOLDER.sub(lambda match: str(values[match[1]]), template)


def fill_json(template: JsonValue, values: Mapping[str, JsonValue]) -> JsonValue:
    """Fill every string of a JSON value. A string that is only a placeholder becomes its value, even a list."""
    if isinstance(template, dict):
        return {key: fill_json(part, values) for key, part in template.items()}
    if isinstance(template, list):
        return [fill_json(part, values) for part in template]
    if not isinstance(template, str):
        return template
    return values[whole[1]] if (whole := _PLACEHOLDER.fullmatch(template)) else fill(template, values)


def _texts(template: JsonValue) -> Iterator[str]:
    if isinstance(template, str):
        yield template
    elif isinstance(template, dict | list):
        for part in template.values() if isinstance(template, dict) else template:
            yield from _texts(part)


def _braced(names: Sequence[str]) -> str:
    return ", ".join(f"`{{{name}}}`" for name in names)
