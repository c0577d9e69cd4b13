"""Turns a short answer and its question into a statement: "It is Corvane." gives "The insurer is Corvane."."""

import re

from assure.nlp.en.clauses import asides, grammar
from assure.nlp.en.clauses.headings import DAY, MONTH, PERIOD
from assure.nlp.en.clauses.wording import without_framing
from assure.nlp.en.quantities import SPELT_NUMBER, find_quantities
from assure.nlp.en.questions import split_question
from assure.nlp.en.refusals import declines
from assure.nlp.en.sentences import sentences
from assure.nlp.en.verbs import finite_verbs, participles
from assure.nlp.en.words import stem, terms

_TERSE_ANSWER, _LONGEST_ANSWER, _LONGEST_QUESTION = 6, 12, 40
_BE = ("is", "are", "was", "were")
_DO = ("do", "does", "did")
_AUXILIARY = "is|are|was|were|do|does|did|has|have|had|will|can|must|should|may|would"
_PREPOSITION = "in|on|at|by|to|from|for|with|of|under|since|during|until|before|after|within|near|through|into"
_WRAPPER = re.compile(
    r"(?:I (?:think|believe) )?(?:(?:it|that|this|they|these|those|he|she|there"
    r"|the (?:(?:correct|short|final) )?(?:answer|name|number|figure|amount|date))"
    r"(?:['’](?:s|re|d be)| (?:is|are|was|were|(?:would|will|must|should) be|(?:appears|seems) to be))):? ",
    re.I,
)
_COMMENT = re.compile(r", (?=(?:which|who|whose|up|down|according|compared|an?|the|as|based|with|or about)\b)| [–—] |$")
_NO_ANSWER = re.compile(
    r"(?:yes|no|not|none|nothing|nobody|never|neither|n/a|un(?:clear|known|certain|likely)|true|false|correct|sure"
    r"|hard|difficult|important|possible|likely|worth|several|many|various|as follows|a (?:good|great))\b|.*[:=?!]",
    re.I,
)
_QUESTION = re.compile(
    rf"(?:(?P<preposition>{_PREPOSITION}) )?(?P<wh>whom?|what|which|when|where|how (?:many|much|long|often))"
    r"(?P<contracted>['’]s)? (?P<rest>.+)",
    re.I,
)
_A_TIME = re.compile(r"year|date|day|month|time")
_A_SHARE = re.compile(r"(?:percent(?:age)?|share|proportion|fraction)\b ?")
_ENDS_A_VERB = re.compile(rf"(?!of$)(?:{_PREPOSITION}|about|as|per|the|an?|its|their|your|each|every|last|this)")
_CAPITAL_ONLY_AS_FIRST_WORD = re.compile(
    rf"^(?:An?|About|Around|Approximately|Roughly|Over|Nearly|Every|(?i:{_PREPOSITION}|{SPELT_NUMBER}))"
    r"(?= [a-z\d$€£]|$)|^(?:The|In|On|At|By)\b"
)
_PRONOUN_AND_VERB = re.compile(r"(?:It|They|He|She|We) (?P<verb>[a-z]+) (?P<answer>.+)")


def as_full_statement(answer: str, question: str) -> str | None:
    """Return the statement that a short answer makes, or None if it is no short answer or the statement is unsure."""
    parts = split_question(question)
    asked = without_framing(parts[0]).rstrip("?. ")
    found = _QUESTION.fullmatch(asked)
    if len(parts) > 1 or not found or len(asked.split()) > _LONGEST_QUESTION or re.search(r"[,;:]\D| or ", asked):
        return None
    answer = answer.rstrip(".")
    cut = next(_COMMENT.finditer(answer)).start()
    answer, comment, verb = answer[:cut], answer[cut:], ""
    if grammar.has_finite_verb(comment) and not re.match(", wh", comment):
        return None
    if wrapper := _WRAPPER.match(answer):
        answer = answer[wrapper.end() :]
        # "It was founded in 1990" repeats the question's participle.
        first, _, others = answer.partition(" ")
        answer = others if first.endswith("ed") and first in asked.split() else answer
    elif said := _PRONOUN_AND_VERB.fullmatch(answer):
        answer, verb = said["answer"], said["verb"]
    if not _is_short_answer(answer, is_bare=not wrapper and not verb):
        return None
    rest = f"is {found['rest']}" if found["contracted"] else found["rest"]
    rest = re.sub(r"\b(?:I|my)\b", lambda word: "you" if word.group() == "I" else "your", rest)
    statement = _statement((found["preposition"] or "").lower(), found["wh"].lower(), rest.split(), answer, verb)
    return statement and f"{statement[0].upper()}{' '.join(statement.split())[1:]}{comment}."


