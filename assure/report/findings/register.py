"""All of an audit's findings, after people's notes, merges and withdrawals."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from assure.core.folding import fold
from assure.core.grouping import grouped
from assure.core.history import FindingNote, Notes, Severity
from assure.core.items import Item
from assure.core.phrasing import counted, listed
from assure.core.responses import RunKey
from assure.report import wording
from assure.report.failures import Failure, ReportedTest, reported_tests
from assure.report.findings.drafts import Draft, drafts_of
from assure.report.findings.finding import AttachedNote, Finding, first_title
from assure.report.findings.themes import rank, theme_of
from assure.report.findings.tracing import TracedFailure, own_theme
from assure.report.reasons import readable
from assure.results.model import Results

GRAVEST_FIRST: list[Severity | None] = ["high", "medium", None, "low"]


@dataclass(frozen=True)
class Register:
    findings: list[Finding]
    """The gravest first: by the severity that people gave, then by unmet criteria, the risk's impact and the extent."""
    withdrawn: list[Finding]
    unmatched: list[FindingNote]
    """What people wrote on findings that this run does not give."""
    unmerged: list[FindingNote]
    """Those that stand alone, since this run does not give the finding that they were to be merged into."""
    held: Sequence[FindingNote] = ()
    """What people wrote on failures that now wait for the experts to settle the answer key."""


def draft_findings(results: Results, tests: Sequence[ReportedTest]) -> list[Finding]:
    """The findings that stand."""
    return register_of(results, tests).findings


def register_of(results: Results, tests: Sequence[ReportedTest]) -> Register:
    register = with_notes(drafts_of(tests), results.notes, results.items)
    held = [note for note in register.unmatched if any(_is_on(note, each) for test in tests for each in test.held)]
    return replace(register, unmatched=[note for note in register.unmatched if note not in held], held=held)


def _is_on(note: FindingNote, failure: Failure) -> bool:
    asked = set(map(fold, [note.question_id] if note.question_id else note.first_seen_on))
    is_of_its_kind = theme_of(note.cause) in (theme_of(failure.cause), own_theme(failure))
    return is_of_its_kind and (not asked or fold(failure.run.question_id) in asked)


def with_notes(drafts: Sequence[Draft], notes: Notes, items: Sequence[Item]) -> Register:
    written = {note.key: note for note in notes.findings}
    heads = [(FindingNote(cause=draft.theme.name), [draft]) for draft in drafts]
    heads += [(note, []) for note in notes.findings if note.own]
    found = {blank.key: Finding(written.get(blank.key, blank), some) for blank, some in heads}
    questions = {fold(name): some for name, some in grouped(items, lambda item: item.question_id).items()}
    unmatched = []
    for note in notes.findings:
        if note.key in found or not note.is_written:
            continue
        keys = [FindingNote(cause=draft.theme.name).key for draft in drafts if _follows(note, draft)]
        if len(keys) == 1 and found[keys[0]].note.key not in written and _is_the_same(note, found[keys[0]]):
            found[keys[0]] = replace(found[keys[0]], note=note)
        elif keys:
            for key in keys:
                found[key].attached.append(AttachedNote(_subject(note, questions), note, is_earlier=True))
        else:
            unmatched.append(note)
    unmerged = list(_merge(found))
    named = [replace(each, wordings=_wordings(each, questions)) for each in sorted(found.values(), key=_gravity)]
    standing = [replace(f, number=n) for n, f in enumerate((f for f in named if not f.note.withdrawn), start=1)]
    withdrawn = [finding for finding in named if finding.note.withdrawn]
    every = [*standing, *withdrawn]
    return Register(
        findings=[replace(f, elsewhere=_elsewhere(f, every), unexplained=_unexplained(f, every)) for f in standing],
        withdrawn=withdrawn,
        unmatched=unmatched,
        unmerged=unmerged,
    )


def _follows(note: FindingNote, draft: Draft) -> bool:
    """Whether the failures that a note was written on are now in this draft.

    The note of a finding that has gone follows only faults of its kind, and all faulty statements are of one kind.
    """
    if note.question_id:
        return note.key in draft.causes_by_question
    theme, asked = theme_of(note.cause), set(map(fold, note.first_seen_on))
    now = (theme_of(cause) for question, cause in draft.causes_by_question if question in asked)
    return any(each == theme or (each.is_of_statements and theme.is_of_statements) for each in now)


