"""Reading a plan and all that it names, with no model. Every problem is reported at once."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from assure.core.comparison import Baseline
from assure.core.contexts import Context
from assure.core.conversations import Conversation
from assure.core.errors import InputError, Problem
from assure.core.files import sha256
from assure.core.items import Item
from assure.core.phrasing import counted, some
from assure.core.provenance import DocumentRecord, FileRecord, Notice
from assure.core.responses import Gap, Response
from assure.datasets.captures import read_entries
from assure.datasets.conversations import read_conversations
from assure.datasets.diagnostics import Diagnostics
from assure.datasets.exclusions import Exclusions
from assure.datasets.files import resolve_path
from assure.datasets.groundtruth import read_ground_truth
from assure.datasets.journal import journal_of
from assure.datasets.pastes import find_bad_pastes
from assure.datasets.runs import RunMatcher
from assure.datasets.variants import add_variants
from assure.evaluators.base import Evaluator
from assure.pipeline.contexts import check_contexts
from assure.pipeline.coverage import check_tests, is_asked, is_marked, needs_source
from assure.pipeline.documents import Library, find_sources, inspect_sources, match_sources, require_sources
from assure.pipeline.file_names import require_unicode_names
from assure.pipeline.lock_notices import lock_notices
from assure.pipeline.planned_runs import refuse_too_many_runs
from assure.pipeline.retesting import load_baseline
from assure.plan.loading import load_with_evaluators
from assure.plan.locking import Terms, lock_path, unamended_changes
from assure.plan.outline import read_outline
from assure.plan.schema import Plan
from assure.report.supplements import check_supplements
from assure.stats.feasibility import criteria_notices


@dataclass
class Inputs:
    plan: Plan
    plan_path: Path
    items: list[Item]
    responses: list[Response]
    contexts: dict[str, Context]
    gaps: list[Gap]
    conversations: list[Conversation]
    sources: dict[str, list[Path]]
    """Each document's files, by its id as the items spell it."""
    files: list[FileRecord]
    documents: list[DocumentRecord]
    notices: list[Notice]
    earlier: Baseline | None
    evaluators: list[Evaluator]


def check(plan: Path | str) -> Inputs:
    """Validate a plan and its inputs. Raises `InputError` with every problem found."""
    inputs, diagnostics = read_inputs(Path(plan))
    diagnostics.stop_if_problems()
    return inputs


def read_inputs(path: Path) -> tuple[Inputs, Diagnostics]:
    """Read as much as can be read of what a valid plan names. The inputs are whole only if there is no problem."""
    settings, evaluators = load_with_evaluators(path)
    require_unicode_names(settings, path)
    diagnostics = Diagnostics(files=[FileRecord(role="plan", path=path.name, sha256=sha256(path))])
    library: Library = {}
    with diagnostics.gathering():
        library = find_sources(settings, path.parent)
    items = _read_items(settings, path, library, diagnostics, answered=True)
    known = len(diagnostics.problems)
    changes = [] if known else _changes_since_lock(settings, path, items)
    matcher = read_captures(settings, path, items, diagnostics)
    conversations = read_conversations(settings, path, items, diagnostics, matcher.exclusions)
    if items and len(diagnostics.problems) == known + len(matcher.problems):
        diagnostics.problems += _unused_exclusions(matcher.exclusions, path)
    require_sources(settings, path, (item for item in items if needs_source(settings, item)), library, diagnostics)
    sources = match_sources(items, library)
    documents = inspect_sources(settings, path.parent, sources, diagnostics)
    if not diagnostics.problems:
        check_contexts(settings, evaluators, path, items, matcher, sources, diagnostics)
    with diagnostics.gathering():
        check_supplements(settings, path)
    with diagnostics.gathering():
        _check_word_template(settings, path)
    earlier = None
    with diagnostics.gathering():
        earlier = load_baseline(settings, path)
    responses = matcher.responses
    notices = [
        *lock_notices(changes, path),
        *diagnostics.notices,
        *matcher.notices,
        *_unaccepted_drafts(items),
        *_unsaved_replies(diagnostics.files, path),
        *find_bad_pastes(responses, items),
        *criteria_notices(settings.tests(), items, settings.basis, settings.judge_is_benchmarked),
    ]
    inputs = Inputs(
        settings,
        path,
        items,
        responses,
        matcher.contexts,
        matcher.gaps,
        conversations,
        sources,
        diagnostics.files,
        documents,
        notices,
        earlier,
        evaluators,
    )
    return inputs, diagnostics


