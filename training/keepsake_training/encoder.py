"""The base's layers with linear heads on top. The word and position tables stay frozen, so both encoders share them."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from . import base
from .base import Sequence

WIDTH, ATTENTION_HEADS, LAYERS = 384, 12, 12
TOKENS_AT_ONCE = 1536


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
        attended = F.scaled_dot_product_attention(query, key, value, mask).transpose(1, 2).flatten(2)
        hidden = part("attention.output.LayerNorm")(hidden + part("attention.output.dense")(attended))
        widened = F.gelu(part("intermediate.dense")(hidden), approximate="tanh")
        return part("output.LayerNorm")(hidden + part("output.dense")(widened))


class Encoder(nn.Module):
    def __init__(self, heads: dict[str, int]) -> None:
        super().__init__()
        self.embeddings = nn.ModuleDict(
            {"token_type_embeddings": nn.Embedding(2, WIDTH), "LayerNorm": nn.LayerNorm(WIDTH, eps=1e-12)}
        )
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.head = nn.ModuleDict({name: nn.Linear(WIDTH, size) for name, size in heads.items()})
        self.load_tensors(base.tensors())

    def load_tensors(self, tensors: dict[str, Tensor]) -> None:
        self.load_state_dict({name.replace("encoder.layer", "layers"): t for name, t in tensors.items()}, strict=False)

    def tensors(self) -> dict[str, Tensor]:
        return {name.replace("layers", "encoder.layer"): t for name, t in self.state_dict().items()}

    def forward(self, sequences: list[Sequence]) -> list[Tensor]:
        """The hidden states of each sequence. Similar lengths run together, to waste little on padding."""
        order = sorted(range(len(sequences)), key=lambda i: -len(sequences[i].ids))
        states: dict[int, Tensor] = {}
        while order:
            longest = len(sequences[order[0]].ids)
            alike = sum(len(sequences[i].ids) >= 0.65 * longest for i in order)
            count = min(max(alike, 4), max(1, TOKENS_AT_ONCE // longest))
            group, order = order[:count], order[count:]
            for i, hidden in zip(group, self._run([sequences[i] for i in group]).unbind(), strict=True):
                states[i] = hidden[: len(sequences[i].ids)]
        return [states[i] for i in range(len(sequences))]

    def pooled(self, sequences: list[Sequence]) -> Tensor:
        return torch.stack([hidden.mean(0) for hidden in self(sequences)])

    def _run(self, sequences: list[Sequence]) -> Tensor:
        length = len(sequences[0].ids)
        ids = torch.tensor([s.ids + [base.PAD] * (length - len(s.ids)) for s in sequences])
        types = (torch.arange(length) < torch.tensor([[s.first_length] for s in sequences])).long()
        tables = base.tensors()
        hidden = tables["embeddings.word_embeddings.weight"][ids]
        hidden = hidden + tables["embeddings.position_embeddings.weight"][:length]
        hidden = self.embeddings["LayerNorm"](hidden + self.embeddings["token_type_embeddings"](types))
        hidden = F.dropout(hidden, 0.1, self.training)
        mask = (ids != base.PAD)[:, None, None, :]
        with torch.autocast("cpu", torch.bfloat16, enabled=self.training):
            for layer in self.layers:
                hidden = layer(hidden, mask)
        return hidden.float()
