"""The one table of commands. It gives the keys, the actions menu, the typed names and the help."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tricktalk.app import history, prompts
from tricktalk.app.menus.actions import open_actions
from tricktalk.app.menus.help import open_help
from tricktalk.app.menus.main import open_main_menu
from tricktalk.app.menus.options import open_options
from tricktalk.app.menus.review import can_review, review_latest
from tricktalk.app.menus.sheets import open_sheet
from tricktalk.app.retrying import Retry

if TYPE_CHECKING:
    from tricktalk.app.controller import App
    from tricktalk.app.sitting import Sitting


@dataclass(frozen=True)
class Command:
    """`keys` are places on an English keyboard. `offered` says when the actions menu lists it."""

    name: str
    keys: tuple[str, ...]
    run: Callable[[App], object]
    offered: Callable[[App], bool] = lambda app: True

    def label(self, app: App) -> str:
        trades = app.sitting and "trade" in app.sitting.state.game.declarations
        return app.words("choice-trade" if self.name == "kitty" and trades else f"command-{self.name}")

    def key(self, app: App) -> str:
        names = {",": "key-comma", ".": "key-full-stop", "?": "key-question"}
        first = self.keys[0] if self.keys else ""
        return app.words(names[first]) if first in names else first.upper()


def at_table(
    name: str, key: str, run: Callable[[Sitting], object], offered: Callable[[Sitting], bool] = lambda sitting: True
) -> Command:
    def run_there(app: App) -> None:
        if app.sitting:
            run(app.sitting)
        else:
            app.teller.refuse(app.words("no-match"))

    return Command(name, (key,) if key else (), run_there, lambda app: bool(app.sitting and offered(app.sitting)))


def question(name: str, key: str, answer: Callable[[Sitting], str], listed: bool = True) -> Command:
    return at_table(name, key, lambda sitting: sitting.app.teller.say(answer(sitting)), lambda sitting: listed)


def table_card(number: int) -> Command:
    return question(f"card{number}", str(number), lambda sitting: sitting.answers.table_card(number), listed=False)


def _may_move(sitting: Sitting) -> bool:
    """Once the round is over, the rules have their own refusal."""
    app = sitting.app
    if app.panels.kind in (None, "choice") or sitting.state.turn is None:
        return True
    if app.panels.kind == "summary":  # before or after a lesson
        app.locate()
    else:
        app.teller.refuse(app.words("close-menu-first"))
    return False


def _trump(sitting: Sitting) -> None:
    if sitting.view.choosing and not sitting.view.trump and sitting.app.panels.kind in (None, "choice"):
        prompts.open_choice(sitting)
    else:
        sitting.app.teller.say(sitting.answers.trump())


def _six(sitting: Sitting) -> None:
    if "six" not in sitting.state.game.declarations:
        sitting.app.teller.refuse(sitting.app.words("only-apple-swaps"))
    elif _may_move(sitting):
        sitting.play("six")


def _kitty(sitting: Sitting) -> None:
    moves = {"kitty", "trade"}.intersection(sitting.state.game.declarations)
    if not moves:
        sitting.app.teller.refuse(sitting.app.words("no-kitty-in-jass"))
    elif _may_move(sitting):
        prompts.ask_to_exchange(sitting, moves.pop())


def _turn(sitting: Sitting) -> str:
    top = sitting.app.panels.top
    if sitting.holding:
        return sitting.app.words("teach-collect")
    if sitting.state.winner is not None:
        return sitting.app.words("illegal-match-over")
    if top and top.panel.kind == "summary":
        return top.panel.title
    return prompts.whole_turn(sitting) if sitting.view.legal else sitting.answers.turn()


def _hint(sitting: Sitting) -> None:
    if sitting.view.legal:
        sitting.hint()
    else:
        sitting.app.teller.refuse(sitting.app.words("hint-out-of-turn"))


def _return(sitting: Sitting) -> None:
    if isinstance(sitting, Retry):
        sitting.back()
    else:
        sitting.app.teller.refuse(sitting.app.words("again-none"))


def _rematch(sitting: Sitting) -> None:
    if not sitting.kept:
        sitting.app.teller.refuse(sitting.app.words("rematch-practice"))
    elif sitting.state.winner is None:
        sitting.app.teller.refuse(sitting.app.words("rematch-too-early"))
    else:
        sitting.app.matches.rematch(sitting)


def _quit(app: App) -> None:
    app.panels.ask(app.words("ask-quit"), app.quit)


COMMANDS: dict[str, Command] = {
    command.name: command
    for command in (
        at_table("six", "g", _six, lambda sitting: "six" in sitting.view.legal),
        at_table("kitty", "h", _kitty, lambda sitting: not {"kitty", "trade"}.isdisjoint(sitting.view.legal)),
        at_table("rematch", "n", _rematch, lambda sitting: sitting.kept and sitting.state.winner is not None),
        at_table("trump", "a", _trump),
        question("table", "c", lambda sitting: sitting.answers.table()),
        *map(table_card, range(1, 6)),
        question("led", "f", lambda sitting: sitting.answers.led()),
        question("hand", "w", lambda sitting: sitting.answers.hand(sitting.hand)),
        question("playable", "p", lambda sitting: sitting.answers.playable(sitting.hand)),
        question("last", "l", lambda sitting: sitting.answers.last_trick()),
        question("unseen", "u", lambda sitting: sitting.answers.unseen(sitting.selected)),
        at_table("hint", "i", _hint, lambda sitting: bool(sitting.view.legal)),
        question("score", "s", lambda sitting: sitting.answers.score()),
        question("teams", "e", lambda sitting: sitting.answers.teams()),
        question("turn", "t", _turn),
        at_table("sheet", "", lambda sitting: open_sheet(sitting.app, sitting.state, sitting.seat, sitting.level)),
        at_table("review", "", review_latest, can_review),
        at_table("return", "", _return, lambda sitting: isinstance(sitting, Retry)),
        Command("repeat", ("r",), history.repeat),
        Command("earlier", (",", "pageup"), history.earlier),
        Command("later", (".", "pagedown"), history.later, lambda app: False),
        Command("actions", ("m", "f2"), lambda app: open_actions(app, COMMANDS.values()), lambda app: False),
        Command("options", ("o", "alt+o"), open_options),
        Command("help", ("?", "f1"), lambda app: open_help(app, COMMANDS.values())),
        Command("menu", (), open_main_menu, lambda app: app.sitting is not None),
        Command("quit", ("q",), _quit),
    )
}
BY_KEY = {key: command for command in COMMANDS.values() for key in command.keys}
