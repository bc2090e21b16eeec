"""Reads `text/quotations/`: a message as people type it, what it would help with, and what is said of it later."""

from . import text


def _rows() -> list[list[str]]:
    return text.rows("quotations", 10)


def with_messages() -> list[list[str]]:
    """As the lines of `pairs/`."""
    return [row[:6] for row in _rows()]


def with_later_words() -> list[tuple[str, str, str]]:
    """As the lines of `statements/`."""
    return [
        (relation, earlier, later)
        for _, earlier, *_, how, change, no_change, again in _rows()
        for relation, later in ((how, change), ("coexist", no_change), ("duplicate", again))
        if later != "-"
    ]
