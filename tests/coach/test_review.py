from itertools import islice, pairwise, permutations

import pytest

from tests.rigs.bots import need_search
from tests.rigs.coaching import ten_to_give, trump_to_choose
from tests.rigs.matches import TABLES, laid_out, played, states
from tests.rigs.schieber import dealt
from tricktalk.bots import levels
from tricktalk.bots.levels import Weighed
from tricktalk.coach import habits, hints, playouts, review
from tricktalk.coach.outlook import Outlook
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
    need_search()
    small, large = Choice(ten_to_give().view(0), "C6"), Choice(trump_to_choose().view(0), "trump:S")
    first, second = review.costly(map(review.judge, (small, small._replace(move="D10"), large)))
    assert (first.choice, first.better, second.choice, second.better) == (large, "trump:H", small, "D10")
    assert first.loss > 40 and 3 <= second.loss <= 12


def test_a_blunder_is_told_though_no_plan_explains_it(monkeypatch):
    need_search()
    monkeypatch.setattr(hints, "reason_for", lambda *_: None)
    verdict = review.judge(Choice(ten_to_give().view(0), "C6"))
    assert (verdict.better, verdict.reason.code, verdict.reason.other) == ("D10", "tried", "C6")


def five_diamonds():
    """The partner has passed. In Obenabe this hand lost 147 to 384, which is more points than diamonds bring it."""
    return played(dealt("DJ D9 DQ D7 D8 SJ H10 C10 CQ", "", "", "", dealer=1), "pass").view(0)


@pytest.mark.parametrize("move", ["trump:obenabe", "trump:undenufe"])
def test_a_contract_that_multiplies_the_opponents_points_more_is_a_loss(move):
    need_search()
    verdict, hint = review.judge(Choice(five_diamonds(), move)), hints.advise(five_diamonds())
    assert verdict.better == hint.move == "trump:D" and verdict.loss > 50
    assert move not in hint.equals


def test_no_contract_is_praised_for_the_own_points_that_its_multiplier_brings():
    need_search()
    look = Outlook(five_diamonds())
    assert playouts.seen(look, "trump:obenabe", "trump:D").code == "better"
    assert playouts.seen(look, "trump:D", "trump:obenabe").code in ("ahead", "ahead-by")


@pytest.mark.parametrize(("game", "players"), TABLES)
@pytest.mark.sweep
def test_a_hint_that_was_followed_is_never_blamed(game, players):
    need_search()
    for state in states(game, players, rounds=1)[:12:6]:
        choice = Choice(state.view(state.turn), hints.advise(state.view(state.turn)).move)
        assert review.judge(choice) == Verdict(choice)


@pytest.mark.parametrize(
    ("first", "second", "error", "told"), [(9, 8, 1, 8), (9, 8, 3, 0), (9, 2, 0.1, 0), (2, 9, 0.1, 0), (9, -5, 1, 0)]
)
def test_only_a_loss_that_a_second_look_finds_beyond_the_noise_is_told(monkeypatch, first, second, error, told):
    def weigh(view, seed, effort=1.0):
        loss = first if seed == hints.SEED else second
        return [Weighed("D10", 80, 0), *(Weighed(move, 80 - loss, error) for move in view.legal if move != "D10")]

    monkeypatch.setattr(levels, "weigh", weigh)
    assert review.judge(Choice(ten_to_give().view(0), "C6")).loss == told


def test_one_who_kept_to_a_lesson_is_not_blamed_for_the_mistake_that_it_warns_of():
    short = laid_out("jass", "C6 CA D7 DA H7 HJ HK S7 SA", "", "", "")
    found = [habits.habit_of(state.view(0), "pass", "trump:H") for state in (short, trump_to_choose())]
    assert found == ["by-the-book", "passing"]


def verdict(state, move, better, loss=10.0):
    return Verdict(Choice(state.view(0), move), better, loss)


def test_the_habit_is_the_kind_of_mistake_that_adds_up_to_most():
    kept = verdict(ten_to_give(), "C6", "D10")
    found = [verdict(trump_to_choose(), "pass", "trump:H", 15), kept, kept]
    name, times, loss, lesson = habits.costliest(found)
    assert (name, times, loss, lesson.name) == ("not-giving", 2, 20, "partner")
    assert habits.costliest(found[:2]) is None  # One choice is no habit.
    assert habits.costliest([found[0], *found]).lesson.name == "passing"
    upside_down = played(dealt("C6 CA", "", "", ""), "trump:undenufe")
    assert habits.costliest([verdict(upside_down, "CA", "C6")] * 2).lesson.name == "undenufe"


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_every_mistake_has_a_habit_and_a_lesson_that_fits_the_game(game, players):
    for state in states(game, players, rounds=5)[:-1:3]:
        view = state.view(state.turn or 0)
        for move, better in islice(permutations(view.legal, 2), 0, None, 1 if view.choosing else 5):
            name, *_, lesson = habits.costliest([Verdict(Choice(view, move), better, 1)] * 2)
            assert lesson.game == game or (game, lesson.game) == ("schieber", "jass"), name
