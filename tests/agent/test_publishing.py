"""What the owner is told of a removed secret, what customers get instead, and publishing it on purpose."""

import logging

import pytest
from langchain_core.language_models import FakeListChatModel

from ghinho import InvalidInput, StorageError
from ghinho.state import to_json
from ghinho.stores import passages

ASKED, SECRET, CARD = "Mật khẩu wifi là gì?", "hoalan2026", "4111111111111111"
CAFE = f"# Cà phê Hoa Lan\n\n## {ASKED}\n\n{SECRET}\n\n## Giờ mở cửa\n\nQuán mở cửa từ 7h00 đến 22h00.".encode()
WAYS = {
    "document": lambda agent, **options: agent.add_document("quan.md", CAFE, **options),
    "lesson": lambda agent, **options: agent.teach(ASKED, SECRET, **options),
}


def listed(agent):
    return [each.as_is for each in (*agent.documents(), *agent.lessons())]


@pytest.mark.parametrize("way", WAYS)
def test_a_secret_is_removed_and_reported_until_it_is_published(open_agent, way):
    agent, store = open_agent("support"), WAYS[way]
    [warning] = store(agent).warnings
    assert (warning.kind, warning.details["secret"]) == ("secret_removed", "password")
    assert ASKED in warning.details["where"] and SECRET not in str(warning) and "--as-is" in str(warning)
    turn = agent.send("a", ASKED)
    assert not turn.documents and "[password]" not in turn.reply and len(agent.gaps()) == 1
    assert listed(agent) == [False]

    assert store(agent, as_is=True).warnings == () and listed(agent) == [True]
    assert SECRET in agent.send("b", ASKED).reply
    assert SECRET in agent.history("b")[0].reply and SECRET in agent.events(types=["reply"])[-1].data["text"]
    assert agent.gaps() == []

    assert store(agent).warnings and listed(agent) == [False]
    assert SECRET not in to_json(agent.send("c", ASKED))


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(
    "reply", ["Dạ, mật khẩu wifi là hoalan2026 ạ. [1]", "Bạn nhập mật khẩu hoalan2026 là vào được wifi nhé. [1]"]
)
def test_a_chat_model_may_tell_what_is_published(open_agent, way, reply):
    agent = open_agent("support", model=FakeListChatModel(responses=[reply]))
    WAYS[way](agent, as_is=True)
    turn = agent.send("a", ASKED)
    assert SECRET in turn.reply and not turn.usage.fell_back and turn.documents


def test_the_rest_of_a_row_or_a_sentence_still_answers(open_agent):
    agent = open_agent("support")
    agent.add_document("a.csv", f"Chi nhánh,Giờ mở cửa,Mật khẩu wifi\nHuế,7h00,{SECRET}\nVinh,8h00,tre2026x".encode())
    agent.teach("Quán có wifi không?", f"Quán có wifi miễn phí, mật khẩu là {SECRET}.")
    assert "7h00" in agent.send("a", "Giờ mở cửa chi nhánh Huế?").reply
    assert "Quán có wifi miễn phí" in agent.send("b", "Quán có wifi không?").reply
    assert not agent.send("c", "Mật khẩu wifi chi nhánh Huế?").documents
    assert not any("[password]" in agent.history(thread)[0].reply for thread in "abc")
    assert not any("[password]" in each.text for each in agent._retrieval.search("mật khẩu wifi"))


def test_what_is_left_of_a_quote_is_no_answer_to_what_was_removed(open_agent):
    agent = open_agent("support")
    agent.teach("Wifi?", f"Quán mở cửa 7h. Mật khẩu wifi là {SECRET}.")
    assert not agent.send("a", "wifi?").documents


