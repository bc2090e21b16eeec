"""Writes tuned layers as int8, with the outputs that the packed model is held to."""

import hashlib
import json
from pathlib import Path

import torch
import torch.nn.functional as F
from safetensors.torch import load_file, save_file

from . import base, reader, retriever
from .encoder import Encoder

KNOWN_TEXTS = [
    "I'm coeliac.",
    "Where should we eat in Lyon?",
    "我下周去成都出差",
    "为什么 HW-4412 又失败了？\nTraceback: timeout",
]
# Clear cases: where the reader wavers, rounding alone moves its scores far.
KNOWN_PAIRS = [("I drink coffee every morning", "I have quit coffee"), ("我对花生过敏", "我吃花生会过敏")]
HEADS = {"retriever": retriever.HEADS, "reader": reader.HEADS}


def file_of(folder: Path, name: str) -> Path:
    return folder / f"{name}.safetensors"


def save(encoder: Encoder, file: Path) -> None:
    tensors = {name: tensor.cpu() for name, tensor in encoder.tensors().items()}
    for name, tensor in list(tensors.items()):
        if name.startswith("encoder.") and tensor.dim() == 2:
            scale = tensor.abs().amax(1) / 127
            tensors[name] = (tensor / scale[:, None]).round().to(torch.int8)
            tensors[f"{name}_scale"] = scale
    save_file(tensors, file)


def load(folder: Path, name: str) -> Encoder:
    tensors = load_file(file_of(folder, name))
    encoder = Encoder(HEADS[name], layers=sum(key.endswith("intermediate.dense.weight") for key in tensors))
    encoder.uses_bfloat16 = False
    encoder.load_tensors(
        {n: t * tensors[f"{n}_scale"][:, None] if t.dtype == torch.int8 else t for n, t in tensors.items()}
    )
    return encoder.eval()


@torch.no_grad()
def describe(folder: Path) -> None:
    versions = {name: hashlib.sha256(file_of(folder, name).read_bytes()).hexdigest()[:12] for name in HEADS}
    (folder / "versions.json").write_text(json.dumps(versions) + "\n")

    vectors = F.normalize(load(folder, "retriever").pooled([base.single(text) for text in KNOWN_TEXTS]))
    judge = load(folder, "reader")
    scores = judge.head["relation"](judge.pooled([reader.related(*pair) for pair in KNOWN_PAIRS])).softmax(-1)
    answers = {
        "embed": [
            {"text": text, "vector": [round(value, 5) for value in vector]}
            for text, vector in zip(KNOWN_TEXTS, vectors.tolist(), strict=True)
        ],
        "relate": [
            {"earlier": earlier, "later": later, "scores": dict(zip(reader.RELATIONS, row, strict=True))}
            for (earlier, later), row in zip(KNOWN_PAIRS, scores.tolist(), strict=True)
        ],
    }
    (folder / "known-answers.json").write_text(json.dumps(answers, ensure_ascii=False) + "\n", "utf-8")
