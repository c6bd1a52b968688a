"""Invites where the clipboard fails."""

from base64 import b64decode

import pyperclip
import pytest

from tests.rigs.network import isolated
from tests.rigs.terminal import CTRL_C, Terminal
from tests.rigs.words import say
from tricktalk.app.effects import Copy
from tricktalk.net.invites import find_invite


@pytest.fixture(params=[Exception("Error pasting from clipboard"), AssertionError()], ids=["WSL", "KDE"])
def broken(request, club, monkeypatch):
    def fail(*_):
        raise request.param

    monkeypatch.setattr(pyperclip, "copy", fail)
    monkeypatch.setattr(pyperclip, "paste", fail)


def test_join_asks_for_the_invite_and_the_terminal_is_asked_to_copy_it(club, broken):
    host, guest = club.friend("Omar").host(), club.friend("Lena").menu()
    (copy,) = (effect for effect in host.effects if isinstance(effect, Copy))
    guest.choose(say("main-friends"))
    assert say("invite-paste") in guest.choose(say("friends-join"))
    assert "Omar" in guest.paste(copy.text)


def test_during_a_match_the_table_opens_the_invite_that_it_could_not_copy(club, broken):
    host, _ = club.table("Omar", "Lena", view="table")
    host.press("j")
    host.choose(say("room-invite"))
    host.choose(say("invite-copy"))
    assert host.labels == [host.invite.word]


@isolated
def test_over_ssh_the_invite_reaches_the_terminals_clipboard_and_is_on_the_table():
    with Terminal("host", "jass", "--local", "--view", "table", env={"SSH_CONNECTION": "far"}) as game:
        word = b64decode(game.expect(r"\x1b\]52;c;([^\x07]*)\x07", 60)[1]).decode()
        assert find_invite(word).word == word
        game.until(lambda: word in "".join(game.text.split()))
        game.send(CTRL_C)
        assert game.status() == 0
