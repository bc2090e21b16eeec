"""The pretrained base: its tokenizer and its tensors."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor

REPOSITORY = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
START, PAD, END, UNKNOWN = 0, 1, 2, 3
SHARED = 2


@dataclass
class Sequence:
    """Tokens and their types: 1 in the first text of a pair, and `SHARED` more for one that both statements have."""

    ids: list[int]
    types: list[int]
    is_compared: bool = False


@cache
def tensors() -> dict[str, Tensor]:
    return load_file(hf_hub_download(REPOSITORY, "model.safetensors", revision=REVISION))


@cache
def _tokenizer() -> Tokenizer:
    tokenizer = Tokenizer.from_file(hf_hub_download(REPOSITORY, "tokenizer.json", revision=REVISION))
    tokenizer.no_truncation()
    tokenizer.no_padding()
    return tokenizer


def show_line_breaks(text: str) -> str:
    """The tokenizer drops line breaks, which are the best sign of pasted text."""
    return re.sub(r"\n+", " ¶ ", text)


@lru_cache(maxsize=100_000)
def tokenize(text: str) -> tuple[list[int], list[tuple[int, int]]]:
    encoding = _tokenizer().encode(text, add_special_tokens=False)
    return encoding.ids, encoding.offsets


def pieces_of(texts: list[str]) -> list[list[str]]:
    encodings = _tokenizer().encode_batch(texts, add_special_tokens=False)
    return [[_tokenizer().id_to_token(token) or "" for token in encoding.ids] for encoding in encodings]


def all_pieces() -> list[str]:
    """The text of each ordinary piece, the most frequent first."""
    pieces = (_tokenizer().id_to_token(token) or "" for token in range(UNKNOWN + 1, _tokenizer().get_vocab_size()))
    return [piece.lstrip("▁") for piece in pieces if piece not in ("▁", "<mask>")]


def single(text: str, limit: int = 128) -> Sequence:
    return pair([], tokenize(show_line_breaks(text))[0][:limit])


def pair(first: list[int], second: list[int]) -> Sequence:
    lead = [START, *first, END] if first else [START]
    return Sequence([*lead, *second, END], [int(bool(first))] * len(lead) + [0] * (len(second) + 1))


def compared(first: list[int], second: list[int]) -> Sequence:
    """A small model is slow to learn which words two statements share, so it is told."""
    sequence, shared = pair(first, second), set(first) & set(second)
    types = [kind + SHARED * (token in shared) for token, kind in zip(sequence.ids, sequence.types, strict=True)]
    return Sequence(sequence.ids, types, is_compared=True)
