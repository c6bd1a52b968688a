"""The expert: a race between the moves, each played out by the policy in the same likely worlds.

A move's standing blends its playouts with the policy's own opinion, each by how sure it is. Moves that fall
clearly behind drop out, so the work goes where the choice is close. Work is counted, never timed.
"""

from functools import cache

import numpy as np

from tricktalk.bots import manners, policy, stakes
from tricktalk.bots import position as p
from tricktalk.bots.network import Floats, mind, unpacked
from tricktalk.bots.retelling import NUMBERS, Story, place_unseen, retell
from tricktalk.bots.weights import UNITS, shipped
from tricktalk.bots.worlds import HOME, MEMORY, Chain, Company, Trust, explore
from tricktalk.engine.cards import INDEX
from tricktalk.engine.deals import draw
from tricktalk.engine.views import View

COMPANY = Company(Trust(0.02, 0.06, 0.03), Trust(0.08, 0.22, 0.1), keen_partners=0.6, keen_opponents=0.2, moods=0.18)
WORK = {"jass": 130_000, "apple": 80_000, "nines": 130_000}  # in cards played out and choices explained
MOST_WORLDS, THOROUGH_WORLDS, HEAT_WORLDS = 1500, 192, 48
STEPS, FIRST_STEPS = 8, 100  # of the chain: between worlds, and before the first
BLOCK = 6  # neighbouring worlds are alike, so errors are judged from the means of blocks
# As scores of the policy: how far off it usually is, and how far behind a move must be to get no playouts.
DOUBT, HOPELESS = 0.16, 0.5
CLEAR = 2.0  # standard errors


