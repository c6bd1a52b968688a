"""Positions in other suits, and what makes one a puzzle."""

from itertools import count

import pytest

from tests.rigs.bots import need_search
from tests.rigs.coaching import spot_of, trump_to_choose
from tests.rigs.matches import TABLES, states
from tricktalk.bots import levels
from tricktalk.bots.levels import Weighed
from tricktalk.coach import puzzles
from tricktalk.coach.habits import LESSONS
from tricktalk.coach.spots import in_other_suit
from tricktalk.engine.history import History
from tricktalk.engine.state import setup


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_in_other_suits_a_round_is_played_and_scored_the_same(game, players):
    for end in (state for state in states(game, players, rounds=5, score_limit=99) if state.turn is None):
        spot = spot_of(end)
        ways = spot.exchanges()
        assert len(ways) == (4 if game == "schieber" else 24)
        for suits in ways[1::5]:
            before, after = spot.state().round, spot.exchanged(suits).state().round
            assert (after.points, after.trump) == (before.points, suits.get(before.trump, before.trump))
            assert after.moves == tuple((seat, in_other_suit(move, suits)) for seat, move in before.moves)


def test_a_spot_keeps_the_house_rules_and_drops_the_limits():
    rules = spot_of(trump_to_choose(undertrump="swiss", rounds=1, score_limit=5)).state().rules
    assert (rules.undertrump, rules.rounds, rules.score_limit) == ("swiss", 0, 1000)


def test_a_mistake_comes_back_in_other_suits_with_its_answer_and_reason():
    need_search()
    puzzle = puzzles.disguised(spot_of(trump_to_choose()), "trump:S", 1)
    hand = puzzle.spot.state().view(0).hand
    assert puzzle.right == (puzzle.best,) and puzzle.tempting != "trump:S"
    assert sum(card[0] == puzzle.best[-1] for card in hand) == 6 and puzzle.reason_against("pass").code


@pytest.mark.parametrize(
    ("gaps", "right"),
    [
        ({"trump:S": 20}, ("trump:H",)),
        ({"trump:S": 20, "trump:C": 2}, ("trump:H", "trump:C")),
        ({"trump:S": 5}, None),  # too small a mistake
        ({"trump:S": 20, "trump:C": 1, "trump:D": 1}, None),  # no one move is best
        ({"trump:S": 20, "trump:C": -4}, None),  # the expert's is not the best by the points
    ],
)
def test_one_move_is_clearly_best_and_one_about_as_good_is_right_too(monkeypatch, gaps, right):
    def weigh(view, seed, effort):
        others = (Weighed(move, 50 - gaps.get(move, 30), 0.1) for move in view.legal if move != "trump:H")
        return [Weighed("trump:H", 50, 0), *others]

    need_search()
    monkeypatch.setattr(levels, "weigh", weigh)
    puzzle = puzzles.pose(spot_of(trump_to_choose()), "trump:S", 0)
    assert (puzzle and puzzle.right) == right


@pytest.mark.parametrize(("game", "habits"), [("jass", ["not-giving"]), ("nines", ["trade"]), ("apple", LESSONS)])
@pytest.mark.slow
def test_a_fresh_puzzle_is_about_a_habit_that_was_asked_for(game, habits):
    need_search()
    puzzle = next(filter(None, (puzzles.fresh(History(*setup(game, None)), seed, habits) for seed in count())))
    assert puzzle.habit in habits and {puzzle.best, puzzle.tempting} <= set(puzzle.spot.state().legal())
