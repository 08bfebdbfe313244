"""A flow's MCP servers, against a real one."""

import socket
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path

import psutil
import pytest
from samples import say, write

from ghinho import Agent, Flow, FlowError, GhinhoError, tools
from ghinho.tools import Toolbox, server

SCRIPT = str(Path(__file__).with_name("orders_server.py"))
STDIO = "command: $PYTHON $SCRIPT"
LOOK_UP = r"{use: order_status, pattern: 'DH(\d+)'}"


@pytest.fixture
def flow(tmp_path, monkeypatch):
    for name, value in {"PYTHON": sys.executable, "SCRIPT": SCRIPT, "DEPOT": "Thủ Đức"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(server, "START_SECONDS", 60)  # a busy machine is not an outage
    return lambda entry: Flow(write(tmp_path / "f.yaml", f"name: f\nmcp: [{{{entry}}}]\nstages: [{{name: open}}]"))


@pytest.fixture
def toolbox(flow):
    with ExitStack() as stack:
        yield lambda entry: stack.enter_context(closing(Toolbox(flow(entry), [])))


def run(toolbox, name, confirmed=False, **arguments):
    return toolbox.run("lan", "t", "m", "vi", [{"name": name, "args": arguments, "id": None}], confirmed)[1]


def processes():
    alive = [each for each in psutil.Process().children() if each.status() != psutil.STATUS_ZOMBIE]
    return [each for each in alive if SCRIPT in " ".join(each.cmdline())]


def eventually(condition):
    for _ in range(1200):
        if condition():
            return True
        time.sleep(0.05)
    return False


def test_a_server_starts_when_needed_answers_in_chat_and_ends_with_the_agent(flow, tmp_path, instant):
    shop = flow(f"{STDIO}, env: {{DEPOT: kho $DEPOT}}, tools: [{LOOK_UP}]")
    with Agent(shop, db=tmp_path / "t.db", embeddings=instant) as agent:
        assert not processes()
        assert "đơn: 501; của: lan; kho: kho Thủ Đức" in say(agent, "DH501 sao rồi?").reply
        assert len(processes()) == 1
    assert not processes()


def test_all_tools_are_taken_by_default_and_code_fills_the_runtimes_arguments(toolbox, caplog):
    box = toolbox(STDIO)
    offered = {each["function"]["name"]: list(each["function"]["parameters"]["properties"]) for each in box.schemas}
    assert offered == {"order_status": ["number"], "cancel": ["number"], "broken": [], "freeze": [], "depot_header": []}
    assert run(box, "order_status", number=7, customer_id="minh").text == "đơn: 7; của: lan; kho: "  # no DEPOT
    failed = run(box, "broken")
    assert failed.status == "error" and "hunter2" not in failed.text + caplog.text


def test_only_listed_tools_are_taken_and_one_can_need_a_yes(toolbox, tmp_path, caplog):
    box = toolbox(f"{STDIO}, tools: [order_stats, {{use: cancel, confirm: true}}]")
    assert [each["function"]["name"] for each in box.schemas] == ["cancel"]
    assert "line 2" in caplog.text and "did you mean 'order_status'" in caplog.text
    assert run(box, "order_status", number=1).status == run(box, "cancel", number=1).status == "error"
    assert box.confirmation("cancel") is True and len(run(box, "cancel", True, number=2).text) == 32
    assert (tmp_path / "cancelled").read_text() == "2\n"


def test_a_server_that_dies_is_started_again_and_no_call_is_sent_twice(toolbox, tmp_path):
    box = toolbox(STDIO)
    assert run(box, "cancel", number=13).status == "error"
    assert run(box, "cancel", number=14).status == "success"
    assert (tmp_path / "cancelled").read_text() == "13\n14\n" and len(processes()) == 1


def test_closing_ends_a_server_that_is_frozen(toolbox, monkeypatch):
    box = toolbox(STDIO)
    monkeypatch.setattr(tools, "SECONDS", 0.5)
    assert run(box, "freeze").status == "error" and processes()
    box.close()
    assert not processes()


def test_a_server_that_never_speaks_is_waited_for_once_and_ended(toolbox, monkeypatch):
    monkeypatch.setattr(server, "START_SECONDS", 0.1)
    box = toolbox("command: [$PYTHON, -c, 'import time; time.sleep(600)', $SCRIPT]")
    assert box.schemas == box.schemas == [] and eventually(processes) and len(processes()) == 1
    box.close()
    assert not processes()


@pytest.mark.parametrize("command", ["./missing", "$PYTHON -c pass"])
def test_chat_goes_on_without_a_server(flow, tmp_path, instant, caplog, command):
    with Agent(flow(f"command: {command}, tools: [{LOOK_UP}]"), db=tmp_path / "t.db", embeddings=instant) as agent:
        assert say(agent, "xin chào").reply and "chưa tra cứu được" in say(agent, "DH501 sao rồi?").reply
    assert caplog.text.count("line 2: mcp: the server cannot be used") == 1


def test_a_server_at_a_url_is_used_once_it_is_up(toolbox, monkeypatch, caplog):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    monkeypatch.setenv("KEY", "k-123")
    monkeypatch.setattr(server, "RETRY_SECONDS", 0.5)
    box = toolbox(f"url: 'http://127.0.0.1:{port}/mcp?key=$KEY', headers: {{X-Depot: $KEY}}")
    assert box.schemas == [] and "cannot be used" in caplog.text and "k-123" not in caplog.text
    with subprocess.Popen([sys.executable, SCRIPT, str(port)]) as process:
        try:
            assert eventually(lambda: box.schemas) and run(box, "depot_header").text == "k-123"
        finally:
            process.kill()
    assert run(box, "depot_header").status == "error" and box.schemas


@pytest.mark.parametrize(
    ("entry", "problem"),
    [
        ("tools: [a]", "either a `command` or a `url`"),
        ("command: a, url: b", "either a `command` or a `url`"),
        ("command: a, headers: {b: c}", "only a server with a `url`"),
        ('command: a "b', "No closing quotation"),
        ("command: a $NOT_SET_ANYWHERE", "NOT_SET_ANYWHERE is not set"),
        ("command: a 5$", r"\$\$"),
        ("url: localhost/mcp", "must start with http"),
        ("command: a, tools: []", "at least 1"),
        ("command: a, tools: [{use: b, pattern: '('}]", "not a regular expression"),
        ("command: a, tools: [{use: b, confirm: {xx: c}}]", "not a known language"),
    ],
)
def test_a_wrong_entry_is_named_with_its_line(toolbox, entry, problem):
    with pytest.raises(FlowError, match=f"line 2: mcp.*{problem}"):
        toolbox(entry)


def test_a_missing_sdk_names_the_install_command(toolbox, monkeypatch):
    monkeypatch.setitem(sys.modules, "mcp", None)
    with pytest.raises(GhinhoError, match=r"pip install '\.\[mcp\]'"):
        toolbox(STDIO)
