"""The models' states for each pair, kept on disk: reading the pairs takes most of a fit, and a fit can be stopped."""

import torch
from safetensors.torch import load, save

from assure.core.cache import Cache, fingerprint
from assure.models.entailment import ClaimStates, Entailment, Pairs

_PAIRS_A_SAVE = 200


def kept_states(model: Entailment, pairs: Pairs) -> list[ClaimStates]:
    cache = Cache("fitting")
    keys = [fingerprint(model.record.revision, model.record.precision, pair) for pair in pairs]
    stored = cache.get_many(keys)
    waiting = list({key: pair for key, pair in zip(keys, pairs, strict=True) if key not in stored}.items())
    for first in range(0, len(waiting), _PAIRS_A_SAVE):
        batch = dict(waiting[first : first + _PAIRS_A_SAVE])
        found = dict(zip(batch, map(_packed, model.claim_states(list(batch.values()))), strict=True))
        cache.put_many(found)
        stored |= found
        print(f"{model.record.name}: {first + len(batch)} of {len(waiting)} pairs", flush=True)
    states = {key: _unpacked(stored.pop(key)) for key in set(keys)}
    return [states[key] for key in keys]


def _packed(states: ClaimStates) -> bytes:
    return save({"tokens": states.tokens.half(), "offsets": torch.tensor(states.offsets), "logits": states.logits})


def _unpacked(stored: bytes) -> ClaimStates:
    tensors = load(stored)
    return ClaimStates(tensors["tokens"], tensors["offsets"].tolist(), tensors["logits"])
