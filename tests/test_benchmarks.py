"""The benchmarks run, at a tiny size, and are written up properly. No time is asserted."""

import json
import math
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT))  # the benchmarks are not installed

from benchmarks import answers, cold, importing, inbox, prompts, report, scale, search, turns, workload  # noqa: E402
from benchmarks.__main__ import COMPARISONS, main  # noqa: E402
from benchmarks.measuring import InstantEmbeddings, interleaved  # noqa: E402
from benchmarks.results import Chart, Figure, Invalid, Result  # noqa: E402
from benchmarks.textbook import Textbook  # noqa: E402
from ghinho import Agent  # noqa: E402

EARLIER = Result(
    [Figure("Speed", "ms", 3, "a peer", 2, at_most=0.8), Figure("Recall", "", 0.6, "a peer", 0.3, at_least=1.9)],
    ["A remark."],
    [Chart("Lines", "turn", [1, 2], {"ghinho": [1.5, 2.0]}), Chart("Bars", "", ["a"], {"ghinho": [1.0]})],
    "Measured last year.",
)


@pytest.fixture
def root(tmp_path):
    for folder in ("benchmarks", "docs"):
        (tmp_path / folder).mkdir()
    (tmp_path / "docs" / "benchmarks.md").write_text(f"Above\n{report.START}\nstale\n{report.END}\nBelow\n")
    return tmp_path


@pytest.mark.parametrize(
    ("comparison", "size", "targets"),
    [
        (turns, {"turns": 20}, 3),
        (prompts, {"turns": 24, "summarize_over": 600}, 1),
        (scale, {"customers": 20, "turns": 3}, 2),
        (importing, {"rows": 300, "idle_turns": 5}, 2),
        (inbox, {"customers": 40, "rounds": 2}, 4),
        (search, {"sizes": [200], "queries": 5}, 4),
        (answers, {"businesses": 1, "questions": 3}, 2),
        (cold, {"runs": 1}, 1),
    ],
    ids=["turns", "prompts", "scale", "import", "inbox", "search", "answers", "cold"],
)
def test_a_comparison_gives_well_formed_results(tmp_path, comparison, size, targets):
    result = comparison.measure(tmp_path, **size)
    assert sum(figure.met is not None for figure in result.figures) == targets
    assert all(figure.baseline > 0 and math.isfinite(figure.ratio) for figure in result.figures)
    assert all(len(values) == len(chart.x) for chart in result.charts for values in chart.series.values())


def test_a_message_that_leaves_no_note_is_noticed(tmp_path, instant):
    with Agent("support", db=tmp_path / "test.db", embeddings=instant) as agent:
        agent.send("thread", "ok em", customer_id="lan", message_id="7")
        with pytest.raises(Invalid, match="number 7"):
            workload.check_noted(agent, "lan", ["7"])


def test_the_textbook_graph_recalls_and_summarizes(tmp_path):
    textbook = Textbook(tmp_path / "test.db", InstantEmbeddings())
    for text in workload.noted(5):
        state = textbook.send("first", text)
    assert len(state["messages"]) == 10
    assert textbook.send("second", text)["memories"][0] == text
    state = textbook.send("first", "dài quá " * 4_000)
    textbook.close()
    assert [message.type for message in state["messages"]] == ["system", "ai", "human", "ai", "human", "ai"]


def test_sides_take_turns_at_going_first():
    order = []
    interleaved([1, 2], lambda n: order.append(f"a{n}"), lambda n: order.append(f"b{n}"))
    assert order == ["a1", "b1", "b2", "a2"]


def test_a_skipped_row_keeps_its_figures(root, capsys):
    report.publish(root, COMPARISONS, {"locomo": EARLIER})
    page = (root / "docs" / "benchmarks.md").read_text("utf-8")
    assert page.startswith("Above\n") and page.endswith("\nBelow\n") and "stale" not in page
    assert "| Speed | 3 ms | a peer: 2 ms | 1.5× | ≤ 0.8× | **no** |" in page
    assert "| Recall | 0.6 | a peer: 0.3 | 2× | ≥ 1.9× | yes |" in page
    assert (root / "docs" / "images" / "bench-locomo.png").read_bytes().startswith(b"\x89PNG")

    assert main(["locomo", "http"], root) == 0
    printed = capsys.readouterr().out
    assert "Skipped locomo" in printed and "Skipped http" in printed
    assert (root / "docs" / "benchmarks.md").read_text("utf-8") == page
    assert Result.from_json(json.loads((root / "benchmarks" / "results.json").read_bytes())["locomo"]) == EARLIER


def test_only_a_full_run_is_saved(root, monkeypatch):
    monkeypatch.setattr(cold, "run", lambda *_: Result(EARLIER.figures, []))
    assert main(["cold", "--quick"], root) == 0
    assert "stale" in (root / "docs" / "benchmarks.md").read_text("utf-8")
    assert not (root / "benchmarks" / "results.json").exists()
    assert main(["cold"], root) == 0
    assert "| Speed |" in (root / "docs" / "benchmarks.md").read_text("utf-8")


def test_a_data_file_of_another_format_fails_its_row(root, capsys):
    (root / "locomo.jsonl").write_text('{"id": "conv-1"}\n')
    assert main(["locomo", "--quick", "--data", str(root)], root) == 1
    assert "is not in the format" in capsys.readouterr().err
