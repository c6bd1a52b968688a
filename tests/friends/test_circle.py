"""Friends away from the table: becoming friends, who is here, calls and messages."""

import re
from functools import partial

import pytest

from tests.rigs.words import pattern, say
from tricktalk.match import challenge
from tricktalk.match.challenge import FirstTry, first_tries
from tricktalk.net import circle
from tricktalk.net.endpoint import usual_relays

JASS = say("game-jass")
CALL = f"{say('call-comes', name='Omar', game=JASS)} {say('call-how')}"


def relaunched(club, friend, **flags):
    friend.do(friend.app.quit)
    return club.friend(friend.name, **flags).launch()


def open_friend(friend, name):
    friend.menu().press("j")
    friend.choose(name)


def status_of(friend, name):
    friend.menu().choose(say("main-friends"))
    return next(item.value for item in friend.app.panels.top.panel.items if item.label == name)


def until_asked(club, *friends):
    while any(friend.act_if_due() for friend in friends if friend.app.panels.name != "befriend"):
        club.run(0.1)


# Becoming friends


def test_the_question_comes_once_after_the_match_starts_on_no_and_takes_a_yes_from_both(club):
    host, guest = club.table("Omar", "Lena", rounds=1)
    until_asked(club, host, guest)
    assert say("befriend-question", names="Lena") in host.heard[-1]
    assert host.app.panels.top.item.label == say("answer-no")
    host.choose(say("answer-yes"))
    club.run(5)
    assert host.circle.here == guest.circle.here == {} and guest.overheard == []
    guest.choose(say("answer-yes"))
    assert say("friend-new", name="Lena") in host.since() and say("friend-new", name="Omar") in guest.since()
    assert guest.app.panels.kind == "summary"
    host.press("n")
    club.play(host, guest, until=lambda: host.app.panels.kind == "summary")
    assert host.view.winner is not None and say("befriend-question", names="Lena") not in host.since()


def test_keys_that_were_meant_for_the_match_or_as_yes_and_no_answer_nothing(club):
    host, guest = club.table("Omar", "Lena", rounds=1)
    until_asked(club, host, guest)
    for key in ("enter", "y", "n"):
        assert say("befriend-question", names="Omar") in guest.press(key, after=0.4)
    assert not host.visit.chat.lines and say("befriend-said-no") in guest.press("enter")


def test_the_same_again_calls_all_of_the_evening_even_if_its_last_match_had_fewer(club):
    omar, lena, nour = club.befriend("Omar", "Lena", "Nour")
    lena.join(omar.host().invite)
    omar.choose(say("lobby-start"))
    omar.do(lambda: omar.visit.leave(for_good=True))
    omar.menu().press("j", "enter")
    assert set(omar.circle.calling) == {lena.key, nour.key}


def test_several_are_asked_about_at_once_or_one_by_one_and_a_watcher_is_not(club):
    host, lena, nour, watcher = club.table("Omar", "Lena", "Nour", watchers=["Sam"], rounds=1)
    until_asked(club, host, lena, nour)
    assert say("befriend-question-several", names="Lena and Nour") in host.heard[-1]
    assert say("befriend-question", names="Lena") in host.choose(say("befriend-each"))
    assert say("befriend-question", names="Nour") in host.press("enter")
    host.choose(say("answer-yes"))
    assert [friend.name for friend in host.book.friends] == ["Nour"] and watcher.app.panels.kind == "summary"


def test_someone_without_a_name_is_asked_for_one_on_saying_yes(club):
    host, guest = club.table("Omar", "Lena", rounds=1, name="")
    until_asked(club, host, guest)
    guest.choose(say("answer-yes"))
    assert say("befriend-name") in host.choose(say("answer-yes"))
    host.press(*"Umar", "enter")
    assert say("friend-new", name="Umar") in guest.since() and host.app.panels.kind == "summary"


def test_a_no_can_become_a_yes_in_the_list(club):
    friends = club.table("Omar", "Lena", rounds=1)
    club.play(*friends)
    omar, lena = (relaunched(club, friend) for friend in friends)
    assert club.listening == {}
    for friend, other in ((omar, "Lena"), (lena, "Omar")):
        for label in (say("main-friends"), say("friends-all"), other, say("friend-say-yes"), say("answer-yes")):
            friend.choose(label)
        assert friend.key in club.listening
    assert list(omar.circle.here) == [lena.key]


