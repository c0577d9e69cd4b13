"""Documents of rules and narrative, put together from the written examples with some paragraphs left out."""

import random
from collections.abc import Iterator

from fitting.audits import EXAMPLES, LabelledDocument, marked

MARKS = {"+": "{}", "-": "«{}»", "?": "‹{}›"}


def written_documents(rng: random.Random, versions: int = 4) -> Iterator[LabelledDocument]:
    for title, paragraphs in _read().items():
        for version in range(versions):
            kept = [text for text in paragraphs if version == 0 or rng.random() < 0.6] or list(paragraphs)
            rng.shuffle(kept)
            replies = [
                marked(MARKS[mark if text in kept else "?"].format(claim))
                for text, claims in paragraphs.items()
                for mark, claim in claims
            ]
            yield LabelledDocument("written", title, "\n\n".join(kept), replies)


def _read() -> dict[str, dict[str, list[tuple[str, str]]]]:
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
