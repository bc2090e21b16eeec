"""From text to weights: `python -m keepsake_training [--only retriever|reader] [--out FOLDER] [--share 0.001]`."""

import argparse
import random
from pathlib import Path

import torch

from . import pieces, reader, retriever, text, weights

TRAINERS = {"retriever": retriever.train, "reader": reader.train}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--only", choices=TRAINERS, help="train one encoder and keep the other's weights")
parser.add_argument("--out", type=Path, default=text.ROOT / "weights")
parser.add_argument("--share", type=float, default=1, help="run only this share of the training, as a quick check")
options = parser.parse_args()

options.out.mkdir(parents=True, exist_ok=True)
for name in [options.only] if options.only else TRAINERS:
    torch.manual_seed(1)
    weights.save(TRAINERS[name](random.Random(1), options.share), options.out / f"{name}.safetensors")
weights.describe(options.out)
pieces.write_common(options.out / "common-pieces.txt")
