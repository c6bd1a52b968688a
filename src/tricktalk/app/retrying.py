"""A finished round, played again from one of its choices."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from tricktalk.app.menus.main import open_main_menu
from tricktalk.app.menus.review import open_round, round_items
from tricktalk.app.menus.summary import open_summary
from tricktalk.app.panels import Item, Panel
from tricktalk.app.sitting import Sitting
from tricktalk.engine.state import State

if TYPE_CHECKING:
    from tricktalk.app.controller import App


def play_again(app: App, ended: State, seat: int, level: str, moves: int) -> None:
    """`ended` is the match as that round left it. Whatever was on the table waits, with its menus."""
    sitting, panels = app.sitting, app.panels.set_aside()

    def back() -> None:
        app.sit(sitting)
        app.panels.bring_back(panels)
        if sitting:
            sitting.forget_jobs()
        app.locate()

    Retry(app, ended, seat, level, moves, back).sit_down()


class Retry(Sitting):
    """It lasts to the end of the round, and nothing of it is stored."""

    def __init__(self, app: App, ended: State, seat: int, level: str, moves: int, back: Callable[[], object]) -> None:
        super().__init__(app, ended.before(ended.round.number, moves), 0, level, seat)
        self._ended, self._moves, self.back = ended, moves, back

    def sit_down(self) -> None:
        self.app.sit(self)
        self.app.teller.say(self.app.words("again-begins", number=self.view.number))
        self._recall_round()

    def end_round(self) -> None:
        open_summary(self.app, self._comparison)

    def _once_more(self) -> None:
        Retry(self.app, self._ended, self.seat, self.level, self._moves, self.back).sit_down()

    def _comparison(self) -> Panel:
        app, words, state = self.app, self.app.words, self.state
        lines = (
            words("again-now", points=self.narrator.points(state.game, state.round.points)),
            words("again-before", points=self.narrator.points(state.game, self._ended.round.points)),
        )
        items = (
            Item(words("command-return"), self.back),
            Item(words("again-once-more"), self._once_more),
            *round_items(app, state, self.seat, self.level),
            Item(words("command-menu"), partial(open_main_menu, app)),
        )
        title = words("round-over", number=state.round.number)
        return Panel("summary", title, items, lines, open_round(app, state, self.seat), closed=self.back)
