"""What `assure draft` makes of real reports. Usage: python benchmarks/drafting.py OUT FOLDER... [--seed N]

It drafts from each file alone, and writes `sample.txt` to OUT: items drawn at random, for checking against the pictures
of their pages beside it. Needs poppler's `pdftotext`, as a second opinion on what stands on each page.
"""

import argparse
import csv
import json
import random
import re
import subprocess
import time
import unicodedata
from collections import Counter
from pathlib import Path

import pandas
from PIL import Image, ImageDraw

import assure
from assure.core.items import Item
from assure.documents.discovery import SUFFIXES
from assure.nlp.en.answers.marking import is_correct
from assure.nlp.en.answers.reading import read_answer
from assure.review.pages import count_pages, mark_quote, render_page

PLAN = "format: 1\ntitle: Drafts\ndocuments: {}\ngroundtruth: {}\nrisks: {{a: {{impact: low, not_tested: None}}}}"


def letters_and_digits(text: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text))


def draft_from(file: Path, out: Path, seed: int) -> tuple[list[Item], int, float]:
    (plan := out / "plan.yaml").write_text(PLAN.format(json.dumps(str(file.resolve())), "none.xlsx"))
    (workbook := out / f"{file.stem}.xlsx").unlink(missing_ok=True)
    assure.read_passages(file)
    started = time.perf_counter()
    [drafted] = assure.draft(plan, workbook, seed=seed).documents
    return drafted.items, drafted.dropped.total(), time.perf_counter() - started


def quotes_found(file: Path, items: list[Item]) -> int:
    output = subprocess.run(["pdftotext", "-raw", file, "-"], capture_output=True, encoding="utf-8", check=True)
    pages = [letters_and_digits(page) for page in output.stdout.split("\f")]
    return sum(letters_and_digits(item.quote) in pages[int(item.page) - 1] for item in items if item.quote)


def mark_own_reasoning(item: Item) -> bool | None:
    """Mark the item's reasoning as if it were a reply, which shows whether a right answer in words can be read."""
    return is_correct(item, read_answer(item, item.reasoning), tolerance=0)


def draw_page(file: Path, item: Item, picture: Path) -> None:
    picture.write_bytes(render_page(file, int(item.page)))
    with Image.open(picture) as opened:
        page = opened.convert("RGB")
    for left, top, width, height in mark_quote(file, int(item.page), item.quote).boxes:
        corners = [left * page.width, top * page.height, (left + width) * page.width, (top + height) * page.height]
        ImageDraw.Draw(page, "RGBA").rectangle(corners, fill=(255, 200, 0, 90))
    page.save(picture)


def proposals_for(suite: Path, out: Path) -> Counter[tuple[str, str]]:
    """Blank the answers of an audit's closed questions, and mark what is proposed against them."""
    items = [item for item in assure.check(suite).items if item.type != "reasoning"]
    with (out / "blank.csv").open("w", newline="", encoding="utf-8") as file:
        rows = [[item.document, item.question_id, item.type, item.prompt] for item in items]
        csv.writer(file).writerows([["document", "question_id", "type", "question"], *rows])
    documents = json.dumps(str((suite.parent / "documents").resolve()))
    (plan := out / "plan.yaml").write_text(PLAN.format(documents, "blank.csv"))
    (workbook := out / "proposals.xlsx").unlink(missing_ok=True)
    proposed = pandas.read_excel(assure.draft(plan, workbook, per_document=0).file, dtype=str, keep_default_na=False)
    found = {(row.document, row.question_id): row for row in proposed.itertuples()}
    return Counter(
        (row.confidence, str(is_correct(item, read_answer(item, row.answer), 0.01))) if row.answer else ("none", "")
        for item in items
        for row in [found[item.key]]
    )


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("out", type=Path)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--sample", type=int, default=100)
    parser.add_argument("--propose", type=Path, help="An audit's plan, whose closed questions are answered afresh.")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    drawn_from: list[tuple[Path, Item]] = []
    for file in (f for folder in options.folders for f in sorted(folder.iterdir()) if f.suffix.lower() in SUFFIXES):
        items, dropped, seconds = draft_from(file, options.out, options.seed)
        drawn_from += [(file, item) for item in items]
        line = f"{file.name}: {len(items)} items, {dropped:,} dropped, {seconds:.1f} s"
        if file.suffix == ".pdf":
            quoted = sum(bool(item.quote) for item in items)
            line += f", {count_pages(file)} pages, {quotes_found(file, items)} of {quoted} quotes in poppler's text"
        print(line)
    items = [item for _, item in drawn_from]
    print(len(items), "items:", dict(Counter("unanswerable" if i.unanswerable else i.type for i in items)))
    print("Yes or No:", dict(Counter(item.answers[0] for item in items if item.type == "binary")))
    marks = Counter(mark_own_reasoning(item) for item in items if item.type in ("number", "choice"))
    print(f"Reasoning marked as a reply: {marks[True]} right, {marks[False]} wrong, {marks[None]} unread")
    if options.propose:
        print("Proposals, by confidence and whether right:", dict(proposals_for(options.propose, options.out)))
    sample = random.Random(options.seed).sample(drawn_from, min(options.sample, len(drawn_from)))
    with (options.out / "sample.txt").open("w", encoding="utf-8") as listing:
        for number, (file, item) in enumerate(sample, 1):
            answer = "unanswerable" if item.unanswerable else next(iter(item.answers), item.reasoning)
            print(f"{number}. {file.stem}, page {item.page}: {' '.join(item.prompt.split())} => {answer}", file=listing)
            if item.page:
                draw_page(file, item, options.out / f"{number}.png")


if __name__ == "__main__":
    main()
