"""The reader tags each token of a message, and says how two statements relate."""

import copy
import random
import re
from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor

from . import base, text, variations
from .base import Sequence
from .encoder import Encoder
from .fit import fit
from .text import Marked

TAGS = text.names("model.ts", "TAGS")
RELATIONS = text.names("claim.ts", "RELATIONS")
HEADS = {"tags": len(TAGS), "begins": 1, "relation": len(RELATIONS)}
KEPT = ["fact", "preference", "decision"]
# The tags that each mark allows. `k` is ours, for statements whose kind nobody labelled.
ALLOWED = {
    "": ["none"], "f": ["fact"], "p": ["preference"], "d": ["decision"], "k": KEPT, "t": ["tentative"],
    "a": ["accept"], "o": ["referent"], "r": ["remember"], "g": ["forget"], "x": ["offRecord"],
}  # fmt: skip
MARKS = list(ALLOWED)
ALLOWED_BY_MARK = torch.tensor([[tag in allowed for tag in TAGS] for allowed in ALLOWED.values()])
BATCH, HIDDEN_SHARE = 40, 0.05


@dataclass
class Run:
    passes: int
    rate: float
    variations_per_pass: int
    share: float


# Runs err in different places, so their weights are averaged. The last starts from the average of the others.
RUNS = [Run(3, 2e-4, 1500, share=0.35), Run(4, 1.5e-4, 5000, share=0.65)]
LAST_RUN = Run(2, 1e-4, 3500, share=0.5)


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
    return base.pair(base.tokenize(earlier)[0][:96], base.tokenize(later)[0][:96])


def _sentences() -> list[str]:
    """A kept sentence of several clauses may end in a request, so only single clauses are marked whole."""
    return [
        f"{{{{{label[0]}|{sentence}}}}}" if label in KEPT else sentence
        for label, sentence in text.rows("sentences", 2)
        if label not in KEPT or not re.search(r"[,，?？]|\. ", sentence)
    ]


def _blurred(example: Tagged, rng: random.Random) -> Tagged:
    """Hides a few tokens, so that no one word can stand for a whole message."""
    ids = [
        base.UNKNOWN if token > base.UNKNOWN and rng.random() < HIDDEN_SHARE else token
        for token in example.sequence.ids
    ]
    return Tagged(Sequence(ids, example.sequence.first_length), example.marks, example.begins)


def _one_pass(run: Run, rng: random.Random) -> list[Tagged | Related]:
    messages = [message for _, message in text.rows("messages", 2)]
    rare = [message for message in messages if re.search(r"\{\{[aoxg]\|", message)]
    exchanges = [message.split(text.TURN_BREAK) for message in messages + rng.sample(rare, len(rare) // 2)]
    # These stand by themselves, and are often read so.
    standing_alone = [message.split(text.TURN_BREAK)[-1] for tag, message in text.rows("messages", 2) if tag == "later"]
    sentences = _sentences()
    singles = rng.sample(sentences, len(sentences) // 2) + standing_alone
    for chinese in (False, True):
        maker = variations.Variations(chinese, rng)
        singles += [maker.message() for _ in range(run.variations_per_pass // 2)]
    examples: list[Tagged | Related] = []
    earlier_turns = variations.EarlierTurns(rng)
    for turns in exchanges + [[single] for single in singles]:
        examples.append(_blurred(tagged(earlier_turns.placed(turns)), rng))
    for relation, earlier, later in variations.statement_pairs(rng):
        examples.append(Related(related(earlier, later), RELATIONS.index(relation)))
    return examples


def _loss(encoder: Encoder, batch: list[Tagged | Related]) -> Tensor:
    losses = []
    for example, hidden in zip(batch, encoder([example.sequence for example in batch]), strict=True):
        if isinstance(example, Related):
            logits = encoder.head["relation"](hidden.mean(0))
            losses.append(0.7 * F.cross_entropy(logits, torch.tensor(example.relation), label_smoothing=0.03))
            continue
        marks = torch.tensor(example.marks)
        chances = encoder.head["tags"](hidden).log_softmax(-1).masked_fill(~ALLOWED_BY_MARK[marks], -1e4)
        begins = F.binary_cross_entropy_with_logits(
            encoder.head["begins"](hidden)[:, 0], torch.tensor(example.begins), reduction="none"
        )
        # Marked tokens are few, referents most of all, and would otherwise be cheapest to ignore.
        weights = torch.where(marks == MARKS.index("o"), 4.0, torch.where(marks > 0, 1.5, 1.0))
        losses.append(((begins * (marks > 0)) - chances.logsumexp(-1) * weights).sum() / (10 + len(marks) / 2))
    return torch.stack(losses).mean()


def _fresh() -> Encoder:
    # Only runs that start from the same heads can be averaged.
    torch.manual_seed(1)
    return Encoder(HEADS)


def _train_once(encoder: Encoder, run: Run, rng: random.Random) -> Encoder:
    batches = []
    for _ in range(run.passes):
        examples = _one_pass(run, rng)
        examples.sort(key=lambda example: len(example.sequence.ids) * rng.uniform(0.8, 1.25))
        in_pass = [examples[i : i + BATCH] for i in range(0, len(examples), BATCH)]
        batches += rng.sample(in_pass, len(in_pass))
    fit(encoder, batches, lambda batch: _loss(encoder, batch), run.rate)
    return encoder


def _averaged(shares: list[tuple[float, Encoder]]) -> Encoder:
    states = [(share, encoder.state_dict()) for share, encoder in shares]
    average = _fresh()
    average.load_state_dict({name: sum(share * state[name] for share, state in states) for name in states[0][1]})
    return average


def train(rng: random.Random) -> Encoder:
    start = _averaged([(run.share, _train_once(_fresh(), run, rng)) for run in RUNS])
    last = _train_once(copy.deepcopy(start), LAST_RUN, rng)
    return _averaged([(1 - LAST_RUN.share, start), (LAST_RUN.share, last)])
