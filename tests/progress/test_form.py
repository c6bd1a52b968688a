"""What rated matches add up to."""

import sqlite3
from contextlib import closing

import pytest

from tests.rigs.coaching import rated
from tricktalk.progress.form import prowess
from tricktalk.progress.ratings import ratings
from tricktalk.storage.store import Store


def after(*matches):
    with closing(Store()) as store:
        ratings(store).put(*matches)
        return prowess(store, "jass")


def test_the_rating_is_the_mean_of_the_latest_choices_and_the_luck_the_sum_of_all():
    found = after(*(rated(n, 800 if n < 20 else 1400, luck=3) for n in range(1, 30)), rated(40, 2000, game="nines"))
    assert (found.rating, found.choices, found.matches, found.luck) == (1400, 1000, 29, 87)
    assert found.charted == (800,) * 19 + (1400,) * 10 and found.trend == ("up", 800, 1400)


def test_it_is_provisional_at_first_and_a_short_match_weighs_little():
    assert after(rated(1, None, choices=0)) is None
    found = after(rated(2, 1000, choices=90), rated(3, 2000, choices=10))
    assert (found.rating, found.is_provisional, found.trend) == (1100, True, None)
    assert not after(rated(4, 1100)).is_provisional


@pytest.mark.parametrize(("lately", "way"), [(1300, "level"), (1100, "level"), (1600, "up"), (800, "down")])
def test_a_difference_that_chance_could_make_is_no_trend(lately, way):
    assert after(*(rated(n, 1200 if n <= 3 else lately) for n in range(1, 7))).trend == (way, 1200, lately)


def test_the_habit_is_a_frequent_one_that_has_a_name_and_what_has_become_rare_is_praised():
    earlier = (rated(n, 1200, not_giving=4, not_cutting=1) for n in range(1, 11))
    lately = (rated(n, 1200, wrong_card=5, not_cutting=1, kitty=2 * (n == 11)) for n in range(11, 21))
    found = after(*earlier, *lately)
    assert (found.habit, found.improved) == ("not-cutting", "not-giving")


def test_the_habit_that_is_praised_is_not_the_one_to_work_on():
    found = after(*(rated(n, 1200, not_giving=6 * (n < 4), not_cutting=1) for n in range(1, 7)))
    assert (found.habit, found.improved) == ("not-cutting", "not-giving")


def test_two_mistakes_are_no_habit():
    assert after(rated(1, 1200, not_giving=2)).habit == ""


def test_a_damaged_row_is_passed_over(home):
    after(rated(1, 1200), rated(2, 1600), rated(3, 1600))
    with closing(sqlite3.connect(home / "matches.db")) as database, database:
        database.execute("UPDATE ratings SET rating = 1e9 WHERE match = 2")
        database.execute("UPDATE ratings SET habits = 'x', luck = 'y' WHERE match = 3")
    assert after().rating == 1200
