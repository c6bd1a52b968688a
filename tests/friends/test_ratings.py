"""Matches with friends are rated on each computer, and friends see each other's rating."""

import pytest

from tests.rigs.coaching import rated
from tests.rigs.words import say
from tricktalk.coach.review import choices
from tricktalk.match.messages import StandIn
from tricktalk.progress.ratings import ratings

pytestmark = pytest.mark.usefixtures("quick_rating")


def counted(friend):
    """The choices that were rated, and those that the seat had."""
    friend.idle()
    saved = friend.app.store.last_played()
    return [one.choices for one in ratings(friend.app.store).all()], len(list(choices(saved.state, saved.seat)))


def test_host_and_guest_are_rated_and_a_watcher_is_not(club):
    omar, lena, ivan = club.table("Omar", "Lena", watchers=["Ivan"], rounds=2)
    club.play(omar, lena, ivan)
    for friend in (omar, lena):
        found, all_choices = counted(friend)
        assert found == [all_choices]
    assert counted(ivan)[0] == []


def test_a_stand_ins_choices_are_left_out(club):
    omar, lena = club.table("Omar", "Lena", rounds=2)
    club.play(omar, lena, until=lambda: lena.view.number == 2)
    own = len(list(choices(omar.visit.link.room.referee.state, lena.view.seat)))
    club.unplug(lena)
    omar.do(lambda: omar.visit.send(StandIn(lena.key)))
    club.play(omar, until=lambda: len(omar.view.tricks) == 7)
    club.plug(lena)
    club.run(20)
    club.play(omar, lena)
    found, all_choices = counted(lena)
    assert own <= found[0] <= own + 1 < all_choices


def test_a_friend_sees_the_rating_also_when_the_other_is_away(club):
    omar, lena = club.befriend("Omar", "Lena")
    ratings(lena.app.store).put(*(rated(n, 1612, "nines") for n in (1, 2)))
    lena.do(lena.app.quit)
    lena = club.friend("Lena").launch()
    club.run(10)
    lena.do(lena.app.quit)
    omar.do(omar.app.quit)
    omar = club.friend("Omar").launch()
    omar.press("j"), omar.choose("Lena"), omar.choose(say("friend-record"))
    assert say("rating-of", name="Lena", game="Nines", rating=f"1610, {say('band-advanced')}") in omar.labels
