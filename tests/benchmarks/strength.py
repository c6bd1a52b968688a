"""The bots' edges and processor time, in one process: python -m tests.benchmarks.strength TABLE A B [--deals N].

A bot is a level, "policy" (the expert without its search), "by-round" (the expert, blind to the match's scores),
"random", "yardstick" or "outsider" (both beside this file). With partners, "expert+beginner" is a team of two.
"intermediate-mute" is that level, but it neither gives nor reads signals. "expert@5190fe6" is the level at that commit.
The deals are those of `tricktalk arena` with the same seed. Times are of real choices, among two moves or more.
"""

import argparse
import random
import resource
import sys
import time
from dataclasses import replace
from functools import partial
from statistics import fmean
from unittest.mock import patch

from tricktalk.bots import levels
from tricktalk.bots.arena import duplicates
from tricktalk.bots.heuristics import partnership
from tricktalk.bots.policy import customs
from tricktalk.bots.profiles import PROFILES
from tricktalk.engine.deals import draw, next_deal
from tricktalk.engine.games import GAMES
from tricktalk.engine.rules import MULTIPLIED

TABLES = {f"{name}{players}": (game, players) for name, game in GAMES.items() for players in game.player_counts}
PLAIN = {"multipliers": dict.fromkeys(MULTIPLIED, 1), "weis": False, "stoeck": False}
SLOW_MS = 200


def far_from_the_end(view):
    rules = view.rules._replace(score_limit=10**6, loss_limit=10**6, rounds=0)
    return replace(view, rules=rules, scores=(view.game.first_score(rules),) * len(view.scores))


def mute(choose, view):
    deaf = patch.object(partnership, "signal_faults", lambda player, partner: dict.fromkeys(player.hand, 0.0))
    with deaf, patch.object(customs, "misleading", lambda s: 0):
        return choose(view)


def bot(name, seed):
    if "@" in name:
        from tests.benchmarks.earlier import earlier_bot

        return earlier_bot(*name.split("@"), seed)
    if name.endswith("-mute"):
        return partial(mute, bot(name.removesuffix("-mute"), seed))
    if name == "yardstick":
        from tests.benchmarks import yardstick

        yardstick.seed_search(seed)
        return lambda view: yardstick.choose(view.as_data())
    if name == "outsider":
        from tests.benchmarks import outsider

        return partial(outsider.choose, seed=seed)
    if name == "random":
        chance = random.Random(seed)
        return lambda view: chance.choice(view.legal)
    if name == "policy":
        return lambda view: levels.choose_without_search(view, "expert", seed)
    if name == "by-round":
        return lambda view: levels.choose(far_from_the_end(view), "expert", seed)
    return lambda view: levels.choose(view, name, seed)


def timed(choose, view):
    began = time.process_time()
    return choose(view), 1000 * (time.process_time() - began)


def play_round(state, side, teams, bots, times):
    while (seat := state.turn) is not None:
        team = teams[state.game.side(seat) != side]
        name, view = team[seat // 2 % len(team)], state.view(seat)
        if len(view.legal) == 1:
            move = view.legal[0]
        elif times is None or "@" in name:
            move = bots[name](view)
        else:
            move, ms = timed(bots[name], view)
            times.setdefault(name, []).append(ms)
            if ms > SLOW_MS:  # The same work again shows whether the machine stalled.
                print(f"  {name} took {ms:.0f} ms, and again {timed(bots[name], view)[1]:.0f}", file=sys.stderr)
        state, _ = state.play(move)
    return state


def measure(a, args):
    (game, players), teams, seed = TABLES[args.table], (a.split("+"), args.b.split("+")), args.seed
    rules = (PLAIN if args.plain else {}) | ({"score_limit": args.match_to} if args.match_to else {})
    bots, times, gains = {name: bot(name, seed) for team in teams for name in team}, {}, []

    def gain(number, side, times):
        """In a round, or in a match the win less the share of wins that is the side's due."""
        state = play_round(duplicates.start(game, players, seed, number, rules), side, teams, bots, times)
        if not args.match_to:
            return duplicates.gain(state, side)
        while state.winner is None:
            state = play_round(state.deal(next_deal(state, draw(seed, number)))[0], side, teams, bots, times)
        return (state.winner == side) - 1 / game.sides(players)

    gain(args.deals + 1, 0, None)  # so that compiling is not timed
    for number in range(1, args.deals + 1):
        gains.append(fmean(gain(number, side, times) for side in range(game.sides(players))))
        if number % 50 == 0 and number < args.deals:
            print("  after {} deals: {:+.3f} ± {:.3f}".format(number, *duplicates.edge(gains)), file=sys.stderr)
    edge, interval = duplicates.edge(gains)
    print(f"{args.table} {a} against {args.b}, {args.deals} deals, seed {seed}: {edge:+.3f} ± {interval:.3f}")
    print("  " + "; ".join(f"{name} {fmean(ms):.1f} ms, at worst {max(ms):.0f}" for name, ms in times.items()), end="")
    print(f"; {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10} MB; {time.process_time():.0f} s", flush=True)
    return gains


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=TABLES)
    parser.add_argument("a")
    parser.add_argument("b")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--instead", help="also play this in A's place, and tell how much better A did")
    parser.add_argument("--plain", action="store_true", help="Schieber with every multiplier 1, and no Weis or Stöck")
    parser.add_argument("--match-to", type=int, metavar="LIMIT", help="each deal begins a whole match to this limit")
    parser.add_argument("--effort", type=float, default=1.0, help="the share of its usual work that an expert does")
    args = parser.parse_args()
    PROFILES.update({name: known._replace(work=int(known.work * args.effort)) for name, known in PROFILES.items()})
    gains = measure(args.a, args)
    if args.instead:
        gaps = [mine - other for mine, other in zip(gains, measure(args.instead, args), strict=True)]
        print("difference: {:+.3f} ± {:.3f}".format(*duplicates.edge(gaps)))
