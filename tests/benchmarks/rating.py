"""Whether the rating is true: python -m tests.benchmarks.rating play|report|fit|strangers|people|hinted [options].

`play` adds whole matches under the default rules to a file. In each, two neighbouring
levels take turns round the table. `report` judges the scale by that file, and `fit` makes a new scale from it.
`strangers` rates players that the scale never saw, and `people` the rounds that people played on Swisslos.
`hinted` plays by the hints.
"""

import argparse
import gzip
import json
import random
import time
from collections import defaultdict
from functools import partial
from itertools import pairwise, product
from pathlib import Path
from statistics import correlation, fmean, median, quantiles, stdev

from tests.benchmarks.strength import bot
from tests.rigs.matches import TABLES
from tests.rigs.needs import SHARED
from tricktalk.bots import levels
from tricktalk.bots.arena import duplicates
from tricktalk.coach import hints, rating
from tricktalk.coach.luck import luck_in
from tricktalk.coach.rating import MARKS, SCALES, on_scale
from tricktalk.coach.review import choices
from tricktalk.engine.deals import first_state, next_deal
from tricktalk.engine.records import from_record
from tricktalk.engine.state import setup
from tricktalk.options import LEVELS

BLUNDERS = 0.15  # how often "advanced-blunders" plays at random
STRANGERS = ("random", "advanced-blunders", "yardstick", "policy")


def played(state, bots, seed, whole_match=True):
    while state.winner is None and (whole_match or state.turn is not None):
        if state.turn is None:
            state, _ = state.deal(next_deal(state, seed))
        view = state.view(state.turn)
        state, _ = state.play(bots[view.seat](view) if view.legal[1:] else view.legal[0])
    return state


def rounds_of(state, seat):
    """Without the luck, which is the same work for every seat."""
    return [rating.rate_round(state.history, round._replace(turn=0), seat) for round in state.rounds]


