"""Finding the Python that a flow names as `module:name`."""

from functools import cache
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from sys import modules
from types import ModuleType


def resolve(reference: str, folder: Path) -> object:
    """A file beside the flow comes before an installed module. Raises LookupError with the cause."""
    module_name, _, name = reference.rpartition(":")
    if not module_name:
        raise LookupError("write this as module:name")
    try:
        beside = folder / f"{module_name.removesuffix('.py')}.py"
        module = _run(beside.resolve(), beside.stat().st_mtime_ns) if beside.is_file() else import_module(module_name)
        return getattr(module, name)
    except Exception as error:  # the user's module can raise anything
        raise LookupError(f"cannot load {reference}: {type(error).__name__}: {error}") from error


@cache
def _run(path: Path, _modified: int) -> ModuleType:
    """Run a file once, however many of its names a flow uses."""
    spec = spec_from_file_location(f"ghinho_flow_{path.stem}", path)
    assert spec and spec.loader
    modules[spec.name] = module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
