"""The search's own picture of a round agrees with the engine's."""

import pytest

from tests.rigs.bots import random_round
from tests.rigs.matches import TABLES, onward
from tricktalk.bots.hidden_cards import place_unseen
from tricktalk.bots.policy import position as p
from tricktalk.bots.policy.from_view import NUMBERS, retell
from tricktalk.engine.cards import INDEX, mask_of
from tricktalk.engine.knowledge import as_dealt, knowledge
from tricktalk.engine.rounds import TRICK, awarded

every_table = pytest.mark.parametrize(("game", "players"), TABLES)


@every_table
def test_a_retold_view_has_the_engines_turn_hand_and_legal_cards(game, players):
    for state in (state for seed in range(12) for state in random_round(game, players, seed)):
        view = state.view(state.turn)
        s, known = retell(view).now, knowledge(view)
        assert (s[p.SEAT], tuple(s[: players + 1])) == (view.seat, known.known)
        assert p.outstanding(s) == known.outstanding
        assert [s[p.TAKEN + side] for side in range(p.sides(s))] == [
            awarded(view.awards, side, TRICK) for side in range(p.sides(s))
        ]
        if not view.choosing:
            assert p.playable(s) == mask_of(move for move in view.legal if move in INDEX)


@every_table
def test_a_round_ends_with_the_engines_result(game, players):
    for seed in range(30):
        state = random_round(game, players, seed)[-1]
        view, over = state.view(state.turn), next(onward(state, seed)).round
        s = retell(view).now
        s[:players] = state.round.hands
        p.count_melds(s)
        p.make(s, NUMBERS[view.legal[0]])
        results = state.game.changes(over.points) if game == "apple" else over.points
        assert [p.result(s, seat) for seat in range(players)] == [results[state.game.side(n)] for n in range(players)]


@every_table
@pytest.mark.sweep
def test_the_unseen_cards_are_placed_where_they_can_be(game, players):
    for state in (state for seed in range(12) for state in random_round(game, players, seed)):
        view, round = state.view(state.turn), state.round
        known, world = knowledge(view), place_unseen(view)
        assert sum(world) == known.unseen
        assert [(world[n] | known.known[n]).bit_count() for n in range(players)] == [h.bit_count() for h in round.hands]
        assert not any(cards & missing for cards, missing in zip(world, known.missing, strict=False))
        assert as_dealt(view, (*round.hands, round.spare)) == (*map(mask_of, (*round.deal.hands, round.deal.spare)),)


@every_table
def test_cards_that_count_as_equal_have_a_playable_stand_in_of_their_suit(game, players):
    merged = 0
    for state in (state for seed in range(12) for state in random_round(game, players, seed)):
        view = state.view(state.turn)
        s = retell(view).now
        for card in (INDEX[move] for move in view.legal if move in INDEX):
            twin = p.stand_in(s, card, p.distinct_cards(s))
            assert (p.playable(s) & p.distinct_cards(s)) >> twin & 1
            assert twin >> 4 == card >> 4
            merged += twin != card
    assert merged
