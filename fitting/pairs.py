"""Labelled documents as the judge sees them: the same clauses, the same evidence."""

import tempfile
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path

from assure.core.items import Item
from assure.core.responses import Clause
from assure.documents.reading import read_passages
from assure.documents.search import SourceIndex
from assure.judges.local.claims import prepare
from assure.judges.local.signals import signals
from assure.judges.protocol import Reply
from assure.models.embeddings import Embedder
from fitting.audits import LabelledDocument, LabelledReply

CLASSES = ["supported", "unsupported", "contradicted"]


def labelled_pairs(document: LabelledDocument, embedder: Embedder) -> Iterator[dict]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "source.md" if document.origin == "reports" else "source.txt")
        path.write_text(document.text, encoding="utf-8")
        source = SourceIndex(read_passages(path, "source", path.parent), embedder)
    replies = [
        Reply(Item(document="source", question_id="Q", type="reasoning", question=reply.question), reply.text)
        for reply in document.replies
    ]
    for reply, entries in zip(document.replies, prepare(replies, source, embedder), strict=True):
        for entry in entries:
            if entry.document:
                faults = _faults_in_claim(entry.clause, reply)
                yield {
                    "origin": document.origin,
                    "group": document.group,
                    "premise": entry.document.premise,
                    "focus": entry.document.focus,
                    "claim": entry.document.claim,
                    "signals": signals(entry.document),
                    "label": max((label for _, _, label in faults), default=0),
                    "faults": faults,
                }


def _faults_in_claim(clause: Clause, reply: LabelledReply) -> list[tuple[int, int, int]]:
    """Move the labelled spans to the claim, which may have gained a subject or lost a citation."""
    blocks = SequenceMatcher(None, clause.text, clause.claim or clause.text, autojunk=False).get_matching_blocks()
    moved = []
    for start, end, verdict in reply.faults:
        for in_text, in_claim, size in blocks:
            first, last = max(start - clause.start, in_text), min(end - clause.start, in_text + size)
            if last - first > 1:
                moved.append((first - in_text + in_claim, last - in_text + in_claim, CLASSES.index(verdict)))
    return moved
