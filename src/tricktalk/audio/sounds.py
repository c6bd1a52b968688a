"""Sound cues, played by a process of their own.

Sound libraries write to standard error, hang, and crash with their device. In another process none of that can
reach the screen or the match, and neither side makes the other stutter.
"""

import contextlib
import queue
import subprocess
import sys
import threading

from tricktalk.audio.cues import CUES

LIVES = 3  # A player that crashed with its device is started again, but not for ever.


def _start_player(*arguments: str) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "tricktalk.audio.player", *arguments],
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def sound_system(volume: int = 0) -> str | None:
    """The name of what plays the cues, such as WASAPI. Given a volume, it plays one."""
    with contextlib.suppress(OSError), _start_player(str(volume)) as player:
        try:
            return player.communicate(timeout=10)[0].decode(errors="replace").strip() or None
        except subprocess.TimeoutExpired:
            player.kill()
    return None


class Sounds:
    def __init__(self) -> None:
        self._lines: queue.Queue[str] = queue.Queue(maxsize=16)
        self._feeder: threading.Thread | None = None
        self._player: subprocess.Popen[bytes] | None = None
        self._closed = False

    def play(self, cue: str, pan: float = 0.0, volume: int = 100) -> None:
        """`pan` runs from -1 (left) to 1 (right), and `volume` from 0 to 100."""
        if cue not in CUES:
            raise ValueError(f"no such cue: {cue}")
        if volume <= 0 or self._closed:
            return
        with contextlib.suppress(queue.Full):
            self._lines.put_nowait(f"{cue} {pan} {volume}\n")
        if self._feeder is None:
            self._feeder = threading.Thread(target=self._feed, name="sounds", daemon=True)
            self._feeder.start()

    def close(self) -> None:
        self._closed = True
        with contextlib.suppress(queue.Full):
            self._lines.put_nowait("")
        if self._player is not None:
            self._player.kill()
        if self._feeder is not None:
            self._feeder.join(1)

    def _feed(self) -> None:
        for _ in range(LIVES):
            with contextlib.suppress(OSError), _start_player() as self._player:
                assert self._player.stdin is not None
                while not self._closed and (line := self._lines.get()):
                    self._player.stdin.write(line.encode())
                self._player.kill()
            if self._closed:
                return
