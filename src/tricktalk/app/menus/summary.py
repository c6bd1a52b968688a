"""The end of a round, and of a match."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from tricktalk.app.menus.main import open_main_menu
from tricktalk.app.menus.sheets import open_sheet
from tricktalk.app.panels import Item, OpenRound, Panel
from tricktalk.narration.words import capital

if TYPE_CHECKING:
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
        app.teller.remember(" ".join((_title(sitting), *_results(sitting))))
        app.panels.open(partial(_summary, sitting))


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
    return sitting.narrator.results(sitting.state.game, sitting.state.round)


def _summary(sitting: Sitting) -> Panel:
    app, state, narrator = sitting.app, sitting.state, sitting.narrator
    words, leave = app.words, partial(open_main_menu, app)
    if state.winner is None:
        first = Item(words("summary-next"), sitting.next_round, key=words("key-enter"))
    else:
        first = Item(words("command-rematch"), partial(app.matches.rematch, sitting), key="N")
    items = (
        first,
        Item(words("command-sheet"), partial(open_sheet, app, state, sitting.seat)),
        Item(words("command-menu"), leave),
    )
    figure = OpenRound(state, sitting.seat, narrator.names, tuple(map(capital, narrator.sides(state.game))))
    closed = None if state.winner is None else leave
    return Panel("summary", _title(sitting), items, tuple(_results(sitting)), figure, closed=closed)
