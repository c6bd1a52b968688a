"""The expert: a race between the moves, each played out in the same likely worlds.

A move's standing blends its playouts with the policy's own opinion, each by how sure it is. Moves that fall
clearly behind drop out, so the work goes where the choice is close. Work is counted, never timed.
"""

from collections.abc import Callable
from functools import cache, partial
from math import inf

import numpy as np

from tricktalk.bots import giving_way, match_value
from tricktalk.bots.heuristics import conventions, endings, partnership
from tricktalk.bots.hidden_cards import meld_limits, place_unseen
from tricktalk.bots.policy import customs, rating, weights
from tricktalk.bots.policy import position as p
from tricktalk.bots.policy.from_view import NUMBERS, Story, retell
from tricktalk.bots.policy.guess import Floats
from tricktalk.bots.profiles import profile, unit
from tricktalk.bots.search.company import COMPANY, KINDS, empty_styles
from tricktalk.bots.search.network import mind
from tricktalk.bots.search.worlds import CARDS_WON, HOME, MEMORY, OUTCOME, WORK, Chain, explore
from tricktalk.engine.cards import INDEX, cards_in
from tricktalk.engine.deals import draw
from tricktalk.engine.views import View

MOST_WORLDS, THOROUGH_WORLDS, HEAT_WORLDS = 4800, 192, 48
WORLD_WORK = 30  # for drawing a world, beside the thinking
FIRST_STEPS = 200  # of the chain, before the first world
HIDDEN_MELD_STEPS = 24  # most worlds lack a meld that was announced but not shown, and are soon turned down
BLOCK = 6  # neighbouring worlds are alike, so errors are judged from the means of blocks
# As scores of the policy: how far off it usually is, how far behind a move must be to get no playouts,
# and a gain that is not worth looking for.
DOUBT, HOPELESS, TRIFLE = 0.12, 0.5, 0.002
CLEAR, BEYOND_NOISE = 2.7, 2.0  # standard errors: by which a move is behind for good, and a breach ahead


