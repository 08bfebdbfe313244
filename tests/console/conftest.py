import shutil

import pytest
from console.staffroom import CHROMIUM_FLAGS, Tab, serving
from playwright.sync_api import expect, sync_playwright

from ghinho import Agent


@pytest.fixture(scope="module")  # Playwright runs an event loop, which must be gone before other tests start theirs
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        pytest.skip("Chromium: install it, so that `chromium` is on PATH")
    expect.set_options(timeout=15_000)  # for a busy machine
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=[*CHROMIUM_FLAGS, "--disable-gpu"])
        yield browser
        browser.close()


@pytest.fixture
def agent(tmp_path, instant):
    with Agent("merchant", db=tmp_path / "console.db", embeddings=instant) as agent:
        yield agent


@pytest.fixture
def tab(request, browser, agent):
    """Parametrize it indirectly with options for the browser's context."""
    options = {"locale": "en-GB", "viewport": {"width": 1360, "height": 800}} | getattr(request, "param", {})
    with serving(agent) as origin, browser.new_context(**options) as context:
        tab = Tab(context.new_page(), origin)
        yield tab
        assert tab.unexpected() == []
