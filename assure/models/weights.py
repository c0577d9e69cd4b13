"""Finding a model's files, and choosing where and how precisely it runs."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from assure.cache import fingerprint
from assure.errors import UnreachableError
from assure.files import sha256

if TYPE_CHECKING:
    import torch

DEFAULT_EMBEDDINGS = "sentence-transformers/all-MiniLM-L6-v2"
DEFAULT_ENTAILMENT = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"

# No pickled weights: loading those can run code.
_MODEL_FILES = ["*.json", "*.safetensors", "*.txt", "*.model"]


@dataclass(frozen=True)
class Weights:
    name: str
    folder: Path
    revision: str
    """The hub's commit, or a hash of a folder's weights."""


def find_weights(name: str, home: Path) -> Weights:
    """Use a folder, or the copy already downloaded. Only a model that is neither touches the network."""
    folder = home / name
    if folder.is_dir():
        return Weights(name, folder, fingerprint([sha256(file) for file in sorted(folder.glob("*.safetensors"))]))

    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import snapshot_download, try_to_load_from_cache

    try:
        cached = try_to_load_from_cache(name, "model.safetensors")
        folder = (
            Path(cached).parent
            if isinstance(cached, str)
            else Path(snapshot_download(name, allow_patterns=_MODEL_FILES))
        )
    except Exception as error:
        raise UnreachableError(
            f"The model {name} is not a folder, is not downloaded, and could not be fetched ({type(error).__name__}).\n"
            "  Fix: Check its name and the connection to huggingface.co, or name a folder that holds it."
        ) from error
    return Weights(name, folder, folder.name)


def placement() -> "tuple[str, torch.dtype]":
    """The device and the precision. Models' own default, float16, is up to 30 times slower on a processor."""
    import torch

    if torch.cuda.is_available():
        return "cuda", torch.bfloat16 if torch.cuda.is_bf16_supported() else torch.float32
    return "cpu", torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32
