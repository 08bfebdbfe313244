import json
from datetime import UTC, datetime

import pytest
from readers.samples import ENCODINGS

from ghinho.errors import InvalidInput
from ghinho.readers.transcripts import Problem, Said, read_transcripts

AT = datetime(2025, 3, 1, 2, 30, tzinfo=UTC)


def line(**keys):
    return json.dumps({"customer_id": "K1", "text": "Giao trễ quá"} | keys, ensure_ascii=False) + "\n"


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "chats.jsonl"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return list(read_transcripts(path))

    return read


@pytest.mark.parametrize("encoding", [name for name in ENCODINGS if name != "windows-1258"])
def test_every_unicode_encoding(read, encoding):
    text = line(speaker="khách", at="2025-03-01T09:30+07:00", thread_id=7, source="m1", more=1) + "\n" + line()
    assert read(ENCODINGS[encoding](text)) == [
        Said(1, "K1", "Giao trễ quá", "khách", AT, "7", "m1"),
        Said(3, "K1", "Giao trễ quá", None, None, None, None),
    ]


@pytest.mark.parametrize("at", ["2025-03-01 02:30:00Z", AT.timestamp(), int(AT.timestamp() * 1000)])
def test_times(read, at):
    assert read(line(at=at))[0].at == AT


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ('{"text": "riêng tư\n', "not valid JSON"),
        ("7\n", "not a JSON object"),
        ("[" * 100_000 + "\n", "nested"),
        (line(customer_id=None), "customer_id is missing"),
        (line(text=" "), "text is missing"),
        (line(text=["riêng tư"]), "text must be a string"),
        (line(text="x" * 32_001), "32,000"),
        (line(thread_id="x" * 257), "256"),
        (line(at="01/02/2025"), "ISO 8601"),
        (line(text="x" * 2_500_000), "longer than"),
        (b'{"customer_id": "K1", "text": "caf\xe9"}\n', "UTF-8"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_line_is_named_and_the_rest_are_read(read, bad, cause):
    _, problem, last = read(line().encode() + (bad.encode() if isinstance(bad, str) else bad) + line().encode())
    assert isinstance(problem, Problem)
    assert (problem.line, last.line, last.text) == (2, 3, "Giao trễ quá")
    assert cause in problem.cause
    assert "riêng tư" not in problem.cause


@pytest.mark.parametrize(("content", "cause"), [("\n", "empty"), (f"[{line()}]", "JSON Lines"), ("PK\3\4", "binary")])
def test_refusals_name_their_cause(read, content, cause):
    with pytest.raises(InvalidInput, match=cause):
        read(content)


def test_a_missing_file(tmp_path):
    with pytest.raises(InvalidInput, match="cannot be read"):
        list(read_transcripts(tmp_path / "absent.jsonl"))
