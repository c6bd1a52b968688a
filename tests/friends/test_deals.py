"""Deals that nobody can stack, or read off a disk."""

import json
import re

import pytest
from msgspec.structs import replace

from tests.friends.test_nothing_lost import play_to
from tests.rigs.friends import End
from tests.rigs.matches import TABLES
from tests.rigs.words import pattern, say
from tricktalk.match import kept_room, shuffle
from tricktalk.match import messages as m
from tricktalk.match.seating import Sealed
from tricktalk.net import witness

DOUBTS = "|".join(pattern(f"deal-{what}") for what in ("failed", "unchecked", "again", "left-out", "left-out-own"))


def deal_of(host):
    return host.visit.link.room.referee.state.round.deal


def intercept(monkeypatch, sender, kind, change):
    """What `change` makes of that kind of line goes in its place: a list of lines."""
    send = End.send

    def changed(end, line):
        is_meant = end.friend is sender and json.loads(line)["is"] == kind
        for one in change(json.loads(line)) if is_meant else [json.loads(line)]:
            send(end, json.dumps(one))

    monkeypatch.setattr(End, "send", changed)


@pytest.mark.parametrize(("game", "players"), TABLES)
@pytest.mark.sweep
def test_an_honest_host_is_never_doubted_and_every_deal_is_checked(club, monkeypatch, game, players):
    checked, follows = [], witness.Witness._follows
    monkeypatch.setattr(witness.Witness, "_follows", lambda *given: checked.append(1) or follows(*given))
    friends = club.table("Omar", "Lena", watchers=["Sam"], game=game, players=players, rounds=2)
    club.play(*friends[:2])
    assert not any(re.search(DOUBTS, friend.since()) for friend in friends)
    assert len(checked) == 2 * friends[0].view.number


def test_each_share_changes_the_deal():
    made = shuffle.Shuffle(1, 1, "host", [])
    dealing = m.Dealing(made.close_promises(), {"a": m.Share("1", ""), "b": m.Share("2", "")})
    others = [replace(dealing, shares=dealing.shares | {key: m.Share("3", "")}) for key in "ab"]
    assert len({shuffle.seed_of(made.secret, one) for one in (dealing, *others)} | {shuffle.seed_of("", dealing)}) == 4


def test_a_host_who_deals_other_cards_is_found_out_by_every_guest(club, monkeypatch):
    monkeypatch.setattr(kept_room.shuffle, "seed_of", lambda secret, dealing: 7)
    host, *guests = club.table("Omar", "Lena", "Nour", watchers=["Sam"], rounds=1)
    club.play(host, *guests)
    assert all(say("deal-failed", number=1) in guest.since() for guest in guests)


def test_also_by_one_who_comes_back_only_in_the_next_round(club, monkeypatch):
    monkeypatch.setattr(kept_room.shuffle, "seed_of", lambda secret, dealing: 7)
    host, guest = club.table("Omar", "Lena")
    club.unplug(guest)
    host.do(lambda: host.visit.send(m.StandIn(guest.key)))
    play_to(club, (host,), 2)
    for _ in range(2):
        club.plug(guest)
        club.unplug(guest)
    assert guest.since().count(say("deal-failed", number=1)) == 1


def test_a_second_shuffle_is_told_even_if_the_host_went_down_in_between(club, monkeypatch):
    host, guest = club.table("Omar", "Lena", start=False)
    room = host.visit.link.room
    advance = room._advance_shuffle
    monkeypatch.setattr(room, "_advance_shuffle", lambda begun: begun.promises or advance(begun))
    host.choose(say("lobby-start"))
    host.crash()
    host = club.friend("Omar").go_back()
    club.run(5)
    host.do(lambda: host.visit.send(m.Start()))
    assert say("deal-again", number=1) in guest.since()


def test_so_is_one_who_keeps_the_secret_back(club, monkeypatch):
    host, guest = club.table("Omar", "Lena", rounds=1)
    intercept(monkeypatch, host, "Finished", lambda line: [line | {"secret": ""}])
    club.play(host, guest)
    assert say("deal-failed", number=1) in guest.since()


def test_and_one_who_puts_another_share_in_a_guests_place(club, monkeypatch):
    host, lena, nour = club.table("Omar", "Lena", "Nour", start=False)

    def forged(line):
        line["shares"][lena.key]["share"] = "ab" * 32
        line["promises"]["hashes"][lena.key] = shuffle.hashed("ab" * 32)
        return [line]

    intercept(monkeypatch, host, "Dealing", forged)
    host.choose(say("lobby-start"))
    assert all(say("deal-failed", number=1) in guest.since() for guest in (lena, nour))


