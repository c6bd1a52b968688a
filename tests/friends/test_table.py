"""A table's life, as its people hear it."""

import re
import shutil
from functools import partial

import pytest

from tests.rigs.matches import TABLES, laid_out
from tests.rigs.words import pattern, say
from tricktalk.app import effects
from tricktalk.app.effects import Work
from tricktalk.app.features.commands import COMMANDS
from tricktalk.app.features.play.start import try_again
from tricktalk.app.features.table_view import screen
from tricktalk.app.telling.audience import Past
from tricktalk.bots import levels
from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.records import to_record
from tricktalk.match.roster import MOST_WATCHERS
from tricktalk.net.invites import find_invite
from tricktalk.storage import rows

MISSED_A_ROUND = f"{say('missed-meanwhile')} {say('missed-round', number=1)}"
CHARLIE = say("marked-bot", name="Charlie")


def record(friend):
    return to_record(friend.app.store.last_played().open_state)


def until_turn_of(club, one, *others):
    club.play(*others, until=lambda: bool(one.view.legal))
    assert one.view.legal


def until_round_ends(club, *friends):
    club.play(*friends, until=lambda: friends[0].view.turn is None)


@pytest.mark.parametrize(("game", "players"), TABLES)
@pytest.mark.sweep
def test_everyone_ends_with_the_same_record_and_their_own_statistics(club, game, players):
    host, guest, watcher = club.table("Omar", "Lena", watchers=["Sam"], game=game, players=players, rounds=2)
    club.play(host, guest)
    assert record(host) == record(guest) == record(watcher)
    state = host.app.store.last_played().state
    for seat, friend in enumerate((host, guest)):
        figures = friend.app.store.statistics()[game]["friends"]
        assert (figures["games_played"], figures["games_won"]) == (1, state.winner == state.game.side(seat))
    assert watcher.app.store.statistics() == {}


def test_five_keys_host_and_five_join_even_past_continue(club, clipboard):
    host, guest = (club.friend(name).new().menu() for name in ("Omar", "Lena"))
    said = host.press("down", "down", "enter", "enter")
    assert said.startswith(say("invite-copied")) and clipboard[0] not in said
    clipboard[0] = f"Come and play! {clipboard[0].upper()} See you."
    assert say("room-joined-named", name="Omar") in guest.press("down", "down", "enter", "down", "enter")
    assert say("notice-sits", name="Lena") in host.since()
    assert say("room-match", game="Jass") in host.press("enter")


def test_an_invite_is_pasted_where_the_clipboard_has_none_and_is_not_read_out(club, clipboard):
    word = club.friend("Omar").host().invite.word
    guest, clipboard[0] = club.friend("Lena").menu(), word[:50]
    guest.choose(say("main-friends"))
    assert say("invite-cut-off") in guest.choose(say("friends-join"))
    assert say("invite-none") in guest.paste("hello")
    said = guest.paste(f"{word[:40]}\n{word[40:]}")
    assert say("room-joined-named", name="Omar") in said and word[10:30] not in said


def test_the_invite_is_spelled_on_request(club):
    host = club.friend("Omar").host()
    host.choose(say("room-invite"))
    host.choose(say("invite-spell"))
    assert host.labels[0] == "t r i c k"
    assert find_invite(" ".join(host.labels)) == host.invite


def test_the_host_makes_the_teams_and_changes_the_game(club):
    host, guest = club.table("Omar", "Lena", start=False)
    for label in (say("room-people"), "Lena"):
        host.choose(label)
    guest.since()
    host.choose(say("seat-swap-partner", name="Charlie", partner=say("place-you")))
    bots = " and ".join(say("marked-bot", name=name) for name in ("Delta", "Bravo"))
    assert guest.since() == say("lobby-teams", first="You and Omar", second=bots)
    host.press("escape")
    host.set(say("option-game"), "Nines")
    while host.app.panels.kind != "main":
        host.press("escape")
    assert guest.since().startswith(say("plan-game", game="Nines", level="beginner"))
    host.choose(say("lobby-start"))
    assert (guest.view.game.name, guest.view.seat) == ("nines", 2)


