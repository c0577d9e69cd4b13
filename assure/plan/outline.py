"""A YAML file's values, with the line that each stands on."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.constructor import DuplicateKeyError
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.events import AliasEvent, CollectionEndEvent, CollectionStartEvent
from ruamel.yaml.nodes import MappingNode, Node, SequenceNode

from assure.core.errors import InputError, Problem
from assure.core.files import read_text
from assure.core.folding import with_surrogates_joined

MAX_BYTES = 1_000_000
MAX_DEPTH = 30
MAX_VALUES = 50_000
YAML_TAG = "tag:yaml.org,2002:"
NOT_TEXT = ("int", "float", "bool", "timestamp")

Keys = Sequence[str | int]


@dataclass(frozen=True)
class Outline:
    path: Path
    data: Any
    root: Node | None

    def find(self, keys: Keys) -> tuple[list[str | int], Node | None, int]:
        """Follow those of the keys that exist: the keys followed, the node reached, and its line."""
        followed, node, line = [], self.root, 1
        for key in keys:
            if isinstance(node, MappingNode):
                for name, value in reversed(node.value):  # A key of its own follows those that `<<` brings.
                    if name.value == str(key):
                        followed.append(key)
                        node, line = value, name.start_mark.line + 1
                        break
            elif isinstance(node, SequenceNode) and isinstance(key, int) and key < len(node.value):
                followed.append(key)
                node = node.value[key]
                line = node.start_mark.line + 1
        return followed, node, line

    def problem(self, keys: Keys, cause: str, fix: str) -> Problem:
        return Problem(self.path, f"line {self.find(keys)[2]}", cause, fix)


def read_outline(path: Path) -> Outline:
    if not path.is_file():
        cause = "This is a folder." if path.is_dir() else "There is no such file."
        raise InputError(Problem(path, None, cause, "Name the plan's YAML file. `assure init DIR` writes one."))
    if path.stat().st_size > MAX_BYTES:
        cause = f"The file is over the limit of {MAX_BYTES:,} bytes for a plan."
        raise InputError(Problem(path, None, cause, "Check that this is the plan, and not one of its inputs."))
    # Lines copied from a web page are often indented with no-break spaces.
    return parse_outline(path, read_text(path).content.replace("\u00a0", " "))


def parse_outline(path: Path, text: str) -> Outline:
    try:
        _refuse_excess(path, text)
        yaml = _yaml()
        if (root := yaml.compose(text)) is None:
            return Outline(path, None, None)
        _keep_as_text(root)
        return Outline(path, yaml.constructor.construct_document(root), root)
    except MarkedYAMLError as error:
        raise InputError(_syntax_problem(path, text, error)) from None
    except (YAMLError, ValueError, TypeError) as error:
        cause = f"This is not valid YAML: {str(error).splitlines()[0]}."
        raise InputError(Problem(path, None, cause, "Correct the value, or put it in quotes.")) from None


def _yaml() -> YAML:
    return YAML(typ="safe", pure=True)


def _keep_as_text(node: Node, is_key: bool = False) -> None:
    """A plan has no use for a date as such, or for a key that is not a name."""
    if isinstance(node, MappingNode):
        for name, value in node.value:
            _keep_as_text(name, is_key=True)
            _keep_as_text(value)
    elif isinstance(node, SequenceNode):
        for entry in node.value:
            _keep_as_text(entry)
    else:
        # JSON spells an emoji as two escapes. One alone could not be written to any file.
        node.value = with_surrogates_joined(node.value)
        if str(node.tag).removeprefix(YAML_TAG) in (NOT_TEXT if is_key else ("timestamp",)):
            node.tag = f"{YAML_TAG}str"


def unquoted_value(text: str) -> object:
    """Give what YAML makes of a short text that has no quotes: 2.1 of `2.10`."""
    with suppress(YAMLError, ValueError):
        if re.fullmatch(r"[\w.+-][\w.+: -]{0,60}", text):
            return _yaml().load(text)
    return text


def _refuse_excess(path: Path, text: str) -> None:
    """Count before building: a few aliases can stand for billions of values."""
    values, opened, sizes = 0, [], dict[str, int]()
    for event in _yaml().parse(text):
        values += sizes.get(event.anchor, 1) if isinstance(event, AliasEvent) else 1
        if isinstance(event, CollectionStartEvent):
            opened.append((event.anchor, values))
            sizes[event.anchor] = MAX_VALUES
        elif isinstance(event, CollectionEndEvent):
            anchor, start = opened.pop()
            sizes[anchor] = values - start
        if len(opened) > MAX_DEPTH or values > MAX_VALUES:
            cause = f"The plan is past the limit of {MAX_DEPTH} levels of nesting or {MAX_VALUES:,} values."
            fix = "Remove the nested lists or repeated aliases."
            raise InputError(Problem(path, f"line {event.start_mark.line + 1}", cause, fix))


def _syntax_problem(path: Path, text: str, error: MarkedYAMLError) -> Problem:
    unclosed = error.context_mark and any(word in (error.context or "") for word in ("quoted", "flow", "simple key"))
    number = (error.context_mark if unclosed else error.problem_mark).line
    line = "".join(text.splitlines()[number : number + 1])
    place = f"line {number + 1}"
    if isinstance(error, DuplicateKeyError):
        key = str(error.problem).split('"')[1]
        return Problem(path, place, f"Duplicate key: `{key}` is given twice.", "Keep one, or rename the other.")
    if "\t" in line:
        fix = "Replace the tab with spaces."
    elif "\\" in line:
        fix = "Write paths with forward slashes."
    elif ">" in line or "<" in line:
        fix = 'Put a criterion in straight quotes, as in accuracy: ">= 0.8".'
    else:
        fix = "Check the indentation, brackets and quotes. Put text that holds a colon in quotes."
    return Problem(path, place, f"This is not valid YAML: {error.problem}.", fix)
