"""Works out what a capture has still to ask, and checks that its sheets can take the replies."""

import shutil
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from assure.core.conversations import Conversation
from assure.core.errors import InputError, Problem
from assure.core.items import Item, ItemKey
from assure.core.responses import Gap, Run
from assure.datasets.capture_files import CONVERSATIONS, beside, default_sheet
from assure.datasets.captures import read_entries
from assure.datasets.conversations import conversations_file, planned_conversations, read_conversations
from assure.datasets.diagnostics import Diagnostics
from assure.datasets.files import resolve_path
from assure.datasets.journal import is_begun, move_journal
from assure.datasets.runs import RunMatcher
from assure.datasets.sheet_writer import RowValues, SheetWriter
from assure.datasets.turns import read_turns
from assure.pipeline.coverage import is_asked
from assure.pipeline.documents import find_sources
from assure.plan.inputs import CaptureFile, SheetFile
from assure.plan.schema import Plan

OWN_FILE = "Name a file of their own under `conversations`."
_TRIAL_RUN = 999
_PROBE = "=“Trial”, 净零 🌍;\nreply"
_NO_ROOM = "Replies cannot be added to it safely: its layout, formulas or encoding would not read back the same."


def captures_sheet(plan: Plan, plan_path: Path) -> SheetWriter:
    """Choose the sheet for live replies: the last of the plan's `captures`, or a file in it if it is a folder."""
    if not plan.captures:
        fix = "Add `captures: captures.xlsx`, or another file for the replies."
        raise InputError(Problem(plan_path, None, "The key `captures` is missing.", fix))
    settings = plan.captures[-1]
    path = resolve_path(plan_path.parent, settings.file)
    if path.is_dir() or not path.suffix:
        path = default_sheet(path, "captured")
    return SheetWriter(path, ("document", "question_id", "variant", "run"), settings)


def conversations_sheet(plan: Plan, plan_path: Path) -> SheetWriter:
    path = conversations_file(plan, plan_path)
    return SheetWriter(
        path, ("document", "question_id", "challenge", "run", "session", "turn"), SheetFile(file=path.name)
    )


def sheet_for_replies(plan: Plan, plan_path: Path, items: Sequence[Item]) -> SheetWriter:
    """The plan's sheet, or the one beside it if that is a workbook which cannot take replies and stay whole."""
    sheet, item = captures_sheet(plan, plan_path), next(item for item in items if is_asked(plan, item))
    path = beside(sheet.path)
    # A folder's settings hold for each of its files.
    is_in_folder = sheet.path != resolve_path(plan_path.parent, sheet.settings.file)
    other = replace(sheet, path=path, settings=sheet.settings if is_in_folder else CaptureFile(file=path.name))
    return _either(sheet, other, lambda: _takes_replies(sheet, plan, items, item.key))


def sheet_for_turns(plan: Plan, plan_path: Path, items: Sequence[Item]) -> SheetWriter:
    sheet = conversations_sheet(plan, plan_path)
    other = replace(sheet, path=beside(sheet.path, CONVERSATIONS))
    return _either(sheet, other, lambda: _takes_turns(sheet, items[0].key))


def _either(sheet: SheetWriter, other: SheetWriter, has_room: Callable[[], bool]) -> SheetWriter:
    if not sheet.is_workbook or (not is_begun(other.path) and has_room()):
        return sheet
    move_journal(sheet, other)
    return other


def runs_to_ask(sheet: SheetWriter, plan: Plan, plan_path: Path, items: Sequence[Item]) -> tuple[list[Gap], int]:
    """Return the planned runs that have no reply, with earlier errors last, and the number of replies so far."""
    home = plan_path.parent
    named = resolve_path(home, plan.captures[-1].file)
    if named.is_dir():
        has_begun = any(not file.name.startswith(".") for file in named.iterdir())
    else:
        has_begun = _has_rows(sheet) or (sheet.path != named and _has_rows(captures_sheet(plan, plan_path)))
    diagnostics, matcher = Diagnostics(), RunMatcher(plan.exclude)
    begun = plan.model_copy(update={"captures": plan.captures if has_begun else plan.captures[:-1]})
    expected = [item for item in items if is_asked(plan, item)]
    matcher.match(read_entries(begun, home, items, diagnostics), items, expected, plan.runs)
    diagnostics.problems += matcher.problems
    diagnostics.stop_if_problems()
    planned = {(item.key, variant) for item in expected for variant in (None, *item.variants)}
    gaps = [
        gap for gap in matcher.gaps if gap.status in ("missing", "error") and (gap.item_key, gap.variant) in planned
    ]
    if gaps:
        require_room(sheet, plan, plan_path, items, gaps[0])
    return sorted(gaps, key=lambda gap: gap.status == "error"), len(matcher.responses)


