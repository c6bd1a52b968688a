"""The referee holds a match's whole state. It deals, checks and stores, and knows neither people nor time."""

from tricktalk.engine.deals import next_deal
from tricktalk.engine.errors import IllegalMove, TricktalkError
from tricktalk.engine.events import Event
from tricktalk.engine.state import State
from tricktalk.engine.views import View
from tricktalk.match.messages import Snapshot, Update, Why
from tricktalk.options import Level
from tricktalk.storage.store import Saved

Events = tuple[Event, ...]


def steps_in(state: State) -> int:
    """Counted from the first deal, so that a step means the same after a crash."""
    return sum(1 + len(round.moves) for round in state.rounds)


class Referee:
    """A move is stored before anyone hears of it. Where a seat is asked for, None is a watcher."""

    may_undo = True

    def __init__(
        self,
        state: State,
        seed: int,
        level: str,
        why: Why = "new",
        saved: Saved | None = None,
        solo_seat: int = 0,
        partner_level: Level | None = None,
    ) -> None:
        """The bots play at `level`, but for the partner of a solo player, which may have a level of its own."""
        self.state, self.seed, self.level, self.why, self.saved = state, seed, level, why, saved
        self.solo_seat, self.partner_level = solo_seat, partner_level
        self.step = steps_in(state)

    @property
    def level_on_turn(self) -> str:
        side = self.state.game.side
        is_partner = side(self.state.turn or 0) == side(self.solo_seat)
        return self.partner_level if is_partner and self.partner_level else self.level

    def refusal(self, seat: int, move: str) -> TricktalkError | None:
        """From that seat's view, so that the reason can give nothing away."""
        return self.state.view(seat).refusal(move)

    def play(self, move: str) -> Events:
        return self._advance(*self.state.play(move))

    def deal(self) -> Events:
        """The next round, if one is due."""
        if self.state.turn is not None or self.state.winner is not None:
            return ()
        return self._advance(*self.state.deal(next_deal(self.state, self.seed)))

    def undo(self, seat: int, past_forced: bool) -> None:
        """Raises IllegalMove if there is nothing to take back."""
        if not self.may_undo or self.state.winner is not None:
            raise IllegalMove("illegal-match-over" if self.may_undo else "undo-not-here")
        round = self.state.round
        state, found = self.state.before(round.number, 0), None
        for mover, move in round.moves:
            if mover == seat and not (past_forced and len(state.legal()) == 1):
                found = state
            state, _ = state.play(move)
        if found is None:
            raise IllegalMove("undo-nothing")
        if self.saved:
            self.saved.keep(found, counts=False)
        self._advance(found, [])

    def _advance(self, state: State, events: list[Event]) -> Events:
        if self.saved:
            self.saved.keep(state)
        self.state, self.step = state, self.step + 1
        return tuple(events)

    def view(self, seat: int | None) -> View:
        return self.state.watched() if seat is None else self.state.view(seat)

    def snapshot(self, seat: int | None) -> Snapshot:
        view, history, saved = self.view(seat), self.state.history, self.saved
        counts, stored = saved is not None and saved.counts, saved is not None
        return Snapshot(
            self.why, self.step, view, history, self.level, self.partner_level, counts, stored, self.may_undo
        )

    def update(self, seat: int | None, events: Events) -> Update:
        return Update(self.step, events, self.view(seat))

    def bot_view(self, seat: int) -> View:
        return self.state.view(seat)

    def scripted_move(self) -> str | None:
        """What the bot on turn must play, if it has no choice."""
        return None
