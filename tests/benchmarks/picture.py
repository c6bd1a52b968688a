"""Makes docs/table.png: the real program plays into a match, and a real terminal shows what it wrote.

    python -m tests.benchmarks.picture [FILE]

It needs Debian's xvfb, xfce4-terminal, xdotool, imagemagick and fonts-dejavu-core.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from tests.rigs.needs import ROOT
from tests.rigs.terminal import DOUBLE_ENTER, ENTER, TAB, Terminal, write_settings

PROGRAMS = ("Xvfb", "xfce4-terminal", "xdotool", "import")
SIZE, SEED, ROUND = (156, 41), 3, 4
CARD = r"(?:10|[6-9JQKA])[♠♥♦♣]"


def worth_a_picture(game):
    """Some rounds in, with a trick taken, three cards down, most of the hand left, and court cards to look at."""
    rows = game.screen.display
    trick = set(re.findall(CARD, "\n".join(row[30:98] for row in rows[2:25])))
    hand = set(re.findall(CARD, "\n".join(rows[25:36])))
    begun = int(re.search(r"Round (\d+)", game.text)[1]) >= ROUND and "Last trick" in game.text
    courts = sum(card[0] in "JQK" for card in trick | hand)
    return begun and len(trick) == 3 and len(hand) >= 6 and courts >= 3 and game.text.count("×") <= 3


def play(home):
    """All that the program writes up to that moment."""
    write_settings(home, sounds=False)
    cache = os.environ.get("TRICKTALK_CACHE") or str(ROOT / ".pytest_cache" / "search")
    env = {"TRICKTALK_HOME": str(home), "TRICKTALK_CACHE": cache, "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
    flags = "--view", "table", "--level", "advanced", "--speed", "instant", "--seed", SEED
    with Terminal("play", "jass", *flags, size=SIZE, env=env) as game:
        while True:
            game.sees(r"Enter +(play|choose)")
            assert "Rematch" not in game.text, "the match had no such moment: try another seed"
            if "play" not in game.screen.display[-1]:
                game.read(DOUBLE_ENTER)
                game.send(ENTER)
                game.read(DOUBLE_ENTER + 0.1)
                continue
            game.send(TAB)
            game.read(0.1)
            if worth_a_picture(game):
                return game.raw + "\x1b[?25l"  # A blinking cursor would make two pictures differ.
            game.send(ENTER)
            game.read(0.2)


def photograph(output, home, picture):
    (home / "output").write_text(output, encoding="utf-8", newline="")
    env = {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
    with ExitStack() as running:

        def start(*command):
            process = subprocess.Popen(command, env=env, cwd=home, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
            running.enter_context(process)
            running.callback(process.terminate)
            return process

        server = start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "2000x1400x24")
        env["DISPLAY"] = ":" + server.stdout.readline().decode().strip()
        bare = [f"--hide-{part}" for part in ("menubar", "toolbar", "scrollbar", "borders")]
        look = "--font=DejaVu Sans Mono 12", "--geometry={}x{}+0+0".format(*SIZE), "--title=Table"
        start("xfce4-terminal", "--disable-server", *bare, *look, "-x", "sh", "-c", "sleep 1; cat output; sleep 30")
        search = "xdotool", "search", "--sync", "--onlyvisible", "--name", "^Table$"
        window = subprocess.check_output(search, env=env, text=True, timeout=30).split()[-1]
        time.sleep(4)
        subprocess.run(["import", "-window", window, "-strip", picture], env=env, check=True)


if __name__ == "__main__":
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        sys.exit(f"Install first: {', '.join(missing)}")
    with tempfile.TemporaryDirectory() as folder:
        photograph(play(Path(folder)), Path(folder), sys.argv[1] if sys.argv[1:] else ROOT / "docs" / "table.png")
