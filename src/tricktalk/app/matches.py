"""Putting a match on the table: a new one, a stored one, or one that goes on from a position."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from tricktalk.app.sitting import Sitting
from tricktalk.engine.deals import draw, first_state
from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.state import State, table
from tricktalk.options import chosen_table

if TYPE_CHECKING:
    from tricktalk.app.controller import App
    from tricktalk.storage.store import Saved


def fresh_seed() -> int:
    return draw(os.urandom(16).hex())


class Matches:
    def __init__(self, app: App) -> None:
        self._app = app
        self._wished = self.wish()

    def wish(self) -> object:
        """The table and the level that the options ask for."""
        return chosen_table(self._app.settings), self._app.settings["level"]

    def new(self, seed: int | None = None) -> None:
        seed = fresh_seed() if seed is None else seed
        state = first_state(*table(*chosen_table(self._app.settings)), seed)
        self._begin(state, seed, str(self._app.settings["level"]), counts=True)

    def rematch(self, sitting: Sitting) -> None:
        """The same again, unless the options were changed meanwhile."""
        seed, state = draw(sitting.seed, "rematch"), sitting.state
        if self.wish() != self._wished:
            self.new(seed)
        else:
            self._begin(first_state(state.game, state.players, state.rules, seed), seed, sitting.level, counts=True)

    def go_on_from(self, state: State, seed: int | None = None, level: str | None = None, seat: int = 0) -> None:
        """Such a match stays out of the statistics."""
        seed = fresh_seed() if seed is None else seed
        self._begin(state, seed, level or str(self._app.settings["level"]), counts=False, seat=seat)

    def load(self, number: int) -> Saved | None:
        try:
            return self._app.store.load(number)
        except TricktalkError as error:
            self._app.teller.refuse(self._app.words.problem(error))
            return None

    def resume(self, saved: Saved | None, resumed: bool = True) -> None:
        if saved:
            sitting = Sitting(self._app, saved.state, saved.seed, saved.level, saved.seat, saved.keep)
            # The options open on the game that is on the table.
            game, players = saved.state.game, saved.state.players
            self._app.preferences.override(game=game.name, **({"players": players} if len(game.tables) > 1 else {}))
            self._wished = self.wish()
            self._app.sit(sitting)
            sitting.begin(resumed, saved.counts)

    def _begin(self, state: State, seed: int, level: str, counts: bool, seat: int = 0) -> None:
        self.resume(self._app.store.begin(state, seed, level, counts, seat), resumed=False)
