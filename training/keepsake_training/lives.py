"""Reads `text/lives/`: months of one person's chats, with the facts in them and what each replaced."""

import json
import re
from dataclasses import dataclass
from typing import Any

from . import text

STATED = re.compile(r"\{\{[fpdtms]\|(.*?)\}\}", re.DOTALL)
LONGEST_QUOTED_WHOLE = 200


@dataclass
class Quotation:
    text: str
    turn: int
    is_one_statement: bool
    # The ids of the facts that it states, and of those that have replaced something in it.
    states: set[str]
    outdated_by: set[str]


def _lives() -> list[Any]:
    return [json.loads(file.read_text("utf-8")) for file in sorted((text.ROOT / "text" / "lives").glob("*.json"))]


def chats() -> list[list[str]]:
    return [chat["turns"] for life in _lives() for chat in life["chats"]]


def _quotations_of(life: dict[str, Any]) -> list[Quotation]:
    def holds(pattern: str, words: str) -> bool:
        return re.search(pattern, words, re.IGNORECASE) is not None

    quotations = []
    for turn, message in enumerate(message for chat in life["chats"] for message in chat["turns"][::2]):
        statements, whole = STATED.findall(message), text.unmark(message).text
        for words in statements + ([whole] if len(whole) < LONGEST_QUOTED_WHOLE else []):
            quotations.append(
                Quotation(
                    words,
                    turn,
                    is_one_statement=len(statements) == 1 or words != whole,
                    states={fact["id"] for fact in life["facts"] if all(holds(one, words) for one in fact["all"])},
                    outdated_by={fact["id"] for fact in life["facts"] if holds(fact.get("replaces", "(?!)"), words)},
                )
            )
    return quotations


def quotations() -> list[list[Quotation]]:
    """For each life, what the extension might quote from it: each marked statement, and each short message whole."""
    return [_quotations_of(life) for life in _lives()]
