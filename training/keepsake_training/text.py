"""Reads the training text. `text/README.md` describes its formats."""

import re
from dataclasses import dataclass
from pathlib import Path

from .base import show_line_breaks

ROOT = Path(__file__).parent.parent
MARK = re.compile(r"\{\{([a-z])\|(.*?)\}\}", re.DOTALL)
TURN_BREAK = " ¶ "


@dataclass
class Span:
    mark: str
    start: int
    end: int


@dataclass
class Marked:
    text: str
    spans: list[Span]


def is_chinese(text: str) -> bool:
    return re.search(r"[一-鿿]", text) is not None


def names_the_user(text: str) -> bool:
    return re.search(r"\b(?:i|im|ive|my|me|we|our|us)\b|[我咱俺]", text, re.IGNORECASE) is not None


def _fields(line: str) -> list[str]:
    return [field.replace("\\n", "\n").strip() for field in line.split("\t")]


def rows(folder: str, fields: int) -> list[list[str]]:
    lines = (
        line for file in sorted((ROOT / "text" / folder).glob("*.tsv")) for line in file.read_text("utf-8").splitlines()
    )
    return [row for row in map(_fields, dict.fromkeys(lines)) if len(row) == fields and all(row)]


def glosses() -> dict[str, str]:
    """The English for each memory and helped message of the Chinese pairs."""
    english: dict[str, str] = {}
    for file in sorted((ROOT / "text" / "glosses").glob("*.tsv")):
        pairs = (ROOT / "text" / "pairs" / file.name).read_text("utf-8").splitlines()
        for number, *fields in map(_fields, file.read_text("utf-8").splitlines()):
            english.update(zip(_fields(pairs[int(number) - 1])[1:5], fields, strict=True))
    return english


def unmark(source: str) -> Marked:
    source = show_line_breaks(source)
    text, spans, position = "", [], 0
    for match in MARK.finditer(source):
        text += source[position : match.start()]
        spans.append(Span(match[1], len(text), len(text) + len(match[2])))
        text += match[2]
        position = match.end()
    return Marked(text + source[position:], spans)


def as_context(turns: list[str]) -> str:
    """Earlier turns as the extension shows them to the reader, with the assistant's after `>>`."""
    return "\n".join(f">> {turn}" if i % 2 else turn for i, turn in enumerate(turns))


def names(file: str, constant: str) -> list[str]:
    """A list of labels from the extension's source, so that heads and code cannot disagree on the order."""
    source = (ROOT.parent / "src" / "domain" / file).read_text("utf-8")
    return re.findall(r"'([^']+)'", source.split(f"const {constant} = [")[1].split("]")[0])
