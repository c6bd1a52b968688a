"""Full disks, backups, dropped links and damage: no match is lost between friends, and none counts wrongly."""

import json
import re
import shutil
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from tests.rigs.limits import file_size_limit, posix_only
from tests.rigs.words import pattern, say
from tricktalk.engine.records import from_record
from tricktalk.match import messages as m
from tricktalk.match.kept_room import Owed
from tricktalk.match.roster import MOST_WATCHERS, Plan
from tricktalk.net.address_book import Visited
from tricktalk.storage import database

pytestmark = pytest.mark.slow
RECOVERED, BACK = say("room-recovered"), say("friends-back-match", game="Jass", names="Lena")


def state_of(friend):
    friend.go_home()
    return friend.app.store.last_played().state


def games_played(friend):
    return sum(figures["games_played"] for game in friend.app.store.statistics().values() for figures in game.values())


def play_to(club, friends, number, tricks=2):
    club.play(*friends, until=lambda: (friends[0].view.number, len(friends[0].view.tricks)) >= (number, tricks))


def sql(friend, *statements):
    with closing(sqlite3.connect(friend.home / "matches.db", isolation_level=None)) as connection:
        for statement in statements:
            connection.execute(statement)


def back_up(host):
    return shutil.copytree(host.home, host.home.with_name("backup"))


def restored(club, host, backup):
    host.crash()
    host.app.store.close()
    club.run(1)
    shutil.rmtree(host.home)
    shutil.copytree(backup, host.home)
    return club.friend(host.name)


def restarted(club, friend):
    friend.do(friend.app.quit)
    return club.friend(friend.name)


