"""What went wrong on one evening, and must not again."""

from functools import partial

import pytest

from tests.friends.test_nothing_lost import games_played, play_to, state_of
from tests.friends.test_table import CHARLIE, until_round_ends, until_turn_of
from tests.rigs.words import say
from tricktalk.app.effects import Say
from tricktalk.app.telling.people import passes_for_game
from tricktalk.match import messages as m
from tricktalk.match.names import as_heard, plain_name
from tricktalk.match.roster import Plan
from tricktalk.narration.words import Words
from tricktalk.options import LANGUAGES


def test_the_others_hear_whose_turn_it_is_after_five_seconds_and_that_person_once_after_twenty(club):
    host, lena, nour = friends = club.table("Omar", "Lena", "Nour", game="nines")
    until_turn_of(club, lena, host, nour)
    for seconds, others, own in (
        (0, None, None),
        (4, "", ""),
        (1, say("room-awaits-turn", name="Lena"), ""),
        (15, "", say("room-waits-for-you")),
        (100, "", ""),
    ):
        club.run(seconds)
        heard = [friend.since() for friend in friends]
        assert others is None or heard == [others, own, others]
    assert "Lena" in host.press("enter") == host.press("t")


def test_an_answer_that_comes_over_the_link_cuts_off_what_was_being_said(club):
    def interrupts(friend, act):
        friend.since()
        act()
        return [said.interrupt for said in friend.effects if isinstance(said, Say)][:2]

    host = club.friend("Omar", game="nines").launch()
    host.choose(say("main-friends"))
    host.find(say("friends-open"))
    assert interrupts(host, lambda: host.press("enter")) == [True, False]
    guest = club.friend("Lena").join(host.invite)
    guest.press("k", "7")
    assert interrupts(guest, lambda: guest.press("enter")) == [True]
    host.choose(say("lobby-start"))
    club.play(host, guest, until=lambda: guest.presenter.awaits_player and len(guest.view.moves) > 4)
    assert interrupts(guest, lambda: guest.press("enter"))[0]
    until_round_ends(club, host, guest)
    assert interrupts(guest, lambda: (guest.press("enter"), club.run(1))) == [True]


def test_someone_in_a_menu_hears_of_a_new_match_and_may_keep_their_seat_in_it(club):
    host, guest = club.table("Omar", "Lena", rounds=1)
    club.play(host, guest)
    guest.press("escape")
    assert guest.labels == [say("leave-give-up")]
    guest.since()
    host.press("n")
    club.run(1)
    assert guest.since().count(say("room-new-match")) == 1
    assert guest.labels == [say("leave-keep-seat"), say("leave-give-up")]


def test_a_nudge_is_offered_only_if_it_would_be_heard_and_a_new_match_forgets_it(club):
    def may_nudge():
        host.press("j")
        labels = host.labels
        host.press("escape")
        return say("room-nudge", names="Lena") in labels

    host, guest = club.table("Omar", "Lena")
    until_turn_of(club, guest, host)
    for request, offered in ((m.Pause(True), False), (m.Pause(False), True), (m.Nudge(), False)):
        host.do(partial(host.visit.send, request))
        assert may_nudge() == offered
    host.do(partial(host.visit.ask, m.Replan(host.visit.roster.plan)))
    assert not any(person.nudged for person in host.visit.roster.people)


def test_whoever_is_on_turn_hears_so_when_a_pause_ends(club):
    host, guest = club.table("Omar", "Lena", game="nines")
    club.play(host, guest, until=lambda: guest.presenter.awaits_player and len(guest.view.moves) > 4)
    host.do(partial(host.visit.send, m.Pause(True)))
    host.since(), guest.since()
    host.do(partial(host.visit.send, m.Pause(False)))
    assert host.heard == [say("notice-goes-on")]
    assert guest.heard == [say("notice-goes-on"), guest.presenter.turn.whole()[0]]


