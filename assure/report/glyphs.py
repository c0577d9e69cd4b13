"""Characters that no font on this machine can draw."""

import unicodedata
from collections.abc import Collection, Iterable
from functools import cache
from html import escape

from assure.core.files import shipped
from assure.core.provenance import Notice
from assure.report.typesetting import Typesetter

NOTICE_KIND = "missing_glyphs"
NAMED_AT_MOST = 60


def missing_glyphs(text: str, typesetter: Typesetter, head: str) -> list[str]:
    """The characters of `text` that a page with this HTML `head` cannot draw, in order of appearance."""
    doubtful = [c for c in dict.fromkeys(text) if ord(c) not in _always_drawn() and not _is_control(c)]
    if not doubtful:
        return []
    document = typesetter.lay_out(f"{head}<body><p>{escape(' '.join(doubtful))}</p>")
    document.write_pdf()  # Fonts learn what they lack only when they are drawn.
    missing = {code for font in document.fonts.values() for code in font.missing}
    return [character for character in doubtful if ord(character) in missing]


def spell_out(text: str, missing: Collection[str]) -> str:
    """Put codes in place of what cannot be drawn. An empty box would lose the text, and PDF/A forbids it."""
    undrawn = {*missing, *filter(_is_control, set(text))}
    return text.translate({ord(character): f"[{_code(character)}]" for character in undrawn})


def glyph_notices(missing: list[str]) -> Iterable[Notice]:
    if missing:
        names = ", ".join(f"{character} ({_code(character)})" for character in missing[:NAMED_AT_MOST])
        more = f" and {len(missing) - NAMED_AT_MOST:,} more" if len(missing) > NAMED_AT_MOST else ""
        yield Notice(
            kind=NOTICE_KIND,
            message=f"No installed font can draw these characters: {names}{more}. The PDF prints their codes; the "
            "workbook holds the text itself. To draw them, install a font for the script, such as one of the Noto "
            "family, before signing.",
        )


@cache
def _always_drawn() -> frozenset[int]:
    from fontTools.ttLib import TTFont

    with TTFont(shipped("templates") / "report" / "fonts" / "SourceSansPro-Regular.ttf") as font:
        return frozenset(font.getBestCmap()) | frozenset(map(ord, "\t\n\r"))


def _is_control(character: str) -> bool:
    return unicodedata.category(character) == "Cc" and character not in "\t\n\r"


def _code(character: str) -> str:
    return f"U+{ord(character):04X}"
