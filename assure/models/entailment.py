"""Judges whether a premise entails, leaves open or contradicts a hypothesis."""

import json
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Encoding, Tokenizer
from torch import Tensor

from assure.core.errors import InputError, Problem
from assure.core.folding import fold_case
from assure.core.provenance import ModelRecord
from assure.models import deberta
from assure.models.batching import by_length
from assure.models.linear import has_int8
from assure.models.parallel import map_in_parallel
from assure.models.weights import Weights, placement

ENTAILED, NEUTRAL, CONTRADICTED = range(3)
WINDOW = 512
_WEIGHTS_FILE = "model.safetensors"

Pairs = Sequence[tuple[str, str]]
Read = TypeVar("Read")

# The last layers serve the model's own three classes. This far up, it still knows which words the premise backs.
_MIDDLE = 0.75
# Any ordinary pair shows which channels of the model run large.
_SAMPLE = (
    "The group's revenue rose by 12% to $4,310 million in 2023, although its two older plants lost money. Staff may "
    "not share a customer's details unless the law requires it. If the light stays red, restart the router!",
    "Sales did not fall last year, and the plants made a profit.",
)


class TokenBatch(NamedTuple):
    ids: Tensor
    is_token: Tensor
    is_claim: Tensor


class ClaimStates(NamedTuple):
    """The model's hidden states and logits for one hypothesis."""

    tokens: Tensor
    """For each of its tokens, the states after a middle layer and after the last."""
    offsets: list[tuple[int, int]]
    logits: Tensor


class _StoredTensors(dict[str, Tensor]):
    """Maps the file anew for each tensor, so that its pages leave memory once the tensor has been converted."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def __missing__(self, name: str) -> Tensor:
        with safe_open(self._path, "pt") as file:
            tensor: Tensor = file.get_tensor(name)
        return tensor


class Entailment:
    def __init__(self, weights: Weights) -> None:
        self._device, self._dtype = placement()
        self._folder, self._config = weights.folder, read_config(weights.folder)
        self._order = _label_order(self._config, weights)
        self._is_lean = deberta.is_supported(self._config) and (weights.folder / _WEIGHTS_FILE).is_file()
        self._is_int8 = self._is_lean and (self._device, self._dtype) == ("cpu", torch.float32) and has_int8()
        self.record = ModelRecord(
            role="entailment",
            name=weights.name,
            revision=weights.revision,
            precision="int8" if self._is_int8 else str(self._dtype).removeprefix("torch."),
            device=self._device,
        )

    # Loaded on first use: a rerun that finds every verdict in the cache reads nothing.
    @cached_property
    def _tokenizer(self) -> Tokenizer:
        return load_tokenizer(self._folder)

    @cached_property
    def _model(self) -> Any:
        if not self._is_lean:
            from transformers import AutoModelForSequenceClassification

            return AutoModelForSequenceClassification.from_pretrained(self._folder, dtype=self._dtype).to(self._device)
        sample = torch.tensor([self._tokenizer.encode(*_SAMPLE).ids]) if self._is_int8 else None
        stored = _StoredTensors(self._folder / _WEIGHTS_FILE)
        return deberta.Deberta(self._config, stored, self._device, self._dtype, sample)

    def probabilities(self, pairs: Pairs) -> NDArray[np.float32]:
        """Return the probabilities of ENTAILED, NEUTRAL and CONTRADICTED for each (premise, hypothesis)."""
        return np.array(self._for_each(pairs, self._probabilities), np.float32).reshape(-1, 3)

    def claim_states(self, pairs: Pairs) -> list[ClaimStates]:
        """Return the states that the judge's fitted heads read. It needs the DeBERTa that they were fitted on."""
        return self._for_each(pairs, self._claim_states)

    def _for_each(self, pairs: Pairs, read: Callable[[Any, list[Encoding]], list[Read]]) -> list[Read]:
        distinct = list(dict.fromkeys(pairs))
        encodings = self._tokenizer.encode_batch(distinct)
        budget = 400 if self._device == "cpu" else 16384
        batches = list(by_length([len(encoding.ids) for encoding in encodings], budget, slack=0.12))
        results = map_in_parallel(partial(read, self._model), ([encodings[row] for row in rows] for rows in batches))
        found = {distinct[row]: result for row, result in zip(chain(*batches), chain(*results), strict=True)}
        return [found[pair] for pair in pairs]

    def _probabilities(self, model: Any, encodings: list[Encoding]) -> list[list[float]]:
        return self._logits(model, as_batch(encodings, self._device)).float().softmax(-1)[:, self._order].tolist()

    def _claim_states(self, model: Any, encodings: list[Encoding]) -> list[ClaimStates]:
        batch = as_batch(encodings, self._device)
        by_layer = model.encode(batch.ids, batch.is_token)
        states = torch.cat([by_layer[round(len(by_layer) * _MIDDLE) - 1], by_layer[-1]], -1)
        logits = model.classify(by_layer[-1])[:, self._order]
        return [
            ClaimStates(
                tokens=states[row, batch.is_claim[row]].cpu(),
                offsets=[span for span, half in zip(encoding.offsets, encoding.sequence_ids, strict=True) if half],
                logits=logits[row].cpu(),
            )
            for row, encoding in enumerate(encodings)
        ]

    def _logits(self, model: Any, batch: TokenBatch) -> Tensor:
        if isinstance(model, deberta.Deberta):
            return model.classify(model.encode(batch.ids, batch.is_token)[-1])
        ids = batch.ids.masked_fill(~batch.is_token, model.config.pad_token_id or 0)
        segments = {"token_type_ids": batch.is_claim.long()} if getattr(model.config, "type_vocab_size", 0) > 1 else {}
        logits: Tensor = model(input_ids=ids, attention_mask=batch.is_token.long(), **segments).logits
        return logits