def match_row(game, players, seed):
    pair = LEVELS[seed % 3 :][:2]
    names = [pair[(seat + seed // 3) % 2] for seat in range(players)]
    state = played(first_state(*setup(game, players), seed), [bot(name, seed) for name in names], seed)
    began = time.process_time()
    lucks = [luck_in(state.history, round) for round in state.rounds]
    for_luck, seats = time.process_time() - began, []
    for seat, name in enumerate(names):
        if name == "expert" and seat > 1:
            continue  # Its rating hardly varies.
        began, side = time.process_time(), state.game.side(seat)
        rounds = rounds_of(state, seat)
        seats.append(
            {
                "level": name,
                "share": rating.share_lost(rounds),
                "choices": sum(one.choices for one in rounds),
                "luck": sum(luck[side] for luck in lucks),
                "lead": state.game.leads(state.round.scores)[side],
                "seconds": (time.process_time() - began + for_luck) / len(rounds),
            }
        )
    return {"table": [game, players], "seed": seed, "seats": seats, "lucks": lucks}


def play(args):
    for seed, table in product(range(args.seed, args.seed + args.matches), args.tables):
        with args.file.open("a") as file:
            print(json.dumps(match_row(*table, seed)), file=file)


def by_table(file):
    tables = defaultdict(list)
    for row in map(json.loads, file.read_text().splitlines()):
        tables[tuple(row["table"])].append(row)
    return tables


def at_level(rows, level):
    return [seat for row in rows for seat in row["seats"] if seat["level"] == level and seat["share"] is not None]


def fit(args):
    """Where the scale bends, the mean of a level's ratings is not the rating of its mean share. Both count."""
    for table, rows in by_table(args.file).items():
        shares = [[seat["share"] for seat in at_level(rows, level)] for level in MARKS]
        scale = [0.0, *map(fmean, shares[1:])]  # The expert loses only noise.
        for _, place in product(range(100), range(1, len(scale))):
            near = ([*scale[:place], scale[place] + step, *scale[place + 1 :]] for step in (0, -0.001, 0.001))
            scale = min(near, key=partial(misfit, shares))
        print(f"{table}: {tuple(round(share, 3) for share in scale)},  # {len(rows)} matches")


def misfit(shares, scale):
    return sum(
        3 * (fmean(on_scale(share, scale) for share in each) - mark) ** 2 + (on_scale(fmean(each), scale) - mark) ** 2
        for each, mark in zip(shares, MARKS.values(), strict=True)
    )


def in_order(pairs):
    """In 100. A tie counts as half."""
    return round(100 * fmean((lower < higher) + (lower == higher) / 2 for lower, higher in pairs))


def standardised(numbers):
    mean, spread = fmean(numbers), stdev(numbers)
    return [(number - mean) / spread for number in numbers]


def with_luck(pairs):
    return f"{correlation(*zip(*pairs, strict=True)):+.2f} ± {2 / len(pairs) ** 0.5:.2f}"


def report(args):
    by_level = defaultdict(list)
    for table, rows in by_table(args.file).items():
        for seat in (seat for level in LEVELS for seat in at_level(rows, level)):
            seat["rating"] = on_scale(seat["share"], SCALES[table])
        print(f"{table[0]} for {table[1]}, {len(rows)} matches")
        for lower, higher in pairwise(LEVELS):
            met = [pair for row in rows for pair in product(at_level([row], lower), at_level([row], higher))]
            every = list(product(at_level(rows, lower), at_level(rows, higher)))
            orders = [in_order((a[key], b[key]) for a, b in pairs) for key, pairs in
                      (("rating", every), ("rating", met), ("lead", met))]  # fmt: skip
            print("  {} under {}: by rating {}, and at one table {}; by the score {}".format(lower, higher, *orders))
        pooled = []
        for level in LEVELS:
            seats = at_level(rows, level)
            ratings, lucks = [seat["rating"] for seat in seats], [seat["luck"] for seat in seats]
            pairs = list(zip(standardised(ratings), standardised(lucks), strict=True))
            pooled += pairs
            by_level[level] += pairs
            print(
                f"  {level}: {len(seats)} seats, mean {fmean(ratings):.0f} ± {duplicates.edge(ratings)[1]:.0f},"
                f" spread {stdev(ratings):.0f} in {fmean(seat['choices'] for seat in seats):.0f} choices,"
                f" with luck {correlation(ratings, lucks):+.2f},"
                f" {fmean(seat['seconds'] for seat in seats):.2f} s a round"
            )
        lucks = [luck for row in rows for luck in row["lucks"]]
        print(f"  within the levels, with luck: {with_luck(pooled)}")
        print(
            "  luck of seat 0 a round: {:+.3f} ± {:.3f}".format(*duplicates.edge([luck[0] for luck in lucks])), end=""
        )
        print(f"; all sides add up to at most {max(abs(sum(luck)) for luck in lucks):.0e}")
    for level, pairs in by_level.items():
        print(f"{level} at all tables, with luck: {with_luck(pairs)}")


def stranger(name, seed):
    if name != "advanced-blunders":
        return bot(name, seed)
    chance, usual = random.Random(seed), bot("advanced", seed)
    return lambda view: chance.choice(view.legal) if chance.random() < BLUNDERS else usual(view)


def strangers(args):
    """Each duels with the intermediate level, on the same deals and from every side. Some of its rounds are rated."""
    for game, players in args.tables:
        table, found = setup(game, players), []
        for name in args.players:
            theirs, ours, gains, rounds = bot("intermediate", args.seed), stranger(name, args.seed), [], []
            for number in range(1, args.deals + 1):
                start, sides = duplicates.start(*table[:2], args.seed, number), range(table[0].sides(players))
                seated = [[ours if start.game.side(s) == side else theirs for s in range(players)] for side in sides]
                ends = [played(start, bots, 0, whole_match=False) for bots in seated]
                gains.append(fmean(map(duplicates.gain, ends, sides)))
                if number <= args.rated:
                    rounds += rounds_of(ends[number % len(ends)], number % len(ends))
            found.append((duplicates.edge(gains), rating.rating_of(start.history, rounds), name))
        told = (f"{name} {edge:+.2f} ± {reach:.2f}, rated {rated}" for (edge, reach), rated, name in sorted(found))
        print(f"{game} for {players}: {'; '.join(told)}", flush=True)


def people(args):
    """A round is all that the log keeps together, so twelve from different people stand for a match."""
    with gzip.open(SHARED / "conformance" / "schieber-people.jsonl.gz", "rt") as lines:
        states = [from_record(json.loads(line)["record"]) for line in lines][-args.rated :]
    rounds = [one for number, state in enumerate(states) for one in rounds_of(state, number % 4)]
    matches = [rating.rating_of(states[0].history, rounds[at : at + 12]) for at in range(0, len(rounds) - 11, 12)]
    print(f"{sum(one.choices for one in rounds)} choices: {rating.rating_of(states[0].history, rounds)}", end="")
    print("; by twelve rounds {:.0f} ± {:.0f}".format(*duplicates.edge(matches)), end="")
    print(f", the median {median(matches):.0f}, the quartiles {quantiles(matches)[::2]}")


def hinted(args):
    """Whoever follows every hint must lose nothing."""
    for table in args.tables:
        bots = [lambda view: hints.advise(view).move] + [bot("intermediate", args.seed)] * 4
        states = [
            played(first_state(*setup(*table), seed), bots, seed) for seed in range(args.seed, args.seed + args.matches)
        ]
        losses = [rating.loss_of(choice).amount for state in states for choice in choices(state, 0)]
        print(f"{table}: a loss in {sum(loss > 0 for loss in losses)} of {len(losses)} choices", flush=True)


if __name__ == "__main__":
    works = {work.__name__: work for work in (play, report, fit, strangers, people, hinted)}
    named = {f"{game}{players}": (game, players) for game, players in TABLES}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", choices=works)
    parser.add_argument("--file", type=Path, default=Path("ratings.jsonl"))
    parser.add_argument("--seed", type=int, default=2_000_000, help="the scale was fitted with those from 1000000 on")
    parser.add_argument("--matches", type=int, default=60, help="at each table")
    parser.add_argument("--tables", nargs="+", type=named.__getitem__, default=TABLES, metavar="|".join(named))
    parser.add_argument("--players", nargs="+", default=STRANGERS)
    parser.add_argument("--deals", type=int, default=100, help="of a duel")
    parser.add_argument("--rated", type=int, default=60, help="rounds of a stranger, or of people")
    args = parser.parse_args()
    levels.warm_up()
    works[args.work](args)
