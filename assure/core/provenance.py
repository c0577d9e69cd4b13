"""What an audit read, and what judged it."""

import os
from pathlib import Path
from typing import Literal

from assure.core.record import Record


def relative(path: Path, home: Path) -> str:
    """A path as records give it: from the plan's folder, with forward slashes."""
    try:
        return Path(os.path.relpath(path, home)).as_posix()
    except ValueError:  # On Windows, a file on another drive.
        return path.as_posix()


class FileRecord(Record):
    role: Literal["plan", "groundtruth", "captures", "conversations", "paraphrases", "document"]
    path: str
    """Relative to the plan, with forward slashes."""
    sha256: str
    encoding: str | None = None
    read_as: str = ""
    """How the file was understood, in plain words."""


class DocumentRecord(Record):
    """One source file. A document that names a folder has several."""

    document: str
    file: str
    pages: int | None = None
    pages_without_text: list[int] = []
    """Nothing was read from these."""
    scanned_pages: list[int] = []
    """The pages that OCR should read, and has not been tried on."""
    ocr_pages: list[int] = []
    """The pages that were read by OCR."""
    ocr_engine: str | None = None
    """With its version."""
    hidden_words: int = 0
    """The words that no reader can see, which were left out."""
    pages_with_hidden_words: list[int] = []
    attachments: list[str] = []
    """The files that a PDF carries, which are not read."""


# Kinds of notice that the report and the signer act on.
NOTHING_SCORED, INPUTS_CHANGED = "nothing_scored", "inputs_changed"


class Notice(Record):
    """Something that a signer should know, and that stops nothing."""

    kind: str
    """A stable name, such as `repeated_reply`, by which notices are grouped."""
    message: str
    place: str | None = None


class ModelRecord(Record):
    role: Literal["embeddings", "entailment", "llm"]
    name: str
    revision: str | None = None
    precision: str | None = None
    device: str | None = None


class JudgeRecord(Record):
    kind: Literal["local", "llm"]
    version: str
    """Of the method, or of the prompts."""
    models: list[ModelRecord] = []
    calibrated: bool = False
    """Whether the decision was fitted for exactly these models."""
    endpoint: str | None = None
    calls: int = 0
    cached_calls: int = 0
    retries: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    notes: list[str] = []
