import os
import re
import sqlite3
import sys
from contextlib import closing

import pytest
from msgspec.structs import replace

from tests.rigs.matches import told
from tests.rigs.terminal import piped
from tricktalk.match.address import Address
from tricktalk.match.roster import Person
from tricktalk.net.address_book import AddressBook
from tricktalk.storage.store import Store

OMAR = Address("ab" * 32, 40000, ("10.0.0.1",))


@pytest.fixture
def window():
    stores = []
    yield lambda: stores.append(Store()) or AddressBook(stores[-1])
    for store in stores:
        store.close()


def test_the_key_lasts_and_it_and_the_database_are_for_their_owner_alone(window, home):
    assert window().private_key == window().private_key
    window().keep_port(41000)
    modes = [(home / name).stat().st_mode & 0o077 for name in ("friends/key", "matches.db", "matches.db-wal")]
    assert sys.platform == "win32" or modes == [0] * 3


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_key_that_an_editor_has_saved_is_the_same_key(window, home, encoding):
    key = window().private_key
    (home / "friends/key").write_text(f" {key.upper()}\r\n", encoding=encoding)
    assert window().private_key == key


def test_a_damaged_key_is_set_aside(window, home):
    key, book = window().private_key, window()
    (home / "friends/key").write_text(key[:40])
    assert book.private_key != key and [notice.code for notice in book.store.take_notices()] == ["friends-file-damaged"]
    assert [path.read_text() for path in home.glob("friends/key-damaged*")] == [key[:40]]


def test_two_windows_lose_nothing_of_each_other_and_an_address_stays_known(window):
    first, second = window(), window()
    first.remember([Person(OMAR.key, "Omar", 1, address=OMAR)])
    second.keep_port(41000)
    second.remember([Person(OMAR.key, "Omar K", 1)])
    assert (window().port, [(one.name, one.address) for one in window().people]) == (41000, [("Omar K", OMAR)])


@pytest.mark.parametrize(
    ("sound", "damaged"), [("10.0.0.1", "nowhere"), ("40000", "70000"), ("{", "[" * 99_999)], ids=len
)
def test_a_friend_who_makes_no_sense_costs_no_other(window, home, sound, damaged):
    window().remember([Person(OMAR.key, "Omar", 1, address=OMAR), Person("cd" * 32, "Lena", 2)])
    with closing(sqlite3.connect(home / "matches.db", isolation_level=None)) as database:
        change = "UPDATE friends SET address = CAST(replace(address, ?, ?) AS BLOB) WHERE name = 'Omar'"
        database.execute(change, (sound, damaged))
    assert [friend.name for friend in window().people] == ["Lena"]


def test_without_a_folder_it_works_in_memory(window, home):
    home.write_text("in the way")
    book = window()
    book.remember([Person(OMAR.key, "Omar", 1)])
    assert book.person(OMAR.key).name == "Omar" and len(book.private_key) == 64
    assert len(told(book.store)) == 2


def test_solo_play_imports_nothing_of_the_network_even_after_playing_with_friends(window):
    window().remember([Person(OMAR.key, "Omar", 1)])
    window().keep(replace(window().person(OMAR.key), answer="yes"))
    for call in (["play", "jass", "--level", "beginner"], ["resume"]):
        done = piped(*call, "--speed", "instant", env=os.environ | {"PYTHONVERBOSE": "1"})
        imported = re.findall(r"^import '([\w.]+)'", done.stderr, re.MULTILINE)
        assert done.returncode == 0 and "tricktalk.match.room" in imported
        assert [name for name in imported if re.search(r"iroh|pyperclip|tricktalk\.net|friends_room", name)] == []
