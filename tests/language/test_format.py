"""What the loader accepts, and what it says of the rest."""

import ast
import re
from pathlib import Path
from typing import get_args

import pytest

import ghinho
from ghinho.errors import InvalidInput
from ghinho.language.analysis import analyze
from ghinho.language.files import load
from ghinho.language.labels import Cue, Role, Tag, WordKind
from ghinho.understanding.noting.rules import LABELS, Rule

MILD = [
    ("cues:\n  yes: [oui]\ngramar:\n  and: [et]", "line 4: gramar.and: 'gramar' is not a known section; did"),
    ("cues:\n  yes: [oui]\n  greting: [salut]", "line 3: cues.greting: 'greting' is not a known key"),
    ("notes:\n  cues:\n    zzz: [x]", "line 3: notes.cues.zzz: 'zzz' is not a known key; choose from: idiom, self"),
    ("dialogue:\n  cues:\n    statsu: [x]", "line 3: dialogue.cues.statsu: 'statsu' is not a known key"),
    ("cues:\n  yes: oui", "line 2: cues.yes: expected a list of phrases"),
    ('hints:\n  name: ["{me} suis"]', "line 2: hints.name: '{me}' is not a slot"),
    ("mine:\n  a: {b: {c: {d: [[x]]}}}", "line 2: mine.a.b.c: 'mine' is not a known section"),
]
WRONG = [
    ("cues: [oui]", "line 1: cues: expected keys and values here"),
    ("cues:\n  yes:\n    formal: [oui]", "line 3: cues.yes.formal: expected a list of phrases"),
    ("cues:\n  yes:\n    - oui\n    - [ouais]", "line 4: cues.yes: expected a list of phrases"),
    ("replies:\n  language_name: [French]", "line 2: replies.language_name: expected one text"),
    ("dates:\n  months: {janvier: [janv]}", "line 2: dates.months.janvier: 'janvier' must be a whole number"),
    ("notes:\n  periods: {hier: [hier]}", "line 2: notes.periods.hier: 'hier' must be two counts of days"),
    ("notes:\n  unrelated_cosine: low", "line 2: notes.unrelated_cosine: expected a number"),
    ("spelling:\n  syllable: (a", "line 2: spelling.syllable: expected a regular expression"),
    ("cues:\n  yes: [oui]\n\tno: [non]", "line 3: "),
    ("cues: &loop\n  yes: *loop", "line 2: cues.yes.yes.yes: expected a list of phrases"),
]


@pytest.fixture
def written(tmp_path):
    def write(text):
        (path := tmp_path / "fr.yaml").write_text(text, encoding="utf-8")
        return path

    return write


def test_the_bundled_files_load_without_a_warning(caplog):
    load.__wrapped__()
    assert not caplog.records


@pytest.mark.parametrize(("text", "problem"), MILD + WRONG)
def test_a_mistake_is_an_error_that_names_the_file_and_line(written, text, problem):
    with pytest.raises(InvalidInput, match=re.escape(f"fr.yaml, {problem}")):
        load(written(f"{text}\nformat: 2"))


@pytest.mark.parametrize(("text", "problem"), MILD)
def test_what_the_first_release_let_pass_is_a_warning_in_a_file_that_names_no_format(written, caplog, text, problem):
    assert analyze("oui", load(written(text))).clauses
    assert [problem in each for each in caplog.messages] == [True]


@pytest.mark.parametrize(("text", "problem"), [*WRONG, ("- oui", "line 1: "), ("format: 3", "line 1: format: ")])
def test_what_no_release_could_use_is_always_an_error(written, text, problem):
    with pytest.raises(InvalidInput, match=re.escape(f"fr.yaml, {problem}")):
        load(written(text))


def test_the_error_suggests_what_was_meant(written):
    with pytest.raises(InvalidInput, match="did you mean 'greeting'"):
        load(written("format: 2\ncues: {greting: [salut]}"))


def test_any_list_of_phrases_takes_choices_and_self(written):
    languages = load(written('format: 2\ncues:\n  thanks: ["merci à|de {self}"]\n  self: [moi, nous]\n  no:\n'))
    assert languages.merged("cues", code="fr")["thanks"] == [
        "merci à moi", "merci à nous", "merci de moi", "merci de nous",
    ]  # fmt: skip


def test_the_example_in_the_docs_works(written):
    page = (Path(__file__).parents[2] / "docs" / "languages.md").read_text(encoding="utf-8")
    analysis = analyze("mrc, la livraison coûte cb", load(written(re.findall(r"(?s)```yaml\n(.*?)```", page)[0])))
    assert (analysis.language, [clause.asks for clause in analysis.clauses]) == ("fr", [False, True])


def test_a_rule_cannot_name_a_label_that_no_clause_gets():
    with pytest.raises(ValueError, match="grievence"):
        Rule("complaint", "statement !grievence|chat")


def _labels_compared(tree):
    """The strings that are looked for among tags or labels. mypy checks no operand of `&` or `isdisjoint`."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Compare):
            sides = [node.left, *node.comparators]
        elif isinstance(node, ast.BinOp):
            sides = [node.left, node.right]
        elif isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "isdisjoint":
            sides = [node.func.value, *node.args]
        else:
            continue
        if any(re.search(r"(tags|labels?|kinds|roles)(\[.*\]|_in\(.*\))?$", ast.unparse(side)) for side in sides):
            items = [item for side in sides for item in getattr(side, "elts", [side])]
            yield from (item.value for item in items if isinstance(item, ast.Constant) and isinstance(item.value, str))


def test_the_code_looks_for_no_label_that_does_not_exist():
    tags = {name for part in get_args(Tag) for name in get_args(part)}
    assert tags > set(get_args(Cue))
    known = {*tags, *get_args(Role), *get_args(WordKind), *LABELS, *load().merged("addresses"), "averts"}
    known |= {*load().merged("numbers"), *load().merged("dates"), *load().merged("organizations")}
    known |= {*load().merged("numbers", "talk"), *load().merged("numbers", "people"), "speaker", "total"}
    package = Path(ghinho.__file__).parent
    for folder in ("understanding", "retrieval/notes"):
        for path in (package / folder).rglob("*.py"):
            used = set(_labels_compared(ast.parse(path.read_text(encoding="utf-8"))))
            assert {label.partition(":")[0] for label in used} <= known, path
