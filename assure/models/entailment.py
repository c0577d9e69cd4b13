"""Whether a premise entails, leaves open or contradicts a hypothesis."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor

from assure.errors import InputError, Problem
from assure.models import deberta
from assure.models.adapter import Batch, as_batch, read_claims, summarise
from assure.models.batching import by_length
from assure.models.weights import Weights, placement
from assure.records.provenance import ModelRecord

ENTAILED, NEUTRAL, CONTRADICTED = range(3)
WINDOW = 512

Pairs = Sequence[tuple[str, str]]
Scores = NDArray[np.float32]


class Entailment:
    def __init__(self, weights: Weights) -> None:
        self._device, dtype = placement()
        config = json.loads((weights.folder / "config.json").read_text(encoding="utf-8"))
        self._order = _label_order(config, weights)
        self._tokenizer = load_tokenizer(weights.folder)
        self._adapted: dict[Path, tuple[list[deberta.Layer], deberta.Tensors]] = {}
        single_file = weights.folder / "model.safetensors"
        if deberta.is_supported(config) and single_file.is_file():
            self._model: Any = deberta.Deberta(config, load_file(single_file), self._device, dtype)
        else:
            from transformers import AutoModelForSequenceClassification

            stock = AutoModelForSequenceClassification.from_pretrained(weights.folder, dtype=dtype)
            self._model = stock.to(self._device)
        self.record = ModelRecord(
            role="entailment",
            name=weights.name,
            revision=weights.revision,
            precision=str(dtype).removeprefix("torch."),
            device=self._device,
        )

    def probabilities(self, pairs: Pairs) -> Scores:
        """For each (premise, hypothesis), the probabilities of ENTAILED, NEUTRAL and CONTRADICTED."""
        return self._run(pairs, 3, lambda batch: self._logits(batch).float().softmax(-1)[:, self._order])

    def adapted_odds(self, pairs: Pairs, adapter_file: Path) -> Scores:
        """For each pair, what `adapter.summarise` gives. The adapter must have been tuned for this model."""
        if adapter_file not in self._adapted:
            stored = {name: weight.float() for name, weight in load_file(adapter_file, self._device).items()}
            self._adapted[adapter_file] = self._model.adapted_layers(stored), stored
        layers, adapter = self._adapted[adapter_file]
        return self._run(
            pairs, 6, lambda batch: summarise(*read_claims(self._model, layers, adapter, batch), batch.is_claim)
        )

    def _logits(self, batch: Batch) -> Tensor:
        if isinstance(self._model, deberta.Deberta):
            return self._model.classify(self._model.encode(batch.ids, batch.is_token, self._model.layers))
        ids = batch.ids.masked_fill(~batch.is_token, self._model.config.pad_token_id or 0)
        segments = (
            {"token_type_ids": batch.is_claim.long()} if getattr(self._model.config, "type_vocab_size", 0) > 1 else {}
        )
        logits: Tensor = self._model(input_ids=ids, attention_mask=batch.is_token.long(), **segments).logits
        return logits

    def _run(self, pairs: Pairs, width: int, step: Callable[[Batch], Tensor]) -> Scores:
        distinct = {pair: row for row, pair in enumerate(dict.fromkeys(pairs))}
        encodings = self._tokenizer.encode_batch(list(distinct))
        scores = np.zeros((len(distinct), width), np.float32)
        budget = 1024 if self._device == "cpu" else 16384
        with torch.inference_mode():
            for rows in by_length([len(encoding.ids) for encoding in encodings], budget, slack=0.12):
                scores[rows] = step(as_batch([encodings[row] for row in rows], self._device)).cpu().numpy()
        return scores[[distinct[pair] for pair in pairs]]


def load_tokenizer(folder: Path) -> Tokenizer:
    """A pair that is too long loses the end of its longer half. The judge keeps its claims far shorter than that."""
    from transformers import AutoTokenizer

    tokenizer: Tokenizer = AutoTokenizer.from_pretrained(folder).backend_tokenizer
    tokenizer.no_padding()
    tokenizer.enable_truncation(WINDOW)
    return tokenizer


def _label_order(config: dict[str, Any], weights: Weights) -> list[int]:
    labels = {str(label).lower(): int(index) for index, label in config.get("id2label", {}).items()}
    wanted = ("entailment", "neutral", "contradiction")
    if not labels.keys() >= set(wanted):
        cause = f"It is not a three-way entailment model: its labels are {', '.join(labels) or 'missing'}."
        raise InputError(
            Problem(weights.name, "config.json", cause, f"Name a model with the labels {', '.join(wanted)}.")
        )
    return [labels[label] for label in wanted]