def test_someone_who_stays_in_the_summary_is_reminded(club):
    host, guest = club.table("Omar", "Lena")
    until_round_ends(club, host, guest)
    club.run(60)
    host.press("enter")
    guest.since()
    club.run(60)
    assert guest.since() == say("room-waits-in-summary")


def test_the_host_ends_a_match_and_keeps_the_people(club):
    host, guest = friends = club.table("Omar", "Lena")
    play_to(club, friends, 2)
    host.press("j")
    guest.app.preferences.override(view="table")
    host.choose(say("room-end-match"))
    host.press("enter")
    assert say("notice-ended") in guest.since() and guest.app.panels.kind == host.app.panels.kind == "main"
    assert say("notice-ended") in guest.app.announcer.shown()
    assert host.book.awaiting == guest.book.awaiting == [] and state_of(host) == state_of(guest)
    host.choose(say("lobby-partner", name="Lena"))
    host.choose(say("lobby-start"))
    assert (guest.view.number, guest.view.seat, games_played(host)) == (1, 2, 0)


def test_another_game_in_the_options_offers_to_end_the_match(club):
    host, guest = club.table("Omar", "Lena")
    host.set(say("option-game"), "Nines")
    while host.app.panels.kind == "menu":
        said = host.press("escape")
    assert say("ask-end-match") in said
    host.press("enter")
    assert guest.visit.roster.plan.game.name == "nines"


@pytest.mark.parametrize("restarts", ["nobody", "guest", "host"])
def test_chat_is_caught_up_and_a_line_written_without_a_link_is_sent_once(club, restarts):
    host, guest = club.table("Omar", "Lena")
    host.type("say before")
    club.unplug(guest)
    host.type("say meanwhile")
    assert guest.type("say unlinked") == say("chat-waits")
    guest.since()
    if restarts == "guest":
        guest.crash()
        guest = club.friend("Lena").go_back()
    elif restarts == "host":
        host.crash()
        host = club.friend("Omar").go_back()
    for _ in range(2):
        club.plug(guest)
        club.unplug(guest)
    said = guest.since()
    assert said.count(say("chat-line", name="Omar", text="meanwhile")) == 1 and "before" not in said
    assert host.since().count(say("chat-line", name="Lena", text="unlinked")) == 1
    for friend in (host, guest):
        assert [line.said.text for line in friend.visit.chat.lines] == ["before", "meanwhile", "unlinked"]


def test_a_newcomer_gets_none_of_the_chat_before(club):
    host, _ = club.table("Omar", "Lena")
    host.type("say between us")
    sam = club.friend("Sam").join(host.invite)
    club.unplug(sam)
    club.plug(sam)
    assert sam.visit.link.linked and "between us" not in "".join(sam.received)


def test_a_seat_is_granted_as_the_host_heard_it(club):
    host, _, sam = club.table("Omar", "Lena", watchers=["Sam"])
    sam.do(lambda: sam.visit.send(m.AskForSeat(2)))
    assert say("room-give-seat", name="Sam", holder=CHARLIE) in host.press("j")
    sam.do(lambda: sam.visit.send(m.AskForSeat(3)))
    delta = say("marked-bot", name="Delta")
    assert host.heard[-1] == say("notice-asks", name="Sam", holder=delta)
    assert say("room-give-seat", name="Sam", holder=delta) in host.press("enter") and sam.view.watching
    host.press("enter")
    assert sam.view.seat == 3


def test_a_request_lapses_when_another_gets_that_seat(club):
    host, *watchers = club.table("Omar", "Lena", watchers=["Sam", "Ida"])
    for watcher in watchers[1:]:
        watcher.do(lambda watcher=watcher: watcher.visit.send(m.AskForSeat(2)))
    host.press("j", "enter")
    assert say("notice-declined") in watchers[2].since() and host.visit.roster.asks == ()


def test_whoever_loses_a_seat_to_a_smaller_game_is_named_and_has_one_again_at_a_larger(club):
    host, *_, sam = club.table("Omar", "Lena", "Nour", "Sam", start=False)
    jass = host.visit.roster.plan
    host.do(lambda: host.visit.send(m.Replan(Plan.chosen_in(host.app.settings | {"game": "nines"}))))
    assert say("present-watching", names="Sam") in host.since()
    host.do(lambda: host.visit.send(m.Replan(jass)))
    assert sam.heard[-1] == say("own-takes-over")


