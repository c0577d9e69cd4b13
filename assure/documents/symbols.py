"""Turns the characters of symbol fonts into the signs that they draw: in Wingdings, `ü` is a tick."""

_PRIVATE_USE = 0xF000
"""Word stores a symbol font's character either as itself or this much higher."""


def _from(first: int, signs: str) -> dict[int, str]:
    return dict(enumerate(signs, first))


_SYMBOL = {
    **_from(0x20, " !∀#∃%&∋()*+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}~"),
    **_from(0xA0, "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…|—↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊〈®©™∑"),
    **_from(0xF1, "〉∫"),
}
_WINGDINGS = {
    **_from(0x43, "👍👎"),
    **_from(0x4A, "☺😐☹"),
    **_from(0x6C, "●○■☐☐☐☐"),
    **_from(0xDF, "←→↑↓↖↗↙↘←→↑↓↖↗↙↘⇦⇨⇧⇩"),
    **_from(0xFB, "✗✓☒☑"),
    0x78: "☒",
    0xA1: "○",
    0xA8: "☐",
}
_FONTS = {
    "symbol": _SYMBOL,
    "symbolmt": _SYMBOL,
    "wingdings": _WINGDINGS,
    "wingdings2": {**_from(0x4F, "✗✓☒☑☒☒"), **_from(0xCD, "✗✗✗✗"), 0x2A: "☐", 0xA3: "☐"},
    "wingdings3": {**_from(0x21, "←→↑↓↖↗↙↘"), **_from(0x70, "▲▼△▽◀▶")},
    "webdings": {**_from(0x33, "◀▶▲▼"), 0x61: "✓", 0x63: "☐", 0x72: "✗"},
}
# The other pictures of these fonts are ornaments, and must not be read as the letters and digits that select them.
_ORNAMENT = "▪"


def as_drawn(text: str, font: str) -> str:
    """Return the signs that a font draws for some text. An ordinary font draws the text itself."""
    signs = _FONTS.get(font.lower().replace(" ", ""))
    return "".join(_sign(character, signs) for character in text) if signs else text


def _sign(character: str, signs: dict[int, str]) -> str:
    if _PRIVATE_USE + 0x20 <= ord(character) <= _PRIVATE_USE + 0xFF:
        code = ord(character) - _PRIVATE_USE
    elif character.isspace() or character in "–—€…•" or not (byte := character.encode("cp1252", "ignore")):
        return character
    else:
        code = byte[0]
    return " " if code == ord(" ") else signs.get(code, _ORNAMENT)


def check_box(is_ticked: bool) -> str:
    return "☑" if is_ticked else "☐"
