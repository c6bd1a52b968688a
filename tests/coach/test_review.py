from itertools import pairwise

import pytest

from tests.rigs.coaching import needs_search, ten_to_give, trump_to_choose
from tests.rigs.matches import TABLES, states
from tricktalk.bots import levels
from tricktalk.bots.levels import Weighed
from tricktalk.coach import hints, review
from tricktalk.coach.review import Choice, Verdict


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_the_choices_are_the_seats_unforced_moves_with_the_views_of_their_time(game, players):
    history = states(game, players, rounds=2)
    wanted = [
        Choice(state.view(1), after.round.moves[-1][1])
        for state, after in pairwise(history)
        if state.turn == 1 and len(state.legal()) > 1
    ]
    assert list(review.choices(history[-1], 1)) == wanted
    assert list(review.choices(history[-1], 1, first=2)) == [choice for choice in wanted if choice.view.number > 1]


def test_blunders_are_found_and_the_costliest_comes_first():
    needs_search()
    small, large = Choice(ten_to_give().view(0), "C6"), Choice(trump_to_choose().view(0), "trump:S")
    first, second = review.costly(map(review.judge, (small, small._replace(move="D10"), large)))
    assert (first.choice, first.better, second.choice, second.better) == (large, "trump:H", small, "D10")
    assert first.loss > 40 and 3 <= second.loss <= 12


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_hint_that_was_followed_is_never_blamed(game, players):
    needs_search()
    for state in states(game, players, rounds=1)[:12:6]:
        choice = Choice(state.view(state.turn), hints.advise(state.view(state.turn)).move)
        assert review.judge(choice) == Verdict(choice)


@pytest.mark.parametrize(
    ("first", "second", "error", "told"), [(9, 8, 1, 8), (9, 8, 3, 0), (9, 2, 0.1, 0), (2, 9, 0.1, 0), (9, -5, 1, 0)]
)
def test_only_a_loss_that_a_second_look_finds_beyond_the_noise_is_told(monkeypatch, first, second, error, told):
    def weigh(view, seed, effort=1.0):
        return [Weighed("D10", 80, 0), Weighed("C6", 80 - (first if seed == hints.SEED else second), error)]

    monkeypatch.setattr(levels, "weigh", weigh)
    assert review.judge(Choice(ten_to_give().view(0), "C6")).loss == told
