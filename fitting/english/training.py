"""Training, in torch, the network that `assure.nlp.en.networks` runs in numpy."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import save_file
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, dropout

from assure.nlp.en.networks import SPELLING_BUCKETS, token_features
from fitting.english.word_vectors import WIDTH

UNLABELLED = -100
SPELLING_WIDTH, STATE_WIDTH, BATCH = 16, 80, 48


@dataclass(frozen=True)
class Sentence:
    tokens: list[str]
    token_labels: list[int]
    label: int = UNLABELLED


class TrainableNetwork(nn.Module):
    def __init__(self, labels: int, token_labels: int, noise: float) -> None:
        super().__init__()
        self.noise = noise
        self.spelling = nn.Embedding.from_pretrained(torch.zeros(SPELLING_BUCKETS, SPELLING_WIDTH), freeze=False)
        self.lstm = nn.LSTM(WIDTH + SPELLING_WIDTH, STATE_WIDTH, batch_first=True, bidirectional=True)
        self.sentence = nn.Linear(2 * STATE_WIDTH, labels)
        self.token = nn.Linear(2 * STATE_WIDTH, token_labels)

    def loss(self, batch: Sequence[Sentence]) -> Tensor:
        """Blur the vectors and hide some spellings, so that what is learnt of a word holds for words like it."""
        features = [[token_features(token) for token in sentence.tokens] for sentence in batch]
        vectors = torch.from_numpy(np.array([[vector for vector, _ in row] for row in features]))
        spelt = self.spelling(torch.tensor([[buckets for _, buckets in row] for row in features])).sum(2)
        blurred = vectors + self.noise * torch.randn_like(vectors)
        hidden = spelt * (torch.rand(*spelt.shape[:2], 1) > self.noise / 2)
        states, _ = self.lstm(torch.cat([blurred, hidden], -1))
        labels = torch.tensor([sentence.label for sentence in batch])
        token_labels = torch.tensor([sentence.token_labels for sentence in batch])
        whole = cross_entropy(self.sentence(dropout(states.amax(1), 0.2)), labels, reduction="sum")
        by_token = cross_entropy(self.token(states).transpose(1, 2), token_labels, reduction="sum")
        return (whole + by_token / 4) / BATCH

    def exported(self) -> dict[str, Tensor]:
        def both_ways(name: str) -> Tensor:
            return torch.stack([getattr(self.lstm, f"{name}_l0{way}") for way in ("", "_reverse")])

        return {
            "spelling": self.spelling.weight,
            "lstm.input": both_ways("weight_ih").mT,
            "lstm.recurrent": both_ways("weight_hh").mT,
            "lstm.bias": (both_ways("bias_ih") + both_ways("bias_hh"))[:, None],
            "sentence.weight": self.sentence.weight.T,
            "sentence.bias": self.sentence.bias[None],
            "token.weight": self.token.weight.T,
            "token.bias": self.token.bias[None],
        }


def train(sentences: Sequence[Sentence], labels: int, token_labels: int, noise: float, seed: int) -> TrainableNetwork:
    """Make one pass over the sentences, on one thread so that a seed gives the same weights."""
    torch.set_num_threads(1)
    torch.manual_seed(seed)
    network, batches = TrainableNetwork(labels, token_labels, noise), _batches(sentences, random.Random(seed))
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, total_steps=len(batches), pct_start=0.1)
    for batch in batches:
        optimiser.zero_grad()
        network.loss(batch).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        schedule.step()
    return network


def save(members: Sequence[TrainableNetwork], file: Path) -> None:
    weights = [member.exported() for member in members]
    save_file({name: torch.stack([each[name] for each in weights]).detach().half() for name in weights[0]}, file)


def _batches(sentences: Sequence[Sentence], rng: random.Random) -> list[list[Sentence]]:
    """A batch holds sentences of one length, so that none is padded."""
    by_length = defaultdict(list)
    for sentence in rng.sample(sentences, len(sentences)):
        by_length[len(sentence.tokens)].append(sentence)
    batches = [group[first : first + BATCH] for group in by_length.values() for first in range(0, len(group), BATCH)]
    return rng.sample(batches, len(batches))
