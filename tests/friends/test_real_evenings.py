"""Friends who meet again: on terminals, by command, and with two windows on one home."""

import re
from contextlib import ExitStack
from functools import partial

import pytest

from tests.rigs.network import isolated, ports_of, side_by_side
from tests.rigs.speech import SpeechRig
from tests.rigs.tables import Script, befriended, finish, homes, until
from tests.rigs.terminal import CTRL_C, DOUBLE_ENTER, DOWN, ENTER
from tests.rigs.words import pattern, say

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("idle_search")]


def hears(terminal, message, /, **variables):
    return terminal.expect(pattern(message, **variables))


def here(home):
    return {one["name"] for one in home.ask("friends", "--json") if one["here"]}


def fails(script, message, /, **variables):
    assert script.status() == 1 and say(message, **variables) in script.lines[-1], script.tail


@isolated
def test_four_who_have_played_once_meet_again_with_three_keys_for_the_first_and_two_for_each_other(tmp_path):
    omar, lena, sam, ida = everyone = homes(tmp_path, "Omar", "Lena", "Sam", "Ida")
    for home in everyone:
        home.settle_at(0)
    host = omar.host("schieber", "--rounds", 1, "--befriend")
    finish(host, *(home.join(host.invite, "--befriend") for home in everyone[1:]))
    seats = {home: home.views[-1]["seat"] for home in (sam, ida)}
    with ExitStack() as stack:
        early = stack.enter_context(omar.terminal())  # The others come only once the call is waiting.
        hears(early, "main-new")
        first = stack.enter_context(lena.terminal())
        for heard, key in (("main-new", DOWN), ("main-friends", ENTER), ("friends-again", ENTER)):
            hears(first, heard)
            first.read(DOUBLE_ENTER)
            first.send(key)
        hears(first, "call-goes")
        others = [early, *(stack.enter_context(home.terminal()) for home in (sam, ida))]
        for other in others:
            hears(other, "call-comes", name="Lena", game=say("game-schieber"))
            other.send("j")
            hears(other, "call-accept")
            other.send(ENTER)
        for terminal in (first, *others):
            hears(terminal, "room-match", game=say("game-schieber"))
            hears(terminal, "dealt", number=1)
    for home, seat in seats.items():
        assert (home.views[-1]["seat"], home.views[-1]["winner"]) == (seat, None)


def by_ear(folder):
    """Each of these keys is answered over a link. One that seemed unanswered would bring back the last sentence."""
    omar, lena = befriended(*homes(folder, "Omar", "Lena", view="speech"))
    with ExitStack() as stack:
        ears = {home: stack.enter_context(SpeechRig()) for home in (omar, lena)}
        for home, ear in ears.items():
            home.env |= ear.env
        windows = {home: stack.enter_context(home.terminal()) for home in ears}

        def heard(home, text):
            windows[home].until(lambda: any(re.search(text, said) for said in ears[home].said()))

        def answered(home, before, key, answer):
            heard(home, before)
            windows[home].read(DOUBLE_ENTER)
            windows[home].send(key)
            heard(home, answer)
            assert sum(bool(re.search(before, said)) for said in ears[home].said()) == 1, ears[home].said()

        answered(omar, pattern("friends-here", names="Lena", count=1) + "$", "j", say("main-friends"))
        answered(omar, say("main-friends"), DOWN, say("friends-open"))
        answered(omar, say("friends-open"), ENTER, say("lobby-start"))
        lena_knows = "Omar: " + pattern("status-open-table", game=say("game-jass"), count=3)
        windows[lena].until(lambda: any(line.get("doing", {}).get("what") == "open-table" for line in lena.trace))
        answered(lena, say("main-new"), "j", lena_knows)
        answered(lena, lena_knows, ENTER, say("friend-join"))
        answered(lena, say("friend-join"), ENTER, say("room-people"))
        answered(lena, say("room-people"), "k", say("command-say"))
        answered(lena, say("command-say"), "7", "^7$")
        answered(lena, "^7$", ENTER, pattern("chat-own", text="7"))
        answered(omar, pattern("chat-line", name="Lena", text="7"), ENTER, pattern("dealt", number=1))


