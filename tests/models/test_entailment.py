from pathlib import Path

import numpy as np
import pytest
import torch
from safetensors.torch import load_file
from transformers import AutoModelForSequenceClassification

from assure.core.errors import InputError
from assure.models.deberta import Deberta
from assure.models.entailment import CONTRADICTED, ENTAILED, NEUTRAL, as_batch, load_tokenizer, read_config
from assure.models.linear import FloatLinear, Int8Linear, has_int8
from assure.models.loader import Models
from assure.models.weights import DEFAULT_EMBEDDINGS, DEFAULT_ENTAILMENT, find_weights


def test_the_lean_forward_pass_gives_the_stock_numbers():
    folder = find_weights(DEFAULT_ENTAILMENT, Path()).folder
    # Long enough for the logarithmic distances, beside a pair that is mostly padding.
    pairs = [("Revenue rose in the north, and costs fell in the south. " * 14, "Costs rose."), ("It fell.", "It rose.")]
    batch = as_batch(load_tokenizer(folder).encode_batch(pairs), "cpu")
    lean = Deberta(read_config(folder), load_file(folder / "model.safetensors"), "cpu", torch.float32)
    stock = AutoModelForSequenceClassification.from_pretrained(folder, dtype=torch.float32)
    with torch.inference_mode():
        ours = lean.classify(lean.encode(batch.ids, batch.is_token)[-1])
        torch.testing.assert_close(
            ours, stock(batch.ids, attention_mask=batch.is_token.long()).logits, atol=1e-3, rtol=0
        )


@pytest.mark.skipif(not has_int8(), reason="The processor has no integer kernels.")
def test_integers_keep_the_small_channels_beside_a_large_one_whatever_else_is_in_the_batch():
    torch.manual_seed(0)
    sizes = torch.tensor([60.0] + [1.0] * 255)
    exact = FloatLinear(torch.randn(64, 256) / sizes, torch.randn(64))
    rounded = Int8Linear(exact, sample=torch.randn(1, 50, 256) * sizes)
    states = torch.randn(1, 20, 256) * sizes
    assert (rounded(states) - exact(states)).norm() < 0.05 * exact(states).norm()
    torch.testing.assert_close(rounded(torch.cat([states, states * 1000]))[:1], rounded(states))


def test_probabilities_come_back_in_the_order_asked():
    premise = "Profit rose in 2023."
    hypotheses = [
        "Profit fell in 2023.",
        "Profit went up.",
        "The firm owns a wind farm in the north.",
        "Profit went up.",
    ]
    found = Models().entailment.probabilities([(premise, hypothesis) for hypothesis in hypotheses])
    assert found.argmax(1).tolist() == [CONTRADICTED, ENTAILED, NEUTRAL, ENTAILED]


def test_a_model_of_another_kind_is_refused_by_name():
    with pytest.raises(InputError, match="not a three-way entailment model"):
        _ = Models(entailment=DEFAULT_EMBEDDINGS).entailment


def test_text_past_the_embedding_window_counts():
    opening = "The board met to discuss the annual report. " * 40
    first, second = Models().embedder.embed(
        [opening + "Cats purr softly. " * 90, opening + "Steel prices soared. " * 90]
    )
    assert first @ second < 0.9
    assert np.linalg.norm(first) == pytest.approx(1)
