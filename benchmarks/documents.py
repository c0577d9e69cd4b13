"""How fast and how faithfully PDFs are read. Usage: python benchmarks/documents.py FOLDER [FOLDER...]

Needs poppler's `pdftotext`, as a second opinion on what stands on each page.
"""

import re
import subprocess
import sys
import time
import unicodedata
from collections import Counter
from pathlib import Path

import pypdfium2

from assure.documents.chunking import cut_into_passages
from assure.documents.pdf.pages import read_pages


def without_spaces(text: str) -> str:
    return "".join(text.replace("\ufffe", "-").split())


def letters_and_digits(text: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text))


def measure(path: Path) -> Counter[str]:
    started = time.process_time()
    passages = cut_into_passages(read_pages(path))
    milliseconds = round(1000 * (time.process_time() - started))
    with pypdfium2.PdfDocument(path) as pdf:
        pdfium = [without_spaces(page.get_textpage().get_text_range()) for page in pdf]
    output = subprocess.run(["pdftotext", "-raw", path, "-"], capture_output=True, encoding="utf-8", check=True)
    poppler = [letters_and_digits(page) for page in output.stdout.split("\f")]
    quotes = [(passage.quote, (passage.page or 1) - 1) for passage in passages]
    return Counter(
        pages=len(pdfium),
        milliseconds=milliseconds,
        quotes=len(quotes),
        in_pdfium=sum(without_spaces(quote) in pdfium[page] for quote, page in quotes),
        in_poppler=sum(letters_and_digits(quote) in poppler[page] for quote, page in quotes),
        quoted=sum(len(letters_and_digits(quote)) for quote, _ in quotes),
        characters=sum(len(letters_and_digits(page)) for page in pdfium),
    )


def main(folders: list[str]) -> None:
    paths = [path for folder in folders for path in sorted(Path(folder).glob("*.pdf"))]
    total = sum(map(measure, paths), Counter[str]())
    print(f"{len(paths)} files, {total['pages']:,} pages, {total['quotes']:,} quotes")
    print(f"Processor seconds for 100 pages: {total['milliseconds'] / total['pages'] / 10:.1f}")
    print(f"Quotes not found whole in PDFium's text of their page: {total['quotes'] - total['in_pdfium']}")
    print(f"Quotes not found whole in poppler's: {total['quotes'] - total['in_poppler']}")
    print(f"Share of the text that is in some quote: {total['quoted'] / total['characters']:.1%}")


if __name__ == "__main__":
    main(sys.argv[1:])
