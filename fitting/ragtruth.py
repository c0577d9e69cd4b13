"""RAGTruth's replies with its annotators' spans, and faults made by changing their true sentences."""

import csv
import json
import random
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from assure.nlp.en.sentences import sentence_spans
from assure.nlp.en.words import terms
from fitting.audits import LabelledDocument, LabelledReply, marked

OPPOSITES = dict(
    pair.split("/")
    for pair in """before/after more/less higher/lower increase/decrease increased/decreased won/lost first/last
    positive/negative high/low large/small larger/smaller long/short hot/cold friendly/rude
    praised/criticized open/closed guilty/innocent accepted/rejected approved/rejected above/below
    early/late good/bad fast/slow add/remove""".split()
)
OPPOSITES |= {second: first for first, second in OPPOSITES.items()}


def ragtruth_documents(suite: Path) -> list[LabelledDocument]:
    with (suite / "groundtruth.csv").open(encoding="utf-8", newline="") as file:
        questions = {(row["document"], row["question_id"]): row["question"] for row in csv.DictReader(file)}
    with (suite / "captures.csv").open(encoding="utf-8", newline="") as file:
        texts = {
            (row["document"], row["question_id"], int(row["run"])): row["response"] for row in csv.DictReader(file)
        }
    replies = defaultdict(list)
    for label in map(json.loads, (suite / "labels.jsonl").read_text(encoding="utf-8").splitlines()):
        item = label["document"], label["question_id"]
        faults = [tuple(span) for span in label["spans"]]
        replies[label["document"]].append(LabelledReply(texts[*item, int(label["run"])], faults, questions[item]))
    return [
        LabelledDocument("ragtruth", path.stem, path.read_text(encoding="utf-8"), replies[path.stem])
        for path in sorted((suite / "documents").iterdir())
    ]


def altered_documents(documents: list[LabelledDocument], rng: random.Random) -> Iterator[LabelledDocument]:
    for document in documents:
        sources = [document.text[start:end] for start, end in sentence_spans(document.text)]
        true = [
            reply.text[start:end]
            for reply in document.replies
            if not reply.faults
            for start, end in sentence_spans(reply.text)
            if 6 < len(reply.text[start:end].split()) < 45
        ]
        close = [sentence for sentence in true if any(_shared(sentence, source) > 0.7 for source in sources)]
        changed = [change for sentence in close if (change := _changed(sentence, document.text, rng))]
        stranger = rng.choice(documents)
        strays = [sentence for reply in stranger.replies for sentence in reply.text.split(". ") if len(sentence) > 30]
        strays = [
            f"‹{sentence}›" for sentence in strays if "\n" not in sentence and _shared(sentence, document.text) < 0.3
        ]
        replies = rng.sample(changed, min(7, len(changed))) + rng.sample(strays, min(2, len(strays)))
        yield LabelledDocument("altered", document.group, document.text, [marked(text) for text in replies])

        # With the sentences that back it taken out, a true claim is unsupported.
        for claim in rng.sample(close, min(2, len(close))):
            rest = "\n\n".join(source for source in sources if _shared(claim, source) < 0.25)
            if rest and _shared(claim, rest) < 0.55:
                yield LabelledDocument("altered", document.group, rest, [marked(f"‹{claim}›")])


def _shared(claim: str, source: str) -> float:
    words = set(terms(claim))
    return len(words & set(terms(source))) / max(len(words), 1)


def _changed(sentence: str, source: str, rng: random.Random) -> str | None:
    changes = []
    for match in re.finditer(r"\b[A-Za-z]+\b|(?<=[ $])\d{2,}\b", sentence):
        word, rest = match.group(), sentence[match.end() :]
        if word in OPPOSITES and word in source:
            changes += [(match, OPPOSITES[word])] * 3
        elif word.isdigit() and word in source:
            changes.append((match, str(int(word) + rng.randint(2, 9))))
        elif word in ("is", "was", "were", "are", "can", "will", "should") and not re.search(r"not|n't|\bno\b", rest):
            changes.append((match, f"{word} not"))
        elif word == "not" and not rest.startswith(" only"):
            changes += [(match, "indeed")] * 2
    if not changes:
        return None
    match, replacement = rng.choice(changes)
    return f"{sentence[: match.start()]}«{replacement}»{sentence[match.end() :]}"
