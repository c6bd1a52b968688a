"""Learn a table's policy by self-play: python -m tricktalk.bots.train TABLE FOLDER [--deals N] [--seed N].

The run can be stopped at any time, and the same command goes on from its checkpoint.
"""

import argparse
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from tricktalk.bots.features import MOST_MOVES, OUTPUT, ROWS, WIDTH
from tricktalk.bots.learning import Lesson, duel, improve, practise
from tricktalk.bots.network import Floats, aligned, mind, packed
from tricktalk.bots.position import APPLE, JASS, NINES, SIZE
from tricktalk.bots.weights import UNITS
from tricktalk.engine.deals import draw

# Each table's first lesson, and the deals of each term that the shipped weights had.
# Within a term the rate of learning falls to nothing. Each further term begins at half the rate of the last.
COURSES = {
    "jass4": (Lesson(JASS, 4, UNITS["jass"], heat=0.1, greed=0.0), (5_000_000,)),
    "nines3": (Lesson(NINES, 3, UNITS["nines"], heat=0.1, greed=0.0), (3_500_000, 2_600_000)),
    "apple3": (Lesson(APPLE, 3, UNITS["apple"], heat=0.1, greed=0.01), (1_000_000,)),
    "apple4": (Lesson(APPLE, 4, UNITS["apple"], heat=0.1, greed=0.01), (1_000_000, 1_000_000)),
    "apple5": (Lesson(APPLE, 5, UNITS["apple"], heat=0.1, greed=0.01), (1_000_000, 1_300_000)),
}
BATCH, STAGES, RATE, DECAY, FLOOR = 256, 40, 0.004, 0.05, 0.01


def newborn(seed: int) -> Floats:
    """The weights, their gradient and its running mean."""
    chance, tables = np.random.default_rng(seed), aligned(np.zeros((3, ROWS, WIDTH)))
    tables[0] = chance.normal(0, 0.02, (ROWS, WIDTH))
    tables[0, :WIDTH] = chance.normal(0, 0.15, (WIDTH, WIDTH))
    tables[0, OUTPUT] = chance.normal(0, 0.1, WIDTH)
    return tables


def train(table: str, folder: Path, deals: Sequence[int], seed: int) -> Path:
    lesson, stages, name = COURSES[table][0], STAGES * len(deals), "-".join(map(str, (table, seed, *deals)))
    checkpoint, result = folder / f"{name}.checkpoint.npz", folder / f"{table}.weights"
    folder.mkdir(parents=True, exist_ok=True)
    tables, power, done = newborn(seed), np.zeros(ROWS, np.float32), 0
    if checkpoint.exists():
        with np.load(checkpoint) as saved:
            tables, power, done = aligned(saved["tables"]), saved["power"], int(saved["done"])
    boards, sums = np.zeros((MOST_MOVES + 2, SIZE), np.int64), np.zeros((2, MOST_MOVES))
    for stage in range(done, stages):
        term, part = divmod(stage, STAGES)
        steps = max(1, deals[term] // BATCH // STAGES)
        began, before = time.process_time(), aligned(tables[0])
        minds = mind(tables[0], draw(seed, stage)), mind(tables[0], 0)
        for step in range(part * steps, (part + 1) * steps):
            left = 1 - step / (steps * STAGES)
            today = lesson._replace(heat=lesson.heat * (0.5 + 0.5 * left), greed=lesson.greed * left**3 * (term == 0))
            practise(today, BATCH, minds, boards, sums, tables[1])
            improve(tables, power, RATE / 2**term * min(left, (step + 1) / 100), DECAY, FLOOR)
        draft = checkpoint.with_suffix(".draft.npz")
        np.savez(draft, tables=tables, power=power, done=stage + 1)
        draft.replace(checkpoint)
        packed(tables[0] * (power > 0)[:, None]).write(result)  # rows that this table never meets take no room
        edge = duel(lesson.game, lesson.players, 4 * steps, (minds[0], mind(before, 0)), boards)
        seconds = time.process_time() - began
        print(f"{table}: stage {stage + 1} of {stages}, {edge:+.3f} against the last, {seconds:.0f} s", flush=True)
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=[*COURSES, "all"])
    parser.add_argument("folder", type=Path, help="for the weights and the checkpoints")
    parser.add_argument(
        "--deals", type=int, nargs="+", help="for each term; unless given, those of the shipped weights"
    )
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for table in COURSES if args.table == "all" else [args.table]:
        train(table, args.folder, args.deals or COURSES[table][1], args.seed)


if __name__ == "__main__":
    main()
