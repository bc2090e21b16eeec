"""A student has fewer layers than a tuned encoder, and learns to give the same answers."""

import random
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from . import reader, weights
from .batches import Arrays, Batch, means, pack, stream
from .device import HAS_BFLOAT16, HAS_GPU
from .encoder import Encoder, in_order
from .fit import Budget, fit
from .retriever import SCALE
from .unlabelled import Readings, Texts

TOKENS, RATE, TEMPERATURE = 400_000_000, 6e-4, 2.0
BATCH_TOKENS = 16_384 if HAS_GPU else 2_048
BATCHES_A_DRAW = 6
# In the loss, an answer about a whole sequence counts as much as this many tokens.
SEQUENCE_WEIGHT = 30

Comparison = Callable[[nn.ModuleDict, Tensor, Tensor, Batch], Tensor]


def _batches(kind: type[Texts | Readings], rng: random.Random) -> Iterator[Arrays]:
    """The sequences of a batch are of about one length, because the longest sets the cost of attention."""
    source = kind(rng)
    while True:
        drawn, tokens = [], 0
        while tokens < BATCHES_A_DRAW * BATCH_TOKENS:
            drawn.append(source.sequence())
            tokens += len(drawn[-1].ids)
        drawn.sort(key=lambda sequence: len(sequence.ids) * rng.uniform(0.6, 1.6))
        numbers = np.cumsum([len(sequence.ids) for sequence in drawn]) // BATCH_TOKENS
        for number in rng.sample(range(BATCHES_A_DRAW), BATCHES_A_DRAW):
            sequences = [drawn[i] for i in np.flatnonzero(numbers == number)]
            yield pack(sequences) | {"is_compared": np.array([sequence.is_compared for sequence in sequences])}


def _divergence(head: nn.Module, given: Tensor, wanted: Tensor) -> Tensor:
    ours, theirs = ((head(hidden) / TEMPERATURE).log_softmax(-1) for hidden in (given, wanted))
    return TEMPERATURE**2 * F.kl_div(ours, theirs, log_target=True, reduction="none").sum(-1)


def _as_retriever(head: nn.ModuleDict, given: Tensor, wanted: Tensor, batch: Batch) -> Tensor:
    given, wanted = means(given, batch), means(wanted, batch)
    vector = (F.normalize(given) - F.normalize(wanted)).square().sum()
    bar = (SCALE * (head["bar"](given) - head["bar"](wanted))).square().sum()
    return SEQUENCE_WEIGHT * (8 * vector + 0.1 * bar + 0.2 * _divergence(head["topic"], given, wanted).sum())


def _as_reader(head: nn.ModuleDict, given: Tensor, wanted: Tensor, batch: Batch) -> Tensor:
    is_marked = 1 - head["tags"](wanted).softmax(-1)[:, reader.TAGS.index("none")]
    begins = (head["begins"](given).sigmoid() - head["begins"](wanted).sigmoid())[:, 0].square()
    tags = _divergence(head["tags"], given, wanted) * (1 + is_marked) + 4 * begins * is_marked
    relation = _divergence(head["relation"], means(given, batch), means(wanted, batch))
    is_compared = batch["is_compared"]
    return 2 * (tags * ~is_compared[batch["owners"]]).sum() + SEQUENCE_WEIGHT * (relation * is_compared).sum()


def _distance(given: Tensor, wanted: Tensor) -> Tensor:
    """As a share of how much the wanted states vary, which differs from layer to layer."""
    return F.mse_loss(given, wanted) / wanted.flatten(0, 1).var(0).mean()


LESSONS: dict[str, tuple[type[Texts | Readings], Comparison]] = {
    "retriever": (Texts, _as_retriever),
    "reader": (Readings, _as_reader),
}


def train(name: str, folder: Path, layers: int, rng: random.Random, budget: Budget) -> Encoder:
    kind, compare = LESSONS[name]
    tuned, student = weights.load(folder, name).requires_grad_(False), weights.load(folder, name)
    # Each of the student's layers stands for a run of the tuned ones, and starts as the first of that run.
    edges = [i * len(tuned.layers) // layers for i in range(layers + 1)]
    student.layers = nn.ModuleList(student.layers[start] for start in edges[:-1])
    student.head.requires_grad_(False)
    student.dropout = 0
    tuned.uses_bfloat16 = student.uses_bfloat16 = HAS_BFLOAT16

    def loss_of(batch: Batch, done: float) -> Tensor:
        given, all_wanted = student(batch), tuned(batch)
        wanted = [all_wanted[end - 1] for end in edges[1:]]
        *inner, last = (_distance(ours, theirs) for ours, theirs in zip(given, wanted, strict=True))
        answers = compare(student.head, in_order(given[-1], batch), in_order(wanted[-1], batch), batch)
        # The inner layers show the way at first. In the end only the answers matter.
        return answers / BATCH_TOKENS + last + 2 * (1 - done) * torch.stack([*inner, last]).mean()

    fit(student, stream(partial(_batches, kind), rng, budget.workers), loss_of, RATE, TOKENS // BATCH_TOKENS, budget)
    return student