def test_a_chosen_seed_is_announced_and_keeps_the_match_out_of_the_statistics(club):
    host, guest = club.table("Omar", "Lena", rounds=1, wishes={"seed": 123456789})
    assert say("plan-arranged") in guest.since()
    club.play(host, guest)
    assert host.app.store.statistics() == guest.app.store.statistics() == {}
    assert "123456789" not in "".join(guest.received)


def test_a_seed_has_128_bits_and_the_host_too_stores_only_finished_rounds(club):
    host, guest = club.table("Omar", "Lena")
    seed = host.visit.link.room.referee.seed
    assert seed.bit_length() > 100 and host.app.store.last_played() is None
    club.play(host, guest, until=lambda: host.view.number == 2 and host.view.tricks)
    assert len(record(host)["rounds"]) == 1
    assert str(seed) not in "".join(guest.received)


def test_a_menu_stops_nobody_else_and_its_reader_is_told_when_the_table_waits(club):
    host, guest = club.table("Omar", "Lena")
    until_turn_of(club, host, guest)
    guest.press("alt+o")
    guest.since()
    until_turn_of(club, guest, host)
    assert guest.since() == say("room-waits-for-you")
    assert "Omar" in guest.press("escape")
    assert guest.presenter.awaits_player


def test_a_slow_listener_holds_nobody_up_and_can_skip_ahead(club):
    host, guest = club.table("Omar", "Lena", start=False)
    watcher = club.friend("Sam", speed="slow").join(host.invite, watch=True)
    host.choose(say("lobby-start"))
    club.play(host, guest, until=lambda: host.view.number == 2 and len(host.view.tricks) > 2)
    assert watcher.presenter.view.number == 1
    assert say("room-behind") in watcher.press("t")
    assert watcher.press("enter").startswith(MISSED_A_ROUND)
    assert watcher.presenter.view == watcher.view


def test_the_next_round_waits_for_all_or_for_the_word_of_the_host(club):
    host, guest, _ = club.table("Omar", "Lena", watchers=["Sam"])
    until_round_ends(club, host, guest)
    host.press("enter")
    club.run(1)
    assert host.heard[-1] == host.press("t") == say("room-awaits", names="Lena")
    guest.press("enter")
    assert host.view.number == 2
    until_round_ends(club, host, guest)
    host.press("j")
    host.choose(say("room-deal-now"))
    assert guest.presenter.view.number == 3 and guest.app.panels.kind != "summary"


def test_a_lost_seat_is_kept_played_by_a_bot_and_given_back_with_what_was_missed(club):
    host, guest = club.table("Omar", "Lena")
    club.unplug(guest)
    assert say("notice-lost", name="Lena") in host.since() and say("room-lost") in guest.since()
    club.play(host)
    assert host.press("t") == say("room-awaits-away", name="Lena")
    bots = say("present-bot", names="Charlie and Delta")
    assert host.press("e").endswith(f"{bots} {say('present-away', names='Lena')}")
    host.press("j")
    host.choose(say("room-stand-in", name="Lena"))
    club.play(host, until=lambda: host.view.number == 2 and len(host.view.tricks) >= 3)
    club.plug(guest)
    said = guest.since()
    assert MISSED_A_ROUND in said and say("missed-tricks", count=3) in said and re.search(pattern("hand-is"), said)
    assert say("notice-back", name="Lena") in host.since()
    until_turn_of(club, guest, host)
    assert len(record(guest)["rounds"]) == 1


def test_a_move_made_as_the_link_breaks_is_made_once(club):
    host, guest = club.table("Omar", "Lena")
    until_turn_of(club, guest, host)
    before, move = guest.view.moves, guest.view.legal[0]
    club.unplug(guest)
    guest.act_if_due()
    club.plug(guest)
    assert host.view.moves[: len(before) + 1] == (*before, (1, move))
    assert host.view.moves.count((1, move)) == 1


def test_a_move_that_was_answered_is_not_sent_again_when_the_link_is_back(club):
    host, guest = club.table("Omar", "Lena")
    until_turn_of(club, guest, host)
    guest.act_if_due()
    club.unplug(guest)
    club.plug(guest)
    assert guest.heard[-1] == say("room-linked-again")


def test_a_guest_dials_for_ten_minutes(club):
    _, guest = club.table("Omar", "Lena")
    club.unplug(guest)
    club.run(599)
    assert guest.visit
    club.run(2)
    assert guest.visit is None and guest.heard[-2:] == [
        f"{say('notice-title')}. {say('room-gave-up')}",
        say("notice-keys"),
    ]