class Race:
    def __init__(self, view: View, seed: int) -> None:
        self.view, story = view, retell(view)
        self.unit, self.for_match = UNITS[view.game.name], stakes.near_the_end(view)
        self.opinion, self.costs = policy.rate(view, story.now), manners.costs(view)
        self.needless = manners.needlessly_high(view)
        self.runner = _runners(view, story.now, self.costs, self.for_match)
        self.running = sorted(set(self.runner.values()), key=lambda move: (self.costs[move] - self.opinion[move], move))
        self.leader = self.running[0]
        self.worths: dict[str, Floats] = dict.fromkeys(self.running, np.zeros(0))
        self.results = dict(self.worths)
        self.chain = _chain(view, story)
        self.mind = mind(_weights(view.game.name, view.players), draw(seed, view.seat, sorted(view.hand), view.moves))

    def run(self, effort: float, thorough: bool) -> None:
        """A thorough race also plays out the moves that cannot win it, which changes nothing for the others."""
        view, reach = self.view, HOPELESS * self.unit * (3 if self.for_match else 1)
        if "six" in view.legal:
            self.running = [move for move in self.running if move not in INDEX]
        self.running = [move for move in self.running if self.opinion[move] > -reach and move not in self.needless]
        if len(self.running) == 1 and not thorough:
            return
        self.explore([], 1, FIRST_STEPS, COMPANY)
        cards_left = view.game.hand_size(view.players) * view.players - len(view.played)
        work, worlds, for_all = 0, 0, max(1, THOROUGH_WORLDS * effort) * thorough
        while len(self.running) > 1 or worlds < for_all:
            moves = list(self.worths) if worlds < for_all else self.running
            self._record(moves, self.explore(moves, HEAT_WORLDS, STEPS, COMPANY))
            worlds += HEAT_WORLDS
            if len(self.running) > 1:
                work += HEAT_WORLDS * (len(self.running) * cards_left + STEPS * len(self.chain.clues) // 2)
                self._judge(work >= WORK[view.game.name] * effort or worlds >= MOST_WORLDS * effort)

    def explore(self, moves: list[str], worlds: int, steps: int, company: Company) -> p.Ints:
        """The outcomes of these moves, by world and move."""
        numbers = np.array([NUMBERS[move] for move in moves], np.int64)
        outcomes = np.zeros((worlds, len(moves), HOME + 1), np.int64)
        explore(self.chain, company, steps, numbers, outcomes, self.mind)
        return outcomes

    def _record(self, moves: list[str], outcomes: p.Ints) -> None:
        for store, values in (
            (self.worths, stakes.worth(self.view, outcomes)),
            (self.results, outcomes[..., self.view.seat]),
        ):
            blocks = values.reshape(-1, BLOCK, len(moves)).mean(axis=1)
            for place, move in enumerate(moves):
                store[move] = np.concatenate((store[move], blocks[:, place]))

    def _judge(self, finish: bool) -> None:
        gaps = {move: self.gap(move, self.worths) for move in self.running}
        leader = max(self.running, key=lambda move: gaps[move][0] - self.costs[move])
        if leader != self.leader:
            self.leader = leader
            gaps = {move: self.gap(move, self.worths) for move in self.running}
        self.running = [
            move
            for move, (gap, error) in gaps.items()
            if move == leader or (not finish and gap - self.costs[move] + self.costs[leader] > -CLEAR * error)
        ]

    def gap(self, move: str, values: dict[str, Floats]) -> tuple[float, float]:
        """How far a move is ahead of the leader, and the standard error of that."""
        if move == self.leader:
            return 0.0, 0.0
        blocks = min(len(values[move]), len(values[self.leader]))
        gaps = values[move][:blocks] - values[self.leader][:blocks]
        mean = float(gaps.sum()) / blocks
        # One more block, far off, stands for the worlds that have not come up yet.
        noise = (float(gaps @ gaps) - blocks * mean**2 + (self.unit / 4) ** 2) / (blocks * (blocks - 1))
        doubt = (DOUBT * self.unit * (3 if self.for_match else 1)) ** 2
        belief = doubt / (doubt + noise)
        return belief * mean + (1 - belief) * (self.opinion[move] - self.opinion[self.leader]), (belief * noise) ** 0.5


def choose(view: View, seed: int) -> str:
    race = Race(view, seed)
    race.run(1.0, thorough=False)
    return race.leader


def weigh(view: View, seed: int, effort: float) -> list[tuple[str, float, float]]:
    race = Race(view, seed)
    race.run(effort, thorough=True)
    gaps = {move: race.gap(race.runner[move], race.results) for move in view.legal}
    for move, lower in race.needless.items():
        gaps[move] = min(gaps[move], gaps[lower])  # any gain is a quirk of the policy's later play
    value = float(race.results[race.leader].mean())
    weighed = [(move, value + gap, error) for move, (gap, error) in gaps.items()]
    return sorted(weighed, key=lambda each: (each[0] != race.leader, -each[1], race.costs[each[0]]))


def _runners(view: View, s: list[int], costs: dict[str, float], for_match: bool) -> dict[str, str]:
    """Equal cards run as one: the one that comes most naturally."""
    runner = {move: move for move in view.legal}
    if not view.choosing:
        distinct = p.distinct_cards(s)
        # With the limit in sight, it matters which master trump brings its points home first.
        apart = p.master_trumps(s, p.playable(s)) if for_match and s[p.GAME] == p.JASS else 0
        first: dict[int, str] = {}
        for card in sorted(runner.keys() & INDEX, key=lambda card: (costs[card], card)):
            if not apart >> INDEX[card] & 1:
                runner[card] = first.setdefault(p.stand_in(s, INDEX[card], distinct), card)
    return runner


def _chain(view: View, story: Story) -> Chain:
    world = np.array(place_unseen(view), np.int64)
    now, clues = np.array(story.now, np.int64), np.array(story.clues, np.int64).reshape(-1, p.SIZE + 1)
    return Chain(
        now, clues, world, world.copy(), now.copy(), np.zeros(MEMORY, np.int64), np.zeros(MEMORY), np.zeros(64)
    )


@cache
def _weights(game: str, players: int) -> Floats:
    return unpacked(shipped(game, players))
