"""The messages of friends, the roll call and the shuffle, from a program of the test's own that breaks the limits."""

import json
import re
from functools import partial

import pytest

from tests.rigs.network import side_by_side
from tests.rigs.tables import Wire, befriended, begun, homes, megabytes, never_reads, until
from tests.rigs.terminal import DOWN
from tests.rigs.words import pattern, say
from tricktalk.engine.games import GAMES
from tricktalk.engine.state import setup
from tricktalk.match.messages import Dealing, Pledge, Promise, Promises, Share
from tricktalk.match.roster import Person, Plan, Roster
from tricktalk.match.shuffle import hashed
from tricktalk.net.circle import LINKS_A_MINUTE, MOST_WAITING, NOTES_A_MINUTE
from tricktalk.net.friend_lines import Doing, Greeting, Status, Summons, Written
from tricktalk.net.invites import Invite
from tricktalk.net.lines import VERSION, Seal
from tricktalk.net.roll_call import ANSWERS_A_MINUTE, Whereabouts

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("idle_search")]
JASS, HASH, MORE_MEMORY = GAMES["jass"], "ab" * 32, 40
PLAN = Plan(*setup("jass", 4, {}), "beginner")
ENDLESS = [b"x" * 1_000_000] * 2000


def run(folder, *cases):
    side_by_side(*(partial(case, folder / str(number)) for number, case in enumerate(cases)))


def bare(kind, **fields):
    return json.dumps({"version": VERSION, "is": kind, **fields})


# Each is what a friend says after the greeting, given its true status.
OFFENCES = [
    lambda status: ["[" * 20_000],
    lambda status: [bare("Status")],
    lambda status: [Status("Omar", Wire(99).address)],
    lambda status: [Status("", status.address, Doing("open-table", JASS, 10**9))],
    lambda status: [Summons(JASS)],
    lambda status: [status, Greeting(2, True)],
    lambda status: [status, Summons(JASS, 2**63)],
    lambda status: [status, Written(1, "\u200b")],
    lambda status: [status, Written(1, "x" * 70_000)],
    lambda status: [status] * 5000,
    lambda status: [status, *[""] * 5000],
]


def offended(who_dials, folder):
    wires = [Wire(number, f"Friend {number}") for number in range(1, len(OFFENCES) + 2)]
    omar, lena, *_ = befriended(*homes(folder, "Omar", "Lena"), *wires)
    for wire in wires[:-1] if who_dials == "game" else ():
        wire.listen()
    with omar.terminal() as game:
        game.until(lambda: all(wire.callers for wire in wires))
        before = megabytes(game.process)
        for wire in wires[:-1]:  # All at once, since a link that has said nothing is soon dropped.
            if who_dials == "wire":
                wire.dial(omar.address, "friends")
            wire.send(Greeting(1, who_dials == "wire"))
        for wire, offence in zip(wires, OFFENCES, strict=False):
            wire.last("Status")
            assert wire.send(*offence(Status(wire.name, wire.address))).is_dropped()
        for purpose in ("friends", "match"):
            assert begun(never_reads(len(wires), omar.address, purpose, ENDLESS)).result(60) == "dropped"
        assert megabytes(game.process) < before + MORE_MEMORY
        until(lambda: any(one["here"] for one in lena.ask("friends", "--json") if one["name"] == "Omar"))
        game.send(DOWN)
        game.expect(say("main-friends"))
    with omar.book() as book:
        assert not book.notes()


def pestered(folder):
    """Slowly enough to keep the link, and then on new links for as long as they are taken."""
    omar, lena, sam = befriended(*homes(folder, "Omar"), Wire(1, "Lena"), Wire(2, "Sam"))
    with omar.terminal() as game:
        game.until(lambda: lena.callers)
        lena.dial(omar.address, "friends").send(Greeting(0, True), Status("Lena", lena.address))
        lena.send(Summons(JASS), Written(100, "Hello"))
        game.until(lambda: all(re.search(pattern(one), game.raw) for one in ("call-comes", "message-from")))
        for number in range(1, 2 * MOST_WAITING):
            lena.send(Summons(None), Summons(JASS), Written(number, f"Line {number}"))
            game.read(0.25)
        for link in range(1, LINKS_A_MINUTE + 1):
            lena.dial(omar.address, "friends").send(Greeting(link, True), Status("Lena", lena.address), Summons(JASS))
            until(lambda: lena.lines or lena.has_lost_link)
        assert lena.is_dropped() and not lena.lines
        sam.dial(omar.address, "friends").send(Greeting(1, True), Status("Sam", sam.address), Summons(JASS))
        game.expect(pattern("call-comes", name="Sam"))
    assert 1 <= len(re.findall(pattern("call-comes", name="Lena"), game.raw)) <= 2
    assert 1 <= len(re.findall(pattern("message-from", name="Lena"), game.raw)) <= NOTES_A_MINUTE
    assert len(re.findall(pattern("friends-here", names="Lena", count=1), game.raw)) <= 1
    with omar.book() as book:
        assert len(book.notes()) <= MOST_WAITING


