"""The training loop that both encoders use."""

import time
from collections.abc import Callable, Iterable
from typing import TypeVar

import torch
from torch import Tensor

from .encoder import Encoder

Batch = TypeVar("Batch")
WARM_UP_SHARE = 0.04
REPORTED_EVERY = 100


def fit(
    encoder: Encoder, batches: Iterable[tuple[float, Batch]], loss_of: Callable[[Batch], Tensor], rate: float
) -> None:
    """Each batch comes with the share of the training that is done by then."""
    # Lower layers hold what the base knows of words in both languages, and move least.
    depth = len(encoder.layers)
    parts = [(layer, rate * 0.92 ** (depth - 1 - i)) for i, layer in enumerate(encoder.layers)]
    parts += [(encoder.embeddings, rate), (encoder.head, rate * 10)]
    optimizer = torch.optim.AdamW([{"params": part.parameters()} for part, _ in parts], weight_decay=0.01, fused=True)
    started, losses = time.monotonic(), []
    encoder.train()
    for step, (done, batch) in enumerate(batches, 1):
        for group, (_, peak) in zip(optimizer.param_groups, parts, strict=True):
            group["lr"] = peak * min(done / WARM_UP_SHARE, (1 - done) / (1 - WARM_UP_SHARE))
        loss = loss_of(batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(encoder.parameters(), 1.0, foreach=True)
        optimizer.step()
        optimizer.zero_grad()
        losses.append(loss.item())
        if step % REPORTED_EVERY == 0:
            print(
                f"{done:.0%} step {step} loss {sum(losses) / len(losses):.3f} {time.monotonic() - started:.0f}s",
                flush=True,
            )
            losses = []
    encoder.eval()
