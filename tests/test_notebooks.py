"""The notebooks run from an empty folder, and both that run and the committed copy show what they promise."""

import json
import re
import sys
from base64 import b64decode
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

FOLDER = Path(__file__).parent.parent / "notebooks"
CHECKPOINT = '{"customer": "Lan", "stage": "chờ_giấy_tờ", "collected": ["cccd", "địa_chỉ"], "missing": ["mã_số_thuế"]}'


@pytest.fixture(params=["committed", "executed"])
def printed_by(request, tmp_path, monkeypatch):
    """What a notebook printed, once it is known to have drawn its pictures."""

    def printed_by(name):
        notebook = nbformat.read(FOLDER / f"{name}.ipynb", as_version=4)
        if request.param == "executed":
            execute(notebook, tmp_path, monkeypatch)
        outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
        pictures = [output.data["image/png"] for output in outputs if "image/png" in output.get("data", ())]
        assert pictures and all(b64decode(each).startswith(b"\x89PNG") and len(each) > 5000 for each in pictures)
        return "".join(output.text for output in outputs if output.get("name") == "stdout")

    return printed_by


def execute(notebook, folder, monkeypatch):
    """With this interpreter, whatever kernels the machine has."""
    kernel = folder / "kernels" / "under-test"
    kernel.mkdir(parents=True)
    argv = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    (kernel / "kernel.json").write_text(json.dumps({"argv": argv, "display_name": kernel.name, "language": "python"}))
    monkeypatch.setenv("JUPYTER_PATH", str(folder))
    monkeypatch.setenv("IPYTHONDIR", str(folder / "ipython"))
    monkeypatch.delenv("MPLBACKEND", raising=False)  # any other than the kernel's own shows no picture
    NotebookClient(notebook, kernel_name=kernel.name, resources={"metadata": {"path": folder}}).execute()


def test_onboarding_survives_a_kill(printed_by):
    printed = printed_by("onboarding")
    assert "Her message is queued\nThe worker died of SIGKILL\nUnanswered before: 1" in printed
    assert f"Unanswered after: 0\n{CHECKPOINT}\n" in printed
    assert printed.rstrip().endswith("[hoàn_tất; missing: nothing]")


def test_a_long_thread_is_cut_and_still_remembered(printed_by):
    printed = printed_by("long_thread")
    sizes, summary, complaint, taste = re.split("Tóm tắt trước đó:|Minh:", printed)
    largest, whole = (int(size.replace(",", "")) for size in re.findall(r"([\d,]+) tokens", sizes))
    assert largest < 1700 and whole > 2 * largest
    assert "5 days late" in summary and "peanuts" in summary
    assert all("peanuts" in turn and "after 6 pm" in turn for turn in (complaint, taste))
    assert "5 days late" in complaint and "dark roast" not in complaint
    assert "dark roast" in taste and "5 days late" not in taste


def test_a_host_graph_shares_the_memory_and_keeps_no_card(printed_by):
    printed = printed_by("host_graph")
    [told] = re.findall("the model is told: (.*)", printed)
    assert "Lan" in told and "<number_1>" in told and "dị ứng đậu phộng" in told
    assert printed.endswith("The card is in the host's checkpoints: False\nWaiting for: handover\n")


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.ipynb")), ids=lambda path: path.stem)
def test_a_committed_notebook_holds_no_timing_warning_or_path(path):
    for cell in nbformat.read(path, as_version=4).cells:
        assert not cell.metadata
        for output in cell.get("outputs", ()):
            assert output.output_type != "error" and output.get("name") != "stderr"
            assert not re.search(r"(?<!\w)/\w+/", output.get("text", ""))
