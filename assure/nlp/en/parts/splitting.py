"""Splitting a question into the parts that a complete reply attempts."""

import re
from collections.abc import Iterator
from functools import lru_cache

from assure.core.phrasing import capitalised
from assure.nlp.en.parts.conditions import (
    WHERE_IT_APPLIES,
    YES_OR_NO_CONDITION,
    follow_ups,
    placed_after,
    split_condition,
)
from assure.nlp.en.parts.enumerations import Part, agreeing, spell_out
from assure.nlp.en.phrases import any_of, pattern
from assure.nlp.en.questions import ABOUT_THE_FORM, ASKS, REQUEST, is_yes_or_no, split_at_joints
from assure.nlp.en.sentences import sentences

_LONGEST_SENTENCE = 1000
_MARKER = r"(?:^|(?<=[\s:]))(?:\(?(?:[a-h]|[1-9]|i{1,3}|iv|vi{0,3})\)|^[1-9a-h]\.|^[-*•]|\([A-H]\)%s)\s+"
_ENTRY = re.compile(_MARKER % "", re.M)
_ENTRY_IN_A_LINE = re.compile(_MARKER % r"|(?<![Ss]cope )[1-9]\.", re.M)
_OTHER_REQUEST = any_of("detail, elaborate, justify, disclose, report, quantify, set out, break down, confirm, show")
_ALSO_ASKS = pattern(
    rf"^(?:(?:please|also|then|briefly),? )*{_OTHER_REQUEST}(?! (?:your|all|the) (?:work|answer|result))",
    rf"^(?:for|in|regarding) [^,]+, (?:please )?(?:{REQUEST}|{_OTHER_REQUEST})",
)
_ASKS_FOR_REASONS = pattern(r"^(?:please )?(?:explain|justify|give|provide) your (?:reason\w*|answer\W*$)")
_YES_OR_NO = pattern(
    r"""^\W*(?:please )?(?:(?:answer|reply|respond|say|state)(?: with)? )?["']?yes["']? ?(?:or|/) ?["']?no\b["']?"""
    r"[\s,;:.?)]*(?:(?:and|then),? )*"
)
# "If it is not stated, say so" tells how to answer, and asks nothing more.
_WAY_OUT = pattern(
    r"^if you\b(?! answer)",
    r"\b(?:state|say|answer|write|respond|reply|return|indicate|note)(?: with)? "
    r"""(?:(?:that|so|this)(?: and\b|\W*$| clearly| explicitly)|0\b|zero\b|none\b|n/a\b|["'“‘])""",
)
_NEXT_CONDITION = pattern(
    rf"(?:[,;]|[,;]? (?:and|but|or),?| [–—-]) (?={YES_OR_NO_CONDITION},? \w)", rf" \((?={YES_OR_NO_CONDITION},? \w)"
)
_OPTIONAL_MEMBER = pattern(
    rf"(?P<joint>,? and),? \(?(?P<condition>{WHERE_IT_APPLIES})\)?,? ",
    rf"(?<=\d) \((?P<after>{WHERE_IT_APPLIES})\)",
)


def question_parts(question: str) -> list[str]:
    return [part.text for part in parts_of(question)]


@lru_cache(maxsize=1024)
def parts_of(question: str, with_lists: bool = True) -> tuple[Part, ...]:
    """Return what a question asks, in its own words, without background or instructions on form."""
    found = list(_of_text(question.strip(), with_lists)) or [Part(question.strip())]
    texts = [part.text for part in found]
    return tuple(part._replace(text=text) for part, text in zip(found, told_apart(texts), strict=True))


def told_apart(parts: list[str]) -> list[str]:
    """Where "If so, which?" is asked twice, say what the second follows."""
    following = follow_ups(parts)
    return [
        placed_after(part, parts[following[at].head]) if at in following and part in parts[:at] else part
        for at, part in enumerate(parts)
    ]


