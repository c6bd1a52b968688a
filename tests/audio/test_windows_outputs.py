"""The Windows outputs in Windows Python. NVDA's library and the COM objects are stand-ins; all else is real."""

import shutil

import pytest

from tests.rigs.wine import CACHE, Windows

pytestmark = pytest.mark.slow

PRELUDE = """
import os, pathlib, queue, time
from tricktalk.audio import readers, sounds
from tricktalk.audio.speech import Speech
rig, changes = pathlib.Path(os.environ["NVDA_RIG"]), queue.Queue()
speech = Speech(lambda problem, unsaid: changes.put((problem and problem.code, unsaid)))
"""

COM = """
from unittest.mock import MagicMock
from accessible_output2.outputs import jaws, sapi5
def token(name, language):
    return MagicMock(GetDescription=lambda: name, GetAttribute=lambda _: language)
voices = [token("Zira", "409;9"), token("Odd", "")]
packs = []
com = MagicMock(GetVoices=lambda: voices, Voice=voices[0], EnumerateTokens=lambda: packs)
"""


@pytest.fixture
def windows(tmp_path):
    return Windows(tmp_path)


def test_nvda_is_followed_through_a_restart_and_a_freeze(windows):
    script = """
print(readers.running_screen_reader())
def say(text):
    speech.say(text, interrupt=True, braille=f"[{text}]")
    while f"[{text}]" not in (rig / "calls").read_text("utf-8"):
        time.sleep(0.01)
say("آس الكوبة")
(rig / "running").unlink()
print(readers.running_screen_reader())
speech.say("Gone")
print(changes.get())
(rig / "running").touch()
print(changes.get())
(rig / "frozen").touch()
speech.say("Frozen")
print(changes.get())
(rig / "frozen").unlink()
print(changes.get())
say("Back")
"""
    assert windows.run("-c", PRELUDE + script).splitlines() == [
        "NVDA",
        "None",
        "('speech-no-reader', ['Gone'])",
        "(None, [])",
        "('speech-stalled', ['Frozen'])",
        "(None, [])",
    ]
    assert windows.calls() == [
        call for text in ("آس الكوبة", "Back") for call in [("cancel", ""), ("speak", text), ("braille", f"[{text}]")]
    ]


def test_sapi_looks_for_an_arabic_voice_and_both_it_and_jaws_get_a_name_as_text(windows):
    windows.nvda(running=False)
    script = r"""
sapi5.load_com = lambda *names: com
speech.configure("ar", True, 80)
speech.say("Unheard")
print(changes.get())
speech.close()
packs.append(token("Naayf", "401"))
speech = Speech(print)
speech.configure("ar", True, 80)
speech.say("<silence/> &amp;")
speech.close(60)
print(com.Rate, com.Voice.GetDescription(), com.Speak.call_args.args, com.WaitUntilDone.called)
jaws.load_com, com.SayString.return_value = lambda *names: com, True
print(readers.running_screen_reader())
speech = Speech(print)
speech.say('a") b\\')
speech.close(60)
print(com.RunFunction.call_args.args[0])
"""
    assert windows.run("-c", PRELUDE + COM + script).splitlines() == [
        "('speech-no-language', ['Unheard'])",
        "6 Naayf ('<silence/> &amp;', 17) True",
        "JAWS",
        r"""BrailleString("a') b\\")""",
    ]


def test_narrator_is_known_by_its_process_and_no_sound_card_is_no_fault(windows, tmp_path):
    windows.nvda(running=False)
    shutil.copy(CACHE / "py/python.exe", tmp_path / "Narrator.exe")
    script = """
import subprocess, sys
home = {"PATH": sys.prefix, "PYTHONHOME": sys.prefix}
command = [rig / "Narrator.exe", "-c", "input()"]
with subprocess.Popen(command, stdin=-1, stdout=-1, stderr=-1, env=os.environ | home) as narrator:
    print(readers.running_screen_reader())
    narrator.communicate(b"\\n")
cues = sounds.Sounds()
cues.play("turn", 0, 50)
print(sounds.sound_system(), cues._player.poll())
cues.close()
"""
    assert windows.run("-c", PRELUDE + script).splitlines() == ["Narrator", "None None"]
