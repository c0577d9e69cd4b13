"""Reading a plan and all that it names, with no model. Every problem is reported at once."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from assure.audit.coverage import check_tests, is_asked, is_marked, needs_source
from assure.audit.documents import Library, find_sources, inspect_sources, match_sources, require_sources
from assure.errors import Problem
from assure.evaluators.reach import criteria_notices
from assure.files import sha256
from assure.intake.captures import read_entries
from assure.intake.conversations import read_conversations
from assure.intake.groundtruth import read_ground_truth
from assure.intake.journal import journal_of
from assure.intake.opening import beside
from assure.intake.pastes import find_bad_pastes
from assure.intake.runs import Ledger
from assure.intake.tally import Tally
from assure.intake.variants import add_variants
from assure.plan.loading import load_plan
from assure.plan.outline import read_outline
from assure.plan.schema import Plan
from assure.records.comparison import Baseline
from assure.records.conversations import Conversation
from assure.records.items import Item
from assure.records.provenance import DocumentRecord, FileRecord, Notice
from assure.records.responses import Gap, Response
from assure.report.supplements import check_supplements
from assure.results.baselines import load_baseline


@dataclass
class Inputs:
    plan: Plan
    plan_path: Path
    items: list[Item]
    responses: list[Response]
    gaps: list[Gap]
    conversations: list[Conversation]
    sources: dict[str, list[Path]]
    """Each document's files, by its id as the items spell it."""
    files: list[FileRecord]
    documents: list[DocumentRecord]
    notices: list[Notice]
    earlier: Baseline | None


def check(plan: Path | str) -> Inputs:
    """Validate a plan and its inputs. Raises `InputError` with every problem found."""
    path = Path(plan)
    settings = load_plan(path)
    tally = Tally(files=[FileRecord(role="plan", path=path.name, sha256=sha256(path))])
    library: Library = {}
    with tally.gathering():
        library = find_sources(settings, path.parent)
    items = _read_items(settings, path, library, tally, answered=True)
    ledger = _read_captures(settings, path, items, tally)
    conversations = read_conversations(settings, path, items, tally)
    require_sources(settings, path, (item for item in items if needs_source(settings, item)), library, tally)
    sources = match_sources(items, library)
    documents = inspect_sources(settings, path.parent, sources, tally)
    with tally.gathering():
        check_supplements(settings, path)
    with tally.gathering():
        earlier = load_baseline(settings, path)
    tally.stop_if_problems()
    responses = ledger.responses
    notices = [
        *tally.notices,
        *ledger.notices,
        *_unsaved_replies(tally.files, path),
        *find_bad_pastes(responses, items),
        *criteria_notices(settings.tests(), items, settings.basis),
    ]
    return Inputs(
        settings, path, items, responses, ledger.gaps, conversations, sources, tally.files, documents, notices, earlier
    )


def load_items(plan: Plan, plan_path: Path) -> list[Item]:
    """The ground truth alone, for the steps that come before any capture. Answers may still be blank."""
    library: Library = {}
    with Tally().gathering():  # The documents may not have arrived yet.
        library = find_sources(plan, plan_path.parent)
    tally = Tally()
    items = _read_items(plan, plan_path, library, tally, answered=False)
    tally.stop_if_problems()
    return items


def _read_items(plan: Plan, path: Path, library: Library, tally: Tally, answered: bool) -> list[Item]:
    items = []
    needs_answer = partial(is_marked, plan) if answered else lambda _: False
    with tally.gathering():
        items = read_ground_truth(plan.groundtruth, path.parent, library, tally, needs_answer)
        check_tests(plan, path, items, tally)
        add_variants(plan, path, items, tally)
    return items


def _read_captures(plan: Plan, path: Path, items: list[Item], tally: Tally) -> Ledger:
    ledger, known = Ledger(plan.exclude), len(tally.problems)
    asked = [item for item in items if is_asked(plan, item)]
    if problem := _not_captured(plan, path):
        tally.problems += [problem] if asked else []
    else:
        ledger.settle(read_entries(plan, path.parent, items, tally), items, asked, plan.runs)
    if items and len(tally.problems) == known:
        for index in sorted(set(range(len(plan.exclude))) - ledger.used):
            fix = (
                "Check its names and its place against the captures, or remove it. It does not apply to conversations."
            )
            tally.problems.append(read_outline(path).problem(["exclude", index], "This excludes nothing.", fix))
    tally.problems += ledger.problems
    return ledger


def _unsaved_replies(files: list[FileRecord], plan_path: Path) -> Iterator[Notice]:
    for file in files:
        if journal_of(beside(plan_path.parent, file.path)).exists():
            message = (
                "A capture was stopped or is still going, and its latest replies are not yet in this file, so they "
                f"are not scored. `assure capture {plan_path.name}` adds them."
            )
            yield Notice(kind="unsaved_replies", message=message, place=file.path)


def _not_captured(plan: Plan, path: Path) -> Problem | None:
    if not plan.captures:
        fix = "Add `captures:` with the file, the folder or the list of files that hold the replies."
        return read_outline(path).problem([], "The key `captures` is missing.", fix)
    written = beside(path.parent, plan.captures[-1].file)
    if plan.target and not written.exists():
        fix = f"Run `assure capture {path}` to ask the plan's target."
        return Problem(written, None, "There is no such file: nothing has been captured yet.", fix)
    return None
