"""Whether a folder holds the whole of a model, and not a download or a copy that was cut short."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from safetensors import SafetensorError, safe_open

_VOCABULARIES = ("tokenizer.json", "vocab.*", "*.model")


def find_flaw(folder: Path, needed: Iterable[str] = ()) -> str | None:
    """Say what is missing or cut short. `needed` names files that this model is known to have."""
    if not any(folder.glob("*.safetensors")):
        return "It holds no .safetensors file"
    for file in (*folder.rglob("*.safetensors"), *folder.rglob("*.json")):
        if not _opens(file):
            return f"{file.relative_to(folder).as_posix()} is cut short or damaged"
    for name in ("config.json", *needed, *_listed_files(folder)):
        if not (folder / name).is_file():
            return f"{name} is missing"
    # Without one, transformers makes up a tokenizer that knows no word.
    if not any(any(folder.glob(pattern)) for pattern in _VOCABULARIES):
        return "Its tokenizer is missing"
    return None


def _opens(file: Path) -> bool:
    try:
        if file.suffix == ".json":
            json.loads(file.read_bytes())
        else:
            safe_open(file, "numpy")
    except (OSError, ValueError, SafetensorError):
        return False
    return True


def _listed_files(folder: Path) -> Iterator[str]:
    if (index := folder / "model.safetensors.index.json").is_file():
        yield from json.loads(index.read_bytes())["weight_map"].values()
    if (modules := folder / "modules.json").is_file():
        # Only the module that normalises has no settings.
        parts = (module for module in json.loads(modules.read_bytes()) if not module["type"].endswith("Normalize"))
        yield from (f"{module['path']}/config.json" for module in parts if module["path"])
