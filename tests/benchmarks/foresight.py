"""How well the search foresees the cards of others: python -m tests.benchmarks.foresight [LEVEL ...] [--deals N].

The figure is the geometric mean of the chance that it gave to each card that was not forced, over the choices of a bot,
or of the people in ../shared. As in the search, a seat's earlier moves in the round tell which kind of player it is.
"""

import argparse
import gzip
import json
from itertools import groupby
from statistics import geometric_mean

import numpy as np

from tests.benchmarks.strength import TABLES, bot
from tests.rigs.needs import SHARED
from tricktalk.bots.arena import duplicates
from tricktalk.bots.policy import position as p
from tricktalk.bots.policy.from_view import NUMBERS, retell
from tricktalk.bots.search.company import COMPANY, weigh_move
from tricktalk.bots.search.jit import entry, raw
from tricktalk.bots.search.network import bare
from tricktalk.bots.search.race import Race
from tricktalk.coach.review import choices
from tricktalk.engine.cards import INDEX
from tricktalk.engine.records import replay


@entry
def weigh(s, move, company, mind, chances):
    weigh_move(raw(s), move, company, bare(mind), raw(chances))


def of_a_bot(game, players, choose, deals):
    """For each seat in each round, its views and moves."""
    for number in range(1, deals + 1):
        state, made = duplicates.start(game, players, 2029, number), [[] for _ in range(players)]
        while state.turn is not None:
            view = state.view(state.turn)
            move = choose(view)
            if len(view.legal) > 1:
                made[view.seat].append((view, move))
            state, _ = state.play(move)
        yield from filter(None, made)


def of_people(name):
    with gzip.open(SHARED / "conformance" / f"{name}.jsonl.gz") as lines:
        for line in lines:
            *_, (state, _) = replay(json.loads(line)["record"])
            for seat in range(4):
                yield from ([*made] for _, made in groupby(choices(state, seat), lambda each: each.view.number))


def foreseen(made):
    """For each card: its chance by luck, from a partner, from an opponent, and from each kind."""
    race, kinds = Race(made[0][0], 1), np.array([(kind.as_partner, kind.as_opponent) for kind in COMPANY]).T
    for view, move in made:
        s, chances = retell(view).now, np.ones(len(COMPANY))
        s[p.KEPT] |= move in INDEX
        if move != "six":
            weigh(np.array(s), NUMBERS[move], race.company, race.mind, chances)
        if move in INDEX:
            yield 1 / len(view.legal), *(kinds @ chances / kinds.sum(axis=1)), *chances
        kinds = kinds * chances


def report(name, rounds):
    rows = [row for made in rounds for row in foreseen(made)]
    luck, partner, opponent, *kinds = (f"{100 * geometric_mean(column):.1f}" for column in zip(*rows, strict=True))
    print(f"{name}, {len(rows)} cards: luck {luck}, partner {partner}, opponent {opponent}, kinds", *kinds, flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="*", help="as in strength.py; without any, the people")
    parser.add_argument("--table", choices=TABLES, default="jass4")
    parser.add_argument("--deals", type=int, default=100)
    args = parser.parse_args()
    for name in args.bots:
        report(name, of_a_bot(*TABLES[args.table], bot(name, 1), args.deals))
    if not args.bots:
        report("17 games", of_people("schieber-human"))
        report("2,000 rounds", of_people("schieber-people"))
