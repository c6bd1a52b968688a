"""How each level keeps the customs and agrees with people: python -m tests.benchmarks.people [LEVEL ...].

The levels are asked in the people's positions. With --fresh they play so many new deals among themselves.
"""

import argparse
from collections import defaultdict
from functools import partial

from tests.rigs.customs import observed, own_choices, peoples_choices
from tricktalk.bots import levels
from tricktalk.options import LEVELS


def report(name, made, agreed=()):
    cases = defaultdict(list)
    for what, case in (*(each for view, move in made for each in observed(view, move)), *agreed):
        cases[what].append(case)
    print(name)
    for what, found in sorted(cases.items()):
        print(f"  {100 * sum(found) / len(found):5.1f}%, {sum(found)} of {len(found)}: {what}", flush=True)


def beside_people(level, theirs):
    mine = [(view, levels.choose(view, level, 1)) for view, _ in theirs]
    agreed = [
        ("agrees on a call" if view.choosing else "agrees on a card", move == own)
        for (view, move), (_, own) in zip(theirs, mine, strict=True)
    ]
    report(level, mine, agreed)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", default=LEVELS)
    parser.add_argument("--rounds", type=int, nargs=2, default=(1000, 2000), metavar=("FROM", "TO"))
    parser.add_argument("--fresh", type=int, metavar="DEALS")
    parser.add_argument("--game", choices=("jass", "schieber"), default="schieber", help="of the fresh deals")
    args = parser.parse_args()
    if args.fresh:
        for level in args.levels:
            report(level, own_choices(args.game, partial(levels.choose, level=level, seed=1), range(args.fresh)))
    else:
        theirs = list(peoples_choices(*args.rounds))
        report("people", theirs)
        for level in args.levels:
            beside_people(level, theirs)
