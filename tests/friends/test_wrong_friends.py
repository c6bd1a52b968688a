"""Whatever a friend's computer sends: a refusal and no crash, and never a flood of sentences."""

import json
import random
import re
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.friends.test_nothing_lost import play_to, state_of
from tests.friends.test_trust import mutated
from tests.rigs.friends import End
from tests.rigs.words import pattern
from tricktalk.app.features.table_view import screen
from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.games import GAMES
from tricktalk.match import challenge
from tricktalk.net import circle
from tricktalk.net.address_book import ChallengeResult
from tricktalk.net.friend_lines import Delivered, Doing, FromFriend, Greeting, NotNow, Status, Summons, Written
from tricktalk.net.lines import from_line, to_line
from tricktalk.net.roll_call import Standing, Whereabouts
from tricktalk.ui.table.frame import drawn
from tricktalk.ui.table.themes import TRUE

JASS = GAMES["jass"]


@settings(max_examples=100)
@given(st.binary())
def test_noise_is_no_message(noise):
    for kind in (FromFriend, Whereabouts):
        with pytest.raises(TricktalkError):
            from_line(noise, kind)


def link_from(sender, receiver, purpose):
    """Returns what delivers a line, as a link would until it is closed."""
    listener = receiver.board.answerer(sender.key, purpose)
    end = End(receiver, sender.key, listener, purpose)
    receiver.do(partial(listener.connected, end))
    return lambda line: end.is_closed or receiver.do(partial(listener.received, end, line.encode()))


@pytest.mark.slow
def test_a_wrong_friend_crashes_nobody(club):
    chance, (omar, lena) = random.Random(1), club.befriend("Omar", "Lena")
    results = (ChallengeResult(challenge.today(), "jass", 300),)
    status = Status("Lena", lena.app.presence.online.address, Doing("open-table", JASS, 2), results)
    lena.crash()
    omar.app.preferences.override(view="table")
    kept = 0
    for run in range(250):
        sound = [Greeting(run, True), status, Summons(JASS, 5), Written(run + 1, "x", 9e5), NotNow(), Delivered(1)]
        lines = list(map(to_line, sound))
        place = chance.randrange(len(lines))
        lines[place] = mutated(lines[place], chance)
        club.run(6)
        omar.menu().press("j")
        list(map(link_from(lena, omar, "friends"), lines))
        kept += lena.key in omar.circle.here
        drawn(screen(omar.app), 100, 30, TRUE)
    assert 10 < kept < 200 and all(text.encode() for text in omar.heard)
    assert len(omar.book.notes()) <= 40 and omar.book.is_friend(lena.key)


@pytest.mark.slow
@pytest.mark.parametrize("asked", ["host", "guest"])
def test_a_wrong_roll_call_moves_no_table_that_is_played_at(club, asked):
    chance, friends = random.Random(asked), club.table("Omar", "Lena", "Nour")
    omar, lena, nour = friends
    play_to(club, friends, 2)
    finished, receiver = state_of(lena), omar if asked == "host" else lena
    sound = to_line(Whereabouts(omar.visit.roster.match, nour.app.presence.online.address, Standing(9, 1, 2, False)))
    for _ in range(200):
        club.run(2)
        line = mutated(sound, chance)
        standing = json.loads(line).get("standing")
        if asked == "guest" or not (
            isinstance(standing, dict) and (standing.get("attended") or not standing.get("handovers"))
        ):
            link_from(nour, receiver, "match")(line)
    assert omar.visit.role == "host" and lena.visit.link.linked and state_of(lena) == finished


def test_a_friend_cannot_flood_with_calls_messages_or_links(club):
    omar, lena = club.befriend("Omar", "Lena")
    status = to_line(Status("Lena", lena.app.presence.online.address))
    lena.crash()
    omar.since()
    for second in range(60):
        send = link_from(lena, omar, "friends")
        send(to_line(Greeting(second, True)))
        send(status)
        for number in range(30):
            send(to_line(Summons(JASS)))
            send(to_line(Written(100 * second + number + 1, "Hello")))
        assert lena.key not in omar.circle.here
        club.run(1)
    assert len(re.findall(pattern("call-how"), " ".join(omar.heard))) == 2
    assert len(omar.heard) == 2 + circle.NOTES_A_MINUTE == 2 + len(omar.book.notes())