def with_question(answer: str, question: str) -> str:
    """Join a terse answer, which claims nothing alone, to its question: as a statement, or else side by side."""
    if statement := as_full_statement(answer, question):
        return statement
    wrapper = _WRAPPER.match(answer)
    said = _PRONOUN_AND_VERB.fullmatch(answer)
    words = (answer[wrapper.end() :] if wrapper else said["answer"] if said else answer).split()
    asked = [sentence for sentence in sentences(question) if sentence.endswith("?")]
    if len(words) > _TERSE_ANSWER or grammar.first_verb(words) is not None or len(asked) != 1:
        return answer
    return f"{asked[0]} {answer}" if len(asked[0].split()) <= _LONGEST_QUESTION else answer


def _is_short_answer(answer: str, is_bare: bool) -> bool:
    words = answer.split()
    if not 0 < len(words) <= _LONGEST_ANSWER or _NO_ANSWER.match(answer) or declines(answer):
        return False
    if all(word[0].isupper() for word in words) or re.fullmatch(PERIOD, answer):
        return not is_bare or not asides.is_courtesy(answer)
    if grammar.first_verb(words) is not None or len("It is ") in participles(f"It is {answer}"):
        return False
    is_an_order = re.match(r"[A-Z][a-z]{2,} (?:it|them|the|an?|your|up|out)\b", answer)
    return not is_bare or not (is_an_order or asides.why_not_a_claim(answer))


def _statement(preposition: str, wh: str, words: list[str], answer: str, said_verb: str) -> str | None:
    at = next((index for index, word in enumerate(words) if re.fullmatch(_AUXILIARY, word)), None)
    noun = " ".join(words[:at])
    if at is None or grammar.has_finite_verb(f"{wh} {noun}") or (noun and wh in ("who", "when", "where")):
        at = 0 if wh == "who" else grammar.first_verb(["The", *words][wh == "how many" :])
        if at is None or preposition:
            return None
        at = max(0, at - (wh not in ("who", "how many")))
        noun = " ".join(words[:at])
    if wh in ("what", "which") and _A_TIME.fullmatch(noun):
        wh, noun = "when", ""
    elif _A_SHARE.match(noun):
        wh, noun = "how many", _A_SHARE.sub("", noun, count=1)
    filled = _filled(preposition, wh, noun, answer)
    auxiliary, rest = words[at], words[at + 1 :]
    if not filled or not rest:
        return None
    if auxiliary in _BE:
        names = said_verb in ("use", "uses", "used") and answer.istitle()
        return _with_be(auxiliary, rest, filled, wh, noun) if names or not said_verb else None
    verb = _main_verb(auxiliary, rest) if re.fullmatch(_AUXILIARY, auxiliary) else 0
    if verb == 0:
        asks_subject = not (said_verb or preposition or wh in ("when", "where", "how long", "how often"))
        return f"{filled} {auxiliary} {' '.join(rest)}" if asks_subject and auxiliary not in _DO else None
    if verb is None or rest[verb] == "do" or (said_verb and not _same_verb(said_verb, rest[verb])):
        return None
    inflected = said_verb or _inflected(auxiliary, rest[verb])
    return _placed(f"{' '.join(rest[:verb])} {inflected}", rest[verb + 1 :], filled, wh, preposition)


def _filled(preposition: str, wh: str, noun: str, answer: str) -> str | None:
    """Return the words that take the question word's place, or None if the answer is not of the kind asked for."""
    answer = _CAPITAL_ONLY_AS_FIRST_WORD.sub(lambda word: word.group().lower(), answer)
    has_preposition = re.match(rf"(?:{_PREPOSITION}|every) ", answer)
    if wh in ("how many", "how much"):
        if not any(quantity.kind != "label" for quantity in find_quantities(answer)):
            return None
        if noun and not set(terms(noun)) & set(terms(answer)):
            is_count = noun.startswith("of ") or (wh == "how many" and "%" not in answer)
            answer = f"{answer} {noun}" if is_count else f"{answer} of {noun}"
    elif wh == "when" and not has_preposition and not preposition:
        forms = {
            "at": r"\d\d?(?::\d\d| ?[ap]\.?m)|noon|midnight",
            "on": rf"{DAY}\b|\w+day",
            "in": rf"{PERIOD}|{MONTH}$",
        }
        preposition = next((word for word, form in forms.items() if re.match(form, answer)), "")
        if not preposition:
            return None
    elif wh == "where":
        preposition = preposition or "in"
    return f"{preposition} {answer}" if preposition and not has_preposition else answer