def load_items(plan: Plan, plan_path: Path) -> list[Item]:
    """The ground truth alone, for the steps that come before any capture. Answers may still be blank."""
    require_unicode_names(plan, plan_path)
    library: Library = {}
    with Diagnostics().gathering():  # The documents may not have arrived yet.
        library = find_sources(plan, plan_path.parent)
    diagnostics = Diagnostics()
    items = _read_items(plan, plan_path, library, diagnostics, answered=False)
    diagnostics.stop_if_problems()
    return items


def terms_of(plan: Plan, path: Path, items: Sequence[Item]) -> Terms:
    """Give what a lock would fix now."""
    return Terms.of(plan, sha256(path), items, sha256(resolve_path(path.parent, plan.groundtruth.file)))


def _changes_since_lock(plan: Plan, path: Path, items: Sequence[Item]) -> list[str]:
    with suppress(InputError):  # `check_supplements` reports a damaged lock.
        return unamended_changes(path, terms_of(plan, path, items)) if lock_path(path).is_file() else []
    return []


def _check_word_template(plan: Plan, path: Path) -> None:
    if plan.firm.word_template:
        from assure.report.word.template import firms_document

        firms_document(resolve_path(path.parent, plan.firm.word_template))


def is_still_to_come(problem: Problem, plan: Plan, plan_path: Path) -> bool:
    """Whether a problem is only that a file or a folder of the plan's has not been started."""
    names = [*plan.documents, plan.groundtruth.file, *(captures.file for captures in plan.captures[-1:])]
    path = Path(problem.file)
    is_empty = not path.exists() or (path.is_dir() and all(each.name.startswith(".") for each in path.iterdir()))
    return is_empty and path in [resolve_path(plan_path.parent, name) for name in names]


def _read_items(plan: Plan, path: Path, library: Library, diagnostics: Diagnostics, answered: bool) -> list[Item]:
    items = []
    needs_answer = partial(is_marked, plan) if answered else lambda _: False
    with diagnostics.gathering():
        items = read_ground_truth(plan.groundtruth, path.parent, library, diagnostics, needs_answer)
        check_tests(plan, path, items, diagnostics)
        add_variants(plan, path, items, diagnostics)
    try:
        refuse_too_many_runs(plan, path, items)
    except InputError as error:
        diagnostics.problems += error.problems
        return []
    return items


def read_captures(plan: Plan, path: Path, items: list[Item], diagnostics: Diagnostics) -> RunMatcher:
    reading = [test for _, test in plan.tests() if test.declaration.contexts]
    matcher = RunMatcher(plan.exclude, {item.key for item in items if any(test.covers(item) for test in reading)})
    asked = [item for item in items if is_asked(plan, item)]
    if problem := _not_captured(plan, path):
        diagnostics.problems += [problem] if asked else []
    matcher.match([] if problem else read_entries(plan, path.parent, items, diagnostics), items, asked, plan.runs)
    diagnostics.problems += matcher.problems
    return matcher


def _unused_exclusions(exclusions: Exclusions, path: Path) -> list[Problem]:
    if not (unused := sorted(set(range(len(exclusions.entries))) - exclusions.used)):
        return []
    outline, fix = read_outline(path), "Check its names and its place against the sheets, or remove it."
    return [outline.problem(["exclude", index], "This excludes nothing.", fix) for index in unused]


def _unaccepted_drafts(items: list[Item]) -> Iterator[Notice]:
    if waiting := [item for item in items if item.awaits_acceptance]:
        names = some([f"{item.question_id} on {item.document}" for item in waiting], 3)
        message = (
            f"Nobody has accepted {counted(len(waiting), 'drafted item')}: {names}. Replies are marked against a "
            "machine's answer until a person accepts it, in `assure open` or under `validated_by`."
        )
        yield Notice(kind="unaccepted_drafts", message=message, place=waiting[0].origin and str(waiting[0].origin))


def _unsaved_replies(files: list[FileRecord], plan_path: Path) -> Iterator[Notice]:
    for file in files:
        if journal_of(resolve_path(plan_path.parent, file.path)).exists():
            message = (
                "A capture was stopped or is still going, and its latest replies are not yet in this file, so they "
                f"are not scored. `assure capture {plan_path.name}` or `assure open` adds them."
            )
            yield Notice(kind="unsaved_replies", message=message, place=file.path)


def _not_captured(plan: Plan, path: Path) -> Problem | None:
    if not plan.captures:
        fix = "Add `captures:` with the file, the folder or the list of files that hold the replies."
        return read_outline(path).problem([], "The key `captures` is missing.", fix)
    written = resolve_path(path.parent, plan.captures[-1].file)
    if plan.target and not written.exists():
        fix = f"Run `assure capture {path}` to ask the plan's target."
        return Problem(written, None, "There is no such file: nothing has been captured yet.", fix)
    return None
