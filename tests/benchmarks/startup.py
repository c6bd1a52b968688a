"""From the command to its first sentence or screen, against `python -c "import prompt_toolkit"`.

python -m tests.benchmarks.startup [RUNS]

Each run is paired with one of the yardstick, and the figure is the median of the ratios. Under a pseudo-terminal;
in the speech view the sentence must have reached a real speech-dispatcher.
"""

import os
import pty
import select
import subprocess
import sys
import tempfile
import termios
import time
from statistics import median

from tests.benchmarks.saves import fill
from tests.rigs.speech import SpeechRig
from tests.rigs.terminal import COMMAND, piped

YARDSTICK = [sys.executable, "-c", "import prompt_toolkit"]
# The arguments, and words of the first sentence or screen.
CALLS = [([], "New match"), (["play", "jass", "--level", "expert"], "Jass"), (["resume"], "Jass")]


def seconds_until(arguments, arrived):
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(ours, (24, 80))
    began, output = time.perf_counter(), b""
    with subprocess.Popen([*COMMAND, *arguments], stdin=theirs, stdout=theirs) as process:
        try:
            while not arrived(output):
                assert process.poll() is None and time.perf_counter() < began + 30, output
                if select.select([ours], [], [], 0.002)[0]:
                    output += os.read(ours, 1 << 16)
            return time.perf_counter() - began
        finally:
            process.terminate()
            while process.poll() is None:
                if select.select([ours], [], [], 0.01)[0]:
                    os.read(ours, 1 << 16)
            os.close(ours), os.close(theirs)


def pair(rig, view, arguments, words):
    began = time.perf_counter()
    subprocess.run(YARDSTICK, check=True)
    yardstick, said = time.perf_counter() - began, len(rig.said())

    def arrived(output):
        return {"speech": len(rig.said()) > said, "text": b"\n" in output, "table": words.encode() in output}[view]

    return seconds_until([*arguments, "--view", view], arrived), yardstick


def measure(rig, runs):
    piped("play", "jass")
    for view in ("text", "table", "speech"):
        for arguments, words in CALLS:
            pairs = [pair(rig, view, arguments, words) for _ in range(runs + 1)][1:]
            ours, yardstick = (median(times) * 1000 for times in zip(*pairs, strict=True))
            ratio = median(one / other for one, other in pairs)
            print(f"{view}, {' '.join(arguments) or 'menu'}: {ratio:.2f} times ({ours:.0f} ms to {yardstick:.0f} ms)")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, SpeechRig() as rig:
        os.environ.update(rig.env, TERM="xterm-256color", LANG="C.UTF-8", TRICKTALK_HOME=folder)
        # Both sides run from compiled files, as after an ordinary install.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = folder
        runs = int(sys.argv[1]) if sys.argv[1:] else 9
        measure(rig, runs)
        fill()
        print("With 10,000 stored matches:")
        measure(rig, runs)
