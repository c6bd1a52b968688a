"""A table outlives its host."""

import re
import sqlite3
from contextlib import closing
from itertools import product

import pytest
from msgspec.structs import replace

from tests.friends.test_nothing_lost import games_played, play_to, state_of
from tests.rigs.words import pattern, say
from tricktalk.app.effects import Say
from tricktalk.engine.deals import first_state, next_deal
from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.state import State
from tricktalk.match import messages as m
from tricktalk.match.company import last_evening
from tricktalk.match.roster import Handover
from tricktalk.net import carrying
from tricktalk.net.roll_call import Standing, prevails

pytestmark = pytest.mark.slow
BACK = say("friends-back-match", game="Jass", names="Lena and Nour")


@pytest.fixture
def table(club):
    """In the second of five rounds."""
    friends = club.table("Omar", "Lena", "Nour", rounds=5)
    play_to(club, friends, 2)
    return friends


def hosts(*friends):
    return {friend.visit.roster.host.name for friend in friends if friend.visit.link.linked}


def assert_one_record(club, *friends, counted=None):
    club.play(*friends)
    first, *others = map(state_of, friends)
    assert first.winner is not None and others == [first] * len(others)
    assert list(map(games_played, friends)) == (counted or [1] * len(friends))


def test_it_is_offered_after_half_a_minute_the_others_follow_and_the_old_host_gets_the_seat_back(club, table):
    omar, lena, nour = table
    finished, hand = state_of(lena).rounds, nour.view.hand
    omar.crash()
    club.run(29)
    lena.press("j")
    assert say("carry-item") not in lena.labels
    lena.press("escape")
    club.run(1)
    assert say("carry-offer") in lena.since()
    lena.press("j", "enter")
    club.run(1)
    assert say("carry-other", name="Lena") in nour.heard and say("carry-own") in lena.heard
    assert [friend.since().count(say("room-anew", number=2)) for friend in (lena, nour)] == [1, 1]
    assert not set(hand) <= set(nour.view.hand) and nour.visit.roster.at(0).stand_in
    play_to(club, (lena, nour), 2, tricks=4)
    omar = club.friend("Omar").launch()
    assert omar.heard[0] == say("main-awaits") and omar.labels[0] == BACK
    omar.press("enter")
    club.run(1)
    said = [effect for effect in omar.effects if isinstance(effect, Say)]
    last_cut = max(place for place, one in enumerate(said) if one.interrupt)
    assert say("room-open-again") in [one.text for one in said[:last_cut]]
    assert say("carry-other", name="Lena") in [one.text for one in said[last_cut:]]
    assert omar.view.seat == 0 and len(omar.book.tables) == 1
    assert_one_record(club, omar, lena, nour)
    assert state_of(omar).rounds[:1] == finished and not re.search(pattern("deal-failed"), nour.since())


def test_an_enter_that_was_meant_for_carrying_on_does_nothing_else_when_another_was_quicker(club, table):
    omar, lena, nour = table
    omar.crash()
    club.run(30)
    nour.press("j")
    lena.press("j", "enter")
    club.run(1)
    sent = len(lena.received)
    assert nour.press("enter").startswith(say("command-friends")) and len(lena.received) == sent


def test_after_a_crash_a_guest_too_hears_of_the_match_first_and_can_carry_it_on_from_there(club, table):
    for friend in table:
        friend.crash()
    lena, nour = club.friend("Lena").launch(), club.friend("Nour").launch()
    assert lena.heard[0] == say("main-awaits")
    lena.press("enter")
    club.run(31)
    lena.press("j", "enter")
    assert say("room-awaits", names="Nour") in lena.since()
    nour.press("enter")
    club.run(3)
    assert_one_record(club, lena, nour)