def two_windows(folder):
    """Ida is away, and a call to her takes a while to end."""
    omar, lena, _ = befriended(*homes(folder, "Omar", "Lena", "Ida"))
    port = omar.address.port

    def is_online(window):
        """iroh never frees the port of a window that hangs up amid a handshake, and the next then stores another."""
        return omar.address.port in ports_of(window.process)

    with omar.terminal() as first:
        first.until(lambda: is_online(first))
        with omar.terminal() as second:
            hears(second, "main-new")
            until(lambda: here(lena) == {"Omar"})
            assert is_online(first) and not ports_of(second.process)
            second.send("j")  # It asks who is here.
            second.until(lambda: is_online(second) and not ports_of(first.process))
            assert omar.address.port == port
            second.send(CTRL_C)
            assert second.status() == 0
        first.until(lambda: is_online(first))

        host = omar.host("jass", "--people", 2, "--rounds", 1)
        assert host.invite and is_online(host) and not is_online(first)
        fails(omar.run("join", "Lena"), "friends-other-window")
        fails(Script(omar, "friends"), "friends-other-window")
        first.send("j")
        hears(first, "friends-other-window")
        finish(host, lena.join(host.invite))
        first.until(lambda: is_online(first))

        host = lena.host("jass", "--people", 2, "--rounds", 1)
        assert host.invite and here(omar) == {"Lena"}
        first.until(lambda: is_online(first))
        guest = omar.run("join", "Lena")
        guest.hears(pattern("room-match"))
        assert is_online(guest) and not is_online(first)
        guest.kill()
        first.until(lambda: is_online(first))


def by_command(folder):
    omar, lena, sam, ida = homes(folder, "Omar", "Lena", "Sam", "Ida")
    befriended(omar, lena, sam)
    omar.knows(ida, answer="")
    asking = Script(ida, "friends")
    assert asking.status() == 0 and asking.lines == [say("friends-none")] and ida.ask("friends", "--json") == []
    fails(omar.host("jass", "--call", "Nobody"), "friend-unknown", name="Nobody")
    fails(omar.host("jass", "--call", "Ida"), "friend-not-yet", name="Ida")
    fails(omar.run("join", "Nobody"), "join-unknown", name="Nobody")
    fails(omar.run("join", "Ida"), "friend-not-yet", name="Ida")
    fails(omar.run("resume", "--carry-on"), "carry-nothing")
    with lena.terminal() as window:
        until(lambda: here(omar) == {"Lena"})
        fails(omar.run("join", "lena"), "farewell-no-table")
        host = omar.host("jass", "--people", 3, "--rounds", 1, "--call", "Lena", "--call", "Sam")
        hears(window, "call-comes", name="Omar", game=say("game-jass"))
        host.hears(pattern("call-waits", names="Sam", count=1))
        asking = Script(sam, "friends")
        assert asking.status() == 0
        asking.hears("Omar: " + pattern("status-open-table", game=say("game-jass"), count=3))
        window.send("j")
        hears(window, "call-accept")
        window.send(DOWN)
        hears(window, "call-decline")
        window.send(ENTER)
        host.hears(pattern("friend-not-now", name="Lena"))
        opponent = lena.run("join", "Omar")
        opponent.hears(pattern("room-joined-named", name="Omar"))
        finish(host, opponent, sam.run("join", "Omar"))
    won = omar.ask("stats", "--json")["jass"]["friends"]["games_won"]
    fields = "here", "played_with", "won_with", "played_against", "won_against"
    rows = {row["name"]: [row[field] for field in fields] for row in omar.ask("friends", "--json")}
    assert rows == {"Lena": [False, 0, 0, 1, won], "Sam": [False, 1, won, 0, 0], "Ida": [False, 0, 0, 0, 0]}


def to_someone_away(folder):
    omar, _ = befriended(*homes(folder, "Omar", "Lena"))
    fails(omar.run("join", "Lena"), "net-unreachable-local")


def test_the_commands_two_windows_on_one_home_and_keys_by_ear(tmp_path):
    cases = two_windows, by_command, to_someone_away, by_ear
    side_by_side(*(partial(case, tmp_path / case.__name__) for case in cases))