def test_a_pipe_is_never_asked_and_goes_online_only_at_a_table(club):
    omar, lena = club.befriend("Omar", "Lena")
    omar.do(omar.app.quit)
    script = club.friend("Omar", rounds=1)
    script.app.audience.on_pipe = True
    script.launch().choose(say("main-friends"))
    assert script.key not in club.listening
    sam = club.friend("Sam").join(script.host().invite)
    script.choose(say("lobby-start"))
    club.play(script, sam, until=lambda: script.view.winner is not None)
    assert script.app.panels.kind == "summary" and script.key in lena.circle.here


# Who is here


def test_whoever_comes_hears_who_is_here_and_they_hear_it_too_unless_they_are_quiet(club):
    omar, lena, nour = club.befriend("Omar", "Lena", "Nour")
    assert re.search(pattern("friends-here", count=2), nour.since())
    assert say("friends-here", names="Nour", count=1) in omar.since()
    lena = relaunched(club, lena, presence="quiet")
    omar = relaunched(club, omar)
    assert not re.search(pattern("friends-here", count=1), lena.since()) and lena.key in omar.circle.here


def test_a_typed_number_means_what_was_listed_though_friends_have_come_since(club):
    omar, lena, nour = club.befriend("Omar", "Lena", "Nour")
    for friend in (lena, nour):
        friend.do(friend.app.quit)
    omar = relaunched(club, omar, typed=True)
    omar.type("j")
    last = omar.labels[2]
    club.friend(last).launch()
    assert omar.type("3").startswith(f"{last}.")


def test_someone_who_comes_and_goes_is_told_once(club):
    omar, lena = club.befriend("Omar", "Lena")
    for _ in range(3):
        lena = relaunched(club, lena)
    assert omar.since().count(say("friends-here", names="Lena", count=1)) == 1


def test_the_list_says_what_each_is_doing_and_when_the_others_were_last_here(club):
    omar, lena = club.befriend("Omar", "Lena")
    assert status_of(omar, "Lena") == say("status-here")
    lena.new()
    assert status_of(omar, "Lena") == say("status-solo", game=JASS)
    lena.host()
    assert status_of(omar, "Lena") == say("status-open-table", game=JASS, count=3)
    lena.choose(say("room-private"))
    assert status_of(omar, "Lena") == say("status-table", game=JASS)
    lena.do(lena.app.quit)
    assert re.fullmatch(pattern("status-away"), status_of(omar, "Lena"))


@pytest.mark.parametrize("how", ["hidden", "removed"])
def test_someone_hidden_or_removed_is_not_seen_called_or_written_to(club, how):
    omar, lena = club.befriend("Omar", "Lena")
    if how == "hidden":
        lena.set(say("option-presence"), say("value-presence-hidden"))
    else:
        open_friend(lena, "Omar")
        lena.choose(say("friend-remove"))
        lena.press("enter")
    assert lena.key not in club.listening
    lena.menu().host()
    before, _ = (len(omar.overheard), len(lena.overheard)), lena.since()
    omar.do(partial(omar.circle.write, lena.key, "Are you there?"))
    open_friend(omar, "Lena")
    omar.choose(say("friend-call"))
    club.run(700)
    assert omar.circle.here == {} and (len(omar.overheard), len(lena.overheard)) == before
    omar.join(type(lena.invite)(lena.invite.address))
    club.run(5)
    assert omar.received == [] and lena.since() == ""


def test_a_removal_stands_against_the_flag_that_befriends_and_against_an_earlier_call(club):
    host, guest = club.table("Omar", "Lena", befriend=True, start=False)
    host.do(partial(host.circle.answer, [guest.key], yes=False))
    host.choose(say("lobby-start"))
    assert host.book.friends == []
    nour, sam = club.befriend("Nour", "Sam")
    nour.press("j", "enter")
    nour.do(partial(nour.circle.answer, [sam.key], yes=False))
    assert sam.join(type(nour.invite)(nour.invite.address)).received == []


