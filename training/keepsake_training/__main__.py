"""From text to weights: tunes the base's twelve layers, or with --layers trains smaller students of tuned weights."""

import argparse
import math
import os
import random
import shutil
from pathlib import Path

import torch

from . import pieces, reader, retriever, students, text, weights
from .device import DEVICE, HAS_GPU
from .encoder import LAYERS
from .fit import Budget

TRAINERS = {"retriever": retriever.train, "reader": reader.train}
SHIPPED = text.ROOT / "weights"
# Without a GPU, the cores are better spent on the encoder.
WORKERS = min(12, (os.cpu_count() or 1) - 1) if HAS_GPU else 0

parser = argparse.ArgumentParser(prog="python -m keepsake_training", description=__doc__)
parser.add_argument("--only", choices=TRAINERS, help="train one encoder and keep the other's weights")
parser.add_argument("--layers", type=int, choices=range(1, LAYERS), help="train students with this many layers")
parser.add_argument("--tuned", type=Path, default=SHIPPED, help="the folder of the weights that students imitate")
parser.add_argument("--out", type=Path, default=SHIPPED)
parser.add_argument("--share", type=float, default=1, help="run only this share of the training, as a quick check")
parser.add_argument("--minutes", type=float, default=math.inf, help="shorten each encoder's training to this time")
parser.add_argument("--workers", type=int, default=WORKERS, help="the number of processes that prepare batches")
options = parser.parse_args()
if options.share <= 0 or options.minutes <= 0:
    parser.error("--share and --minutes must be above 0")
budget = Budget(options.share, options.minutes, options.workers)

options.out.mkdir(parents=True, exist_ok=True)
for name, train in TRAINERS.items():
    file = weights.file_of(options.out, name)
    if options.only in (None, name):
        print(f"Training the {name} on {DEVICE}", flush=True)
        torch.manual_seed(1)
        rng = random.Random(1)
        layers = options.layers
        weights.save(students.train(name, options.tuned, layers, rng, budget) if layers else train(rng, budget), file)
    elif not file.exists():
        shutil.copy(weights.file_of(options.tuned, name), file)
weights.describe(options.out)
pieces.write_common(options.out / "common-pieces.txt")
