"""The base's layers with linear heads on top. The word and position tables stay frozen, so both encoders share them."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from . import base
from .base import Sequence

WIDTH, ATTENTION_HEADS, LAYERS = 384, 12, 12
# Where the processor lacks it, bfloat16 is emulated and ten times slower than float32.
HAS_BFLOAT16 = torch.cpu._is_avx512_bf16_supported()


def _projection(inputs: int) -> nn.ModuleDict:
    return nn.ModuleDict({"dense": nn.Linear(inputs, WIDTH), "LayerNorm": nn.LayerNorm(WIDTH, eps=1e-12)})


class Layer(nn.Module):
    """Its parts are named as in the base's file."""

    def __init__(self) -> None:
        super().__init__()
        views = nn.ModuleDict({name: nn.Linear(WIDTH, WIDTH) for name in ("query", "key", "value")})
        self.attention = nn.ModuleDict({"self": views, "output": _projection(WIDTH)})
        self.intermediate = nn.ModuleDict({"dense": nn.Linear(WIDTH, 4 * WIDTH)})
        self.output = _projection(4 * WIDTH)

    def forward(self, hidden: Tensor, mask: Tensor) -> Tensor:
        part = self.get_submodule
        query, key, value = (
            part(f"attention.self.{name}")(hidden).unflatten(-1, (ATTENTION_HEADS, -1)).transpose(1, 2)
            for name in ("query", "key", "value")
        )
        # Spelled out, because the fused kernel's backward pass is slow on a CPU.
        shares = (query @ key.transpose(-1, -2) * query.shape[-1] ** -0.5).masked_fill(~mask, -1e4).softmax(-1)
        attended = (shares @ value).transpose(1, 2).flatten(2)
        hidden = part("attention.output.LayerNorm")(hidden + part("attention.output.dense")(attended))
        widened = F.gelu(part("intermediate.dense")(hidden), approximate="tanh")
        return part("output.LayerNorm")(hidden + part("output.dense")(widened))


class Encoder(nn.Module):
    def __init__(self, heads: dict[str, int]) -> None:
        super().__init__()
        self.embeddings = nn.ModuleDict(
            {"token_type_embeddings": nn.Embedding(2 * base.SHARED, WIDTH), "LayerNorm": nn.LayerNorm(WIDTH, eps=1e-12)}
        )
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.head = nn.ModuleDict({name: nn.Linear(WIDTH, size) for name, size in heads.items()})
        self.load_tensors(base.tensors())
        types = self.tensors()["embeddings.token_type_embeddings.weight"]
        types[base.SHARED :] = types[: base.SHARED] + torch.randn(WIDTH) * 0.015

    def load_tensors(self, tensors: dict[str, Tensor]) -> None:
        """A table may have more rows than the one that it is filled from."""
        own = self.tensors()
        for name in own.keys() & tensors.keys():
            own[name][: len(tensors[name])] = tensors[name]

    def tensors(self) -> dict[str, Tensor]:
        return {name.replace("layers", "encoder.layer"): t for name, t in self.state_dict().items()}

    def forward(self, sequences: list[Sequence]) -> list[Tensor]:
        """The hidden states of each sequence. Several share a row, masked from each other, so little is padding."""
        width = max(64, -(-max(len(s.ids) for s in sequences) // 32) * 32)
        rows = _pack(sequences, width)
        cells = [
            [(token, at, sequences[i].types[at], i) for i in row for at, token in enumerate(sequences[i].ids)]
            for row in rows
        ]
        padded = torch.tensor([row + [(base.PAD, 0, 0, -1)] * (width - len(row)) for row in cells])
        ids, positions, types, owners = padded.unbind(-1)
        tables = base.tensors()
        hidden = (
            tables["embeddings.word_embeddings.weight"][ids]
            + tables["embeddings.position_embeddings.weight"][positions]
        )
        hidden = self.embeddings["LayerNorm"](hidden + self.embeddings["token_type_embeddings"](types))
        hidden = F.dropout(hidden, 0.1, self.training)
        mask = (owners[:, :, None] == owners[:, None, :])[:, None]
        with torch.autocast("cpu", torch.bfloat16, enabled=self.training and HAS_BFLOAT16):
            for layer in self.layers:
                hidden = layer(hidden, mask)
        in_order = owners.flatten().argsort(stable=True)[int((owners < 0).sum()) :]
        return list(hidden.float().flatten(0, 1)[in_order].split([len(s.ids) for s in sequences]))

    def pooled(self, sequences: list[Sequence]) -> Tensor:
        return torch.stack([hidden.mean(0) for hidden in self(sequences)])


def _pack(sequences: list[Sequence], width: int) -> list[list[int]]:
    """The sequences in each row: longest first, each into the first row with room."""
    rows: list[list[int]] = []
    room: list[int] = []
    for i in sorted(range(len(sequences)), key=lambda i: -len(sequences[i].ids)):
        length = len(sequences[i].ids)
        row = next((row for row, left in enumerate(room) if left >= length), len(rows))
        if row == len(rows):
            rows.append([])
            room.append(width)
        rows[row].append(i)
        room[row] -= length
    return rows
