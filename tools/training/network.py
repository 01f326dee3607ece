"""MiniLM with heads, and its export to the files that libs/ai/encoder loads."""

import json
from pathlib import Path

import numpy as np
import onnx
import torch
from graph import ATTENTION_HEADS, WIDTH, model_of, weights_in
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

BASE_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
ASSETS = Path(__file__).resolve().parents[2] / "assets" / "encoder"
ROW = np.dtype([("scale", "<f4"), ("values", "i1", WIDTH)])

Heads = dict[str, dict[str, list[str]]]


def shared_embeddings() -> Tensor:
    """The frozen table as Cairn sees it, after rounding. It is written if it is not there yet."""
    path = ASSETS / "embeddings.bin"
    if not path.exists():
        table = AutoModel.from_pretrained(BASE_MODEL).embeddings.word_embeddings.weight.detach().numpy()
        rows = np.zeros(len(table), ROW)
        rows["scale"] = np.abs(table).max(axis=1) / 127
        rows["values"] = np.round(table / rows["scale"][:, None])
        rows.tofile(path)
        ids = AutoTokenizer.from_pretrained(BASE_MODEL).get_vocab()
        (ASSETS / "vocabulary.txt").write_text("\n".join(sorted(ids, key=ids.get)) + "\n", encoding="utf8")
    rows = np.fromfile(path, ROW)
    return torch.from_numpy(rows["values"] * rows["scale"][:, None])


class Network(nn.Module):
    """Takes word vectors in place of ids, so that several models can share one table."""

    def __init__(self, heads: Heads, shape_sizes: list[int], layers: int = 6) -> None:
        super().__init__()
        base = AutoModel.from_pretrained(BASE_MODEL, hidden_dropout_prob=0.05)
        embeddings = base.embeddings
        places = embeddings.position_embeddings.weight[:128] + embeddings.token_type_embeddings.weight[0]
        self.places = nn.Parameter(places.detach())
        self.norm = embeddings.LayerNorm
        self.layers = base.encoder.layer[:layers]
        self.shapes = nn.ModuleList(nn.Embedding(size, WIDTH) for size in shape_sizes)
        for table in self.shapes:
            nn.init.zeros_(table.weight)
        self.labels, self.tags = (
            nn.Linear(WIDTH, max(1, sum(map(len, heads[kind].values())))) for kind in ("labels", "tags")
        )

    def forward(self, vectors: Tensor, shapes: Tensor, mask: Tensor | None = None) -> tuple[Tensor, Tensor]:
        state = vectors + self.places[: vectors.shape[1]]
        for at, table in enumerate(self.shapes):
            state = state + table(shapes[:, :, at])
        state = self.norm(state)
        for layer in self.layers:
            own = layer.attention.self
            split = (state.shape[0], -1, ATTENTION_HEADS, WIDTH // ATTENTION_HEADS)
            parts = (part(state).view(split).transpose(1, 2) for part in (own.query, own.key, own.value))
            # On a CPU, attention over short texts is faster in float32.
            with torch.autocast("cpu", enabled=False):
                seen = functional.scaled_dot_product_attention(
                    *(part.float() for part in parts), None if mask is None else mask[:, None, None]
                )
            state = layer.attention.output(seen.transpose(1, 2).flatten(2), state)
            state = layer.output(layer.intermediate(state), state)
        pooled = state.mean(1) if mask is None else (state * mask[..., None]).sum(1) / mask.sum(1, True)
        return self.labels(pooled), self.tags(state)


def load_shipped(network: Network, heads: Heads, name: str) -> None:
    """Takes the weights of assets/encoder/NAME.onnx. A label or a shape that it lacks starts from nothing."""
    stored = {key: torch.tensor(it) for key, it in weights_in(onnx.load(ASSETS / f"{name}.onnx")).items()}
    shipped: Heads = json.loads((ASSETS / f"{name}.json").read_text())
    for key, weights in network.state_dict().items():
        part = key.split(".")[0]
        if part in heads:
            old, new = ([(head, it) for head, own in each[part].items() for it in own] for each in (shipped, heads))
            for at, label in enumerate(new):
                if label in old:
                    weights[at] = stored[key][old.index(label)]
        elif part != "shapes" or key in stored:
            weights.copy_(stored[key])


def export(network: Network, heads: Heads, name: str) -> None:
    weights = {key: it.numpy() for key, it in network.state_dict().items()}
    onnx.save(model_of(weights), ASSETS / f"{name}.onnx")
    (ASSETS / f"{name}.json").write_text(json.dumps(heads) + "\n")
