"""The guest's checks are strict, so they must be shown to let every true message through, unchanged."""

import random
from functools import partial

import pytest
from msgspec.structs import replace

from tests.rigs.matches import TABLES
from tests.rigs.words import say
from tricktalk.engine.games import GAMES
from tricktalk.match.messages import Move, NextRound, Snapshot, Update
from tricktalk.net.channel import LONGEST_LINE
from tricktalk.net.checks import check_roster
from tricktalk.net.lines import Malformed


def whole_match(club, game, players, seed):
    """A low limit makes matches end in every way: by a trick, a meld, Stöck or a tie."""
    chance = random.Random(seed)
    limit = chance.choice([20, 60, 300]) if GAMES[game].has_teams else chance.choice([1, 2])
    flags = {"game": game, "players": players, f"{game}_score_limit": limit, "wishes": {"seed": seed}}
    host, *guests = club.table(*(f"{name}{seed}" for name in "AB"), watchers=[f"W{seed}"], **flags)
    referee, arrived = host.visit.link.room.referee, []

    def compare(guest, receive, message):
        seat = None if guest is guests[-1] else 1
        if isinstance(message, Snapshot):
            assert (message.step, message.view, message.history) == (
                referee.step,
                referee.view(seat),
                referee.state.history,
            )
        elif isinstance(message, Update):
            assert message == sent[message.step, seat]
            arrived.append(message)
        receive(message)

    sent, update = {}, referee.update
    referee.update = lambda seat, events: sent.setdefault((referee.step, seat), update(seat, events))
    for guest in guests:
        guest.visit.receive = partial(compare, guest, guest.visit.receive)
    while host.view.winner is None:
        if chance.random() < 0.03:
            club.unplug(guest := chance.choice(guests))
            club.plug(guest)
        for player in (host, guests[0]):
            step, legal = player.visit.latest.step, player.view.legal
            player.do(partial(player.visit.link.send, Move(step, chance.choice(legal)) if legal else NextRound(step)))
            club.run(0.1)
    assert arrived and all(guest.view.winner is not None for guest in guests)
    assert max(len(line) for guest in guests for line in guest.received) < LONGEST_LINE / 10


@pytest.mark.parametrize(("game", "players"), TABLES)
@pytest.mark.sweep
def test_every_message_of_a_true_host_passes(club, game, players):
    for seed in range(12 if game == "schieber" else 2):
        whole_match(club, game, players, seed)


def test_a_partners_level_is_neither_offered_nor_sent_nor_taken_among_friends(club):
    host, guest = club.table("Omar", "Lena", start=False, game="jass", partner_level="expert")
    host.set(say("option-level"), "Advanced")
    assert say("option-partner_level") not in host.labels
    host.press("escape", "escape")
    club.run(1)
    roster = guest.visit.roster
    assert (roster.plan.level, roster.plan.partner_level) == ("advanced", None)
    with pytest.raises(Malformed):
        check_roster(replace(roster, plan=replace(roster.plan, partner_level="expert")))
