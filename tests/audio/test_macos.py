"""The macOS outputs against stand-ins for `say` and for VoiceOver's Apple events."""

import os
import sys
from types import SimpleNamespace

import pytest

from tests.rigs.speech import wait_until
from tricktalk.audio.outputs import macos
from tricktalk.audio.speech import Speech

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the stand-in is a shell script")

SAY = """#!/bin/sh
if [ "$2" = "?" ]; then printf 'Albert   en_US  # Hello\\nMajed (Enhanced) ar_001 # مرحبا\\n'; exit; fi
text=$(cat)
echo "$*|$text" >> "$0.log"
if [ "$text" = Endless ]; then exec sleep 60; fi
"""


@pytest.fixture
def mac(tmp_path, monkeypatch):
    (tmp_path / "say").write_text(SAY)
    (tmp_path / "say").chmod(0o700)
    (tmp_path / "say.log").touch()
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.defpath}")
    mac = SimpleNamespace(running=False, allowed=True, spoken=[], changes=[])
    mac.said = lambda: (tmp_path / "say.log").read_text().splitlines()

    def output(text):
        if not mac.allowed:
            raise RuntimeError("-1708")
        mac.spoken += [text] if text else []

    app = SimpleNamespace(isrunning=lambda: mac.running, output=output)
    monkeypatch.setitem(sys.modules, "appscript", SimpleNamespace(app=lambda name: app))
    mac.speech = Speech(
        lambda problem, unsaid: mac.changes.append((problem and problem.code, unsaid)), lambda: macos.KINDS
    )
    yield mac
    mac.speech.close(5)


def test_voiceover_gets_a_name_as_text(mac):
    mac.running = True
    mac.speech.say('"Sam" [[[volm 0]]')
    assert wait_until(lambda: mac.spoken) == ['"Sam" [ [ [volm 0]]']


def test_voiceover_that_forbids_scripting_is_explained_and_picked_up_once_it_allows_it(mac):
    mac.running, mac.allowed = True, False
    mac.speech.say("Hello")
    assert wait_until(lambda: mac.changes) == [("speech-voiceover-refused", ["Hello"])]
    mac.allowed = True
    assert wait_until(lambda: mac.changes[1:]) == [(None, [])]


def test_the_system_voice_queues_in_the_language_and_at_the_rate_asked_for(mac):
    mac.speech.configure("en", True, 50)
    mac.speech.say("-o file [[rate 1]]")
    mac.speech.configure("ar", True, 100)
    mac.speech.say("دورك")
    mac.speech.close(30)
    assert mac.said() == ["|-o file [ [rate 1]]", "-r 450 -v Majed (Enhanced)|دورك"]


def test_an_answer_interrupts_the_system_voice(mac):
    mac.speech.configure("en", True, 50)
    mac.speech.say("Endless")
    mac.speech.say("Dropped")
    wait_until(mac.said)
    mac.speech.say("Answer", interrupt=True)
    mac.speech.close(30)
    assert mac.said() == ["|Endless", "|Answer"]
