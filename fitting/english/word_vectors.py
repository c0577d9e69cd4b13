"""A small table of word vectors, distilled from the default embedding model."""

from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import save_file
from sklearn.decomposition import PCA
from sklearn.preprocessing import normalize
from transformers import AutoModel, AutoTokenizer

from assure.models.weights import DEFAULT_EMBEDDINGS, find_weights
from assure.nlp.en.networks import WORD_VECTORS

WIDTH = 96


@torch.inference_mode()
def distil_word_vectors() -> None:
    """Join each word piece's input vector, for its grammar, to its embedding as a text, for its sense."""
    folder = find_weights(DEFAULT_EMBEDDINGS, Path()).folder
    tokenizer, model = AutoTokenizer.from_pretrained(folder), AutoModel.from_pretrained(folder).eval()
    vocabulary = sorted(tokenizer.get_vocab().items(), key=lambda entry: entry[1])
    pieces = {piece: row for piece, row in vocabulary if _is_needed(piece)}
    rows = torch.tensor([[tokenizer.cls_token_id, row, tokenizer.sep_token_id] for row in pieces.values()])
    inputs = model.get_input_embeddings()(rows[:, 1]).numpy()
    outputs = torch.cat([model(batch).last_hidden_state.mean(1) for batch in rows.split(256)]).numpy()
    joined = np.hstack([normalize(vectors - vectors.mean(0)) for vectors in (inputs, outputs)])
    vectors = PCA(WIDTH, whiten=True, svd_solver="covariance_eigh").fit_transform(joined)
    vectors = np.round(127 * vectors / np.abs(vectors).max(1, keepdims=True)).astype(np.int8, order="C")
    save_file({"vectors": vectors, "vocabulary": np.frombuffer("\n".join(pieces).encode(), np.uint8)}, WORD_VECTORS)


def _is_needed(piece: str) -> bool:
    """Digits are all read as "2", and other scripts as unknown."""
    return piece in ("2", "##2", *"–—€£…") or (piece.isascii() and not any(map(str.isdigit, piece)))
