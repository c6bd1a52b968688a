import os
import threading

import pytest

from tricktalk.audio import readers


@pytest.mark.skipif(os.name != "posix", reason="processes have POSIX owners")
@pytest.mark.parametrize(
    ("programs", "reader"),
    [
        (["speech-dispatch", "sd_espeak-ng", "orca-slicer"], None),
        (["espeakup", "orca"], "Orca"),
        (["bash", "espeakup"], "Speakup"),
    ],
)
def test_a_screen_reader_counts_and_a_voice_does_not(tmp_path, programs, reader):
    (tmp_path / "99").mkdir()  # A process that has just ended.
    for number, program in enumerate(programs):
        (tmp_path / str(number)).mkdir()
        (tmp_path / str(number) / "comm").write_text(f"{program}\n")
    assert readers._on_linux(tmp_path) == reader


def test_a_frozen_screen_reader_does_not_hold_up_the_start(monkeypatch):
    thaw = threading.Event()
    for system in ("_on_linux", "_on_windows", "_on_macos"):
        monkeypatch.setattr(readers, system, lambda: thaw.wait() and "Late")
    monkeypatch.setattr(readers, "PATIENCE_SECONDS", 0.05)
    assert readers.running_screen_reader() is None
    thaw.set()
