"""The sound cues, made from sine waves and noise. Good news rises, bad news falls, and each has its own timbre."""

import functools
import math
import random
from typing import NamedTuple

SAMPLE_RATE = 44100

# A timbre is its partials, each a multiple of the pitch and a strength. Paper has none: it is noise.
Timbre = tuple[tuple[float, float], ...]
BELL: Timbre = ((1, 1.0), (2, 0.25), (3, 0.08))
WOOD: Timbre = ((1, 1.0), (4, 0.2))
HORN: Timbre = ((1, 1.0), (2, 0.5), (3, 0.3), (4, 0.12))
REED: Timbre = ((1, 1.0), (3, 0.35), (5, 0.15))
PAPER: Timbre = ()


class Note(NamedTuple):
    start: float
    seconds: float
    pitch: int  # As in MIDI: 69 is the A of 440 Hz.
    timbre: Timbre


def _run(timbre: Timbre, pitches: list[int], step: float, last: float) -> list[Note]:
    *first, final = pitches
    notes = [Note(i * step, 1.6 * step, pitch, timbre) for i, pitch in enumerate(first)]
    return [*notes, Note(len(first) * step, last, final, timbre)]


# Each cue's loudest sample, and its notes. Those that come with every trick are the softest and shortest.
CUES: dict[str, tuple[float, list[Note]]] = {
    "turn": (0.45, [Note(0, 0.3, 81, BELL)]),
    "card": (0.4, [Note(0, 0.06, 100, PAPER), Note(0.008, 0.04, 52, WOOD)]),
    "cut": (0.5, [Note(0, 0.06, 112, PAPER), Note(0.03, 0.09, 86, HORN), Note(0.06, 0.14, 93, BELL)]),
    "trick-won": (0.45, _run(WOOD, [72, 79], 0.08, 0.2)),
    "trick-lost": (0.4, _run(WOOD, [64, 59], 0.08, 0.2)),
    "refusal": (0.45, [Note(0, 0.08, 50, REED), Note(0.1, 0.1, 50, REED)]),
    "weis": (0.45, _run(WOOD, [72, 74, 76, 79], 0.05, 0.25)),
    "apple": (0.5, _run(REED, [67, 66, 62], 0.11, 0.3)),
    "putz": (0.5, _run(BELL, [76, 81, 85, 88], 0.06, 0.35)),
    "match-won": (
        0.6,
        [*_run(HORN, [60, 64, 67, 72], 0.13, 0.8), Note(0.39, 0.8, 76, BELL), Note(0.39, 0.8, 79, BELL)],
    ),
    "match-lost": (0.5, [*_run(HORN, [64, 62, 60, 57], 0.18, 0.6), Note(0.54, 0.6, 45, WOOD)]),
}


def _wave(note: Note, count: int) -> list[float]:
    turn = math.tau * 440 * 2 ** ((note.pitch - 69) / 12) / SAMPLE_RATE
    if note.timbre:
        return [sum(level * math.sin(turn * partial * i) for partial, level in note.timbre) for i in range(count)]
    chance, level, noise = random.Random(note.pitch), 0.0, []
    for _ in range(count):  # Noise with nothing much above the pitch.
        level += (chance.uniform(-4, 4) - level) * (1 - math.exp(-turn))
        noise.append(level)
    return noise


@functools.cache
def samples(cue: str) -> list[float]:
    """A cue's sound, as one channel of samples from -1 to 1."""
    peak, notes = CUES[cue]
    mix = [0.0] * (1 + round(SAMPLE_RATE * max(note.start + note.seconds for note in notes)))
    for note in notes:
        first, count = int(note.start * SAMPLE_RATE), int(note.seconds * SAMPLE_RATE)
        for i, value in enumerate(_wave(note, count)):
            # It swells for 4 ms and dies away to nothing, because a sudden edge clicks.
            mix[first + i] += value * min(1, i / (0.004 * SAMPLE_RATE)) * (1 - i / count) ** 2.5
    scale = peak / max(map(abs, mix))
    return [value * scale for value in mix]