class Race:
    def __init__(self, view: View, seed: int) -> None:
        self.view, story = view, retell(view)
        self.unit, self.for_match = unit(view), match_value.near_the_end(view)
        self.match_worth = cache(partial(match_value.worth, view))
        # The policy knows nothing of the match, and little of what a pass is worth under unusual multipliers.
        self.caution = 3 if self.for_match else 2 if view.choosing and view.game.has_multipliers else 1
        hidden_meld = any(
            points and seat not in (view.seat, *dict(view.shown)) for seat, points in enumerate(view.announced)
        )
        self.steps = HIDDEN_MELD_STEPS if hidden_meld else profile(view.game).steps
        self.opinion, self.costs = rating.rate(view, story.now), conventions.costs(view)
        self.needless, self.breaches = conventions.needlessly_high(view), partnership.breaches(view)
        self.misleading = set(cards_in(customs.misleading(story.now))) if self.breaches else set()
        self.runner = _runners(view, story.now, self.costs, self.for_match)
        self.running = sorted(
            set(self.runner.values()),
            key=lambda move: (move in self.breaches, self.costs[move] - self.opinion[move], move),
        )
        self.leader = self.running[0]
        self.worths: dict[str, Floats] = dict.fromkeys(self.running, np.zeros(0))
        self.leads = dict(self.worths)
        self.chain = _chain(view, story)
        self.company = np.array(COMPANY)
        variant = weights.variant_of(view.game, view.players)
        policy, club, hints = (np.frombuffer(weights.shipped(variant, part), np.int8) for part in weights.PARTS)
        self.mind = mind(policy, club, hints, draw(seed, view.seat, sorted(view.hand), view.moves))

    def run(self, effort: float, thorough: bool, enough: Callable[[float], bool] = lambda done: False) -> None:
        """Plays the moves out until one is left. A thorough race also plays out those that have dropped out.

        `enough` is told what share of a choice's work is done, and may end the race early.
        """
        view, reach = self.view, HOPELESS * self.unit * self.caution
        if "six" in view.legal:
            self.running = [move for move in self.running if move not in INDEX]
        # A breach is played for its gain, so it must not be a false signal.
        barred = self.needless.keys() | self.breaches & self.misleading
        least = max(self.opinion[move] for move in view.legal if move not in self.breaches) - reach
        self.running = [move for move in self.running if self.opinion[move] > least and move not in barred]
        if len(self.running) == 1 and not thorough:
            return
        self.explore([], 1, FIRST_STEPS)
        work, worlds, for_all = 0, 0, max(1, THOROUGH_WORLDS * effort) * thorough
        while len(self.running) > 1 or worlds < for_all:
            moves = list(self.worths) if worlds < for_all else self.running
            before = int(self.mind.work[0])
            outcomes = self.explore(moves, HEAT_WORLDS, self.steps)
            self.record(moves, outcomes)
            worlds += HEAT_WORLDS
            if len(self.running) > 1:
                dropped = [place for place, move in enumerate(moves) if move not in self.running]
                extra = int(outcomes[:, dropped, WORK].sum()) if dropped else 0
                work += int(self.mind.work[0]) - before - extra + HEAT_WORLDS * WORLD_WORK
                self._judge(work >= profile(view.game).work * effort or worlds >= MOST_WORLDS * effort)
                if enough(work / profile(view.game).work):
                    return

    def explore(self, moves: list[str], worlds: int, steps: int) -> p.Ints:
        """The outcomes of these moves, by world and move."""
        giving_way.to_urgent_work()
        numbers = np.array([NUMBERS[move] for move in moves], np.int64)
        outcomes = np.zeros((worlds, len(moves), OUTCOME), np.int64)
        explore(self.chain, self.company, steps, numbers, outcomes, self.mind)
        return outcomes

    def record(self, moves: list[str], outcomes: p.Ints) -> None:
        results = outcomes[..., : len(self.view.scores)]
        worths = leads = results[..., self.view.game.side(self.view.seat)] - results.mean(axis=-1)
        if self.for_match:
            endings = zip(results.reshape(leads.size, -1).tolist(), outcomes[..., HOME].ravel().tolist(), strict=True)
            worths = np.array([self.match_worth(tuple(each), None if home < 0 else home) for each, home in endings])
        for store, values in ((self.worths, worths), (self.leads, leads)):
            blocks = values.reshape(-1, BLOCK, len(moves)).mean(axis=1)
            for place, move in enumerate(moves):
                store[move] = np.concatenate((store[move], blocks[:, place]))

    def _judge(self, finish: bool) -> None:
        gaps = {move: self.gap(move, self.worths) for move in self.running}
        # A breach must beat its cost even at the low end of its noise, and never leads before the finish.
        doubts = {move: BEYOND_NOISE * gaps[move][1] if finish else inf for move in self.breaches & gaps.keys()}
        leader = max(self.running, key=lambda move: gaps[move][0] - self.costs[move] - doubts.get(move, 0.0))
        if leader != self.leader:
            self.leader = leader
            gaps = {move: self.gap(move, self.worths) for move in self.running}
        hopes = {
            move: gap + CLEAR * error - self.costs[move] + self.costs[leader] for move, (gap, error) in gaps.items()
        }
        self.running = [move for move in gaps if move == leader or (not finish and hopes[move] > TRIFLE * self.unit)]

    def gap(self, move: str, values: dict[str, Floats]) -> tuple[float, float]:
        """How far a move is ahead of the leader, and the standard error of that."""
        if move == self.leader:
            return 0.0, 0.0
        blocks = min(len(values[move]), len(values[self.leader]))
        gaps = values[move][:blocks] - values[self.leader][:blocks]
        mean = float(gaps.sum()) / blocks
        # One more block, far off, stands for the worlds that have not come up yet.
        noise = (float(gaps @ gaps) - blocks * mean**2 + (self.unit / 4) ** 2) / (blocks * (blocks - 1))
        doubt = (DOUBT * self.unit * self.caution) ** 2
        belief = doubt / (doubt + noise)
        return belief * mean + (1 - belief) * (self.opinion[move] - self.opinion[self.leader]), (belief * noise) ** 0.5


