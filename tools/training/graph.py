"""The network as an ONNX graph, in the runtime's fused operators and with 8-bit matrices.

PyTorch's own export has ten times the nodes, which the runtime would fuse anew at every start of Cairn.
"""

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

WIDTH = 384
ATTENTION_HEADS = 12
EPSILON = 1e-12
FUSED = "com.microsoft"

Weights = dict[str, np.ndarray]


class Builder:
    """Each method adds nodes, and gives the name of their result. Weights keep their names from PyTorch."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.nodes: list[onnx.NodeProto] = []
        self.stored: Weights = {}

    def node(self, operator: str, *inputs: str, output: str = "", **attributes: object) -> str:
        output = output or f"{operator}{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [output], **attributes))
        return output

    def weight(self, name: str, values: np.ndarray | None = None) -> str:
        self.stored[name] = self.weights[name] if values is None else values
        return name

    def linear(self, state: str, name: str, output: str = "") -> str:
        matrix = self.weights[f"{name}.weight"]
        scale = np.maximum(np.abs(matrix).max(axis=1), 1e-12) / 127
        rounded = self.weight(f"{name}.weight", np.round(matrix.T / scale).astype(np.int8))
        parts = (rounded, self.weight(f"{name}.scale", scale), "", self.weight(f"{name}.bias"))
        return self.node("DynamicQuantizeMatMul", state, *parts, output=output, domain=FUSED)

    def normalised_sum(self, state: str, skipped: str, name: str) -> str:
        parts = (self.weight(f"{name}.weight"), self.weight(f"{name}.bias"))
        return self.node("SkipLayerNormalization", state, skipped, *parts, epsilon=EPSILON, domain=FUSED)

    def layer(self, state: str, name: str) -> str:
        parts = [self.linear(state, f"{name}.attention.self.{part}") for part in ("query", "key", "value")]
        seen = self.node("MultiHeadAttention", *parts, num_heads=ATTENTION_HEADS, domain=FUSED)
        seen = self.linear(seen, f"{name}.attention.output.dense")
        state = self.normalised_sum(seen, state, f"{name}.attention.output.LayerNorm")
        wide = self.node("Gelu", self.linear(state, f"{name}.intermediate.dense"), domain=FUSED)
        return self.normalised_sum(self.linear(wide, f"{name}.output.dense"), state, f"{name}.output.LayerNorm")


def model_of(weights: Weights) -> onnx.ModelProto:
    """Computes what Network.forward does, for one text."""
    build = Builder(weights)
    shape_count, layer_count = (
        len({key.split(".")[1] for key in weights if key.startswith(part)}) for part in ("shapes.", "layers.")
    )
    state = "vectors"
    for at in range(shape_count):
        column = build.node("Gather", "shapes", build.weight(f"column{at}", np.array(at)), axis=2)
        state = build.node("Add", state, build.node("Gather", build.weight(f"shapes.{at}.weight"), column))
    pieces = build.node("Shape", "vectors", start=1, end=2)
    places = build.node("Slice", build.weight("places"), build.weight("first", np.array([0])), pieces)
    state = build.normalised_sum(state, places, "norm")
    for at in range(layer_count):
        state = build.layer(state, f"layers.{at}")
    build.linear(build.node("ReduceMean", state, axes=[1], keepdims=0), "labels", output="labels")
    build.linear(state, "tags", output="tags")

    tensor = helper.make_tensor_value_info
    graph = helper.make_graph(
        build.nodes,
        "encoder",
        [
            tensor("vectors", TensorProto.FLOAT, [1, "pieces", WIDTH]),
            tensor("shapes", TensorProto.INT32, [1, "pieces", shape_count]),
        ],
        [tensor(name, TensorProto.FLOAT, None) for name in ("labels", "tags")],
        [numpy_helper.from_array(values, name) for name, values in build.stored.items()],
    )
    versions = [helper.make_opsetid("", 17), helper.make_opsetid(FUSED, 1)]
    return helper.make_model(graph, opset_imports=versions, ir_version=8)


def weights_in(model: onnx.ModelProto) -> Weights:
    stored = {it.name: numpy_helper.to_array(it) for it in model.graph.initializer}
    return {
        name: (values * stored[name.replace(".weight", ".scale")]).T if values.dtype == np.int8 else values
        for name, values in stored.items()
    }
