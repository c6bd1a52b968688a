"""Whatever comes over a link or from the keys, in either direction: a clear refusal, and no crash."""

import copy
import json
import random
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tricktalk.app.features.commands import BY_KEY
from tricktalk.app.features.table_view import screen
from tricktalk.app.input import inputs
from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.games import GAMES
from tricktalk.match.messages import Move, Refused
from tricktalk.match.room_messages import GuestRequest, Hello, Say, Start
from tricktalk.net import lines
from tricktalk.net.checks import Checker
from tricktalk.net.lines import from_line, to_line
from tricktalk.net.orders import Linked, Received
from tricktalk.ui.table.frame import drawn
from tricktalk.ui.table.themes import TRUE

ODD = [None, True, False, -1, 0, 1, 2, 3, 4, 5, 10**30, 1.5, "", "\ud800", "HA", "C6", "H", "six", "pass", [], {}]


def places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from places(value)


def mutated(line, chance):
    data = json.loads(line)
    found = list(places(data))
    holder, key = chance.choice(found)
    other, its_key = chance.choice(found)
    if chance.random() < 0.15:
        del holder[key]
    else:
        holder[key] = copy.deepcopy(chance.choice([chance.choice(ODD), other[its_key]]))
    return json.dumps(data)


def last_farewell(friend):
    return next(json.loads(line)["cause"] for line in reversed(friend.received) if "Farewell" in line)


@settings(max_examples=100)
@given(st.binary() | st.sampled_from([b"[" * 60_000, b'{"version":' + b"1" * 9000 + b"}", b'{"version":1,"is":[]}']))
def test_noise_is_no_message(noise):
    for read in (partial(from_line, kind=GuestRequest | Hello), Checker("", "").read):
        with pytest.raises(TricktalkError):
            read(noise)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("nonsense", "malformed"),
        (to_line(Start()), "malformed"),
        ('{"version":1,"is":"Move","step":1,"move":"HA","seat":0}', "malformed"),
        ('{"version":2,"is":"Whatever"}', "version"),
    ],
)
def test_a_wrong_line_drops_that_link_alone(club, line, cause):
    host, guest, other = club.table("Omar", "Lena", "Nour")
    guest.send(line)
    assert last_farewell(guest) == cause
    assert [person.away for person in other.visit.roster.people] == [False, True, False]
    assert host.app.company


def test_a_move_out_of_turn_late_or_by_a_watcher_changes_nothing(club):
    host, guest, watcher = club.table("Omar", "Lena", watchers=["Sam"])
    club.play(guest, until=lambda: bool(host.view.legal))
    view, step = host.view, host.visit.playback.latest.step
    for sender in (guest, watcher):
        for request in (Move(step, view.legal[0]), Move(step - 1, view.legal[0]), Move(step, "\x1b" * 500)):
            sender.send(to_line(request))
            assert json.loads(sender.received[-1])["is"] == "Refused"
    assert host.view == view


def test_the_twenty_first_message_in_a_second_drops_the_link_but_moves_are_free(club):
    host, guest = club.table("Omar", "Lena", rounds=4)
    while guest.act_if_due() or host.act_if_due():
        assert club.now == 0 and guest.visit.linked
    assert guest.view.winner is not None
    for _ in range(20):
        guest.send(to_line(Say("hi")))
    assert guest.visit.linked
    guest.send(to_line(Say("hi")))
    assert last_farewell(guest) == "too-fast"


@pytest.mark.parametrize(("theirs", "said"), [(0, "older Tricktalk, and should update"), (2, "Update yours")])
def test_another_version_is_told_who_should_update(club, theirs, said):
    host, guest = club.table("Omar", "Lena")
    host.send(json.dumps({"version": lines.VERSION + theirs - 1, "anything": []}))
    assert said in guest.since()


def test_a_host_cannot_choose_a_sentence_for_a_guest(club):
    host, guest = club.table("Omar", "Lena")
    host.send(to_line(Refused("won-ours")))
    assert guest.heard[-1] == "That move was not taken: the table has moved on."