@posix_only
def test_a_host_who_quits_on_a_full_disk_is_told_and_only_the_finished_rounds_are_written(club, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    host, guest = club.table("Omar", "Lena")
    with file_size_limit(4000):
        play_to(club, (host, guest), 2)
        assert re.search(pattern("save-failed", kind="full"), host.since())
        question = host.press("q")
        assert host.press("enter") == say("goodbye")
    (copy,) = tmp_path.glob("tricktalk-jass-*.json")
    assert say("save-copied", command=f'tricktalk host jass --level beginner --from "{copy}"') in question
    assert from_record(json.loads(copy.read_text())).rounds == guest.visit.latest.history.rounds


@posix_only
def test_the_copy_of_a_finished_match_keeps_the_name_that_was_told(club, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    host, guest = club.table("Omar", "Lena", rounds=1)
    with file_size_limit(4000):
        club.play(host, guest)
        told = host.app.store.secure()
        host.press("q", "enter")
        assert host.app.store.secure() == told != []


# The host comes back with less than a guest has


@pytest.mark.parametrize("guest_restarts", [False, True])
def test_the_match_goes_on_from_a_guests_rounds_with_fresh_deals_and_all_are_told(club, guest_restarts):
    host, guest, other = friends = club.table("Omar", "Lena", "Nour", rounds=4)
    play_to(club, friends, 1)
    backup = back_up(host)
    play_to(club, friends, 3)
    finished, seen = state_of(guest).rounds, guest.view.hand
    host = restored(club, host, backup)
    guest = restarted(club, guest) if guest_restarts else guest
    host.go_back()
    guest = guest.go_back() if guest_restarts else guest
    club.run(5)
    told = f"{RECOVERED}|{say('room-anew', number=3)}"
    assert [len(re.findall(told, friend.since())) for friend in (host, guest, other)] == [1, 1, 1]
    assert (guest.view.number, guest.view.tricks) == (3, ()) and not set(seen) <= set(guest.view.hand)
    club.play(host, guest, other)
    assert state_of(host) == state_of(guest) == state_of(other) and state_of(host).rounds[:2] == finished
    assert [games_played(friend) for friend in (host, guest, other)] == [1, 1, 1]
    assert list(club.folder.glob("*/*damaged*")) == []


def test_on_the_drawn_table_that_news_stays_until_it_is_read(club):
    host, guest = friends = club.table("Omar", "Lena")
    backup = back_up(host)
    play_to(club, friends, 2)
    guest.app.preferences.override(view="table")
    restored(club, host, backup).go_back()
    club.run(60)
    assert guest.labels == [RECOVERED]


def test_whoever_holds_the_most_rounds_decides_also_when_they_come_last(club):
    host, guest, other = friends = club.table("Omar", "Lena", "Nour", rounds=5)
    backup = back_up(host)
    play_to(club, friends, 2)
    club.unplug(other)
    host.do(lambda: host.visit.send(m.StandIn(other.key)))
    play_to(club, (host, guest), 4)
    finished = state_of(guest).rounds
    club.unplug(guest)
    host = restored(club, host, backup).go_back()
    club.plug(other)
    host.choose(say("room-deal-without"))
    assert host.view.number == 2
    club.plug(guest)
    assert host.view.number == other.view.number == 4
    assert state_of(host).rounds == state_of(other).rounds == finished


@pytest.mark.parametrize("guest_restarts", [False, True])
def test_a_round_whose_seen_moves_the_host_has_lost_is_dealt_anew_but_only_once(club, guest_restarts):
    host, guest = friends = club.table("Omar", "Lena")
    backup, deal = back_up(host), host.visit.link.room.referee.state.round.deal
    play_to(club, friends, 1, tricks=4)
    host = restored(club, host, backup)
    guest = restarted(club, guest) if guest_restarts else guest
    host.go_back()
    guest = guest.go_back() if guest_restarts else guest
    club.run(5)
    fresh = host.visit.link.room.referee.state.round.deal
    assert fresh != deal and [friend.since().count(RECOVERED) for friend in (host, guest)] == [1, 1]
    guest.send(next(line for line in host.received if '"Seen"' in line))
    assert host.visit.link.room.referee.state.round.deal == fresh and RECOVERED not in host.since()


def test_a_guest_whose_rounds_the_match_went_on_without_takes_the_hosts_whole(club):
    host, guest = friends = club.table("Omar", "Lena", rounds=4)
    backup = back_up(host)
    play_to(club, friends, 2)
    club.unplug(guest)
    host = restored(club, host, backup).go_back()
    host.do(lambda: host.visit.send(m.StandIn(guest.key)))
    play_to(club, (host,), 3)
    club.plug(guest)
    assert RECOVERED in guest.since()
    club.play(host, guest)
    assert state_of(club.friend("Lena")) == state_of(host) and list(club.folder.glob("*/*damaged*")) == []


def test_a_guest_cannot_invent_a_round_or_moves_that_it_has_seen(club):
    host, guest = friends = club.table("Omar", "Lena", rounds=4)
    backup = back_up(host)
    play_to(club, friends, 3)
    lines = [json.loads(line) for line in guest.received]
    seal, first, second = (
        [line for line in lines if line["is"] == kind][place]
        for kind, place in (("Seal", -1), ("Finished", 0), ("Finished", 1))
    )
    club.unplug(guest)
    host = restored(club, host, backup).go_back()
    host.choose(say("room-deal-without"))
    cheat = club.friend("Sam").join(host.invite)
    second["deal"][1][0].reverse()
    for line in (seal, first, second, {"version": seal["version"], "is": "Seen", "round": 9, "moves": [], "proof": ""}):
        cheat.send(json.dumps(line))
    assert host.view.number == 1 and RECOVERED not in host.since() and cheat.visit.link.linked
    second["deal"][1][0].reverse()
    for line in (seal, first, second):
        cheat.send(json.dumps(line))
    assert host.view.number == 3


# The link drops in the last trick


@pytest.fixture
def cut_off(club):
    """The guest's last card has reached the host, and nothing has come back."""
    host, guest = club.table("Omar", "Lena", rounds=1)
    club.play(host, guest, until=lambda: len(guest.view.hand) == 1 and guest.view.legal)
    guest.muffled, last = True, m.Move(guest.visit.latest.step, guest.view.legal[0])
    host.do(lambda: host.visit.link.room.handle(guest.key, last))
    club.play(host)
    assert host.view.winner is not None and guest.view.winner is None
    return host, guest


def assert_has_the_result(guest, ended):
    assert re.search(pattern("result-arrived"), guest.since())
    assert games_played(guest) == 1 and guest.app.store.load(guest.app.store.finished()[0].id).state == ended


def test_a_result_that_a_rematch_has_passed_by_arrives_with_the_link(club, cut_off):
    host, guest = cut_off
    ended = state_of(host)
    host.press("n")
    club.run(5)
    assert say("notice-lacks-result", name="Lena") in host.since()
    club.unplug(guest)
    club.plug(guest)
    assert_has_the_result(guest, ended)
    club.play(host, guest)
    assert games_played(guest) == 2


@pytest.mark.parametrize("next_host", ["Omar", "Lena"])
def test_a_host_who_quits_hears_who_lacks_it_and_it_arrives_when_they_next_meet(club, cut_off, next_host):
    host, _ = cut_off
    ended, (omar, lena) = state_of(host), (restarted(club, friend) for friend in cut_off)
    assert say("notice-lacks-result", name="Lena") in host.since()
    for _ in range(2):
        first, second = (omar, lena) if next_host == "Omar" else (lena, omar)
        second.menu().join(first.menu().host().invite)
    assert len(re.findall(pattern("result-arrived").replace(".+", ".+?"), lena.since())) == 1
    assert games_played(lena) == 1 and state_of(lena) == ended
    assert not any(isinstance(table, Visited) and table.match for table in lena.book.tables)


def test_a_guest_who_is_still_calling_gets_the_result_learns_that_the_table_has_closed_and_stops(club, cut_off):
    host, guest = cut_off
    ended = state_of(host)
    club.unplug(guest)
    host.menu().host()
    club.plug(guest)
    dials = guest.dials
    assert say("farewell-closed") in " ".join(guest.heard)
    assert_has_the_result(guest, ended)
    club.run(700)
    assert (guest.dials, guest.book.tables, club.dialling) == (dials, [], {})


def test_a_guest_at_the_summary_stops_calling_too_and_nobody_is_said_to_lack_a_result_that_they_have(club):
    host, guest = club.table("Omar", "Lena", rounds=1)
    club.play(host, guest)
    club.unplug(guest)
    host.menu().host()
    club.plug(guest)
    dials = guest.dials
    club.run(700)
    assert guest.heard[-1] == say("farewell-closed") and guest.app.panels.kind == "summary"
    assert (guest.dials, guest.book.tables) == (dials, [])
    assert not re.search(f"result|{pattern('notice-lacks-result')}|{pattern('result-arrived')}", host.since())


@pytest.mark.parametrize("next_host", ["Omar", "Lena"])
def test_a_host_whose_disk_lost_the_end_gets_it_when_they_next_meet_even_amid_another_match(club, next_host):
    host, guest = club.table("Omar", "Lena", rounds=2)
    backup = back_up(host)
    club.play(host, guest)
    ended, omar, lena = state_of(guest), restored(club, host, backup), restarted(club, guest)
    first, second = (omar, lena) if next_host == "Omar" else (lena, omar)
    first.host().do(lambda: first.visit.send(m.Start()))
    play_to(club, (first,), 2)
    second.join(first.invite)
    assert_has_the_result(omar, ended)
    play_to(club, (first,), 3)
    assert second.view.number == 3 and len(omar.book.tables) == 1


def test_a_match_that_comes_back_finished_is_not_said_to_be_dealt_anew(club):
    host, guest = club.table("Omar", "Lena", rounds=1)
    backup = back_up(host)
    club.play(host, guest)
    host = restored(club, host, backup).go_back()
    club.run(5)
    assert say("room-recovered-over") in host.since() and games_played(host) == games_played(guest) == 1


def test_nobody_can_hand_over_a_match_that_was_never_played_together(club, cut_off):
    host, guest = cut_off
    club.unplug(guest)
    third = club.friend("Sam").host()
    (owed,) = host.app.store.shelf("owed", Owed).all()
    host.app.store.shelf("owed", Owed).put(replace(owed, person=third.key))
    host.menu().join(third.invite)
    assert any('"Seal"' in line for line in third.received) and third.app.store.last_played() is None


# Kept tables


def test_a_kept_match_stays_through_any_number_of_lobbies_until_it_is_discarded(club):
    host, guest = friends = club.table("Omar", "Lena")
    play_to(club, friends, 2)
    for number in range(7):
        invite = club.friend(f"Other {number}").host().invite
        for friend in friends:
            friend.menu().join(invite).menu().host()
    for friend, label in zip(friends, (BACK, say("friends-back-match", game="Jass", names="Omar")), strict=True):
        friend.menu().choose(say("main-friends"))
        assert [bool(table.match) for table in friend.book.tables] == [False, True] and friend.labels[0] == label
        friend.choose(say("friends-discard"))
        friend.press("enter", "enter")
        assert say("table-discarded") in friend.heard and not any(table.match for table in friend.book.tables)
    assert state_of(host) == state_of(guest) and len(state_of(host).rounds) == 1


def test_of_one_hosts_lobbies_only_the_latest_is_kept(club):
    host, guest = club.friend("Omar"), club.friend("Lena")
    for _ in range(3):
        guest.menu().join(host.menu().host().invite)
    assert [table.invite for table in guest.book.tables] == [host.invite]


def test_a_guest_keeps_a_match_while_its_host_has_another_table_open(club):
    host, guest = club.table("Omar", "Lena")
    host.menu().host()
    club.run(5)
    assert say("farewell-other-table") in guest.since() and len(guest.book.tables) == 1


def test_a_database_of_a_later_version_is_named_and_the_table_is_kept(club):
    host, guest = friends = club.table("Omar", "Lena")
    play_to(club, friends, 2)
    host, view = restarted(club, host), guest.view
    host.menu().choose(say("main-friends"))
    sql(host, "PRAGMA user_version = 99")
    assert re.search(pattern("save-later"), host.choose(BACK))
    sql(host, f"PRAGMA user_version = {len(database.MIGRATIONS)}")
    host.go_back()
    club.run(5)
    assert guest.visit.link.linked and guest.view.hand == view.hand


def test_a_database_that_is_locked_is_named_and_the_table_is_kept(club, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0.01)
    host, _ = friends = club.table("Omar", "Lena")
    play_to(club, friends, 2)
    host.menu().choose(say("main-friends"))
    host.app.store.close()
    with closing(sqlite3.connect(host.home / "matches.db", isolation_level=None)) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; UPDATE matches SET played = played + 1")
        said = host.choose(BACK)
    assert "database is locked" in said
    assert "no longer" not in said
    assert not any(say(loss) in said for loss in ("room-match-lost", "room-key-lost", "save-match-gone"))
    assert len(host.go_back().view.tricks) >= 2


def test_a_damaged_match_is_named_its_table_is_kept_and_a_guest_brings_its_rounds_back(club):
    host, guest = friends = club.table("Omar", "Lena")
    play_to(club, friends, 3)
    finished, host = state_of(guest).rounds, restarted(club, host)
    sql(host, "UPDATE rounds SET record = replace(record, 'HA', 'HK')")
    assert re.search(pattern("save-set-aside", count=0), host.go_back().since()) and len(host.book.tables) == 1
    host.go_back()
    club.run(1)
    assert say("room-match-lost") in host.since() and state_of(host).rounds == finished


# Whom a match counts for


@pytest.mark.parametrize(("tricks", "counts"), [(8, False), (5, False), (3, True)])
def test_a_match_counts_only_for_someone_who_played_most_of_it(club, tricks, counts):
    host, guest, watcher = club.table("Omar", "Lena", watchers=["Sam"], rounds=1)
    play_to(club, (host, guest), 1, tricks)
    watcher.do(lambda: watcher.visit.send(m.AskForSeat(2)))
    host.do(lambda: host.visit.send(m.GiveSeat(watcher.key, 2)))
    club.play(host, guest, watcher)
    assert watcher.view.seat == 2 and state_of(watcher) == state_of(host)
    assert [games_played(friend) for friend in (host, guest, watcher)] == [1, 1, counts]


def test_nor_for_someone_for_whom_a_bot_stood_in_most_of_the_time(club):
    host, guest = club.table("Omar", "Lena", rounds=1)
    club.unplug(guest)
    host.do(lambda: host.visit.send(m.StandIn(guest.key)))
    play_to(club, (host,), 1, tricks=7)
    club.plug(guest)
    club.play(host, guest)
    assert (games_played(host), games_played(guest), state_of(guest)) == (1, 0, state_of(host))


@pytest.mark.parametrize("by", ["game", "seat"])
def test_a_full_lobby_keeps_its_own_limit_and_only_the_latest_watchers_must_go(club, by):
    watchers = [f"W{number}" for number in range(MOST_WATCHERS)]
    host, *guests = club.table(*"ABCDE", watchers=watchers, start=False, game="apple", players=5)
    nines = Plan.chosen_in(host.app.settings | {"game": "nines"})
    for request in [m.Replan(nines)] if by == "game" else [m.Reseat(guest.key, None) for guest in guests[2:4]]:
        host.do(lambda request=request: host.visit.send(request))
    assert all(guest.visit.link.linked for guest in guests[:-2]) and len(host.visit.roster.watchers) == MOST_WATCHERS
    assert all(say("farewell-full") in guest.since() for guest in guests[-2:])