def _is_the_same(note: FindingNote, finding: Finding) -> bool:
    """Whether a finding that is new since the note was written has only the note's questions, so is its finding."""
    return {fold(each.failure.run.question_id) for each in finding.drafts[0].traced} <= set(
        map(fold, note.first_seen_on)
    )


def _subject(note: FindingNote, questions: dict[str, list[Item]]) -> str:
    if note.question_id is None:
        return f"“{note.title or first_title(note)}”, an earlier finding on the same questions"
    items = questions[fold(note.question_id)]
    return f"“{wording.clip(readable(wording.common_wording(items)), 160)}” ({items[0].question_id}, {note.cause})"


def _merge(found: dict[tuple[str, str], Finding]) -> Iterator[FindingNote]:
    """Move each merged finding into its target, and yield the notes of those whose target is not there."""
    by_name = {name: finding for (_, theme), finding in found.items() for name in (theme, fold(finding.note.cause))}
    for key, finding in [(key, finding) for key, finding in found.items() if finding.note.merge_into]:
        note, target = finding.note, by_name.get(fold(finding.note.merge_into or ""))
        if target is None or target.note.merge_into or target.note.withdrawn:
            yield note
            continue
        del found[key]
        target.drafts.extend(finding.drafts)
        target.merged.append(finding)
        own = [AttachedNote(f"“{finding.title}”, which was merged into this", note)] * note.has_answers
        target.attached.extend(each for each in (*own, *finding.attached) if each not in target.attached)


def _wordings(finding: Finding, questions: dict[str, list[Item]]) -> dict[str, str]:
    named = (name for each in (finding, *finding.merged) for name in each.note.questions)
    asked = [(name, questions.get(fold(name))) for name in named]
    return {
        items[0].question_id if items else name: readable(wording.common_wording(items))
        if items
        else "Not a question of this audit"
        for name, items in asked
    }


def _elsewhere(finding: Finding, findings: Sequence[Finding]) -> str:
    themes = {draft.theme for draft in finding.drafts}
    places = _other_replies(finding, findings, lambda each: each.follows and own_theme(each.failure) in themes)
    replies, under = counted(len(places), "more such reply"), listed(dict.fromkeys(places.values()))
    return f"{replies} {'is' if len(places) == 1 else 'are'} reported by cause, under {under}." if places else ""


def _unexplained(finding: Finding, findings: Sequence[Finding]) -> str:
    if not any(draft.theme.is_of_figures for draft in finding.drafts):
        return ""
    places = _other_replies(finding, findings, lambda each: each.is_an_unexplained_figure)
    replies, under = counted(len(places), "other reply"), listed(dict.fromkeys(places.values()))
    return f"There may be more: the cause is not known in {replies}, under {under}." if places else ""


def _other_replies(
    finding: Finding, findings: Sequence[Finding], counts: Callable[[TracedFailure], bool]
) -> dict[RunKey, str]:
    """Say where each reply is reported that has a failure which `counts`, and is not in this finding."""
    own = {each.run.run_key for each in finding.failures}
    return {
        each.failure.run.run_key: other.reference if other.number else "a withdrawn finding"
        for other in findings
        for each in other.traced
        if each.failure.run.run_key not in own and counts(each)
    }


def _gravity(finding: Finding) -> tuple[int, ...]:
    verdicts = {criterion.verdict for criterion in finding.criteria}
    theme = min((rank(draft.theme) for draft in finding.drafts), default=0)
    affected = len({key for draft in finding.drafts for key in draft.affected})
    impact = GRAVEST_FIRST.index(finding.impact)
    return GRAVEST_FIRST.index(finding.severity), "not_met" not in verdicts, impact, -affected, theme


def unrated_findings_warnings(results: Results) -> Iterator[str]:
    """For a signer. It gives no title, which could tell a reviewer the verdicts of the blind sample."""
    findings = draft_findings(results, reported_tests(results))
    lacking = {"severity": sum(not f.severity for f in findings), "owner": sum(not f.owner for f in findings)}
    said = [f"{counted(n, 'finding')} {'has' if n == 1 else 'have'} no {part}" for part, n in lacking.items() if n]
    if said:
        yield f"{listed(said)}. Write them in the app’s Findings, or in the file that `assure notes` starts."
