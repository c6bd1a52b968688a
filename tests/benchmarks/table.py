"""How quickly the table answers a key, how smoothly it moves, and what it costs while idle. Linux only.

    python -m tests.benchmarks.table

The real program runs on a pseudo-terminal. A key's time runs from writing it to reading the end of its frame, so the
terminal's own drawing is left out. It takes three minutes, and ends with status 1 if a target is missed.
"""

import os
import re
import statistics
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

import pexpect

from tests.rigs.needs import ROOT
from tests.rigs.terminal import DOUBLE_ENTER, DOWN, ENTER, ESCAPE, HOME, LEFT, RIGHT, TAB, UP, Terminal, write_settings
from tricktalk.ui.table.themes import THEMES

FRAME_END = "\x1b[?2026l"
FACE = f"{THEMES['classic']['face']:06x}"
FRAME_SECONDS, FRAMES_A_SECOND = 0.016, 30
KEY_SECONDS = {(80, 24): 0.003, (200, 55): FRAME_SECONDS}


class Table(Terminal):
    def __init__(self, home, speed, level="beginner", size=(80, 24), large=False):
        write_settings(home, sounds=False, nines_score_limit=99, large_print=large)
        cache = os.environ.get("TRICKTALK_CACHE") or str(ROOT / ".pytest_cache" / "search")
        env = {"TRICKTALK_HOME": str(home), "TRICKTALK_CACHE": cache, "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
        flags = "--view", "table", "--level", level, "--speed", speed, "--seed", 1
        super().__init__("play", "nines", *flags, size=size, env=env)

    def frames(self, keys, seconds, last=None):
        """When each frame ended, counted from the keys. The screen is only brought up to date afterwards."""
        ends, text, began = [], "", time.perf_counter()
        self.send(keys)
        while (left := began + seconds - time.perf_counter()) > 0:
            try:
                text += self.process.read_nonblocking(65536, left)
            except pexpect.TIMEOUT:
                break
            ends += [time.perf_counter() - began] * (text.count(FRAME_END) - len(ends))
            if last is not None and last in text and FRAME_END in text[text.index(last) :]:
                break
        else:
            assert last is None, "no answer"
        self._stream.feed(text)
        return ends

    def to_my_card(self):
        while not re.search(r"Enter +play", self.screen.display[-1]):
            if re.search(r"Enter +choose", self.screen.display[-1]):
                self.read(DOUBLE_ENTER)
                self.send(ENTER)
            self.read(0.05)
        self.read(DOUBLE_ENTER)

    def way_along_the_hand(self):
        """An arrow that leads to another card, if there is one: beside the selection's mark lie the other cards."""
        row, cursor = self.screen.buffer[self.screen.cursor.y], self.screen.cursor.x
        faces = [x for x in range(self.screen.columns) if row[x].bg == FACE]
        return faces and (RIGHT if faces[-1] > cursor else LEFT)

    def processor_seconds(self):
        """Of the game and of its child."""
        tasks = list(Path(f"/proc/{self.process.pid}/task").iterdir())
        for child in [child for task in tasks for child in (task / "children").read_text().split()]:
            tasks += Path(f"/proc/{child}/task").iterdir()
        return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9

    def settle(self):
        """Until the child has loaded the search."""
        used = None
        while used is None or self.processor_seconds() - used > 0.02:
            used = self.processor_seconds()
            self.read(1)


def report(what, times, most=FRAME_SECONDS):
    times = sorted(times)
    median = statistics.median(times)
    print(f"{what}: median {median * 1000:.1f} ms, slowest {times[-1] * 1000:.1f} ms, of {len(times)}")
    return median <= most


def first_times(table):
    """In large print the selected card is drawn anew whenever the hand has changed."""
    times = []
    for _ in range(3):
        table.frames(TAB, 0.1)
        table.frames(ENTER, 0.5)
        table.to_my_card()
        table.frames(HOME, 0.3)
        for _ in range(8):
            time.sleep(0.1)
            times.append(table.frames(RIGHT, 5, "")[-1])
    return times


def keys_and_rest(home, size, large=False):
    with Table(home, "instant", size=size, large=large) as table:
        table.to_my_card()
        table.settle()
        table.frames(HOME, 0.3)
        times = [table.frames(key, 5, "")[-1] for key in ([RIGHT] * 10 + [LEFT] * 10) * 10]
        met = report("Along the hand", times, KEY_SECONDS[size])
        met &= report("To a card for the first time, after a pause", first_times(table), KEY_SECONDS[size])
        table.frames("o", 0.5)
        times = [table.frames(key, 5, "")[-1] for key in ([DOWN] * 8 + [UP] * 8) * 5]
        met &= report("Along the options", times, KEY_SECONDS[size])
        used, frames = table.processor_seconds(), table.frames("", 5)
        used = table.processor_seconds() - used
        print(f"Idle for 5 s: {len(frames)} frames, {used * 1000:.1f} ms of processor time")
    return met and not frames and used < 0.001


def keys_while_a_bot_thinks(home, size):
    """Each key comes just after a card has set the next expert thinking. The options repaint the whole table."""
    along, options = [], []
    with Table(home, "instant", "expert", size) as table:
        table.to_my_card()
        table.settle()
        while len(options) < 24:
            table.to_my_card()
            table.frames(TAB, 0.05)
            table.frames(ENTER, 5, "")
            if "Enter" in table.screen.display[-1] or table.screen.cursor.hidden:
                continue
            if len(along) > len(options):
                options.append(table.frames("o", 5, "Options")[-1])
                table.frames(ESCAPE, 0.3)
            elif key := table.way_along_the_hand():
                along.append(table.frames(key, 5, "━▲")[-1])
    return all([report("Along the hand while a bot thinks", along), report("The options while a bot thinks", options)])


def animation(home, size):
    """The deal moves the most cards at once, and changes something in every frame."""
    with Table(home, "slow", size=size) as table:
        table.expect(re.escape(FRAME_END))
        ends = table.frames("", 1.1)
    gaps = [later - earlier for earlier, later in pairwise(ends)]
    rate = len(gaps) / sum(gaps)
    print(f"The deal: {rate:.0f} frames a second, the longest gap {max(gaps) * 1000:.0f} ms")
    return rate >= FRAMES_A_SECOND


def measure(size):
    print("At {} by {}".format(*size))
    with tempfile.TemporaryDirectory() as home:
        met = [part(Path(home), size) for part in (keys_and_rest, keys_while_a_bot_thinks, animation)]
        print("In large print")
        met.append(keys_and_rest(Path(home), size, large=True))
    return all(met)


if __name__ == "__main__":
    met = [measure(size) for size in KEY_SECONDS]
    sys.exit(not all(met))