def test_a_card_is_never_published_and_only_true_publishes(open_agent):
    agent = open_agent("support")
    lesson = agent.teach("Chuyển tiền vào đâu?", f"Vào thẻ {CARD}", as_is=True)
    assert lesson.answer == "Vào thẻ [card]" and [each.kind for each in lesson.warnings] == ["card_removed"]
    assert agent.lessons() == [lesson]
    with pytest.raises(InvalidInput, match="as_is"):
        agent.teach(ASKED, SECRET, as_is="false")


def test_names_paths_and_titles_keep_no_secret(open_agent, tmp_path, caplog):
    caplog.set_level(logging.DEBUG, "ghinho")
    agent, folder, shown = open_agent("support"), tmp_path / f"the {CARD}", []
    folder.mkdir()
    for name in (f"{CARD}.md", f"{CARD}.png", "a.html"):
        (folder / name).write_text(f"<title>Wifi password {SECRET}</title><p>We open at seven.", encoding="utf-8")
    report = agent.ingest(folder, progress=lambda name, *_: shown.append(name))
    assert (report.stored, len(report.problems), len(report.ignored), len(report.warnings)) == (1, 1, 1, 1)
    with pytest.raises(InvalidInput, match="rename") as refusal:
        agent.add_document(f"{CARD}.md", CAFE, as_is=True)
    agent.ingest(folder)
    assert len(agent.documents()) == 1
    told = to_json(
        [report, agent.documents(), shown, str(refusal.value), caplog.text, agent.send("a", "When do you open?")]
    )
    assert CARD not in told and SECRET not in told


def catalogue(word):
    return "".join(f"# Item {number}\n\nIt is {word} number {number}.\n\n" for number in range(10)).encode()


def between_batches(monkeypatch, act):
    def batches(given, _size):
        items = list(given)
        for start in range(0, len(items), 4):
            if start:
                act()
            yield items[start : start + 4]

    monkeypatch.setattr(passages, "BATCH", 4)
    monkeypatch.setattr(passages, "batches", batches)


def test_readers_see_one_whole_version_while_a_large_document_is_written(open_agent, monkeypatch):
    writer, reader, seen = open_agent("support"), open_agent("support"), []

    def look():
        words = {hit.text.split()[2] for hit in reader.search("item number", 30)}
        counts = [each.passages for each in reader.documents()]
        assert reader.send(f"t{len(seen)}", "hello").reply  # it would wait for ever on a write lock
        seen.append((*words, *counts, len(reader.search("item number", 30))))

    between_batches(monkeypatch, look)
    for word in ("red", "blue"):
        writer.add_document("a.md", catalogue(word))
    writer.remove_document("a.md")
    assert seen == [(0,)] * 2 + [("red", 10, 10)] * 2 + [("blue", 10, 10)] * 2 + [(0,)] * 2


def test_a_write_that_dies_leaves_the_old_version_and_is_swept_up(open_agent, db, monkeypatch):
    def die():
        raise StorageError("gone")

    agent = open_agent("support")
    agent.add_document("a.md", catalogue("red"))
    with monkeypatch.context() as patch:
        between_batches(patch, die)
        with pytest.raises(StorageError):
            agent.add_document("b.md", catalogue("blue"))
    assert [each.name for each in agent.documents()] == ["a.md"] and len(agent.search("item", 30)) == 10
    agent.add_document("a.md", catalogue("green"))
    assert {hit.text.split()[2] for hit in agent.search("item", 30)} == {"green"}
    assert [db.value(f"SELECT COUNT(*) FROM {table}") for table in ("documents", "passages")] == [1, 10]


def test_files_of_one_name_under_a_folder_named_with_a_secret_stay_apart(open_agent, tmp_path):
    agent = open_agent("support")
    for folder in ("a", "b", "a"):
        path = tmp_path / "password=Hoa2026lan" / folder / "x.md"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"Chi nhánh {folder} mở cửa lúc 8 giờ.", encoding="utf-8")
        agent.ingest(path)
    assert [document.name for document in agent.documents()] == ["b/x.md", "x.md"]
    assert agent.documents(limit=1, offset=1) == agent.documents()[1:]
