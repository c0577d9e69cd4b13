"""The written examples: fictional documents, with replies in a sound and several faulty versions."""

import math
import random
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from assure.nlp.en.sentences import sentences
from assure.nlp.en.words import terms
from fitting.audits import EXAMPLES, LabelledDocument, LabelledReply, marked

MARKS = {"+": "{}", "-": "«{}»", "?": "‹{}›"}
# The first option is sound, and each other one is marked as its kind of fault.
SLOT = re.compile(r"\{([^{}]*\|[^{}]*)\}")


def written_documents() -> Iterator[LabelledDocument]:
    for path in sorted((EXAMPLES / "documents").glob("*.md")):
        text, _, asked = path.read_text(encoding="utf-8").partition("\n")[2].partition("=== replies ===")
        rng = random.Random(path.stem)
        exchanges = [exchange.strip().split("\nA: ", 1) for exchange in asked.split("\nQ: ")[1:]]
        replies = [reply for question, answer in exchanges for reply in _versions(question, answer, rng)]
        document = LabelledDocument(path.stem.partition("-")[0], path.stem, text, replies, ".md")
        yield document
        yield from _without_backing(document)


def _without_backing(document: LabelledDocument) -> Iterator[LabelledDocument]:
    """Take out the lines that back a sound sentence. It is then plausible, on the subject, and unsupported."""
    lines = document.text.splitlines()
    words = [set(terms(line)) for line in lines]
    counts = Counter(word for own in words for word in own)
    for reply in (reply for reply in document.replies if not reply.faults):
        for claim in sentences(reply.text)[:2]:
            if not 6 < len(claim.split()) < 35 or re.search(r"[\d|*\n]", claim):
                continue
            rarities = {word: 1 / math.sqrt(counts[word]) for word in sorted(set(terms(claim))) if counts[word]}
            shares = [sum(rarities[word] for word in rarities if word in own) for own in words]
            if max(shares) > 0.6 * sum(rarities.values()):
                rest = [line for line, share in zip(lines, shares, strict=True) if share < 0.55 * max(shares)]
                yield replace(document, text="\n".join(rest), replies=[marked(f"‹{claim}›", reply.question)])


def _versions(question: str, answer: str, rng: random.Random) -> Iterator[LabelledReply]:
    """Yield the sound reply, and one for each slot with a fault in that slot alone."""
    parts = SLOT.split(answer)
    options = {index: parts[index].split("|") for index in range(1, len(parts), 2)}
    sound = [options[index][0] if index in options else part for index, part in enumerate(parts)]
    yield marked("".join(sound), question)
    for index, (_, *faults) in options.items():
        fault = rng.choice(faults)
        if re.search("[«‹]", fault):
            yield marked("".join([*sound[:index], fault, *sound[index + 1 :]]), question)


def rule_documents(rng: random.Random, versions: int = 3) -> Iterator[LabelledDocument]:
    """Put documents together from the paragraphs of `rules.txt`, with some left out."""
    for title, paragraphs in _rules().items():
        for version in range(versions):
            kept = [text for text in paragraphs if version == 0 or rng.random() < 0.6] or list(paragraphs)
            rng.shuffle(kept)
            replies = [
                marked(MARKS[mark if text in kept else "?"].format(claim))
                for text, claims in paragraphs.items()
                for mark, claim in claims
            ]
            yield LabelledDocument("rules", title, "\n\n".join(kept), replies)


def _rules() -> dict[str, dict[str, list[tuple[str, str]]]]:
    documents = {}
    for line in (EXAMPLES / "rules.txt").read_text(encoding="utf-8").splitlines():
        mark, _, text = line.partition(" ")
        if mark == "#":
            paragraphs = documents[text] = {}
        elif mark == ">":
            claims = paragraphs[text] = []
        elif mark in MARKS:
            claims.append((mark, text))
    return documents
