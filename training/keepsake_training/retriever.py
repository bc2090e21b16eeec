"""The retriever puts a memory near the messages it would help, and gives each message a bar that it must beat."""

import random
from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor

from . import base, teacher, text
from .encoder import Encoder
from .exchanges import IMPERSONAL_TAGS
from .fit import fit

TOPICS = text.names("topic.ts", "TOPICS")
HEADS = {"topic": len(TOPICS), "bar": 1}
PASSES, RATE, LINES, SCALE = 4, 2.5e-4, 64, 20.0
# Another memory on the same topic may well help too, so it counts for less as a wrong answer.
SAME_TOPIC_DISCOUNT = 1.5

Taught = dict[str, Tensor]


@dataclass
class Batch:
    pairs: list[list[str]]
    needless: list[str]
    # Statements on one matter must be neighbours, or reconciling would never compare them.
    neighbours: list[list[str]]
    # The same vectors search past chats, so questions must stay near the turns that answer them.
    passages: list[list[str]]


def _imitation(texts: list[str], vectors: Tensor, lines: Tensor, taught: Taught) -> Tensor:
    """How differently from the teacher each text ranks those of the other lines."""
    rows = [i for i, item in enumerate(texts) if item in taught]
    if len(rows) < 8:
        return torch.zeros(())
    same_line = lines[rows, None] == lines[rows]
    theirs, ours = torch.stack([taught[texts[i]] for i in rows]), vectors[rows]
    wanted, given = ((SCALE * v @ v.T).masked_fill(same_line, -1e4).log_softmax(-1) for v in (theirs, ours))
    return F.kl_div(given, wanted, log_target=True, reduction="batchmean")


def _search(encoder: Encoder, passages: list[list[str]], taught: Taught) -> Tensor:
    texts = [row[i] for i in (0, 1) for row in passages]
    vectors = F.normalize(encoder.pooled([base.single(item, 96) for item in texts]))
    questions, turns = vectors.chunk(2)
    lines = torch.arange(len(passages))
    return F.cross_entropy(SCALE * questions @ turns.T, lines) + _imitation(texts, vectors, lines.repeat(2), taught)


def _loss(encoder: Encoder, batch: Batch, taught: Taught) -> Tensor:
    groups = [
        [row[1] for row in batch.pairs],
        [message for row in batch.pairs for message in row[2:5]],
        batch.needless,
        [row[0] for row in batch.neighbours],
        [row[1] for row in batch.neighbours],
    ]
    pooled = encoder.pooled([base.single(item, 96) for group in groups for item in group]).split(
        [len(g) for g in groups]
    )
    memories, helped, unhelped, earlier, later = (F.normalize(group) for group in pooled)
    helped_bar, unhelped_bar = (SCALE * encoder.head["bar"](group)[:, 0] for group in pooled[1:3])
    topics = torch.tensor([TOPICS.index(row[0]) for row in batch.pairs])

    lines = torch.arange(LINES)
    own = lines.repeat_interleave(3)
    scores = SCALE * helped @ memories.T
    right = scores[torch.arange(len(own)), own]
    may_help = (topics[own, None] == topics) & (topics != TOPICS.index("project"))
    wrong = (scores - SAME_TOPIC_DISCOUNT * may_help).masked_fill(own[:, None] == lines, -1e4).logsumexp(-1)
    # Standing instructions go with every first message, so no message is about them.
    counted = topics[own] != TOPICS.index("answer-style")
    ranking = F.softplus(wrong - right)[counted].mean()
    over_bar = (F.softplus(helped_bar - right) + 0.5 * F.softplus(wrong - helped_bar))[counted].mean()
    under_bar = F.softplus((SCALE * unhelped @ memories.T).logsumexp(-1) - unhelped_bar).mean()

    imitation = _imitation(groups[0] + groups[1], torch.cat([memories, helped]), torch.cat([lines, own]), taught)
    topic = F.cross_entropy(encoder.head["topic"](pooled[0]), topics)
    near = F.cross_entropy(SCALE * later @ torch.cat([earlier, memories]).T, torch.arange(len(later)))
    # Left alone, all memories drift one way, which blunts the sign-bit prefilter.
    drift = memories.mean(0).square().sum()
    search = _search(encoder, batch.passages, taught) if batch.passages else 0.0
    return ranking + 0.3 * (over_bar + under_bar) + 2 * imitation + 0.3 * topic + 0.2 * near + 2 * drift + search


def _crossed(row: list[str], glosses: dict[str, str], rng: random.Random) -> list[str]:
    """Now and then a Chinese text gives way to its English gloss, so that memory and message differ in language."""
    return [glosses.get(field, field) if rng.random() < 0.08 else field for field in row]


def train(rng: random.Random) -> Encoder:
    pairs = [row for row in text.rows("pairs", 7) if row[0] in TOPICS]
    needless = [
        message
        for tag, message in text.rows("messages", 2)
        if tag.startswith(IMPERSONAL_TAGS) and "{{" not in message and text.TURN_BREAK not in message
    ]
    neighbours = [row[1:] for row in text.rows("statements", 3) if row[0] != "coexist"]
    passages, glosses = text.rows("passages", 2), text.glosses()
    taught = teacher.vectors_of(
        [item for row in pairs for item in row[1:5]]
        + [item for row in passages for item in row]
        + list(glosses.values())
    )
    batches = []
    for _ in range(PASSES):
        # Wrong answers in the same language are the harder ones.
        pairs.sort(key=lambda row: (text.is_chinese(row[1]) != (rng.random() < 0.05), rng.random()))
        starts = range(0, len(pairs) - LINES + 1, LINES)
        for step, start in enumerate(rng.sample(starts, len(starts))):
            lines = [_crossed(row, glosses, rng) for row in pairs[start : start + LINES]]
            look_alikes = [rng.choice(row[5:]) for row in lines[: LINES * 2 // 3]]
            searched = rng.sample(passages, 48) if step % 6 == 0 else []
            batches.append(Batch(lines, look_alikes + rng.sample(needless, 3), rng.sample(neighbours, 12), searched))
    encoder = Encoder(HEADS)
    with torch.no_grad():
        encoder.get_parameter("head.bar.weight").zero_()
        encoder.get_parameter("head.bar.bias").fill_(0.3)
    fit(
        encoder,
        [(i / len(batches), batch) for i, batch in enumerate(batches)],
        lambda batch: _loss(encoder, batch, taught),
        RATE,
    )
    return encoder
