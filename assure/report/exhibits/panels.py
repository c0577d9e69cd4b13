"""The panels that show a reply and the answer key."""

from collections.abc import Sequence
from dataclasses import dataclass

from assure.core.declarations import UNSCORED, Declaration, Unit
from assure.core.folding import letters_and_digits
from assure.core.items import DECLINING_IS_RIGHT, Item
from assure.core.responses import Response
from assure.core.scores import Score
from assure.nlp.mapped_text import MappedText, Span
from assure.report import wording
from assure.report.exhibits.emphasis import as_typed
from assure.report.exhibits.excerpts import PASSAGE, Excerpt, around_mark, opening
from assure.report.exhibits.markdown import PrintedLine, plain, printed_lines
from assure.stats.remarks import given
from assure.stats.runs import ScoredRun

MOST_POINTS = 8


@dataclass(frozen=True)
class Panel:
    caption: str
    blocks: Excerpt
    source: str = ""
    title: str = ""
    """What a table is of, and its unit."""
    note: str = ""
    points: Sequence[tuple[str, str]] = ()
    """Listed beneath the passage, each with the name of its fault if it has one."""

    @property
    def length(self) -> int:
        return sum(line.length for block in self.blocks for line in block) + sum(len(text) for text, _ in self.points)

    @property
    def is_marked(self) -> bool:
        return any(line.is_marked for block in self.blocks for line in block)

    @property
    def columns(self) -> int:
        """Of its widest table."""
        return max((len(block[0].cells) for block in self.blocks), default=1)


def typed_lines(text: str, marked: Span = (0, 0)) -> list[PrintedLine]:
    """For text that is not Markdown."""
    return [PrintedLine("text", (as_typed(MappedText.of(text), marked),))] if text else []


def said(caption: str, text: str, source: str = "") -> Panel:
    return Panel(caption, opening(printed_lines(text), PASSAGE), source)


def whole_reply(
    reply: Response, unit: Unit, scores: Sequence[Score], caption: str = "", marked: Span = (0, 0)
) -> Panel:
    caption = caption or (f"Variant {reply.variant}, run {reply.run}" if reply.variant else f"Run {reply.run}")
    readings = [f", read as {given(unit, score)}" for score in scores if unit.scope == "answer" and score.is_scored]
    return Panel(
        caption + "".join(readings), around_mark(printed_lines(reply.text, marked)), wording.cell_of(reply.origin)
    )


def marked_reply(reply: Response, marked: Span, note: str = "") -> Panel:
    excerpt = around_mark(printed_lines(reply.text, marked))
    return Panel("The reply", excerpt, wording.cell_of(reply.origin), note=note)


def answer_key(item: Item) -> Panel:
    key = wording.expected_answer(item)
    answer = DECLINING_IS_RIGHT if item.unanswerable else key
    lines = [item.reasoning] if item.reasoning and item.reasoning != key else []
    lines += [] if item.reasoning or item.answers else [*item.listed_points] or [item.quote or ""]
    first = typed_lines(f"{key}. {item.options[key]}" if key in item.options else answer)
    page = f"; it cites page {item.page}" if item.page else ""
    excerpt = opening(first + printed_lines("\n\n".join(lines)))
    return Panel("The answer key", excerpt, wording.cell_of(item.origin) + page)


def beside_key_points(
    reply: Response, item: Item, run: ScoredRun, declaration: Declaration, is_confirmed: bool
) -> list[Panel]:
    """Mark the points that the reply fails on, and the first of its words that are at fault.

    An exhibit that `is_confirmed` says which of these faults nobody has confirmed.
    """
    points = [
        (s, unit) for unit in declaration.units if unit.shows_experts_answer for s in run.scores_of(unit) if s.part
    ]
    faults = [score for score, unit in points if score.label in unit.labels_of("fault")]
    # The Yes or No that opens the experts' answer is no point to list, unless the reply fails on it.
    closed = [
        score for score, _ in points if score not in faults and letters_and_digits(score.part or "") in ("yes", "no")
    ]
    points = [(score, unit) for score, unit in points if score not in closed]
    kept = [*faults, *(score for score, _ in points if score not in faults)][:MOST_POINTS]
    listed = [
        (
            wording.clip(plain(score.part), 220),
            wording.heading(score.label or UNSCORED) * (score in faults or not score.label)
            + " (not confirmed)" * (is_confirmed and score in faults and not score.reviewer),
        )
        for score, _ in points
        if score in kept
    ]
    listed += [(f"… and {len(points) - len(kept)} more, in the workbook", "")] * (len(points) > len(kept))
    lines = typed_lines(DECLINING_IS_RIGHT if item.unanswerable else wording.expected_answer(item))
    lines += [] if item.key_points_split else printed_lines(item.reasoning or "")
    lines = lines or typed_lines(" ".join(plain(score.part) for score in closed))
    caption = "The drafted answer, not accepted" if item.awaits_acceptance else "The experts’ answer"
    answer = Panel(caption, opening(lines), wording.cell_of(item.origin), points=listed)
    quote = next((quote for score in faults for quote in score.quotes if quote in reply.text), "")
    start = reply.text.index(quote)
    return [marked_reply(reply, (start, start + len(quote))), answer]
