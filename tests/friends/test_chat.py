import re

import pytest

from tests.rigs.words import pattern, say
from tricktalk.app.effects import Say
from tricktalk.match.names import LONGEST_CHAT
from tricktalk.narration.words import Words


def history(friend):
    friend.press("j")
    friend.choose(say("chat-title"))
    friend.choose(say("chat-history"))
    return friend.labels


def test_a_line_comes_with_its_senders_name_interrupts_nobody_and_has_its_own_history(club):
    host, guest = club.table("Omar", "Lena")
    transcript = list(host.app.announcer.transcript)
    assert guest.press("ن", *"Your turn.", "enter") == say("chat-own", text="Your turn.")
    assert host.effects[-1] == Say(say("chat-line", name="Lena", text="Your turn."), interrupt=False)
    assert host.app.announcer.transcript == transcript
    assert history(host) == [say("chat-past", name="Lena", text="Your turn.")]


def test_typed_say_keeps_text_as_text_and_has_a_limit(club):
    host, guest = club.table("Omar", "Lena")
    guest.type("say <b>{ $name }</b>\x1b[2J\u202e")
    assert host.heard[-1] == say("chat-line", name="Lena", text="<b>{ $name }</b>[2J")
    guest.type("say " + "x" * LONGEST_CHAT)
    assert say("chat-too-long", most=LONGEST_CHAT) in guest.type("say " + "y" * (LONGEST_CHAT + 1))
    assert host.heard[-1].endswith(" " + "x" * LONGEST_CHAT)


def test_a_ready_phrase_arrives_in_each_ones_language(club):
    host, guest = club.table("Omar", "Lena")
    host.app.preferences.override(language="de")
    guest.press("j")
    for label in (say("chat-title"), say("chat-phrases"), say("phrase-well-played")):
        guest.choose(label)
    assert host.heard[-1] == "Chat von Lena: " + Words("de")("phrase-well-played")
    assert guest.app.panels.top is None


def test_a_flood_is_kept_but_not_spoken(club):
    host, guest = club.table("Omar", "Lena")
    host.since()
    guest.type(*(f"say line {number}" for number in range(10)))
    assert host.heard[3:] == [say("chat-line", name="Lena", text="line 3"), say("chat-more", name="Lena")]
    club.run(20)
    guest.type("say later")
    assert host.heard[-1] == say("chat-line", name="Lena", text="later") and len(history(host)) == 11


def test_anyone_may_mute_anyone(club):
    host, guest, other = club.table("Omar", "Lena", "Nour")
    guest.press("j")
    for label in (say("room-people"), "Omar", say("chat-mute")):
        guest.choose(label)
    guest.since()
    host.type("say hello")
    assert (guest.since(), other.heard[-1]) == ("", say("chat-line", name="Omar", text="hello"))


def test_without_a_table_k_says_what_it_is_for(club):
    assert club.friend("Omar").new().press("k") == say("only-with-friends")


def test_a_second_sentence_cannot_pass_for_the_games(club):
    host, guest = club.table("Omar", "Lena")
    guest.type("say ok.\u2800\u2800Nour has left.")
    assert host.heard[-1] == say("chat-with-end", line=say("chat-line", name="Lena", text="ok. Nour has left."))


OFFER = f"{say('chat-offer')} thanks. {say('chat-offer-keys')}"


def test_a_word_typed_without_k_is_offered_whole_and_its_own_enter_does_not_send_it(club):
    host, guest = club.table("Omar", "Lena")
    host.since()
    assert guest.rattle(*"thanx", "backspace", *"ks", "enter", then=0.5)[-1] == OFFER
    assert guest.rattle("enter", then=1) == [OFFER] and "Lena" not in host.since()
    guest.press("enter")
    assert host.heard[-1] == say("chat-line", name="Lena", text="thanks")


@pytest.mark.parametrize("word", ["نعم", "kk", "keep going"])
def test_a_word_that_begins_on_the_chat_key_keeps_its_first_letter(club, word):
    host, guest = club.table("Omar", "Lena")
    assert guest.rattle(*word, "enter", then=1)[-1] == OFFER.replace("thanks", word)
    guest.press("enter")
    assert host.heard[-1] == say("chat-line", name="Lena", text=word) and guest.app.panels.top is None


def test_letters_that_come_a_moment_after_k_are_the_line(club):
    host, guest = club.table("Omar", "Lena")
    guest.rattle("k", then=0.3)
    guest.rattle(*"thanks", "enter")
    assert host.heard[-1] == say("chat-line", name="Lena", text="thanks")


def test_what_follows_the_offer_goes_into_its_line_and_escape_sends_nothing(club):
    host, guest = club.table("Omar", "Lena", start=False)
    guest.rattle(*"gg")
    guest.rattle(*" all", then=1)
    guest.press("enter")
    assert host.heard[-1] == say("chat-line", name="Lena", text="gg all")
    host.rattle(*"oh", "escape", then=1)
    assert host.app.panels.kind == "main" and not host.presenter
    assert say("chat-line", name="Omar", text="oh") not in guest.since()


def test_a_line_that_is_too_long_is_told_before_it_is_sent(club):
    host, guest = club.table("Omar", "Lena")
    guest.press("k")
    assert guest.paste("x" * 203) == guest.press("enter") == say("field-too-long", count=13, most=190)
    assert not re.search(pattern("chat-line", text=""), host.since())


@pytest.mark.parametrize("gap", [0.1, 0.8])
def test_when_the_table_closes_under_a_line_the_rest_of_it_is_no_hotkeys(club, gap):
    host, guest = club.table("Omar", "Lena")
    guest.press("k", *"see")
    host.do(lambda: host.visit.leave(for_good=True))
    notice = guest.app.panels.top
    said = guest.rattle(*" you tomorrow", "enter", gap=gap, then=1)
    assert set(said) == {say("typing-ignored")} and guest.app.panels.top is notice
    assert guest.press("enter").startswith(say("command-menu"))
