"""The guest's checks are strict, so they must be shown to let every true message through, unchanged."""

import random
from types import SimpleNamespace

import pytest

from tests.rigs.matches import TABLES
from tricktalk.engine.deals import first_state
from tricktalk.engine.state import table
from tricktalk.match.messages import Move
from tricktalk.match.room_host import WATCHER, RoomHost
from tricktalk.match.room_messages import Person, Plan, Roster
from tricktalk.net.channel import LONGEST_LINE
from tricktalk.net.checks import Checker
from tricktalk.net.lines import to_lines

HOST, GUEST = "aa" * 32, "bb" * 32


def arrives_unchanged(message, checker):
    lines = list(to_lines(message))
    assert max(map(len, lines)) < LONGEST_LINE / 10
    assert [checker.read(line.encode()) for line in lines][-1] == message


def whole_match(game, players, seed):
    """A low limit makes matches end in every way: by a trick, a meld, Stöck or a tie."""
    chance = random.Random(seed)
    limit = chance.choice([20, 60, 300]) if table(game, players)[0].has_teams else chance.choice([1, 2])
    plan = Plan(*table(game, players, {"score_limit": limit}), "beginner")
    host = RoomHost(SimpleNamespace(state=first_state(*plan[:3], seed), seed=seed, level="beginner", keep=id, counts=0))
    seat = chance.choice([WATCHER, *range(players)])
    roster = Roster(plan, (Person(HOST, "", 1), Person(GUEST, "", 2, None if seat == WATCHER else seat)), match=1)
    checker = None
    while host.state.winner is None:
        if checker is None or chance.random() < 0.03:
            checker = Checker(HOST, GUEST)
            arrives_unchanged(roster, checker)
            arrives_unchanged(host.snapshot(seat), checker)
        state = host.state
        letters = host.deal() or host.handle(state.turn, Move(host.step, chance.choice(state.legal())))
        arrives_unchanged(dict(letters)[seat], checker)


@pytest.mark.parametrize(("game", "players"), TABLES)
@pytest.mark.sweep
def test_every_message_of_a_true_host_passes(game, players):
    for seed in range(12 if game == "schieber" else 2):
        whole_match(game, players, seed)
