"""Lays cues onto one stereo stream."""

import math
import threading
from array import array

from tricktalk.audio.cues import SAMPLE_RATE, samples

FULL = 32767
GAP = 2 * round(0.12 * SAMPLE_RATE)  # Cues that come together start this many samples apart, to be told apart.
BACKLOG = 3 * GAP


class Mixer:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._playing: list[tuple[int, array[int]]] = []  # Each cue with its start, counted from now.

    def add(self, cue: str, pan: float, volume: float) -> None:
        # Never wholly to one side: some players listen with one ear.
        angle = (1 + 0.8 * max(-1.0, min(1.0, pan))) * math.pi / 4
        gain = FULL * (max(0.0, min(100.0, volume)) / 100) ** 1.5
        gains = gain * math.cos(angle), gain * math.sin(angle)
        sound = array("h", [int(value * side) for value in samples(cue) for side in gains])
        with self._lock:
            start = max([0, *(start + GAP for start, _ in self._playing)])
            if start > BACKLOG:  # The game has run ahead, and the newest cue is the one that matters.
                start, _ = self._playing.pop()
            self._playing.append((start, sound))

    def take(self, frames: int) -> bytes:
        """The next frames, as pairs of 16-bit samples."""
        count = 2 * frames
        with self._lock:
            playing = list(self._playing)
            self._playing = [(start - count, sound) for start, sound in playing if start + len(sound) > count]
        if not playing:
            return bytes(2 * count)
        mix = [0] * count
        for start, sound in playing:
            for i, value in enumerate(sound[max(0, -start) : max(0, count - start)], max(0, start)):
                mix[i] += value
        return array("h", [max(-FULL, min(FULL, value)) for value in mix]).tobytes()
