"""A larger English model that knows better than the base which things go together. Only training uses it."""

from pathlib import Path

import torch
import torch.nn.functional as F
from huggingface_hub import hf_hub_download
from torch import Tensor
from transformers import AutoModel, AutoTokenizer

from . import text
from .device import DEVICE, HAS_BFLOAT16

REPOSITORY = "sentence-transformers/all-mpnet-base-v2"
CACHE = text.ROOT / "runs" / "teacher.pt"
BATCH = 64


def words() -> list[str]:
    """The whole English words of its vocabulary."""
    pieces = Path(hf_hub_download(REPOSITORY, "vocab.txt")).read_text("utf-8").split()
    return [piece for piece in pieces if piece.isascii() and piece.isalpha()]


@torch.no_grad()
def vectors_of(texts: list[str]) -> dict[str, Tensor]:
    """Centred unit vectors for those of the texts that are English or have an English gloss."""
    known: dict[str, Tensor] = torch.load(CACHE) if CACHE.exists() else {}
    glosses = text.glosses()
    english = {item: glosses.get(item, item) for item in texts if not text.is_chinese(glosses.get(item, item))}
    missing = sorted(set(english.values()) - known.keys(), key=lambda item: (len(item), item))
    tokenizer = AutoTokenizer.from_pretrained(REPOSITORY)
    model = AutoModel.from_pretrained(REPOSITORY, dtype=torch.bfloat16 if HAS_BFLOAT16 else torch.float32)
    model.to(DEVICE)
    for i in range(0, len(missing), BATCH):
        inputs = tokenizer(missing[i : i + BATCH], padding=True, truncation=True, max_length=96, return_tensors="pt")
        inputs = inputs.to(DEVICE)
        summed = (model(**inputs).last_hidden_state.float() * inputs["attention_mask"][..., None]).sum(1)
        known.update(zip(missing[i : i + BATCH], F.normalize(summed).cpu(), strict=True))
    CACHE.parent.mkdir(exist_ok=True)
    torch.save(known, CACHE)
    centre = torch.stack([known[item] for item in english.values()]).mean(0)
    return {item: F.normalize(known[gloss] - centre, dim=0) for item, gloss in english.items()}
