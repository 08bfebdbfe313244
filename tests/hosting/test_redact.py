import subprocess
import sys

import pytest
from samples import CARD, CCCD

from ghinho import InvalidInput, redact


def test_it_removes_secrets_and_changes_nothing_else():
    assert (
        redact(f"thẻ {CARD}, mật khẩu là Xk9!mmq2, cccd {CCCD}") == f"thẻ [card], mật khẩu là [password], cccd {CCCD}"
    )
    assert [redact(text) for text in ("", "cha\u0300o")] == ["", "cha\u0300o"]


@pytest.mark.parametrize("text", [None, b"x", "x" * 32_001])
def test_it_refuses_what_is_no_message(text):
    with pytest.raises(InvalidInput):
        redact(text)


def test_it_imports_nothing_heavy():
    code = f"import ghinho, sys; print(ghinho.redact('{CARD}'), *{{name.partition('.')[0] for name in sys.modules}})"
    marker, *loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert marker == "[card]" and not {"langgraph", "langchain_core", "numpy", "pydantic", "faiss", "httpx"} & {*loaded}
