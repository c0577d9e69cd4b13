"""Loads each of an audit's models when it is first needed."""

from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from assure.core.provenance import ModelRecord
from assure.models.weights import DEFAULT_EMBEDDINGS, DEFAULT_ENTAILMENT, LARGE_ENTAILMENT, Weights, find_weights

if TYPE_CHECKING:
    from assure.models.embeddings import Embedder
    from assure.models.entailment import Entailment


class Models:
    def __init__(
        self, embeddings: str = DEFAULT_EMBEDDINGS, entailment: str = DEFAULT_ENTAILMENT, home: Path = Path()
    ) -> None:
        self._embeddings, self._entailment, self._home = embeddings, entailment, home
        self.used: list[ModelRecord] = []

    @cached_property
    def embedder(self) -> "Embedder":
        model = _load_embedder(find_weights(self._embeddings, self._home))
        self.used.append(model.record)
        return model

    @cached_property
    def entailment(self) -> "Entailment":
        model = _load_entailment(find_weights(self._entailment, self._home))
        self.used.append(model.record)
        return model

    @cached_property
    def large_entailment(self) -> "Entailment":
        model = _load_entailment(find_weights(LARGE_ENTAILMENT, self._home))
        self.used.append(model.record)
        return model


@cache
def _load_embedder(weights: Weights) -> "Embedder":
    from assure.models.embeddings import Embedder

    return Embedder(weights)


@cache
def _load_entailment(weights: Weights) -> "Entailment":
    from assure.models.entailment import Entailment

    return Entailment(weights)
