"""How good and how quick the coach is: python tests/benchmarks/review.py [--matches N] [--seed N].

Four experts play Jass to 1000. In positions from those matches, a referee with other deals and eight times the effort
prices every move, and a blunder is planted wherever one costs 15 points or more. Times are processor time.
"""

import argparse
import random
import time
from statistics import fmean, median

from tricktalk.bots import levels
from tricktalk.coach import hints, review
from tricktalk.engine.deals import first_state, next_deal
from tricktalk.engine.state import setup

BLUNDER, REFEREE_SEED, REFEREE_EFFORT = 15, 777, 8.0


def match(game, players, seed, level, **rules):
    state = first_state(*setup(game, players, rules), seed)
    while state.winner is None:
        if state.turn is None:
            state, _ = state.deal(next_deal(state, seed))
        else:
            state, _ = state.play(levels.choose(state.view(state.turn), level, seed))
    return state


def timed(work, *arguments):
    began = time.process_time()
    return work(*arguments), time.process_time() - began


def reviewed(state, seat):
    return list(map(review.judge, review.choices(state, seat)))


def planted(choice, chance):
    """A quick look, with deals of its own, spares the referee the positions in which every move is close."""
    quick = levels.weigh(choice.view, REFEREE_SEED + 1, 0.25)
    if quick[0].lead - quick[-1].lead < BLUNDER / 2:
        return None
    best, *others = levels.weigh(choice.view, REFEREE_SEED, REFEREE_EFFORT)
    bad = [(each.move, best.lead - each.lead) for each in others if best.lead - each.lead >= BLUNDER]
    return chance.choice(bad) if bad else None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=2)
    parser.add_argument("--seed", type=int, default=100)
    args = parser.parse_args()
    seeds, chance = range(args.seed, args.seed + args.matches), random.Random(args.seed)
    levels.warm_up()

    own = [verdict for seed in seeds for verdict in _all_seats(match("jass", 4, seed, "expert"))]
    print(f"the expert's own choices flagged: {len(review.costly(own))} of {len(own)}", flush=True)

    for kind, wanted in (("trump", True), ("card", False)):
        choices = [verdict.choice for verdict in own if verdict.choice.view.choosing == wanted]
        blunders = [(choice, *found) for choice in choices if (found := planted(choice, chance))]
        misses = [
            abs(verdict.loss - cost)
            for choice, move, cost in blunders
            if (verdict := review.judge(choice._replace(move=move))).better
        ]
        print(f"planted {kind} blunders found: {len(misses)} of {len(blunders)}", end="")
        print(f", their cost told within {fmean(misses):.1f} points on average", flush=True)

    for level in ("beginner", "intermediate"):
        verdicts, seconds = timed(reviewed, match("jass", 4, args.seed, level), 0)
        print(
            f"a match to 1000, {level}: {len(verdicts)} choices, {len(review.costly(verdicts))} costly, {seconds:.1f} s"
        )

    for game, players in (("jass", 4), ("schieber", 4), ("apple", 3), ("apple", 5), ("nines", 3)):
        choices = review.choices(match(game, players, args.seed, "advanced", rounds=6), 0)
        given, seconds = zip(*(timed(hints.advise, choice.view) for choice in choices), strict=True)
        facts = sum(not hint.reason.code.startswith(("close", "tried")) for hint in given)
        print(f"hints in {game} for {players}: {facts} of {len(given)} with a plan", end="")
        print(f", median {1000 * median(seconds):.0f} ms, at worst {1000 * max(seconds):.0f} ms", flush=True)


def _all_seats(state):
    return [verdict for seat in range(state.players) for verdict in reviewed(state, seat)]


if __name__ == "__main__":
    main()
