"""The training loop that both encoders use."""

import time
from collections.abc import Callable
from typing import TypeVar

import torch
from torch import Tensor

from .encoder import Encoder

Batch = TypeVar("Batch")
WARM_UP_SHARE = 0.06


def fit(encoder: Encoder, batches: list[Batch], loss_of: Callable[[Batch], Tensor], rate: float) -> None:
    # Lower layers hold what the base knows of words in both languages, and move least.
    depth = len(encoder.layers)
    groups = [
        {"params": layer.parameters(), "lr": rate * 0.92 ** (depth - 1 - i)} for i, layer in enumerate(encoder.layers)
    ]
    groups.append({"params": encoder.embeddings.parameters(), "lr": rate})
    groups.append({"params": encoder.head.parameters(), "lr": rate * 10})
    optimizer = torch.optim.AdamW(groups, weight_decay=0.01, fused=True)
    steps = len(batches)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer,
        lambda step: min((step + 1) / (WARM_UP_SHARE * steps), (steps - step) / (steps * (1 - WARM_UP_SHARE))),
    )
    started, losses = time.monotonic(), []
    encoder.train()
    for step, batch in enumerate(batches, 1):
        loss = loss_of(batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(encoder.parameters(), 1.0, foreach=True)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        losses.append(loss.item())
        if step % max(1, steps // 20) == 0:
            print(
                f"step {step}/{steps} loss {sum(losses) / len(losses):.3f} {time.monotonic() - started:.0f}s",
                flush=True,
            )
            losses = []
    encoder.eval()
