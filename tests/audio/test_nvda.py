"""NVDA's refusals, its slow start and the end of its speech, in Windows Python under Wine, with stand-ins."""

import subprocess
import time

import pytest

from tests.rigs.needs import ROOT
from tests.rigs.speech import wait_until
from tests.rigs.terminal import piped
from tests.rigs.wine import Windows
from tricktalk.narration.words import Words

pytestmark = pytest.mark.slow

BY_EAR = ["--view", "speech", "--level", "beginner"]


@pytest.fixture
def windows(tmp_path):
    return Windows(tmp_path)


def test_on_the_secure_desktop_the_game_falls_back_once_and_returns_when_a_sentence_gets_through(windows, tmp_path):
    words, secure = Words(), tmp_path / "secure"
    gone = words("speech-gone", reason=words("speech-nvda-refuses"))
    with windows.start("-m", "tricktalk", "play", "jass", "--seed", "3", *BY_EAR, "--speed", "instant") as game:
        wait_until(lambda: "Your turn" in windows.spoken(), 120)
        secure.touch()
        game.stdin.write(b"e\n")
        wait_until(lambda: gone in windows.printed()[0])
        time.sleep(3.5)  # It tries again every second.
        assert len(windows.printed()[0].splitlines()) == 3
        secure.unlink()
        wait_until(lambda: words("speech-back") in windows.spoken())
    assert (windows.printed()[0].count(gone), windows.spoken().count(words("speech-back"))) == (1, 1)


def test_the_telling_waits_until_the_first_sentence_has_reached_nvda(windows, tmp_path):
    piped("play", "jass", "--seed", "3", "--speed", "instant", "--level", "beginner")
    frozen, timer = tmp_path / "frozen", tmp_path / "timer"
    patient = "from tricktalk.audio import speech; speech.CALL_SECONDS = 600"
    # Every wait lasts no time, and leaves a mark when it ends.
    marked = (
        "from tricktalk.app import controller; from tricktalk.app.telling import announcer;"
        " announcer.SECONDS_A_LETTER = 0; tick = controller.App.tick;"
        f"controller.App.tick = lambda app: (open('Z:{timer}', 'w').close(), tick(app))"
    )
    run = "import runpy; runpy.run_module('tricktalk', run_name='__main__')"
    frozen.touch()
    with windows.console("-c", f"{patient}; {marked}; {run}", "resume", "--view", "speech") as game:
        game.wait_for(Words()("speech-heading"))
        time.sleep(2)
        assert not timer.exists()
        frozen.unlink()
        game.wait_for("Your turn", windows.spoken)
        assert timer.exists()


def test_the_bots_wait_until_nvda_has_finished_speaking(windows, tmp_path):
    server, speaking = tmp_path / "server.dll", tmp_path / "speaking"
    source = ROOT / "tests/rigs/wine_nvda_server.c"
    subprocess.run(["x86_64-w64-mingw32-gcc", "-shared", "-o", server, source, "-lrpcrt4"], check=True)
    serve = f"import ctypes; assert ctypes.CDLL('Z:{server}').serve(b'Z:{speaking}') == 0"
    # With the estimate at minutes a sentence, only NVDA's word can move the game on.
    estimate = "from tricktalk.app.telling import announcer; announcer.SECONDS_A_LETTER = 10"
    run = "import runpy; runpy.run_module('tricktalk', run_name='__main__')"
    speaking.touch()
    with windows.console("-c", f"{serve}; {estimate}; {run}", "play", "nines", "--seed", "1", *BY_EAR) as game:
        game.wait_for("Nines", windows.spoken)
        for _ in range(2):
            time.sleep(3)
            before = windows.spoken()
            time.sleep(1)
            assert windows.spoken() == before
            speaking.unlink()
            wait_until(lambda before=before: windows.spoken() != before, 30)
            speaking.touch()
