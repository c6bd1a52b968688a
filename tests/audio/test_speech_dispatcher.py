"""Speech against a real speech-dispatcher."""

import json
import os
import shutil
import subprocess
import sys
import time

import pytest

from tests.rigs.needs import need
from tests.rigs.speech import SpeechRig, wait_until
from tricktalk.audio import speech as speech_module
from tricktalk.audio.outputs import linux
from tricktalk.audio.speech import Speech

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="speech-dispatcher is Linux's")


@pytest.fixture
def changes():
    return []


@pytest.fixture
def speech(changes, monkeypatch, capfd):
    monkeypatch.setattr(speech_module, "PROBE_SECONDS", 0.05)
    speech = Speech(lambda problem, unsaid: changes.append((problem and problem.code, unsaid)))
    yield speech
    speech.close(5)
    assert capfd.readouterr() == ("", "")


@pytest.fixture
def rig(request, monkeypatch):
    with SpeechRig(**getattr(request, "param", {})) as rig:
        for name, value in rig.env.items():
            monkeypatch.setenv(name, value)
        yield rig


def heard(rig, count):
    wait_until(lambda: len(rig.heard()) >= count)
    return rig.heard()


def test_sentences_arrive_once_and_in_order_even_when_the_program_ends_at_once(rig, speech, changes):
    sentences = [f"Sentence {number}" for number in range(30)]
    for sentence in sentences:
        speech.say(sentence)
    speech.close(30)
    assert [utterance.text for utterance in heard(rig, 30)] == sentences
    assert changes == []


@pytest.mark.parametrize("rig", [{"seconds": 60}], indirect=True)
def test_an_answer_cuts_what_is_being_said_and_an_event_does_not(rig, speech):
    speech.say("A long event")
    speech.say("Another event")
    wait_until(lambda: len(rig.said()) == 2)
    time.sleep(0.3)
    assert rig.heard() == []
    speech.say("The answer", interrupt=True)
    assert heard(rig, 1)[0][:2] == ("A long event", True)
    wait_until(lambda: rig.sent() == ["A long event", "Another event", None, "The answer"])


def test_a_players_text_stays_text(rig, speech):
    names = [
        ".",
        "..",
        ".Sam",
        "<break time='9s'/> & <b>",
        "ليلى",
        "a\r\n.\r\nCANCEL all",
        "a\0b\udc80c",
        "a\u2028.\u2028b",
    ]
    for name in names:
        speech.say(name)
    assert [utterance.text for utterance in heard(rig, 8)] == [*names[:5], "a . CANCEL all", "a b c", "a . b"]
    assert None not in rig.sent()


def test_language_and_rate_change_from_the_next_sentence(rig, speech):
    for language, rate in [("ar", 50), ("de", 100), ("en", 50)]:
        speech.configure(language, False, rate)
        speech.say("1")
    assert [(u.language, u.rate) for u in heard(rig, 3)] == [("ar", 0), ("de", 100), ("en", 0)]


def test_the_normal_rate_is_orcas_own(rig, speech):
    (rig.folder / "orca").mkdir()
    settings = {"profiles": {"default": {"voices": {"default": {"rate": 85.0}}}}}
    (rig.folder / "orca/user-settings.conf").write_text(json.dumps(settings))
    speech.say("Quickly")
    assert heard(rig, 1)[0].rate == 70


ORCA_50 = """<schemalist><schema id="org.gnome.Orca.Voice">
<key name="rate" type="i"><default>50</default></key>
</schema></schemalist>"""


@pytest.mark.parametrize("place", ["voices/default", "voice-sets/primary/default"])
def test_orca_50s_rate_in_gsettings_wins_over_the_file_that_it_left_behind(rig, speech, monkeypatch, tmp_path, place):
    need(shutil.which("gsettings") and shutil.which("glib-compile-schemas"), "gsettings, from libglib2.0-bin")
    (rig.folder / "orca").mkdir()
    (rig.folder / "orca/user-settings.conf").write_text(
        '{"profiles": {"default": {"voices": {"default": {"rate": 9}}}}}'
    )
    (tmp_path / "orca.gschema.xml").write_text(ORCA_50)
    for name, value in {
        "GSETTINGS_SCHEMA_DIR": tmp_path,
        "XDG_CONFIG_HOME": tmp_path,
        "GSETTINGS_BACKEND": "keyfile",
    }.items():
        monkeypatch.setenv(name, str(value))
    subprocess.run(["glib-compile-schemas", tmp_path], check=True)
    subprocess.run(
        ["gsettings", "set", f"org.gnome.Orca.Voice:/org/gnome/orca/default/{place}/", "rate", "90"], check=True
    )
    speech.say("Quickly")
    assert heard(rig, 1)[0].rate == 80