def test_a_host_who_was_lost_in_the_first_round_is_one_of_the_last_evenings_people(club):
    omar, lena, nour = club.table("Omar", "Lena", "Nour", rounds=1)
    omar.crash()
    club.run(30)
    lena.press("j", "enter")
    club.run(1)
    assert_one_record(club, lena, nour)
    for friend in (lena, nour):
        assert [part.name for part in last_evening(friend.app.store).seated.values()] == ["Omar", "Lena", "Nour"]


def test_a_host_who_leaves_names_who_carries_on(club, table):
    omar, lena, nour = table
    omar.press("j")
    for label in (say("room-leave"), say("leave-hand-over", name="Nour")):
        said = omar.choose(label)
    assert say("leave-deals-anew") in said
    omar.press("enter")
    club.run(1)
    assert hosts(lena, nour) == {"Nour"} and lena.visit.link.linked
    omar.choose(BACK)
    assert_one_record(club, omar, lena, nour)


@pytest.mark.parametrize("order", [(1, 2), (2, 1)])
def test_of_two_who_carry_on_at_once_the_lower_seat_keeps_the_table(club, order):
    friends = club.table("Omar", "Lena", "Nour", "Sam", rounds=3)
    play_to(club, friends, 2)
    friends[0].crash()
    club.part(friends[1], friends[2])
    for seat in order:
        friends[seat].carry_on()
        club.run(3)
    club.apart.clear()
    club.run(10)
    assert hosts(*friends[1:]) == {"Lena"}
    assert_one_record(club, *friends[1:])


def test_the_table_with_more_finished_rounds_is_kept(club, table):
    omar, lena, nour = table
    omar.crash()
    club.part(lena, nour)
    lena.carry_on()
    nour.carry_on().choose(say("room-stand-in", name="Lena"))
    play_to(club, (nour,), 3)
    club.apart.clear()
    club.run(30)
    assert hosts(lena, nour) == {"Nour"} and lena.view.number == 3
    assert_one_record(club, lena, nour)


def test_nobody_follows_while_they_still_reach_the_host(club, table):
    omar, lena, nour = table
    club.part(lena, omar)
    view = nour.view
    lena.carry_on()
    club.run(60)
    assert hosts(omar, nour) == {"Omar"} and nour.view == view
    club.apart.clear()
    club.run(30)
    assert hosts(*table) == {"Omar"} and nour.view == view
    assert_one_record(club, *table)


def test_two_copies_that_never_meet_count_once_each_also_when_they_do_meet_later(club):
    omar, lena = friends = club.table("Omar", "Lena", rounds=3, befriend=True)
    play_to(club, friends, 3)
    club.part(omar, lena)
    lena.carry_on()
    omar.do(lambda: omar.visit.send(m.StandIn(lena.key)))
    club.play(omar, lena)
    ends = [state_of(friend) for friend in friends]
    assert ends[0] != ends[1] and None not in [end.winner for end in ends]
    club.apart.clear()
    lena.menu().join(omar.menu().host().invite)
    club.run(700)
    assert [state_of(friend) for friend in friends] == ends and list(map(games_played, friends)) == [1, 1]


def test_a_round_that_only_a_follower_had_finished_is_not_lost(club, table):
    omar, lena, nour = table
    club.unplug(lena)
    omar.do(lambda: omar.visit.send(m.StandIn(lena.key)))
    play_to(club, (omar, nour), 4)
    finished = state_of(nour).rounds
    omar.crash()
    club.plug(lena)
    lena.carry_on()
    club.run(5)
    assert lena.view.number == nour.view.number == 4 and state_of(lena).rounds == finished


@pytest.mark.parametrize("as_friends", [False, True])
def test_a_host_who_stayed_away_gets_the_result_when_they_next_meet(club, as_friends):
    omar, lena = friends = club.table("Omar", "Lena", rounds=3, befriend=as_friends)
    play_to(club, friends, 3)
    omar.crash()
    club.play(lena.carry_on())
    omar = club.friend("Omar").launch()
    if not as_friends:
        omar.join(lena.menu().host().invite)
    assert re.search(pattern("result-arrived"), omar.since()) and omar.book.awaiting == []
    assert state_of(omar) == state_of(lena) and games_played(omar) == 1


