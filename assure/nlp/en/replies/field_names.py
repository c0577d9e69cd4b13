"""What the name of a JSON field or of a tag says about its value."""

import re

from assure.core.folding import fold
from assure.nlp.en.phrases import any_of
from assure.nlp.replies.fields import FieldRole, FieldWords

_NAMES: dict[FieldRole, str] = {
    "thinking": "think, thinking, thoughts?, thought process, scratch ?pad, chain of thought, reasoning content, "
    "(?:inner|internal) \\w+, intermediate steps, tool calls?, function call, traces?",
    "question": "(?:(?:user|original|standalone|generated|search) )?(?:question|query|prompt), input, chat history",
    "answer": "(?:(?:final|short|direct|correct|selected|chosen|my) )?"
    "(?:answers?|verdict|conclusion|decision|choice|options?|result|response)(?: text| value| letter)?, final, value",
    "prose": "(?:(?:output|generated|full|long|detailed) )?(?:text|content|output|answer), outputs, messages?, reply, "
    "completion, generation, body, data, results, choices, candidates, parts, delta, items?, properties, action input, "
    "explanation, reason(?:s|ing)?, rationale, justification, summary, details?, analysis, notes?, comments?, "
    "evidence, (?:supporting )?quotes?, (?:key )?(?:points?|findings?), claims?, statements?, steps?, description",
    "sources": "(?:(?:cited|used|retrieved|relevant|supporting|source|search) )?"
    "(?:sources?|citations?|references?|refs?|documents?|docs?|pages?|chunks?|contexts?|passages?|files?|urls?|links?"
    "|sections?|nodes)(?: (?:used|cited|ids?|names?|numbers?|no|index|labels?|titles?|references?))?, filenames?, "
    "search results, annotations, footnotes, grounding \\w+",
    "unit": "units?, unit of measure(?:ment)?, currency, scale",
    "qualifier": "(?:(?:fiscal|financial|reporting) )?(?:year|period)",
    "metadata": "(?:\\w+ )?(?:confidence|certainty)(?: \\w+)?, (?:\\w+ )?(?:meta ?data|id|uuid|tokens), meta, "
    "(?:finish|stop|done) reason, stop sequence, created(?: at)?, timestamp, latency(?: \\w+)?, \\w+ duration ms, "
    "(?:total|load|eval|prompt eval) (?:duration|count), logprobs, system fingerprint, safety ratings, signature, "
    "(?:relevance|similarity|retrieval)(?: score)?, model (?:name|version), status code, "
    "(?:follow ?up|suggested|related)(?: \\w+)?, (?:is |has )?(?:answerable|grounded), (?:answer )?found(?: in \\w+)?",
}
_ROLES = {role: re.compile(any_of(names)) for role, names in _NAMES.items()}
# These may describe the reply where their value is one word, and otherwise state something.
_INCIDENTAL = re.compile(
    any_of(
        "model, role, object, (?:\\w+ )?type, status, success, ok, done, code, index, score, probability, language, "
        "lang, version, format, action, event, refusal, error, cached, date, time, "
        "elapsed(?: \\w+)?, "
        "(?:\\w+ )?(?:processing|response|query|inference|execution|generation|retrieval|search) time(?: \\w+)?, "
        "(?:\\w+ )*(?:ms|tokens?|sources?|chunks?|docs|documents|citations)(?: \\w+)?"
    )
)
_WORD_BREAK = re.compile(r"[_\s-]+|(?<=[a-z])(?=[A-Z\d])|(?<=\d)(?=[A-Z][a-z])")


def _name_in_words(name: str) -> str:
    return _WORD_BREAK.sub(" ", name[:100]).strip()


def _role_of(name: str, value: str) -> FieldRole:
    name = fold(_name_in_words(name))
    if name == "usage" and value.startswith("{"):
        return "metadata"
    is_incidental = _INCIDENTAL.fullmatch(name) and (len(value.split()) <= 1 or name == "action")
    default: FieldRole = "incidental" if is_incidental else "data"
    return next((role for role, names in _ROLES.items() if names.fullmatch(name)), default)


FIELD_WORDS = FieldWords(_role_of, _name_in_words, answer_label="Answer: ", yes="Yes", no="No")
