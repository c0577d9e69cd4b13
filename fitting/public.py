"""Public sets of claims that people or models labelled against a source."""

import gzip
import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from pathlib import Path

from assure.core.cache import fingerprint
from fitting.audits import LabelledDocument, LabelledReply


def rows_of(folder: Path, name: str) -> list[dict]:
    with gzip.open(folder / f"{name}.jsonl.gz", "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def public_documents(folder: Path, name: str, is_kept: Callable[[dict], bool]) -> Iterator[LabelledDocument]:
    by_source = defaultdict(list)
    for row in rows_of(folder, name):
        # Whether a passage that "partially supports" a claim backs it cannot be told from the label.
        if row.get("stance") != "partially-support" and is_kept(row):
            by_source[row["source"]].append(_reply(row))
    for source, replies in by_source.items():
        text = detokenised(source) if name == "clapnq" else source
        # The claims of these two sets recur with several sources.
        group = fingerprint(replies[0].text if name in ("factcg", "factcheck") else source)
        yield LabelledDocument(name, group, re.sub(r"\n+", "\n\n", text), replies)


def _reply(row: dict) -> LabelledReply:
    claim, question = detokenised(row["claim"].strip()), row.get("question") or LabelledReply.question
    if row["label"] == "supported":
        return LabelledReply(claim, [], question)
    if "original" not in row:
        return LabelledReply(claim, [(0, len(claim), row["label"])], question, is_placed=False)
    return LabelledReply(
        claim, [(*span, "faulty") for span in _edits(row["original"], claim)], question, is_placed=False
    )


def _edits(original: str, edited: str) -> Iterator[tuple[int, int]]:
    words = list(re.finditer(r"\w+", edited))
    changes = SequenceMatcher(None, re.findall(r"\w+", original), [word.group() for word in words], autojunk=False)
    for kind, _, _, first, last in changes.get_opcodes():
        if kind != "equal":
            first = min(first, len(words) - 1)
            yield words[first].start(), words[max(first, last - 1)].end()


def detokenised(text: str) -> str:
    return re.sub(r" (?=[.,;:)]|'s\b)|(?<=\() |(?<=\w) (?=- \w)|(?<=\w -) ", "", text)