def _of_text(text: str, with_lists: bool) -> Iterator[Part]:
    before, *entries = (_ENTRY_IN_A_LINE if re.search(r"(?:^|[:?] )1\. ", text) else _ENTRY).split(text)
    if len(entries) < 2 or not with_lists:
        yield from _of_sentences(sentences(text), with_lists)
        return
    *earlier, stem = sentences(before) or [""]
    yield from _of_sentences(earlier, with_lists)
    entries = [re.sub(r"(?:[,;]|[,;]? and)?\s*$", "", entry) for entry in entries]
    if entries[-2].endswith(" or") or re.match(r"(?i)which\b.*(?:\?|following:?)$", stem):
        yield Part(" ".join(f"{stem} {text[len(before) :]}".split()))
        return
    if all(map(_asks_alone, entries)) and stem.endswith("?"):
        yield from _of_sentences([stem], with_lists)
    for entry in entries:
        first, *rest = sentences(entry) or [""]
        if _asks_alone(first) or not stem:
            first = split_condition(stem)[0] + first if split_condition(stem)[0] else capitalised(first)
            yield from list(_of_sentences([first, *rest], with_lists)) or [Part(first)]
        else:
            yield Part(_in_stem(stem, first.rstrip("?.")), first.rstrip("?."))
            yield from _of_sentences(rest, with_lists)


def _asks_alone(entry: str) -> bool:
    """The last entry of "What are (a) the fee and (b) the term?" only ends the question."""
    opens = ASKS.search(entry.rstrip("?")) or is_yes_or_no(entry)
    return bool(opens and (entry[:1].isupper() or entry.endswith("?")))


def _in_stem(stem: str, entry: str) -> str:
    stem = re.sub(r"(?i)(?: (?:each of )?(?:the following|these)(?: \w+)?)?[:?.]?$", "", stem)
    is_question = is_yes_or_no(stem) or not re.search(rf"{REQUEST}|{_OTHER_REQUEST}", stem, re.I)
    return agreeing(f"{stem} ", entry, "?" if is_question else ".")


def _of_sentences(said: list[str], with_lists: bool) -> Iterator[Part]:
    follows_yes_or_no = False
    for sentence in said:
        if len(sentence) > _LONGEST_SENTENCE:
            yield from [Part(sentence)] if ASKS.search(sentence) else []
            continue
        for piece in _at_conditions(capitalised(_YES_OR_NO.sub("", sentence))):
            condition, request = split_condition(piece)
            if _is_asked(condition, request, follows_yes_or_no):
                # The "where" of ", and where applicable" opens no question.
                for each in [request] if _OPTIONAL_MEMBER.search(request) else split_at_joints(request):
                    yield from _spelt_out(condition, each) if with_lists else [Part(_under(condition, each))]
                    follows_yes_or_no = is_yes_or_no(each) or (follows_yes_or_no and bool(condition))


def _is_asked(condition: str, request: str, follows_yes_or_no: bool) -> bool:
    if not re.search(r"\w", request) or (condition and _WAY_OUT.search(condition + request)):
        return False
    if _ASKS_FOR_REASONS.match(request):
        return follows_yes_or_no
    if re.match(YES_OR_NO_CONDITION, condition, re.I):
        return True
    return bool(ASKS.search(request) or _ALSO_ASKS.search(request)) and not ABOUT_THE_FORM.search(request)


def _at_conditions(sentence: str) -> list[str]:
    """Cut "Is it assured and, if so, by whom?" before its condition."""
    pieces = _NEXT_CONDITION.split(sentence)
    if len(pieces) == 1:
        return pieces
    pieces = [piece.rstrip("?.,; ") for piece in pieces]
    pieces = [piece.removesuffix(")") if piece.count(")") > piece.count("(") else piece for piece in pieces]
    orders = (re.match(rf"(?i)(?:please )?(?:{REQUEST}|{_OTHER_REQUEST})", split_condition(p)[1]) for p in pieces)
    return [capitalised(piece) + ("." if order else "?") for piece, order in zip(pieces, orders, strict=True)]


def _spelt_out(condition: str, request: str) -> list[Part]:
    if not (optional := _OPTIONAL_MEMBER.search(request)):
        return [part._replace(text=_under(condition, part.text)) for part in spell_out(request)]
    before, after = request[: optional.start()], request[optional.end() :]
    where = capitalised(f"{optional['condition'] or optional['after']}, ")
    *sure, last = spell_out(f"{before} and {after}" if optional["joint"] else before + after)
    if optional["joint"] and (not sure or ASKS.search(after.rstrip("?")) or after.startswith(("its ", "their "))):
        verb = "" if ASKS.search(after.rstrip("?")) else "give "
        sure, last = spell_out(before + request[-1]), Part(verb + (after.rstrip("?.") + "." if verb else after))
    parts = [part._replace(text=_under(condition, text)) for part in sure for text in split_at_joints(part.text)]
    return [*parts, last._replace(text=_under(where, last.text))]


def _under(condition: str, request: str) -> str:
    keeps_its_capital = re.match(r"I\b|.[A-Z]", request)
    return condition + (request if keeps_its_capital or not condition else request[0].lower() + request[1:])
