import io
import json
import sys

import pytest

from ghinho import cli


@pytest.fixture
def ghinho(tmp_path, monkeypatch, capfd):
    """Runs a command in a scratch folder, checks its exit status, and returns what it printed."""
    monkeypatch.chdir(tmp_path)
    for name in ("GHINHO_DB", "GHINHO_FLOW", "GHINHO_MODEL"):
        monkeypatch.delenv(name, raising=False)

    def run(*arguments, status=0, typed="", with_stderr=False):
        monkeypatch.setattr(sys, "argv", ["ghinho", *arguments])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as stopped:
            cli.main()
        out, err = capfd.readouterr()
        assert (stopped.value.code or 0) == status, out + err
        return json.loads(out) if "--json" in arguments else out + err * bool(status or with_stderr)

    return run
