"""Recognises the usual headings of columns."""

from typing import Literal

from assure.datasets.grid import heading_words
from assure.plan.inputs import CaptureColumn, GroundTruthColumn

Words = tuple[str, ...]
CaptureRole = CaptureColumn | Literal["finish_reason", "served_model", "capture_note", "response_continued", "other"]


def _set(names: str) -> frozenset[str]:
    return frozenset(names.split())


RUN_WORDS = _set("run attempt trial try rep repeat repetition iteration round pass take sample replicate")
_NUMBER = _set("id ids no nr num number # ref reference code index")
_QUESTION = _set("question questions q qn qns prompt prompts query input item case testcase")
_DOCUMENT = _set(
    "document documents doc company companies report entity issuer client borrower counterparty customer firm "
    "organisation organization filing file filename pdf contract"
)
_FILLER = _set(
    "the of s a name text title full user test tested asked sent used given under source to paste copy which"
)
_REPLY = _set("response responses reply replies output outputs answer answers completion generation")
_SYSTEM = _set("chatbot bot assistant llm ai model system rag gpt actual generated")
_ABOUT_A_REPLY = _set(
    "expected correct correctness incorrect truth gold golden reference ideal key expert experts sme human "
    "score scores scoring rating grade mark marks verdict quality ok accurate accuracy match matches fail "
    "note notes remark remarks comment comments observation observations review reviewer reviewed "
    "length words tokens count total id type format language version temperature option options choices "
    "citation citations sources context contexts page pages evidence screenshot link url category topic"
)
_CHUNKS = _set("context contexts chunk chunks passage passages snippet snippets excerpt excerpts nodes")
_ABOUT_CHUNKS = _set("retrieved retrieval rag json list page file continued")
_CAPTURE_DETAILS: dict[CaptureColumn, frozenset[str]] = {
    "latency_seconds": _set("latency duration seconds secs"),
    "captured_at": _set("date time timestamp datetime when"),
    "tester": _set("tester by operator initials"),
    "status": _set("status error"),
    "variant": _set("variant variation"),
}
_EXACT: dict[Words, CaptureRole] = {
    ("captured", "at"): "captured_at",
    ("tested", "on"): "captured_at",
    ("finish", "reason"): "finish_reason",
    ("served", "model"): "served_model",
    ("capture", "note"): "capture_note",
    ("error", "message"): "capture_note",
    ("response", "continued"): "response_continued",
    ("apostrophe", "added"): "other",
}


def capture_role(words: Words) -> CaptureRole | None:
    """Return the role that a heading gives its column. `other` means that it is known to hold no reply."""
    named = set(words)
    if key := _key_role(named):
        return key
    if named & RUN_WORDS and named <= RUN_WORDS | _NUMBER | _FILLER and named != {"pass"}:
        return "run"
    if exact := _EXACT.get(tuple(word for word in words if not word.isdigit())):
        return exact
    if named & _CHUNKS and all(word.isdecimal() for word in named - _CHUNKS - _ABOUT_CHUNKS - _FILLER):
        return "contexts"
    if "ms" in named:
        return "other"
    if len(words) <= 4 and not named & (_REPLY - {"response"} if "status" in named else _REPLY):
        for role, names in _CAPTURE_DETAILS.items():
            if named & names and not named & _ABOUT_A_REPLY:
                return role
    if named & _ABOUT_A_REPLY or (named & _REPLY and named & (_CAPTURE_DETAILS["captured_at"] | _NUMBER)):
        return "other"
    return "response" if named & _REPLY else None


def may_hold_replies(words: Words) -> bool:
    """Recognise a heading such as `Result` or `Chatbot`, which counts only if no column is headed `Response`."""
    return bool(set(words) & (_SYSTEM | {"result", "results", "said"})) and words != ("model",)


def is_counter(words: Words) -> bool:
    """Recognise `No.`, `#` and `ID`, which head a question's id as often as a count of rows."""
    return bool(words) and set(words) <= _NUMBER | {"s", "sn", "serial", "row"}


def _key_role(named: set[str]) -> Literal["document", "question_id", "question"] | None:
    if named in ({"qid"}, {"qno"}, {"questionid"}, {"test", "id"}, {"test", "no"}):
        return "question_id"
    if named & _QUESTION and named <= _QUESTION | _NUMBER | _FILLER:
        return "question_id" if named & _NUMBER or named <= {"q", "qn", "item"} else "question"
    if named == {"docid"} or (named & _DOCUMENT and named <= _DOCUMENT | _NUMBER | _FILLER):
        return "document"
    return None


_GROUND_TRUTH_NAMES: dict[GroundTruthColumn, str] = {
    "type": "type, question type, q type, qtype, answer type, type of question, kind, format, answer format, "
    "response type, question format",
    "options": "options, option, choices, choice, answer options, answer choices, possible answers, mcq options",
    "answer": "answer, answers, key, answer key, correct answer, correct answers, expected answer, expected answers, "
    "expected, expected response, expected output, expected result, ground truth, groundtruth, ground truth answer, "
    "gold, gold answer, golden answer, reference answer, right answer, true answer, correct, correct option, "
    "acceptable answers, model answer, gt, gt answer, truth",
    "tolerance": "tolerance, tol, relative tolerance, margin",
    "if_silent": "if silent, if not mentioned, if not disclosed, if not stated",
    "reasoning": "reasoning, rationale, explanation, justification, expert reasoning, experts reasoning, "
    "ground truth reasoning, expected reasoning, reason",
    "key_points": "key points, key point, keypoints, key facts, key fact, main points, expected points, must include",
    "sub_questions": "sub questions, subquestions, sub question, subquestion, parts, sub qs",
    "rewordings": "rewordings, rewording, paraphrases, paraphrase, other wordings",
    "page": "page, pages, page no, page number, page #, page ref, page reference, source page, pg",
    "quote": "quote, quotes, quotation, source quote, supporting quote, evidence quote, source text, excerpt",
    "author": "author, written by, prepared by, answered by, expert, sme",
    "validated_by": "validated by, validator, reviewed by, reviewer, checked by, verified by, approved by",
    "key_confirmed_by": "key confirmed by, answer key confirmed by",
}
_GROUND_TRUTH = {heading_words(name): role for role, names in _GROUND_TRUTH_NAMES.items() for name in names.split(", ")}


def ground_truth_role(words: Words) -> GroundTruthColumn | None:
    return _GROUND_TRUTH.get(words) or _key_role(set(words))


def is_about_replies(words: Words) -> bool:
    """Say whether a column or a tab is named as notes, marks or an answer key."""
    return bool(set(words) & _ABOUT_A_REPLY)
