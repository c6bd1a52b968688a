"""The loss of a choice, the scale and the luck."""

import pytest

from tests.rigs.bots import need_search
from tests.rigs.coaching import blundered, played_out, ten_to_give, trump_to_choose
from tests.rigs.matches import TABLES, finished, laid_out, played, states
from tests.rigs.schieber import dealt
from tricktalk.bots import giving_way, levels
from tricktalk.bots.heuristics.partnership import breaches, keeps_customs_better
from tricktalk.coach import hints, rating
from tricktalk.coach.luck import luck_in
from tricktalk.coach.rating import HIGHEST, LOWEST, MARKS, SCALES, fingerprint, loss_of, on_scale, rate_round
from tricktalk.coach.review import Choice, choices


@pytest.mark.parametrize("table", TABLES)
def test_each_level_has_its_mark_and_more_loss_never_rates_higher(table):
    scale = SCALES[table]
    assert [on_scale(share, scale) for share in scale] == list(MARKS.values())
    ratings = [on_scale(step / 100, scale) for step in range(-100, 500)]
    assert ratings == sorted(ratings, reverse=True) and (ratings[0], ratings[-1]) == (HIGHEST, LOWEST)


def test_a_blunder_is_a_loss_and_the_best_move_none():
    need_search()
    view = ten_to_give().view(0)
    assert loss_of(Choice(view, "D10")) == ("D10", 0, 0)
    better, amount, _ = loss_of(Choice(view, "C6"))
    assert better == "D10" and 3 <= amount <= 12


def test_a_contract_that_multiplies_the_opponents_points_more_is_a_loss():
    need_search()
    view = played(dealt("DJ D9 DQ D7 D8 SJ H10 C10 CQ", "", "", "", dealer=1), "pass").view(0)
    assert loss_of(Choice(view, "trump:obenabe")).amount > 50


@pytest.mark.parametrize(("game", "players"), TABLES)
@pytest.mark.sweep
def test_the_hints_move_is_never_a_loss(game, players):
    need_search()
    for view in (state.view(state.turn) for state in states(game, players, rounds=1)[:24:3]):
        assert len(view.legal) == 1 or loss_of(Choice(view, hints.advise(view).move)).amount == 0


def test_a_small_loss_is_excused_for_the_hints_move_alone(monkeypatch):
    need_search()
    view = ten_to_give().view(0)
    monkeypatch.setattr(levels, "lost_by", lambda *_: levels.Loss("S6", 1.0, 0.5))
    assert [loss_of(Choice(view, move)).amount for move in ("D10", "C6")] == [0, 1]


def test_keeping_a_custom_is_no_loss_even_where_the_expert_leaves_it(monkeypatch):
    need_search()
    from tricktalk.bots.search import loss

    view = played(laid_out("jass", "H6 HK CA C7 D6 D7 D8 S6 S7", "", "HJ H9 HA H10", ""), "pass trump:H").view(0)
    assert "CA" in breaches(view) and keeps_customs_better(view, "HK", "CA")
    monkeypatch.setattr(loss.Race, "run", lambda race, *_: setattr(race, "leader", "CA"))
    assert levels.lost_by(view, "HK", 0) == ("HK", 0, 0) and levels.lost_by(view, "D6", 0).better == "CA"


def test_only_the_choices_that_count_are_weighed_and_a_mistake_has_its_place(quick_rating):
    state = finished("jass", rounds=1)
    made = list(choices(state, 0))
    wrong = next(choice for choice in made if choice.move != choice.view.legal[0])
    assert rate_round(state.history, state.round, 0).choices == len({*map(fingerprint, made)}) > 3
    one = rate_round(state.history, state.round, 0, {fingerprint(wrong)})
    assert (one.choices, [mistake.place for mistake in one.mistakes]) == (1, [len(wrong.view.moves)])
    assert rating.rating_of(state.history, [rate_round(state.history, state.round, 0, ())]) is None


@pytest.mark.parametrize(("game", "players"), TABLES)
@pytest.mark.sweep
def test_luck_adds_up_to_nothing_and_depends_on_the_deal_alone(game, players):
    first, *_, last = states(game, players, rounds=1)
    other_play = played_out(first._replace(rules=first.rules._replace(score_limit=1)))
    luck = luck_in(last.history, last.rounds[0])
    assert any(luck) and sum(luck) == pytest.approx(0) and luck == luck_in(other_play.history, other_play.round)


def test_a_great_hand_is_good_luck_however_it_is_thrown_away():
    state = blundered()
    assert luck_in(state.history, state.round)[0] > 40


def test_long_work_gives_way_all_along(monkeypatch):
    need_search()
    asked, state = [], blundered()
    monkeypatch.setattr(giving_way, "to_urgent_work", lambda: asked.append(1))
    luck_in(state.history, state.round)
    for_luck = len(asked)
    loss_of(Choice(trump_to_choose().view(0), "trump:S"))
    assert len(asked) > for_luck > 36
