"""Marked exchanges for the reader's tags, drawn from all the kinds of text that have them."""

import random
import re

from . import lives, text
from .casual import now_and_then_casual
from .impersonal import Impersonal
from .variations import EarlierTurns, Variations

KEPT = ["fact", "preference", "decision"]
# Messages with these tags are not about their writer, and imply nothing.
IMPERSONAL_TAGS = ("pasted", "roleplay", "chatter", "task", "hypothetical", "translate", "fiction", "wordproblem")
# Messages with these tags look like statements about their writer, and are none.
NOT_MEANT_TAGS = ("joke", "sarcasm", "roleplay", "reported", "hypothetical", "fiction", "passing", "oneoff", "trap")
OWNED_CLAUSE = re.compile(
    r"(\{\{.*?\}\})|([^{}.,?!，。？！\n]*(?:\b(?:[Mm]y|[Oo]ur)\b|我[家的们])[^{}.,?!，。？！\n]*)", re.DOTALL
)
# A preference that speaks of the user, and not of the assistant or its answers, is no instruction for all chats.
OWN_TASTE = re.compile(
    r"\{\{p\|(?=(?:i|im|we|my|our)\b|[我咱])(?![^}]*(?:\byou|answer|repl|respon|expla|[你您]|回答|回复|解释))",
    re.IGNORECASE,
)
REACH_MARKS = {"always": "{{{{s|{}}}}}", "topic": "{{{{w|{}}}}}", "task": "{}"}


def _leaving_implied_open(message: str) -> str:
    """In `messages/` nobody marked what a clause only implies, so one that names something of the user's may."""
    return OWNED_CLAUSE.sub(lambda found: found[1] or f"{{{{u|{found[2]}}}}}", message)


def _typed_in_haste(folder: str) -> list[list[str]]:
    """These folders mark an instruction for all chats apart, so their other preferences are none."""
    return [message.replace("{{p|", "{{w|").split(text.TURN_BREAK) for _, message in text.rows(folder, 2)]


class Exchanges:
    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.earlier_turns = EarlierTurns(rng)
        self.variations = [Variations(chinese, rng) for chinese in (False, True)]
        self.impersonal = [Impersonal(chinese, rng) for chinese in (False, True)]
        self.plain = _typed_in_haste("plain-messages")
        self.follow_ups = _typed_in_haste("follow-ups")
        self.messages = text.rows("messages", 2)
        self.rare = [row for row in self.messages if re.search(r"\{\{[axgr]\|", row[1])]
        self.not_meant = [row for row in self.messages + text.rows("casual", 2) if row[0] in NOT_MEANT_TAGS]
        self.storage = [row for row in text.rows("casual", 2) if row[0] == "storage"]
        self.sentences = text.rows("sentences", 2)
        self.reach = text.rows("reach", 2)
        self.casual = _typed_in_haste("casual") + [
            turns[max(0, i - 2) : i + 1] for turns in lives.chats() for i in range(0, len(turns), 2)
        ]

    def exchange(self) -> list[str]:
        shares = {
            self._message: 22, self._rare: 3, self._sentence: 2, self._variation: 7, self._reach: 3, self._casual: 28,
            self._plain: 14, self._impersonal: 6, self._follow_up: 7, self._not_meant: 12,
            self._off_the_record: 1, self._storage: 6,
        }  # fmt: skip
        *before, last = self.rng.choices(list(shares), list(shares.values()))[0]()
        return [*before, OWN_TASTE.sub("{{w|", last)]

    def _placed(self, turns: list[str]) -> list[str]:
        return self.earlier_turns.placed([*turns[:-1], now_and_then_casual(turns[-1], self.rng)])

    def _of_row(self, tag: str, message: str) -> list[str]:
        *before, last = message.split(text.TURN_BREAK)
        if tag == "later" and self.rng.random() < 0.5:
            before = []
        return self._placed([*before, last if tag.startswith(IMPERSONAL_TAGS) else _leaving_implied_open(last)])

    def _message(self) -> list[str]:
        return self._of_row(*self.rng.choice(self.messages))

    def _rare(self) -> list[str]:
        return self._of_row(*self.rng.choice(self.rare))

    def _not_meant(self) -> list[str]:
        return self._of_row(*self.rng.choice(self.not_meant))

    def _storage(self) -> list[str]:
        """Talk of saving or forgetting must outweigh real requests, since a mistake here erases something."""
        return self._placed(self.rng.choice(self.storage)[1].split(text.TURN_BREAK))

    def _sentence(self) -> list[str]:
        """A kept sentence of several clauses may end in a request, so only single clauses are marked whole."""
        label, sentence = self.rng.choice(self.sentences)
        if label not in KEPT:
            return self._of_row(label, sentence)
        return (
            self._sentence()
            if re.search(r"[,，?？]|\. ", sentence)
            else self._placed([f"{{{{{label[0]}|{sentence}}}}}"])
        )

    def _variation(self) -> list[str]:
        maker = self.rng.choice(self.variations)
        if self.rng.random() < 0.15:
            return self._placed([maker.someone_elses()])
        return self._placed([_leaving_implied_open(maker.message())])

    def _off_the_record(self) -> list[str]:
        return self._placed([self.rng.choice(self.variations).off_the_record()])

    def _reach(self) -> list[str]:
        label, instruction = self.rng.choice(self.reach)
        return self.earlier_turns.placed([REACH_MARKS[label].format(instruction)])

    def _plain(self) -> list[str]:
        if self.rng.random() < 0.6:
            return self.rng.choice(self.plain)
        return [now_and_then_casual(self.rng.choice(self.variations).plain_message(), self.rng)]

    def _impersonal(self) -> list[str]:
        return self._placed([self.rng.choice(self.impersonal).message()])

    def _follow_up(self) -> list[str]:
        return self.rng.choice(self.follow_ups)

    def _casual(self) -> list[str]:
        turns = self.rng.choice(self.casual)
        leans_on_context = "{{a|" in turns[-1] or len(turns[-1]) < 40 or "{{o|" in "".join(turns)
        return turns if leans_on_context or self.rng.random() < 0.5 else turns[-1:]