def try_wrong_hosts(club, game, tries, share, seed=1):
    """A real match's lines, with one value changed. What the checks let through must do no harm."""
    chance = random.Random(f"{game} {seed}")
    host, *guests = club.table("Omar", "Lena", watchers=["Sam"], game=game, rounds=2, wishes={"seed": seed})
    club.play(host, guests[0])
    refused = passed = 0
    for guest in guests:
        checker = Checker(host.key, guest.key)
        for place, line in enumerate(guest.received):
            for _ in range(tries):
                wrong = mutated(line, chance)
                try:
                    copy.copy(checker).read(wrong.encode())
                except TricktalkError:
                    refused += 1
                    continue
                if json.loads(wrong) != json.loads(line) and chance.random() < share:
                    passed += 1
                    _endure(club, guest, host, [*guest.received[:place], wrong], guest.received[place + 1 : place + 3])
            checker.read(line.encode())
    return refused, passed


def _endure(club, like, host, first, then):
    guest = club.friend("Copy", view="table")
    guest.plugged = False
    guest.join(host.visit.invite).do(guest.app.jobs.lose)
    guest.do(partial(guest.hear, Linked(0, host.key, like.key)))
    for part in (first, then):
        guest.do(lambda part=part: [guest.hear(Received(0, line.encode(), 0)) for line in part])
        guest.press("enter" if guest.app.company and guest.app.company.behind else "t", *"acdefilsstuvwy")
        drawn(screen(guest.app), 100, 30, TRUE)
    guest.crash()


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_wrong_host_crashes_no_guest(club, game):
    refused, passed = try_wrong_hosts(club, game, tries=5, share=0.3)
    assert refused > 200 and passed > 0


def test_a_wrong_guest_crashes_no_host(club):
    chance = random.Random(1)
    host, guest = club.table("Omar", "Lena")
    sound = [
        {"is": "Move", "step": 1, "move": "HA"},
        {"is": "NextRound", "step": 1},
        {"is": "Say", "text": "x"},
        {"is": "Rename", "name": "x"},
        {"is": "AskForSeat", "seat": 2},
        {"is": "Leave", "keep_seat": False},
    ]
    for number in range(150):
        host.do(partial(host.hear, Linked(-number, "ab" * 32, host.key)))
        hello = to_line(Hello(host.visit.invite.secret, "Sam", watch=True))
        for line in (hello, json.dumps({"version": 1, **chance.choice(sound)})):
            line = mutated(line, chance) if line != hello or chance.random() < 0.3 else line
            host.do(partial(host.hear, Received(-number, line.encode(), 0)))
    assert guest.visit.linked and all(text.encode() for text in host.heard)


def press_at_random(club, game, presses, seed=1):
    chance = random.Random(f"{game} {seed}")
    views = chance.sample(["table", "speech", "text"], 3)
    host = club.friend("Omar", game=game, rounds=1, view=views[0], speed=chance.choice(["fast", "instant"])).host()
    guest = club.friend("Lena", view=views[1], language="ar", speed="fast").join(host.visit.invite)
    watcher = club.friend("Sam", view=views[2], language="fr", typed=views[2] == "text").join(host.visit.invite, True)
    keys = [*sorted(inputs.NAMED_KEYS), *(BY_KEY.keys() - {"q"}), *["enter", "down", "escape"] * 8, *"jjjj"]
    friends, steps = (host, guest, watcher), set()
    for friend in friends:
        friend.do(friend.app.jobs.lose)
    for _ in range(presses):
        friend, dice = chance.choice(friends), chance.random()
        if friend.app.company is None:
            friend.menu()
            if friend is host:
                friend.host()
            elif host.app.company:
                friend.join(host.visit.invite)
        elif dice < 0.02:
            club.unplug(friend) if friend.plugged else club.plug(friend)
        elif dice < 0.35 and friend.app.panels.kind in (None, "summary") and friend.visit.playback:
            friend.act_if_due()
        else:
            friend.press(chance.choice(sorted(keys)))
        club.run(chance.random())
        if friend.app.audience.view == "table" and dice > 0.9:
            drawn(screen(friend.app), 100, 30, TRUE)
        steps.add(friend.presenter and friend.presenter.step)
    return len(steps)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_random_keys_and_lost_links_crash_nobody(club, game):
    assert press_at_random(club, game, 1200) > 3
