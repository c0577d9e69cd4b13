"""The list for the experts that follows a run."""

from assure.cli.console import console
from assure.core.phrasing import counted
from assure.report.failures import reported_tests
from assure.report.key_doubts import HOW_TO_SETTLE, TITLE, doubted_items
from assure.report.wording import clip
from assure.results.model import Results
from assure.stats.key_doubts import items_in_doubt

_MOST_LISTED = 10


def print_key_doubts(results: Results) -> None:
    if not items_in_doubt(results.data()):
        return
    doubted = [each for each in doubted_items(results, reported_tests(results)) if each.is_open]
    held = counted(sum(len(each.held) for each in doubted), "failure")
    console.print(f"{TITLE}: {counted(len(doubted), 'item')}", style="bold yellow")
    for each in doubted[:_MOST_LISTED]:
        item = each.item
        console.print(f"  {item.document}, {item.question_id}{f' ({each.cell})' if each.cell else ''}")
        console.print(f"    Question: {clip(item.question, 200)}")
        console.print(f"    The key:  {clip(each.key, 200)}")
        console.print(f"    Replies:  {clip(each.replies_said, 200)}")
        console.print(f"    Document: “{clip(each.document_says, 300)}” ({clip(each.source, 120)})")
    if len(doubted) > _MOST_LISTED:
        console.print(f"  {len(doubted) - _MOST_LISTED} more are in the workbook.")
    console.print(f"  The figures above follow the key. Held back from the findings: {held}. {HOW_TO_SETTLE}")
