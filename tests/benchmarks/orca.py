"""The real Orca through the first launch and a round of Jass, in the speech and the text view.

    python -m tests.benchmarks.orca [VIEW:SPEED ...]

It prints each key with all that reached the synthesiser, and then what was lost, doubled or added by Orca, found by
giving the same keys to the text view without Orca. It ends with status 1 if anything was lost, doubled or not a key's
name. With no arguments it takes about six minutes.
"""

import os
import re
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from tests.rigs import terminal
from tests.rigs.orca import Desktop

CALL = ["play", "jass", "--seed", "3", "--rounds", "1", "--level", "beginner"]
KEYS = {
    "Up": terminal.UP,
    "Down": terminal.DOWN,
    "Left": terminal.LEFT,
    "Right": terminal.RIGHT,
    "Home": terminal.HOME,
    "End": terminal.END,
    "Tab": terminal.TAB,
    "Return": terminal.ENTER,
    "Escape": terminal.ESCAPE,
    "Prior": terminal.PAGE_UP,
    "F2": terminal.F2,
    "alt+o": terminal.ALT_O,
    "comma": ",",
    "question": "?",
}
# Orca's own key echo, which its user can turn off.
KEY_NAMES = {"return", "tab", "escape", "page up", "F2", "left alt", "left shift"}
TOUR = "Down Down Up Right Left End Home c a f s e t w p r r comma Prior Escape F2 Down Escape alt+o Down Escape"
TOUR += " question Down Escape"


def lines_of(text):
    return [line for line in map(str.strip, re.sub(r"\x1b\[\?2004.", "", text).splitlines()) if line]


def play(press):
    """`press(key)` returns the lines that follow."""
    if any("choose" in line.lower() for line in press(None)[-1:]):
        press("Return")
        press("Return")
    for key in TOUR.split():
        press(key)
    for _ in range(9):
        press("Tab")
        press("Return")
    press("q")
    press("Return")


def without_orca(folder):
    steps = []
    env = {"TRICKTALK_HOME": str(folder), "LANG": "C.UTF-8"}
    terminal.write_settings(folder, sounds=False)
    with terminal.Terminal(*CALL, "--view", "text", "--speed", "instant", env=env) as game:

        def press(key):
            start = len(game.raw)
            game.send(KEYS.get(key, key)) if key else game.expect("\n")
            game.read(0.4 if key else 2)
            steps.append((key, lines_of(game.raw[start:])))
            return steps[-1][1]

        play(press)
    return steps


def with_orca(view, speed, steps):
    faults = 0
    with Desktop() as desktop:
        desktop.env |= {name: value for name, value in os.environ.items() if name in ("TRICKTALK_CACHE", "PYTHONPATH")}

        def press(key, last):
            """Listens until a line that holds `last`, and a little longer."""
            if key:
                desktop.press(key)
            heard, deadline = [], time.monotonic() + 30
            while last not in " ".join(heard) and time.monotonic() < deadline:
                heard += [line for utterance in desktop.listen() for line in lines_of(utterance.text)]
            print(f"{key or 'start':>8}  {' | '.join(heard)}", flush=True)
            return heard

        desktop.open(*terminal.COMMAND, *CALL, "--speed", speed)
        press(None, "English.")
        press("Return", "Speech.")
        desktop.press(str(1 + ["table", "speech", "text"].index(view)))
        for key, expected in steps:
            heard = press(key or "Return", expected[-1])
            lost, added = Counter(expected) - Counter(heard), Counter(heard) - Counter(expected)
            # Before the match Orca also reads the end of the welcome.
            noise = [line for line in added if line not in KEY_NAMES and (key or line in expected)]
            for kind, lines in (("LOST", lost), ("DOUBLED OR ADDED", noise)):
                for line in lines:
                    faults += 1
                    print(f"          {kind}: {line}")
    print(f"{view}, {speed}: {len(steps)} keys, {sum(len(lines) for _, lines in steps)} sentences, {faults} faults\n")
    return faults


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        steps = without_orca(Path(folder))
    runs = sys.argv[1:] or ["speech:instant", "text:instant", "text:fast"]
    sys.exit(bool(sum(with_orca(*run.split(":"), steps) for run in runs)))
