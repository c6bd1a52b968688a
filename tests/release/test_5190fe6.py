"""What release 5190fe6 stored still opens, and its kept table goes on. `5190fe6/make.py` made the two homes."""

import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest
from msgspec.structs import astuple

from tests.rigs.command import exported
from tests.rigs.limits import file_size_limit, posix_only
from tests.rigs.matches import told
from tricktalk.engine.records import to_record
from tricktalk.match.challenge import first_tries
from tricktalk.net.address_book import AddressBook, Hosted
from tricktalk.storage import database
from tricktalk.storage.settings import SettingsFile
from tricktalk.storage.store import Store

HERE = Path(__file__).with_name("5190fe6")
EXPECTED = json.loads((HERE / "expected.json").read_text(encoding="utf-8"))


def assert_whole(home, whose):
    with closing(Store(home / "matches.db")) as store:
        book, ids = AddressBook(store), [one.id for one in store.unfinished() + store.finished()]
        tries = sorted(first_tries(store).all(), key=lambda one: one.game, reverse=True)
        (table,) = book.tables
        found = {
            "records": [to_record(store.load(id).state) for id in ids],
            "unfinished": len(store.unfinished()),
            "last": to_record(store.last_played().open_state),
            "statistics": store.statistics(),
            "challenges": [[str(one.day), one.game, one.own, one.expert] for one in tries],
            "friends": [[friend.name, *astuple(friend.address)] for friend in book.people],
            "port": book.port,
        }
        if isinstance(table, Hosted):
            found["kept"] = to_record(store.load(table.seating.stored).state)
        assert json.loads(json.dumps(found)) == {
            key: EXPECTED[whose][key] for key in EXPECTED[whose].keys() - {"settings"}
        }
        assert all(store.load(one.match).header.day == str(one.day) for one in tries) and told(store) == []
    left = {str(path.relative_to(home).as_posix()) for path in home.rglob("*") if path.is_file()}
    assert left == {"matches.db", "settings.toml", "friends/key"}


@pytest.mark.parametrize("whose", ["host", "guest"])
def test_everything_is_in_the_one_database(home, whose):
    shutil.copytree(HERE / whose, home)
    assert_whole(home, whose)
    assert exported() == EXPECTED[whose]["last"]


def test_neither_the_order_of_the_keys_in_the_book_nor_the_form_of_its_numbers_makes_a_difference(home):
    book = shutil.copytree(HERE / "host", home) / "friends/book.json"
    book.write_text(re.sub(r"( \d+)([,}])", r"\1.0\2", json.dumps(json.loads(book.read_text()), sort_keys=True)))
    assert_whole(home, "host")


def test_english_cards_is_read_as_card_words_and_rewritten_at_the_next_save(home):
    shutil.copytree(HERE / "guest", home)
    file = SettingsFile()
    assert (file.values, told(file)) == ({"level": "beginner", "language": "ar", "card_words": "english"}, [])
    file.save({"volume": 10})
    assert "english_cards" not in file.path.read_text() and SettingsFile().values["card_words"] == "english"


def test_the_kept_table_goes_on_under_its_invite_and_counts_once(club):
    host, guest = (
        shutil.copytree(HERE / whose, club.folder / whose) and club.friend(whose) for whose in ("host", "guest")
    )
    club.ips = ("127.0.0.1",)
    assert host.go_back().invite.word == EXPECTED["invite"]
    guest.go_back()
    club.play(host, guest)
    kept, records = EXPECTED["host"]["kept"]["rounds"], []
    for friend in (host, guest):
        store = friend.app.store
        records.append(to_record(store.last_played().state))
        assert store.statistics()["jass"]["friends"]["games_played"] == 1
        with closing(sqlite3.connect(friend.home / "matches.db")) as file:
            assert file.execute("SELECT count(*) FROM matches WHERE kind IN ('host', 'guest')").fetchone() == (2,)
    first, second, *_ = records[0]["rounds"]
    assert records[0] == records[1] and first == kept[0]
    assert second | {"moves": second["moves"][: len(kept[1]["moves"])]} == kept[1]


# Ends the process, with no cleaning up, at the so-manyth statement or deletion.
KILLED = """
import itertools, os, sqlite3, sys
from tricktalk.storage.store import Store
calls, connect = itertools.count(), sqlite3.connect
def step(*_):
    if next(calls) == int(sys.argv[1]):
        os._exit(9)
def traced(*arguments, **more):
    connection = connect(*arguments, **more)
    connection.set_trace_callback(step)
    return connection
sqlite3.connect = traced
sys.addaudithook(lambda event, _: event in ("os.remove", "os.rmdir") and step())
Store().close()
"""


@pytest.mark.parametrize("stride", [23, pytest.param(1, marks=pytest.mark.slow)])
def test_a_kill_at_any_point_of_the_migration_loses_nothing(tmp_path, stride):
    for point in count(stride - 1, stride):
        home = shutil.copytree(HERE / "host", tmp_path / str(point))
        call = [sys.executable, "-c", KILLED, str(point)]
        status = subprocess.run(call, env=os.environ | {"TRICKTALK_HOME": str(home)}).returncode
        assert_whole(home, "host")
        if status != 9:
            break
    assert status == 0 and point > 80


@posix_only
def test_on_a_full_disk_the_matches_are_read_and_the_rest_waits_for_room(home):
    shutil.copytree(HERE / "host", home)
    with closing(sqlite3.connect(home / "matches.db")) as file:
        file.execute("PRAGMA wal_checkpoint")
    with file_size_limit(0), closing(Store()) as store:
        assert json.loads(json.dumps(store.statistics())) == EXPECTED["host"]["statistics"]
    assert_whole(home, "host")


@pytest.mark.parametrize(
    ("trouble", "cause"), [("BEGIN EXCLUSIVE", "save-unreadable"), ("PRAGMA user_version = 99", "save-later")]
)
def test_a_table_whose_old_file_is_locked_or_later_waits_there(home, monkeypatch, trouble, cause):
    monkeypatch.setattr(database, "PATIENCE", 0.01)
    shutil.copytree(HERE / "host", home)
    with closing(sqlite3.connect(home / "friends/tables.db", isolation_level=None)) as other:
        other.executescript(f"PRAGMA locking_mode = EXCLUSIVE; {trouble}" if "BEGIN" in trouble else trouble)
        with closing(Store()) as store:
            assert (store.trouble().code, AddressBook(store).tables) == (cause, [])
        other.executescript("PRAGMA user_version = 1")
    assert_whole(home, "host")


@pytest.mark.parametrize("name", ["friends/book.json", "challenges/*-jass.json"])
def test_an_old_file_that_is_damaged_is_set_aside_and_costs_no_other(home, name):
    (path,) = shutil.copytree(HERE / "host", home).glob(name)
    path.write_bytes(cut := path.read_bytes()[:60])
    with closing(Store()) as store:
        (notice,) = store.take_notices()
        assert notice.details["path"].read_bytes() == cut
        assert len(first_tries(store).all()) + len(AddressBook(store).tables) == 2


def test_what_is_rescued_from_a_damaged_file_of_that_release_gets_its_columns_too(home):
    shutil.copytree(HERE / "host", home)
    with closing(sqlite3.connect(home / "matches.db", isolation_level=None)) as file:
        file.execute("CREATE TABLE challenges (in_the_way)")
    with closing(Store()) as store:
        kinds = [store.load(one.id).header.kind for one in store.unfinished() + store.finished()]
        assert (sorted(kinds), store.trouble().code) == (["challenge", "challenge", "guest", "solo"], "save-set-aside")
