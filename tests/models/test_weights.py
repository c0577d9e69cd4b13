import shutil
import socket

import numpy as np
import pytest
from safetensors.numpy import save_file
from typer.testing import CliRunner

from assure.cli import app
from assure.core.errors import UnreachableError
from assure.models.loader import Models
from assure.models.weights import DEFAULT_EMBEDDINGS, PINNED, find_offline, find_weights


@pytest.fixture(scope="module")
def carried(tmp_path_factory):
    """The folder that `assure models download` prepares, after it was moved."""
    folder = tmp_path_factory.mktemp("models")
    assert CliRunner().invoke(app, ["models", "download", str(folder / "prepared")]).exit_code == 0
    yield (folder / "prepared").rename(folder / "carried")
    shutil.rmtree(folder)


@pytest.fixture
def offline(carried, monkeypatch):
    attempts = []
    monkeypatch.setattr(socket.socket, "connect", lambda *arguments: attempts.append(arguments))
    monkeypatch.setattr(socket, "getaddrinfo", lambda *arguments, **_: attempts.append(arguments))
    yield
    assert not attempts


def test_carried_models_run_offline_with_the_hubs_revisions(carried, offline, monkeypatch, tmp_path):
    monkeypatch.setenv("ASSURE_MODELS_DIR", str(carried))
    assert not any(path.is_symlink() for path in carried.rglob("*"))
    assert find_weights(DEFAULT_EMBEDDINGS, tmp_path).folder.is_relative_to(carried)
    models = Models(home=tmp_path)
    assert models.embedder.embed(["Emissions fell."]).shape == (1, 384)
    assert models.entailment.probabilities([("Emissions fell.", "Emissions fell.")]).argmax() == 0
    used = (models.embedder, models.entailment, models.large_entailment)
    assert {model.record.name: model.record.revision for model in used} == PINNED


def test_a_downloaded_model_needs_no_connection(offline, tmp_path):
    assert find_weights(DEFAULT_EMBEDDINGS, tmp_path).revision == PINNED[DEFAULT_EMBEDDINGS]


def test_a_model_that_was_not_carried_is_not_fetched(offline, monkeypatch, tmp_path):
    monkeypatch.setenv("ASSURE_MODELS_DIR", str(tmp_path))
    with pytest.raises(UnreachableError, match="assure models download"):
        find_weights(DEFAULT_EMBEDDINGS, tmp_path)


def test_a_changed_copy_cannot_claim_the_revision(carried, tmp_path):
    copy = shutil.copytree(carried / DEFAULT_EMBEDDINGS, tmp_path / "model")
    assert find_weights("model", tmp_path).revision == PINNED[DEFAULT_EMBEDDINGS]
    (copy / "model.safetensors").write_bytes(b"cut short")
    with pytest.raises(UnreachableError, match="not the file that was downloaded"):
        find_weights("model", tmp_path)


def test_any_other_folder_is_known_by_its_weights(tmp_path):
    (tmp_path / "model").mkdir()
    with pytest.raises(UnreachableError, match="holds no"):
        find_weights("model", tmp_path)
    for name in ("config.json", "tokenizer.json"):
        (tmp_path / "model" / name).write_text("{}")
    save_file({"weight": np.zeros(2)}, tmp_path / "model" / "model.safetensors")
    first = find_weights("model", tmp_path).revision
    save_file({"weight": np.ones(2)}, tmp_path / "model" / "model.safetensors")
    assert find_weights("model", tmp_path).revision != first


@pytest.fixture
def downloaded(tmp_path, monkeypatch):
    """A hub cache of its own with the embedding model, and without the list of files that newer clients keep."""
    source = find_weights(DEFAULT_EMBEDDINGS, tmp_path).folder
    copy = shutil.copytree(source, tmp_path / "hub" / source.relative_to(source.parents[2]))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "hub"))
    assert find_offline(DEFAULT_EMBEDDINGS, tmp_path).folder == copy
    return copy


def spoil(file, how):
    if how == "missing":
        file.unlink()
    else:
        file.write_bytes(file.read_bytes()[:-100])


@pytest.mark.parametrize(
    ("name", "how"),
    [
        ("model.safetensors", "cut short"),
        ("tokenizer.json", "cut short"),
        ("tokenizer.json", "missing"),
        ("modules.json", "missing"),
        ("1_Pooling/config.json", "missing"),
    ],
)
def test_half_a_model_is_not_taken_as_present(downloaded, offline, tmp_path, name, how):
    spoil(downloaded / name, how)
    assert find_offline(DEFAULT_EMBEDDINGS, tmp_path) is None


def test_half_a_copy_in_a_folder_is_refused_by_name(downloaded, tmp_path):
    for name in ("tokenizer.json", "vocab.txt"):
        spoil(downloaded / name, "missing")
    with pytest.raises(UnreachableError, match="tokenizer is missing"):
        find_weights(str(downloaded), tmp_path)
    spoil(downloaded / "model.safetensors", "cut short")
    with pytest.raises(UnreachableError, match=r"model\.safetensors is cut short"):
        find_weights(str(downloaded), tmp_path)