def test_a_bot_plays_for_someone_silent_only_after_a_nudge(club):
    host, guest = club.table("Omar", "Lena")
    until_turn_of(club, guest, host)
    host.press("j")
    assert not any(re.search(pattern("room-stand-in"), label) for label in host.labels)
    guest.since()
    assert host.choose(say("room-nudge", names="Lena")) == say("notice-nudged", name="Lena")
    assert guest.since() == say("notice-nudges", name="Omar")
    host.press("j")
    host.choose(say("room-stand-in", name="Lena"))
    club.play(host, until=lambda: len(host.view.tricks) == 3)
    said = guest.since()
    assert not any(say(f"turn-{what}", you=True).rstrip(".") in said for what in ("play", "lead", "trump"))
    guest.press("c")
    assert say("notice-takes-back", name="Lena") in host.since()
    until_turn_of(club, guest, host)


def test_a_crashed_host_opens_the_same_table_and_the_guests_come_by_themselves(club):
    host, guest = club.table("Omar", "Lena", rounds=2)
    club.play(host, guest, until=lambda: len(host.view.tricks) == 2)
    invite, view = host.invite, host.view
    host.crash()
    club.run(5)
    host = club.friend("Omar", name="Another").go_back()
    assert (host.invite, host.view, host.visit.roster.people[0].name) == (invite, view, "Omar")
    assert say("room-linked-again") in guest.since()
    club.play(host, guest)
    assert record(host) == record(guest)


def test_a_crashed_guest_goes_on_in_the_same_stored_match(club):
    host, guest = club.table("Omar", "Lena", rounds=2)
    club.play(host, guest, until=lambda: host.view.number == 2 and host.view.tricks)
    guest.crash()
    guest = club.friend("Lena").go_back()
    assert say("missed-meanwhile") in guest.since()
    club.play(host, guest)
    assert len(guest.app.store._database.read(lambda db: rows.headers(db, "1", limit=9))) == 1 and record(
        guest
    ) == record(host)


def test_a_latecomer_watches_and_takes_a_bots_seat_if_the_host_agrees(club):
    host, guest = club.table("Omar", "Lena", rounds=1)
    club.unplug(guest)
    late = club.friend("Sam").join(host.invite)
    assert late.view.watching and not late.view.hand
    for answer in (say("room-say-no", name="Sam"), say("room-give-seat", name="Sam", holder=CHARLIE)):
        assert late.view.watching
        late.press("j")
        late.choose(say("room-take-seat"))
        assert late.labels == [
            say("seat-with", name="Lena", partner="Delta"),
            say("seat-with", name="Charlie", partner="Omar"),
            say("seat-with", name="Delta", partner="Lena"),
        ]
        late.choose(say("seat-with", name="Charlie", partner="Omar"))
        assert say("notice-asks", name="Sam", holder=CHARLIE) in host.since()
        host.press("j")
        host.choose(answer)
    assert (late.view.seat, len(late.view.hand)) == (2, host.view.held(2))
    club.plug(guest)
    club.play(host, guest, late)
    assert record(late) == record(host)


def test_one_who_gave_up_a_seat_gets_no_other_in_that_round(club):
    host, guest = club.table("Omar", "Lena")
    guest.press("j")
    for label in (say("room-leave"), say("leave-give-up")):
        guest.choose(label)
    assert say("notice-gives-up", name="Lena", bot="Bravo") in host.since()
    guest.join(host.invite).press("j")
    guest.choose(say("room-take-seat"))
    assert guest.choose(say("seat-with", name="Charlie", partner="Omar")) == say("notice-declined")
    assert not re.search(pattern("notice-asks"), host.since())


def test_a_watcher_is_offered_no_move(club):
    host, guest, watcher = club.table("Omar", "Lena", watchers=["Sam"], game="apple")
    until_turn_of(club, host, guest)
    assert {watcher.press(key) for key in "ghiwp"} == {say("own-watches")}
    watcher.press("m")
    assert not {say("command-hand"), say("command-playable"), say("command-hint")} & set(watcher.labels)
    assert say("present-watching", names="Sam") in host.press("e")


