"""The process that plays sounds: a line of `cue pan volume` for each.

Given a volume as its argument, it only plays a test cue and names the sound system.
"""

import queue
import sys
import threading
import time
from collections.abc import Generator
from typing import Any

from tricktalk.audio.cues import SAMPLE_RATE
from tricktalk.audio.mixer import Mixer

IDLE_SECONDS = 4.0  # An open device wakes us fifty times a second, so it is closed between bursts of play.
RETRY_SECONDS = 20.0


def open_device() -> Any:
    """The default sound device, or None."""
    import miniaudio

    # The null backend only pretends to play, and JACK would be started for us.
    unwanted = ("NULL", "JACK", "CUSTOM")
    backends = [backend for backend in miniaudio.Backend if backend.name not in unwanted]
    try:
        return miniaudio.PlaybackDevice(
            sample_rate=SAMPLE_RATE, buffersize_msec=20, backends=backends, app_name="Tricktalk"
        )
    except miniaudio.MiniaudioError:
        return None


def _start(device: Any, mixer: Mixer) -> None:
    def stream() -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            frames = yield mixer.take(frames)

    next(source := stream())
    device.start(source)


def _play_burst(line: str, lines: queue.SimpleQueue[str], device: Any) -> str | None:
    """Play until a lull (None) or the end of input ("")."""
    mixer = Mixer()
    while line:
        cue, pan, volume = line.split()
        mixer.add(cue, float(pan), float(volume))
        if not device.running:
            _start(device, mixer)
        try:
            line = lines.get(timeout=IDLE_SECONDS)
        except queue.Empty:
            return None
    return line


def serve() -> None:
    lines: queue.SimpleQueue[str] = queue.SimpleQueue()

    def read() -> None:
        for line in sys.stdin:
            lines.put(line)
        lines.put("")

    threading.Thread(target=read, daemon=True).start()
    retry_at = 0.0
    while line := lines.get():
        if time.monotonic() < retry_at:
            continue
        if (device := open_device()) is None:
            retry_at = time.monotonic() + RETRY_SECONDS  # Headphones may yet be plugged in.
            continue
        with device:
            if _play_burst(line, lines, device) == "":
                return


def probe(volume: int) -> None:
    if device := open_device():
        with device:
            if volume:
                mixer = Mixer()
                mixer.add("putz", 0, volume)
                _start(device, mixer)
                time.sleep(0.7)
            print(device.backend)


if __name__ == "__main__":
    sys.modules["numpy"] = None  # type: ignore[assignment]  # miniaudio would load it, and delay the first cue.
    import miniaudio  # noqa: F401  # Before a thread reads standard input: on Windows that can block a library's loading.

    probe(int(sys.argv[1])) if sys.argv[1:] else serve()
