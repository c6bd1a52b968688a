"""Whether the puzzles' answers stand: python -m tests.benchmarks.puzzles [--puzzles N] [--seed N].

The tables take turns. Every second puzzle is fresh, and the others are mistakes from a match of an intermediate
player, in other suits. A search with other deals and eight times the effort then prices every move.
"""

import argparse
import time
from collections import Counter
from itertools import count, cycle, islice
from statistics import fmean, median

from tests.benchmarks.rating import played
from tests.benchmarks.strength import bot
from tests.rigs.matches import TABLES
from tricktalk.bots import levels
from tricktalk.coach import hints, puzzles
from tricktalk.coach.habits import LESSONS
from tricktalk.coach.rating import rate_round
from tricktalk.coach.spots import Spot
from tricktalk.engine.deals import draw, first_state
from tricktalk.engine.history import History
from tricktalk.engine.state import setup

DEEPER = 8
tried = Counter()


def fresh(table, first_seed):
    return filter(None, (puzzles.fresh(History(*setup(*table)), seed, LESSONS) for seed in count(first_seed)))


def own(table, first_seed):
    for seed in count(first_seed):
        match = played(first_state(*setup(*table), seed), [bot("intermediate", seed)] * 5, seed).history
        for round in match.rounds:
            moves = tuple(move for _, move in round.moves)
            for place, *_ in filter(lambda one: one.is_grave, rate_round(match, round, 0).mistakes):
                spot = Spot.within(match, round.number, round.deal, moves[:place])
                puzzle = puzzles.disguised(spot, moves[place], seed)
                tried[bool(puzzle)] += 1
                yield from filter(None, [puzzle])


def fault_in(puzzle, seed):
    state = puzzle.spot.state()
    view = state.view(state.turn)
    leads = {move: lead for move, lead, *_ in levels.weigh(view, seed, DEEPER * puzzles.SECOND_LOOK)}
    gaps = {move: (max(leads.values()) - lead) / hints.least_loss(view) for move, lead in leads.items()}
    if gaps[puzzle.best] >= 1:
        return "another move is clearly better"
    if any(gap < 1 for move, gap in gaps.items() if move not in puzzle.right):
        return "a wrong move is about as good"
    return "a right move is clearly worse" if any(gaps[move] >= 3 for move in puzzle.right) else "stands"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=3_000_000)
    args = parser.parse_args()
    levels.warm_up()
    sources = [(kind, table, kind(table, args.seed)) for table in TABLES for kind in (fresh, own)]
    faults, habits, seconds = Counter(), Counter(), []
    for number, (kind, table, source) in enumerate(islice(cycle(sources), args.puzzles), 1):
        began = time.process_time()
        puzzle = next(source)
        seconds += [time.process_time() - began] * (kind is fresh)
        faults[fault := fault_in(puzzle, draw(args.seed, number))] += 1
        habits[puzzle.habit] += 1
        if fault != "stands":
            print(f"  {kind.__name__} {table}: {fault}", flush=True)
        if number % 50 == 0 or number == args.puzzles:
            print(f"{number}: {dict(faults)}; {tried[True]} of {tried.total()} mistakes made a puzzle", flush=True)
    print(f"a fresh one takes {median(seconds):.1f} s (median), {fmean(seconds):.1f} s on average", end="")
    print(f", {max(seconds):.1f} s at worst; habits: {dict(habits.most_common())}")


if __name__ == "__main__":
    main()