def test_a_latecomer_sits_in_the_rematch_unless_they_came_to_watch(club):
    host, guest = club.table("Omar", "Lena", rounds=1)
    sam, ida = club.friend("Sam").join(host.invite), club.friend("Ida").join(host.invite, watch=True)
    club.play(host, guest)
    host.press("n")
    assert sam.view.hand and ida.view.watching and "shuffled" not in sam.since()


def test_a_kept_seat_goes_to_someone_at_another_computer_with_what_was_played(club):
    host, guest = friends = club.table("Omar", "Lena", rounds=3)
    play_to(club, friends, 3)
    hand = guest.view.hand
    guest.crash()
    laptop = club.friend("Laptop", name="Lena").join(host.invite)
    host.press("j")
    for label in (
        say("room-people"),
        "Lena 2",
        say("room-give-seat", name="Lena 2", holder=say("marked-away", name="Lena")),
    ):
        host.choose(label)
    assert laptop.view.hand == hand and [person.name for person in host.visit.roster.people] == ["Omar", "Lena"]
    club.play(host, laptop)
    assert games_played(laptop) == 1


def test_the_host_lets_a_removed_person_back(club):
    host, guest = club.table("Omar", "Lena", start=False)
    invite = host.invite
    host.do(lambda: host.visit.send(m.Remove(guest.key)))
    for label in (say("room-people"), say("room-let-back", name="Lena")):
        host.choose(label)
    assert guest.join(invite).visit.link.linked


def test_muting_silences_coming_and_going(club):
    host, guest, sam = club.table("Omar", "Lena", watchers=["Sam"], start=False)
    guest.visit.chat.muted.add(sam.key)
    guest.since()
    sam.menu().join(host.invite, watch=True)
    assert guest.since() == "" and say("notice-watches", name="Sam") in host.since()


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("H\u0430nna", "Hanna"),
        ("\u041e\u041c\u0410R", "Omar"),
        ("\u0405\u0430\u043c", "Sam"),
        ("\u0391\u039d\u039d\u0391", "Anna"),
        ("Iena", "lena"),
        ("0mar", "Omar"),
        ("\u1d0f\u1d0d\u1d00\u0280", "Omar"),
        ("\U0001d40emar", "Omar"),
        ("Le\u200dna\ufe0f", "Lena"),
        ("عل\u06cc", "علي"),
        ("عـمـر", "عُمَر"),
        ("أحمد", "احمد"),
    ],
)
def test_look_alike_letters_make_no_other_name(name, other):
    assert as_heard(plain_name(name)) == as_heard(other)


@pytest.mark.parametrize(
    "name", ["\u034f", "\ufe0f", "\u17b4", "\u180b", "\u0301", "\u3164", "\u2800", "\ue000", "_", "ـ"]
)
def test_an_invisible_name_is_none(name):
    assert plain_name(name) == ""


@pytest.mark.parametrize(
    "name", ["Hanna", "Наташа", "Ελένη", "عمر", "Zoë", "Anne-Marie", "李 Wei", "\U0001f0cf", "Echoes"]
)
def test_a_real_name_stays_as_it_is(name):
    assert plain_name(name) == name and not any(passes_for_game(Words(language), name) for language in LANGUAGES)


@pytest.mark.parametrize(
    "name", ["The host", "the h\u043est 2", "Host", "Second guest", "The bot Alpha", "Chat from Lena"]
)
def test_a_name_cannot_pass_for_the_games_own_words(club, name):
    host, guest = club.table("Omar", "Lena", start=False)
    guest.choose(say("option-name"))
    assert guest.press(*name, "enter") == say("name-of-game")
    club.friend("Sam", name=name).join(host.invite)
    assert host.heard[-1] == say("notice-sits", name=say("person-namesake", name=plain_name(name)))
