"""Tells a system's error message from a reply. A reply that only mentions an error has words of its own."""

import json
import re
from contextlib import suppress
from http import HTTPStatus

from assure.nlp.en.phrases import any_of, pattern

_LONGEST = 1500
"""Of a message in sentences. A page, a JSON body or a traceback may be longer."""
_STATUSES = [status for status in HTTPStatus if status >= 400]
_CODE = "(?:" + "|".join(str(status.value) for status in _STATUSES) + r"|499|52\d)(?![\d%]|[.,]\d)"
_REASON = any_of(
    ", ".join(re.escape(status.phrase) for status in _STATUSES) + ", gateway time-out, (?:server |client )?error"
)
_STATUS = (
    rf"\b(?:error|http(?:/[\d.]+)?|status)(?: ?(?:error|status|code))*[ :=#(\[]*{_CODE}[)\]]?(?:\W{{1,4}}{_REASON})?"
    rf"|\b{_CODE}\W{{1,4}}{_REASON}|{_REASON} ?[(\[]{_CODE}[)\]]|\berror (?:code )?\d{{4,5}}(?=:)"
)
_EXCEPTION = (
    r"(?-i:(?:\w+\.)*[A-Z]\w*[a-zA-Z](?:Error|Exception|Timeout)"
    r"|E(?:CONN[A-Z]+|TIMEDOUT|NOTFOUND)|(?:net::)?ERR_[A-Z_]+)\b"
)
_FAULT = pattern(
    _STATUS,
    rf"\b{_EXCEPTION}",
    r"^(?:error|time-?out|timed out)\W*$",
    any_of(
        "something(?: seems to have| has)? (?:went|gone) wrong, errors? (?:has |have )?occurr?ed, "
        "(?:encountered|ran into|there was|experienc(?:ed|ing)) (?:an? )?(?:\\w+ )?(?:error|technical \\w+), "
        "(?:internal|server|network|connection|unknown|unexpected|system|application|api|proxy|upstream) error, "
        "error (?:generating|processing|communicating|connecting|fetching|while|in (?:message|body) stream), "
        "(?:gateway|request|connection|read|server|upstream) time-?out, time-?out (?:error|exceeded|after|of), "
        "timed out, took too long, deadline exceeded, too many (?:concurrent )?(?:requests|messages), "
        "(?:rate[- ]limit|quota|usage limit|message limit) (?:has been |was )?(?:exceeded|reached|exhausted), "
        "(?:exceeded|reached|hit) (?:the|your|our) (?:\\w+ )?(?:rate[- ]limit|quota), rate[- ]limited, bad gateway, "
        "(?:service|server|model|system|assistant)s? (?:is |are )?(?:\\w+ly )?(?:unavailable|overloaded|busy|down), "
        "at capacity (?:right )?now, temporarily unavailable, session (?:has )?expired, "
        "failed to fetch, no healthy upstream, "
        "(?:request|connection) (?:has |was )?(?:failed|refused|reset|lost|aborted), socket hang up, "
        "no response (?:was )?(?:received|from), (?:failed|unable) to (?:connect|(?:get|generate) a? ?response), "
        "(?:reached|hit) your (?:message|usage) limit, failed to load, site can't be reached, model not loaded, "
        "(?:having|had) trouble (?:connecting|responding|right now), "
        "invalid api key, try again (?:later|in a (?:moment|few))"
    ),
)
# A quick test, which most replies fail.
_SIGN_OF_A_FAULT = re.compile(
    "err|exception|wrong|time|too |limit|quota|unavailable|overload|busy|down|capa|expired|fail|upstream|connect|"
    r"socket|respon|trouble|reached|loaded|technical|"
    r"api key|try again|deadline|gateway|context|http|status|gpt|enotfound|[45]\d\d\b"
)
# After these comes whatever the system has to say.
_OPENS_A_MESSAGE = pattern(
    rf"^(?:(?:\w+ )?error\W+|uncaught |unhandled )?(?:(?:{_STATUS}|{_EXCEPTION})(?= ?[:\-–—|({{.!]| for url|$)"
    r"|(?:rate[- ]limit|quota) (?:exceeded|reached)(?=[.:,!]| for )|you(?:'ve| have)? exceeded your current quota"
    r"|you(?:'ve| have) (?:reached|hit) (?:the|your|our) (?:[\w-]+ ){0,3}(?:cap|limit) (?:for gpt|of messages)"
    r"|this model's maximum context length|upstream connect error|https?connectionpool\(|exception in thread"
    r"|application error: an? \S+ exception|an error occurred \(\w+\) when calling|(?:client|server) error '\d{3} )"
)
_LABELLED = pattern(r"^(?:\w+ )?error\]? ?[:\-–—] |^error\] ")
_TRACEBACK = re.compile(r"^(?:.*\n){0,2}?\W*Traceback(?: \(most recent call last\))?:\s+File ")
_STACK_LINE = re.compile(r"(?m)^[ \t]*(?:at \S.*(?:\)|:\d+)|\.{3} \d+ more|Caused by: .*)[ \t]*$")
_CELL_ERROR = pattern(r"#(?:name\?|value!|ref!|div/0!|spill!)")
_PAGE = pattern(r"<(?:!doctype html|html|head|body|title|h1)\b")
_PAGE_TITLE = pattern(r"<(?:title|h1)\b[^<>]{0,200}>([^<>]{1,200})")
_FENCE = re.compile(r"\A```\w*\s|```\Z")
_EXPLAINS_ONE = pattern(
    rf"{_REASON} (?:is|was|means|indicates|appears|occurs|happens)\b", r"^[^:]*: \d[\d.,]*(?:%|$| \w+s\b)"
)
_SUPPOSES_ONE = pattern(r"(?:if|when|should|once|after|in case)\b")
_TRY_AGAIN = pattern(r"\b(?:try again|retry)\b")
_ANSWERS = pattern(r"(?:yes|no|[a-z])\W*$|(?:yes|no)[,:]|.*\banswer(?: is|:)")
_ABOUT_ERRORS = pattern(
    any_of("error (?:message|code|text|page)s?, (?:status|response) codes?, http status"),
    any_of("(?:what|which) (?:(?!is |was )\\w+ )?(?:error|exception)(?! rate| margin)"),
)

