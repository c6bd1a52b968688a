"""The end of a round, and of a match."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from tricktalk.app.menus.main import open_main_menu
from tricktalk.app.menus.review import match_item, open_round, round_items
from tricktalk.app.menus.sheets import open_sheet
from tricktalk.app.panels import Item, Panel

if TYPE_CHECKING:
    from tricktalk.app.controller import App
    from tricktalk.app.sitting import Sitting


def sum_up(sitting: Sitting) -> None:
    app, state = sitting.app, sitting.state
    if cue := _cue(sitting):
        app.teller.cue(cue)
    if app.typed and (state.winner is None or app.once):
        for line in (_title(sitting), *_results(sitting)):
            app.teller.say(line)
        if state.winner is None:
            sitting.beats.append(sitting.next_round)
        else:
            app.end()
    else:
        open_summary(app, partial(_summary, sitting))


def open_summary(app: App, build: Callable[[], Panel]) -> None:
    """Unlike other panels, it stays in the history."""
    panel = build()
    app.teller.remember(" ".join((panel.title, *panel.lines)))
    app.panels.open(build)


def _cue(sitting: Sitting) -> str | None:
    state, side = sitting.state, sitting.state.game.side(sitting.seat)
    if state.winner is not None:
        return "match-won" if state.winner == side else "match-lost"
    if state.game.name == "apple" and (mark := state.game.changes(state.round.points)[side]):
        return "putz" if mark > 0 else "apple"
    return None


def _title(sitting: Sitting) -> str:
    state = sitting.state
    if state.winner is None:
        return sitting.app.words("round-over", number=state.round.number)
    return sitting.narrator.victory(state.game, state.winner)


def _results(sitting: Sitting) -> list[str]:
    state = sitting.state
    due = state.overtime or state.game.limit_reached(state.round.scores, state.rules)
    tied = state.winner is None and (due or 0 < state.rules.rounds <= state.round.number)
    return [*sitting.narrator.results(state.game, state.round), *[sitting.app.words("dealt-overtime")] * tied]


def _summary(sitting: Sitting) -> Panel:
    app, state, seat, level = sitting.app, sitting.state, sitting.seat, sitting.level
    words, leave = app.words, partial(open_main_menu, app)
    review, step = round_items(app, state, seat, level)
    if state.winner is None:
        first = Item(words("summary-next"), sitting.next_round, key=words("key-enter"))
    else:
        first = Item(words("command-rematch"), partial(app.matches.rematch, sitting), key="N")
        review = match_item(app, state, seat, level)
    items = (
        first,
        review,
        step,
        Item(words("command-sheet"), partial(open_sheet, app, state, seat, level)),
        Item(words("command-menu"), leave),
    )
    figure = open_round(app, state, seat)
    closed = None if state.winner is None else leave
    return Panel("summary", _title(sitting), items, tuple(_results(sitting)), figure, closed=closed)
