"""Reads the chunks in one cell: a JSON or Python list, or text that a tester pasted."""

import ast
import json
import re
import warnings
from contextlib import suppress
from itertools import pairwise

from assure.core.contexts import MOST_CHARACTERS, Context, contexts_from
from assure.core.folding import fold

_NOT_RECORDED = {"", "-", "n/a", "na", "null", "nan"}
_OPENS_A_LIST = re.compile(r"\[\s*(?:[\"“'{]|\]$)|\{\s*[\"']")
_NOUN = r"(?:context|chunk|passage|source|doc(?:ument)?|snippet|excerpt|id)"
# A plain "1." is no border, since the chunks themselves often hold numbered lists.
_LABEL = re.compile(
    rf"^[ \t#*=-]*(?:\[(?:{_NOUN}[ :#]*)?(\d{{1,3}})\]|{_NOUN} ?#?(\d{{1,3}})\b(?=[ *=-]*(?:[:.)(]|$)))[ \t*:.)=-]*",
    re.I | re.M,
)
# numpy writes no commas, and Python would join the strings into one.
_STRING = re.compile(r"""('(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+")(\s+(?=['"]))?""", re.S)
_RULE = re.compile(r"^[ \t]*(?:-{3,}|={3,}|\*{3,}|_{3,})[ \t\r]*$", re.M)


def is_list(text: str) -> bool:
    return bool(_OPENS_A_LIST.match(text.strip()))


def is_unrecorded(text: str) -> bool:
    return len(text) < 20 and fold(text) in _NOT_RECORDED


def contexts_in_cell(text: str, separator: str | None = None) -> list[Context] | None:
    """Return `None` where nothing was recorded. Raises `ValueError` with the cause as a sentence."""
    text = text.strip().replace("\r\n", "\n")
    if is_unrecorded(text):
        return None
    if len(text) > 8 * MOST_CHARACTERS:  # More than any escaping explains, so it is refused unparsed.
        return contexts_from(text)
    if is_list(text):
        return contexts_from([part for each in contexts_from(parse_list(text)) for part in _parted(each, separator)])
    chunks = text.split(separator) if separator else _labelled(text) or _RULE.split(text)
    contexts = contexts_from([chunk for chunk in chunks if chunk.strip()])
    is_joined = len(chunks) == 1 and "\n" in text and not separator and not _LABEL.match(text)
    return [context.model_copy(update={"joined": is_joined}) for context in contexts]


def _parted(context: Context, separator: str | None) -> list[Context] | list[str]:
    return (
        [part for part in context.text.split(separator) if part.strip()] if context.joined and separator else [context]
    )


def parse_list(text: str) -> object:
    """Read a list or an object as JSON, Python or numpy writes it."""
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        where = f" at character {error.pos + 1:,}" if isinstance(error, json.JSONDecodeError) else ""
    with suppress(ValueError, TypeError, SyntaxError, RecursionError, MemoryError), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.literal_eval(_STRING.sub(lambda found: found[1] + "," * bool(found[2]), text))
    raise ValueError(f"The contexts open as a JSON list, which breaks off or is wrongly quoted{where}.")


def _labelled(text: str) -> list[str]:
    """Cut at labels such as `[1]` or `Chunk 2:` that open the cell and count up by one."""
    borders: list[re.Match[str]] = []
    for label in _LABEL.finditer(text):
        number = int(label[1] or label[2])
        if number == int(borders[-1][1] or borders[-1][2]) + 1 if borders else label.start() == 0 and number < 2:
            borders.append(label)
    ends = [following.start() for _, following in pairwise(borders)] + [len(text)]
    return [_RULE.sub("", text[label.end() : end]) for label, end in zip(borders, ends, strict=False)]
