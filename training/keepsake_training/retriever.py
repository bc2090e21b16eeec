"""The retriever puts a memory near the messages it would help, and gives each message a bar that it must beat."""

import math
import random
from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor

from . import base, quotations, teacher, text
from .casual import now_and_then_casual, typed_casually
from .device import DEVICE
from .encoder import Encoder
from .exchanges import IMPERSONAL_TAGS
from .fit import Budget, fit

TOPICS = text.names("topic.ts", "TOPICS")
SENSITIVITIES = ["none", "safety", "health", "money", "belief", "politics", "sexuality", "legal"]
CHANGES = ("conflict", "amends")
# The extension does not run the last head, which only makes the vector tell what is sensitive.
HEADS = {"topic": len(TOPICS), "bar": 1, "sensitivity": len(SENSITIVITIES)}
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
    # Later words that change the memory of a line, with that line's place.
    changes: list[tuple[int, str]]
    # The same vectors search past chats, so questions must stay near the turns that answer them.
    passages: list[list[str]]
    sensitivities: list[list[str]]


def _imitation(texts: list[str], vectors: Tensor, lines: Tensor, taught: Taught) -> Tensor:
    """How differently from the teacher each text ranks those of the other lines."""
    rows = [i for i, item in enumerate(texts) if item in taught]
    if len(rows) < 8:
        return torch.zeros((), device=DEVICE)
    same_line = lines[rows, None] == lines[rows]
    theirs, ours = torch.stack([taught[texts[i]] for i in rows]).to(DEVICE), vectors[rows]
    wanted, given = ((SCALE * v @ v.T).masked_fill(same_line, -1e4).log_softmax(-1) for v in (theirs, ours))
    return F.kl_div(given, wanted, log_target=True, reduction="batchmean")


def _search(encoder: Encoder, passages: list[list[str]], taught: Taught) -> Tensor:
    texts = [row[i] for i in (0, 1) for row in passages]
    vectors = F.normalize(encoder.pooled([base.single(item, 96) for item in texts]))
    questions, turns = vectors.chunk(2)
    lines = torch.arange(len(passages), device=DEVICE)
    return F.cross_entropy(SCALE * questions @ turns.T, lines) + _imitation(texts, vectors, lines.repeat(2), taught)


def _loss(encoder: Encoder, batch: Batch, taught: Taught) -> Tensor:
    groups = [
        [row[1] for row in batch.pairs],
        [message for row in batch.pairs for message in row[2:5]],
        batch.needless,
        [row[0] for row in batch.neighbours],
        [row[1] for row in batch.neighbours] + [later for _, later in batch.changes],
        [row[1] for row in batch.sensitivities],
    ]
    pooled = encoder.pooled([base.single(item, 96) for group in groups for item in group]).split(
        [len(g) for g in groups]
    )
    memories, helped, unhelped, earlier, later = (F.normalize(group) for group in pooled[:5])
    helped_bar, unhelped_bar = (SCALE * encoder.head["bar"](group)[:, 0] for group in pooled[1:3])
    topics = torch.tensor([TOPICS.index(row[0]) for row in batch.pairs], device=DEVICE)

    lines = torch.arange(LINES, device=DEVICE)
    own = lines.repeat_interleave(3)
    scores = SCALE * helped @ memories.T
    right = scores[torch.arange(len(own), device=DEVICE), own]
    may_help = (topics[own, None] == topics) & (topics != TOPICS.index("project"))
    wrong = (scores - SAME_TOPIC_DISCOUNT * may_help).masked_fill(own[:, None] == lines, -1e4).logsumexp(-1)
    # Standing instructions go with every first message, so no message is about them.
    counted = topics[own] != TOPICS.index("answer-style")
    ranking = F.softplus(wrong - right)[counted].mean()
    over_bar = (F.softplus(helped_bar - right) + 0.5 * F.softplus(wrong - helped_bar))[counted].mean()
    under_bar = F.softplus((SCALE * unhelped @ memories.T).logsumexp(-1) - unhelped_bar).mean()

    imitation = _imitation(groups[0] + groups[1], torch.cat([memories, helped]), torch.cat([lines, own]), taught)
    topic = F.cross_entropy(encoder.head["topic"](pooled[0]), topics)
    changed = [*range(len(earlier)), *(len(earlier) + line for line, _ in batch.changes)]
    near = F.cross_entropy(SCALE * later @ torch.cat([earlier, memories]).T, torch.tensor(changed, device=DEVICE))
    sensitivities = torch.tensor([SENSITIVITIES.index(row[0]) for row in batch.sensitivities], device=DEVICE)
    labels = topic + F.cross_entropy(encoder.head["sensitivity"](pooled[5]), sensitivities)
    # Left alone, all memories drift one way, which blunts the sign-bit prefilter.
    drift = memories.mean(0).square().sum()
    search = _search(encoder, batch.passages, taught) if batch.passages else 0.0
    return ranking + 0.3 * (over_bar + under_bar) + 2 * imitation + 0.3 * (labels + near) + 2 * drift + search


