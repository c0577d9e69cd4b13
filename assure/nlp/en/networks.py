"""The small fitted networks that classify sentences and tag verbs. They ship in the package and run on numpy alone.

`python -m fitting.english` writes their weights.
"""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file
from tokenizers.models import WordPiece

from assure.core.cache import fingerprint
from assure.core.files import sha256
from assure.core.folding import fold_case

Array = NDArray[np.float32]

FITTED = Path(__file__).parent / "fitted"
WORD_VECTORS = FITTED / "word_vectors.safetensors"
SPELLING_BUCKETS = 4096

TOKEN = re.compile(
    r"\bcan(?=not\b|['’]t\b)|\b\w{2,6}(?=n['’]t\b)|n?['’](?:t|s|m|d|ve|ll|re)\b|\d[\d,.]*\d|\w+|\S", re.I
)
_IN_FULL = {"n't": "not", "'t": "not", "wo": "will", "'m": "am", "'d": "would", "'ve": "have", "'ll": "will"}
_STRAIGHT_QUOTES = str.maketrans("’‘“”", "''\"\"")


class Outputs(NamedTuple):
    """The probability of each of a network's labels."""

    sentence: Array
    tokens: Array


class Network:
    """One or more bidirectional LSTMs over a sentence's tokens, whose probabilities are averaged."""

    def __init__(self, file: Path) -> None:
        self._weights = {name: array.astype(np.float32) for name, array in load_file(file).items()}

    def __call__(self, tokens: Sequence[str]) -> Outputs:
        vectors, spellings = (np.array(column) for column in zip(*map(token_features, tokens), strict=True))
        spelt = self._weights["spelling"][:, spellings].sum(axis=2)
        states = self._lstm(np.concatenate([np.broadcast_to(vectors, (len(spelt), *vectors.shape)), spelt], axis=-1))
        return Outputs(self._label("sentence", states.max(axis=1, keepdims=True))[0], self._label("token", states))

    def _lstm(self, inputs: Array) -> Array:
        """Run both directions of every member at once. The axes are member, direction, token and feature."""
        recurrent = self._weights["lstm.recurrent"]
        gates = np.stack([inputs, inputs[:, ::-1]], axis=1) @ self._weights["lstm.input"] + self._weights["lstm.bias"]
        size = recurrent.shape[2]
        state = cell = np.zeros((len(inputs), 2, 1, size), np.float32)
        steps = []
        for position in range(inputs.shape[1]):
            step = gates[:, :, position : position + 1] + state @ recurrent
            sigmoid = 0.5 + 0.5 * np.tanh(0.5 * step)
            candidate = np.tanh(step[..., 2 * size : 3 * size])
            cell = sigmoid[..., size : 2 * size] * cell + sigmoid[..., :size] * candidate
            state = sigmoid[..., 3 * size :] * np.tanh(cell)
            steps.append(state)
        states = np.concatenate(steps, axis=2)
        return np.concatenate([states[:, 0], states[:, 1, ::-1]], axis=-1)

    def _label(self, head: str, states: Array) -> Array:
        logits = states @ self._weights[f"{head}.weight"] + self._weights[f"{head}.bias"]
        odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
        probabilities: Array = (odds / odds.sum(axis=-1, keepdims=True)).mean(axis=0)
        return probabilities


@cache
def load_network(file: Path) -> Network:
    return Network(file)


@cache
def weights_fingerprint() -> str:
    """Identify the shipped weights, so that a cache does not serve what other weights decided."""
    return fingerprint([sha256(file) for file in sorted(FITTED.glob("*.safetensors"))])


@lru_cache(maxsize=50_000)
def token_features(token: str) -> tuple[Array, tuple[int, ...]]:
    """Return a token's word vector, and the hash buckets of its capitalisation and its endings."""
    word = re.sub(r"\d[\d,.]*", "2", fold_case(token).translate(_STRAIGHT_QUOTES))
    word = _IN_FULL.get(word, word)
    splitter, table = _word_vectors()
    vector = table[[piece.id for piece in splitter.tokenize(word)]].mean(axis=0, dtype=np.float32)
    spelling = f"case {token[0].isupper()} {token.isupper()}", f"two {word[-2:]}", f"three {word[-3:]}"
    buckets = tuple(crc32(feature.encode(errors="replace")) % SPELLING_BUCKETS for feature in spelling)
    return vector / vector.std(), buckets


@cache
def _word_vectors() -> tuple[WordPiece, NDArray[np.int8]]:
    stored = load_file(WORD_VECTORS)
    pieces = stored["vocabulary"].tobytes().decode().split("\n")
    return WordPiece({piece: row for row, piece in enumerate(pieces)}, unk_token="[UNK]"), stored["vectors"]
