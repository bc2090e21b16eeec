"""Messages that say nothing of their writer: a search phrase, a title, a list, a line of prose sent to be worked on."""

import random
import re

from . import text

SENTENCE_END = re.compile(r"(?<=[.?!]) |(?<=[。？！])|\n")
ADDRESSES_SOMEONE = re.compile(r"\byour?\b|[你您]", re.IGNORECASE)


class Impersonal:
    """Makes them in one language. Without them the reader takes any bare statement for a fact about the user."""

    def __init__(self, chinese: bool, rng: random.Random) -> None:
        self.chinese, self.rng = chinese, rng
        passages, pairs = text.rows("passages", 2), text.rows("pairs", 7)
        replies = [turn for _, message in text.rows("messages", 2) for turn in message.split(text.TURN_BREAK)[1::2]]
        prose = [one for turn in [*replies, *(row[1] for row in passages)] for one in SENTENCE_END.split(turn)]
        self.sentences = self._usable([one for one in prose if "{{" not in one and not ADDRESSES_SOMEONE.search(one)])
        self.searches = self._usable([row[0] for row in passages] + [message for row in pairs for message in row[5:]])

    def _usable(self, items: list[str]) -> list[str]:
        fitting = (item for item in items if text.is_chinese(item) == self.chinese and not text.names_the_user(item))
        return [item for item in fitting if len(item.encode()) > 24]

    def message(self) -> str:
        return self.rng.choices([self._search, self._prose, self._phrase, self._list], weights=[3, 4, 4, 1])[0]()

    def _search(self) -> str:
        return self.rng.choice(self.searches).rstrip("?？")

    def _prose(self) -> str:
        return " ".join(self.rng.sample(self.sentences, self.rng.choice([1, 1, 2]))).rstrip(".。")

    def _phrase(self) -> str:
        source = self.rng.choice(self.rng.choice([self.searches, self.sentences])).rstrip(".。?？")
        if self.chinese:
            return source[-self.rng.randint(5, 12) :]
        return " ".join(source.split()[-self.rng.randint(3, 7) :])

    def _list(self) -> str:
        return ("、" if self.chinese else ", ").join(self._phrase() for _ in range(self.rng.randint(3, 5)))
