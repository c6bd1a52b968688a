"""Moves a second through `tricktalk replay`, start-up included, and the time to refuse absurd input.

python -m tests.benchmarks.replay
"""

import json
import resource
import subprocess
import tempfile
import time
from pathlib import Path

from tests.cli.test_replay import ABSURD
from tests.rigs.limits import set_limit
from tests.rigs.matches import TABLES, finished
from tests.rigs.terminal import COMMAND
from tricktalk.engine.records import to_record

MOVES = 200_000


def seconds(path, *flags):
    """By the clock and of the processor, each the best of three runs."""
    runs = []
    for _ in range(3):
        began, used = time.perf_counter(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        quiet, limit = subprocess.DEVNULL, set_limit("RLIMIT_AS", 512 << 20)
        done = subprocess.run([*COMMAND, "replay", path, *flags], stdout=quiet, stderr=quiet, preexec_fn=limit)
        assert done.returncode == (path.stem == "absurd")
        runs.append((time.perf_counter() - began, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - used))
    return map(min, zip(*runs, strict=True))


def main(folder):
    path = folder / "records.jsonl"
    for game, players in TABLES:
        moves = seed = 0
        with path.open("w") as file:
            while moves < MOVES:
                state = finished(game, players, seed := seed + 1)
                moves += sum(len(round.moves) for round in state.rounds)
                print(json.dumps(to_record(state)), file=file)
        for name, flags in (("reports", ["--json"]), ("words", [])):
            clock, processor = seconds(path, *flags)
            print(f"{game} for {players}, {name}: {moves / clock:.0f} moves/s ({moves / processor:.0f} by processor)")
    path = folder / "absurd.json"
    for name, (text, _) in ABSURD.items():
        path.write_text(text)
        print("refusing {}: {:.2f} s ({:.2f} by processor)".format(name, *seconds(path)))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
