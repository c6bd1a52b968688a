"""Whether every hint and finding has a true reason: python -m tests.benchmarks.reasons [--positions N] [--seed N].

Whole matches are played at every table, by the hints or now and then at random, and a random move is reviewed.
Facts are checked against the real hands. What the search saw is counted again, in other deals.
"""

import argparse
from collections import Counter
from itertools import islice
from statistics import fmean, median

from tests.rigs.coaching import hinted
from tests.rigs.matches import TABLES
from tests.rigs.reasons import fault_in, recounted
from tricktalk.bots import levels
from tricktalk.bots.profiles import PROFILES
from tricktalk.coach import habits, review
from tricktalk.narration import advice
from tricktalk.narration.words import Words


class Tally:
    def __init__(self):
        self.kinds, self.faults, self.misses = Counter(), 0, []

    def add(self, state, move, why, equals=()):
        self.kinds["seen" if why.odds else why.code if why.code in ("close", "close-weaker", "twins") else "fact"] += 1
        if why.odds:
            ours, theirs = recounted(state, move, why)
            self.misses += [abs(ours - why.odds[0] / why.odds[2]), abs(theirs - why.odds[1] / why.odds[2])]
            fault = None if ours > theirs else "not seen again"
        else:
            fault = next(filter(None, (fault_in(state, each, why) for each in (move, *equals))), None)
        if fault:
            self.faults += 1
            view = state.view(state.turn)
            print(f"  {fault}: {advice.reason(Words(), view, move, why)} {equals} {view.as_data()}", flush=True)

    def __str__(self):
        odds = f", odds off by {100 * fmean(self.misses):.1f} in 100 on average" if self.misses else ""
        return f"{self.kinds.total()} {dict(self.kinds)}, {self.faults} faulty{odds}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=500, help="at each table")
    parser.add_argument("--seed", type=int, default=100)
    parser.add_argument("--effort", type=float, default=1.0, help="of the search for the move")
    args = parser.parse_args()
    PROFILES.update({name: known._replace(work=int(known.work * args.effort)) for name, known in PROFILES.items()})
    levels.warm_up()
    given, found, seconds, kinds = Tally(), Tally(), [], Counter()
    for game, players in TABLES:
        for state, hint, took, stray in islice(hinted(game, players, args.seed), args.positions):
            given.add(state, hint.move, hint.reason, hint.equals)
            seconds.append(took)
            if stray and (verdict := review.judge(review.Choice(state.view(state.turn), stray))).better:
                found.add(state, verdict.better, verdict.reason)
                kinds[habits.costliest([verdict]).name] += 1
        print(f"after {game} for {players}: hints {given}; findings {found}", flush=True)
    print(f"habits: {dict(kinds)}")
    print(f"a reason takes {1000 * median(seconds):.0f} ms (median), {1000 * fmean(seconds):.0f} ms on average", end="")
    print(f", and {1000 * max(seconds):.0f} ms at worst")


if __name__ == "__main__":
    main()
