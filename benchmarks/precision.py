"""How many verdicts the local judge's speed-ups change.

    python -m benchmarks.precision PLAN

The reference is transformers' own DeBERTa, in float32, on one pair at a time.
"""

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import torch
import typer
from transformers import AutoModelForSequenceClassification

from assure.models.entailment import MIDDLE_LAYER, ClaimStates, Entailment, Pairs, as_batch, load_tokenizer
from assure.models.weights import DEFAULT_ENTAILMENT, find_weights
from assure.pipeline.checking import check
from assure.pipeline.running import examine


def main(plan: Path) -> None:
    fast, fast_seconds = verdicts(plan)
    with reference():
        slow, slow_seconds = verdicts(plan)
    same = sum(one == other for one, other in zip(fast, slow, strict=True))
    print(f"{same} of {len(slow)} verdicts are the same ({same / len(slow):.1%})")
    print(f"Judging took {fast_seconds:.0f} s, and {slow_seconds:.0f} s for the reference")


def verdicts(plan: Path) -> tuple[list[str], float]:
    with tempfile.TemporaryDirectory() as cache, patch.dict(os.environ, ASSURE_CACHE_DIR=cache):
        started = time.monotonic()
        clauses = [clause for response in examine(check(plan)).responses for clause in response.clauses]
    return [clause.verdict for clause in clauses if clause.verdict != "not_a_claim"], time.monotonic() - started


@contextmanager
def reference() -> Iterator[None]:
    folder = find_weights(DEFAULT_ENTAILMENT, Path()).folder
    model = AutoModelForSequenceClassification.from_pretrained(folder, dtype=torch.float32)
    tokenizer = load_tokenizer(folder)

    @torch.no_grad()
    def claim_states(_: Entailment, pairs: Pairs) -> list[ClaimStates]:
        found = []
        for pair in pairs:
            batch = as_batch([tokenizer.encode(*pair)], "cpu")
            output = model(batch.ids, attention_mask=batch.is_token, output_hidden_states=True)
            states = torch.cat([output.hidden_states[MIDDLE_LAYER + 1], output.hidden_states[-1]], -1)
            found.append(ClaimStates(states[batch.is_claim], [], output.logits[0]))
        return found

    with (
        patch.object(Entailment, "claim_states", claim_states),
        patch("assure.models.embeddings.placement", lambda: ("cpu", torch.float32)),
    ):
        yield


if __name__ == "__main__":
    typer.run(main)
