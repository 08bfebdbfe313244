import json
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest

from ghinho.errors import GhinhoError, NotFound
from ghinho.records import Note, stamp
from ghinho.retrieval.notes.index import NoteIndex
from ghinho.stores.notes import cache


def fact(text, **more):
    return Note(text, "fact", **more)


def test_an_import_is_stored_as_given_but_once(desk):
    at = datetime(2024, 5, 1, 9, 30)
    note = Note("ok!", "imported", speaker="Mai", at=at, thread_id="t", source="m1")
    assert desk.add(note, note, Note("ok!", "imported", thread_id="t", source="m2")) == 2
    first = json.loads(json.dumps(desk.notes.of("lan")))[0]
    assert first == {
        **{"id": first["id"], "text": "ok!", "kind": "imported", "topic": None, "standing": False, "current": True},
        **{"speaker": "Mai", "at": stamp(at), "thread_id": "t", "source": "m1"},
    }


def test_get_finds_superseded_notes_but_not_deleted_ones(desk):
    desk.add(fact("small", topic="size"), fact("large", topic="size"))
    old, new = (note["id"] for note in desk.notes.of("lan"))
    with pytest.raises(NotFound):
        desk.notes.delete("someone else", new)
    desk.notes.delete("lan", new)
    assert {key: found.source for key, found in desk.notes.get([old, new]).items()} == {old: f"note {old}"}
    assert desk.rank("small") == []
    for missing in (new, 10**30):
        with pytest.raises(NotFound):
            desk.notes.delete("lan", missing)


def test_another_process_sees_each_change(desk, open_desk):
    other = open_desk()
    desk.add(fact("one", topic="phone", standing=True))
    assert other.context("") == ["one"]
    desk.add(fact("two", topic="phone", standing=True))
    assert other.context("") == other.rank("one") == ["two"]
    desk.notes.retire("lan", "phone")
    assert other.context("") == []
    assert desk.notes.erase("lan") == 2
    desk.db.execute("DELETE FROM customers")  # nothing refers to the customer any more
    desk.add(fact("three"), fact("four"))
    assert sorted(other.rank("two")) == ["four", "three"]


def test_a_rolled_back_note_is_forgotten_even_if_it_was_read(desk):
    desk.add(fact("kept", topic="size"))
    with pytest.raises(ZeroDivisionError), desk.db.transaction():
        desk.add(fact("undone", topic="size"))
        assert desk.rank("size") == ["undone"]
        raise ZeroDivisionError
    desk.add(fact("later"))  # SQLite gives it the undone note's id
    assert sorted(desk.rank("size")) == ["kept", "later"]


def test_an_index_is_extended_in_place_and_scores_like_a_rebuilt_one(desk, open_desk, monkeypatch):
    built, build = [], NoteIndex.__init__
    monkeypatch.setattr(NoteIndex, "__init__", lambda *arguments: built.append(1) or build(*arguments))
    for n in range(12):
        desk.add(fact(f"lamp number {n}?", topic="size" if n % 3 else None, thread_id=f"t{n % 2}"))
        extended = desk.notes.rank("lan", "lamp 4", 20)
    assert len(built) == 1
    rebuilt = open_desk().notes.rank("lan", "lamp 4", 20)
    assert {found.id: found.score for found in rebuilt} == pytest.approx({found.id: found.score for found in extended})


@pytest.mark.parametrize("damage", [lambda index: index._vectors.reset(), lambda index: index.notes.pop(0)])
def test_a_damaged_index_is_rebuilt_from_sql(desk, damage):
    desk.add(fact("blue kettle"), fact("red lamp"))
    before = desk.notes.rank("lan", "kettle", 2)
    with desk.notes._indexes.using("lan") as index:
        damage(index)
    assert desk.notes.rank("lan", "kettle", 2) == before


def test_the_cache_is_bounded(desk, monkeypatch):
    monkeypatch.setattr(cache, "MOST_NOTES", 4)
    for customer in "abcda":
        desk.add(fact(f"{customer} one"), fact(f"{customer} two"), customer=customer)
        assert desk.rank("one", 1, customer) == [f"{customer} one"]
    assert list(desk.notes._indexes._entries) == ["d", "a"]


def test_notes_taken_while_the_embedder_is_down_are_found_and_embedded_later(desk, open_desk):
    other = open_desk()
    desk.embeddings.down = True
    desk.add(fact("blue kettle"), fact("red lamp"))
    (by_keywords,) = other.notes.rank("lan", "kettle", 1)
    assert desk.rank("kettle", 1) == [by_keywords.text] == ["blue kettle"]
    with pytest.raises(GhinhoError, match="embedder"):
        desk.notes.reindex()
    desk.embeddings.down = False
    assert (desk.notes.reindex(), desk.notes.reindex()) == (2, 0)
    assert other.notes.rank("lan", "kettle", 1)[0].score > by_keywords.score


@pytest.mark.parametrize(("model", "width"), [("newer", 256), ("words", 64)])
def test_another_embedders_vectors_are_ignored_until_reindex(desk, open_desk, caplog, model, width):
    desk.add(fact("blue kettle"), fact("red lamp"))
    changed = open_desk(model)
    changed.embeddings.width = width
    assert changed.rank("kettle", 1) == changed.rank("blue", 1) == ["blue kettle"]
    assert caplog.text.count("reindex") == 1
    assert changed.notes.reindex() == 2


def test_a_visitors_notes_join_the_customers_and_the_later_value_wins(desk):
    desk.add(fact("visitor's phone", topic="phone", at=datetime(2024, 2, 1)), fact("both"), customer="visitor")
    desk.add(fact("older phone", topic="phone", at=datetime(2024, 1, 1)), fact("both"))
    assert len(desk.rank("phone")) == len(desk.rank("phone", customer="visitor")) == 2
    desk.notes.move("visitor", "lan")
    assert desk.rank("phone") == ["visitor's phone", "both"]
    assert desk.rank("phone", customer="visitor") == []
    assert desk.db.execute("DELETE FROM customers WHERE id = 'visitor'") == 1


def test_purge_deletes_by_the_notes_date(desk):
    desk.add(fact("old", at=datetime(2020, 1, 1)), fact("new"))
    desk.add(fact("old", at=datetime(2020, 1, 1)), customer="gone")
    assert len(desk.rank("old")) == 2
    assert [desk.notes.purge(who, stamp(datetime(2021, 1, 1))) for who in ("lan", "gone")] == [1, 1]
    assert desk.rank("old") == ["new"]
    assert desk.db.execute("DELETE FROM customers WHERE id = 'gone'") == 1


def test_concurrent_writers_leave_one_current_note_a_topic(desk, open_desk):
    desks = [desk, open_desk()]

    def turn(n):
        desks[n % 2].add(fact(f"phone {n}", topic="phone"), fact(f"remark {n}"), fact("repeated"))
        return [text for text in desks[n % 2].rank("phone", 100) if text.startswith("phone")]

    with ThreadPoolExecutor(6) as pool:
        assert {len(phones) for phones in pool.map(turn, range(24))} == {1}
    current = sorted(note["text"] for note in desk.notes.of("lan") if note["current"])
    assert len(current) == 26
    assert [sorted(each.rank("phone", 100)) for each in desks] == [current, current]