def as_batch(encodings: Sequence[Encoding], device: str) -> TokenBatch:
    """Pad tokenised pairs to a multiple of 8: each new shape costs the matrix library time and memory."""
    length = -(-max(len(encoding.ids) for encoding in encodings) // 8) * 8
    ids = torch.zeros(len(encodings), length, dtype=torch.long)
    is_token, is_claim = torch.zeros_like(ids, dtype=torch.bool), torch.zeros_like(ids, dtype=torch.bool)
    for row, encoding in enumerate(encodings):
        size = len(encoding.ids)
        ids[row, :size], is_token[row, :size] = torch.tensor(encoding.ids), True
        is_claim[row, :size] = torch.tensor([half == 1 for half in encoding.sequence_ids])
    return TokenBatch(ids.to(device), is_token.to(device), is_claim.to(device))


def read_config(folder: Path) -> dict[str, Any]:
    return dict(json.loads((folder / "config.json").read_bytes()))


def load_tokenizer(folder: Path) -> Tokenizer:
    """Load a tokenizer that cuts the longer half of an overlong pair. The judge's claims are far shorter."""
    from transformers import AutoTokenizer

    tokenizer: Tokenizer = AutoTokenizer.from_pretrained(folder).backend_tokenizer
    tokenizer.no_padding()
    tokenizer.enable_truncation(WINDOW)
    return tokenizer


def _label_order(config: dict[str, Any], weights: Weights) -> list[int]:
    labels = {fold_case(str(label)): int(index) for index, label in config.get("id2label", {}).items()}
    wanted = ("entailment", "neutral", "contradiction")
    if not labels.keys() >= set(wanted):
        cause = f"It is not a three-way entailment model: its labels are {', '.join(labels) or 'missing'}."
        raise InputError(
            Problem(weights.name, "config.json", cause, f"Name a model with the labels {', '.join(wanted)}.")
        )
    return [labels[label] for label in wanted]
