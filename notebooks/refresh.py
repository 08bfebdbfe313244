"""Run each notebook and save its outputs, without this machine's timings and warnings: `make notebooks`."""

import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(notebook, record_timing=False, coalesce_streams=True).execute()
    notebook.metadata.language_info = {"name": "python"}
    for cell in notebook.cells:
        cell.metadata = {}
        for warning in [output for output in cell.get("outputs", ()) if output.get("name") == "stderr"]:
            print(f"{path.name}: {warning.text}", end="", file=sys.stderr)
            cell.outputs.remove(warning)
    nbformat.write(notebook, path)


if __name__ == "__main__":
    for each in sorted(Path(__file__).parent.glob("*.ipynb")):
        refresh(each)