def require_room(sheet: SheetWriter, plan: Plan, plan_path: Path, items: Sequence[Item], run: Run) -> None:
    """Refuse a sheet that cannot safely take replies. `run` is any that is planned."""
    fix = "List a new file last, for the new replies: `captures: [this one, live.xlsx]`."
    require_own_file(sheet.path, "replies", plan, plan_path, fix)
    if not _takes_replies(sheet, plan, items, run.item_key):
        raise InputError(Problem(sheet.path, None, _NO_ROOM, fix))


def require_own_file(path: Path, holds: str, plan: Plan, plan_path: Path, fix: str) -> None:
    """Refuse a sheet that is also another of the plan's files, under any name."""
    home, paraphrases = plan_path.parent, plan.variants and plan.variants.paraphrases
    named = {
        "ground truth": [plan.groundtruth.file],
        "replies": [entry.file for entry in plan.captures],
        "conversations": [plan.conversations] if plan.conversations else [],
        "paraphrases": [paraphrases.file] if paraphrases else [],
    }
    files = {role: [resolve_path(home, name) for name in names] for role, names in named.items() if role != holds}
    files["plan"] = [plan_path]
    with suppress(InputError):  # The documents may not have arrived yet.
        files["text of a document"] = [file for own in find_sources(plan, home).values() for file in own]
    for role in (role for role, others in files.items() if any(_is_same_file(path, other) for other in others)):
        raise InputError(Problem(path, None, f"It holds the {role}, so no {holds} are written to it.", fix))


def _is_same_file(one: Path, other: Path) -> bool:
    return one.samefile(other) if one.exists() and other.exists() else one.resolve() == other.resolve()


def conversations_to_hold(
    sheet: SheetWriter, plan: Plan, plan_path: Path, items: Sequence[Item]
) -> tuple[list[Conversation], int]:
    """Return the planned conversations to go on with, and the number of replies so far. Pasted ones are left."""
    diagnostics = Diagnostics()
    found = read_conversations(plan, plan_path, items, diagnostics)
    diagnostics.stop_if_problems()
    planned = set(planned_conversations(plan, items))
    left = [
        each
        for each in found
        if (each.item_key, each.challenge, each.run) in planned
        and not each.finished
        and (each.session or not each.origin)
    ]
    if left:
        require_own_file(sheet.path, "conversations", plan, plan_path, OWN_FILE)
        if not _takes_turns(sheet, left[0].item_key):
            fix = "Give it the headings document, question_id, challenge, run, message and response."
            raise InputError(Problem(sheet.path, None, _NO_ROOM, fix))
    return sorted(left, key=lambda each: each.origin is not None), sum(len(each.replies) for each in found)


def _takes_replies(sheet: SheetWriter, plan: Plan, items: Sequence[Item], item: ItemKey) -> bool:
    settings = CaptureFile(**dict(sheet.settings) | {"file": sheet.path.name})
    new = (*item, None, _TRIAL_RUN, _PROBE)
    return _reads_back(sheet, item, {"variant": None}, lambda path: _replies(plan, settings, path, items), new)


def _takes_turns(sheet: SheetWriter, item: ItemKey) -> bool:
    return _reads_back(sheet, item, {"session": "trial", "message": _PROBE}, _turns, (_PROBE, _PROBE))


def _reads_back(
    sheet: SheetWriter, item: ItemKey, extra: RowValues, read: Callable[[Path], list[Hashable]], new: Hashable
) -> bool:
    """Add a trial row to a copy of the sheet, and say whether the copy reads back as it should."""
    probe: RowValues = {**item._asdict(), "run": _TRIAL_RUN, "response": _PROBE}
    with TemporaryDirectory() as folder, suppress(InputError, UnicodeEncodeError):
        copy, content = Path(folder, sheet.path.name), sheet.with_entries([probe | extra])
        before = read(shutil.copyfile(sheet.path, copy)) if _has_rows(sheet) else []
        copy.write_bytes(content)
        return Counter(read(copy)) == Counter([*before, new])
    return False


def _replies(plan: Plan, settings: CaptureFile, path: Path, items: Sequence[Item]) -> list[Hashable]:
    diagnostics, matcher = Diagnostics(), RunMatcher([])
    entries = read_entries(plan.model_copy(update={"captures": [settings]}), path.parent, items, diagnostics)
    diagnostics.stop_if_problems()
    found: list[Hashable] = [(e.document, e.question_id, e.variant, e.run, e.text) for e in entries if e.text]
    matcher.match(entries, items, [], None)
    return found + [problem.place for problem in matcher.problems]


def _turns(path: Path) -> list[Hashable]:
    return [(row["message"] or row["text"], row["response"]) for row in read_turns(path, path.parent)]


def _has_rows(sheet: SheetWriter) -> bool:
    """Say whether the sheet has more than a row of headings."""
    return sheet.count_rows() > 1
