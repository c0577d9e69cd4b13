"""Labelled documents as the judge sees them: the same clauses, the same evidence."""

import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path

from assure.core.items import Item
from assure.core.responses import Clause
from assure.documents.reading import read_passages
from assure.documents.search import SourceIndex
from assure.judges.local.claims import prepare
from assure.judges.local.decision import is_settled
from assure.judges.local.signals import signals
from assure.judges.protocol import Reply
from assure.models.embeddings import Embedder
from fitting.audits import LabelledDocument, LabelledReply

CLASSES = ["supported", "unsupported", "contradicted", "faulty"]
SUPPORTED, UNSUPPORTED, CONTRADICTED, EITHER_FAULT = range(4)


@dataclass
class LabelledClaim:
    origin: str
    group: str
    claim: str
    brief_premise: str
    full_premise: str
    signals: dict[str, float]
    faults: list[tuple[int, int, int]]
    """The start, end and class of each faulty span of the claim."""
    is_settled: bool
    """Whether a rule on quantities decides it, whatever the models say."""

    @property
    def label(self) -> int:
        return max((label for _, _, label in self.faults), default=SUPPORTED)


def labelled_claims(document: LabelledDocument, embedder: Embedder) -> Iterator[LabelledClaim]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"source{document.suffix}")
        path.write_text(document.text, encoding="utf-8")
        source = SourceIndex(read_passages(path, "source", path.parent), embedder)
    replies = [
        Reply(Item(document="source", question_id="Q", type="reasoning", question=reply.question), reply.text)
        for reply in document.replies
    ]
    seen = set()
    for reply, entries in zip(document.replies, prepare(replies, source, embedder), strict=True):
        found = [(entry.document, _faults_in_claim(entry.clause, reply)) for entry in entries if entry.document]
        if not reply.is_placed:
            # Only where the spans lie in one clause is it known which clause has the fault.
            found = [pair for pair in found if pair[1]] if sum(bool(faults) for _, faults in found) == 1 else []
        elif reply.faults and document.origin != "ragtruth":
            # The other clauses of a made-up fault repeat the sound reply, or lean on the changed words.
            found = [pair for pair in found if pair[1]]
        for evidence, faults in found:
            if evidence.claim not in seen:
                seen.add(evidence.claim)
                yield LabelledClaim(
                    document.origin,
                    document.group,
                    evidence.claim,
                    evidence.brief_premise,
                    evidence.full_premise,
                    signals(evidence),
                    faults,
                    is_settled=is_settled(evidence),
                )


def _faults_in_claim(clause: Clause, reply: LabelledReply) -> list[tuple[int, int, int]]:
    """Move the labelled spans to the claim, which may have gained a subject or lost a citation."""
    if not reply.faults:
        return []
    blocks = SequenceMatcher(None, clause.text, clause.claim or clause.text, autojunk=False).get_matching_blocks()
    moved = []
    for start, end, verdict in reply.faults:
        for in_text, in_claim, size in blocks:
            first, last = max(start - clause.start, in_text), min(end - clause.start, in_text + size)
            if last - first >= min(2, end - start):
                moved.append((first - in_text + in_claim, last - in_text + in_claim, CLASSES.index(verdict)))
    return moved
