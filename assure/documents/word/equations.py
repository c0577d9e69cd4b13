"""Writes one of Word's equations on a line."""

from collections.abc import Callable

from assure.documents import formulas
from assure.documents.word.elements import Element, find, is_on, setting, tag

_SKIPPED = {tag("w:del"), tag("w:moveFrom"), tag("mc:Fallback")}
_BETWEEN_PARTS = {
    tag("m:oMathPara"): "\n",
    tag("m:eqArr"): "; ",
    tag("m:m"): "; ",
    tag("m:mr"): ", ",
    tag("m:func"): " ",
}


def equation_text(element: Element | None, run_text: Callable[[Element], str]) -> str:
    """`run_text` gives what can be seen of a run."""
    if element is None or element.tag in _SKIPPED or setting(element, "m:phantPr/m:show") in ("0", "off", "false"):
        return ""
    if element.tag in (tag("m:r"), tag("w:r")):
        return run_text(element)

    def part(name: str) -> str:
        return equation_text(find(element, name), run_text)

    match element.tag.rpartition("}")[2]:
        case "f":
            text = formulas.fraction(*parts) if any(parts := (part("m:num"), part("m:den"))) else ""
        case "sSup" | "sSub" | "sSubSup" | "sPre":
            text = formulas.with_scripts(part("m:e"), part("m:sub"), part("m:sup"))
        case "limLow" | "limUpp":
            text = f"{part('m:e')} {part('m:lim')} "
        case "rad":
            text = formulas.root(part("m:e"), "" if is_on(element, "m:radPr/m:degHide") else part("m:deg"))
        case "nary":
            text = formulas.with_scripts(_sign(element, "m:naryPr/m:chr", "∫"), part("m:sub"), part("m:sup")) + part(
                "m:e"
            )
        case "d":
            terms = (equation_text(term, run_text).strip() for term in element.iterchildren(tag("m:e")))
            inside = _sign(element, "m:dPr/m:sepChr", "|").join(terms)
            text = inside and _sign(element, "m:dPr/m:begChr", "(") + inside + _sign(element, "m:dPr/m:endChr", ")")
        case _:
            texts = (equation_text(child, run_text) for child in element)
            text = _BETWEEN_PARTS.get(element.tag, "").join(filter(None, texts))
    return text


def _sign(element: Element, path: str, default: str) -> str:
    stated = setting(element, path)
    return default if stated is None else stated
