"""The speech thread, against screen readers that stop, fail and hang on demand."""

import ctypes
import subprocess
import sys
import threading
import time

import pytest

from tests.rigs.speech import wait_until
from tricktalk.audio import speech as speech_module
from tricktalk.audio.outputs.base import Output
from tricktalk.audio.speech import Speech


class Desk:
    """A computer with two screen readers and a system voice."""

    def __init__(self):
        self.running, self.hanging, self.failing = {"first", "voice"}, set(), set()
        self.calls, self.changes, self.asked = [], [], 0
        self.comeback = ""
        self.thaw = threading.Event()
        kinds = [self._kind(name) for name in ("first", "second", "voice")]
        self.speech = Speech(
            lambda problem, unsaid: self.changes.append((problem and problem.code, unsaid)),
            lambda: kinds,
            lambda: self.comeback,
        )

    def _kind(desk, kind_name):
        class Kind(Output):
            name, system_output, has_braille = kind_name, kind_name == "voice", kind_name != "voice"

            def __init__(self):
                self.thread = threading.current_thread()

            def enter(self, call):
                assert threading.current_thread() is self.thread is not threading.main_thread()
                if (self.name, call) in desk.hanging:
                    desk.thaw.wait()
                if (self.name, call) in desk.failing:
                    raise OSError("broken")

            def is_active(self):
                desk.asked += 1
                self.enter("is_active")
                return self.name in desk.running

            def speak(self, text, interrupt=False):
                self.enter("speak")
                desk.calls.append((self.name, "interrupt" if interrupt else "speak", text))

            def braille(self, text):
                self.enter("braille")
                desk.calls.append((self.name, "braille", text))

        return Kind

    def say(self, text):
        """Who spoke it."""
        self.speech.say(text, braille="")
        return wait_until(lambda: [name for name, _, said in self.calls if said == text])


@pytest.fixture
def desk(monkeypatch):
    monkeypatch.setattr(speech_module, "PROBE_SECONDS", 0.02)
    desk = Desk()
    yield desk
    desk.thaw.set()
    desk.speech.close(5)


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(speech_module, "CALL_SECONDS", 0.5)


def test_speech_and_braille_each_get_their_own_text(desk):
    desk.speech.say("Event")
    desk.speech.say("Answer", interrupt=True, braille="Cells")
    desk.speech.say("", braille="Cells alone")
    desk.speech.close(30)
    assert [call[1:] for call in desk.calls] == [
        ("speak", "Event"),
        ("braille", "Event"),
        ("interrupt", "Answer"),
        ("braille", "Cells"),
        ("braille", "Cells alone"),
    ]


def test_a_system_voice_speaks_only_when_asked_for_and_gives_way_to_a_screen_reader(desk):
    desk.running = {"voice"}
    desk.speech.say("Unasked")
    assert wait_until(lambda: desk.changes) == [("speech-no-reader", ["Unasked"])]
    desk.speech.configure("en", True, 50)
    wait_until(lambda: desk.changes[1:] == [(None, [])])
    assert desk.say("Asked") == ["voice"]
    desk.running.add("second")
    assert desk.say("Later") == ["second"]


def test_a_restarted_screen_reader_is_picked_up_without_a_word(desk):
    desk.say("Before")
    desk.running = set()
    desk.speech.say("One")
    wait_until(lambda: desk.changes)
    desk.speech.say("Two")
    desk.running = {"first"}
    wait_until(lambda: len(desk.changes) == 3)
    assert desk.changes == [("speech-no-reader", ["One"]), ("speech-no-reader", ["Two"]), (None, [])]
    assert desk.calls == [("first", "speak", "Before")]


def test_a_broken_library_does_not_hide_the_next_screen_reader(desk):
    desk.running.add("second")
    desk.failing.add(("first", "is_active"))
    assert desk.say("Hello") == ["second"]


def test_a_sentence_that_fails_is_handed_back(desk):
    desk.failing.add(("first", "speak"))
    desk.speech.say("Hello")
    assert wait_until(lambda: desk.changes)[0] == ("speech-failed", ["Hello"])


def test_a_call_that_never_returns_is_noticed_and_another_screen_reader_takes_over(desk, impatient):
    desk.say("Before")
    desk.hanging.add(("first", "is_active"))
    desk.running.add("second")
    desk.speech.say("One")
    desk.speech.say("Two")
    wait_until(lambda: len(desk.changes) == 2)
    assert desk.changes == [("speech-stalled", ["One", "Two"]), (None, [])]
    assert desk.say("After") == ["second"]
    desk.thaw.set()
    wait_until(lambda: desk.say(f"At {time.monotonic()}") == ["first"])
    assert not {"One", "Two"} & {text for *_, text in desk.calls}


def test_a_sentence_that_was_spoken_is_not_handed_back_when_braille_hangs(desk, impatient):
    desk.hanging.add(("first", "braille"))
    desk.speech.say("Spoken")
    assert wait_until(lambda: desk.changes)[0] == ("speech-stalled", [])


@pytest.mark.skipif(sys.platform == "win32", reason="needs usleep")
def test_a_pause_of_the_whole_process_is_not_held_against_the_screen_reader(desk, impatient):
    desk.say("Before")
    desk.hanging.add(("first", "speak"))
    desk.speech.say("During")
    time.sleep(0.05)
    ctypes.PyDLL(None).usleep(700_000)  # It keeps the interpreter's lock.
    time.sleep(0.01)
    desk.thaw.set()
    desk.say("After")
    assert desk.changes == []


def test_closing_does_not_wait_for_a_frozen_screen_reader(desk):
    desk.say("Before")
    desk.hanging.add(("first", "speak"))
    desk.speech.say("Goodbye")
    desk.speech.close(0.2)
    assert [unsaid for _, unsaid in desk.changes] == [["Goodbye"]]


def test_nothing_is_called_while_there_is_nothing_to_say(desk):
    desk.say("Hello")
    asked = desk.asked
    time.sleep(0.2)
    assert desk.asked == asked


def test_making_speech_and_sounds_loads_no_library_and_starts_no_thread():
    script = """
import sys, threading
from tricktalk.audio import readers, sounds, speech
speech.Speech(print).configure("en", True, 50), sounds.Sounds()
print(threading.active_count(), {"accessible_output2", "miniaudio", "numpy"} & set(sys.modules))"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "1 set()"


def test_a_screen_reader_that_runs_but_refuses_is_lost_once_and_back_when_a_sentence_gets_through(desk):
    desk.comeback, desk.failing = "Back", {("first", "speak")}
    desk.speech.say("Refused")
    wait_until(lambda: desk.asked > 10)
    assert (desk.changes, desk.calls) == ([("speech-failed", ["Refused"])], [])
    desk.failing = set()
    wait_until(lambda: desk.changes[1:] == [(None, [])])
    desk.speech.close(5)
    assert desk.calls == [("first", "speak", "Back"), ("first", "braille", "Back")]