def test_a_call_can_be_answered_while_waiting_for_a_kept_table_and_that_match_is_kept(club):
    lena, nour = club.befriend("Lena", "Nour")
    omar = club.friend("Omar").host()
    lena.join(omar.invite)
    omar.choose(say("lobby-start"))
    omar.crash()
    lena = relaunched(club, lena).go_back()
    club.run(3)
    nour.press("j", "enter")
    lena.press("j", "enter", "enter")
    assert lena.visit.roster.host.name == "Nour" and "Omar" in [table.host for table in lena.book.awaiting]


def test_those_who_met_on_a_local_network_or_at_a_club_stay_off_the_public_relays(club):
    assert {relaunched(club, one, network="internet").relays for one in club.befriend("Omar", "Lena")} == {()}
    host = club.friend("Nour", network="internet", relay="https://relay.example").host(befriend=True)
    guest = club.friend("Sam", network="internet").join(host.invite, befriend=True)
    assert guest.heard[0] == say("room-dialling-relay", relay="relay.example")
    club.run(1)
    assert guest.relays == relaunched(club, guest, network="internet").relays == ("https://relay.example",)
    assert club.friend("Ali", network="internet").host().relays == usual_relays()


# Tables and calls


def test_a_friend_joins_with_no_invite_unless_the_table_is_private(club):
    omar, lena, nour = club.befriend("Omar", "Lena", "Nour")
    omar.host()
    open_friend(lena, "Omar")
    assert say("room-joined-named", name="Omar") in lena.choose(say("friend-join"))
    omar.choose(say("room-private"))
    assert say("farewell-private") in nour.join(type(omar.invite)(omar.invite.address)).since()
    omar.choose(say("room-call"))
    for label in ("Nour", say("friend-call")):
        omar.choose(label)
    nour.press("enter", "j", "enter")
    assert [person.name for person in omar.visit.roster.people] == ["Omar", "Lena", "Nour"]


def test_the_way_back_to_yesterdays_table_leads_to_a_friends_new_one(club):
    omar, lena = club.befriend("Omar", "Lena")
    sam = club.friend("Sam").join(omar.host().invite)
    lena.join(omar.invite)
    lena, sam = relaunched(club, lena), relaunched(club, sam)
    relaunched(club, omar).host()
    assert say("room-joined-named", name="Omar") in lena.go_back().since()
    sam.since()
    said = [say("room-dialling"), f"{say('notice-title')}. {say('farewell-new-table')}", say("notice-keys")]
    assert sam.go_back().heard == said and sam.press("enter").startswith(say("command-menu"))


def test_a_call_comes_at_the_next_pause_and_the_solo_match_is_kept(club):
    omar, lena = club.befriend("Omar", "Lena")
    lena.app.preferences.override(speed="slow")
    lena.new().since()
    assert not lena.presenter.awaits_player
    open_friend(omar, "Lena")
    assert say("call-goes", names="Lena") in omar.choose(say("friend-call")) and CALL not in lena.heard
    club.run(120)
    assert lena.heard[-2:] == [lena.presenter.prompt, CALL]
    view = lena.presenter.view
    lena.press("j", "enter")
    assert say("notice-sits", name="Lena") in omar.since() and omar.circle.calling == {}
    assert lena.app.store.load(lena.app.store.unfinished()[0].id).state.view(0) == view


def test_the_caller_hears_a_no_and_a_call_waits_for_someone_away_while_the_table_is_open(club):
    omar, lena = club.befriend("Omar", "Lena")
    lena.do(lena.app.quit)
    open_friend(omar, "Lena")
    omar.choose(say("friend-call"))
    club.run(5)
    assert omar.heard[-1] == say("call-waits", names="Lena", count=1)
    lena = club.friend("Lena").launch()
    assert lena.heard[-1] == CALL
    lena.press("j", "down", "enter")
    assert omar.heard[-1] == say("friend-not-now", name="Lena")
    omar.do(partial(omar.circle.call, lena.key, circle.Summons(omar.visit.roster.plan.game)))
    omar.menu()
    assert lena.circle.calls == {}


def test_the_same_again_takes_three_keys_and_two_to_answer_from_any_computer(club):
    names = ("Omar", "Lena", "Nour", "Sam")
    omar, lena, *others = club.befriend(*names, game="schieber")
    lena.press("down", "enter", "enter")
    for friend in (*others, omar):
        assert say("call-comes", name="Lena", game=say("game-schieber")) in friend.since()
        friend.press("j", "enter")
    assert [friend.view.seat for friend in (omar, lena, *others)] == [0, 1, 2, 3]
    assert (lena.view.game.name, lena.view.rules.rounds) == ("schieber", 1)