def test_and_one_who_shuffles_until_the_cards_suit(club, monkeypatch):
    host, guest = club.table("Omar", "Lena", start=False)
    room, tries = host.visit.link.room, []
    advance = room._advance_shuffle

    def fussy(begun):
        if begun.promises and len(tries) < 1:
            tries.append(begun)
            room._begin_shuffle(begun.pledge.match, 1)
        else:
            advance(begun)

    monkeypatch.setattr(room, "_advance_shuffle", fussy)
    host.choose(say("lobby-start"))
    assert say("deal-again", number=1) in guest.since() and guest.view.hand


@pytest.mark.parametrize("kept_back", ["Promise", "Share"])
def test_a_share_that_does_not_come_in_five_seconds_is_left_out_and_all_are_told(club, monkeypatch, kept_back):
    host, lena, nour = club.table("Omar", "Lena", "Nour", start=False)
    intercept(monkeypatch, lena, kept_back, lambda line: [])
    host.choose(say("lobby-start"))
    club.run(4.9)
    assert host.visit.latest is None
    club.run(0.2)
    assert all(say("deal-left-out", names="Lena") in friend.since() for friend in (host, nour))
    assert say("deal-left-out-own", number=1) in lena.since() and lena.view.hand


def test_a_guest_cannot_bring_the_host_into_doubt(club, monkeypatch):
    host, lena, nour = club.table("Omar", "Lena", "Nour", start=False)
    intercept(monkeypatch, lena, "Share", lambda line: [line | {"signature": "00" * 64}])
    host.choose(say("lobby-start"))
    assert say("farewell-malformed") in lena.since() and not re.search(pattern("deal-failed"), nour.since())


def test_the_hosts_files_hold_no_share_and_a_guests_no_secret(club):
    host, _ = friends = club.table("Omar", "Lena")
    play_to(club, friends, 2)
    room = host.visit.link.room
    secret, shares = dict(room.seating.secrets)[2], [one.share for one in room._dealing.shares.values()]
    hosts, guests = (
        b"".join(path.read_bytes() for path in one.home.glob("matches.db*")).decode("latin-1") for one in friends
    )
    assert secret in hosts and secret not in guests
    assert [(share in hosts, share in guests) for share in shares] == [(False, True)] * 2
    assert json.dumps(deal_of(host).hands[1], separators=(",", ":")) not in hosts + guests


def test_any_one_returning_guest_lets_a_crashed_host_go_on(club):
    host, *_ = friends = club.table("Omar", "Lena", "Nour")
    play_to(club, friends, 2)
    view = host.view
    for friend in friends:
        friend.crash()
    host = club.friend("Omar").go_back()
    assert host.visit.latest is None and say("room-awaits", names="Lena and Nour") in host.since()
    nour = club.friend("Nour").go_back()
    assert host.view == view
    club.friend("Lena").go_back()
    assert not re.search(f"{DOUBTS}|{pattern('room-anew')}", nour.since())


@pytest.mark.parametrize("how", ["room-deal-without", "room-stand-in"])
def test_if_none_returns_the_round_is_dealt_anew_and_all_are_told(club, how):
    host, guest = friends = club.table("Omar", "Lena")
    play_to(club, friends, 2)
    deal = deal_of(host)
    for friend in friends:
        friend.crash()
    host = club.friend("Omar").go_back()
    host.choose(say(how, name="Lena"))
    assert deal_of(host) != deal and host.book.tables[0].seating.sealed.dealing is None
    guest = club.friend("Lena").go_back()
    assert [friend.since().count(say("room-anew", number=2)) for friend in (host, guest)] == [1, 1]


def test_a_sealed_round_that_the_disk_has_spoiled_is_dealt_anew(club):
    host, guest = friends = club.table("Omar", "Lena")
    play_to(club, friends, 2)
    host.crash()
    (table,) = host.book.tables
    table.seating.sealed = replace(table.seating.sealed, moves=("HA", "HA"))
    host.book.keep_table(table)
    club.friend("Omar").go_back()
    club.run(5)
    assert say("room-anew", number=2) in guest.since()


def test_a_host_alone_with_bots_goes_on_with_nobodys_help(club):
    (host,) = club.table("Omar", start=False)
    host.do(lambda: host.visit.send(m.Start()))
    play_to(club, (host,), 1)
    view = host.view
    host.crash()
    assert isinstance(host.book.tables[0].seating.sealed, Sealed) and club.friend("Omar").go_back().view == view