def test_a_last_card_that_only_the_old_host_had_stored_ends_the_match_for_all(club):
    omar, lena, nour = friends = club.table("Omar", "Lena", "Nour", rounds=1)
    club.play(*friends, until=lambda: len(omar.view.tricks) == 8)
    omar.muffled = True
    room = omar.visit.link.room
    while room.under_way:
        omar.do(lambda: room._moved(room.referee.play(room.referee.state.legal()[0])))
    ended = state_of(omar)
    omar.crash()
    lena.carry_on()
    club.run(10)
    omar = club.friend("Omar").go_back()
    club.run(30)
    assert [(state_of(friend), games_played(friend)) for friend in (omar, lena, nour)] == [(ended, 1)] * 3
    assert say("room-ended-elsewhere") in " ".join(nour.labels)


def test_friends_are_called_back_to_a_kept_match(club):
    friends = club.table("Omar", "Lena", rounds=2, befriend=True)
    play_to(club, friends, 2)
    view = friends[1].view
    for friend in friends:
        friend.crash()
    omar, lena = club.friend("Omar").launch(), club.friend("Lena").launch()
    lena.press("enter")
    assert say("call-back", name="Lena", game="Jass") in omar.since()
    omar.press("j", "enter")
    club.run(3)
    assert lena.view == view and hosts(omar, lena) == {"Omar"}


def test_a_match_that_its_host_has_ended_is_not_offered_again(club):
    omar, lena = club.table("Omar", "Lena", befriend=True)
    lena.crash()
    omar.do(lambda: omar.visit.leave(for_good=True))
    omar.menu()
    assert club.friend("Lena").launch().book.awaiting == []


def take_seat(host, watcher, seat):
    host.do(lambda: host.visit.send(m.GiveSeat(watcher.key, seat)))


def test_someone_who_sat_down_in_this_round_is_followed_by_the_old_host_and_by_one_who_never_met_them(club, table):
    omar, lena, nour = table
    nour.crash()
    take_seat(omar, sam := club.friend("Sam").join(omar.invite), 3)
    omar.crash()
    sam.carry_on()
    club.run(5)
    omar, nour = club.friend("Omar").go_back(), club.friend("Nour").go_back()
    club.run(30)
    assert hosts(omar, lena, nour) == {"Sam"}
    assert_one_record(club, omar, lena, nour, sam)


def test_a_match_that_was_handed_over_is_not_taken_for_closed(club):
    omar, lena, nour = club.table("Omar", "Lena", "Nour", befriend=True)
    nour.crash()
    omar.do(lambda: omar.visit.hand_over(lena.key))
    omar.menu().go_back()
    club.run(5)
    omar.do(lambda: omar.visit.leave(for_good=True))
    assert len(club.friend("Nour").launch().book.awaiting) == 1


def test_it_is_offered_also_while_the_host_has_another_table_open(club, table):
    omar, lena, nour = table
    omar.menu().host()
    club.run(31)
    assert lena.since().count(say("farewell-other-table")) == 1
    lena.press("j", "enter")
    club.run(5)
    assert hosts(lena, nour) == {"Lena"} and nour.visit.link.linked


def test_a_host_without_a_seat_comes_back_after_two_have_carried_on(club):
    omar, lena, nour = club.table("Omar", "Lena", "Nour", wishes={"seat": None})
    for gone, heir in ((omar, lena), (lena, nour)):
        gone.crash()
        heir.carry_on()
        club.run(5)
    omar = club.friend("Omar").go_back()
    club.run(30)
    assert omar.visit.link.linked and hosts(omar) == {"Nour"}


