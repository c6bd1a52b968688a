"""How each level keeps the customs and agrees with people: python -m tests.benchmarks.people [LEVEL ...].

The levels are asked in the people's positions. With --fresh they play so many new deals among themselves.
"""

import argparse
from functools import partial

from tests.rigs.customs import beside_people, own_choices, peoples_choices, tally
from tricktalk.bots import levels
from tricktalk.options import LEVELS


def report(name, cases):
    print(name)
    for what, found in sorted(cases.items()):
        print(f"  {100 * sum(found) / len(found):5.1f}%, {sum(found)} of {len(found)}: {what}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", default=LEVELS)
    parser.add_argument("--rounds", type=int, nargs=2, default=(1000, 2000), metavar=("FROM", "TO"))
    parser.add_argument("--fresh", type=int, metavar="DEALS")
    parser.add_argument("--game", choices=("jass", "schieber"), default="schieber", help="of the fresh deals")
    args = parser.parse_args()
    if args.fresh:
        for level in args.levels:
            choose = partial(levels.choose, level=level, seed=1)
            report(level, tally(own_choices(args.game, choose, range(args.fresh))))
    else:
        theirs = list(peoples_choices(*args.rounds))
        report("people", tally(theirs))
        for level in args.levels:
            report(level, beside_people(level, theirs))
