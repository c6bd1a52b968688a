"""The learned guess of who holds what."""

from math import log
from statistics import fmean

import pytest

from tests.rigs.bots import random_views
from tests.rigs.matches import TABLES, laid_out, played
from tricktalk.bots import levels
from tricktalk.bots.policy import guess
from tricktalk.bots.policy import position as p
from tricktalk.bots.policy.features import describe
from tricktalk.bots.policy.from_view import position_of, retell
from tricktalk.bots.policy.notes import NOTES
from tricktalk.bots.policy.sight import by_strength
from tricktalk.engine.cards import INDEX, cards_in
from tricktalk.engine.deals import first_state
from tricktalk.engine.knowledge import knowledge
from tricktalk.engine.state import setup

every_table = pytest.mark.parametrize(("game", "players"), TABLES)


def chances(s):
    """By holder and card."""
    odds = [0.0] * guess.ODDS
    describe(s, p.playable(s), [0] * NOTES, odds)
    return {
        guess.holder_at(s, steps): {
            card: odds[64 * (steps - 1) + by_strength(1 << INDEX[card], s[p.TRUMPS]).bit_length() - 1]
            for card in cards_in(p.outstanding(s))
        }
        for steps in range(1, s[p.PLAYERS] + 1)
    }


@every_table
def test_each_card_is_somewhere_and_never_where_it_cannot_be(game, players):
    for view in [view for view in random_views(game, players, 3) if not view.choosing][::4]:
        odds, known = chances(retell(view).now), knowledge(view)
        for card in cards_in(known.outstanding):
            assert sum(each[card] for each in odds.values()) == pytest.approx(1)
        for seat in set(range(players)) - {view.seat}:
            assert not any(odds[seat].get(card) for card in cards_in(known.missing[seat] & known.unseen))
            assert all(odds[seat][card] == pytest.approx(1) for card in cards_in(known.known[seat]))


@every_table
@pytest.mark.sweep
def test_it_guesses_a_good_players_hand_better_than_the_rules_alone_do(game, players):
    gains = []
    for seed in range(12):
        state = first_state(*setup(game, players), seed)
        while len(state.round.tricks) < 4:
            state, _ = state.play(levels.choose_without_search(state.view(state.turn), "expert", seed))
        view = state.view(state.turn)
        heard, deaf = chances(retell(view).now), chances(position_of(view))
        for seat in set(range(players)) - {view.seat}:
            gains += [log(heard[seat][card] / deaf[seat][card]) for card in cards_in(state.round.hands[seat])]
    assert fmean(gains) > 0


def test_a_lead_after_a_pass_denies_the_higher_trumps():
    hands = "HQ", "H10", "HJ H8 H7 H6 SA S7 D8 C9 C7", ""
    partner = chances(retell(played(laid_out("jass", *hands), "pass trump:H HQ H10").view(2)).now)[0]
    assert max(partner["H9"], partner["HA"], partner["HK"]) < 0.2 < partner["SQ"]
