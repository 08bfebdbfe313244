"""Downloading a model and converting it for CTranslate2, once, into the user's cache folder."""

import logging
import os
import shutil
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

from filelock import FileLock

from ghinho.encoders import RERANKER, REVISIONS
from ghinho.encoders.converting import convert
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
        raise GhinhoError(f"cannot write the model to {folder.parent}: {error}") from error
    return load(folder)


def _cache_folder(model: str) -> Path:
    identity, local = model, Path(model).expanduser()
    if (local / FILES[-1]).is_file():
        weights = (local / FILES[-1]).stat()
        identity = f"{local.resolve()} {weights.st_size} {weights.st_mtime_ns}"
    elif model == RERANKER:  # the embedder's folder keeps the name that it had before it was pinned
        identity = f"{model} {REVISIONS[model]}"
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return cache / "ghinho" / f"{local.name}-int8-{sha256(identity.encode()).hexdigest()[:12]}"


def _make(model: str, folder: Path) -> None:
    """The folder appears whole or not at all."""
    from safetensors import SafetensorError

    local = Path(model).expanduser()
    files = {name: local / name for name in FILES} if local.is_dir() or local.is_absolute() else _download(model)
    if missing := [name for name, path in files.items() if not path.is_file()]:
        raise InvalidInput(f"the model's folder {model} has no {', '.join(missing)}")
    partial = folder.with_name(f"{folder.name}.partial")
    shutil.rmtree(partial, ignore_errors=True)  # left by a process that was killed
    partial.mkdir()
    try:
        convert(files, partial)
        partial.rename(folder)
    except (SafetensorError, KeyError, ValueError) as error:
        raise InvalidInput(f"cannot use the model in {files[FILES[-1]].parent}: {error}") from error
    finally:
        shutil.rmtree(partial, ignore_errors=True)


def _download(model: str) -> dict[str, Path]:
    """The hub's client keeps a partial file under another name, so an interrupted download is never read."""
    import huggingface_hub
    from huggingface_hub import constants

    revision = REVISIONS.get(model)

    def fetch(name: str) -> Path:
        if isinstance(cached := huggingface_hub.try_to_load_from_cache(model, name, revision=revision), str):
            return Path(cached)
        # Asked once first, as the download itself spends half a minute retrying when there is no network.
        url = huggingface_hub.hf_hub_url(model, name, revision=revision)
        huggingface_hub.get_hf_file_metadata(url, timeout=PROBE_SECONDS)
        logger.info("Downloading %s of the model %s. This happens once.", name, model)
        return Path(str(huggingface_hub.hf_hub_download(model, name, revision=revision)))

    setting, constants.HF_HUB_DISABLE_TELEMETRY = constants.HF_HUB_DISABLE_TELEMETRY, True
    try:
        return {name: fetch(name) for name in FILES}
    except Exception as error:
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise GhinhoError(f"cannot download the model {model}: {cause}") from error
    finally:
        constants.HF_HUB_DISABLE_TELEMETRY = setting
