import random
import time

import pytest

from tests.rigs.matches import TABLES, onward, states, stored, told
from tests.rigs.words import say
from tricktalk.engine.errors import TricktalkError

NINES = states("nines", rounds=2)


def games_played(store):
    return sum(figures["games_played"] for levels in store.statistics().values() for figures in levels.values())


def test_an_empty_home_has_nothing_and_looking_creates_nothing(store, home):
    assert (store.last_played(), store.unfinished(), store.finished(), store.statistics()) == (None, [], [], {})
    assert (told(store), home.exists()) == ([], False)


@pytest.mark.parametrize(("game", "players"), TABLES)
@pytest.mark.sweep
def test_every_deal_and_move_is_on_the_disk_as_soon_as_it_is_kept(window, game, players):
    history, other = states(game, players, rounds=2, undertrump="swiss"), window()
    saved = window().begin(history[0], 1, "expert", True)
    for state in history:
        saved.keep(state)
        assert other.last_played().state == state


def test_the_header_comes_back(window):
    saved = window().begin(NINES[0], -(2**80), "beginner", False, seat=2)
    again = window().load(saved.id)
    assert (again.id, again.seed, again.level, again.counts, again.seat) == (saved.id, -(2**80), "beginner", False, 2)


def test_a_match_may_begin_in_the_middle_and_skip_ahead(window):
    stored(window(), [NINES[10], NINES[-5]])
    assert window().last_played().state == NINES[-5]


def test_a_new_match_leaves_the_unfinished_ones_and_the_last_played_comes_first(store):
    first, second, done = stored(store, NINES[:5]), stored(store, NINES[:50], "beginner"), stored(store, NINES)
    assert (store.last_played().id, store.last_played(unfinished=True).id) == (done.id, second.id)
    first.keep(NINES[5])
    assert [one.id for one in store.unfinished()] == [first.id, second.id]
    (listed,) = store.unfinished(1, 1)
    assert listed == second.header
    assert (listed.game, listed.heading, listed.rounds, listed.won) == ("nines", "beginner", 2, None)
    assert listed.scores == NINES[49].round.scores
    assert abs(listed.when.timestamp() - time.time()) < 600
    assert [(one.id, one.won) for one in store.finished()] == [(done.id, NINES[-1].winner == 0)]


def test_a_clock_that_is_set_back_does_not_change_which_match_was_last(store, monkeypatch):
    stored(store, NINES[:2])
    monkeypatch.setattr(time, "time", lambda: 1_000_000_000.0)
    assert stored(store, NINES[:3]).id == store.last_played().id


def test_a_discarded_match_is_gone_but_stays_counted(store):
    saved = stored(store, NINES)
    store.discard(saved.id)
    assert (store.finished(), games_played(store)) == ([], 1)
    with pytest.raises(TricktalkError, match="save-match-gone"):
        store.load(saved.id)


def test_a_match_counts_when_it_ends_and_only_once(store):
    saved = stored(store, NINES[:-1])
    assert games_played(store) == 0
    saved.keep(NINES[-1])
    saved.keep(NINES[-1])
    store.load(saved.id).keep(NINES[-1])
    assert (games_played(store), len(store.finished()), told(store)) == (1, 1, [])


def test_a_match_that_does_not_count_is_kept_all_the_same(store):
    stored(store, NINES, counts=False)
    assert (store.statistics(), len(store.finished())) == ({}, 1)


def test_resetting_the_statistics_keeps_the_matches(store):
    done, going = stored(store, NINES), stored(store, NINES[:-1])
    store.reset_statistics()
    store.load(done.id).keep(NINES[-1])
    assert (store.statistics(), store.form("nines", "expert"), len(store.finished())) == ({}, [], 1)
    going.keep(NINES[-1])
    assert games_played(store) == 1


def test_two_windows_on_one_match_fork_it_and_it_counts_once(window):
    one, other = window(), window()
    first = stored(one, NINES[:50])
    second = other.load(first.id)
    theirs = list(onward(NINES[49], 1, random.Random(9)))
    for saved, history in ((first, NINES[50:]), (second, theirs)):
        for state in history:
            saved.keep(state)
    assert theirs[-1] != NINES[-1]
    assert (one.load(first.id).state, one.load(second.id).state) == (NINES[-1], theirs[-1])
    assert (games_played(one), len(one.finished()), one.unfinished()) == (1, 2, [])
    assert (told(one), told(other)) == ([], [say("save-forked")])


def test_a_match_that_another_window_discards_comes_back_whole_with_its_next_move(window):
    saved = stored(window(), NINES[:50])
    window().discard(saved.id)
    saved.keep(NINES[50])
    assert window().last_played().state == NINES[50]


@pytest.mark.parametrize("back_to", [48, 45, 20])
def test_moves_that_are_taken_back_leave_the_disk_and_no_others(window, back_to):
    store = window()
    saved = stored(store, NINES[:50])
    saved.keep(NINES[back_to])
    assert (window().last_played().state, len(store.unfinished()), told(store)) == (NINES[back_to], 1, [])


def test_a_match_that_leaves_the_statistics_stays_out_after_it_is_resumed(window):
    stored(window(), NINES[:50]).keep(NINES[49], counts=False)
    store = window()
    saved = store.last_played()
    saved.keep(NINES[-1])
    assert (saved.counts, games_played(store), len(store.finished())) == (False, 0, 1)


def test_matches_with_friends_have_their_own_statistics_and_are_not_resumed_alone(window):
    done, going = stored(window(), NINES[-1:], seat=2, kind="guest"), stored(window(), NINES[:50], kind="guest")
    store = window()
    assert list(store.statistics()["nines"]) == ["friends"]
    assert ([one.id for one in store.finished()], store.last_played().id) == ([done.id], going.id)
    assert (store.unfinished(), store.last_played(unfinished=True), told(store)) == ([], None, [])


def test_rounds_of_another_history_replace_all_that_differ(window):
    other = states("nines", seed=2, rounds=2)[-1]
    stored(window(), NINES[:50]).keep(other)
    assert window().last_played().state == other
