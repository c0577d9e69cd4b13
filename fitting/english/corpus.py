"""Real English sentences, from the public sets that the judge may be fitted on."""

import csv
import gzip
import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from assure.nlp.en.sentences import sentences

# WiCE is left out, since its text is under a share-alike licence.
CLAIM_SETS = ("clapnq", "expertqa", "factcg", "factcheck", "summedits")
SOURCE_SETS = ("expertqa", "factcg", "summedits")


@dataclass(frozen=True)
class Corpus:
    replies: list[str]
    """Sentences of chatbots' replies, and claims."""
    finance: list[str]
    """Sentences of annual reports."""
    sources: list[str]
    """Sentences of news, web pages, bills and papers."""
    retrieved: list[str]
    """Sentences of passages that a search engine found, and of customers' reviews."""
    line_items: list[str]
    """The labels of rows in financial tables."""


def read_corpus(training: Path, ragtruth_fit: Path) -> Corpus:
    with (ragtruth_fit / "captures.csv").open(encoding="utf-8", newline="") as file:
        replies = [row["response"] for row in csv.DictReader(file)]
    replies += [row.get("original") or row["claim"] for name in CLAIM_SETS for row in _rows(training, name)]
    retrieved = [row["source"] for row in _rows(training, "factcheck")]
    retrieved += [file.read_text(encoding="utf-8") for file in (ragtruth_fit / "documents").iterdir()]
    tables = _rows(training, "tatqa")
    labels = {row[0].strip(": ") for table in tables for row in table["table"]}
    return Corpus(
        replies=_sentences(replies),
        finance=_sentences(paragraph for table in tables for paragraph in table["paragraphs"]),
        sources=_sentences(row["source"] for name in SOURCE_SETS for row in _rows(training, name)),
        retrieved=_sentences(retrieved),
        line_items=sorted(label for label in labels if label.replace(" ", "").isalpha() and len(label.split()) < 8),
    )


def _rows(training: Path, name: str) -> list[dict]:
    with gzip.open(training / f"{name}.jsonl.gz", "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def _sentences(texts: Iterable[str]) -> list[str]:
    found = {sentence.lstrip("-*• ") for text in set(texts) for sentence in sentences(text)}
    return sorted(sentence for sentence in found if 2 <= len(sentence.split()) <= 50)
