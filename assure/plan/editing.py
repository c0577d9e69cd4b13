"""Changes a plan's file, and keeps its comments, its order and whatever else is in it."""

import io
import re
from collections.abc import Callable, Mapping, MutableMapping
from copy import deepcopy
from difflib import SequenceMatcher
from pathlib import Path, PurePosixPath
from typing import Any

from pydantic_core import to_jsonable_python
from ruamel.yaml import YAML
from ruamel.yaml.events import ScalarEvent
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from assure.core.errors import InputError, PlanChange, Problem
from assure.core.files import read_text
from assure.plan.loading import with_text_as_typed
from assure.plan.outline import parse_outline, read_outline, unquoted_value
from assure.plan.round_trip import round_trip_yaml

Written = dict[str, Any]
"""A plan as its file has it, before anything is validated."""


def written_plan(path: Path) -> Written:
    outline = read_outline(path)
    if not isinstance(outline.data, dict):
        raise InputError(outline.problem([], "This is not a plan: it has no keys.", "Restore the file, or delete it."))
    written: Written = to_jsonable_python(with_text_as_typed(outline))
    return written


def edited_plan(path: Path, change: Callable[[Written], object]) -> str:
    """Return the plan's text after `change` has worked on its values. Only what differs is written anew."""
    before = written_plan(path)
    change(after := deepcopy(before))
    text = read_text(path).content.removeprefix("\ufeff").replace("\u00a0", " ")
    lines, comments = _lift_comments(text)
    yaml, dumped = round_trip_yaml(), io.StringIO()
    yaml.dump(_updated(yaml.load("\n".join(lines) + "\n"), before, after), dumped)
    edited = ("\r\n" if "\r\n" in text else "\n").join([*_with_comments(lines, comments, dumped.getvalue()), ""])
    if not _holds(to_jsonable_python(parse_outline(path, edited).data), after):
        cause = "The change cannot be written safely, since the plan repeats a part of itself with & and *."
        raise InputError(Problem(path, None, cause, "Make it in a text editor, or spell the repeated part out."))
    return edited


def _holds(loaded: Any, meant: Any) -> bool:
    if isinstance(loaded, dict) and isinstance(meant, dict):
        return loaded.keys() == meant.keys() and all(_holds(loaded[name], meant[name]) for name in meant)
    if isinstance(loaded, list) and isinstance(meant, list):
        return len(loaded) == len(meant) and all(map(_holds, loaded, meant))
    return bool(loaded == meant or (isinstance(meant, str) and loaded == unquoted_value(meant)))


def _lift_comments(text: str) -> tuple[list[str], list[list[str]]]:
    """Part the lines of values from the comments above each. ruamel would drop a comment with the value above it."""
    scalars = (event for event in YAML(typ="safe", pure=True).parse(text) if isinstance(event, ScalarEvent))
    in_text = {n for s in scalars for n in range(s.start_mark.line + 1, s.end_mark.line + bool(s.end_mark.column))}
    lines, comments = [], [list[str]()]
    for number, line in enumerate(re.split(r"\r\n?|\n", text.rstrip("\r\n"))):
        if number not in in_text and (not line.strip() or line.lstrip().startswith("#")):
            comments[-1].append(line)
        else:
            lines.append(line)
            comments.append([])
    return lines, comments


def _with_comments(old: list[str], comments: list[list[str]], dumped: str) -> list[str]:
    new, merged = dumped.removesuffix("\n").split("\n"), []
    matcher = SequenceMatcher(None, [line.strip() for line in old], [line.strip() for line in new], autojunk=False)
    for _, start, end, first, last in matcher.get_opcodes():
        for at in range(max(end - start, last - first)):
            merged += [*(comments[start + at] if start + at < end else ()), *new[first:last][at : at + 1]]
    return merged + comments[-1]


def _updated(node: Any, before: Any, after: Any) -> Any:
    """`node` is ruamel's, with its style and its comment, and holds `before`."""
    if before == after:
        return node
    if isinstance(node, MutableMapping) and isinstance(after, dict):
        names = {str(key): key for key in node}
        for name in before.keys() - after.keys():
            del node[names[name]]
        for name, value in after.items():
            node[names.get(name, name)] = (
                _updated(node[names[name]], before[name], value) if name in before else _new(value)
            )
        return node
    if isinstance(node, list) and isinstance(after, list):
        matcher = SequenceMatcher(None, list(map(_identity, before)), list(map(_identity, after)), autojunk=False)
        for tag, start, end, first, last in reversed(matcher.get_opcodes()):
            for at in reversed(range(start, end)):
                if tag == "equal":
                    node[at] = _updated(node[at], before[at], after[first + at - start])
                else:
                    del node[at]
            for value in reversed(after[first:last]) if tag != "equal" else ():
                node.insert(start, _new(value))
        return node
    return _new(after)


def _identity(entry: Any) -> str:
    return str(entry.get("evaluator") or entry.get("file") or entry) if isinstance(entry, dict) else str(entry)


def _new(value: Any) -> Any:
    """Criteria are quoted as the manual has them."""
    if isinstance(value, dict):
        return {key: _new(part) for key, part in value.items()}
    if isinstance(value, list):
        return list(map(_new, value))
    return DoubleQuotedScalarString(value) if isinstance(value, str) and value.startswith(("<", ">")) else value


def entries_of(section: Any) -> list[Any]:
    """`documents` and `captures` are one entry or a list of them."""
    return list(section) if isinstance(section, list) else [section] if section else []


def file_of(entry: Any) -> str:
    return PurePosixPath(str(entry.get("file") if isinstance(entry, dict) else entry).replace("\\", "/")).as_posix()


def apply_change(plan: Written, change: PlanChange) -> None:
    """Settle a doubt as `assure check` proposed."""
    if change.section == "exclude":
        plan["exclude"] = [*entries_of(plan.get("exclude")), dict(change.settings)]
    elif change.section == "groundtruth":
        plan["groundtruth"] = _with_settings(plan["groundtruth"], change.settings)
    else:
        plan["captures"] = _captures_with(entries_of(plan.get("captures")), change)


def _captures_with(entries: list[Any], change: PlanChange) -> list[Any]:
    """A file in a folder, or a tab of a file, gets an entry of its own before the one that it was read by."""
    file = PurePosixPath(change.file)
    naming = [at for at, entry in enumerate(entries) if file_of(entry) == change.file]
    if not naming:
        at = next((at for at, entry in enumerate(entries) if file.is_relative_to(file_of(entry))), len(entries) - 1)
        entries.insert(at, _with_settings(entries[at], {"file": change.file}))
        naming = [at]
    tabs = {at: entries_of(entries[at].get("sheet")) if isinstance(entries[at], dict) else [] for at in naming}
    if change.sheet and [change.sheet] not in tabs.values():
        entries.insert(naming[0], _with_settings(entries[naming[-1]], {"sheet": change.sheet, **change.settings}))
        return entries
    for at in (at for at in naming if not change.sheet or tabs[at] == [change.sheet]):
        entries[at] = _with_settings(entries[at], change.settings)
    return entries


def _with_settings(entry: Any, settings: Mapping[str, Any]) -> Written:
    merged = dict(entry) if isinstance(entry, dict) else {"file": entry}
    for name, value in settings.items():
        merged[name] = (merged.get(name) or {}) | value if isinstance(value, dict) else value
    return merged
