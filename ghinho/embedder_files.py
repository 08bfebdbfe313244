"""Downloading an embedding model and converting it for CTranslate2, once, into the user's cache folder."""

import json
import logging
import os
import shutil
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from filelock import FileLock

from ghinho.errors import GhinhoError, InvalidInput

FILES = ("config.json", "tokenizer.json", "model.safetensors")
PROBE_SECONDS = 15
Loaded = TypeVar("Loaded")
logger = logging.getLogger("ghinho")


def load_converted(model: str, load: Callable[[Path], Loaded]) -> Loaded:
    """Call `load` on the model's converted folder, which is made first if it is missing or damaged."""
    folder = _cache_folder(model)
    if folder.is_dir():
        try:
            return load(folder)
        except Exception:  # noqa: BLE001 - native code raises all kinds on a damaged file; tried again under the lock
            pass
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if folder.is_dir():
                try:
                    return load(folder)  # another process has just made it
                except Exception:  # noqa: BLE001 - as above
                    shutil.rmtree(folder)
            _make(model, folder)
    except OSError as error:
        raise GhinhoError(f"cannot write the embedding model to {folder.parent}: {error}") from error
    return load(folder)


def _cache_folder(model: str) -> Path:
    identity, local = model, Path(model).expanduser()
    if (local / FILES[-1]).is_file():
        weights = (local / FILES[-1]).stat()
        identity = f"{local.resolve()} {weights.st_size} {weights.st_mtime_ns}"
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return cache / "ghinho" / f"{local.name}-int8-{sha256(identity.encode()).hexdigest()[:12]}"


def _make(model: str, folder: Path) -> None:
    """The folder appears whole or not at all."""
    from safetensors import SafetensorError

    local = Path(model).expanduser()
    files = {name: local / name for name in FILES} if local.is_dir() or local.is_absolute() else _download(model)
    if missing := [name for name, path in files.items() if not path.is_file()]:
        raise InvalidInput(f"the embedding model's folder {model} has no {', '.join(missing)}")
    partial = folder.with_name(f"{folder.name}.partial")
    shutil.rmtree(partial, ignore_errors=True)  # left by a process that was killed
    partial.mkdir()
    try:
        _convert(files, partial)
        partial.rename(folder)
    except (SafetensorError, KeyError, ValueError) as error:
        raise InvalidInput(f"cannot use the embedding model in {files[FILES[-1]].parent}: {error}") from error
    finally:
        shutil.rmtree(partial, ignore_errors=True)


def _download(model: str) -> dict[str, Path]:
    """The hub's client keeps a partial file under another name, so an interrupted download is never read."""
    import huggingface_hub
    from huggingface_hub import constants

    def fetch(name: str) -> Path:
        if isinstance(cached := huggingface_hub.try_to_load_from_cache(model, name), str):
            return Path(cached)
        # Asked once first, as the download itself spends half a minute retrying when there is no network.
        huggingface_hub.get_hf_file_metadata(huggingface_hub.hf_hub_url(model, name), timeout=PROBE_SECONDS)
        logger.info("Downloading %s of the embedding model %s. This happens once.", name, model)
        return Path(str(huggingface_hub.hf_hub_download(model, name)))

    setting, constants.HF_HUB_DISABLE_TELEMETRY = constants.HF_HUB_DISABLE_TELEMETRY, True
    try:
        return {name: fetch(name) for name in FILES}
    except Exception as error:
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise GhinhoError(f"cannot download the embedding model {model}: {cause}") from error
    finally:
        constants.HF_HUB_DISABLE_TELEMETRY = setting


def _convert(files: dict[str, Path], target: Path) -> None:
    from ctranslate2 import specs
    from ctranslate2.specs.common_spec import EmbeddingsMerge
    from safetensors.numpy import load_file

    config = json.loads(files["config.json"].read_bytes())
    if (config.get("model_type"), config.get("hidden_act")) != ("bert", "gelu"):
        raise ValueError("it is not a BERT model; pass other models as LangChain Embeddings")
    weights = {name.removeprefix("bert."): array for name, array in load_file(files["model.safetensors"]).items()}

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
        num_source_embeddings=2,
        embeddings_merge=EmbeddingsMerge.ADD,
    )
    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = weights["embeddings.word_embeddings.weight"]
    encoder.embeddings[1].weight = weights["embeddings.token_type_embeddings.weight"]
    encoder.position_encodings.encodings = weights["embeddings.position_embeddings.weight"]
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
    shutil.copyfile(files["tokenizer.json"], target / "tokenizer.json")
