"""Measure how many clauses keep their verdict when a suite's pages are scanned, and how well numbers are read.

    python -m benchmarks.ocr SUITE [--only DOCUMENT] [--worn] [--around N]

Each document is cut down to the pages that the suite's labels cite, with their neighbours. That excerpt is judged
twice: from its text, and from pictures of its pages at 200 dpi. The experts' reasoning is left out, so that only the
pages can decide. Pages and verdicts are cached, so a run that is stopped goes on where it was. Times hold only for
pages that were not cached.
"""

import csv
import json
import random
import time
from collections import Counter
from pathlib import Path
from typing import Annotated

import pypdfium2
import typer
from PIL import Image, ImageFilter

import assure
from assure.core.items import Item
from assure.documents.passages import NUMBER
from assure.documents.search import SourceIndex
from assure.judges.opening import open_judge
from assure.judges.protocol import Reply
from assure.judges.settings import LocalJudgeSettings

DOTS_AN_INCH = 200


def main(
    suite: Path,
    out: Annotated[Path, typer.Option(help="Where the excerpts and their scans go.")] = Path("out/ocr"),
    only: Annotated[list[str] | None, typer.Option(help="A document. May be repeated.")] = None,
    around: Annotated[int, typer.Option(help="How many pages to keep on each side of a cited one.")] = 1,
    worn: Annotated[bool, typer.Option(help="Tilt, blur and compress the pictures, as a poor scanner would.")] = False,
) -> None:
    verdicts: Counter[tuple[str, str]] = Counter()
    numbers: Counter[str] = Counter()
    for document, cited in cited_pages(suite).items():
        if only and document not in only:
            continue
        text = excerpt(suite / "documents" / f"{document}.pdf", cited, around, out / f"text-{around}")
        scan = scanned(text, worn, out / f"{'worn' if worn else 'clean'}-{around}")
        started = time.process_time()
        passages = assure.read_passages(scan)
        pages, seconds = len(pypdfium2.PdfDocument(scan)), time.process_time() - started
        print(f"{document}: {pages} pages read in {seconds:.0f} s", flush=True)
        numbers += count_numbers(text, passages)
        replies = replies_on(suite, document)
        verdicts.update(zip(judged(replies, assure.read_passages(text)), judged(replies, passages), strict=True))
    report(verdicts, numbers)


def cited_pages(suite: Path) -> dict[str, set[int]]:
    pages: dict[str, set[int]] = {}
    for label in map(json.loads, (suite / "labels.jsonl").read_text(encoding="utf-8").splitlines()):
        pages.setdefault(label["document"], set()).update(label["pages"])
    return dict(sorted(pages.items()))


def excerpt(source: Path, cited: set[int], around: int, folder: Path) -> Path:
    if not (path := folder / source.name).exists():
        folder.mkdir(parents=True, exist_ok=True)
        with pypdfium2.PdfDocument(source) as whole, pypdfium2.PdfDocument.new() as part:
            near = [index for index in range(len(whole)) if any(abs(index + 1 - page) <= around for page in cited)]
            part.import_pages(whole, near)
            part.save(path)
    return path


def scanned(source: Path, worn: bool, folder: Path) -> Path:
    if not (path := folder / source.name).exists():
        folder.mkdir(parents=True, exist_ok=True)
        chance = random.Random(source.name)
        with pypdfium2.PdfDocument(source) as pdf:
            pictures = [page.render(scale=DOTS_AN_INCH / 72, grayscale=True).to_pil().convert("L") for page in pdf]
        first, *rest = [wear(picture, chance) for picture in pictures] if worn else pictures
        first.save(path, save_all=True, append_images=rest, resolution=DOTS_AN_INCH, quality=30 if worn else 90)
    return path


def wear(picture: Image.Image, chance: random.Random) -> Image.Image:
    tilted = picture.rotate(chance.uniform(-2, 2), Image.Resampling.BICUBIC, fillcolor=255)
    grain = Image.frombytes("L", picture.size, chance.randbytes(picture.width * picture.height))
    return Image.blend(tilted.filter(ImageFilter.GaussianBlur(1.3)), grain, 0.15)


def replies_on(suite: Path, document: str) -> list[Reply]:
    def rows(name: str) -> list[dict[str, str]]:
        with (suite / name).open(encoding="utf-8", newline="") as file:
            return [row for row in csv.DictReader(file) if row["document"] == document]

    items = {
        row["question_id"]: Item(
            document=document, question_id=row["question_id"], type="reasoning", question=row["question"]
        )
        for row in rows("groundtruth.csv")
    }
    return [Reply(items[row["question_id"]], row["response"]) for row in rows("captures.csv")]


def judged(replies: list[Reply], passages: list) -> list[str]:
    judge, models = open_judge(LocalJudgeSettings(), Path(), None)
    found = judge.check_clauses(replies, SourceIndex(passages, models.embedder))
    return [clause.verdict for clauses in found for clause in clauses]


def count_numbers(text: Path, passages: list) -> Counter[str]:
    """A number is misread if its page's text has it nowhere."""
    printed = {(each.page, number) for each in assure.read_passages(text) for number in NUMBER.findall(each.quote)}
    counts: Counter[str] = Counter()
    for passage in passages:
        doubtful = NUMBER.findall(" ".join(passage.doubtful))
        for number in NUMBER.findall(passage.quote):
            is_right = (passage.page, number) in printed
            counts[f"{'right' if is_right else 'misread'}, {'doubted' if number in doubtful else 'trusted'}"] += 1
    return counts


def report(verdicts: Counter[tuple[str, str]], numbers: Counter[str]) -> None:
    print("\n| From the text | Clauses | Same from the scan | Otherwise |\n|---|---|---|---|")
    kinds = sorted({before for before, _ in verdicts} - {"not_a_claim"})
    for name, group in [*((kind, [kind]) for kind in kinds), ("All claims", kinds)]:
        total = sum(count for (before, _), count in verdicts.items() if before in group)
        kept = sum(verdicts[kind, kind] for kind in group)
        others = [f"{count} {after}" for (before, after), count in verdicts.items() if before == name != after]
        print(f"| {name} | {total} | {kept} ({kept / total:.1%}) | {', '.join(others)} |")
    print("\nNumbers:", "; ".join(f"{count:,} {kind}" for kind, count in sorted(numbers.items())))


if __name__ == "__main__":
    typer.run(main)
