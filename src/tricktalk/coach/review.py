"""Finding the choices that cost most. Each is judged from the player's view at the time, never by what came of it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tricktalk.bots import levels
from tricktalk.coach import hints
from tricktalk.engine.state import State
from tricktalk.engine.views import View

# A smaller loss is not worth a word, however sure it is: in points, putzes and tricks.
LEAST_LOSS = {"jass": 3.0, "apple": 0.15, "nines": 0.15}
CLEAR = 3.0  # standard errors
SECOND_LOOK = 2.0  # its effort, against a hint's
MOST_TOLD = 5


class Choice(NamedTuple):
    view: View
    move: str

    @property
    def trick(self) -> int | None:
        """From 0, or None for a choice that is made before play."""
        return None if self.view.choosing else len(self.view.tricks)


class Verdict(NamedTuple):
    choice: Choice
    better: str = ""  # nothing, unless it is clearly better
    loss: float = 0.0


def choices(state: State, seat: int, first: int = 1) -> Iterator[Choice]:
    """The seat's moves from round `first` on, without the forced ones."""
    now = state.before(first, 0)
    for round in state.rounds[first - 1 :]:
        if round.number > first:
            now, _ = now.deal(round.deal)
        for mover, move in round.moves:
            if mover == seat and len(now.legal()) > 1:
                yield Choice(now.view(seat), move)
            now, _ = now.play(move)


def judge(choice: Choice) -> Verdict:
    """This searches, so it belongs in the child process.

    The first look is the hint's, so a hint that was followed is never blamed. The move that it puts first owes a
    little of its lead to luck, so the loss is measured again on fresh deals.
    """
    least = LEAST_LOSS[choice.view.game.name]
    first = {each.move: each for each in levels.weigh(choice.view, hints.SEED)}
    better = next(iter(first))
    if first[better].value - first[choice.move].value < least:
        return Verdict(choice)
    second = {each.move: each for each in levels.weigh(choice.view, hints.SEED + 1, SECOND_LOOK)}
    loss = second[better].value - second[choice.move].value
    noise = second[better].error + second[choice.move].error
    return Verdict(choice, better, loss) if loss >= max(least, CLEAR * noise) else Verdict(choice)


def costly(verdicts: Iterable[Verdict]) -> list[Verdict]:
    """The costliest first."""
    return sorted((verdict for verdict in verdicts if verdict.better), key=lambda verdict: -verdict.loss)
