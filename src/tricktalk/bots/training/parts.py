"""What each of a variant's three parts does in one step of its training."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

import numpy as np

from tricktalk.bots.policy import weights
from tricktalk.bots.policy.blocks import OUTPUT, ROWS, WIDTH
from tricktalk.bots.policy.from_view import empty_position
from tricktalk.bots.policy.guess import HEARD, HINT_BYTES, STEPS, Floats
from tricktalk.bots.policy.notes import MOST_MOVES
from tricktalk.bots.policy.position import SIZE, Ints
from tricktalk.bots.policy.weights import CLUB, GUESS, PARTS, POLICY, file_of, variant_of
from tricktalk.bots.profiles import profile
from tricktalk.bots.search.company import empty_styles
from tricktalk.bots.search.network import Mind, aligned, mind
from tricktalk.bots.training.guess_drill import watch
from tricktalk.bots.training.imitation import MOST_STEPS, example, imitate
from tricktalk.bots.training.learning import Pupil, improve, one_in
from tricktalk.bots.training.self_play import Drill, duel, practise
from tricktalk.engine.deals import draw
from tricktalk.engine.games import GAMES

VARIANTS = {variant_of(game, players): players for game in GAMES.values() for players in game.player_counts}
DECAY, FLOOR = 0.05, 0.01
FIRST_HEAT, LAST_HEAT, GREED = 0.1, 0.05, 0.01
EXAMPLES = 6000  # rounds for the club player
ONES = np.array([[one_in(row)] for row in range(ROWS)])


class Course:
    """A variant's tables, and its weights: those in the folder, or else the shipped ones, or else random ones."""

    def __init__(self, variant: str, folder: Path, seed: int) -> None:
        self.variant, self.folder, self.seed, self.players = variant, folder, seed, VARIANTS[variant]
        games = [game for game in GAMES.values() if variant_of(game, self.players) == variant]
        self.tables = [
            (game, game.rules(self.players, each)) for game in games for each in profile(game).training_rules
        ]
        self.positions = np.array(
            [
                empty_position(game, self.players, rules, 0, trump)
                for game, rules in self.tables
                for trump in ([None] if game.choice == "trump" else game.contracts)
            ]
        )
        pairs = 4 if any("obenabe" in game.contracts for game in games) else 2
        self.networks = {POLICY: 1 + 2 * pairs, CLUB: 1 + pairs}
        self.policy, self.club, self.hints = map(self._weights, PARTS)

    def source(self, part: str) -> Path | None:
        return next(filter(Path.exists, (file_of(self.variant, part, self.folder), file_of(self.variant, part))), None)

    def _weights(self, part: str) -> Ints:
        if source := self.source(part):
            return np.frombuffer(weights.read(source), np.int8)
        if part == GUESS:
            return np.zeros(HINT_BYTES, np.int8)
        chance = np.random.default_rng(self.seed)
        rows = chance.normal(0, 0.02, (ROWS, WIDTH))
        rows[:WIDTH], rows[OUTPUT] = chance.normal(0, 0.12, (WIDTH, WIDTH)), chance.normal(0, 0.1, WIDTH)
        return np.tile(np.rint(rows * ONES).clip(-127, 127).astype(np.int8).ravel(), self.networks[part])

    def mind(self, *parts: object) -> Mind:
        return mind(self.policy, self.club, self.hints, draw(self.seed, *parts))

    def edge(self, rival: Ints, deals: int) -> float:
        """Of the policy over other weights, on duplicate deals."""
        both = self.mind("duel"), self.mind()._replace(policy=rival)
        return duel(self.positions, deals, both, empty_styles(), np.zeros((2, SIZE), np.int64))


class Training(Protocol):
    deals: int  # in a step
    state: dict[str, Floats]  # all that a checkpoint must hold, changed in place

    def step(self, number: int, left: float, rate: float) -> None: ...

    def stored(self, path: Path) -> str:
        """Writes the weights, and says how they are doing."""


