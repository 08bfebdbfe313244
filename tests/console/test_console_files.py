"""Checks on the console's files that need no browser."""

import ast
import json
import re
from typing import get_args, get_type_hints

import pytest

from ghinho import DocumentWarning
from ghinho.server.app import CONSOLE
from ghinho.server.errors import CODES

WORDING = {
    folder.name: {key: text for path in folder.glob("*.json") for key, text in json.loads(path.read_bytes()).items()}
    for folder in (CONSOLE / "words").iterdir()
}
SCRIPTS = "\n".join(path.read_text(encoding="utf-8") for path in CONSOLE.glob("*.js"))


def places(wording):
    return {key: set(re.findall(r"\{\w+\}", text)) for key, text in wording.items() if not key.endswith(".one")}


@pytest.mark.parametrize("code", sorted(WORDING.keys() - {"en"}))
def test_every_language_has_the_same_keys_and_places(code):
    assert places(WORDING[code]) == places(WORDING["en"])


def test_every_key_that_a_script_names_has_wording():
    named = set(re.findall(r'\bt\("([\w.]+)"', SCRIPTS))
    assert len(named) > 100
    assert named <= WORDING["en"].keys()


def test_every_kind_of_warning_has_wording():
    assert {f"warning.{kind}" for kind in get_args(get_type_hints(DocumentWarning)["kind"])} <= WORDING["en"].keys()


def test_every_error_code_and_reason_has_wording():
    sources = "\n".join(path.read_text("utf-8") for path in CONSOLE.parents[1].glob("*/**/*.py"))
    calls = [
        node for node in ast.walk(ast.parse(sources)) if getattr(getattr(node, "func", None), "id", "") == "because"
    ]
    reasons = {call.args[1].value for call in calls if isinstance(call.args[1], ast.Constant)}
    reasons |= set(re.findall(r'new Failure\("(\w+)"', SCRIPTS))
    assert len(reasons) > 10
    assert {f"error.{each}" for each in reasons | set(CODES.values())} <= WORDING["en"].keys()


def test_no_script_turns_text_into_markup():
    assert not re.findall(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|DOMParser|\beval\(", SCRIPTS)
