import pickle
import random

import pytest

from tests.rigs.coaching import needs_search, ten_to_give, trump_to_choose
from tests.rigs.matches import TABLES, laid_out, played, states
from tricktalk.bots import levels
from tricktalk.bots.levels import Weighed
from tricktalk.coach import hints
from tricktalk.engine.cards import cards_in, mask_of
from tricktalk.narration import coaching
from tricktalk.narration.words import Words


def said(view, hint):
    return coaching.hint(Words(), view, *hint)


def explained(*weighed, for_match=False):
    """No fact speaks for any of these leads."""
    view = played(laid_out("jass", "C10 CQ D10 DQ H10 HQ CJ DJ HJ", "", "", ""), "trump:S").view(0)
    return said(view, hints.explain(view, [Weighed(*each) for each in weighed], for_match))


def test_where_no_reason_applies_the_gain_is_given():
    assert explained(("CQ", 80, 0), ("DQ", 75.8, 1), ("C10", 60, 1)) == (
        "Queen of clubs: on average 4 points better than queen of diamonds."
    )


def test_moves_within_the_noise_or_the_rounding_are_as_good():
    assert explained(("CQ", 80, 0), ("DQ", 79.6, 0.1), ("HQ", 79, 1.2), ("C10", 79, 0.2)) == (
        "Queen of clubs: on average 1 point better than 10 of clubs. About as good: queen of diamonds, queen of hearts."
    )
    every = [(card, 80, 0) for card in ["CQ", "C10", "D10", "DQ", "H10", "HQ", "CJ", "DJ", "HJ"]]
    assert explained(*every) == "Queen of clubs. Any other move is about as good."


def test_a_move_for_the_match_claims_no_gain_in_points():
    assert explained(("CQ", 80, 0), ("DQ", 88, 1), ("HQ", 80.1, 1), for_match=True) == (
        "Queen of clubs: the expert's choice, given the scores."
    )


def test_plain_positions_get_their_plain_hints():
    needs_search()
    view = ten_to_give().view(0)
    assert said(view, hints.advise(view)) == "10 of diamonds: your partner has the trick, so give it points."
    view = trump_to_choose().view(0)
    assert said(view, hints.advise(view)) == "Hearts as trump: you hold 6, with the jack and the 9."


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_hint_is_the_experts_move_whatever_the_hidden_cards(game, players):
    needs_search()
    for state in states(game, players, rounds=1)[:20:9]:
        seat, hands = state.turn, list(state.round.hands)
        left, right = (seat + 1) % players, (seat - 1) % players
        cards, size = list(cards_in(hands[left] | hands[right])), hands[left].bit_count()
        random.Random(1).shuffle(cards)
        hands[left], hands[right] = mask_of(cards[:size]), mask_of(cards[size:])
        other = state._replace(round=state.round._replace(hands=tuple(hands)))
        hint = hints.advise(state.view(seat))
        assert other != state and hint == hints.advise(pickle.loads(pickle.dumps(other.view(seat))))
        assert hint.move == levels.choose(state.view(seat), "expert", hints.SEED)
        assert said(state.view(seat), hint)


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_without_the_search_there_is_still_a_hint_for_every_choice(game, players):
    for state in states(game, players, rounds=1)[:20]:
        view = state.view(state.turn)
        hint = hints.guess(view)
        assert hint.move in view.legal and said(view, hint).lower().startswith(Words().move(hint.move))
