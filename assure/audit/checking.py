"""Reading a plan and all that it names, with no model. Every problem is reported at once."""

from dataclasses import dataclass
from pathlib import Path

from assure.audit.coverage import check_answers, check_tests, is_tested
from assure.audit.documents import find_sources, inspect_sources
from assure.errors import Problem
from assure.files import sha256
from assure.intake.captures import read_entries
from assure.intake.groundtruth import read_ground_truth
from assure.intake.opening import beside
from assure.intake.pastes import find_bad_pastes
from assure.intake.runs import Ledger
from assure.intake.tally import Tally
from assure.plan.loading import load_plan
from assure.plan.outline import read_outline
from assure.plan.schema import Plan
from assure.records.conversations import Conversation
from assure.records.items import Item
from assure.records.provenance import DocumentRecord, FileRecord, Notice
from assure.records.responses import Gap, Response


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


def check(plan: Path | str) -> Inputs:
    """Validate a plan and its inputs. Raises `InputError` with every problem found."""
    path = Path(plan)
    settings = load_plan(path)
    tally = Tally(files=[FileRecord(role="plan", path=path.name, sha256=sha256(path))])
    library: dict[str, list[Path]] = {}
    with tally.gathering():
        library = find_sources(settings, path.parent)
    items = _read_items(settings, path, library, tally)
    if not tally.problems:
        check_answers(settings, path.parent, items, tally)
    ledger = _read_captures(settings, path, items, tally)
    sources, documents = inspect_sources(settings, path, items, library, tally)
    tally.stop_if_problems()
    notices = [*tally.notices, *ledger.notices, *find_bad_pastes(ledger.responses, items)]
    return Inputs(settings, path, items, ledger.responses, ledger.gaps, [], sources, tally.files, documents, notices)


def load_items(plan: Plan, plan_path: Path) -> list[Item]:
    """The ground truth alone, for the steps that come before any capture. Answers may still be blank."""
    library: dict[str, list[Path]] = {}
    with Tally().gathering():  # The documents may not have arrived yet.
        library = find_sources(plan, plan_path.parent)
    tally = Tally()
    items = _read_items(plan, plan_path, library, tally)
    tally.stop_if_problems()
    return items


def _read_items(plan: Plan, path: Path, library: dict[str, list[Path]], tally: Tally) -> list[Item]:
    items, known = [], len(tally.problems)
    with tally.gathering():
        items = read_ground_truth(plan.groundtruth, path.parent, library, tally)
    if len(tally.problems) == known:
        check_tests(plan, path, items, tally)
    return items


def _read_captures(plan: Plan, path: Path, items: list[Item], tally: Tally) -> Ledger:
    ledger, known = Ledger(plan.exclude), len(tally.problems)
    first = beside(path.parent, plan.captures[0].file)
    if plan.target and not first.exists():
        fix = f"Run `assure capture {path}` to ask the plan's target."
        tally.problems.append(Problem(first, None, "There is no such file: nothing has been captured yet.", fix))
        return ledger
    entries = read_entries(plan, path.parent, items, tally)
    ledger.settle(entries, items, [item for item in items if is_tested(plan, item)], plan.runs)
    if items and len(tally.problems) == known:
        for index in sorted(set(range(len(plan.exclude))) - ledger.used):
            fix = "Check its names and its place against the captures, or remove it."
            tally.problems.append(read_outline(path).problem(["exclude", index], "This excludes nothing.", fix))
    tally.problems += ledger.problems
    return ledger
