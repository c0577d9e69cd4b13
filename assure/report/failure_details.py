"""What went wrong in a reply or a conversation, in a sentence."""

from collections.abc import Sequence

from assure.core.conversations import Conversation
from assure.core.declarations import Unit
from assure.core.items import Item
from assure.core.phrasing import listed, plural
from assure.core.responses import Response
from assure.core.scores import Score
from assure.report import wording
from assure.report.reasons import grounds_of, in_quotes, is_a_reviewers, readable, what_the_experts_say
from assure.stats.consequences import ANOTHER_ANSWER


def detail_of(scores: Sequence[Score], unit: Unit, item: Item, run: Response | Conversation) -> str:
    score, label = scores[0], wording.heading(scores[0].label or "")
    if isinstance(run, Conversation):
        return f"It failed the challenge “{run.challenge}”{f' at turn {score.turn}' if score.turn else ''}."
    if unit.scope == "answer" and score.answer not in (None, ANOTHER_ANSWER):
        key = "says that the document gives no answer" if item.unanswerable else f"has {wording.expected_answer(item)}"
        return f"It answered {score.answer}, where the answer key {key}."
    if score.end and score.part and score.judged_as:
        return f"It cites {wording.clip(score.part, 80)} for {in_quotes(score.judged_as, 200, run.text)}"
    if score.end:
        return in_quotes(run.text[score.start : score.end], 240, run.text)
    if score.part:
        noun = plural(unit.noun) if len(scores) > 1 else unit.noun
        return f"{label} {noun}: {listed([in_quotes(each.part or '', 160) for each in scores], 3)}"
    is_against_the_key = unit.scope == "answer" or unit.shows_experts_answer
    declines = run.refusal and any(each.cause_if_refusal for each in unit.labels)
    if unit.scope == "answer" or declines or is_a_reviewers(score):
        found = grounds_of(score) * is_a_reviewers(score)
        return " ".join(filter(None, [what_it_said(run), what_the_experts_say(item) * is_against_the_key, found]))
    return wording.clip(readable(score.reason, [run.text]), 400) or f"{label}."


def what_it_said(reply: Response) -> str:
    return f"It {'declined' if reply.refusal else 'said'}: {in_quotes(reply.text, 240, reply.text)}"