def test_the_seventeenth_watcher_is_turned_away(club):
    (host,) = club.table("Omar", start=False)
    *inside, last = (club.friend(f"W{n}").join(host.invite, watch=True) for n in range(MOST_WATCHERS + 1))
    assert all(watcher.visit for watcher in inside) and say("farewell-full") in last.since()


def test_aids_are_off_until_the_host_allows_them_and_nothing_is_taken_back(club):
    host, guest = club.table("Omar", "Lena")
    assert {friend.press(key) for friend in (host, guest) for key in "iuvy"} == {say("room-aids-off")}
    assert screen(guest.app).settings.side_panel == "scores"
    assert guest.press("z") == say("room-no-undo")
    host.press("j")
    host.choose(say("room-aids"))
    assert guest.heard[-1] == say("room-aids-on")
    assert COMMANDS["hint"].objection(guest.app) is None and screen(guest.app).settings.side_panel == "both"


def test_a_pause_stops_people_and_bots(club):
    host, guest = club.table("Omar", "Lena")
    until_turn_of(club, guest, host)
    host.press("j")
    host.choose(say("room-pause"))
    view = guest.view
    assert guest.type(view.legal[0]) == guest.press("t") == say("room-paused")
    club.run(60)
    host.press("j")
    host.choose(say("room-go-on"))
    assert guest.view == view and guest.presenter.awaits_player


def test_a_rematch_keeps_the_table_and_waits_for_no_telling(club):
    host, guest = club.table("Omar", "Lena", start=False, rounds=1)
    watcher = club.friend("Sam", speed="slow").join(host.invite, watch=True)
    host.choose(say("lobby-start"))
    club.play(host, guest)
    guest.press("n")
    assert host.heard[-1] == say("chat-line", name="Lena", text=say("phrase-again"))
    host.press("n")
    club.play(host, guest)
    assert guest.app.store.statistics()["jass"]["friends"]["games_played"] == 2
    club.run(2000)
    assert len(re.findall(pattern("won-team", team=""), watcher.since())) == 2


def test_closing_ends_the_table_and_leaving_keeps_it(club):
    host, guest = club.table("Omar", "Lena")
    host.press("j")
    host.choose(say("room-leave"))
    host.choose(say("leave-keep-table"))
    assert say("room-host-left") in guest.since()
    host.choose(say("main-friends"))
    host.choose(say("friends-back-match", game="Jass", names="Lena"))
    club.run(1)
    host.press("j")
    host.choose(say("room-leave"))
    assert say("ask-end-match") in host.choose(say("leave-close-table"))
    host.press("enter")
    assert say("farewell-closed") in guest.since() and guest.visit is None
    host.choose(say("main-friends"))
    assert not any(re.search(f"again|{pattern('friends-back-own')}", label) for label in host.labels)


def test_removing_someone_bars_their_key_and_changes_the_secret_for_newcomers(club, clipboard):
    host, guest, other = club.table("Omar", "Lena", "Nour")
    old = host.invite
    host.press("j")
    for label in (say("room-people"), "Lena", say("room-remove")):
        host.choose(label)
    host.press("enter")
    assert say("farewell-removed") in guest.since() and say("notice-removed", name="Lena") in other.since()
    new = find_invite(clipboard[0])
    assert say("farewell-removed") in guest.join(new).since()
    assert say("farewell-wrong-secret") in club.friend("Sam").join(old).since()
    assert club.friend("Sam").join(new).visit
    club.unplug(other)
    club.plug(other)
    assert other.visit.link.linked


def test_a_seat_belongs_to_a_key_and_no_name_passes_for_another(club):
    host, guest = club.table("Omar", "Lena")
    club.unplug(guest)
    invite = host.invite
    for home, name in enumerate(["Lena", "you", "Delta", "A\uff0e Your turn!\x1b", "\u3164\u200d"]):
        assert club.friend(str(home), name=name).join(invite).view.watching
    you, delta = (say("person-namesake", name=name) for name in ("you", "Delta"))
    names = f"Lena 2, {you}, {delta}, A Your turn and {say('person-guest', number=6)}"
    assert host.press("e").endswith(say("present-watching", names=names))


