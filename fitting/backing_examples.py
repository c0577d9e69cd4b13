"""Citations and retrievals that are right or wrong, put together from the public sets and the written documents."""

import ast
import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from assure.core.cache import fingerprint
from assure.core.grouping import grouped
from assure.nlp.en.sentences import sentences
from assure.nlp.en.words import terms
from fitting.collection import is_drawn
from fitting.public import detokenised, rows_of
from fitting.tatqa import page_of

CHUNKS, LONGEST_CHUNK = 4, 2500


@dataclass(frozen=True)
class Example:
    kind: str
    group: str
    """The group in which the judge's heads saw the source, so that the head which never did can read it."""
    question: str
    text: str
    """The claim, or the experts' answer."""
    chunks: Sequence[str]
    """Of a citation, the first is the one cited."""
    holds: bool


def citation_examples(folder: Path) -> Iterator[Example]:
    rng = random.Random(0)
    for question, rows in grouped(rows_of(folder, "expertqa"), lambda row: row["question"]).items():
        for row in rows:
            own, claim, holds = row["source"], row["claim"], row["label"] == "supported"
            others = _others(own, [each["source"] for each in rows], rng)
            # Its other claims mostly go a little beyond the right source, which is for `faithfulness` to find.
            if holds:
                yield Example("expertqa, sound", fingerprint(own), question, claim, [own, *others], True)
            if holds and others:
                # A claim may have no source at all, so the right one is not always there to compare with.
                chunks = [*others, own] if rng.random() < 0.75 else others
                yield Example("expertqa, another chunk", fingerprint(others[0]), question, claim, chunks, False)
    for claim, rows in grouped(rows_of(folder, "factcheck"), lambda row: row["claim"]).items():
        sources = [row["source"] for row in rows]
        for row in rows:
            share = {"completely-support": 0.3, "irrelevant": 0.08, "refute": 0.3}.get(row["stance"], 0)
            if is_drawn(share, "citation", row["source"], claim):
                chunks = [row["source"], *_others(row["source"], sources, rng)]
                kind, holds = f"factcheck, {row['stance']}", row["label"] == "supported"
                yield Example(kind, fingerprint(claim), "", claim, chunks, holds)
    for row, (held, rest) in _cut_up(folder, "wice", 0.45):
        for chunks, holds in (([held, *rest], True), ([*rest, held], False)):
            kind = "wice, sound" if holds else "wice, another chunk"
            yield Example(kind, fingerprint(row["source"]), "", row["claim"], chunks, holds)


def retrieval_examples(folder: Path) -> Iterator[Example]:
    rng = random.Random(0)
    for name, share in (("clapnq", 0.25), ("wice", 0.3)):
        pool = [detokenised(row["source"])[:LONGEST_CHUNK] for row in rows_of(folder, name)]
        for row, (held, rest) in _cut_up(folder, name, share):
            near = [chunk for chunk in _nearest(row["claim"], pool) if chunk[:200] != detokenised(row["source"])[:200]]
            asked = fingerprint(row["source"]), row.get("question", ""), detokenised(row["claim"])
            yield Example(name, *asked, _shuffled([held, *rest, *near][:CHUNKS], rng), True)
            yield Example(name, *asked, [*rest, *near][:CHUNKS], False)
    rows = rows_of(folder, "expertqa")
    pool = list(dict.fromkeys(row["source"] for row in rows))
    for question, own in grouped(rows, lambda row: row["question"]).items():
        if used := [row for row in own if row["label"] == "supported"][: rng.randint(2, 3)]:
            answer, needed = " ".join(row["claim"] for row in used), list(dict.fromkeys(r["source"] for r in used))
            near = [chunk for chunk in _nearest(f"{question} {answer}", pool) if chunk not in needed]
            asked = fingerprint(needed[0]), question, answer
            yield Example("expertqa", *asked, _shuffled([*needed, *near][:CHUNKS], rng), True)
            yield Example("expertqa", *asked, near[:CHUNKS], False)
    yield from _tatqa_retrievals(folder, rng)


def _tatqa_retrievals(folder: Path, rng: random.Random) -> Iterator[Example]:
    """Short answers, mostly figures. A miss keeps the rest of the answer's page, and tables like it."""
    entries = rows_of(folder, "tatqa")
    pages = list(map(page_of, entries))
    for number, (entry, page) in enumerate(zip(entries, pages, strict=True)):
        for asked in entry["questions"]:
            spans = asked["answer"] if isinstance(asked["answer"], list) else []
            if len(spans) == 1 and len(spans[0]) > 3 and is_drawn(0.07, asked["question"], number):
                answer, question = f"{spans[0]} {asked['scale']}".strip().replace("% percent", "%"), asked["question"]
                rest = "\n\n".join(part for part in page.split("\n\n") if spans[0].strip("$%") not in part)
                near = [other for other in _nearest(question, pages) if spans[0].strip("$%") not in other]
                if rest != page:
                    yield Example("tatqa", f"tatqa {number}", question, answer, _shuffled([page, *near[:2]], rng), True)
                    yield Example("tatqa", f"tatqa {number}", question, answer, [rest, *near[:2]], False)


def _cut_up(folder: Path, name: str, share: float) -> Iterator[tuple[dict, tuple[str, list[str]]]]:
    """Part a source into a chunk with the sentences that the annotators marked as evidence, and chunks without."""
    for row in rows_of(folder, name):
        if row["label"] != "supported" or not is_drawn(share, "cut", row["claim"]):
            continue
        marked = row["evidence"] if isinstance(row["evidence"], list) else ast.literal_eval(row["evidence"])
        rest = row["source"]
        for sentence in marked:
            rest = rest.replace(sentence, " ")
        lines = [line for line in sentences(re.sub(r"\n+", "\n\n", detokenised(rest))) if len(line.split()) > 5]
        chunks = _nearest(row["claim"], ["\n\n".join(lines[first : first + 8]) for first in range(0, len(lines), 8)])
        held = "\n\n".join([*lines[:2], *map(detokenised, marked), *lines[2:4]])
        if marked and chunks:
            yield row, (held, [chunk[:LONGEST_CHUNK] for chunk in chunks[: CHUNKS - 1]])


def _others(own: str, sources: Sequence[str], rng: random.Random) -> list[str]:
    apart = [source for source in dict.fromkeys(sources) if _shared(own, source) < 0.7]
    return _shuffled(apart, rng)[: CHUNKS - 1]


def _nearest(query: str, pool: Sequence[str]) -> list[str]:
    return sorted(pool, key=lambda chunk: -_shared(query, chunk))[: 2 * CHUNKS]


@cache
def _terms(text: str) -> set[str]:
    return set(terms(text))


def _shared(text: str, other: str) -> float:
    return len(_terms(text) & _terms(other)) / (len(_terms(text)) or 1)


def _shuffled(chunks: Sequence[str], rng: random.Random) -> list[str]:
    return rng.sample(chunks, len(chunks))