def test_a_removal_and_the_chat_go_with_the_match(club):
    omar, lena, nour, sam = club.table("Omar", "Lena", "Nour", "Sam", befriend=True)
    omar.do(lambda: omar.visit.send(m.Remove(sam.key)))
    club.unplug(nour)
    omar.type("say before")
    omar.crash()
    club.run(30)
    lena.type("say unlinked")
    lena.press("j", "enter")
    club.plug(nour)
    club.run(5)
    assert [line.said.text for line in nour.visit.chat.lines] == ["before", "unlinked"]
    assert say("farewell-removed") in sam.join(lena.invite).since()


# Rounds of one's own making


def invented(state, rounds):
    made = first_state(*state[:3], 7)
    while True:
        while made.turn is not None:
            made, _ = made.play(made.legal()[0])
        if made.round.number == rounds:
            return State.after(made.history)
        made, _ = made.deal(next_deal(made, 7))


def test_a_copy_that_was_changed_cannot_be_carried_on(club, table):
    omar, lena, _ = table
    omar.crash()
    lena.crash()
    lena = club.friend("Lena")
    lena.app.store.last_played().keep(invented(state_of(lena), 1))
    with pytest.raises(TricktalkError, match="carry-unsigned"):
        lena.carry_on()


@pytest.mark.parametrize("claim", ["the host's signature", "that there were none"])
def test_nobody_follows_to_rounds_of_the_carriers_own_making(club, table, claim):
    omar, lena, nour = table
    omar.crash()
    lena.crash()
    lena, finished = club.friend("Lena"), state_of(nour)
    hosted = carrying.carry_on(lena.book, lena.book.awaiting[0])
    lena.app.store.last_played().keep(invented(finished, 2))
    if claim == "that there were none":
        hosted.seating.roster = replace(hosted.roster, handovers=(Handover(omar.key, 0, ""),))
        lena.book.keep_table(hosted)
    lena.go_back()
    club.run(60)
    assert nour.since().count(say("carry-other-rounds")) == 1 and state_of(nour) == finished
    omar = club.friend("Omar")
    lena.crash()
    omar.go_back()
    club.run(30)
    assert hosts(omar, nour) == {"Omar"} and nour.visit.link.linked


def test_nor_does_a_watcher(club):
    omar, lena, sam = club.table("Omar", "Lena", watchers=["Sam"], rounds=5)
    play_to(club, (omar, lena), 2)
    omar.crash()
    lena.crash()
    lena, finished = club.friend("Lena"), state_of(sam)
    carrying.carry_on(lena.book, lena.book.awaiting[0])
    lena.app.store.last_played().keep(invented(finished, 2))
    lena.go_back()
    club.run(60)
    assert say("carry-other-rounds") in sam.since() and state_of(sam) == finished


def test_a_watcher_follows_an_honest_carrier(club):
    omar, lena, sam = club.table("Omar", "Lena", watchers=["Sam"], rounds=3)
    play_to(club, (omar, lena), 2)
    omar.crash()
    lena.carry_on()
    club.run(30)
    assert_one_record(club, lena, sam, counted=[1, 0])


def test_a_watcher_cannot_write_over_a_match_by_its_id(club):
    omar, lena, sam = club.table("Omar", "Lena", watchers=["Sam"], rounds=3)
    play_to(club, (omar, lena), 2)
    match, kept = omar.visit.roster.match, state_of(lena)
    lena.menu()
    sam.menu().host()
    sam.crash()
    with closing(sqlite3.connect(sam.home / "matches.db", isolation_level=None)) as database:
        change = "json_set(CAST(seating AS TEXT), '$.roster.match', ?1, '$.stored', ?1)"
        database.execute(f"UPDATE hosted SET seating = CAST({change} AS BLOB)", [match])
    lena.join(club.friend("Sam").go_back().invite)
    assert say("host-malformed") in lena.since() and state_of(lena) == kept and lena.book.awaiting[0].host == "Omar"


def test_of_any_two_tables_exactly_one_prevails():
    tables = [Standing(*facts) for facts in product((0, 1), (0, 1), (0, 1), (False, True))]
    for one in tables:
        for other in tables:
            assert one.seat == other.seat or prevails(one, other) != prevails(other, one)
