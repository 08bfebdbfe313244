"""The examples in the README and the manual run, and their links lead somewhere."""

import re
import shlex
import sys
from pathlib import Path

import pytest

from ghinho import cli

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)
FILE_NAME = re.compile(r"# ([\w./-]+\.\w+)\n")  # a block that starts so is a file for the later ones
SAVED_AS = re.compile(r"ave this as `([\w./-]+)`:\n\n\Z")  # and so is one that follows this
NEEDS_MORE = re.compile(r"\b(serve|chat|copy)\b|postgresql://|--model|[A-Z]{4,}|…")  # a server, a person, a placeholder


def examples(page):
    text = page.read_text("utf-8")
    for block in BLOCK.finditer(text):
        kind, code = block.groups()
        if named := FILE_NAME.match(code) or SAVED_AS.search(text, 0, block.start()):
            yield "file", (named[1], code)
        elif kind == "python":
            yield "python", code
        elif kind == "sh":
            lines = [line.removeprefix(".venv/bin/") for line in code.splitlines()]
            yield from (
                ("command", line) for line in lines if line.startswith("ghinho ") and not NEEDS_MORE.search(line)
            )


@pytest.mark.parametrize("page", [page for page in PAGES if any(examples(page))], ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ghinho").symlink_to(ROOT / "ghinho")  # for the sample documents, as in a clone
    scope = {}
    for kind, example in examples(page):
        if kind == "file":
            (tmp_path / example[0]).parent.mkdir(exist_ok=True)
            (tmp_path / example[0]).write_text(example[1], encoding="utf-8")
        elif kind == "python":
            exec(compile(example, page.name, "exec"), scope)
        else:
            monkeypatch.setattr(sys, "argv", shlex.split(example, comments=True))
            with pytest.raises(SystemExit) as stopped:
                cli.main()
            assert not stopped.value.code, example


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    broken = []
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", BLOCK.sub("", page.read_text("utf-8"))):
        target = page.parent / path if path else page
        headings = (
            re.findall(r"^#+ (.+)", target.read_text("utf-8"), re.MULTILINE) if anchor and target.exists() else []
        )
        if not target.exists() or (anchor and anchor not in [re.sub(r"\W+", "-", each.lower()) for each in headings]):
            broken.append(f"{path}#{anchor}")
    assert not broken
