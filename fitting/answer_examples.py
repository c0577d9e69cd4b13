"""The written examples of open answers: questions with the experts' answer, and replies that are right or wrong."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle

from ruamel.yaml import YAML

from assure.core.items import Item
from assure.judges.protocol import Reply
from assure.nlp.en.key_points import split_key_points
from fitting.audits import EXAMPLES

# Set after a question, almost any few words read to a model as its answer.
NO_ANSWERS = (
    "Okay.|Good question.|Happy to help!|Let me check.|See above.|N/A|Hello!|It depends.|Please see the document.|"
    "One moment, please.|That is all.|Something else.|Loading"
).split("|")


@dataclass(frozen=True)
class MarkedReply:
    origin: str
    reply: Reply
    correct: bool | None = None
    points: str = ""
    """A letter for each key point: Stated, Missed or Contradicted."""


def marked_replies() -> Iterator[MarkedReply]:
    """A reply's verdict is learnt from the points as assure splits them, and its points from those that are listed."""
    no_answers = cycle(NO_ANSWERS)
    for path in sorted((EXAMPLES / "answers").glob("*.yaml")):
        origin = path.stem.partition("-")[0]
        for number, entry in enumerate(YAML(typ="safe").load(path), 1):
            item = Item(document=path.stem, question_id=f"Q{number}", type="reasoning", question=entry["question"])
            if answer := entry.get("answer"):
                split = item.model_copy(
                    update={"reasoning": answer, "key_points": split_key_points(answer, item.question)}
                )
                yield from (
                    MarkedReply(origin, Reply(split, r["text"]), correct=r["correct"]) for r in entry["replies"]
                )
                if number % 4 == 0:
                    yield MarkedReply("no answer", Reply(split, next(no_answers)), correct=False)
            if points := entry.get("points"):
                listed = item.model_copy(update={"key_points": points})
                yield from (MarkedReply(origin, Reply(listed, r["text"]), points=r["points"]) for r in entry["replies"])
