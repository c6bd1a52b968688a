"""When a mistake comes back."""

from datetime import date, timedelta

import pytest
from msgspec.structs import replace

from tests.rigs.coaching import spot_of
from tests.rigs.matches import finished, states
from tricktalk.coach.rating import rate_round
from tricktalk.progress.puzzle_box import FROM_A_MATCH, MOST_UNSHOWN, PuzzleBox, is_sound
from tricktalk.storage.store import Store

DAY = date(2027, 3, 4)


def on(store, day, game="jass"):
    return PuzzleBox(store, game, DAY + timedelta(days=day))


@pytest.mark.parametrize(
    ("answers", "days"), [("++", [1, 4]), ("-+-++", [1, 4, 11, 41, 71]), ("+-+-", [1, 4, 11, 41, 71])]
)
def test_it_comes_back_after_longer_and_longer_until_it_is_right_twice_running(answers, days):
    store, state, shown = Store(), states("jass")[9], []
    on(store, 0).note_fresh(spot_of(state), state.legal()[0], "wrong-card", is_right=False)
    for day in range(72):
        for boxed in on(store, day).due():
            on(store, day).note_own(boxed, answers[len(shown) :].startswith("+"))
            shown.append(day)
    assert shown == days and on(store, 0, "nines").due() == []


def test_a_match_brings_a_few_and_they_never_pile_up(quick_rating):
    store = Store()
    for seed in range(MOST_UNSHOWN // FROM_A_MATCH + 2):
        match = finished("jass", seed=seed, rounds=2).history
        on(store, seed).add_mistakes(match, [rate_round(match, round, 0) for round in match.rounds])
        assert seed or (len(on(store, 0).due()), len(on(store, 1).due())) == (0, FROM_A_MATCH)
    due = on(store, 99).due()
    assert len(due) == MOST_UNSHOWN and due[0].due == DAY + timedelta(days=3) and all(map(is_sound, due))
    assert not is_sound(replace(due[0], spot=replace(due[0].spot, moves=("six",))))


def test_answers_are_counted_by_the_day():
    store, state = Store(), states("jass")[9]
    for is_right in (True, False, True):
        on(store, 0).note_fresh(spot_of(state), state.legal()[0], "wrong-card", is_right)
    assert [(box.so_far.answered, box.so_far.solved) for box in (on(store, 0), on(store, 1))] == [(3, 2), (0, 0)]