def test_the_same_key_on_another_link_takes_the_seat_and_the_first_does_not_fight_for_it(club):
    host, first = club.table("Omar", "Lena")
    shutil.copytree(first.home / "friends", club.folder / "Copy/friends")
    second = club.friend("Copy").join(host.invite)
    club.run(5)
    assert say("farewell-elsewhere") in first.since() and second.view.seat == 1 and second.visit.link.linked


def test_a_forced_card_and_a_bots_card_take_their_pause(club):
    host, guest = club.table("Omar", "Lena", start=False, speed="fast")
    guest.app.preferences.override(play_forced=True)
    host.choose(say("lobby-start"))
    while guest.view.choosing or len(guest.view.legal) != 1:
        step = guest.visit.latest.step
        moved = sum(friend.act_if_due() for friend in (host, guest) if len(guest.view.legal) != 1)
        club.run(0.4)
        assert guest.visit.latest.step - step <= moved + 1
    club.run(0.5)
    assert len(guest.view.legal) == 1
    held = len(guest.view.hand)
    club.run(0.6)
    assert len(guest.view.hand) == held - 1


def test_a_stored_match_can_be_tried_again_against_bots(club):
    host, guest = club.table("Omar", "Lena", rounds=1)
    club.play(host, guest)
    saved = guest.app.store.last_played()
    guest.menu().do(partial(try_again, guest.app, Past(saved.state.history, 1, saved.level), 0))
    assert guest.presenter.awaits_player and guest.presenter.match.level == "beginner"


def test_hints_and_reasons_come_from_the_view_and_cross_no_link(club):
    host, guest = club.table("Omar", "Lena", start=False)
    host.choose(say("room-aids"))
    host.choose(say("lobby-start"))
    club.play(host, guest, until=lambda: len(guest.view.tricks) > 1 and guest.view.legal)
    before = list(host.received), list(guest.received)
    guest.do(guest.app.jobs.lose)
    assert say("room-aids-off") not in guest.press("i") and guest.press("y")
    assert (host.received, guest.received) == before


def test_a_second_window_cannot_host_under_the_same_key(club):
    club.friend("Omar").host()
    second = club.friend("Omar").menu()
    second.choose(say("main-friends"))
    assert say("friends-other-window") in second.choose(say("friends-open"))


def test_searching_bots_think_in_the_child_process_and_take_the_usual_pause(club, monkeypatch):
    searched = []
    monkeypatch.setattr(levels, "choose", lambda view, level, seed: searched.append(level) or view.legal[-1])
    host, guest = club.table("Omar", "Lena", level="expert", rounds=1)
    while host.view.winner is None:
        step = host.visit.latest.step
        moves = host.act_if_due() + guest.act_if_due()
        club.run(0.4)
        assert host.visit.latest.step <= step + moves + 1
    assert set(searched) == {"expert"} and sum(isinstance(effect, Work) for effect in host.effects) > 3


def test_a_move_made_without_a_link_does_not_cut_off_the_news_that_it_is_back(club):
    host, guest = club.table("Omar", "Lena")
    until_turn_of(club, guest, host)
    club.unplug(guest)
    guest.act_if_due()
    host.press("j")
    host.choose(say("room-stand-in", name="Lena"))
    club.play(host, until=lambda: len(host.view.tricks) >= 3)
    guest.effects.clear()
    club.plug(guest)
    assert say("room-linked-again") in guest.heard
    assert any(text.startswith(say("missed-meanwhile")) for text in guest.heard)
    assert not any(effect.interrupt for effect in guest.effects if isinstance(effect, effects.Say))


def test_the_wait_for_a_table_is_read_with_no_comma_after_its_full_stop(club):
    host = club.friend("Omar").host()
    club.unplug(host)
    guest = club.friend("Lena").join(host.invite)
    club.run(3)
    assert say("item-place", item=say("room-not-yet").removesuffix("."), number=1, count=1) in guest.heard[-1]


def test_a_record_with_more_rounds_than_a_guest_takes_is_refused_before_the_table_opens(club):
    from tricktalk.cli import tables

    state, app = laid_out("jass", "", "", "", ""), club.friend("Omar").app
    with pytest.raises(TricktalkError) as caught:
        tables.host(app, None, state._replace(round=state.round._replace(number=1000)))
    assert app.words.problem(caught.value) == say("from-too-long", most=999)
