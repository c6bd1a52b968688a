"""Whether every hint and finding has a true reason: python -m tests.benchmarks.reasons [--positions N] [--seed N].

Whole matches are played at every table, by the hints or now and then at random, and a random move is reviewed.
Plans are checked against the real hands. The odds of every fourth hint are counted again, in other deals.
"""

import argparse
import time
from collections import Counter
from itertools import islice
from statistics import fmean, median

from tests.rigs.coaching import hinted
from tests.rigs.matches import TABLES
from tests.rigs.reasons import is_true, recounted
from tricktalk.bots import levels
from tricktalk.bots.profiles import PROFILES
from tricktalk.coach import hints
from tricktalk.narration import advice
from tricktalk.narration.words import Words

FAR_OFF = 0.25  # odds that miss by so much are false


class Tally:
    def __init__(self):
        self.kinds, self.faults, self.lengths = Counter(), 0, []

    def add(self, state, move, why):
        kind = why.code.partition("-")[0] if why else "none"
        self.kinds[kind if kind in ("close", "tried", "twins", "none") else "plan"] += 1
        if why:
            view = state.view(state.turn)
            text = advice.reason(Words(), view, move, why)
            self.lengths.append(len(text.split()))
            if not is_true(state, move, why):
                self.faults += 1
                print(f"  false: {text} {view.as_data()}", flush=True)

    def __str__(self):
        words = f"{median(self.lengths):.0f} words (median), {max(self.lengths)} at most" if self.lengths else ""
        return f"{self.kinds.total()} {dict(self.kinds)}, {self.faults} false, {words}"


def odds_missed(state, hint):
    """By how much the odds of a hint are off, and the processor time of counting them."""
    began = time.process_time()
    seen = hints.odds(state.view(state.turn), hint)
    took, again = time.process_time() - began, recounted(state, hint.move, seen)
    return max(abs(often - told / seen.odds[2]) for often, told in zip(again, seen.odds, strict=False)), took


def is_costly(view, better, move):
    leads = {each.move: each.lead for each in levels.weigh(view, hints.SEED)}
    return leads[better] - leads[move] >= hints.least_loss(view)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=500, help="at each table")
    parser.add_argument("--seed", type=int, default=100)
    parser.add_argument("--effort", type=float, default=1.0, help="of the search for the move")
    args = parser.parse_args()
    PROFILES.update({name: known._replace(work=int(known.work * args.effort)) for name, known in PROFILES.items()})
    levels.warm_up()
    given, found, seconds, odds = Tally(), Tally(), [], []
    for game, players in TABLES:
        for state, hint, took, stray in islice(hinted(game, players, args.seed), args.positions):
            view = state.view(state.turn)
            given.add(state, hint.move, hint.reason)
            seconds.append(took)
            if len(seconds) % 4 == 0:
                odds.append(odds_missed(state, hint))
            if stray and is_costly(view, hint.move, stray):
                found.add(state, hint.move, hints.reason_for(view, hint.move, stray))
        print(f"after {game} for {players}: hints {given}; findings {found}", flush=True)
    misses, times = zip(*odds, strict=True)
    print(f"a reason takes {1000 * median(seconds):.1f} ms (median), and {1000 * max(seconds):.0f} ms at worst")
    print(f"odds: {len(odds)}, {sum(miss > FAR_OFF for miss in misses)} false", end=", ")
    print(f"off by {100 * fmean(misses):.1f} in 100 on average, {1000 * median(times):.0f} ms (median)")


if __name__ == "__main__":
    main()
