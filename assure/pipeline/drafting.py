"""Drafting a ground truth from the plan's documents, and proposing answers to the team's own questions."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.metadata import version
from itertools import count
from pathlib import Path
from random import Random

from assure.core.errors import InputError, Problem
from assure.core.files import refuse_to_replace, write_atomically
from assure.core.folding import fold
from assure.core.grouping import grouped
from assure.core.items import PROPOSED_BY, Item
from assure.core.phrasing import suggest
from assure.core.progress import OnProgress, silent
from assure.core.provenance import DocumentRecord
from assure.datasets.blank_workbooks import without_examples
from assure.datasets.diagnostics import Diagnostics
from assure.datasets.draft_workbook import DraftRow, draft_workbook
from assure.datasets.files import resolve_path
from assure.datasets.groundtruth.question_types import TypeNames
from assure.datasets.names import DocumentNames
from assure.documents.reading import read_passages
from assure.documents.search import SourceIndex
from assure.drafting.absence import Absences
from assure.drafting.drafts import Draft, Dropped
from assure.drafting.facts import gather_facts
from assure.drafting.open_questions import OpenQuestions
from assure.drafting.owner import owner_name
from assure.drafting.proposals import Proposal, Proposer
from assure.drafting.selection import Selection
from assure.drafting.source import SourceFile
from assure.drafting.vetting import Vetting
from assure.judges.llm.asking import JobRunner
from assure.judges.llm.transcript import Transcript
from assure.judges.local.judge import LocalJudge
from assure.judges.opening import models_for
from assure.models.loader import Models
from assure.pipeline.answer_key import AnswerKey, is_answered
from assure.pipeline.documents import Library, find_sources, inspect_sources
from assure.pipeline.file_names import require_unicode_names
from assure.pipeline.preparing import require_workbook
from assure.plan.loading import load_plan
from assure.plan.outline import read_outline
from assure.plan.schema import Plan

PER_DOCUMENT, MOST_PER_DOCUMENT, SEED = 40, 1000, 1
_OPEN_SHARE = 0.2
_NONE_FOUND = "No answer was found. The search can miss, and works nothing out, so the document may still give one."
_NO_SOURCE = "No answer was looked for, since none of the plan's `documents` has this row's name."


@dataclass
class DraftedDocument:
    document: str
    owner: str
    """What its questions call the company."""
    items: list[Item] = field(default_factory=list)
    dropped: Dropped = field(default_factory=Counter)


@dataclass
class Drafted:
    """What one call of `draft` wrote."""

    file: Path
    is_ground_truth: bool
    """Whether the plan's `groundtruth` names the file."""
    llm: str | None = None
    """The model that was sent passages, if any was."""
    documents: list[DraftedDocument] = field(default_factory=list)
    kept: int = 0
    """The team's items that had an answer already."""
    proposed: int = 0
    not_found: int = 0
    without_source: int = 0
    """The team's blank items whose document is not among the plan's."""


def draft(
    plan: Path | str,
    out: Path | str | None = None,
    *,
    per_document: int = PER_DOCUMENT,
    seed: int = SEED,
    use_llm: bool = True,
    companies: Mapping[str, str] | None = None,
    on_progress: OnProgress = silent,
) -> Drafted:
    """Write a workbook with the plan's own items, if it has any, and up to `per_document` new ones on each document.

    `companies` says what the questions on a document call its owner, where its text and its file's name do not.
    """
    path = Path(plan)
    settings, home = load_plan(path), path.parent
    key = resolve_path(home, settings.groundtruth.file)
    out = Path(out) if out else key if key.suffix.lower() == ".xlsx" and not key.exists() else home / "draft.xlsx"
    require_workbook(out)
    refuse_to_replace([out], "Name another file with --out. It will hold the ground truth's rows too.")
    if not 0 <= per_document <= MOST_PER_DOCUMENT:
        cause = f"{per_document:,} items for each document cannot be drafted."
        raise InputError(Problem(path, None, cause, f"Ask for 0 to {MOST_PER_DOCUMENT:,}."))
    library, records = _sources(settings, path)
    owners = _owners(companies or {}, library, path)
    own = _own_items(settings, home, library) if key.exists() else []
    # Of the plan's endpoints, only the judge is trusted with the documents.
    llm = settings.judge if use_llm and settings.judge.kind == "llm" else None
    runner = JobRunner(llm, Transcript(None)) if llm else None
    drafter = _Drafter(home, seed, per_document, models_for(settings.judge, home), runner, _free_ids(own))
    result = Drafted(out, out.resolve() == key.resolve(), kept=sum(map(is_answered, own)))
    names, rows = DocumentNames(library), {item.key: DraftRow(item) for item in own}
    by_source = grouped(own, lambda item: names.find(item.document))
    unsought = [item for item in by_source.get(None, []) if not is_answered(item)]
    rows |= {item.key: DraftRow(item, note=_NO_SOURCE) for item in unsought}
    for done, (document, files) in enumerate(library.items()):
        on_progress(f"Drafting from {document}", done, len(library))
        passages = [passage for file in files for passage in read_passages(file, document, home)]
        source = SourceFile(owners.get(document) or owner_name(document, passages), passages)
        asked = by_source.get(document, [])
        rows |= {row.item.key: row for row in drafter.proposals(source, asked)}
        drafted = DraftedDocument(asked[0].document if asked else document, source.owner)
        rows |= {row.item.key: row for row in drafter.new_rows(source, asked, records[document], drafted)}
        result.documents.append(drafted)
    result.proposed = sum(bool(row.confidence) for row in rows.values())
    result.without_source = len(unsought)
    result.not_found = len(own) - result.kept - result.proposed - result.without_source
    result.llm = llm.model if llm and runner and runner.usage.calls else None
    about = {"Seed": seed, "Asked for each document": per_document, "LLM": result.llm or "None"}
    about["Companies"] = "\n".join(f"{each.document}: {each.owner}" for each in result.documents)
    dropped = {each.document: {str(why): n for why, n in each.dropped.most_common()} for each in result.documents}
    about["assure"] = version("assure-audit")
    write_atomically(out, draft_workbook(list(rows.values()), dropped, about, TypeNames(settings.groundtruth.types)))
    return result


