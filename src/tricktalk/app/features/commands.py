"""The one table of commands. It gives the keys, the actions menu, the typed names and the help."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tricktalk.app.actions import options, review
from tricktalk.app.controller import App
from tricktalk.app.features.learn import hints
from tricktalk.app.features.learn.help import KeyHelp, help_at_table, help_topics
from tricktalk.app.features.main_menu import ask_to_quit
from tricktalk.app.features.play import moves, transcript
from tricktalk.app.features.play import questions as partners
from tricktalk.app.features.review.sheets import open_sheet
from tricktalk.app.intents import Collect, EndTry, MainMenu, Open, OpenChoice, Play, Rematch, Run
from tricktalk.app.menus.actions import Offer, actions_menu
from tricktalk.app.panels.panel import Intent, Panel
from tricktalk.app.telling.audience import Audience
from tricktalk.app.telling.presenter import Phase, Presenter
from tricktalk.narration import recall, standing
from tricktalk.narration.words import capital

_KEY_NAMES = {",": "key-comma", ".": "key-full-stop", "?": "key-question"}


@dataclass(frozen=True)
class Command:
    name: str
    keys: tuple[str, ...]  # places on an English keyboard
    run: Callable[[App], Intent | None]  # it acts, or returns what is to be done
    offered: Callable[[App], bool] = lambda app: True  # whether the actions menu lists it
    once: bool = False  # it does more than ask, so a held key must not repeat it
    moves_at_once: Callable[[App], bool] = lambda app: False  # whether it would now do so, without a question

    def label(self, app: App) -> str:
        trades = app.presenter and app.presenter.view.game.choice == "trade"
        return app.words("choice-trade" if self.name == "kitty" and trades else f"command-{self.name}")

    def key(self, app: App) -> str:
        first = self.keys[0] if self.keys else ""
        return app.words(_KEY_NAMES[first]) if first in _KEY_NAMES else first.upper()


def at_table(
    name: str,
    key: str,
    run: Callable[[App, Presenter], Intent | None],
    offered: Callable[[Presenter], bool] = lambda presenter: True,
    once: bool = False,
    unasked: Callable[[Presenter], bool] = lambda presenter: False,
) -> Command:
    def run_there(app: App) -> Intent | None:
        return run(app, app.presenter) if app.presenter else _refuse(app, "no-match")

    def offered_there(app: App) -> bool:
        return bool(app.presenter and offered(app.presenter) and not (app.company and app.company.objection(name)))

    def moves_at_once(app: App) -> bool:
        return bool(app.presenter and offered_there(app) and unasked(app.presenter))

    return Command(name, (key,) if key else (), run_there, offered_there, once, moves_at_once)


def question(name: str, key: str, answer: Callable[[Presenter], str], listed: bool = True) -> Command:
    return at_table(name, key, lambda app, presenter: app.announcer.say(answer(presenter)), lambda presenter: listed)


def with_friends(name: str, key: str) -> Command:
    """At a table of friends, the company carries it out."""
    refuse = partial(_refuse, message="only-with-friends")
    return Command(name, (key,), refuse, lambda app: bool(app.company), once=True)


def table_card(number: int) -> Command:
    return question(f"card{number}", str(number), lambda presenter: presenter.answers.table_card(number), listed=False)


def _refuse(app: App, message: str) -> Intent | None:
    app.announcer.refuse(app.words(message))
    return None


def _last_trick(app: App, presenter: Presenter) -> None:
    back = app.slips.in_a_row("last", app.trick)
    app.announcer.say(recall.earlier_trick(presenter.narrator, presenter.view, back))


def _score(app: App, presenter: Presenter) -> None:
    again = app.slips.in_a_row("score", app.trick) % 2 and not presenter.challenge  # which has no limit to reach
    answer = standing.more_of_the_score if again else standing.score
    app.announcer.say(answer(presenter.narrator, presenter.view))


def _turn(app: App, presenter: Presenter) -> None:
    top, say = app.panels.top, app.announcer.say
    if presenter.phase is Phase.COLLECTING:
        say(app.words("teach-collect"))
    elif presenter.history.winner is not None:
        say(app.words("illegal-match-over"))
    elif top and top.panel.kind == "summary":
        say(top.panel.title)
    elif presenter.view.legal:
        say(*presenter.turn.whole())
    else:
        say(presenter.answers.turn())


def _weis(app: App, presenter: Presenter) -> None:
    app.announcer.say(presenter.answers.weis())


def _may_rematch(presenter: Presenter) -> bool:
    return presenter.match.stored and presenter.history.winner is not None and not presenter.challenge


def _rematch(app: App, presenter: Presenter) -> Intent | None:
    if presenter.challenge:
        return _refuse(app, "challenge-not-first")
    if _may_rematch(presenter):
        return Rematch()
    return _refuse(app, "rematch-too-early" if presenter.match.stored else "rematch-practice")


def _may_swap_six(presenter: Presenter) -> bool:
    return "six" in presenter.view.legal


def _may_exchange(presenter: Presenter) -> bool:
    return presenter.view.game.hand_swap in presenter.view.legal


def _return(app: App, presenter: Presenter) -> Intent | None:
    return EndTry() if app.matches.trying_again else _refuse(app, "again-none")


def _actions(app: App) -> Intent:
    at_hand = app.panels.kind is None and not app.audience.typed

    def menu(audience: Audience) -> Panel:
        offers = [
            Offer(one.label(app), one.key(app), Run(one.name), one.keys)
            for one in COMMANDS.values()
            if one.offered(app)
        ]
        return actions_menu([*(_on_enter(app) if at_hand else []), *offers], audience)

    return Open(menu, "actions")


def _on_enter(app: App) -> list[Offer]:
    words, presenter, enter = app.words, app.presenter, app.words("key-enter")
    if presenter is None:
        return []
    if presenter.phase is Phase.COLLECTING:
        return [Offer(capital(words("bar-collect")), enter, Collect(), ("enter",))]
    if presenter.view.choosing:
        return [Offer(words("command-choose"), enter, OpenChoice(), ("enter",))]
    if (card := presenter.selected) and card in presenter.view.legal:
        return [Offer(words("command-play", card=words.card(card)), enter, Play(card), ("enter",))]
    return []


def _help(app: App) -> Intent | None:
    """On an item that has help of its own, that comes first."""
    item = app.panels.top.item if app.panels.top else None
    if item and item.help and app.slips.last != "help" and not app.audience.typed:
        app.announcer.say(item.help)
        return None

    def menu(audience: Audience) -> Panel:
        keys = [KeyHelp(one.name, one.key(app), one.label(app), one.keys) for one in COMMANDS.values()]
        return help_at_table(app.presenter.view.game, keys, audience) if app.presenter else help_topics(keys, audience)

    return Open(menu, "help")


COMMANDS: dict[str, Command] = {
    command.name: command
    for command in (
        at_table("six", "g", moves.swap_six, _may_swap_six, once=True, unasked=_may_swap_six),
        at_table("kitty", "h", moves.take_spare_hand, _may_exchange, once=True),
        at_table("rematch", "n", _rematch, _may_rematch, once=True, unasked=_may_rematch),
        at_table("trump", "a", moves.trump),
        question("table", "c", lambda presenter: presenter.answers.table()),
        *map(table_card, range(1, 6)),
        question("led", "f", lambda presenter: presenter.answers.led()),
        question("hand", "w", lambda presenter: presenter.answers.hand(presenter.hand)),
        question("playable", "p", lambda presenter: presenter.answers.playable(presenter.hand)),
        at_table("weis", "d", _weis, lambda presenter: presenter.view.game.has_weis),
        at_table("last", "l", _last_trick),
        question("unseen", "u", lambda presenter: presenter.answers.unseen(presenter.selected)),
        at_table("known", "v", partners.tell_known),
        at_table("why", "y", partners.tell_why),
        at_table("hint", "i", hints.ask_for_hint, lambda presenter: bool(presenter.view.legal)),
        at_table("undo", "z", moves.take_back, moves.may_take_back, once=True, unasked=moves.takes_back_unasked),
        at_table("score", "s", _score),
        question("teams", "e", lambda presenter: presenter.answers.teams()),
        at_table("turn", "t", _turn),
        at_table("sheet", "", lambda app, presenter: open_sheet(presenter.past, presenter.view)),
        at_table("review", "", review.review_latest, lambda presenter: bool(presenter.history.rounds)),
        at_table("return", "", _return, lambda presenter: presenter.match.first_try is not None),
        with_friends("say", "k"),
        with_friends("friends", "j"),
        Command("repeat", ("r",), transcript.repeat),
        Command("earlier", (",", "pageup"), transcript.earlier),
        Command("later", (".", "pagedown"), transcript.later, lambda app: False),
        Command("actions", ("m", "f2"), _actions, lambda app: False, once=True),
        Command("options", ("o", "alt+o"), options.open_options, once=True),
        Command("help", ("?", "f1"), _help),
        Command("menu", (), lambda app: MainMenu(), lambda app: app.presenter is not None),
        Command("quit", ("q",), lambda app: ask_to_quit(app.store, app.words), once=True),
    )
}
BY_KEY = {key: command for command in COMMANDS.values() for key in command.keys}
