"""The base's layers with linear heads on top. The word and position tables stay frozen, so both encoders share them."""

from functools import cache

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from . import base
from .base import Sequence
from .batches import Batch, means, pack, to_device
from .device import DEVICE, HAS_BFLOAT16, HAS_GPU

WIDTH, ATTENTION_HEADS, LAYERS = 384, 12, 12


@cache
def _table(name: str) -> Tensor:
    return base.tensors()[f"embeddings.{name}_embeddings.weight"].to(DEVICE)


def _attend(query: Tensor, key: Tensor, value: Tensor, penalty: Tensor) -> Tensor:
    if HAS_GPU:
        return F.scaled_dot_product_attention(query, key, value, penalty)
    # Spelled out, because the fused kernel's backward pass is slow on a CPU.
    return (query @ key.transpose(-1, -2) * query.shape[-1] ** -0.5 + penalty).softmax(-1) @ value


def in_order(hidden: Tensor, batch: Batch) -> Tensor:
    """From packed rows to the tokens of one sequence after another."""
    return hidden.flatten(0, 1).index_select(0, batch["places"]).float()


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

    def forward(self, hidden: Tensor, penalty: Tensor) -> Tensor:
        part = self.get_submodule
        # One product for query, key and value is quicker than three.
        views = list(part("attention.self").children())
        weight, bias = (torch.cat([view.get_parameter(name) for view in views]) for name in ("weight", "bias"))
        split = F.linear(hidden, weight, bias).unflatten(-1, (3, ATTENTION_HEADS, -1))
        query, key, value = (view.transpose(1, 2) for view in split.unbind(2))
        attended = _attend(query, key, value, penalty).transpose(1, 2).flatten(2)
        hidden = part("attention.output.LayerNorm")(hidden + part("attention.output.dense")(attended))
        widened = F.gelu(part("intermediate.dense")(hidden), approximate="tanh")
        return part("output.LayerNorm")(hidden + part("output.dense")(widened))


class Encoder(nn.Module):
    def __init__(self, heads: dict[str, int], layers: int = LAYERS) -> None:
        super().__init__()
        self.dropout, self.uses_bfloat16, self.tokens_read = 0.1, HAS_BFLOAT16, 0
        self.embeddings = nn.ModuleDict(
            {"token_type_embeddings": nn.Embedding(2 * base.SHARED, WIDTH), "LayerNorm": nn.LayerNorm(WIDTH, eps=1e-12)}
        )
        self.layers = nn.ModuleList(Layer() for _ in range(layers))
        self.head = nn.ModuleDict({name: nn.Linear(WIDTH, size) for name, size in heads.items()})
        self.load_tensors(base.tensors())
        types = self.tensors()["embeddings.token_type_embeddings.weight"]
        types[base.SHARED :] = types[: base.SHARED] + torch.randn(WIDTH) * 0.015
        self.to(DEVICE)

    def load_tensors(self, tensors: dict[str, Tensor]) -> None:
        """A table may have more rows than the one that it is filled from."""
        own = self.tensors()
        for name in own.keys() & tensors.keys():
            own[name][: len(tensors[name])] = tensors[name]

    def tensors(self) -> dict[str, Tensor]:
        return {name.replace("layers", "encoder.layer"): t for name, t in self.state_dict().items()}

    def forward(self, batch: Batch) -> list[Tensor]:
        """The hidden states after each layer, in packed rows."""
        self.tokens_read += len(batch["places"])
        ids, positions, types, owners = batch["cells"].unbind(-1)
        # As a product, because the backward pass of a lookup in so few rows is slow on a GPU.
        kinds = self.get_parameter("embeddings.token_type_embeddings.weight")
        hidden = _table("word")[ids] + _table("position")[positions] + F.one_hot(types, len(kinds)).float() @ kinds
        hidden = F.dropout(self.embeddings["LayerNorm"](hidden), self.dropout, self.training)
        # Sequences that share a row must not see each other.
        are_strangers = (owners[:, :, None] != owners[:, None, :])[:, None]
        penalty = are_strangers.to(torch.bfloat16 if self.uses_bfloat16 else torch.float32) * -1e4
        states = []
        with torch.autocast(DEVICE.type, torch.bfloat16, enabled=self.uses_bfloat16):
            for layer in self.layers:
                hidden = layer(hidden, penalty)
                states.append(hidden)
        return states

    def pooled(self, sequences: list[Sequence]) -> Tensor:
        batch = to_device(pack(sequences))
        return means(in_order(self(batch)[-1], batch), batch)
