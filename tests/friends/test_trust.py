"""Whatever comes over a link or from the keys, in either direction: a clear refusal, and no crash."""

import copy
import json
import random
import shutil
from functools import partial
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rigs.friends import End
from tests.rigs.words import say
from tricktalk.app.features.commands import BY_KEY
from tricktalk.app.features.table_view import screen
from tricktalk.app.input import keys as inputs
from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.games import GAMES
from tricktalk.match.messages import ChatText, Move, Refused, Start
from tricktalk.net import lines
from tricktalk.net.lines import FromGuest, FromHost, Hello, Receipt, Seal, from_line, to_line
from tricktalk.ui.table.frame import drawn
from tricktalk.ui.table.themes import TRUE

COPIES = count()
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
@given(st.binary() | st.sampled_from([b"[" * 60_000, b'{"version":' + b"1" * 9000 + b"}", b'{"version":2,"is":[]}']))
def test_noise_is_no_message(noise):
    for kind in (FromGuest, Hello, FromHost):
        with pytest.raises(TricktalkError):
            from_line(noise, kind)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("nonsense", "malformed"),
        (to_line(Receipt("")), "malformed"),
        ('{"version":2,"is":"Move","step":1,"move":"HA","seat":0}', "malformed"),
        ('{"version":1,"is":"Whatever"}', "version"),
    ],
)
def test_a_wrong_line_drops_that_link_alone(club, line, cause):
    host, guest, other = club.table("Omar", "Lena", "Nour")
    guest.send(line)
    assert last_farewell(guest) == cause
    assert [person.away for person in other.visit.roster.people] == [False, True, False]
    assert host.visit


def test_what_only_the_host_may_ask_for_does_nothing_from_a_guest(club):
    host, guest = club.table("Omar", "Lena", start=False)
    guest.send(to_line(Start()))
    assert host.visit.roster.match == 0 and guest.visit.link.linked


def test_a_move_out_of_turn_late_or_by_a_watcher_changes_nothing(club):
    host, guest, watcher = club.table("Omar", "Lena", watchers=["Sam"])
    club.play(guest, until=lambda: bool(host.view.legal))
    view, step = host.view, host.visit.latest.step
    for sender in (guest, watcher):
        for request in (Move(step, view.legal[0]), Move(step - 1, view.legal[0]), Move(step, "\x1b" * 500)):
            sender.send(to_line(request))
            assert json.loads(sender.received[-1])["is"] == "Refused"
    assert host.view == view


def test_the_twenty_first_message_in_a_second_drops_the_link_but_moves_are_free(club):
    host, guest = club.table("Omar", "Lena", rounds=4)
    while guest.act_if_due() or host.act_if_due():
        assert club.now == 0 and guest.visit.link.linked
    assert guest.view.winner is not None
    for _ in range(20):
        guest.send(to_line(ChatText("hi")))
    assert guest.visit.link.linked
    guest.send(to_line(ChatText("hi")))
    assert last_farewell(guest) == "too-fast"


@pytest.mark.parametrize(("theirs", "said"), [(0, "version-older"), (2, "version-newer")])
def test_another_version_is_told_who_should_update(club, theirs, said):
    host, guest = club.table("Omar", "Lena")
    host.send(json.dumps({"version": lines.VERSION + theirs - 1, "anything": []}))
    assert say(said) in guest.since()


def test_a_host_cannot_choose_a_sentence_for_a_guest(club):
    host, guest = club.table("Omar", "Lena")
    host.send(to_line(Refused("won-ours")))
    assert guest.heard[-1] == say("room-move-refused")


def try_wrong_hosts(club, game, tries, seed=1):
    """A real match's lines, with one value changed. What the checks let through must do no harm."""
    chance = random.Random(f"{game} {seed}")
    host, *guests = club.table("Omar", "Lena", watchers=["Sam"], game=game, rounds=2, wishes={"seed": seed})
    club.play(host, guests[0])
    refused = passed = 0
    for guest in guests:
        for place in chance.sample(range(len(guest.received)), tries):
            if json.loads(wrong := mutated(line := guest.received[place], chance)) != json.loads(line):
                stayed = _endure(club, guest, host, [*guest.received[:place], wrong], guest.received[place + 1 :][:3])
                refused, passed = refused + (not stayed), passed + stayed
    return refused, passed


