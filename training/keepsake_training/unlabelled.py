"""Endless text for the students. It needs no labels, so it can stray far from what is written."""

import random
import re

from . import base, reader, teacher, text
from .base import Sequence
from .casual import typed_casually
from .exchanges import Exchanges
from .relations import StatementPairs

# Each folder's number of fields, and those that hold text. Stores and lives are left out, since the gate is fitted to
# them and must meet the errors that a student makes on new text.
FOLDERS = {
    "pairs": (7, [1, 2, 3, 4, 5, 6]), "quotations": (10, [1, 2, 3, 4, 5, 7, 8, 9]), "passages": (2, [0, 1]),
    "statements": (3, [1, 2]), "plain-statements": (3, [1, 2]), "messages": (2, [1]), "casual": (2, [1]),
    "plain-messages": (2, [1]), "follow-ups": (2, [1]), "sentences": (2, [1]), "sensitivity": (2, [1]),
    "reach": (2, [1]),
}  # fmt: skip
# From Greek to the scripts of Asia that the package only spells out.
DROPPED_SCRIPTS = re.compile(r"[\u0370-\u1dff]")
ENGLISH_WORD = re.compile(r"[A-Za-z]{4,}")
SWAPPED_SHARES = [0, 0, 0, 0.08, 0.08, 0.15, 0.15, 0.3, 0.3, 0.6]


def _unmarked(message: str) -> str:
    return text.MARK.sub(r"\2", message)


class Words:
    """Random words, most of which the training text lacks."""

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.pieces = [piece for piece in base.all_pieces() if not DROPPED_SCRIPTS.search(piece)]
        self.ascii = [piece for piece in self.pieces if piece.isascii()]
        self.chinese = [piece for piece in self.pieces if text.is_chinese(piece)]
        # The base spells most of these in several pieces, and its layers know what the pieces mean together.
        self.english = teacher.words()

    def _frequent(self, items: list[str]) -> str:
        """The lists have their most frequent items first."""
        return items[int(len(items) * self.rng.random() ** 2)]

    def one(self, chinese: bool) -> str:
        kind = self.rng.random()
        if kind < 0.06:
            return self.rng.choice(self.pieces)
        if kind < 0.1:
            return self.rng.choice(["{}", "({})", "{}:", "{}%", "-{}"]).format(int(10 ** self.rng.uniform(0, 5)))
        if chinese and kind < 0.92:
            return "".join(self._frequent(self.chinese) for _ in range(self.rng.choice([1, 1, 1, 2])))
        if kind < 0.3:
            return self.rng.choice(["", "", "_", ".", "/"]).join(
                self._frequent(self.ascii) for _ in range(self.rng.choice([1, 1, 2, 3]))
            )
        word = self.rng.choice(self.english)
        return word.capitalize() if self.rng.random() < 0.2 else word

    def swapped(self, texts: list[str]) -> list[str]:
        """Replaces some words, each in the same way in all the texts."""
        share = self.rng.choice(SWAPPED_SHARES)
        if not share:
            return texts
        whole = " ".join(texts)
        words = ENGLISH_WORD.findall(whole)
        if text.is_chinese(whole):
            words += [whole[start:end] for start, end in base.tokenize(whole)[1] if "一" <= whole[start] <= "鿿"]
        for word in dict.fromkeys(words):
            if word and self.rng.random() < share:
                other = self.one(not word.isascii())
                texts = [item.replace(word, other) for item in texts]
        return texts


class Texts:
    """What the retriever might be given."""

    def __init__(self, rng: random.Random) -> None:
        self.rng, self.words = rng, Words(rng)
        lines = [
            [turn for i in wanted for turn in _unmarked(row[i]).split(text.TURN_BREAK) if len(turn) > 1]
            for folder, (fields, wanted) in FOLDERS.items()
            for row in text.rows(folder, fields)
        ]
        # The texts of one line are about one matter.
        self.lines = [line for line in lines if len(line) > 1]
        written = dict.fromkeys([*(item for line in lines for item in line), *text.glosses().values()])
        self.written = {
            chinese: [item for item in written if text.is_chinese(item) == chinese] for chinese in (False, True)
        }

    def _fragment(self, chinese: bool) -> str:
        source = self.rng.choice(self.written[chinese])
        units = list(source) if chinese else source.split(" ")
        start, end = sorted(self.rng.sample(range(len(units) + 1), 2))
        return ("" if chinese else " ").join(self.rng.choice([units[start:], units[:end], units[start:end]]))

    def part(self, chinese: bool) -> str:
        """A written text, fragments of some, or a few random words."""
        kind, gap = self.rng.random(), "" if chinese else " "
        if kind < 0.65:
            return self.rng.choice(self.written[chinese])
        if kind < 0.9:
            return gap.join(self._fragment(chinese) for _ in range(self.rng.randint(1, 3)))
        return gap.join(self.words.one(chinese) for _ in range(self.rng.randint(1, 6)))

    def joined(self, parts: list[str]) -> str:
        gaps = ["", "，", "。", " ", "\n"] if text.is_chinese(parts[0]) else [" ", " ", ", ", ". ", " and ", "\n"]
        whole = "".join(part + self.rng.choice(gaps) for part in parts[:-1]) + parts[-1]
        return typed_casually(whole, self.rng) if self.rng.random() < 0.2 else whole

    def text(self, chinese: bool) -> str:
        if self.rng.random() < 0.1:
            line = self.rng.choice(self.lines)
            return self.joined(self.rng.sample(line, self.rng.randint(2, len(line))))
        count = self.rng.choices([1, 2, 3, 5, 8], [70, 14, 7, 5, 4])[0]
        return self.joined([self.part(chinese != (self.rng.random() < 0.02)) for _ in range(count)])

    def sequence(self) -> Sequence:
        return base.single(self.words.swapped([self.text(self.rng.random() < 0.4)])[0])


class Readings:
    """What the reader might be given: a message after its earlier turns, or two statements to compare."""

    def __init__(self, rng: random.Random) -> None:
        self.rng, self.texts = rng, Texts(rng)
        self.exchanges, self.pairs = Exchanges(rng), StatementPairs(rng)

    def _turns(self) -> list[str]:
        *before, last = map(_unmarked, self.exchanges.exchange())
        chinese, kind = text.is_chinese(last), self.rng.random()
        if kind < 0.3:
            last = self.texts.text(chinese)
        elif kind < 0.5:
            parts = [last, *(self.texts.part(chinese) for _ in range(self.rng.choice([1, 1, 1, 2, 2, 4, 8, 20])))]
            last = self.texts.joined(self.rng.sample(parts, len(parts)))
        if not before and self.rng.random() < 0.15:
            before = [self.texts.text(chinese) for _ in range(self.rng.choice([2, 2, 4]))]
        return [*before, last]

    def _statements(self) -> list[str]:
        kind = self.rng.random()
        pair = self.rng.sample(self.rng.choice(self.texts.lines), 2) if kind < 0.25 else list(self.pairs.pair()[1:])
        side, chinese = self.rng.randrange(2), text.is_chinese(pair[0])
        if kind > 0.9:
            pair[side] = self.texts.words.swapped([pair[side]])[0]
        elif kind > 0.75:
            pair[side] = self.texts.joined(self.rng.sample([pair[side], self.texts.part(chinese)], 2))
        elif kind > 0.7:
            pair[side] = self.texts.text(chinese)
        return pair

    def sequence(self) -> Sequence:
        if self.rng.random() < 0.5:
            return reader.related(*self.texts.words.swapped(self._statements()))
        return reader.in_context(self.texts.words.swapped(self._turns()))
