"""Gives items the variants that the plan asks for, and reads the file of paraphrases."""

from collections.abc import Sequence
from pathlib import Path

from assure.core.errors import InputError, Problem
from assure.core.files import sha256
from assure.core.folding import fold
from assure.core.items import Item, Variant
from assure.core.phrasing import excerpt, some
from assure.core.provenance import FileRecord, relative
from assure.datasets.cells import NamedRow, read_rows
from assure.datasets.diagnostics import Diagnostics
from assure.datasets.files import resolve_path
from assure.datasets.names import ItemNames
from assure.plan.schema import Plan
from assure.targets.variants import make_variants

PARAPHRASE_COLUMNS = ("document", "question_id", "variant", "paraphrase")


def add_variants(plan: Plan, plan_path: Path, items: Sequence[Item], diagnostics: Diagnostics) -> None:
    """Add variants to the items of `stability` and `similarity` tests, since no other test measures them."""
    if plan.variants is None:
        return
    compared = compared_items(plan, items)
    for item in compared:
        item.variants |= make_variants(item, plan.variants)
    if plan.variants.paraphrases:
        with diagnostics.gathering():
            _add_paraphrases(
                resolve_path(plan_path.parent, plan.variants.paraphrases.file), plan_path, items, compared, diagnostics
            )
    if not any(item.variants for item in compared):
        message = "The plan's `variants` give none. They apply to the items of `stability` and `similarity` tests."
        diagnostics.notice("no_variants", message, plan_path.name)


def compared_items(plan: Plan, items: Sequence[Item]) -> list[Item]:
    tests = [test for _, test in plan.tests() if test.declaration.measures_variants]
    return [item for item in items if any(test.covers(item) for test in tests)]


def item_of(row: NamedRow, names: ItemNames, document: str, question_id: str) -> Item:
    """Find the item that a row names. The row may leave out the document if only one has that question."""
    known = names.documents.find(document) if document.strip() else None
    if document.strip() and known is None:
        cause = f"The document `{excerpt(document)}` is not in the ground truth."
        raise InputError(row.problem("document", cause, names.document_meant(document).advice))
    keys = {asked.key for asked in names.on(known or "", names.by_id_or_wording, question_id)}
    if not keys:
        cause = f"The question `{excerpt(question_id)}` is not in the ground truth{f' for {known}' if known else ''}."
        raise InputError(row.problem("question_id", cause, names.question_meant(question_id, known or "").advice))
    if len(keys) > 1:
        cause = f"This could be any of {some(sorted(f'{key.question_id} on {key.document}' for key in keys))}."
        raise InputError(row.problem("question_id", cause, "Give both its `document` and its `question_id`."))
    return names.items[keys.pop()]


def _add_paraphrases(
    path: Path, plan_path: Path, items: Sequence[Item], compared: Sequence[Item], diagnostics: Diagnostics
) -> None:
    if not path.exists():
        fix = f"Run `assure paraphrase {plan_path}`, and read the file that it writes."
        raise InputError(Problem(path, None, "There is no such file: no paraphrases have been written yet.", fix))
    names, wanted = ItemNames(items), {item.key for item in compared}
    for row in read_rows(path, PARAPHRASE_COLUMNS, ["question"], home=plan_path.parent, diagnostics=diagnostics):
        with diagnostics.gathering():
            item = item_of(row, names, row["document"], row["question_id"])
            if row["paraphrase"] and item.key in wanted:
                _add_paraphrase(item, row)
    diagnostics.files.append(FileRecord(role="paraphrases", path=relative(path, plan_path.parent), sha256=sha256(path)))


def _add_paraphrase(item: Item, row: NamedRow) -> None:
    name = row["variant"].strip()
    if not name or fold(name) in map(fold, item.variants):
        cause = f"Each paraphrase of {item.question_id} on {item.document} needs a name of its own."
        raise InputError(row.problem("variant", cause, "Name it, such as paraphrase_9."))
    if row["question"] and fold(row["question"]) != fold(item.question):
        cause = f"The ground truth has reworded {item.question_id} on {item.document} since this was written."
        fix = "Delete the row and run `assure paraphrase` again, or bring its `question` and `paraphrase` up to date."
        raise InputError(row.problem("question", cause, fix))
    item.variants[name] = Variant(question=row["paraphrase"].strip())
