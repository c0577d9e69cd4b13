"""The sentence classifier, which learns from written examples, and from real sentences as statements."""

import random
import re

from assure.nlp.en.networks import TOKEN
from assure.nlp.en.sentence_kinds import WEIGHTS, SentenceKind
from fitting.english.corpus import Corpus
from fitting.english.templates import SENTENCES, fill, read_sections, read_slots, weighted
from fitting.english.training import UNLABELLED, Sentence, save, train

MEMBERS = 3
# How many sentences each member sees: written ones of each kind, real ones, and scraps of real ones.
WRITTEN = {
    SentenceKind.STATEMENT: 82_000,
    SentenceKind.BACKGROUND: 12_000,
    SentenceKind.SILENCE: 60_000,
    SentenceKind.TOO_LITTLE_INFORMATION: 6_000,
    SentenceKind.CANNOT_WORK_OUT: 11_000,
    SentenceKind.REFUSAL: 32_000,
    SentenceKind.COURTESY: 20_000,
    SentenceKind.DISCLAIMER: 5_000,
    SentenceKind.ADVICE: 9_000,
    SentenceKind.WORKING: 7_000,
}
REAL, NEGATED, SCRAPS = 48_000, 16_000, 12_000

# Real sentences have no labels, so those that might be no statement are left out.
_DOUBTFUL = re.compile(
    r"\b(?:please|thanks?|sorry|hope|let|unable|welcome|luck|hello|hi)\b|[?:]$|[{}|«»]|^(?:here|enjoy)"
    r"|\b(?:I|me|my)\b.*\b(?:help|know|sure|answer|find|say|tell|idea|understand|question)"
    r"|(?:\bnot?\b|n't).*\b(?:mention|specif|information|passage|disclos|stated|clear|details|determin|answer)"
    r"|\b(?:passages?|information|data|text|article|report|document)\b.*(?:\bnot?\b|n't)",
    re.I,
)
# These are the real sentences most like a refusal, so they are drawn more often.
_NEGATIVE = re.compile(r"\b(?:not?|never|nothing|none|cannot|without|lack\w*|miss\w*|mention\w*|report|if)\b|n't", re.I)
_NOUN_PHRASE = re.compile(r"\b(?:about|of|for|on|regarding) ((?:[\w'-]+ ){0,12}[a-z]{3,})[.,]")
_LAST_PHRASE = re.compile(
    r",? (?:for|in|of|from|between|during|at|such as|including) "
    r"(?:(?!\b(?:is|are|was|were|ha[sd]|have|will|that|but)\b)[^;]){8,140}(?=\.$)"
)
_PREDICATE = re.compile(r"(?:The \w+|This \w+|It|He|She) ((?:also )?[a-z]{2,}(?:s|ed) .*)\.")
_AUXILIARY = re.compile(r"\b(?:is|are|was|were|will|can|should|may)\b(?! not)")


def fit_sentence_classifier(corpus: Corpus) -> None:
    members = [
        train(training_sentences(corpus, random.Random(seed)), len(SentenceKind), 2, noise=0.35, seed=seed)
        for seed in range(MEMBERS)
    ]
    save(members, WEIGHTS)


def training_sentences(corpus: Corpus, rng: random.Random) -> list[Sentence]:
    real = [*corpus.replies, *corpus.finance, *corpus.sources, *corpus.retrieved]
    real = [text for text in real if not _DOUBTFUL.search(text)]
    short = [text.rstrip(".") for text in real if len(text.split()) < 18 and not re.search("[()]", text)]
    slots = read_slots() | {
        "real": [re.sub(r"^(?:The|A|It|In)\b", lambda word: word.group().lower(), text) for text in short],
        "real_phrase": [phrase for text in real for phrase in _NOUN_PHRASE.findall(text)],
        "last_phrase": [phrase for text in real for phrase in _LAST_PHRASE.findall(text)],
        "real_predicate": [match[1] for text in real if (match := _PREDICATE.fullmatch(text)) and _is_positive(text)],
        "line_item": [label.lower() for label in corpus.line_items],
    }
    statements = rng.choices(real, [4 if _NEGATIVE.search(text) else 1 for text in real], k=REAL)
    negated = [_AUXILIARY.sub(r"\g<0> not", text, count=1) for text in short if _AUXILIARY.search(text)]
    statements += rng.choices([f"{text}." for text in negated if not _DOUBTFUL.search(text)], k=NEGATED)
    statements += [_scrap(text, rng) for text in rng.choices(short, k=SCRAPS)]
    texts = [(text, SentenceKind.STATEMENT) for text in statements]
    templates = read_sections(*(SENTENCES / f"{name}.txt" for name in ("declining", "padding", "statements", "varied")))
    for kind, count in WRITTEN.items():
        for template in rng.choices(weighted(templates[kind.value]), k=count):
            texts.append((_lengthened(fill(template, slots, rng), kind, slots["last_phrase"], rng), kind))
    return [_labelled(_as_in_a_reply(text, kind, slots, rng), kind) for text, kind in texts]


def _is_positive(text: str) -> bool:
    return not _NEGATIVE.search(text) and not re.search(r"[()]|\bfail", text)


def _lengthened(text: str, kind: SentenceKind, phrases: list[str], rng: random.Random) -> str:
    """Add the ends of real sentences, or the classifier would learn that whatever is long is a statement."""
    while kind not in (SentenceKind.COURTESY, SentenceKind.DISCLAIMER) and 5 < len(text.split()) < 45:
        end = re.search(r"»?\.$", text)
        if not end or rng.random() > 0.3:
            break
        text = text[: end.start()] + rng.choice(phrases) + end.group()
    return text


def _scrap(text: str, rng: random.Random) -> str:
    """Return a few words of a sentence, like a heading or an entry in a list."""
    words = text.split()
    first = rng.randrange(len(words))
    return " ".join(words[first : first + rng.choice([1, 1, 2, 2, 3, 4, 6])])


def _as_in_a_reply(text: str, kind: SentenceKind, slots: dict[str, list[str]], rng: random.Random) -> str:
    """A clause may have lost its capital or its full stop, and may stand under a heading."""
    if rng.random() < 0.4:
        text = re.sub(r"\b(it|there|that|here|what)'s\b", r"\1 is", text, flags=re.I)
    if rng.random() < 0.8:
        text = _capitalised(text)
    if rng.random() < 0.06 and (kind.is_claim or kind.declines):
        is_topic = kind.says_silent and "«" not in text
        text = f"{_capitalised(fill('«{topic}»' if is_topic else '{topic}', slots, rng))}: {text}"
    return text.removesuffix(".") or text if rng.random() < 0.3 else text


def _capitalised(text: str) -> str:
    return re.sub(r"\w", lambda letter: letter.group().upper(), text, count=1)


def _labelled(text: str, kind: SentenceKind) -> Sentence:
    tokens, labels, depth = [], [], 0
    for token in TOKEN.findall(text):
        if token in "«»":
            depth += 1 if token == "«" else -1
        else:
            tokens.append(token)
            labels.append(int(depth > 0) if kind.says_silent else UNLABELLED)
    return Sentence(tokens, labels, list(SentenceKind).index(kind))
