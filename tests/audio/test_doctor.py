import os
import re
import subprocess
import sys
from argparse import Namespace

import pytest

from tests.rigs.speech import SpeechRig, wait_until
from tests.rigs.terminal import Terminal
from tests.rigs.wine import Windows
from tests.rigs.words import pattern, say
from tricktalk.audio import readers
from tricktalk.cli import doctor
from tricktalk.narration.words import Words
from tricktalk.storage.settings import SettingsFile

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="speech-dispatcher is Linux's")
TEST_SENTENCE = say("doctor-test-sentence")


@pytest.fixture
def examine(capsys, monkeypatch, home):
    def examine(settings="", reader=None, sound=None):
        home.mkdir(exist_ok=True)
        (home / "settings.toml").write_text(settings)
        monkeypatch.setattr(readers, "running_screen_reader", lambda: reader)
        monkeypatch.setattr(doctor, "sound_system", lambda volume: sound and f"{sound} at {volume}")
        monkeypatch.setattr(doctor, "_bots", lambda words: [])
        assert doctor.run(Namespace(settings_file=SettingsFile()), Words()) == 0
        return capsys.readouterr().out

    return examine


@on_linux
def test_the_test_sentence_is_spoken_at_the_players_rate_and_not_printed(examine, monkeypatch):
    with SpeechRig() as rig:
        for name, value in rig.env.items():
            monkeypatch.setenv(name, value)
        report = examine("voice_rate = 75", reader="Orca", sound="ALSA")
        assert [(u.text, u.rate) for u in wait_until(rig.heard)] == [(TEST_SENTENCE, 50)]
    assert TEST_SENTENCE not in report
    assert say("doctor-reader", name="Orca") + "\n" + say("doctor-speech", name="Speech Dispatcher") in report
    assert say("doctor-sound", name="ALSA at 60") in report


@on_linux
def test_what_is_missing_comes_with_its_remedy(examine):
    report = examine("volume = 900")
    assert re.search(pattern("doctor-no-speech", problem=say("speech-no-server")), report)
    assert say("doctor-no-sound") in report
    assert say("doctor-no-terminal") in report
    assert "900" in re.split(pattern("doctor-settings"), report)[1]


@on_linux
def test_a_console_reader_is_sent_to_the_text_view_and_muted_sounds_stay_mute(examine):
    report = examine("sounds = false", reader="Speakup", sound="ALSA")
    assert say("doctor-console-reader", name="Speakup") in report
    assert say("doctor-sound-off", name="ALSA at 0") in report


@on_linux
def test_a_small_terminal_with_a_narrow_encoding_is_named(home):
    home.mkdir()
    (home / "settings.toml").write_text("sounds = false")
    with Terminal(
        "doctor", size=(60, 20), env={"TERM": "xterm", "LC_ALL": "C", "COLUMNS": "", "LINES": ""}
    ) as terminal:
        terminal.expect(pattern("doctor-trying-search"))
        report = terminal.raw
    assert say("doctor-terminal", columns=60, rows=20) in report
    assert say("doctor-small-terminal") in report
    assert re.search(pattern("doctor-narrow-encoding"), report)


@pytest.mark.slow
@on_linux
def test_libraries_add_no_noise_to_the_report(home):
    home.mkdir()
    (home / "settings.toml").write_text("sounds = false")
    done = subprocess.run([sys.executable, "-m", "tricktalk", "doctor"], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "") and re.search(pattern("doctor-search"), done.stdout)
    topics = [line.partition(":")[0] for line in done.stdout.splitlines()[1:]]
    lines = ("no-reader", "no-speech", "no-braille", "no-sound", "no-terminal", "search", "settings", "matches")
    assert topics == [say(f"doctor-{line}", problem="", version="", path="").partition(":")[0] for line in lines]


@pytest.mark.slow
def test_on_windows_the_test_sentence_reaches_speech_and_braille(tmp_path):
    windows = Windows(tmp_path)
    windows.break_numba()
    report = windows.run("-m", "tricktalk", "doctor")
    assert windows.calls() == [("speak", TEST_SENTENCE), ("braille", TEST_SENTENCE)]
    assert re.search(pattern("doctor-reader", name="NVDA"), report)
    assert re.search(pattern("doctor-braille-nvda"), report) and re.search(pattern("doctor-braille-live"), report)
    assert say("doctor-no-runtime") in report


@pytest.mark.parametrize(
    ("numba", "reason"),
    [
        ("raise ImportError('DLL load failed')", "ImportError: DLL load failed"),
        ("raise OSError('no llvmlite.dll\\nSee the manual.')", "ImportError: no llvmlite.dll"),
        ("import os; os._exit(9)", "status 9"),
    ],
)
def test_a_search_that_is_installed_but_does_not_run_is_named_with_its_error(tmp_path, monkeypatch, numba, reason):
    (tmp_path / "numba.py").write_text(numba)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    line = next(doctor._bots(Words()))
    assert re.search(pattern("doctor-broken-search"), line) and line.endswith(reason)