def _endure(club, like, host, first, then):
    """Returns whether the guest took the first lines."""
    home = club.folder / (name := f"Copy {next(COPIES)}")
    shutil.copytree(like.home / "friends", home / "friends")
    guest = club.friend(name, view="table")
    guest.plugged = False
    guest.join(host.invite).do(guest.app.jobs.lose)
    link, end, stayed = guest.visit.link, End(guest, host.key), []
    guest.do(partial(link.connected, end))
    for part in (first, then):
        guest.do(lambda part=part: [link.received(end, line.encode()) for line in part])
        stayed.append(guest.visit is not None)
        guest.press("enter" if guest.visit and guest.visit.behind else "t", *"acdefilsstuvwy")
        drawn(screen(guest.app), 100, 30, TRUE)
    guest.crash()
    return stayed[0]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_wrong_host_crashes_no_guest(club, game):
    refused, passed = try_wrong_hosts(club, game, tries=40)
    assert refused > 30 and passed > 0


def test_a_wrong_guest_crashes_no_host(club):
    chance = random.Random(1)
    host, guest = club.table("Omar", "Lena")
    sound = [
        {"is": "Move", "step": 1, "move": "HA"},
        {"is": "NextRound", "step": 1},
        {"is": "ChatText", "text": "x"},
        {"is": "Rename", "name": "x"},
        {"is": "AskForSeat", "seat": 2},
        {"is": "Leave", "keep_seat": False},
        {"is": "HasResult", "match": host.visit.roster.match},
        {"is": "Seen", "round": 2, "moves": ["HA"], "proof": "x"},
        {"is": "Finished", "number": 1, "deal": [0, [["HA"]], []], "moves": ["HA"]},
        json.loads(to_line(Seal(host.visit.roster.match, host.visit.roster.plan, 1, "00"))),
    ]
    for _ in range(300):
        host.do(partial(host.visit.link.connected, end := End(host, "ab" * 32)))
        hello = to_line(Hello(host.invite.secret, "Sam", watch=True))
        for line in (hello, json.dumps({"version": lines.VERSION, **chance.choice(sound)})):
            line = mutated(line, chance) if line != hello or chance.random() < 0.3 else line
            host.do(partial(host.visit.link.received, end, line.encode()))
    assert guest.visit.link.linked and all(text.encode() for text in host.heard)


def press_at_random(club, game, presses, seed=1):
    chance = random.Random(f"{game} {seed}")
    views = chance.sample(["table", "speech", "text"], 3)
    host = club.friend("Omar", game=game, rounds=1, view=views[0], speed=chance.choice(["fast", "instant"])).host()
    guest = club.friend("Lena", view=views[1], language="ar", speed="fast").join(host.invite)
    watcher = club.friend("Sam", view=views[2], language="fr", typed=views[2] == "text").join(host.invite, True)
    keys = [*sorted(inputs.NAMED_KEYS), *(BY_KEY.keys() - {"q"}), *["enter", "down", "escape"] * 8, *"jjjj"]
    friends, steps = (host, guest, watcher), set()
    for friend in friends:
        friend.do(friend.app.jobs.lose)
    for _ in range(presses):
        friend, dice = chance.choice(friends), chance.random()
        if friend.visit is None:
            friend.menu()
            if friend is host:
                friend.host()
            elif host.visit and host.visit.role == "host" and host.visit.roster:
                friend.join(host.invite)
        elif dice < 0.02:
            club.unplug(friend) if friend.plugged else club.plug(friend)
        elif dice < 0.35 and friend.app.panels.kind in (None, "summary") and friend.visit.presenter:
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
