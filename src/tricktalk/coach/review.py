"""Finding the choices that cost most. Each is judged from the player's view at the time, never by what came of it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tricktalk.bots import levels
from tricktalk.bots.heuristics.partnership import keeps_customs_better
from tricktalk.coach import hints
from tricktalk.coach.reasons import Reason
from tricktalk.engine.history import History
from tricktalk.engine.rounds import Round
from tricktalk.engine.state import State
from tricktalk.engine.views import View

CLEAR = 3.0  # standard errors
SECOND_LOOK = 2.0  # its effort, against a hint's


class Choice(NamedTuple):
    view: View
    move: str

    @property
    def trick(self) -> int | None:
        """The trick's number from 0, or None for a choice that is made before play."""
        return None if self.view.choosing else len(self.view.tricks)


class Verdict(NamedTuple):
    choice: Choice
    better: str = ""  # nothing, unless it is clearly better
    loss: float = 0.0
    reason: Reason = Reason("")  # for `better`, against the move that was made


def choices(state: State, seat: int, first: int = 1) -> Iterator[Choice]:
    """The seat's moves from round `first` on, without the forced ones."""
    for round in state.rounds[first - 1 :]:
        yield from choices_in(state.history, round, seat)


def choices_in(match: History, round: Round, seat: int) -> Iterator[Choice]:
    now = State.opening(match, round)
    for mover, move in round.moves:
        if mover == seat and len(now.legal()) > 1:
            yield Choice(now.view(seat), move)
        now, _ = now.play(move)


def past_choices(history: History, seat: int, first: int = 1) -> Iterator[Choice]:
    return choices(State.after(history), seat, first)


def judge(choice: Choice) -> Verdict:
    """Whether another move was clearly better, and by how much. This searches, so it belongs in the child process.

    The first look is the hint's, so a hint that was followed is never blamed. The move that it puts first owes a
    little of its lead to luck, so the loss is measured again on fresh deals.
    """
    least = hints.least_loss(choice.view)
    first = levels.weigh(choice.view, hints.SEED)
    if first[0].lead - next(each.lead for each in first if each.move == choice.move) < least:
        return Verdict(choice)
    better = hints.explain(choice.view, first).move
    if better == choice.move or keeps_customs_better(choice.view, choice.move, better):
        return Verdict(choice)
    second = {each.move: each for each in levels.weigh(choice.view, hints.SEED + 1, SECOND_LOOK)}
    loss = second[better].lead - second[choice.move].lead
    noise = second[better].error + second[choice.move].error
    if loss < max(least, CLEAR * noise):
        return Verdict(choice)
    reason = hints.reason_for(choice.view, better, choice.move) or Reason("tried", other=choice.move)
    return Verdict(choice, better, loss, reason)


def costly(verdicts: Iterable[Verdict]) -> list[Verdict]:
    """The verdicts that name a better move, the costliest first."""
    return sorted((verdict for verdict in verdicts if verdict.better), key=lambda verdict: -verdict.loss)