@dataclass
class _Drafter:
    home: Path
    seed: int
    wanted: int
    models: Models
    runner: JobRunner | None
    """One for all the documents, since it counts the calls against `max_calls`."""
    ids: Iterator[str]

    def proposals(self, source: SourceFile, asked: Sequence[Item]) -> Iterator[DraftRow]:
        if blank := [item for item in asked if not is_answered(item)]:
            proposer = Proposer(
                SourceIndex(source.passages, self.models.embedder), source.owner, LocalJudge(self.models)
            )
            yield from (_proposed(item, proposer.propose(item)) for item in blank)

    def new_rows(
        self, source: SourceFile, asked: Sequence[Item], files: Sequence[DocumentRecord], result: DraftedDocument
    ) -> Iterator[DraftRow]:
        if not self.wanted:
            return
        # Each document has its own stream, so that adding one changes no other's questions.
        random, vetting = Random(f"{self.seed} {fold(result.document)}"), Vetting(self.home, asked)
        drafts: list[Draft] = []
        if self.runner:
            questions = OpenQuestions(self.runner, self.models)
            drafts += questions.draft(source, round(_OPEN_SHARE * self.wanted), vetting, random, result.dropped)
        absences = Absences(source, sum(f.pages or 0 for f in files), sum(len(f.pages_without_text) for f in files))
        selection = Selection(gather_facts(source, result.dropped), absences, vetting, random, result.dropped)
        drafts += selection.choose(self.wanted - len(drafts))
        for each in sorted(drafts, key=_place):
            result.items.append(each.as_item(result.document, next(self.ids)))
            within = f" In {each.source.file}." if each.source and len(files) > 1 else ""
            yield DraftRow(result.items[-1], note=f"Drafted as: {each.kind}.{within}")


def _place(draft: Draft) -> tuple[bool, str, int]:
    return draft.source is None, (draft.source and draft.source.file) or "", (draft.source and draft.source.page) or 0


def _proposed(item: Item, proposal: Proposal | None) -> DraftRow:
    """Fill in only what is empty. A validation of a blank answer is none of this one."""
    if proposal is None:
        return DraftRow(item, note=_NONE_FOUND)
    author, found = f"{PROPOSED_BY}, {proposal.confidence} confidence)", proposal.evidence
    update: dict[str, object] = {"author": "; ".join(filter(None, [author, item.author])), "validated_by": None}
    update |= {"reasoning": proposal.answer} if item.type == "reasoning" else {"answers": [proposal.answer]}
    notes = [proposal.note]
    if item.quote or item.page:
        notes.append(f"The proposal rests on{f' page {found.page}' if found.page else ''}: {found.quote}")
    else:
        update |= {"quote": found.quote, "page": found.page and str(found.page)}
    return DraftRow(item.model_copy(update=update), proposal.confidence, " ".join(notes).strip())


def _sources(plan: Plan, path: Path) -> tuple[Library, dict[str, list[DocumentRecord]]]:
    require_unicode_names(plan, path)
    library, diagnostics = find_sources(plan, path.parent), Diagnostics()
    if not library:
        fix = "Add `documents:` with the folder that holds them."
        raise InputError(read_outline(path).problem([], "The plan names no documents to draft from.", fix))
    records = inspect_sources(plan, path.parent, library, diagnostics)
    diagnostics.stop_if_problems()
    return library, grouped(records, lambda record: record.document)


def _owners(companies: Mapping[str, str], library: Library, path: Path) -> dict[str, str]:
    names, owners = DocumentNames(library), {}
    for document, company in companies.items():
        if not (found := names.find(document)):
            raise InputError(Problem(path, None, f"It has no document `{document}`.", suggest(document, library)))
        owners[found] = company.strip()
    return owners


def _own_items(plan: Plan, home: Path, library: Library) -> list[Item]:
    key = AnswerKey.read(plan.groundtruth, home, library)
    if key.problems:
        raise InputError(key.problems)
    return without_examples(list(key.items.values()))


def _free_ids(items: Sequence[Item]) -> Iterator[str]:
    """Number the drafts across all documents, since the report takes one id for one question."""
    taken = (int(found[1]) for item in items if (found := re.fullmatch(r"d\W?(\d{1,9})", fold(item.question_id))))
    return (f"D{number:03}" for number in count(max(taken, default=0) + 1))
