"""The bots' edges and processor time, in one process: python tests/benchmarks/strength.py TABLE A B [--deals N].

A bot is a level, "policy" (the expert without its search), "random" or "yardstick" (../shared/yardstick.py).
In Jass, "expert+beginner" is a team of two. The deals are those of `tricktalk arena` with the same seed.
"""

import argparse
import random
import resource
import sys
import time
from pathlib import Path
from statistics import fmean

from tricktalk.bots import duplicates, levels, thumb
from tricktalk.engine.games import GAMES

SHARED = Path(__file__).resolve().parents[3] / "shared"


def bot(name, seed):
    if name == "yardstick":
        sys.path.append(str(SHARED))
        import yardstick

        yardstick.seed_search(seed)
        return lambda view: yardstick.choose(view.as_data())
    if name == "random":
        chance = random.Random(seed)
        return lambda view: chance.choice(view.legal)
    if name == "policy":
        return lambda view: thumb.choose(view, "expert", seed)
    return lambda view: levels.choose(view, name, seed)


def play(state, side, teams, bots, times):
    while (seat := state.turn) is not None:
        team = teams[state.game.side(seat) != side]
        name, view, began = team[seat // 2 % len(team)], state.view(seat), time.process_time()
        move = bots[name](view)
        times.setdefault(name, []).append(1000 * (time.process_time() - began))
        state, _ = state.play(move)
    return duplicates.gain(state, side)


def measure(table, a, b, deals, seed):
    game, players, teams = GAMES[table[:-1]], int(table[-1]), (a.split("+"), b.split("+"))
    bots, times, gains = {name: bot(name, seed) for team in teams for name in team}, {}, []
    play(duplicates.start(game, players, seed, deals + 1), 0, teams, bots, {})
    for number in range(1, deals + 1):
        state = duplicates.start(game, players, seed, number)
        gains.append(fmean(play(state, side, teams, bots, times) for side in range(game.sides(players))))
        if number % 250 == 0 and number < deals:
            print("  after {} deals: {:+.3f} ± {:.3f}".format(number, *duplicates.edge(gains)), file=sys.stderr)
    print(
        "{} {} against {}, {} deals, seed {}: {:+.3f} ± {:.3f}".format(
            table, a, b, deals, seed, *duplicates.edge(gains)
        )
    )
    print("  " + "; ".join(f"{name} {fmean(ms):.1f} ms, at worst {max(ms):.0f}" for name, ms in times.items()), end="")
    print(f"; {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10} MB", flush=True)
    return gains


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=["jass4", "apple3", "apple4", "apple5", "nines3"])
    parser.add_argument("a")
    parser.add_argument("b")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--instead", help="also play this in A's place, and tell how much better A did")
    args = parser.parse_args()
    gains = measure(args.table, args.a, args.b, args.deals, args.seed)
    if args.instead:
        others = measure(args.table, args.instead, args.b, args.deals, args.seed)
        gaps = [mine - other for mine, other in zip(gains, others, strict=True)]
        print("difference: {:+.3f} ± {:.3f}".format(*duplicates.edge(gaps)))
