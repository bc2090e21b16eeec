"""Types a tidy text again as people do. The marks in it survive."""

import random
import re

STOPS = re.compile(r"[.,;!?]+(?= |$|\}\})")
CHINESE_STOPS = re.compile(r"[，。；！？、]")
LONG_WORD = re.compile(r"(?<![{\w])[a-z]{5,}")
TYPO_SHARE = 0.06


def _mistyped(word: str, rng: random.Random) -> str:
    at = rng.randrange(1, len(word) - 1)
    return rng.choice([word[:at] + word[at + 1 :], word[:at] + word[at + 1] + word[at] + word[at + 2 :]])


def typed_casually(text: str, rng: random.Random) -> str:
    dropped = rng.choice([0.3, 0.8, 1.0])
    gap = rng.choice([" ", " ", "", ","])
    text = STOPS.sub(lambda stop: "" if rng.random() < dropped else stop[0], text.lower())
    text = CHINESE_STOPS.sub(lambda stop: gap if rng.random() < dropped else stop[0], text)
    if rng.random() < 0.6:
        text = re.sub(r"(?<=\w)['’](?=\w)", "", text)
    return LONG_WORD.sub(lambda word: _mistyped(word[0], rng) if rng.random() < TYPO_SHARE else word[0], text).strip()


def now_and_then_casual(text: str, rng: random.Random) -> str:
    return typed_casually(text, rng) if rng.random() < 0.4 else text
