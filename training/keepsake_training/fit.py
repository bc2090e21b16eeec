"""The training loop that all encoders use."""

import math
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar

import torch
from torch import Tensor

from .device import DEVICE
from .encoder import Encoder

Batch = TypeVar("Batch")
WARM_UP_SHARE = 0.04
REPORTED_EVERY = 100


@dataclass
class Budget:
    """What one encoder's training may use: a share of its steps, time, and processes that prepare batches."""

    share: float
    minutes: float
    workers: int


def fit(
    encoder: Encoder,
    batches: Iterable[Batch],
    loss_of: Callable[[Batch, float], Tensor],
    rate: float,
    steps: int,
    budget: Budget,
) -> None:
    """`loss_of` is told the share of the training that is done. When time is short, the schedule shrinks to fit."""
    # Lower layers hold what the base knows of words in both languages, and move least.
    depth = len(encoder.layers)
    parts = [(layer, rate * 0.92 ** (depth - 1 - i)) for i, layer in enumerate(encoder.layers)]
    parts += [(encoder.embeddings, rate), (encoder.head, rate * 10)]
    optimizer = torch.optim.AdamW([{"params": part.parameters()} for part, _ in parts], weight_decay=0.01, fused=True)
    parameters = list(encoder.parameters())
    # Summed on the device, because reading a loss makes the CPU wait for the GPU.
    summed = torch.zeros((), device=DEVICE)
    started, done = time.monotonic(), 0.0
    encoder.train()
    for step, batch in enumerate(batches, 1):
        if step == 1:
            started = time.monotonic()
        for group, (_, peak) in zip(optimizer.param_groups, parts, strict=True):
            group["lr"] = peak * min(done / WARM_UP_SHARE, (1 - done) / (1 - WARM_UP_SHARE))
        loss = loss_of(batch, done)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(parameters, 1.0, foreach=True)
        optimizer.step()
        optimizer.zero_grad()
        summed += loss.detach()
        seconds = time.monotonic() - started
        done = min(1, max(step / math.ceil(budget.share * steps), seconds / (60 * budget.minutes)))
        if step % REPORTED_EVERY == 0 or done == 1:
            mean = summed.item() / (step % REPORTED_EVERY or REPORTED_EVERY)
            print(f"{done:.0%} step {step} loss {mean:.3f} {encoder.tokens_read:,} tokens {seconds:.0f}s", flush=True)
            summed.zero_()
        if done == 1:
            break
    encoder.eval()
