"""A Llama-family model from huggingface.co, rewritten for llama.cpp without torch."""

import json
from pathlib import Path

import gguf
import numpy as np
from huggingface_hub import hf_hub_download
from safetensors import deserialize

QUANTIZED = gguf.GGMLQuantizationType.Q8_0


def convert(repository, target):
    """Write the model to `target`, whole or not at all."""

    def fetch(name):
        return Path(hf_hub_download(repository, name)).read_bytes()

    config, partial = json.loads(fetch("config.json")), target.with_suffix(".partial")
    writer = gguf.GGUFWriter(partial, "llama")
    _add_shape(writer, config)
    _add_tokenizer(writer, config, json.loads(fetch("tokenizer.json")))
    writer.add_chat_template(json.loads(fetch("tokenizer_config.json"))["chat_template"])
    _add_tensors(writer, config, deserialize(fetch("model.safetensors")))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    partial.replace(target)


def _add_shape(writer, config):
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])


def _add_tokenizer(writer, config, tokenizer):
    vocabulary, merges = tokenizer["model"]["vocab"], tokenizer["model"]["merges"]
    special = {token["content"] for token in tokenizer["added_tokens"] if token["special"]}
    tokens = sorted(vocabulary, key=vocabulary.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if each in special else gguf.TokenType.NORMAL for each in tokens])
    writer.add_token_merges([merge if isinstance(merge, str) else " ".join(merge) for merge in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)


def _add_tensors(writer, config, tensors):
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    head_size = config["hidden_size"] // config["num_attention_heads"]
    for original, tensor in sorted(tensors):
        name, weights = names.get_name(original, try_suffixes=[".weight"]), _floats(tensor)
        if ".attn_q." in name or ".attn_k." in name:
            weights = _interleaved(weights, head_size)
        if weights.ndim == 1:
            writer.add_tensor(name, weights)
        else:
            writer.add_tensor(name, gguf.quantize(weights, QUANTIZED), raw_dtype=QUANTIZED)


def _floats(tensor):
    """NumPy has no bfloat16, which is the upper half of a float32."""
    assert tensor["dtype"] == "BF16"
    return (np.frombuffer(tensor["data"], "<u2").astype(np.uint32) << 16).view(np.float32).reshape(tensor["shape"])


def _interleaved(weights, head_size):
    """Transformers rotates row i of a head with row i + half; llama.cpp rotates neighbouring rows."""
    order = np.arange(head_size).reshape(2, -1).T.ravel()
    return weights.reshape(-1, head_size, weights.shape[1])[:, order].reshape(weights.shape)