def head_to_head(view: View, seed: int, pair: list[str]) -> Race:
    """Two moves played out in the same worlds, with the first as the leader."""
    race = Race(view, seed)
    race.leader = pair[0]
    race.explore([], 1, FIRST_STEPS)
    race.record(pair, race.explore(pair, THOROUGH_WORLDS, race.steps))
    return race


def _finished(view: View, seed: int, effort: float, thorough: bool) -> Race:
    """In an ending, a card that outclasses the winner takes its place, unless it does worse when both are played out.

    It may do worse where it matters which opponent gets a trick, or where it leaves a guess for the next one.
    """
    race = Race(view, seed)
    race.run(effort, thorough)
    pair = [race.leader, race.runner[endings.corrected(view, race.leader)]]
    if pair[0] != pair[1]:
        replay = head_to_head(view, seed, pair)
        race.leader = max(reversed(pair), key=lambda move: replay.worths[move].sum())
    return race


def choose(view: View, seed: int) -> str:
    return _finished(view, seed, 1.0, thorough=False).leader


def weigh(view: View, seed: int, effort: float) -> list[tuple[str, float, float, float]]:
    race = _finished(view, seed, effort, thorough=True)
    gaps = {move: race.gap(race.runner[move], race.leads) for move in view.legal}
    for move, lower in race.needless.items():
        gaps[move] = min(gaps[move], gaps[lower])  # any gain is a quirk of the policy's later play
    lead = float(race.leads[race.leader].mean())
    weighed = [
        (move, lead + gap, error, -race.gap(race.runner[move], race.worths)[0]) for move, (gap, error) in gaps.items()
    ]
    return sorted(weighed, key=lambda each: (each[0] != race.leader, -each[1], race.costs[each[0]]))


def play_out(view: View, moves: list[str], seed: int, worlds: int) -> list[list[tuple[list[int], list[int], int]]]:
    """By move and world: each side's result, the cards that it won, and who first reached the limit or else -1."""
    race, sides = Race(view, seed), len(view.scores)
    race.explore([], 1, FIRST_STEPS)
    outcomes = race.explore(moves, worlds, race.steps).swapaxes(0, 1).tolist()
    return [[(each[:sides], each[CARDS_WON : CARDS_WON + sides], each[HOME]) for each in row] for row in outcomes]


def _runners(view: View, s: list[int], costs: dict[str, float], for_match: bool) -> dict[str, str]:
    """For each legal move, the one that stands for it in the race. Of equal cards that is the most conventional."""
    runner = {move: move for move in view.legal}
    if not view.choosing:
        distinct = p.distinct_cards(s)
        # With the limit in sight, it matters which master trump brings its points home first.
        apart = p.master_trumps(s, p.playable(s)) if for_match and view.game.scores_by_trick else 0
        first: dict[int, str] = {}
        for card in sorted(runner.keys() & INDEX, key=lambda card: (costs[card], card)):
            if not apart >> INDEX[card] & 1:
                runner[card] = first.setdefault(p.stand_in(s, INDEX[card], distinct), card)
    return runner


def _chain(view: View, story: Story) -> Chain:
    world = np.array(place_unseen(view), np.int64)
    now, clues = np.array(story.now, np.int64), np.array(story.clues, np.int64).reshape(-1, p.SIZE + 1)
    return Chain(
        now=now,
        clues=clues,
        limits=np.array(meld_limits(view), np.int64),
        world=world,
        proposal=world.copy(),
        dealt=now.copy(),
        board=now.copy(),
        keys=np.zeros(MEMORY, np.int64),
        fits=np.zeros((MEMORY, KINDS + 1)),
        kinds=np.zeros((2, len(world), KINDS)),
        styles=empty_styles(),
    )
