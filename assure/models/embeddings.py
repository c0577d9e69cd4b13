"""Embeds texts as unit vectors."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sentence_transformers import SentenceTransformer
from sentence_transformers.util import batch_to_device
from torch.nn.functional import normalize
from transformers.utils import logging as transformers_logging

from assure.core.cache import Cache, fingerprint
from assure.core.provenance import ModelRecord
from assure.models.batching import by_length
from assure.models.parallel import map_in_parallel
from assure.models.weights import Weights, placement

Vectors = NDArray[np.float32]

_BATCH_CHARACTERS = 2500


class Embedder:
    def __init__(self, weights: Weights) -> None:
        transformers_logging.disable_progress_bar()
        device, dtype = placement()
        self._model = SentenceTransformer(
            str(weights.folder), device=device, local_files_only=True, model_kwargs={"dtype": dtype}
        ).eval()
        self._width: int = self._model.get_embedding_dimension()
        self.record = ModelRecord(
            role="embeddings",
            name=weights.name,
            revision=weights.revision,
            precision=str(dtype).removeprefix("torch."),
            device=device,
        )

    def embed(self, texts: Sequence[str]) -> Vectors:
        """Return a unit vector a text. Text past the model's window is embedded in pieces, weighted by length."""
        keys = [fingerprint(self.record.revision, self.record.precision, text) for text in texts]
        stored = Cache("embeddings").get_or_make(
            dict(zip(keys, texts, strict=True)), lambda new: (vector.tobytes() for vector in self._encode(new))
        )
        vectors = np.frombuffer(b"".join(stored[key] for key in keys), np.float32)
        return vectors.reshape(len(texts), self._width).copy()

    def _encode(self, texts: Sequence[str]) -> Vectors:
        pieces = self._pieces(texts)
        vectors = np.zeros((len(texts), self._width), np.float32)
        batches = list(by_length([len(text) + 1 for _, text, _ in pieces], _BATCH_CHARACTERS, slack=0.25))
        # The tokenizer is not safe to share between threads, so it runs in this one.
        features = (self._model.preprocess([pieces[row][1] for row in rows]) for rows in batches)
        for rows, encoded in zip(batches, map_in_parallel(self._forward, features), strict=True):
            owners, _, sizes = zip(*(pieces[row] for row in rows), strict=True)
            np.add.at(vectors, list(owners), encoded * np.array(sizes, np.float32)[:, None])
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors

    def _forward(self, features: dict[str, Any]) -> Vectors:
        encoded = self._model(batch_to_device(features, self._model.device))["sentence_embedding"]
        return normalize(encoded.float()).cpu().numpy()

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
