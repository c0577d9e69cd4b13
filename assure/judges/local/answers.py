"""The answers that replies imply without stating them."""

from collections.abc import Sequence

from assure.judges.protocol import Reply
from assure.models.shelf import Models
from assure.reading.refusals import assertions
from assure.records.responses import Reading

SURE = 0.8


def read_answers(replies: Sequence[Reply], models: Models) -> list[Reading]:
    return [_read(reply, models) for reply in replies]


def _read(reply: Reply, models: Models) -> Reading:
    said = " ".join(assertions(reply.text)[:3])
    if reply.item.type == "binary" and said:
        claim = reply.item.question.partition("?")[0].partition(" ")[2]
        entailed, _, contradicted = models.entailment.probabilities([(said, claim)])[0]
        if max(entailed, contradicted) >= SURE:
            return Reading(answer="Yes" if entailed >= SURE else "No", read_by="judge", reason=f'Implied by "{said}"')
    return Reading(read_by="judge", reason="The reply neither states nor clearly implies one answer.")