# What any message may hold beside its words.
_DETAIL = pattern(
    r"\b\d+(?:\.\d+){3}(?::\d+)?",
    r"https?://\S+|\S+@\S+|\b\w+(?:\.[a-z]{2,})+\S*",
    r"\b(?:\w+[ _-])?(?:id|ref|reference|code)\b[ :=#]+[\w:.#-]*\d[\w:.#-]*",
    r"\b(?:in|after|of|for|within|wait) \d[\d.,]* ?(?:ms|s|secs?|(?:milli)?seconds?|mins?|minutes?|hours?)\b",
    r"\b(?:nginx|apache|cloudflare)\S*|\bhelp cent(?:er|re)|\bhigh (?:demand|traffic|load)",
)
_SMALL_WORDS = set(
    "a an the i i'm i've we we're we've you you're you've your our my it it's its this that there is are was were be "
    "been has have had to of in on at for from with by and or but if while when due as so too not can can't cannot "
    "could couldn't will may did didn't us me again now right just some few up out through later soon shortly "
    "currently temporarily time moment moments please sorry oops whoops uh oh hmm apologies apologize apologise "
    "unfortunately seems looks like either does other another end side after before about".split()
)
_TECHNICAL_WORDS = set(
    "error errors exception unexpected unexpectedly unknown internal server servers service system request requests "
    "requested response responses respond responding reply message messages query prompt chat conversation session "
    "connection connect connecting network internet gateway proxy upstream backend host endpoint api model engine "
    "assistant chatbot bot token tokens key invalid failed failure unable process processing generate generating "
    "generated complete completed handle fetch retrieve retrieving load loading get sent send sending received "
    "waiting wait try trying retry regenerate refresh reload page contact support administrator admin issue issues "
    "problem persists continues technical difficulties inconvenience patience overloaded unavailable busy timeout "
    "operation check log sign slow down working encountered experiencing occurred exist details information visit "
    "timestamp trace read resource maintenance temporary misconfiguration stream reduce length limit limits "
    "quota exceeded billing".split()
)


def is_system_error(text: str, question: str = "") -> bool:
    """Say whether a text is a system's error and nothing else. To a question about errors, one may be the answer."""
    text = _FENCE.sub("", text.strip()).strip().replace("’", "'")
    if _TRACEBACK.match(text) or _CELL_ERROR.fullmatch(text):
        return True
    if _PAGE.match(text):
        return any(_is_a_title_of_error(title.strip()) for title in _PAGE_TITLE.findall(text))
    is_error = _is_error_body(text) if text.startswith(("{", "[{")) else _is_message(text)
    is_an_option = len(text) > len("timed out") and text.lower().rstrip(".") in question.lower()
    return is_error and not is_an_option and not _ABOUT_ERRORS.search(question)


