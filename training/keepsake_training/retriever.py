"""The retriever puts a memory near the messages it would help, and gives each message a bar that it must beat."""

import random
from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor

from . import base, text
from .encoder import Encoder
from .fit import fit

TOPICS = text.names("topic.ts", "TOPICS")
HEADS = {"topic": len(TOPICS), "bar": 1}
PASSES, RATE, LINES, SCALE = 3, 2e-4, 64, 20.0
# Another memory on the same topic may well help too, so it counts for less as a wrong answer.
SAME_TOPIC_DISCOUNT = 2.5
NEEDLESS_TAGS = ("pasted", "roleplay", "chatter", "task", "hypothetical")


@dataclass
class Batch:
    pairs: list[list[str]]
    needless: list[str]
    # Statements on one matter must be neighbours, or reconciling would never compare them.
    neighbours: list[list[str]]


def _loss(encoder: Encoder, batch: Batch) -> Tensor:
    count = len(batch.pairs)
    groups = [
        [row[1] for row in batch.pairs],
        [message for row in batch.pairs for message in row[2:5]],
        [message for row in batch.pairs for message in row[5:]] + batch.needless,
        [row[0] for row in batch.neighbours],
        [row[1] for row in batch.neighbours],
    ]
    pooled = encoder.pooled([base.single(item, 96) for group in groups for item in group]).split([len(g) for g in groups])
    memories, helped, unhelped, earlier, later = (F.normalize(group, dim=-1) for group in pooled)
    helped_bar, unhelped_bar = (SCALE * encoder.head["bar"](group)[:, 0] for group in pooled[1:3])
    topics = torch.tensor([TOPICS.index(row[0]) for row in batch.pairs])

    own = torch.arange(count).repeat_interleave(3)
    scores = SCALE * helped @ memories.T
    right = scores[torch.arange(len(own)), own]
    may_help = (topics[own, None] == topics) & (topics != TOPICS.index("project"))
    wrong = (scores - SAME_TOPIC_DISCOUNT * may_help).masked_fill(F.one_hot(own, count).bool(), -1e4).logsumexp(-1)
    # Standing instructions go with every first message, so no message is about them.
    counted = topics[own] != TOPICS.index("answer-style")
    ranking = F.softplus(wrong - right)[counted].mean()
    over_bar = (F.softplus(helped_bar - right) + 0.5 * F.softplus(wrong - helped_bar))[counted].mean()
    under_bar = F.softplus((SCALE * unhelped @ memories.T).logsumexp(-1) - unhelped_bar).mean()

    topic = F.cross_entropy(encoder.head["topic"](pooled[0]), topics)
    near = F.cross_entropy(SCALE * later @ torch.cat([earlier, memories]).T, torch.arange(len(later)))
    return ranking + 0.5 * (over_bar + under_bar) + 0.3 * topic + 0.2 * near


def train(rng: random.Random) -> Encoder:
    pairs = [row for row in text.rows("pairs", 7) if row[0] in TOPICS]
    needless = [
        message
        for tag, message in text.rows("messages", 2)
        if tag.startswith(NEEDLESS_TAGS) and "{{" not in message and text.TURN_BREAK not in message
    ]
    neighbours = [row[1:] for row in text.rows("statements", 3) if row[0] != "coexist"]
    batches = []
    for _ in range(PASSES):
        rng.shuffle(pairs)
        for i in range(0, len(pairs) - LINES + 1, LINES):
            batches.append(Batch(pairs[i : i + LINES], rng.sample(needless, 6), rng.sample(neighbours, 12)))
    encoder = Encoder(HEADS)
    with torch.no_grad():
        encoder.get_parameter("head.bar.weight").zero_()
        encoder.get_parameter("head.bar.bias").fill_(0.4)
    fit(encoder, batches, lambda batch: _loss(encoder, batch), RATE)
    return encoder
