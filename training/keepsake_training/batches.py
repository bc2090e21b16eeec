"""Packs sequences into batches, and prepares them in other processes while the GPU works."""

import random
from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.utils.data import DataLoader, IterableDataset, get_worker_info

from . import base
from .base import Sequence
from .device import DEVICE, HAS_GPU

Arrays = dict[str, NDArray[Any]]
Batch = dict[str, Tensor]
Source = Callable[[random.Random], Iterator[Arrays]]
# A source makes many batches at once, and the GPU must not run dry meanwhile.
BATCHES_AHEAD = 64
# Wider rows hold less padding, but their attention costs a CPU more than that saves.
MIN_WIDTH = 128 if HAS_GPU else 64


def _starts(lengths: list[int], width: int) -> list[int]:
    """Where each sequence starts, counted across all rows: longest first, each into the first row with room."""
    starts = [0] * len(lengths)
    room: list[int] = []
    for i in sorted(range(len(lengths)), key=lambda i: -lengths[i]):
        row = next((row for row, left in enumerate(room) if left >= lengths[i]), len(room))
        if row == len(room):
            room.append(width)
        starts[i] = (row + 1) * width - room[row]
        room[row] -= lengths[i]
    return starts


def pack(sequences: list[Sequence]) -> Arrays:
    """Several sequences share a row, so little is padding. `places` finds their tokens again, in the order given."""
    lengths = np.array([len(sequence.ids) for sequence in sequences])
    width = max(MIN_WIDTH, -(-int(lengths.max()) // 32) * 32)
    owners = np.repeat(np.arange(len(sequences)), lengths)
    positions = np.arange(len(owners)) - (lengths.cumsum() - lengths)[owners]
    places = np.array(_starts(lengths.tolist(), width))[owners] + positions
    ids = list(chain.from_iterable(sequence.ids for sequence in sequences))
    types = list(chain.from_iterable(sequence.types for sequence in sequences))
    cells = np.tile([base.PAD, 0, 0, -1], ((places.max() // width + 1) * width, 1))
    cells[places] = np.stack([ids, positions, types, owners], -1)
    return {"cells": cells.reshape(-1, width, 4), "places": places, "owners": owners, "lengths": lengths}


def to_device(arrays: Arrays) -> Batch:
    batch = {name: torch.from_numpy(array) for name, array in arrays.items()}
    return {name: t.pin_memory().to(DEVICE, non_blocking=True) for name, t in batch.items()} if HAS_GPU else batch


def means(hidden: Tensor, batch: Batch) -> Tensor:
    """The mean of each sequence's tokens."""
    sums = hidden.new_zeros(len(batch["lengths"]), hidden.shape[1]).index_add(0, batch["owners"], hidden)
    return sums / batch["lengths"][:, None]


class _Stream(IterableDataset[Arrays]):
    def __init__(self, source: Source, seed: int) -> None:
        self.source, self.seed = source, seed

    def __iter__(self) -> Iterator[Arrays]:
        worker = get_worker_info()
        return self.source(random.Random(self.seed + (worker.id if worker else 0)))


def stream(source: Source, rng: random.Random, workers: int) -> Iterator[Batch]:
    """The batches of an endless source, of which each worker runs its own copy."""
    loader = DataLoader(
        _Stream(source, rng.getrandbits(32)),
        batch_size=None,
        # They stay arrays, because many small tensors are slow to pass between processes.
        collate_fn=dict,
        num_workers=workers,
        prefetch_factor=BATCHES_AHEAD if workers else None,
    )
    return map(to_device, loader)
