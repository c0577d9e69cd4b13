"""Applies the HTML, comments and struck-out text in Markdown, and leaves the rest of its text as it was written."""

import re
from collections.abc import Iterator

from assure.documents.blocks import Block
from assure.documents.cleaning import without_markup
from assure.documents.html.building import build_blocks
from assure.documents.html.cascade import Cascade
from assure.documents.html.parsing import is_too_deep, parse_text
from assure.documents.html.walking import BLOCKS, HEADINGS, NEVER_SHOWN, End, Event, Start, walk
from assure.documents.runs import GAP, Run, join_runs

_INLINE = "a abbr b big cite code em font i ins kbd label mark s small span strike strong sub sup u".split()
_EQUATION = "math semantics annotation mrow mi mn mo mtext mfrac msup msub msubsup msqrt mroot".split()
_KNOWN = {*BLOCKS, *NEVER_SHOWN, *_INLINE, *_EQUATION}
_NEED_NO_END = {"br", "col", "colgroup", "hr", "img", "input", "li", "p", "table", "tbody", "td", "th", "thead", "tr"}
_IN_A_PARAGRAPH = r"(?:[^\n{0}]|\n(?![ \t]*\r?\n))"
_COMMENT = r"<!--(?s:(?!<!--|-->).)*+-->"
_STRUCK = _IN_A_PARAGRAPH.format("~|")
_TOKEN = re.compile(
    r"(?P<code>^ {0,3}(?P<fence>```|~~~)[^`\n]*\n(?s:.*?)(?:^ {0,3}(?P=fence)|\Z)"
    rf"|\\[<~`\[]|(?P<ticks>`{{1,2}}){_IN_A_PARAGRAPH.format('`')}+(?P=ticks))"
    rf"|(?P<comment>^[ \t]*{_COMMENT}[ \t]*\r?\n|{_COMMENT}|^\[[^\]\n]{{1,50}}\]: *(?:#|<>)(?: +[(\"'].*)?\r?$)"
    rf"|(?P<stress>\*{{1,2}})?(?<!~)~~(?![\s~])(?P<struck>(?:{_STRUCK}|~(?!~))++)(?<!\s)~~(?(stress)(?P=stress))"
    r"|\[\^(?P<note>[\w-]{1,30})\](?!:)"
    r"""|(?P<tag></?(?P<name>[a-zA-Z][a-zA-Z0-9]*)(?:\s(?:[^<>"']|"[^"<]*"|'[^'<]*')*)?/?>)""",
    re.M,
)


def apply_markup(text: str) -> Iterator[str | Block]:
    """Yield the Markdown that can be seen, and the blocks of each HTML table in it."""
    markup = _as_html(text)
    if "<" not in markup or is_too_deep(markup.encode(errors="replace")):
        yield text
        return
    root = parse_text(f"<body>{markup}")
    events = walk(root, Cascade(root, {}))
    writer = _Writer()
    for event in events:
        if isinstance(event, Start) and event.name == "table" and not writer.is_in_a_row:
            yield writer.take()
            yield from build_blocks(_table(event, events), without_markup)
        else:
            writer.add(event)
    yield writer.take()


def _as_html(text: str) -> str:
    """Escape all but real tags. `<Company>` is a blank to fill in, and a lone `<s>` must not strike out the rest."""
    closed = {name.lower() for name in re.findall(r"</(\w+)\s*>", text)}
    tags = (_KNOWN & closed) | _NEED_NO_END
    parts, position = [], 0
    for token in _TOKEN.finditer(text):
        if token["struck"]:
            markup = f"<s>{_escaped(token['struck'])}</s>"
        elif token["note"]:
            markup = f"<sup>{token['note'] if token['note'].isdecimal() else '*'}</sup>"
        elif token["comment"]:
            markup = "<!---->"
        elif token["tag"] and token["name"].lower() in tags:
            markup = token["tag"]
        else:
            continue
        parts += [_escaped(text[position : token.start()]), markup]
        position = token.end()
    return "".join([*parts, _escaped(text[position:])])


def _escaped(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;")


def _table(start: Start, events: Iterator[Event]) -> Iterator[Event]:
    yield start
    depth = 1
    for event in events:
        yield event
        if not isinstance(event, Run) and event.name == "table":
            depth += 1 if isinstance(event, Start) else -1
        if not depth:
            return


class _Writer:
    """Writes blocks back as Markdown. A row of a `|` table must stay on its line, whatever its cells hold."""

    def __init__(self) -> None:
        self._runs: list[Run] = []
        self._opening = ""
        self._began_in_a_row: list[bool] = []
        """For each block that is open."""
        self.is_in_a_row = False

    def add(self, event: Event) -> None:
        if isinstance(event, Run):
            self._add_text(event)
        elif isinstance(event, End):
            self._opening, began_in_a_row = "", self._began_in_a_row.pop()
            self.is_in_a_row &= began_in_a_row
            self._runs.append(Run(" " if self.is_in_a_row else "\n\n"))
        elif event.name == "br":
            self._runs.append(Run("<br>"))
        else:
            self._began_in_a_row.append(self.is_in_a_row)
            self._runs.append(Run("<br>" if self.is_in_a_row else "\n\n"))
            self._opening = "" if self.is_in_a_row else _opening(event) or self._opening

    def _add_text(self, run: Run) -> None:
        if self._opening and run is not GAP and run.text.strip():
            self._runs.append(Run(self._opening))
            self._opening, run = "", run._replace(text=run.text.lstrip())
        self._runs.append(run)
        _, breaks, line = run.text.rpartition("\n")
        self.is_in_a_row = "|" in line or (self.is_in_a_row and not breaks)

    def take(self) -> str:
        runs, self._runs = self._runs, []
        return join_runs(runs)


def _opening(start: Start) -> str:
    prefix = "## " if start.name in HEADINGS else "- " if start.name == "li" and not start.marker else ""
    return prefix + (start.marker and f"{start.marker} ")
