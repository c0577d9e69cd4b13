"""Texts as unit vectors."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from sentence_transformers import SentenceTransformer
from transformers.utils import logging as transformers_logging

from assure.models.weights import Weights, placement
from assure.records.provenance import ModelRecord

Vectors = NDArray[np.float32]


class Embedder:
    def __init__(self, weights: Weights) -> None:
        transformers_logging.disable_progress_bar()
        device, dtype = placement()
        self._model = SentenceTransformer(
            str(weights.folder), device=device, local_files_only=True, model_kwargs={"dtype": dtype}
        )
        self.record = ModelRecord(
            role="embeddings",
            name=weights.name,
            revision=weights.revision,
            precision=str(dtype).removeprefix("torch."),
            device=device,
        )

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One unit vector a text. Text past the model's window is embedded in pieces, weighted by length."""
        pieces = self._pieces(texts)
        vectors = np.zeros((len(texts), self._model.get_embedding_dimension()), np.float32)
        if pieces:
            owners, parts, sizes = zip(*pieces, strict=True)
            encoded = self._model.encode(list(parts), normalize_embeddings=True, show_progress_bar=False)
            np.add.at(vectors, list(owners), encoded * np.array(sizes, np.float32)[:, None])
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)

    def _pieces(self, texts: Sequence[str]) -> list[tuple[int, str, int]]:
        window = self._model.max_seq_length - 8
        pieces = []
        for owner, text in enumerate(texts):
            if len(text) <= window:
                pieces.append((owner, text, 1))
                continue
            encoding = self._model.tokenizer(text, add_special_tokens=False, return_offsets_mapping=True, verbose=False)
            offsets = encoding["offset_mapping"] or [(0, 0)]
            for first in range(0, len(offsets), window):
                part = offsets[first : first + window]
                pieces.append((owner, text[part[0][0] : part[-1][1]], len(part)))
        return pieces