class Lessons:
    """The text that the retriever learns from, and batches of it."""

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.pairs = [row for row in text.rows("pairs", 7) if row[0] in TOPICS]
        self.quoted = quotations.with_messages()
        self.needless = [
            message
            for tag, message in text.rows("messages", 2)
            if tag.startswith(IMPERSONAL_TAGS) and "{{" not in message and text.TURN_BREAK not in message
        ]
        self.neighbours = [row[1:] for row in text.rows("statements", 3) if row[0] != "coexist"]
        self.changes = {earlier: later for how, earlier, later in quotations.with_later_words() if how in CHANGES}
        self.passages, self.glosses = text.rows("passages", 2), text.glosses()
        instructions = [["none", row[1]] for row in text.rows("reach", 2)]
        self.sensitivities = text.rows("sensitivity", 2) + instructions

    def _retyped(self, row: list[str]) -> list[str]:
        """Now and then a Chinese text gives way to its English gloss, so that memory and message differ in language."""
        topic, *fields = (self.glosses.get(field, field) if self.rng.random() < 0.08 else field for field in row)
        return [topic, *(typed_casually(field, self.rng) if self.rng.random() < 0.15 else field for field in fields)]

    def _batch(self, rows: list[list[str]]) -> Batch:
        rng, lines = self.rng, [self._retyped(row) for row in rows]
        changed = [(i, self.changes[row[1]]) for i, row in enumerate(rows) if row[1] in self.changes]
        return Batch(
            lines,
            [rng.choice(row[5:]) for row in lines[: LINES // 2]] + rng.sample(self.needless, 2),
            rng.sample(self.neighbours, 8),
            changed[:12],
            rng.sample(self.passages, 40) if rng.random() < 1 / 6 else [],
            [[label, now_and_then_casual(said, rng)] for label, said in rng.sample(self.sensitivities, 20)],
        )

    def one_pass(self, rows: list[list[str]]) -> list[Batch]:
        # Wrong answers in the same language are the harder ones.
        rows = sorted(rows, key=lambda row: (text.is_chinese(row[1]) != (self.rng.random() < 0.05), self.rng.random()))
        starts = range(0, len(rows) - LINES + 1, LINES)
        return [self._batch(rows[start : start + LINES]) for start in self.rng.sample(starts, len(starts))]


def train(rng: random.Random, budget: Budget) -> Encoder:
    lessons = Lessons(rng)
    batches = [batch for _ in range(PASSES) for batch in lessons.one_pass(lessons.pairs + lessons.quoted)]
    steps = len(batches)
    batches = batches[: math.ceil(budget.share * steps)]
    tidy = (
        {item for row in lessons.pairs for item in row[1:5]}
        | {item for row in lessons.passages for item in row}
        | set(lessons.glosses.values())
    )
    used = {item for batch in batches for row in batch.pairs + batch.passages for item in row}
    taught = teacher.vectors_of(sorted(tidy & used))
    encoder = Encoder(HEADS)
    with torch.no_grad():
        encoder.get_parameter("head.bar.weight").zero_()
        encoder.get_parameter("head.bar.bias").fill_(0.3)
    fit(encoder, batches, lambda batch, _: _loss(encoder, batch, taught), RATE, steps, budget)
    return encoder