def test_the_same_again_is_two_keys_away_also_past_continue(club):
    omar, lena = club.befriend("Omar", "Lena")
    omar = relaunched(club, omar.new())
    assert say("call-goes", names="Lena") in omar.press("j", "enter") + omar.since() and lena.circle.calls


# Messages


def test_a_message_waits_until_both_are_here_and_says_so(club):
    omar, lena = club.befriend("Omar", "Lena")
    lena.do(lena.app.quit)
    open_friend(omar, "Lena")
    for text in ("At eight", "Or nine. Your turn"):
        omar.choose(say("friend-write"))
        assert say("message-waits", name="Lena") in omar.press(*text, "enter")
    omar, lena = relaunched(club, omar), club.friend("Lena").launch()
    second = say("message-with-end", line=say("message-from", name="Omar", text="Or nine. Your turn"))
    assert [said for said in lena.heard if "Omar:" in said] == [
        say("message-from", name="Omar", text="At eight"),
        second,
    ]
    assert say("friend-delivered", name="Lena") in omar.since()
    assert "eight" not in relaunched(club, lena).since()


def test_messages_past_the_limit_come_later_and_in_their_order(club):
    omar, lena = club.befriend("Omar", "Lena")
    for number in range(circle.MOST_WAITING):
        omar.do(partial(omar.circle.write, lena.key, f"line {number}"))
    assert len(re.findall(r"line \d", " ".join(lena.heard))) == circle.NOTES_A_MINUTE
    club.run(90)
    assert re.findall(r"line (\d)", lena.since()) == list("0123456789")


def test_news_waits_while_a_line_is_typed(club):
    omar, lena = club.befriend("Omar", "Lena")
    open_friend(lena, "Omar")
    lena.choose(say("friend-write"))
    omar.do(partial(omar.circle.write, lena.key, "Hello"))
    assert "Hello" not in lena.since() and say("message-from", name="Omar", text="Hello") in lena.press("escape")


# What adds up


def test_the_evening_the_record_the_month_and_the_past_matches_add_up(club):
    omar, lena, nour = friends = club.table("Omar", "Lena", "Nour", rounds=1, befriend=True)
    won = 0
    for number in (1, 2, 3):
        club.play(*friends)
        won += omar.view.winner == 0
        assert say("tonight", won=won, lost=number - won) in omar.since()
        assert say("tonight", won=number - won, lost=won) in lena.since()
        omar.press("n")
    assert omar.press("s", "s").endswith(say("tonight", won=won, lost=3 - won))
    for name, record in (
        ("Nour", say("together-with", count=3, won=won)),
        ("Lena", say("together-against", name="Lena", count=3, won=won, lost=3 - won)),
    ):
        open_friend(omar, name)
        assert record in omar.choose(say("friend-record"))
    lena.menu().press("j")
    lena.choose(say("month-title"))
    wins = {"Omar": won, "Nour": won, say("place-you"): 3 - won}
    assert sorted(lena.labels) == sorted(say("month-place", name=name, won=wins[name], count=3) for name in wins)
    assert (lena.labels[0].startswith(say("place-you"))) == (won < 2)
    nour.menu().choose(say("main-past"))
    assert f"{say('company-with', names='Omar')}, {say('company-against', names='Lena')}" in nour.labels[0]


def test_a_friends_challenge_shows_only_after_ones_own(club):
    omar, lena = club.befriend("Omar", "Lena")
    day, told = challenge.today(), say("challenge-friend", name="Lena", points=310)
    first_tries(lena.app.store).put(FirstTry(day, "jass", 1, (100, 100, 100, 10), (0, 0, 0, 0)))
    relaunched(club, lena)
    omar.menu().choose(say("challenge-title"))
    assert not any("310" in label for label in omar.labels)
    first_tries(omar.app.store).put(FirstTry(day, "jass", 1, (1, 1, 1, 1), (0, 0, 0, 0)))
    omar.menu().choose(say("challenge-title"))
    assert say("challenge-friends", game=JASS, results=told) in omar.labels