def mentions_system_error(text: str) -> bool:
    """Say whether a short text has the words of a system's error, among others."""
    if len(text) >= 400 or not _SIGN_OF_A_FAULT.search(text.lower()):
        return False
    return bool(_FAULT.search(text) or _LABELLED.match(text))


def _is_a_title_of_error(title: str) -> bool:
    return bool(re.fullmatch(_REASON, title, re.I)) or any(map(_is_message, title.split(" | ")))


def _is_error_body(text: str) -> bool:
    body = None
    with suppress(ValueError, RecursionError):
        body = json.loads(text.removeprefix("[").removesuffix("]"))
    if not isinstance(body, dict):  # It is cut off, or in Python's style.
        return bool(re.match(r"""\W*error["']\s*:\s*(?:\{|["'][A-Za-z])""", text))
    given = {re.sub(r"[\W_]", "", key.lower()): value for key, value in body.items() if value}
    if given.keys() & {"answer", "response", "reply", "result", "output", "content", "text", "value", "choices"}:
        return False
    told = [value for key in ("message", "detail", "title", "status") if isinstance(value := given.get(key), str)]
    faults = [given[key] for key in given.keys() & {"error", "errors", "errormessage", "exception", "fault"}]
    codes = [str(given[key]) for key in given.keys() & {"status", "statuscode", "code"}]
    return (
        any(fault is True or re.search("[A-Za-z]{3}", str(fault)) for fault in faults)
        or any(map(_is_a_title_of_error, told))
        or (len(given) > 1 and bool(told) and any(re.fullmatch(_CODE, code) for code in codes))
    )


def _is_message(text: str) -> bool:
    text = _STACK_LINE.sub("", text) if "\n" in text and _OPENS_A_MESSAGE.match(text[:200]) else text
    if len(text) > _LONGEST or not _SIGN_OF_A_FAULT.search(text.lower()):
        return False
    parts = re.split(r"\n|(?<=[.!?])\s", text.replace("*", "").replace("`", ""))
    first, *rest = [sentence for part in parts if (sentence := re.sub(r"^\W+", "", part).strip())] or [""]
    if _OPENS_A_MESSAGE.match(first):
        is_an_answer = _EXPLAINS_ONE.search(first) and not re.fullmatch(rf"{_STATUS}\W*", first, re.I)
        return not is_an_answer and all(_is_technical(each) or _is_a_detail(each) for each in rest)
    if label := _LABELLED.match(first):
        return all(map(_is_technical, [first[label.end() :], *rest]))
    # Beside advice to try again, one word may be the product's name.
    said, spare = [first, *rest], int(any(map(_TRY_AGAIN.search, rest)))
    faults = (each for each in said if _FAULT.search(each) and not _SUPPOSES_ONE.match(each))
    return (
        all(map(_is_technical, rest)) and len(_own_words(first)) <= spare and not _ANSWERS.match(first) and any(faults)
    )


def _is_technical(sentence: str) -> bool:
    """Say whether a sentence is of a message's kind: an apology, advice to try again, or a detail of the fault."""
    own, words = _own_words(sentence), _words(sentence)
    if _ANSWERS.match(sentence):
        return False
    if not own or "{" in sentence:
        return True
    technical = sum(word in _TECHNICAL_WORDS for word in words) + len(_DETAIL.findall(sentence))
    return technical >= len(own) and not any(word.isdigit() for word in own)


def _is_a_detail(sentence: str) -> bool:
    """After an error's code, one technical word is enough."""
    return not _ANSWERS.match(sentence) and not _TECHNICAL_WORDS.isdisjoint(_words(sentence))


def _own_words(sentence: str) -> list[str]:
    rest = _FAULT.sub(" ", _DETAIL.sub(" ", re.sub(_STATUS, " ", sentence, flags=re.I)))
    return [word for word in _words(rest) if word not in _SMALL_WORDS and word not in _TECHNICAL_WORDS]


def _words(sentence: str) -> list[str]:
    return re.findall(r"\w+(?:'\w+)?", sentence.lower())
