"""Finds the words that introduce a list's item. "(a) copy it" means nothing without "The recipient shall not:"."""

import re
from typing import NamedTuple

BULLETS = "•●▪■◦○‣·∙➢►▶✓\uf0b7\uf0a7\uf0d8\uf0fc"
MARKER = re.compile(
    rf"\s*(?:(?P<bullet>[{BULLETS}]|[-–*+](?=\s))"
    r"|(?P<decimal>\d{1,2}(?:\.\d{1,2})+)\.?(?=\s+(?!%|[mb]illion|per\b))"
    r"|\(?(?P<ordinal>\d{1,2}|[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})(?P<close>[.)])(?=\s))\s*"
)
_LEAD_IN_WORDS = 45


class _Level(NamedTuple):
    style: str
    ordinal: str
    lead_in: str


class ListTracker:
    """Keeps track of the lists that are open as paragraphs go by."""

    def __init__(self) -> None:
        self._levels: list[_Level] = []
        self._offered = ""

    def lead_in(self, source: str, list_depth: int) -> str:
        """Take the next paragraph, and give the words that introduce it."""
        marker = MARKER.match(source)
        if list_depth:
            self._enter(f"depth {list_depth}", "")
        elif marker:
            self._enter(self._style(source, marker), marker["ordinal"] or "")
        elif not source.lstrip()[:1].islower():
            self._levels.clear()
        return shorten(" ".join(level.lead_in for level in self._levels if level.lead_in))

    def offer(self, last_sentence: str) -> None:
        """Note a paragraph's last sentence. If it stops short of a full stop, it introduces the list that follows."""
        is_open = not re.search(r"(?:[.;!?][\"”’')]*|; (?:and|or))$", last_sentence)
        self._offered = last_sentence if is_open else ""

    def _enter(self, style: str, ordinal: str) -> None:
        styles = [level.style for level in self._levels]
        lead_in = self._offered
        if style in styles:
            lead_in = self._levels[styles.index(style)].lead_in
            del self._levels[styles.index(style) :]
        self._levels.append(_Level(style, ordinal, lead_in))

    def _style(self, source: str, marker: re.Match[str]) -> str:
        if marker["bullet"]:
            return source[: marker.end("bullet")]
        if marker["decimal"]:
            return "1" + ".1" * marker["decimal"].count(".")
        ordinal = marker["ordinal"]
        follows_letter = any(level.ordinal == chr(ord(ordinal[0]) - 1) for level in self._levels)
        is_roman = len(ordinal) > 1 or (ordinal in "ivxIVX" and not follows_letter)
        kind = "1" if ordinal.isdigit() else "i" if is_roman else "a"
        return (kind.upper() if ordinal.isupper() else kind) + marker["close"]


def shorten(lead_in: str) -> str:
    """Cut the middle out of a long text. Its subject comes first, and the verb that governs a list comes last."""
    words = lead_in.split()
    if len(words) <= _LEAD_IN_WORDS:
        return lead_in
    return " ".join([*words[: _LEAD_IN_WORDS // 3], "…", *words[-_LEAD_IN_WORDS * 2 // 3 :]])
