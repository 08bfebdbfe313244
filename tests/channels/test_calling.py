import gzip
import logging
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import httpx
import pytest
from channels.loopback import DROP, HANG, Loopback

from ghinho.channels import TryLater, Undeliverable, calling
from ghinho.channels.calling import call, download, json_of, retry_after

DOMAINS, API = ["cdn.example"], "https://api.example"


@pytest.fixture
def host():
    with Loopback() as host:
        yield host


@pytest.fixture
def called(monkeypatch):
    """The URLs that `download` would call. Nothing is sent, and each redirects to the next of `called.redirects`."""

    class Called(list):
        redirects = iter(())

    def record(_, url, **__):
        urls.append(url)
        target = next(urls.redirects, None)
        return httpx.Response(302, headers={"location": target}) if target else httpx.Response(200, content=b"file")

    urls = Called()
    monkeypatch.setattr(calling, "call", record)
    return urls


@pytest.mark.parametrize(
    "url",
    [
        "https://other.example/a",
        "https://notcdn.example/a",
        "https://cdn.example.other.example/a",
        "https://cdn.example@other.example/a",
        "https://user@cdn.example/a",
        "https://other.example/cdn.example",
        "https://other.example#.cdn.example",
        "https://cdn.example:8443/a",
        "http://cdn.example/a",
        "http://api.example/a",
        "https://xn--a.example/a",
        "https://cdn.example/\ud83d",
        "file:///a",
        "",
    ],
)
def test_another_host_is_refused_before_any_call(called, url):
    with pytest.raises(Undeliverable, match="own hosts"):
        download(url, 100, DOMAINS, API)
    assert called == []


def test_each_redirect_is_checked_too(called):
    called.redirects = iter(["/b", f"{API}/c", None, "https://other.example/d"])
    assert download("https://x.CDN.example/a", 100, DOMAINS, API) == b"file"
    with pytest.raises(Undeliverable, match="own hosts"):
        download("https://cdn.example/a", 100, DOMAINS, API)
    assert called == ["https://x.cdn.example/a", "https://x.cdn.example/b", f"{API}/c", "https://cdn.example/a"]


@pytest.mark.parametrize(
    ("answer", "kind"),
    [
        ((404, b""), Undeliverable),
        ((302, b"", {"Location": "/a"}), Undeliverable),
        ((429, b""), TryLater),
        ((503, b""), TryLater),
    ],
)
def test_a_download_fails_for_now_or_for_good(host, answer, kind):
    host.files["/a"] = answer
    with pytest.raises(kind, match=str(answer[0])):
        download(f"{host.url}/a", 100, (), host.url)


def test_a_large_file_is_cut_off(host):
    host.files["/a"] = 200, bytes(5_000_000)
    assert 1000 < len(download(f"{host.url}/a", 1000, (), host.url)) < 1_000_000


def test_an_answer_keeps_its_headers_and_is_unpacked_once(host):
    host.files["/a"] = 200, gzip.compress(b'{"a": 1}'), {"Content-Encoding": "gzip", "X-Usage": "9"}
    response = call("GET", f"{host.url}/a")
    assert (json_of(response), response.headers["x-usage"]) == ({"a": 1}, "9")


def test_no_url_reaches_a_log_or_an_error(host, caplog):
    caplog.set_level(logging.DEBUG)
    url = f"{host.url}/private/a?token=private"
    host.script["a"] += [(302, b"", {"Location": url}), DROP, HANG]
    assert call("GET", url).status_code == 302
    for seconds, reason in ((60, "connection failed"), (0.1, "no answer")):
        with pytest.raises(TryLater, match=reason) as raised:
            call("GET", url, seconds=seconds)
        assert "private" not in str(raised.value) + caplog.text
    httpx.get(f"{host.url}/public")
    assert "/public" in caplog.text


@pytest.mark.parametrize("body", [b"<html>", b"[]", b"\xff"])
def test_an_answer_that_is_no_json_object_is_tried_again(body):
    with pytest.raises(TryLater, match="HTTP 502") as raised:
        json_of(httpx.Response(502, content=body, headers={"retry-after": "5"}))
    assert raised.value.retry_after == 5


def test_retry_after_is_seconds_or_a_date():
    now = datetime.now(UTC)
    values = ["12", "soon", "-3", *(format_datetime(now + timedelta(days=days), True) for days in (-1, 1))]
    *seconds, tomorrow = (retry_after(httpx.Response(429, headers={"retry-after": each})) for each in values)
    assert seconds == [12, 0, 0, 0] and tomorrow == pytest.approx(86_400, rel=0.01)