def test_a_killed_server_hands_back_the_sentence_and_is_found_again(rig, speech, changes):
    speech.say("Before")
    heard(rig, 1)
    rig.kill()
    speech.say("Lost")
    assert wait_until(lambda: changes) == [("speech-no-server", ["Lost"])]
    rig.start()
    wait_until(lambda: changes[1:] == [(None, [])])
    speech.say("After")
    assert [utterance.text for utterance in heard(rig, 2)] == ["Before", "After"]


def test_a_server_restarted_between_two_sentences_goes_unnoticed(rig, speech, changes):
    speech.configure("ar", False, 50)
    speech.say("Before")
    heard(rig, 1)
    rig.kill()
    rig.start()
    speech.say("After")
    assert [(u.text, u.language) for u in heard(rig, 2)] == [("Before", "ar"), ("After", "ar")]
    assert changes == []


@pytest.mark.slow
def test_what_a_stalled_server_missed_is_not_said_when_it_thaws(rig, speech, changes):
    speech.say("Before")
    heard(rig, 1)
    rig.stall()
    speech.say("One")
    speech.say("Two")
    assert wait_until(lambda: changes) == [("speech-stalled", ["One", "Two"])]
    rig.stall(False)
    wait_until(lambda: changes[1:] == [(None, [])])
    speech.say("After")
    assert [utterance.text for utterance in heard(rig, 2)] == ["Before", "After"]


@pytest.mark.parametrize("rig", [{"synthesiser": False}], indirect=True)
def test_a_server_without_a_synthesiser_is_no_speech(rig, speech, changes):
    speech.say("Hello")
    assert wait_until(lambda: changes) == [("speech-no-synthesiser", ["Hello"])]


def test_a_server_is_asked_for_once_and_only_when_there_is_something_to_say(speech, changes, tmp_path, monkeypatch):
    command, calls = tmp_path / "server", tmp_path / "calls"
    command.write_text(f'#!/bin/sh\necho "$@" >> {calls}\necho noise; echo noise >&2\n')
    command.chmod(0o700)
    monkeypatch.setenv("SPEECHD_CMD", str(command))
    speech.configure("en", True, 50)
    time.sleep(0.1)
    assert not calls.exists()
    speech.say("Hello")
    assert wait_until(lambda: changes) == [("speech-no-server", ["Hello"])]
    time.sleep(0.3)
    path = os.environ["SPEECHD_ADDRESS"].partition(":")[2]
    assert calls.read_text() == f"--spawn --communication-method unix_socket --socket-path {path}\n"


def test_a_missing_program_is_named(speech, changes, monkeypatch):
    monkeypatch.delenv("SPEECHD_CMD")
    monkeypatch.setenv("PATH", "")
    speech.say("Hello")
    assert wait_until(lambda: changes) == [("speech-not-installed", ["Hello"])]


@pytest.mark.parametrize("address", ["pigeon:loft", "inet_socket:localhost:port", "inet_socket:localhost:99999"])
def test_a_bad_address_is_named(speech, changes, monkeypatch, address):
    monkeypatch.setenv("SPEECHD_ADDRESS", address)
    speech.say("Hello")
    assert wait_until(lambda: changes) == [("speech-bad-address", ["Hello"])]


@pytest.mark.parametrize(
    ("given", "address"),
    [
        ("", "/run/user/7/speech-dispatcher/speechd.sock"),
        ("unix_socket:/a/b", "/a/b"),
        ("inet_socket", ("127.0.0.1", 6560)),
        ("inet_socket:desk:7000", ("desk", 7000)),
    ],
)
def test_addresses_are_read_as_other_clients_read_them(monkeypatch, given, address):
    monkeypatch.setenv("XDG_RUNTIME_DIR", "/run/user/7")
    monkeypatch.setenv("SPEECHD_ADDRESS", given)
    assert linux.server_address() == address
