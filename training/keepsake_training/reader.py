"""The reader tags each token of a message, and says how two statements relate."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor

from . import base, text
from .base import Sequence
from .encoder import Encoder
from .exchanges import KEPT, Exchanges
from .fit import fit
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
ALLOWED_BY_MARK = torch.tensor([[tag in allowed for tag in TAGS] for allowed in ALLOWED.values()])
BATCH, HIDDEN_SHARE = 24, 0.04
EXCHANGES_A_ROUND, PAIRS_A_ROUND = 1300, 2500
ROUNDS, RATE = 100, 1.5e-4


@dataclass
class Tagged:
    sequence: Sequence
    marks: list[int]
    begins: list[float]


@dataclass
class Related:
    sequence: Sequence
    relation: int


def _tokens(marked: Marked, wanted: str) -> list[tuple[int, int, float]]:
    """Each token's id, its mark, and whether it begins a span."""
    tokens, previous = [], None
    for token, (start, end) in zip(*base.tokenize(marked.text), strict=True):
        span = next((s for s in marked.spans if s.mark in wanted and start < s.end and end > s.start), None)
        tokens.append((token, MARKS.index(span.mark if span else ""), float(span is not None and span is not previous)))
        previous = span
    return tokens


def tagged(turns: list[str]) -> Tagged:
    context = _tokens(text.unmark(text.as_context(turns[:-1])), "o")[-128:]
    message = _tokens(text.unmark(turns[-1]), "".join(MARKS))[:380]
    edge = [(0, 0, 0.0)]
    labels = edge + (context + edge if context else []) + message + edge
    sequence = base.pair([token[0] for token in context], [token[0] for token in message])
    return Tagged(sequence, [label[1] for label in labels], [label[2] for label in labels])


def related(earlier: str, later: str) -> Sequence:
    return base.compared(base.tokenize(earlier)[0][:96], base.tokenize(later)[0][:96])


def _blurred(example: Tagged, rng: random.Random) -> Tagged:
    """Hides a few tokens, so that no one word can stand for a whole message."""
    ids = [
        base.UNKNOWN if token > base.UNKNOWN and rng.random() < HIDDEN_SHARE else token
        for token in example.sequence.ids
    ]
    return Tagged(Sequence(ids, example.sequence.types), example.marks, example.begins)


def one_round(rng: random.Random) -> list[list[Tagged | Related]]:
    """Batches of freshly drawn examples. Those of a batch are of about one length."""
    exchanges, pairs = Exchanges(rng), StatementPairs(rng)
    examples: list[Tagged | Related] = [_blurred(tagged(exchanges.exchange()), rng) for _ in range(EXCHANGES_A_ROUND)]
    for relation, earlier, later in (pairs.pair() for _ in range(PAIRS_A_ROUND)):
        examples.append(Related(related(earlier, later), RELATIONS.index(relation)))
    examples.sort(key=lambda example: len(example.sequence.ids) * rng.uniform(0.7, 1.4))
    batches = [examples[i : i + BATCH] for i in range(0, len(examples) - BATCH + 1, BATCH)]
    return rng.sample(batches, len(batches))


def loss_of(encoder: Encoder, batch: list[Tagged | Related]) -> Tensor:
    losses = []
    for example, hidden in zip(batch, encoder([example.sequence for example in batch]), strict=True):
        if isinstance(example, Related):
            logits = encoder.head["relation"](hidden.mean(0))
            losses.append(F.cross_entropy(logits, torch.tensor(example.relation), label_smoothing=0.03))
            continue
        marks = torch.tensor(example.marks)
        chances = encoder.head["tags"](hidden).log_softmax(-1).masked_fill(~ALLOWED_BY_MARK[marks], -1e4)
        begins = F.binary_cross_entropy_with_logits(
            encoder.head["begins"](hidden)[:, 0], torch.tensor(example.begins), reduction="none"
        )
        # Marked tokens are few, referents most of all, and would otherwise be cheapest to ignore.
        is_marked = (marks > 0) & (marks != MARKS.index("u"))
        weights = torch.where(marks == MARKS.index("o"), 3.0, torch.where(is_marked, 1.5, 1.0))
        losses.append(((begins * is_marked) - chances.logsumexp(-1) * weights).sum() / (10 + len(marks) / 2))
    return torch.stack(losses).mean()


def _batches(rounds: float, rng: random.Random) -> Iterator[tuple[float, list[Tagged | Related]]]:
    for done in range(math.ceil(rounds)):
        batches = one_round(rng)
        batches_to_run = batches[: math.ceil((rounds - done) * len(batches))]
        yield from (((done + i / len(batches)) / rounds, batch) for i, batch in enumerate(batches_to_run))


def train(rng: random.Random, share: float) -> Encoder:
    encoder = Encoder(HEADS)
    fit(encoder, _batches(share * ROUNDS, rng), lambda batch: loss_of(encoder, batch), RATE)
    return encoder