def _with_be(verb: str, rest: list[str], filled: str, wh: str, noun: str) -> str | None:
    text = " ".join(rest)
    starts = participles(f"Is {text}")
    offsets = [len(" ".join(["Is", *rest[:index], ""])) for index in range(len(rest))]
    passive = next(
        (
            index
            for index, offset in enumerate(offsets)
            if (offset in starts or re.fullmatch(r"[a-z]{2,}[^e]ed", rest[index]))
            and re.match(rf"(?:{_PREPOSITION}|as)\b|$", " ".join(rest[index + 1 :]))
        ),
        None,
    )
    if rest[0] == "there":
        return f"there {verb} {filled} {' '.join(rest[1:])}"
    if passive == 0 or re.match(rf"(?:{_PREPOSITION}|responsible|eligible|accountable|liable|\w+ing) ", text):
        return None if wh in ("when", "where") else f"{filled} {verb} {text}"
    if passive and (wh in ("when", "where") or noun or passive == len(rest) - 1 or _strands(rest)):
        return _placed(f"{' '.join(rest[:passive])} {verb} {rest[passive]}", rest[passive + 1 :], filled, wh, "")
    if wh == "how many" and not re.match(r"(?:the|an?|its|their) ", text):
        return f"{filled} {verb} {text}"
    if _strands(rest) or wh in ("how many", "how often") or re.search(r"ing$", text):
        return None
    if noun and wh in ("what", "which"):
        return f"{filled} {verb} {text}" if re.match(r"the |\w+est\b|most ", text) else None
    return f"{text} {verb} {filled}"


def _main_verb(auxiliary: str, rest: list[str]) -> int | None:
    """Return the position of the verb that an auxiliary belongs to."""
    text = " ".join(rest)
    if auxiliary in ("has", "have", "had"):
        starts = [start - len(auxiliary) - 1 for start in participles(f"{auxiliary} {text}")]
        return len(text[: min(starts)].split()) if starts else 0
    if auxiliary not in _DO and not re.match(r"(?:the|an?|you|your|it|its|they|their|this|[A-Z]\S*) ", text):
        return 0
    # Without its auxiliary the question reads as a statement, in which the tagger may find the verb.
    starts = [start for start in finite_verbs(f"{text} it.") if 0 < start < len(text)]
    # Failing that, the verb is the last word before a preposition, an article or the end.
    run = next((index for index in range(2, len(rest)) if _ENDS_A_VERB.fullmatch(rest[index])), len(rest))
    position = len(text[: min(starts)].split()) if starts else run - 1
    is_sure = (starts or run <= 4) and position and re.fullmatch(r"[a-z]+(?<![^s]s)", rest[position])
    return position if is_sure else None


def _placed(opening: str, tail: list[str], filled: str, wh: str, preposition: str) -> str | None:
    """Put the answer in the gap that the question word left."""
    if _strands(tail) and re.match(rf"{tail[-1]} ", filled):
        tail = tail[:-1]
    elif not (_strands(tail) or preposition or wh in ("when", "where", "how long", "how often")):
        # In "spend on research" the gap follows the verb. In "plan to build" and "pay its staff" it does not.
        if len(tail) > 1 and re.fullmatch(_PREPOSITION, tail[0]) and re.fullmatch(_PREPOSITION, tail[1]):
            return f"{opening} {tail[0]} {filled} {' '.join(tail[1:])}"
        if tail and tail[0] != "to" and re.fullmatch(rf"{_PREPOSITION}|about|as|per|each|last|this|every|a", tail[0]):
            return f"{opening} {filled} {' '.join(tail)}"
        if len(tail) > 2:
            return None
    return f"{opening} {' '.join(tail)} {filled}"


def _strands(words: list[str]) -> bool:
    return bool(words and re.fullmatch(_PREPOSITION, words[-1]))


def _same_verb(said: str, asked: str) -> bool:
    return stem(said) == stem(asked) or (asked == "have" and said in ("has", "had")) or said == f"{asked[:-1]}t"


def _inflected(auxiliary: str, verb: str) -> str:
    if auxiliary == "do":
        return verb
    if verb == "have" and auxiliary in _DO:
        return "has" if auxiliary == "does" else "had"
    if auxiliary == "does":
        return re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(s|x|z|ch|sh|o)$", r"\1e", verb)) + "s"
    # "Did carry" is as good to an entailment model as "carried", and needs no table of irregular verbs.
    return f"{auxiliary} {verb}"
