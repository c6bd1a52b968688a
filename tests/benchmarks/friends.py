"""A table of two real processes, in two network namespaces joined by a cable.

python -m tests.benchmarks.friends [ROUNDS] [HOST'S VIEW]

- From the guest's key to the sentence at the host, and the other way, on pseudo-terminals. The guest has the
  text view.
- From pasting the invite to sitting.
- The processor time of an idle table.
"""

import json
import os
import select
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from tests.rigs.network import Computer, side_by_side
from tests.rigs.tables import Home
from tests.rigs.terminal import COMMAND, DOUBLE_ENTER, DOWN, ENTER, TAB, Terminal

SETTINGS = {"view": "text", "speed": "instant", "sounds": False, "animation": False}
IDLE = 20


def start(home, *arguments):
    """Without a clipboard, and without numba, which would be warming up beside the measurement."""
    (home.path / "numba.py").write_text("raise ImportError")
    env = home.env | {"DISPLAY": "", "WAYLAND_DISPLAY": "", "PYTHONPATH": str(home.path)}
    return Terminal(*arguments, command=[*home.inside, *COMMAND], env=env)


def processor_seconds(terminal):
    tasks = Path(f"/proc/{terminal.process.pid}/task").glob("*/schedstat")
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9


def measure(rounds=12, view="table"):
    folder = Path(tempfile.mkdtemp())
    omar = Home(folder, "Omar", name="Omar", network="local", **SETTINGS | {"view": view})
    lena = Home(folder, "Lena", Computer(1), name="Lena", network="local", **SETTINGS)
    with (
        start(omar, "host", "jass", "--people", 2, "--rounds", rounds, "--score-limit", 9999) as host,
        start(lena) as guest,
    ):
        invite = host.until(lambda: omar.invite)
        guest.expect("New match")
        for key, answer in ((DOWN, "friends"), (ENTER, "Open a table"), (DOWN, "Join"), (ENTER, "Paste it here")):
            guest.read(0.5)
            guest.send(key)
            guest.expect(answer)
        began = time.perf_counter()
        guest.send(f"\x1b[200~{invite}\x1b[201~")
        guest.expect("You are at the table")
        print(f"from pasting to sitting: {time.perf_counter() - began:.2f} s")

        guest.read(3)
        host.read()
        before = [processor_seconds(terminal) for terminal in (host, guest)]
        time.sleep(IDLE)
        shares = [
            (processor_seconds(terminal) - was) / IDLE for terminal, was in zip((host, guest), before, strict=True)
        ]
        print("idle, of a core: host {:.2%}, guest {:.2%}".format(*shares))

        delays = play(host, guest, lena)
        for name, cards in zip(("host to guest", "guest to host"), delays, strict=True):
            for kind, times in zip(("by the clock", "processor time"), zip(*cards, strict=True), strict=True):
                worst = quantiles(times, n=100, method="inclusive")[-1]
                print(f"{name}, {len(times)} cards, {kind}: median {median(times):.1f}, 99% {worst:.1f} ms")


def play(host, guest, home):
    terminals, delays = (host, guest), ([], [])
    while True:
        host.read(DOUBLE_ENTER)
        guest.read()
        view = next(
            json.loads(line)["view"]
            for line in reversed((home.path / "trace").read_text().splitlines())
            if '"view"' in line
        )
        if view["winner"] is not None:
            return delays
        if view["turn"] is None or view["trump"] is None:
            for seat in (0, 1) if view["turn"] is None else {view["turn"]} & {0, 1}:
                terminals[seat].send(ENTER)
        elif view["turn"] < 2:
            player, listener = terminals[view["turn"]], terminals[1 - view["turn"]]
            player.send(TAB)  # An Enter soon after another waits to see whether the key is held.
            player.read(0.05)
            listener.read()
            spent, began = -sum(map(processor_seconds, terminals)), time.perf_counter()
            os.write(player.process.child_fd, ENTER.encode())
            if select.select([listener.process.child_fd], [], [], 1)[0]:
                delay = time.perf_counter() - began
                spent += sum(map(processor_seconds, terminals))
                delays[view["turn"]].append((1000 * delay, 1000 * spent))


if __name__ == "__main__":
    side_by_side(lambda: measure(*sys.argv[1:]), seconds=1000)
