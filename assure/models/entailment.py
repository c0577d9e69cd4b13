"""Whether a premise entails, leaves open or contradicts a hypothesis."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from assure.models.weights import Weights, placement
from assure.records.provenance import ModelRecord

ENTAILED, NEUTRAL, CONTRADICTED = range(3)


class Entailment:
    def __init__(self, weights: Weights) -> None:
        self._device, dtype = placement()
        self._tokenizer = AutoTokenizer.from_pretrained(weights.folder)
        self._model = AutoModelForSequenceClassification.from_pretrained(weights.folder, dtype=dtype).to(self._device)
        labels = {label.lower(): index for index, label in self._model.config.id2label.items()}
        self._order = [labels[label] for label in ("entailment", "neutral", "contradiction")]
        self.record = ModelRecord(
            role="entailment",
            name=weights.name,
            revision=weights.revision,
            precision=str(dtype).removeprefix("torch."),
            device=self._device,
        )

    def probabilities(self, pairs: Sequence[tuple[str, str]]) -> NDArray[np.float32]:
        """For each (premise, hypothesis), the probabilities of ENTAILED, NEUTRAL and CONTRADICTED."""
        found = np.zeros((len(pairs), 3), np.float32)
        by_length = sorted(range(len(pairs)), key=lambda index: sum(map(len, pairs[index])))
        for first in range(0, len(pairs), 8):
            batch = by_length[first : first + 8]
            premises, hypotheses = zip(*(pairs[index] for index in batch), strict=True)
            inputs = self._tokenizer(
                list(premises), list(hypotheses), padding=True, truncation=True, max_length=512, return_tensors="pt"
            )
            with torch.inference_mode():
                logits = self._model(**inputs.to(self._device)).logits
            found[batch] = logits.float().softmax(-1)[:, self._order].cpu().numpy()
        return found
