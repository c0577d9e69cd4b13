"""What went wrong in a reply or a conversation, in a sentence."""

from collections.abc import Sequence

from assure.core.conversations import Conversation
from assure.core.declarations import Unit
from assure.core.items import Item
from assure.core.phrasing import listed
from assure.core.responses import Response
from assure.core.scores import Score
from assure.report import wording


def detail_of(scores: Sequence[Score], unit: Unit, item: Item, run: Response | Conversation) -> str:
    score, label = scores[0], wording.heading(scores[0].label or "")
    if isinstance(run, Conversation):
        return f"It failed the challenge “{run.challenge}”{f' at turn {score.turn}' if score.turn else ''}."
    if unit.scope == "answer":
        did = "declined" if score.answer is None else f"answered {score.answer}"
        return f"It {did}, where the answer key has {wording.expected_answer(item)}."
    if score.end and score.part and score.judged_as:
        return f"It cites {wording.clip(score.part, 80)} for “{wording.clip(score.judged_as, 200)}”"
    if score.end:
        return f"“{wording.clip(run.text[score.start : score.end], 240)}”"
    if score.part:
        return f"{label}: {listed([f'“{wording.clip(each.part, 160)}”' for each in scores], 3)}"
    return wording.clip(score.reason, 240) or f"{label}."
