"""A real host or guest, and at the other end of the link a program of the test's own."""

import json
import random
import re
from functools import partial

import pytest
from msgspec.structs import astuple

from tests.rigs.matches import laid_out
from tests.rigs.network import isolated, side_by_side
from tests.rigs.tables import Home, Wire, bare_stream, begun, finish, megabytes, never_reads
from tests.rigs.words import pattern, say
from tricktalk.engine.games import GAMES
from tricktalk.engine.records import to_record
from tricktalk.match.messages import ChatText, Leave, Move
from tricktalk.net.invites import Invite, find_invite
from tricktalk.net.lines import VERSION, Hello, Receipt, to_line

pytestmark = pytest.mark.slow


async def never_greets(address):
    (_endpoint, stream), heard = await bare_stream(100, address), b""
    await stream.write(b"\n")
    while chunk := await stream.read():
        heard += chunk
    return heard


@isolated
def test_each_offence_is_refused_with_its_cause_and_the_table_plays_on(tmp_path):
    host = Home(tmp_path, "Omar").host("jass", "--people", 3, "--rounds", 2, "--seed", 1)
    address, secret = astuple(find_invite(invite := host.invite))
    guest = Home(tmp_path, "Lena").join(invite)
    guest.hears(pattern("room-joined-named", name="Omar"))
    before = megabytes(host.process)
    silent = begun(never_greets(address))
    hello = to_line(Hello(secret, "Deaf", watch=True)).encode() + b"\n"
    begun(never_reads(101, address, "table", [hello, *[b"\n"] * 300]))
    offences = {
        "wrong-secret": [Hello("00" * 16, "Sam")],
        "version": ['{"version":1,"is":"Hello"}'],
        "malformed": [Hello(secret, "Sam", True), Receipt("")],
        "too-long": [Hello(secret, "Sam", True), ChatText("x" * 70_000)],
        "too-fast": [Hello(secret, "Sam", True), *[ChatText("x")] * 5000],
    }
    for number, (cause, messages) in enumerate(offences.items(), 2):
        assert Wire(number).dial(invite).send(*messages).last("Farewell")["cause"] == cause
    stranger = Wire(19).dial(invite).send(Hello("", "Sam"))
    assert stranger.is_dropped() and not stranger.lines
    flood = begun(never_reads(102, address, "table", [b"x" * 1_000_000] * 2000))
    assert flood.result(60) == "dropped"
    assert json.loads(silent.result(60))["cause"] == "too-slow"
    assert megabytes(host.process) < before + 40

    cheat = Wire(20).join(invite)
    snapshot = cheat.last("Snapshot")
    assert snapshot["view"]["seat"] == 2
    cheat.send(Move(snapshot["step"] + 5, snapshot["view"]["hand"][0]))
    assert cheat.last("Refused")["code"] == "illegal-out-of-turn"
    cheat.send(Leave(keep_seat=False), '{"version":2,"is":"Move","step":1,"move":"HA","seat":0}')
    assert cheat.last("Farewell")["cause"] == "malformed"
    finish(host, guest)
    assert not any(say("notice-gone", name="Deaf") in line for line in guest.lines)


def wrong_host(line, cause, folder):
    host = Wire(1)
    guest = Home(folder, "Lena").join(Invite(host.listen(), "00" * 16).word)
    host.wait_for("received")
    host.send(line)
    assert guest.status() == 1 and say(cause) in guest.lines[-1], guest.tail


def test_a_guest_leaves_a_wrong_host_with_the_cause(tmp_path):
    cases = {
        "host-malformed": '{"version":2,"is":"Roster"}',
        "version-newer": '{"version":3,"is":"Roster"}',
        "link-too-long": json.dumps({"version": VERSION, "is": "x" * 70_000}),
    }
    side_by_side(*(partial(wrong_host, line, cause, tmp_path / cause) for cause, line in cases.items()))


# Seat 1 is the guest. The cards of each pair change places, and the first moves are made if they can be.
TWINS = {
    "jass": (["C6 H6", "", "C7 H7", ""], "", [("C6", "C7"), ("H6", "H7")], []),
    "apple": (["C6 H6", "", "D8 S8"], "SA C7 H7 D7 S7", [("C6", "C7"), ("D8", "D7"), ("S8", "S7")], ["kitty"]),
    "nines": (["C2 H2", "", "D4 S4"], "C3 H3 D3 S3", [("C2", "C3"), ("D4", "D3"), ("S4", "S3")], ["trade"]),
    "schieber": (
        ["C6 C7 C8 D6 D9 H6 H10 S9 SK", "CJ DJ HJ SJ D7 H7 S7 CA DA", "C9 CK D8 DQ H8 HQ S8 SQ HA", ""],
        "",
        [("C6", "C9")],  # a losing run, from the six or from the seven
        ["trump:H"],
    ),
}


def twins(game, seed=0):
    """Two deals, and at least 20 moves that can be made in both."""
    hands, spare, pairs, first = TWINS[game]
    swapped, named = dict(pairs) | {b: a for a, b in pairs}, " ".join([*hands, spare]).split()
    rest = [card for card in GAMES[game].deck if card not in named]
    random.Random(seed).shuffle(rest)
    size = GAMES[game].hand_size(len(hands))
    hands = [" ".join([hand, *(rest.pop() for _ in range(size - len(hand.split())))]) for hand in hands]
    *others, other_spare = (" ".join(swapped.get(card, card) for card in cards.split()) for cards in (*hands, spare))
    states = starts = laid_out(game, *hands, spare=spare), laid_out(game, *others, spare=other_spare)
    moves = []
    while common := set(states[0].legal()) & set(states[1].legal()) - (
        {"kitty", "trade"} if states[0].turn == 1 else set()
    ):
        move = min(common, key=lambda move: (move not in first, move in swapped, move not in starts[0].game.deck, move))
        after = [state.play(move)[0] for state in states]
        if after[0].turn is None:
            break
        moves.append((states[0].turn, move))
        states = after
    fit = len(moves) >= 20 and {move for _, move in moves} >= set(first)
    return (starts, moves) if fit else twins(game, seed + 1)


def without_chance(lines):
    """A match's id is random, and a receipt depends on it. So are the ports."""
    kept = [line | {"match": 0} for line in lines if line["is"] != "Receipt"]
    return re.sub(r'"port": \d+', "", json.dumps(kept))


def secrecy(game, folder):
    (starts, moves), home, heard = twins(game), Home(folder, "Omar"), []
    assert starts[0].round.hands != starts[1].round.hands
    for start in starts:
        (folder / "start.json").write_text(json.dumps(to_record(start)))
        host = home.host(game, "--no-seat", "--from", folder / "start.json")
        watcher = Wire(9).join(host.invite, watch=True)
        seats = [Wire(seat + 1).join(host.invite) for seat in range(start.players)]
        for step, (seat, move) in enumerate(moves, 1):
            seats[seat].last("Snapshot Update", step=step)
            seats[seat].send(Move(step, move))
        for wire in (watcher, *seats):
            wire.last("Update", step=len(moves) + 1)
        heard.append([without_chance(wire.lines) for wire in (watcher, seats[1], seats[0])])
        host.kill()
        for path in home.path.glob("matches.db*"):  # Or else the next table would ask after this one's match.
            path.unlink()
    (watcher, guest, holder), (other_watcher, other_guest, other_holder) = heard
    assert watcher == other_watcher and guest == other_guest
    assert holder != other_holder


def test_matches_that_differ_in_hidden_cards_send_a_guest_and_a_watcher_the_same(tmp_path):
    side_by_side(*(partial(secrecy, game, tmp_path / game) for game in TWINS))
