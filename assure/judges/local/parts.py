"""Which of a question's parts a reply attempts."""

from collections.abc import Sequence

from assure.judges.protocol import Reply
from assure.models.shelf import Models
from assure.reading.refusals import assertions, declines
from assure.records.responses import PartFinding


def check_parts(replies: Sequence[Reply], models: Models) -> list[list[PartFinding]]:
    return [_check(reply, models) for reply in replies]


def _check(reply: Reply, models: Models) -> list[PartFinding]:
    said, findings = assertions(reply.text), []
    for part in reply.item.sub_questions:
        if part.unanswerable or not said:
            addressed = part.unanswerable and declines(reply.text)
        else:
            vectors = models.embedder.embed([part.text, *said])
            addressed = bool((vectors[1:] @ vectors[0]).max() >= 0.5)
        findings.append(PartFinding(text=part.text, addressed=addressed))
    return findings
