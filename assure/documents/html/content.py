"""Gives the text of elements whose children are not what a reader sees: a form's controls, and equations."""

from xml.etree.ElementTree import Element

from assure.documents import formulas
from assure.documents.html.parsing import name_of
from assure.documents.symbols import check_box

_DEEPEST_EQUATION = 100
_BETWEEN_PARTS = {"mtable": "; ", "mtr": ", ", "mmultiscripts": " ", "mfenced": ", "}


def shown_text(element: Element) -> str | None:
    """Return `None` for an ordinary element."""
    match name_of(element), element.get("type", "").lower():
        case "input", "checkbox" | "radio":
            return check_box("checked" in element.attrib)
        case "input", "hidden" | "password" | "image" | "file" | "range" | "color":
            return ""
        case "input", _:
            return element.get("value", "")
        case "select", _:
            options = [option for option in element.iter() if name_of(option) == "option"]
            chosen = [option for option in options if "selected" in option.attrib] or options[:1]
            return ", ".join("".join(option.itertext()).strip() for option in chosen)
        case "math", _:
            return " ".join(_equation(element, 0).split())
    return None


def _equation(element: Element, depth: int) -> str:
    name = name_of(element)
    if name in ("", "annotation", "annotation-xml", "mphantom") or depth > _DEEPEST_EQUATION:
        return ""
    parts = [_equation(child, depth + 1) for child in element if name_of(child)]
    match name, parts:
        case "mfrac", [numerator, denominator]:
            return formulas.fraction(numerator, denominator)
        case "msup" | "mover", [base, above]:
            return formulas.with_scripts(base, above=above)
        case "msub" | "munder" | "msubsup" | "munderover", [base, *scripts]:
            return formulas.with_scripts(base, *scripts[:2])
        case "mroot", [radicand, degree]:
            return formulas.root(radicand, degree)
        case "msqrt", _:
            return formulas.root("".join(parts))
    return (element.text or "").strip() + _BETWEEN_PARTS.get(name, "").join(parts)
