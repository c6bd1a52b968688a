"""What a key that gets no answer makes the game say again."""

from msgspec.structs import replace

from tricktalk.app.effects import Say
from tricktalk.ui.say_again import Unheard

PLAYED, WEST, TURN = (
    Say("You lead the ace.", interrupt=True),
    Say("West: 6 of clubs."),
    Say("Your turn.", braille="all"),
)


REFUSAL = Say("That key does nothing.", interrupt=True, refusal=True)


def pressed_after(*says, when):
    unheard = Unheard()
    for say in says:
        unheard.add(say, 0.0)
    unheard.pressed(when)
    return unheard


def refused(unheard, now):
    again = unheard.after_refusal(REFUSAL, now)
    for say in (REFUSAL, *again):
        unheard.add(say, now)
    assert all(say.braille == "" and not say.interrupt for say in again)
    return [say.text for say in again]


def test_all_that_was_still_queued_comes_again_but_not_what_an_answer_had_cut_off():
    assert pressed_after(WEST, PLAYED, WEST, TURN, when=0.1).after_no_answer() == [PLAYED, WEST, TURN]


def test_a_refusal_is_not_followed_by_its_own_words():
    assert refused(pressed_after(Say(REFUSAL.text), WEST, when=0.1), 0.1) == [WEST.text]


def test_what_was_heard_out_is_left_out():
    assert pressed_after(PLAYED, WEST, TURN, when=2.0).after_no_answer() == [replace(WEST, interrupt=True), TURN]


def test_the_last_sentence_comes_again_however_slow_the_voice():
    assert pressed_after(PLAYED, TURN, when=60.0).after_no_answer() == [replace(TURN, interrupt=True)]
    assert pressed_after(when=0.0).after_no_answer() == []


def test_a_refusal_is_followed_by_what_it_cut_off_and_never_by_an_earlier_refusal():
    unheard = pressed_after(WEST, when=0.5)
    assert refused(unheard, 0.5) == [WEST.text]
    unheard.pressed(1.0)
    assert refused(unheard, 1.0) == [WEST.text]
    unheard.pressed(60.0)
    assert refused(unheard, 60.0) == []


def test_a_word_loses_nothing_but_the_answer_to_its_first_letter():
    unheard = pressed_after(WEST, when=0.5)
    unheard.add(Say("Options. Game mode: Jass", interrupt=True), 0.5)
    unheard.pressed(0.6, in_word=True)
    unheard.add(TURN, 0.65)
    unheard.pressed(0.7, in_word=True)
    assert refused(unheard, 0.95) == [WEST.text, TURN.text]


def test_what_the_screen_reader_says_it_has_finished_is_not_said_again():
    unheard = pressed_after(WEST, when=0.0)
    unheard.add(TURN, 0.5, after_silence=True)
    unheard.pressed(0.6)
    assert refused(unheard, 0.6) == [TURN.text]
