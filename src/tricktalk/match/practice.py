"""The referees of a lesson, a puzzle and a second try at a round. They store nothing."""

from msgspec.structs import replace

from tricktalk.coach.lessons import Lesson, Task
from tricktalk.coach.spots import Spot
from tricktalk.engine.errors import IllegalMove, TricktalkError
from tricktalk.engine.history import History
from tricktalk.engine.state import State
from tricktalk.match.messages import LessonPlace, Snapshot, Update
from tricktalk.match.referee import Events, Referee
from tricktalk.options import Level


class LessonReferee(Referee):
    """The bots follow the lesson's script, and the learner's moves must be those that its tasks ask for."""

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson.start(), 0, "beginner", "lesson")
        self._name, self._script, self.may_undo = lesson.name, lesson.steps, not lesson.steps

    @property
    def _next(self) -> str | Task | None:
        made = len(self.state.round.moves)
        return self._script[made] if made < len(self._script) else None

    @property
    def _place(self) -> LessonPlace:
        task = self._next if isinstance(self._next, Task) else None
        return LessonPlace(self._name, task, over=bool(self._script) and self._next is None)

    def refusal(self, seat: int, move: str) -> TricktalkError | None:
        task = self._place.task
        if self._place.over:
            return IllegalMove("learn-over")
        if refusal := super().refusal(seat, move):
            return refusal
        return IllegalMove(f"task-{task.name}", move=task.best) if task and not task.accepts(move) else None

    def scripted_move(self) -> str | None:
        return self._next if isinstance(self._next, str) else None

    def snapshot(self, seat: int | None) -> Snapshot:
        return replace(super().snapshot(seat), lesson=self._place)

    def update(self, seat: int | None, events: Events) -> Update:
        return replace(super().update(seat, events), lesson=self._place)


class PuzzleReferee(Referee):
    """The player's one move is the answer. Nobody plays on, so the other seats have no level."""

    may_undo = False

    def __init__(self, spot: Spot) -> None:
        state = spot.state()
        super().__init__(state, 0, "", "puzzle", solo_seat=state.turn or 0)


class SecondTryReferee(Referee):
    """The last round of `history` again, from where so many of its moves had been made."""

    def __init__(self, history: History, moves: int, seat: int, level: str, partner_level: Level | None) -> None:
        state = State.after(history).before(history.last.number, moves)
        super().__init__(state, 0, level, "second-try", solo_seat=seat, partner_level=partner_level)
        self._first_try = history.last.points

    def snapshot(self, seat: int | None) -> Snapshot:
        return replace(super().snapshot(seat), first_try=self._first_try)
