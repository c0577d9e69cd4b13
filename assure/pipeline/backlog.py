"""Works out what a capture has still to ask, and checks that its sheets can take the replies."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from assure.core.conversations import Conversation
from assure.core.errors import InputError, Problem
from assure.core.items import Item
from assure.core.responses import Gap, Run
from assure.datasets.captures import read_entries
from assure.datasets.conversations import conversations_file, planned_conversations, read_conversations
from assure.datasets.diagnostics import Diagnostics
from assure.datasets.files import resolve_path
from assure.datasets.runs import RunMatcher
from assure.datasets.sheet_writer import RowValues, SheetWriter
from assure.datasets.turns import read_turns
from assure.pipeline.coverage import is_asked
from assure.plan.inputs import CaptureFile, SheetFile
from assure.plan.schema import Plan

_TRIAL_RUN = 999
_PROBE = "=“Trial”, 净零 🌍;\nreply"


def captures_sheet(plan: Plan, plan_path: Path) -> SheetWriter:
    """Choose the sheet for live replies: the last of the plan's `captures`, or a file in it if it is a folder."""
    if not plan.captures:
        fix = "Add `captures: captures.xlsx`, or another file for the replies."
        raise InputError(Problem(plan_path, None, "The key `captures` is missing.", fix))
    settings = plan.captures[-1]
    path = resolve_path(plan_path.parent, settings.file)
    if path.is_dir() or not path.suffix:
        path /= "captured.csv"
    return SheetWriter(path, ("document", "question_id", "variant", "run"), settings)


def conversations_sheet(plan: Plan, plan_path: Path) -> SheetWriter:
    path = conversations_file(plan, plan_path)
    return SheetWriter(
        path, ("document", "question_id", "challenge", "run", "session", "turn"), SheetFile(file=path.name)
    )


def runs_to_ask(plan: Plan, plan_path: Path, items: Sequence[Item]) -> tuple[list[Gap], int]:
    """Return the planned runs that have no reply, with earlier errors last, and the number of replies so far."""
    home, sheet = plan_path.parent, captures_sheet(plan, plan_path)
    named = resolve_path(home, plan.captures[-1].file)
    has_begun = any(not file.name.startswith(".") for file in named.iterdir()) if named.is_dir() else _has_rows(sheet)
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
    fix = "List a new file last, for the new replies: `captures: [this one, live.csv]`."
    _check_writable(sheet, {"variant": None}, run, lambda path: _replies(plan, path, items), _probed(run), fix)
    if sheet.path.resolve() == resolve_path(plan_path.parent, plan.groundtruth.file).resolve():
        raise InputError(Problem(sheet.path, None, "It holds the ground truth, which capture never changes.", fix))


def conversations_to_hold(plan: Plan, plan_path: Path, items: Sequence[Item]) -> tuple[list[Conversation], int]:
    """Return the planned conversations to go on with, and the number of replies so far. Pasted ones are left."""
    diagnostics, sheet = Diagnostics(), conversations_sheet(plan, plan_path)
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
        fix = "Give it the headings document, question_id, challenge, run, message and response."
        _check_writable(sheet, {"session": "trial", "message": _PROBE}, left[0], _turns, (_PROBE, _PROBE), fix)
    return sorted(left, key=lambda each: each.origin is not None), sum(len(each.replies) for each in found)


def _check_writable(
    sheet: SheetWriter,
    extra: RowValues,
    run: Run,
    read: Callable[[Path], list[Hashable]],
    new: Hashable,
    fix: str,
) -> None:
    """Add a trial row to a copy of the sheet, and refuse the sheet unless the copy reads back as it should."""
    probe: RowValues = {"document": run.document, "question_id": run.question_id, "run": _TRIAL_RUN, "response": _PROBE}
    with TemporaryDirectory() as folder, suppress(InputError, UnicodeEncodeError):
        copy = Path(folder, sheet.path.name)
        copy.write_bytes(sheet.with_entries([probe | extra]))
        if Counter(read(copy)) == Counter([*(read(sheet.path) if _has_rows(sheet) else []), new]):
            return
    cause = "Replies cannot be added to it safely: its layout, formulas or encoding would not read back the same."
    raise InputError(Problem(sheet.path, None, cause, fix))


def _probed(run: Run) -> Hashable:
    return run.document, run.question_id, None, _TRIAL_RUN, _PROBE


def _replies(plan: Plan, path: Path, items: Sequence[Item]) -> list[Hashable]:
    settings: CaptureFile = plan.captures[-1].model_copy(update={"file": path.name})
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
