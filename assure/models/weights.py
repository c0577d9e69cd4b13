"""Finds a model's files, and chooses the device and the precision that it runs with."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from pydantic import ValidationError

from assure.core.cache import fingerprint
from assure.core.errors import UnreachableError
from assure.core.files import sha256, write_atomically
from assure.core.record import Record
from assure.models.completeness import find_flaw

if TYPE_CHECKING:
    import torch

DEFAULT_EMBEDDINGS = "sentence-transformers/all-MiniLM-L6-v2"
DEFAULT_ENTAILMENT = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
LARGE_ENTAILMENT = "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli"
# The judge was measured with these commits, so a change on the hub must not change a verdict.
PINNED = {
    DEFAULT_EMBEDDINGS: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    DEFAULT_ENTAILMENT: "6f5cf0a2b59cabb106aca4c287eed12e357e90eb",
    LARGE_ENTAILMENT: "b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7",
}
# What the default models need beyond any model's files. Without these they would load, and read text differently.
_TOKENIZER = ("tokenizer.json", "tokenizer_config.json", "special_tokens_map.json")
_NEEDED = {
    DEFAULT_EMBEDDINGS: (*_TOKENIZER, "modules.json", "sentence_bert_config.json", "1_Pooling/config.json"),
    DEFAULT_ENTAILMENT: (*_TOKENIZER, "added_tokens.json"),
    LARGE_ENTAILMENT: (*_TOKENIZER, "added_tokens.json"),
}
MODELS_DIR = "ASSURE_MODELS_DIR"

# No pickled weights: loading those can run code.
_MODEL_FILES = ["*.json", "*.safetensors", "*.txt", "*.model"]
_MANIFEST = "assure-model.json"

# The hub's client reads this once, when it is imported.
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
# In bfloat16 the matrix library keeps a kernel and its buffers for each of the last 1,024 batch shapes: gigabytes.
os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "64")
os.environ.setdefault("LRU_CACHE_CAPACITY", "32")


@dataclass(frozen=True)
class Weights:
    name: str
    folder: Path
    revision: str
    """The hub's commit, or a hash of a folder's weights."""


class _Manifest(Record):
    """Records where a copy of a model came from. The hashes keep a changed copy from claiming that revision."""

    format: Literal[1] = 1
    name: str
    revision: str
    files: dict[str, str]


def find_weights(name: str, home: Path) -> Weights:
    """Use a folder, or the copy already downloaded. Only a model that is neither touches the network."""
    return find_offline(name, home) or _download(name)


def find_offline(name: str, home: Path) -> Weights | None:
    """Find a model without the network, or return `None`. With ASSURE_MODELS_DIR set, a missing one is an error."""
    if (home / name).is_dir():
        return _in_folder(name, home / name)
    if not (prepared := os.environ.get(MODELS_DIR)):
        return _in_hub_cache(name)
    if not Path(prepared, name).is_dir():
        raise UnreachableError(
            f"The model {name} is not in {prepared}, the folder that {MODELS_DIR} names.\n"
            f"  Fix: On a connected machine run `assure models download DIR --model {name}`, and copy DIR here."
        )
    return _in_folder(name, Path(prepared, name))


def export_weights(name: str, into: Path) -> Weights:
    """Copy a model from the hub to a folder that can be carried to a closed network."""
    source, folder = _in_hub_cache(name) or _download(name), into / name
    hashes = {}
    for file in sorted(file for pattern in _MODEL_FILES for file in source.folder.rglob(pattern)):
        relative = file.relative_to(source.folder)
        (folder / relative).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, folder / relative)
        hashes[relative.as_posix()] = sha256(file)
    manifest = _Manifest(name=name, revision=source.revision, files=hashes)
    write_atomically(folder / _MANIFEST, manifest.model_dump_json(indent=1))
    return Weights(name, folder, source.revision)


def placement() -> "tuple[str, torch.dtype]":
    """Choose the device and the precision. Models' own default, float16, is up to 30 times slower on a processor."""
    import torch

    if torch.cuda.is_available():
        return "cuda", torch.bfloat16 if torch.cuda.is_bf16_supported() else torch.float32
    return "cpu", torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32


def _in_folder(name: str, folder: Path) -> Weights:
    if not (folder / _MANIFEST).is_file():
        if flaw := find_flaw(folder, _NEEDED.get(name, ())):
            raise _damaged(folder, flaw)
        return Weights(name, folder, fingerprint([sha256(file) for file in sorted(folder.glob("*.safetensors"))]))
    try:
        manifest = _Manifest.model_validate_json((folder / _MANIFEST).read_bytes())
    except ValidationError:
        raise _damaged(folder, f"{_MANIFEST} cannot be read") from None
    for file, digest in manifest.files.items():
        if not (folder / file).is_file() or sha256(folder / file) != digest:
            raise _damaged(folder, f"{file} is missing, or is not the file that was downloaded")
    return Weights(manifest.name, folder, manifest.revision)


def _damaged(folder: Path, cause: str) -> UnreachableError:
    return UnreachableError(f"The model in {folder} cannot be used. {cause}.\n  Fix: Download or copy it again.")


def _in_hub_cache(name: str) -> Weights | None:
    """A download that was cut short counts as none, so that the next one finishes it."""
    try:
        folder = _snapshot(name, local_files_only=True)
    except (OSError, ValueError):  # It is absent, lacks a file that the hub listed, or has no name of the hub's.
        return None
    return None if find_flaw(folder, _NEEDED.get(name, ())) else Weights(name, folder, folder.name)


def _download(name: str) -> Weights:
    try:
        folder = _snapshot(name)
        if any(folder.glob("*.safetensors")) and find_flaw(folder, _NEEDED.get(name, ())):
            folder = _snapshot(name, force_download=True)  # The hub's client takes any file that it has as whole.
    except Exception as error:
        raise UnreachableError(
            f"The model {name} is not a folder, is not wholly downloaded, and could not be fetched "
            f"({type(error).__name__}).\n"
            "  Fix: Check its name and the connection to huggingface.co. On a closed network, see `assure models`."
        ) from error
    if not any(folder.glob("*.safetensors")):
        raise UnreachableError(f"The model {name} has no weights in safetensors format.\n  Fix: Choose one that has.")
    if flaw := find_flaw(folder, _NEEDED.get(name, ())):
        raise _damaged(folder, flaw)
    return Weights(name, folder, folder.name)


def _snapshot(name: str, local_files_only: bool = False, force_download: bool = False) -> Path:
    from huggingface_hub import snapshot_download

    return Path(
        snapshot_download(
            name,
            revision=PINNED.get(name),
            allow_patterns=_MODEL_FILES,
            local_files_only=local_files_only,
            force_download=force_download,
        )
    )
