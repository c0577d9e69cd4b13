"""What this machine can do, and what the cache keeps on it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

from assure.core.cache import DATABASE_FAULTS, cache_folder
from assure.core.checks import Fact
from assure.core.errors import AssureError
from assure.core.files import shipped
from assure.models.weights import PINNED, find_offline, placement
from assure.pipeline.trial import try_judge
from assure.report.glyphs import missing_glyphs
from assure.report.typesetting import Typesetter, require_pango

_SCRIPTS = {
    "Greek": "Ω",
    "Cyrillic": "Ж",
    "Arabic": "ع",
    "Hebrew": "א",
    "Devanagari": "क",
    "Tamil": "த",
    "Thai": "ก",
    "Chinese": "净",
    "Japanese": "あ",
    "Korean": "한",
}


class Store(NamedTuple):
    """One kind of cached work."""

    path: Path
    entries: int | None
    """`None` where the file is damaged."""
    size: int


def diagnose() -> Iterator[Fact]:
    """Check each thing that an audit needs. Nothing is downloaded."""
    try:
        require_pango()
    except AssureError as error:
        yield Fact("Pango", "failed", str(error))
    else:
        yield Fact("Pango", "passed", "PDFs can be drawn.")
        yield _fonts()
    models = list(map(_model, PINNED))
    yield from models
    yield _processor()
    yield try_judge(has_models=all(fact.outcome == "passed" for fact in models))
    yield _cache()


def cached_work() -> list[Store]:
    """The cache's files. ASSURE_CACHE_DIR may name a folder with other files too, and those are left out."""
    stores = []
    for path in sorted(cache_folder().glob("*.sqlite")):
        try:
            with closing(sqlite3.connect(path)) as database:
                if {name for (name,) in database.execute("SELECT tbl_name FROM sqlite_master")} != {"entries"}:
                    continue
                entries = database.execute("SELECT count(*) FROM entries").fetchone()[0]
        except DATABASE_FAULTS:
            entries = None
        stores.append(Store(path, entries, path.stat().st_size))
    return stores


def clear_cache() -> list[Store]:
    stores = cached_work()
    for store in stores:
        store.path.unlink()
        store.path.with_name(f"{store.path.name}-journal").unlink(missing_ok=True)
    return stores


def _fonts() -> Fact:
    undrawn = missing_glyphs("".join(_SCRIPTS.values()), Typesetter([shipped("templates") / "report"]), head="")
    if lacking := [script for script, letter in _SCRIPTS.items() if letter in undrawn]:
        advice = "If replies use one of these, install its Noto font."
        return Fact("Fonts", "noted", f"No installed font draws {', '.join(lacking)}. {advice}")
    return Fact("Fonts", "passed", f"Installed fonts draw {', '.join(_SCRIPTS)}.")


def _model(name: str) -> Fact:
    try:
        weights = find_offline(name, Path())
    except AssureError as error:
        return Fact("Model", "failed", str(error))
    if weights is None:
        return Fact(
            "Model", "noted", f"{name} is not downloaded, or not wholly. The first run that needs it will fetch it."
        )
    return Fact("Model", "passed", f"{name}, revision {weights.revision[:12]}, is in {weights.folder}.")


def _processor() -> Fact:
    try:
        import torch

        from assure.models.linear import has_int8
    except (ImportError, OSError) as error:
        return Fact("Processor", "failed", f"PyTorch does not load: {error}\n  Fix: Install assure again.")
    device, precision = placement()
    where = "the GPU" if device == "cuda" else f"the processor (threads: {torch.get_num_threads()})"
    if device == "cuda" or precision == torch.bfloat16:
        return Fact("Processor", "passed", f"Models run on {where} in {str(precision).removeprefix('torch.')}.")
    if has_int8():
        return Fact("Processor", "passed", f"Models run on {where}, the judge's in 8-bit integers.")
    return Fact(
        "Processor", "noted", f"Models run on {where} in float32. It lacks bfloat16 and AVX2, so judging is slower."
    )


def _cache() -> Fact:
    folder = cache_folder()
    try:
        TemporaryFile(dir=next(path for path in (folder, *folder.absolute().parents) if path.exists())).close()
    except OSError as error:
        advice = "Runs will not resume. Set ASSURE_CACHE_DIR to a folder of your own."
        return Fact("Cache", "noted", f"{folder} cannot be written ({error.strerror}). {advice}")
    return Fact("Cache", "passed", f"{folder} can be written.")
