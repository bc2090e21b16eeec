"""Pairs of statements for the relation head: the written ones, and others that follow from them."""

import random
from collections import defaultdict
from itertools import permutations

from . import base, lives, quotations, text
from .casual import now_and_then_casual
from .frames import Frames

Pair = tuple[str, str, str]
# In characters. A longer statement nearly always says something else too.
SHORT = 45


class StatementPairs:
    def __init__(self, rng: random.Random) -> None:
        self.rng, self.frames = rng, Frames(rng)
        self.written: list[Pair] = [(row[0], row[1], row[2]) for row in text.rows("statements", 3)]
        self.plain: list[Pair] = [(row[0], row[1], row[2]) for row in text.rows("plain-statements", 3)]
        self.quoted: list[Pair] = quotations.with_later_words()
        self.amended = [pair for pair in self.written if pair[0] == "amends"]
        by_earlier = defaultdict(list)
        for relation, earlier, later in self.written:
            by_earlier[earlier].append((relation, later))
        # What a statement does to another, it does to that one's paraphrase.
        self.implied: list[Pair] = [
            (relation, same, later)
            for group in by_earlier.values()
            for (first, same), (relation, later) in permutations(group, 2)
            if first == "duplicate" and relation != "complement"
        ]
        rows, glosses = text.rows("pairs", 7), text.glosses()
        self.translated: list[Pair] = [
            ("duplicate", row[1], glosses[row[1]]) for row in rows if glosses.get(row[1], row[1]) != row[1]
        ]
        self.memories = {
            chinese: [row for row in rows if text.is_chinese(row[1]) == chinese] for chinese in (False, True)
        }

        self.lives = lives.quotations()
        self.changes: list[Pair] = [
            (
                "conflict" if earlier.is_one_statement and len(earlier.text) < SHORT else "amends",
                earlier.text,
                later.text,
            )
            for life in self.lives
            for earlier, later in permutations(life, 2)
            if earlier.turn < later.turn and (earlier.outdated_by - earlier.states) & later.states
        ]

    def pair(self) -> Pair:
        shares = {
            self._written: 45, self._plain: 50, self._implied: 4, self._translated: 6, self._strangers: 3,
            self._half_outdated: 5, self._wordy: 6, self._change_in_a_life: 6, self._unchanged_in_a_life: 20,
            self._change_of_another_thing: 14, self.frames.pair: 90, self._quoted: 55,
        }  # fmt: skip
        relation, earlier, later = self.rng.choices(list(shares), list(shares.values()))[0]()
        if relation in ("duplicate", "coexist") and self.rng.random() < 0.3:
            earlier, later = later, earlier
        return relation, now_and_then_casual(earlier, self.rng), now_and_then_casual(later, self.rng)

    def _written(self) -> Pair:
        return self.rng.choice(self.written)

    def _plain(self) -> Pair:
        return self.rng.choice(self.plain)

    def _quoted(self) -> Pair:
        return self.rng.choice(self.quoted)

    def _implied(self) -> Pair:
        return self.rng.choice(self.implied)

    def _translated(self) -> Pair:
        return self.rng.choice(self.translated)

    def _strangers(self) -> Pair:
        """Two memories on different topics, or a memory and a request on its own topic."""
        first, second = self.rng.sample(self.memories[self.rng.random() < 0.45], 2)
        is_request = first[0] == second[0] or self.rng.random() < 0.5
        return "coexist", first[1], self.rng.choice(first[2:5]) if is_request else second[1]

    def _change_of_another_thing(self) -> Pair:
        """Without these, any news of a change is taken to amend whatever stands before it."""
        (_, earlier, _), (relation, changed, later) = self.rng.choice(self.amended), self._written()
        if self.rng.random() < 0.5:
            earlier = self._written()[1]
        is_same_language = text.is_chinese(earlier) == text.is_chinese(later)
        if relation not in ("conflict", "amends") or earlier == changed or not is_same_language:
            return self._change_of_another_thing()
        return "coexist", earlier, later

    def _change_in_a_life(self) -> Pair:
        return self.rng.choice(self.changes)

    def _unchanged_in_a_life(self) -> Pair:
        """Most of what one person says leaves the rest true, however alike it looks."""
        life = self.rng.choice(self.lives)
        replaced = {fact for one in life for fact in one.outdated_by}
        later = self.rng.choice(self.rng.choice([life, [one for one in life if one.states & replaced]]))
        others = [
            one
            for one in life
            if one.turn != later.turn and not (one.outdated_by | one.states) & (later.outdated_by | later.states)
        ]
        if not others:
            return self._unchanged_in_a_life()
        tokens = set(base.tokenize(later.text)[0])
        drawn = self.rng.choices(others, k=self.rng.choice([1, 4, 12]))
        nearest = max(drawn, key=lambda one: len(tokens & set(base.tokenize(one.text)[0])) / (20 + len(one.text)))
        return "coexist", nearest.text, later.text

    def _joined(self, statement: str, field: int) -> str:
        chinese = text.is_chinese(statement)
        parts = [statement.rstrip(".。"), self.rng.choice(self.memories[chinese])[field].rstrip(".。")]
        return self.rng.choice(["，", " "] if chinese else [" and ", ", "]).join(self.rng.sample(parts, 2))

    def _half_outdated(self) -> Pair:
        """The earlier statement gains a second fact, which the later one leaves alone."""
        relation, earlier, later = self._written()
        if relation in ("duplicate", "complement"):
            return relation, earlier, later
        return "coexist" if relation == "coexist" else "amends", self._joined(earlier, 1), later

    def _wordy(self) -> Pair:
        """The later statement gains a second fact or a request."""
        relation, earlier, later = self._written()
        if relation in ("duplicate", "complement"):
            return "complement", earlier, self._joined(later, 1)
        return relation, earlier, self._joined(later, self.rng.choice([1, 2]))
