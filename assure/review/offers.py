"""Which score of the sample a reviewer gets next. Two who work at once are not offered the same one."""

import time
from contextlib import suppress

from pydantic import TypeAdapter, ValidationError

from assure.core.files import write_atomically
from assure.core.folding import fold
from assure.results.folder import AuditFolder
from assure.review.worklist import Worklist

_HELD_FOR = 15 * 60
"""In seconds. After that its reviewer is taken to have left."""
_Offers = dict[str, tuple[str, float]]
"""By reviewer: the score's id, and when it was offered."""
_FILE = TypeAdapter(_Offers)


def offer_next(folder: AuditFolder, worklist: Worklist, after: str | None) -> str | None:
    """Offer what nobody has labelled or is reading, then second opinions. `None` once the reviewer has given all."""
    sample, me = list(worklist.sample.values()), fold(worklist.reviewer)
    start = next((place + 1 for place, score in enumerate(sample) if score.id == after), 0)
    ahead = [score for score in sample[start:] + sample[:start] if worklist.is_hidden(score)]
    with folder.reviewing():
        offers = _read(folder)
        offers.pop(me, None)
        held = {id for id, _ in offers.values()}
        best = min(ahead, key=lambda each: (each.id in held, bool(worklist.labels(each, "sample"))), default=None)
        if best:
            offers[me] = best.id, time.time()
        write_atomically(folder.review_offers, _FILE.dump_json(offers))
    return best.id if best else None


def _read(folder: AuditFolder) -> _Offers:
    """The file holds nobody's work, so one that cannot be read is started afresh."""
    with suppress(FileNotFoundError, ValidationError):
        offers = _FILE.validate_json(folder.review_offers.read_bytes())
        return {name: offer for name, offer in offers.items() if time.time() - offer[1] < _HELD_FOR}
    return {}
