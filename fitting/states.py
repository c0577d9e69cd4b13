"""The models' states for each pair, kept on disk: reading the pairs takes most of a fit, and a fit can be stopped."""

import torch
from safetensors.torch import load, save

from assure.core.cache import Cache, fingerprint
from assure.models.entailment import ClaimStates, Entailment, Pairs

_PAIRS_A_SAVE = 200


def kept_states(model: Entailment, pairs: Pairs) -> list[ClaimStates]:
    def read(batch: Pairs) -> list[bytes]:
        print(f"{model.record.name}: reading {len(batch)} more of {len(pairs)} pairs", flush=True)
        return list(map(_packed, model.claim_states(batch)))

    keys = [fingerprint(model.record.revision, model.record.precision, pair) for pair in pairs]
    stored = Cache("fitting").get_or_make(dict(zip(keys, pairs, strict=True)), read, _PAIRS_A_SAVE)
    states = {key: _unpacked(stored.pop(key)) for key in set(keys)}
    return [states[key] for key in keys]


def _packed(states: ClaimStates) -> bytes:
    return save({"tokens": states.tokens.half(), "offsets": torch.tensor(states.offsets), "logits": states.logits})


def _unpacked(stored: bytes) -> ClaimStates:
    tensors = load(stored)
    return ClaimStates(tensors["tokens"], tensors["offsets"].tolist(), tensors["logits"])
