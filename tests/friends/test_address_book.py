import json
import os
import re
import sys

import pytest

from tests.rigs.matches import told
from tests.rigs.terminal import piped
from tricktalk.net.address_book import AddressBook, Friend
from tricktalk.net.invites import Address

OMAR = Friend("Omar", Address("ab" * 32, 40000, ("10.0.0.1",)))


def test_the_key_lasts_and_is_for_its_owner_alone(home):
    assert AddressBook().private_key == AddressBook().private_key
    assert sys.platform == "win32" or (home / "friends/key").stat().st_mode & 0o077 == 0


def test_two_windows_lose_nothing_of_each_other_and_an_address_stays_known():
    first, second = AddressBook(), AddressBook()
    first.remember([OMAR])
    second.keep_port(41000)
    second.remember([Friend("Omar K", Address(OMAR.address.key))])
    assert AddressBook().contents[:2] == (41000, (OMAR._replace(name="Omar K"),))


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:40],
        lambda text: "[" * 100_000,
        lambda text: text.replace("10.0.0.1", "nowhere"),
        lambda text: text.replace("40000", "70000"),
        lambda text: text.replace("abab", "ab", 1),
    ],
)
def test_a_damaged_book_is_set_aside_and_the_key_stays(home, damage):
    book, path = AddressBook(), home / "friends/book.json"
    key = book.private_key
    book.remember([OMAR])
    path.write_text(damaged := damage(path.read_text()))
    book = AddressBook()
    assert "was damaged" in told(book)[0] and (book.contents.friends, book.private_key) == ((), key)
    assert [other.read_text() for other in path.parent.glob("book-damaged*")] == [damaged]


def test_a_later_book_is_left_alone(home):
    (path := home / "friends/book.json").parent.mkdir(parents=True)
    path.write_text(json.dumps({"format": 2}))
    book = AddressBook()
    book.remember([OMAR])
    assert "newer Tricktalk" in told(book)[0] and json.loads(path.read_text()) == {"format": 2}
    assert book.private_key == AddressBook().private_key


def test_without_a_folder_it_works_in_memory(home):
    home.mkdir()
    (home / "friends").write_text("in the way")
    book = AddressBook()
    book.remember([OMAR])
    assert book.friend(OMAR.address.key) == OMAR and len(book.private_key) == 64
    assert len(told(book)) == 1


def test_solo_play_imports_nothing_for_friends_even_after_playing_with_them(home):
    AddressBook().remember([OMAR])
    os.utime(home / "friends", (0, 0))
    for call in (["play", "jass", "--level", "beginner"], ["resume"]):
        done = piped(*call, "--speed", "instant", env=os.environ | {"PYTHONVERBOSE": "1"})
        imported = re.findall(r"^import '([\w.]+)'", done.stderr, re.MULTILINE)
        assert done.returncode == 0 and "tricktalk.app.telling.presenter" in imported
        assert [name for name in imported if re.search(r"iroh|pyperclip|tricktalk.*(net\b|friends|room)", name)] == []
