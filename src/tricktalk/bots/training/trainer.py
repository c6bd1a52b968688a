"""Teach a variant's policy by self-play: python -m tricktalk.bots.training VARIANT FOLDER --deals N.

A variant is a game for so many players, such as apple3.
It goes on from the shipped weights unless told otherwise. The rate of learning falls to nothing over the run.
A policy also meets the shipped casual player, so a new variant needs that one first.
The run can be stopped at any time, and the same command goes on from its checkpoint.
"""

import argparse
import time
from pathlib import Path

import numpy as np

from tricktalk.bots.policy import weights
from tricktalk.bots.policy.blocks import OUTPUT, ROWS, WIDTH
from tricktalk.bots.policy.features import MOST_MOVES, NAMING_TRUMP
from tricktalk.bots.policy.from_view import empty_position
from tricktalk.bots.policy.position import SIX_CONTRACTS, SIZE, TRAITS, Ints
from tricktalk.bots.profiles import profile
from tricktalk.bots.search.company import MOODS_FOR_HEAT, empty_styles
from tricktalk.bots.search.network import Floats, aligned, fixed_point, mind, unpacked
from tricktalk.bots.training.self_play import Drill, Pupil, duel, improve, practise
from tricktalk.engine.deals import draw
from tricktalk.engine.games import GAMES

VARIANTS = {f"{game.name}{players}": (game, players) for game in GAMES.values() for players in game.player_counts}
RANDOM = "random"
BATCH, STAGES, DECAY, FLOOR = 256, 40, 0.05, 0.01
FIRST_HEAT, LAST_HEAT, GREED = 0.1, 0.05, 0.01
HEAT_OF_A_CASUAL_PUPIL = 0.2
CASUAL_SHARE = 0.5  # of the sides that a policy meets
WARM_UP = 100  # steps


def empty_positions(variant: str) -> Ints:
    """An empty position for each set of rules to be learned, and for each trump that the players do not choose."""
    game, players = VARIANTS[variant]
    every_rules = [game.rules(players, given) for given in profile(game).training_rules]
    return np.array(
        [empty_position(game, players, rules, 0, trump) for rules in every_rules for trump in game.contracts]
    )


def first_weights(variant: str, start: str, seed: int) -> Floats:
    """Random ones, or those of a file. A single network is copied for each that the variant needs."""
    if start == RANDOM:
        chance = np.random.default_rng(seed)
        rows = chance.normal(0, 0.02, (ROWS, WIDTH))
        rows[:WIDTH], rows[OUTPUT] = chance.normal(0, 0.15, (WIDTH, WIDTH)), chance.normal(0, 0.1, WIDTH)
    else:
        rows = unpacked(weights.read(Path(start)))
    networks = NAMING_TRUMP + 1 if empty_positions(variant)[0, TRAITS] & SIX_CONTRACTS else 1
    return np.resize(rows, (networks * ROWS, WIDTH)).astype(np.float32)


def packed(rows: Floats) -> weights.Weights:
    scales = np.abs(rows).max(axis=1) / 127
    steps = np.rint(rows / np.maximum(scales, 1e-12)[:, None]).astype(np.int8)
    return weights.Weights(scales.tolist(), memoryview(steps.tobytes()).cast("b"))


def edge(variant: str, mine: Floats, theirs: Floats, deals: int, seed: int) -> float:
    both, boards = mind(fixed_point(mine), fixed_point(theirs), seed), np.zeros((2, SIZE), np.int64)
    return duel(empty_positions(variant), deals, both, empty_styles(), boards)


def train(variant: str, folder: Path, start: str, deals: int, rate: float, seed: int, casual: bool = False) -> Path:
    (game, players), first = VARIANTS[variant], first_weights(variant, start, seed)
    result = folder / weights.file_name(variant, casual)
    checkpoint = folder / f"{result.stem}-{Path(start).stem}-{deals}-{rate}-{seed}.checkpoint.npz"
    folder.mkdir(parents=True, exist_ok=True)
    zeros = np.zeros_like(first)
    parts, done = [first, zeros, zeros, zeros[:, 0], zeros[:2]], 0
    if checkpoint.exists():
        with np.load(checkpoint) as saved:
            parts, done = [saved[field] for field in Pupil._fields], int(saved["done"])
    pupil = Pupil(*(aligned(part, np.float32) for part in parts))
    steps = max(1, deals // BATCH // STAGES)
    greed = GREED * (start == RANDOM and game.gives_marks)
    boards, sums = np.zeros((MOST_MOVES + 2, SIZE), np.int64), np.zeros((2, MOST_MOVES))
    rounded = fixed_point(pupil.weights)
    rivals = rounded if casual else fixed_point(weights.shipped(game.name, players, casual=True))
    drill = Drill(
        positions=empty_positions(variant),
        unit=profile(game).unit,
        heat=FIRST_HEAT,
        greed=greed,
        at_random=casual,
        casual_share=0.0 if casual else CASUAL_SHARE,
        strays=MOODS_FOR_HEAT * profile(game).casual_heat,
        styles=empty_styles(),
    )
    for stage in range(done, STAGES):
        began = time.process_time()
        for step in range(stage * steps, (stage + 1) * steps):
            left = 1 - step / (steps * STAGES)
            heat = HEAT_OF_A_CASUAL_PUPIL if casual else LAST_HEAT + (FIRST_HEAT - LAST_HEAT) * left
            drill = drill._replace(heat=heat, greed=greed * left**3)
            minds = mind(rounded, rivals, draw(seed, step)), mind(rounded, rivals, draw(seed, step, "playouts"))
            practise(drill, BATCH, minds, boards, sums, pupil)
            improve(pupil, rounded, rate * min(left, (step + 1) / WARM_UP), DECAY, FLOOR)
        draft = checkpoint.with_suffix(".draft.npz")
        np.savez(draft, **pupil._asdict(), done=stage + 1)
        draft.replace(checkpoint)
        packed(pupil.weights * (pupil.power > 0)[:, None]).write(result)  # rows that were never met take no room
        gain, seconds = edge(variant, pupil.weights, first, 8 * steps, seed), time.process_time() - began
        print(f"{variant}: stage {stage + 1} of {STAGES}, {gain:+.3f} against the start, {seconds:.0f} s", flush=True)
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant", choices=VARIANTS)
    parser.add_argument("folder", type=Path, help="for the weights and the checkpoints")
    parser.add_argument("--start", help=f"a file of weights, or {RANDOM}")
    parser.add_argument("--deals", type=int, default=1_000_000)
    parser.add_argument("--rate", type=float, default=0.001, help="at first; 0.004 suits random weights")
    parser.add_argument("--seed", type=int, default=1, help="a further run needs another, or it meets the same deals")
    parser.add_argument("--casual", action="store_true", help="teach the casual player, and not the policy")
    args = parser.parse_args()
    start = args.start or str(weights.FOLDER / weights.file_name(args.variant, args.casual))
    train(args.variant, args.folder, start, args.deals, args.rate, args.seed, args.casual)
