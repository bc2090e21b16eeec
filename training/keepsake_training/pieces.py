"""Lists the tokenizer's pieces that English and Chinese chats often use. The package stores those more exactly."""

from collections import Counter
from pathlib import Path

from . import base, text

LEAST_USES = 2


def write_common(file: Path) -> None:
    files = [path for path in (text.ROOT / "text").rglob("*.*") if path.suffix != ".md"]
    lines = [line for path in files for line in path.read_text("utf-8").splitlines()]
    uses = Counter(piece for line in base.pieces_of(lines) for piece in line)
    file.write_text("\n".join(sorted(piece for piece, count in uses.items() if count >= LEAST_USES)) + "\n", "utf-8")
