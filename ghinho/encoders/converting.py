"""From a BERT or XLM-RoBERTa model's weights to a folder that CTranslate2 loads."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np

from ghinho.encoders.network import HEAD


def convert(files: dict[str, Path], target: Path) -> None:
    from ctranslate2 import specs
    from ctranslate2.specs.common_spec import EmbeddingsMerge
    from safetensors.numpy import load_file

    config = json.loads(files["config.json"].read_bytes())
    if config.get("model_type") not in ("bert", "xlm-roberta") or config.get("hidden_act") != "gelu":
        raise ValueError("it is not a BERT model; pass other models as LangChain Embeddings")
    stored = load_file(files["model.safetensors"])
    weights = {name.removeprefix("bert.").removeprefix("roberta."): array for name, array in stored.items()}
    positions, types = (weights[f"embeddings.{kind}_embeddings.weight"] for kind in ("position", "token_type"))
    is_roberta = config["model_type"] != "bert"  # its positions start after the padding's, and it has one token type

    def linear(spec: Any, *names: str) -> None:
        spec.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
        spec.bias = np.concatenate([weights[f"{name}.bias"] for name in names])

    def norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = weights[f"{name}.LayerNorm.weight"], weights[f"{name}.LayerNorm.bias"]

    encoder = specs.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=specs.Activation.GELU,
        layernorm_embedding=True,
        num_source_embeddings=1 if is_roberta else 2,
        embeddings_merge=EmbeddingsMerge.ADD,
    )
    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = weights["embeddings.word_embeddings.weight"]
    if is_roberta:
        positions = positions[config["pad_token_id"] + 1 :] + types[0]
    else:
        encoder.embeddings[1].weight = types
    encoder.position_encodings.encodings = positions
    norm(encoder.layernorm_embedding, "embeddings")
    for number, layer in enumerate(encoder.layer):
        at = f"encoder.layer.{number}"
        linear(layer.self_attention.linear[0], *(f"{at}.attention.self.{part}" for part in ("query", "key", "value")))
        linear(layer.self_attention.linear[1], f"{at}.attention.output.dense")
        norm(layer.self_attention.layer_norm, f"{at}.attention.output")
        linear(layer.ffn.linear_0, f"{at}.intermediate.dense")
        linear(layer.ffn.linear_1, f"{at}.output.dense")
        norm(layer.ffn.layer_norm, f"{at}.output")

    model = specs.TransformerEncoderModelSpec(encoder)
    model.register_vocabulary([str(token) for token in range(model.get_vocabulary_size())])  # it is given ids
    model.config.layer_norm_epsilon = config["layer_norm_eps"]
    model.validate()
    model.optimize(quantization="int8")
    model.save(str(target))
    if head := {name.partition(".")[2]: array for name, array in stored.items() if name.startswith("classifier.")}:
        np.savez(target / HEAD, allow_pickle=False, **head)
    shutil.copyfile(files["tokenizer.json"], target / "tokenizer.json")