class NetworkTraining:
    def __init__(self, course: Course, rounded: Ints) -> None:
        rows = (rounded.reshape(-1, ROWS, WIDTH) / ONES).reshape(-1, WIDTH).astype(np.float32)
        zeros = np.zeros_like(rows)
        self.course, self.rounded = course, rounded
        self.pupil = Pupil(*map(aligned, (rows, zeros, zeros, zeros[:, 0], zeros[:2])))
        self.state = self.pupil._asdict() | {"rounded": rounded}
        self.boards, self.sums = np.zeros((MOST_MOVES + 2, SIZE), np.int64), np.zeros((3, MOST_MOVES))

    def write(self, path: Path) -> None:
        met = np.repeat(self.pupil.power > 0, WIDTH)  # the other rows take no room
        weights.write(path, (self.rounded * met).tobytes())


class PolicyTraining(NetworkTraining):
    deals = 256

    def __init__(self, course: Course) -> None:
        super().__init__(course, course.policy)
        game = course.tables[0][0]
        self.drill = Drill(course.positions, profile(game).unit, FIRST_HEAT, 0.0, empty_styles())
        self.state["first"] = course.policy.copy()
        self.state["greed"] = np.array([GREED * (game.gives_marks and not course.source(POLICY))])

    def step(self, number: int, left: float, rate: float) -> None:
        heat, greed = LAST_HEAT + (FIRST_HEAT - LAST_HEAT) * left, self.state["greed"].item() * left**3
        drill = self.drill._replace(heat=heat, greed=greed)
        minds = self.course.mind(number), self.course.mind(number, "playouts")
        practise(drill, self.deals, minds, self.boards, self.sums, self.pupil)
        improve(self.pupil, self.rounded, rate, DECAY, FLOOR)

    def stored(self, path: Path) -> str:
        self.write(path)
        return f"{self.course.edge(self.state['first'], 4000):+.3f} against the start"


class ClubTraining(NetworkTraining):
    deals = 32

    def __init__(self, course: Course) -> None:
        super().__init__(course, course.club)
        kept = course.folder / f"{course.variant}-examples.npy"
        if not kept.exists():
            np.save(kept, [example(course.tables, course.players, course.seed, n + 1) for n in range(EXAMPLES)])
        self.examples = np.load(kept)

    def step(self, number: int, left: float, rate: float) -> None:
        some = np.random.default_rng(draw(self.course.seed, number)).choice(self.examples, self.deals)
        imitate(some, self.course.mind(), self.boards[0], self.sums, self.pupil)
        improve(self.pupil, self.rounded, rate, DECAY, FLOOR)

    def stored(self, path: Path) -> str:
        self.write(path)
        return f"{_mean_chance(self.sums[1])} in 100 for the move made"


class GuessTraining:
    deals = 512

    def __init__(self, course: Course) -> None:
        self.course, exact = course, course.hints / STEPS
        self.state: dict[str, Floats] = {"exact": exact, "pace": 0 * exact, "power": 0 * exact, "hints": course.hints}
        self.room, self.sums = np.zeros(SIZE + MOST_STEPS * HEARD, np.int64), np.zeros(SIZE + 2)

    def step(self, number: int, left: float, rate: float) -> None:
        course, (exact, pace, power, hints) = self.course, self.state.values()
        slopes = np.zeros(HINT_BYTES)
        watch(course.positions, self.deals, course.mind(number), empty_styles(), self.room, self.sums, slopes)
        pace += 0.1 * (slopes - pace)
        power += 0.01 * (slopes**2 - power)
        # A floor of one deal's slope keeps rare hints near nothing.
        exact += rate * (pace / (np.sqrt(power / (1 - 0.99 ** (number + 1))) + 1) - DECAY * exact)
        hints[:] = np.rint(exact * STEPS).clip(-127, 127)

    def stored(self, path: Path) -> str:
        weights.write(path, self.course.hints.tobytes())
        return f"{_mean_chance(self.sums[SIZE:])} in 100 for a card's holder"


def _mean_chance(tally: Floats) -> str:
    """The geometric mean of a tally, which then begins again."""
    mean = 100 * np.exp(tally[0] / tally[1])
    tally[:] = 0
    return f"{mean:.2f}"


TRAININGS: dict[str, Callable[[Course], Training]] = {POLICY: PolicyTraining, CLUB: ClubTraining, GUESS: GuessTraining}
