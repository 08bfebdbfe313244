import pytest
from hypothesis import given
from hypothesis import strategies as st
from samples import write

from ghinho import Flow, FlowError
from ghinho.flow import BUNDLED

GOOD = """\
name: club
fields:
  plan:
    type: choice
    choices: [basic, pro]
  seats:
    type: number
    when: {plan: pro}
stages:
  - name: asking
    collect: [plan, seats]
  - name: done
"""


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("type: number", "type: numbr", 7, "did you mean 'number'"),
        ("type: number", "tpye: number", 7, "tpye: this key is unknown"),
        ("type: number", "type: [number", 8, "from line 7"),
        ("type: number", "type: number\n    type: text", 8, "appears twice"),
        ("type: number", "type: pattern\n    pattern: '('", 8, "not a regular expression"),
        ("type: number", "type: text\n    minimum: 3", 8, "only a field of type number"),
        ("type: number", "type: number\n    validator: nowhere:f", 8, "cannot load nowhere:f"),
        ("type: number", "type: number\n    label: {fr: sièges}", 8, "not a known language"),
        ("type: number", "type: number\n    label: mã OTP", 6, "asks for a secret"),
        ("type: number", "type: text\n    ask: What is your password?", 6, "asks for a secret"),
        ("seats", "card_number", 6, "asks for a secret"),
        ("seats", "tier", 6, "set by the company"),
        ("{plan: pro}", "{plan: gold}", 8, "choose from: basic, pro"),
        ("[plan, seats]", "[seats, plan]", 8, "not an earlier field"),
        ("[plan, seats]", "[plan]", 6, "no stage collects"),
        ("[plan, seats]", "[plan, seats, sets]", 11, "did you mean 'seats'"),
        ("  - name: done\n", "", 10, "the last stage"),
        ("name: done", "name: asking", 12, "two stages"),
        ("name: club\n", "", 1, "name: this key is required"),
    ],
)
def test_a_broken_flow_is_refused_with_its_line(tmp_path, old, new, line, cause):
    with pytest.raises(FlowError, match=rf"club\.yaml, line {line}: .*{cause}"):
        Flow(write(tmp_path / "club.yaml", GOOD.replace(old, new)))


def alias_bomb():
    levels = [f"a{i}: &a{i} [{', '.join([f'*a{i - 1}'] * 9)}]" for i in range(1, 12)]
    return "\n".join(["a0: &a0 x", *levels]).encode()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (alias_bomb(), "too many"),
        (b"a: &a [*a]", "too deeply"),
        (b"[" * 30_000, "nest"),
        (b"#" * 300_000, "larger than"),
        (b"\xff\x00\x01", "not YAML text"),
        (b"", "empty"),
        (b"just words", "expected keys"),
        (b"name: !!python/object/apply:os.getcwd []", "name"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_hostile_file_is_refused(tmp_path, content, cause):
    (tmp_path / "flow.yaml").write_bytes(content)
    with pytest.raises(FlowError, match=cause):
        Flow(tmp_path / "flow.yaml")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_flow_saved_on_windows_reads_the_same(tmp_path, encoding):
    text = (BUNDLED / "merchant.yaml").read_text("utf-8")
    (tmp_path / "flow.yaml").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert Flow(tmp_path / "flow.yaml").spec == Flow("merchant").spec


def test_a_choice_without_words_goes_by_its_key(tmp_path):
    flow = Flow(write(tmp_path / "club.yaml", GOOD.replace("[basic, pro]", "{basic: {}, pro: }")))
    assert flow.fields["plan"].choices == (("basic", ("basic",)), ("pro", ("pro",)))


def test_an_unknown_flow_lists_the_bundled_ones():
    with pytest.raises(FlowError, match="merchant, onboarding, support"):
        Flow("onbording")


@given(st.integers(0, len(GOOD)), st.integers(0, 12), st.text("[]{}:,-&*!|>'\"#? \n\\a0", max_size=5))
def test_no_edit_makes_the_loader_raise_anything_else(tmp_path_factory, start, length, inserted):
    path = write(tmp_path_factory.getbasetemp() / "edited.yaml", GOOD[:start] + inserted + GOOD[start + length :])
    try:
        assert Flow(path).name
    except FlowError as error:
        assert "edited.yaml" in str(error)