def test_a_friend_who_breaks_a_limit_is_dropped_and_cannot_flood_with_calls_or_messages(tmp_path):
    run(tmp_path, partial(offended, "wire"), partial(offended, "game"), pestered)


def roll_call(folder):
    """The guests ask while they sit. Then they leave, and the host asks them."""
    host = homes(folder, "Omar")[0].host("jass", "--seed", 1)
    guests = first, _, third = [Wire(number).join(host.invite) for number in (1, 2, 3)]
    match, before = until(lambda: third.last("Roster")["match"]), megabytes(host.process)
    links, question = [wire.wait_for("connected") for wire in guests], Whereabouts(match, first.address)

    def answers_to(*lines):
        assert first.dial(host.invite, "match").send(*lines).is_dropped()
        return sum(line["is"] == "Whereabouts" for line in first.lines)

    for line in (bare("Whereabouts"), bare("x" * 70_000), Whereabouts(2**70, first.address), Seal(match, PLAN, 1, "")):
        assert not answers_to(line)
    answered = [answers_to(*[question] * 20) for _ in range(ANSWERS_A_MINUTE)]
    assert (answered[0], answered[-1], max(answered)) == (1, 0, 1)
    answers = [bare("Finished", number=1)], [bare("x" * 70_000)], [Seal(match, PLAN, 1500, "")] * 5000
    for wire, link, answer in zip(guests, links, answers, strict=True):
        wire.listen()
        wire.hang_up(link)
        wire.last("Whereabouts")
        assert wire.send(*answer).is_dropped()
    assert megabytes(host.process) < before + MORE_MEMORY
    assert Wire(4).join(host.invite, watch=True).last("Snapshot")


def shuffle_of_wrong_guests(folder):
    """The table waits for no offender, and the honest guest's check holds."""

    def unsigned(wire, pledge):
        wire.send(Promise(pledge, hashed(HASH))).last("Promises")
        wire.send(Share(HASH, "00" * 64))

    omar, lena = homes(folder, "Omar", "Lena")
    host = omar.host("apple", "--players", 5, "--rounds", 1)
    guest = lena.join(host.invite)
    guest.hears(pattern("room-joined-named", name="Omar"))
    before, wires = megabytes(host.process), [Wire(number).join(host.invite) for number in (1, 2, 3)]
    said = wires[0].last("Pledge")
    pledge = Pledge(said["match"], said["round"], said["hash"])
    wires[0].send(Promise(pledge, "no hash"))
    wires[1].send(*[Promise(Pledge(1, 1, HASH), HASH), Share(HASH, "")] * 2500)
    unsigned(wires[2], pledge)
    assert [wire.last("Farewell")["cause"] for wire in wires] == ["malformed", "too-fast", "malformed"]
    assert Wire(4).join(host.invite, watch=True).send(Share(HASH, "x" * 70_000)).last("Farewell")["cause"] == "too-long"
    guest.hears(pattern("dealt", number=1))
    guest.hears(pattern("deal-left-out"))
    assert megabytes(host.process) < before + MORE_MEMORY
    assert not any(re.search(pattern("deal-failed"), line) for line in guest.lines)


def shuffle_of_a_wrong_host(lines, cause, folder):
    (lena,), host = homes(folder, "Lena"), Wire(1)
    guest = lena.join(Invite(host.listen(), "00" * 16).word)
    host.last("Hello")
    people = Person(host.address.key, "Omar", 1, 0), Person(lena.address.key, "Lena", 2, 1)
    host.send(Roster(PLAN, people, match=1, undealt=True), *lines)
    assert guest.status(45) == 1 and say(cause) in guest.lines[-1], guest.tail
    assert len(guest.lines) < 50


def test_the_roll_call_and_the_shuffle_refuse_what_is_malformed_too_large_or_too_fast(tmp_path):
    pledges = [Pledge(1, 1, hashed(number)) for number in range(2)]
    crowd = {hashed(number): HASH for number in range(1000)}
    cases = [
        ([Pledge(1, 1, "no hash")], "host-malformed"),
        ([Dealing(Promises(pledges[0], dict(list(crowd.items())[:7])), {})], "host-malformed"),
        ([Promises(pledges[0], crowd)], "link-too-long"),
        (pledges * 2500, "link-too-fast"),
        ([Dealing(Promises(pledge, {}), {}) for pledge in pledges] * 2500, "link-too-fast"),
    ]
    run(tmp_path, roll_call, shuffle_of_wrong_guests, *(partial(shuffle_of_a_wrong_host, *case) for case in cases))
