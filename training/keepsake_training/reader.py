"""The reader tags each token of a message, and says how two statements relate."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from . import base, text
from .base import Sequence
from .batches import Arrays, Batch, means, pack, stream
from .device import DEVICE
from .encoder import Encoder, in_order
from .exchanges import KEPT, Exchanges
from .fit import Budget, fit
from .relations import StatementPairs
from .text import Marked

TAGS = text.names("model.ts", "TAGS")
RELATIONS = text.names("claim.ts", "RELATIONS")
HEADS = {"tags": len(TAGS), "begins": 1, "relation": len(RELATIONS)}
# The tags that each mark allows. The last line's marks are not in the text: `k` is a statement whose kind nobody
# labelled, `u` may imply a fact, `s` is said of all chats and `w` is any other preference.
ALLOWED = {
    "": ["none"], "f": ["fact"], "p": ["preference", "standing"], "d": ["decision"], "t": ["tentative"],
    "a": ["accept"], "o": ["referent"], "r": ["remember"], "g": ["forget"], "x": ["offRecord"], "m": ["implied"],
    "k": KEPT, "u": ["none", "implied"], "s": ["standing"], "w": ["preference"],
}  # fmt: skip
MARKS = list(ALLOWED)
FORBIDDEN_BY_MARK = torch.tensor([[tag not in allowed for tag in TAGS] for allowed in ALLOWED.values()], device=DEVICE)
CONTEXT_TOKENS, MESSAGE_TOKENS = 128, 380
NO_RELATION = -1
BATCH, HIDDEN_SHARE = 24, 0.04
EXCHANGES_A_ROUND, PAIRS_A_ROUND = 1300, 2500
ROUNDS, RATE = 100, 1.5e-4


@dataclass
class Example:
    """Either a message with a mark for each token, or two statements with their relation."""

    sequence: Sequence
    marks: list[int]
    begins: list[float]
    relation: int = NO_RELATION


def _tokens(marked: Marked, wanted: str) -> list[tuple[int, int, float]]:
    """Each token's id, its mark, and whether it begins a span."""
    tokens, previous = [], None
    for token, (start, end) in zip(*base.tokenize(marked.text), strict=True):
        span = next((s for s in marked.spans if s.mark in wanted and start < s.end and end > s.start), None)
        tokens.append((token, MARKS.index(span.mark if span else ""), float(span is not None and span is not previous)))
        previous = span
    return tokens


def tagged(turns: list[str]) -> Example:
    context = _tokens(text.unmark(text.as_context(turns[:-1])), "o")[-CONTEXT_TOKENS:]
    message = _tokens(text.unmark(turns[-1]), "".join(MARKS))[:MESSAGE_TOKENS]
    edge = [(0, 0, 0.0)]
    labels = edge + (context + edge if context else []) + message + edge
    sequence = base.pair([token[0] for token in context], [token[0] for token in message])
    return Example(sequence, [label[1] for label in labels], [label[2] for label in labels])


def in_context(turns: list[str]) -> Sequence:
    """As `tagged`, for turns without marks."""
    context, message = (
        base.tokenize(base.show_line_breaks(one))[0] for one in (text.as_context(turns[:-1]), turns[-1])
    )
    return base.pair(context[-CONTEXT_TOKENS:], message[:MESSAGE_TOKENS])


def related(earlier: str, later: str) -> Sequence:
    return base.compared(base.tokenize(earlier)[0][:96], base.tokenize(later)[0][:96])


def _blurred(example: Example, rng: random.Random) -> Example:
    """Hides a few tokens, so that no one word can stand for a whole message."""
    ids = [
        base.UNKNOWN if token > base.UNKNOWN and rng.random() < HIDDEN_SHARE else token
        for token in example.sequence.ids
    ]
    return Example(Sequence(ids, example.sequence.types), example.marks, example.begins)


def _compared(relation: str, earlier: str, later: str) -> Example:
    sequence = related(earlier, later)
    return Example(sequence, [0] * len(sequence.ids), [0.0] * len(sequence.ids), RELATIONS.index(relation))


def _packed(examples: list[Example]) -> Arrays:
    return pack([example.sequence for example in examples]) | {
        "marks": np.concatenate([example.marks for example in examples]),
        "begins": np.concatenate([example.begins for example in examples], dtype=np.float32),
        "relations": np.array([example.relation for example in examples]),
    }


def _batches(rng: random.Random) -> Iterator[Arrays]:
    """Round after round of freshly drawn examples. Those of a batch are of about one length."""
    exchanges, pairs = Exchanges(rng), StatementPairs(rng)
    while True:
        examples = [_blurred(tagged(exchanges.exchange()), rng) for _ in range(EXCHANGES_A_ROUND)]
        examples += [_compared(*pairs.pair()) for _ in range(PAIRS_A_ROUND)]
        examples.sort(key=lambda example: len(example.sequence.ids) * rng.uniform(0.7, 1.4))
        starts = range(0, len(examples) - BATCH + 1, BATCH)
        yield from (_packed(examples[start : start + BATCH]) for start in rng.sample(starts, len(starts)))


def _loss(encoder: Encoder, batch: Batch) -> Tensor:
    hidden, marks, relations = in_order(encoder(batch)[-1], batch), batch["marks"], batch["relations"]
    logits = encoder.head["relation"](means(hidden, batch))
    relation = F.cross_entropy(logits, relations, ignore_index=NO_RELATION, reduction="sum", label_smoothing=0.03)
    chances = encoder.head["tags"](hidden).log_softmax(-1).masked_fill(FORBIDDEN_BY_MARK[marks], -1e4)
    begins = F.binary_cross_entropy_with_logits(encoder.head["begins"](hidden)[:, 0], batch["begins"], reduction="none")
    # Marked tokens are few, referents most of all, and would otherwise be cheapest to ignore.
    is_marked = (marks > 0) & (marks != MARKS.index("u"))
    weights = 1 + 0.5 * is_marked + 1.5 * (marks == MARKS.index("o"))
    shares = (relations == NO_RELATION) / (10 + batch["lengths"] / 2)
    tags = (begins * is_marked - chances.logsumexp(-1) * weights) @ shares[batch["owners"]]
    return (tags + relation) / len(relations)


def train(rng: random.Random, budget: Budget) -> Encoder:
    encoder = Encoder(HEADS)
    steps = ROUNDS * ((EXCHANGES_A_ROUND + PAIRS_A_ROUND) // BATCH)
    fit(encoder, stream(_batches, rng, budget.workers), lambda batch, _: _loss(encoder, batch), RATE, steps, budget)
    return encoder
