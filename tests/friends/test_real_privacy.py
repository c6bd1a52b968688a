"""Who learns that the game is open, and when it stays off the network."""

import asyncio
from contextlib import suppress
from functools import partial

import pytest

from tests.rigs.network import packets_sent, ports_of, side_by_side
from tests.rigs.tables import Wire, bare_stream, befriended, begun, homes, until
from tests.rigs.terminal import CTRL_C, DOUBLE_ENTER, END, ENTER, wrapped
from tests.rigs.words import pattern, say
from tricktalk.match.address import Address
from tricktalk.net.address_book import PrivateLine
from tricktalk.net.friend_lines import Greeting, Status, Summons, Written
from tricktalk.net.lines import Hello, to_line
from tricktalk.net.roll_call import Whereabouts

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("idle_search")]
NO, YES = "no", "yes"


def run(folder, *cases):
    side_by_side(*(partial(case, folder / str(number)) for number, case in enumerate(cases)))


def solo_on_a_terminal(answer, presence, folder):
    (omar, lena), is_seen = homes(folder, "Omar", "Lena", presence=presence), (answer, presence) == (YES, "here")
    if answer is not None:
        omar.knows(lena, answer=answer)
    with omar.terminal("play", "jass", "--rounds", 1, "--seed", 1) as game:
        while say("command-rematch") not in game.raw:
            assert is_seen or not ports_of(game.process)
            game.send(ENTER)
            assert game.read(DOUBLE_ENTER)
        if is_seen:  # So the two measures can tell.
            game.until(lambda: omar.address.port in ports_of(game.process) and packets_sent())
        game.send(CTRL_C)
        assert game.status() == 0
    assert is_seen or packets_sent() == 0


def solo_in_a_script(folder):
    omar, _ = befriended(*homes(folder, "Omar", "Lena"))
    script = omar.run("play", "jass", "--rounds", 2)
    script.hears(pattern("dealt", number=1))
    assert not ports_of(script.process)
    assert script.play_on().status() == 0 and packets_sent() == 0


def hidden_and_asking(folder):
    omar, _ = befriended(*homes(folder, "Omar", "Lena", presence="hidden"))
    assert [one["here"] for one in omar.ask("friends", "--json")] == [False]
    script = omar.host("jass", "--call", "Lena")
    assert script.status() == 1 and say("friends-hidden") in script.lines[-1], script.tail
    assert packets_sent() == 0


def test_without_friends_or_hidden_or_in_a_script_a_solo_match_sends_no_packet(tmp_path):
    people = (None, "here"), ("", "here"), (YES, "hidden"), (YES, "here")
    run(tmp_path, solo_in_a_script, hidden_and_asking, *(partial(solo_on_a_terminal, *one) for one in people))


async def _answer(wire, to, purpose, *lines):
    """Every byte that comes back, until the other side hangs up or has said something."""
    with suppress(ConnectionError):
        _endpoint, stream = await bare_stream(int(wire.key, 16), to, purpose)
        await stream.write("".join(to_line(line) + "\n" for line in lines).encode())
        return await stream.read()
    return b""


def answers(wire, to, match=1):
    """To what a friend would say, on each of the three protocols."""
    own = Address(wire.address.key, local=True)
    said = {
        "table": [Hello("", "Eve", match=match, as_friend=True)],
        "friends": [Greeting(1, True), Status("Eve", own), Written(1, "Let me in"), Summons(None)],
        "match": [Whereabouts(match, own)],
    }
    return {one: begun(asyncio.wait_for(_answer(wire, to, one, *said[one]), 45)).result() for one in said}


def gets_nothing(wire, to, match=1):
    return not any(answers(wire, to, match).values())


def among_the_unwelcome(folder):
    (omar,) = homes(folder, "Omar")
    friend, unasked, refused, stranger = (Wire(n, name) for n, name in enumerate(("Lena", "Ida", "Max", "Eve"), 1))
    omar.knows(friend).knows(unasked, answer="").knows(refused, answer=NO)
    with omar.book() as book:
        book.keep_note(PrivateLine(refused.address.key, 1, True, "From before", 1e9))
    with omar.terminal() as game:
        game.until(lambda: friend.callers)
        assert all(gets_nothing(wire, omar.address) for wire in (unasked, refused, stranger))
        host = omar.host("jass", "--people", 1)
        host.hears(pattern("dealt", number=1))
        with omar.book() as book:
            match = book.tables[0].match
        assert all(gets_nothing(wire, omar.address, match) for wire in (unasked, refused, stranger))
        assert all(answers(friend, omar.address, match).values())
        game.read()
    assert not (unasked.callers or refused.callers or stranger.callers)
    assert not any(name in text for name in ("Ida", "Max") for text in (game.raw, *host.lines))
    with omar.book() as book:
        assert {note.friend for note in book.notes() if not note.own} <= {friend.address.key}


def hidden_at_a_table(folder):
    omar, friend = befriended(*homes(folder, "Omar", presence="hidden"), Wire(1, "Lena"))
    host = omar.host("jass", "--people", 2, "--seed", 1)
    assert host.invite and gets_nothing(friend, omar.address)
    friend.join(host.invite).last("Snapshot")
    assert not friend.callers


def removed(folder):
    omar, lena, sam = befriended(*homes(folder, "Omar"), Wire(1, "Lena"), Wire(2, "Sam"))
    lena.listen()
    with omar.terminal() as game:
        lena.last("Greeting")
        lena.send(Greeting(1, False), Status("Lena", lena.address))
        game.expect(wrapped(say("friends-here", names="Lena", count=1)))
        for keys, heard in (("j", "Lena: "), (ENTER, say("friend-call")), (END, say("friend-remove"))):
            game.send(keys)
            game.expect(wrapped(heard))
        game.read(DOUBLE_ENTER)
        game.send(ENTER)
        game.expect(wrapped(say("ask-unfriend", name="Lena")))
        game.read(DOUBLE_ENTER)
        game.send(ENTER)
        game.expect(say("friend-removed"))
        assert lena.is_dropped() and gets_nothing(lena, omar.address)
    calls = len(lena.callers), len(sam.callers)
    with omar.terminal() as game:
        game.until(lambda: len(sam.callers) > calls[1])
        assert gets_nothing(lena, omar.address) and len(lena.callers) == calls[0]


def one_yes(folder):
    """Lena's yes listens for Omar's. Sam is a friend of both."""
    omar, lena, sam = befriended(*homes(folder, "Omar", "Lena", "Sam"))
    omar.knows(lena, answer="")
    with lena.book() as book:
        book.keep_note(PrivateLine(omar.address.key, 1, True, "Are you there?", 1e9))
    with omar.terminal() as game:
        until(lambda: ports_of(game.process))
        host = lena.host("jass", "--call", "Omar")
        host.hears(pattern("call-waits", names="Omar", count=1))
        until(lambda: [one["here"] for one in sam.ask("friends", "--json")] == [True, True])
        game.read()
    assert "Lena" not in game.raw
    for home, other in ((omar, lena), (lena, omar)):
        assert not any(line["is"] == "Status" and line["name"] == other.name for line in home.trace)
        assert not any(line["is"] in ("Summons", "Written") for line in home.trace)


def test_strangers_and_those_without_a_yes_get_nothing_and_nor_does_a_friend_of_the_hidden(tmp_path):
    run(tmp_path, among_the_unwelcome, hidden_at_a_table, removed, one_yes)
