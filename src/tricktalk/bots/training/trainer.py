"""Teach one part of a variant: python -m tricktalk.bots.training VARIANT PART FOLDER --deals N.

A variant is a game for so many players, such as apple3. Schieber shares jass4.
Each part is taken from the folder if it is there, and otherwise from the shipped weights. The rate of learning falls
to nothing over the run. The run can be stopped at any time, and the same command goes on from its checkpoint.
"""

import argparse
import time
from pathlib import Path

import numpy as np

from tricktalk.bots.policy.weights import CLUB, GUESS, PARTS, POLICY, file_of
from tricktalk.bots.training.parts import TRAININGS, VARIANTS, Course

RATES = {POLICY: 0.001, CLUB: 0.002, GUESS: 0.03}
STAGES = 20
WARM_UP = 50  # steps


def train(variant: str, part: str, folder: Path, deals: int, rate: float, seed: int) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    training = TRAININGS[part](Course(variant, folder, seed))
    result, done = file_of(variant, part, folder), 0
    checkpoint = folder / f"{result.stem}-{deals}-{rate}-{seed}.checkpoint.npz"
    if checkpoint.exists():
        with np.load(checkpoint) as saved:
            done = int(saved["done"])
            for name, array in training.state.items():
                array[:] = saved[name]
    steps = max(1, deals // training.deals // STAGES)
    for stage in range(done, STAGES):
        began = time.process_time()
        for step in range(stage * steps, (stage + 1) * steps):
            left = 1 - step / (steps * STAGES)
            training.step(step, left, rate * min(left, (step + 1) / WARM_UP))
        news, draft = training.stored(result), checkpoint.with_suffix(".draft.npz")
        np.savez(draft, **training.state, done=stage + 1)
        draft.replace(checkpoint)
        print(f"{result.stem}: stage {stage + 1} of {STAGES}, {news}, {time.process_time() - began:.0f} s", flush=True)
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant", choices=VARIANTS)
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("folder", type=Path, help="for the weights and the checkpoints")
    parser.add_argument("--deals", type=int, default=1_000_000)
    parser.add_argument("--rate", type=float, help="at first; 0.004 suits a policy of random weights")
    parser.add_argument("--seed", type=int, default=1, help="a further run needs another, or it meets the same deals")
    args = parser.parse_args()
    train(args.variant, args.part, args.folder, args.deals, args.rate or RATES[args.part], args.seed)
