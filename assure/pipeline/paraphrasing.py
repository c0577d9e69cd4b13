"""Having an LLM reword the questions, into a file that a person reads before anything is asked."""

from dataclasses import dataclass, field
from pathlib import Path

from assure.core.errors import InputError
from assure.core.grouping import grouped
from assure.core.items import Item, ItemKey
from assure.core.phrasing import excerpt
from assure.core.progress import OnProgress, silent
from assure.datasets.cells import read_rows
from assure.datasets.files import resolve_path
from assure.datasets.journal import open_journal
from assure.datasets.names import ItemNames
from assure.datasets.sheet_writer import RowValues, SheetWriter
from assure.datasets.variants import PARAPHRASE_COLUMNS, compared_items, item_of
from assure.endpoints.failures import CallFailed
from assure.pipeline.backlog import require_own_file
from assure.pipeline.checking import load_items
from assure.plan.inputs import SheetFile
from assure.plan.loading import load_plan
from assure.plan.outline import read_outline
from assure.plan.schema import Plan
from assure.targets.challenger import Challenger, changes


@dataclass
class Paraphrased:
    file: Path
    written: int = 0
    doubtful: int = 0
    """Those that lose or add a quantity or a name."""
    errors: list[str] = field(default_factory=list)


def paraphrase(plan: Path | str, *, on_progress: OnProgress = silent) -> Paraphrased:
    """Write paraphrases of the questions that have none. Rows that are there already stay as they are."""
    path = Path(plan)
    settings = load_plan(path)
    if settings.variants is None or (wanted := settings.variants.paraphrases) is None:
        fix = "Add `variants: {paraphrases: {count: 2}}`."
        raise InputError(read_outline(path).problem(["variants"], "The plan asks for no paraphrases.", fix))
    challenger = open_challenger(settings, path)
    items = load_items(settings.model_copy(update={"variants": None}), path)
    result = Paraphrased(resolve_path(path.parent, wanted.file))
    sheet = SheetWriter(
        result.file, ("document", "question_id", "variant"), SheetFile(file=wanted.file), kept="paraphrase"
    )
    require_own_file(result.file, "paraphrases", settings, path, "Name a file of their own under `paraphrases`.")
    with open_journal(sheet) as journal:
        done = _paraphrased(result.file, items)
        left = grouped((item for item in compared_items(settings, items) if item.key not in done), lambda i: i.question)
        for count, (question, same) in enumerate(left.items()):
            on_progress(f"Paraphrasing {same[0].question_id}", count, len(left))
            try:
                texts = challenger.paraphrase(question, wanted.count)
            except CallFailed as failure:
                result.errors.append(f"{same[0].question_id} on {same[0].document}: {excerpt(str(failure), 300)}")
                continue
            rows = [_row(item, number, text) for item in same for number, text in enumerate(texts, 1)]
            journal.add(*rows)
            result.written += len(rows)
            result.doubtful += sum(bool(row["check"]) for row in rows)
    return result


def open_challenger(plan: Plan, path: Path) -> Challenger:
    if plan.challenger is None:
        fix = "Name it, as in `challenger: {base_url: ..., model: ...}`."
        raise InputError(read_outline(path).problem([], "Paraphrases and `llm` challenges need an LLM.", fix))
    return Challenger(plan.challenger)


def _paraphrased(file: Path, items: list[Item]) -> set[ItemKey]:
    rows, names = read_rows(file, PARAPHRASE_COLUMNS) if file.exists() else [], ItemNames(items)
    return {item_of(row, names, row["document"], row["question_id"]).key for row in rows}


def _row(item: Item, number: int, text: str) -> RowValues:
    labels: RowValues = {"document": item.document, "question_id": item.question_id, "variant": f"paraphrase_{number}"}
    return labels | {"question": item.question, "paraphrase": text, "check": changes(item.question, text) or None}
