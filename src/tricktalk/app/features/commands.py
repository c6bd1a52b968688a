"""The one table of commands. It gives the keys, who may do what, the actions menu, the typed names and the help."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from tricktalk.app.controller import App
from tricktalk.app.features.actions import actions_menu, offer
from tricktalk.app.features.friends import at_entrance
from tricktalk.app.features.friends import menus as friends
from tricktalk.app.features.friends.chat import chat_field
from tricktalk.app.features.learn import hints
from tricktalk.app.features.learn.help import KeyHelp, help_at_table, help_topics
from tricktalk.app.features.options.groups import open_options
from tricktalk.app.features.play import moves, questions, start, transcript
from tricktalk.app.features.review.review import review_latest
from tricktalk.app.features.review.sheets import sheet
from tricktalk.app.panels.panel import Item, Panel
from tricktalk.app.telling.presenter import Presenter

_KEY_NAMES = {",": "key-comma", ".": "key-full-stop", "?": "key-question"}


Objection = Callable[[App], str | None]  # the message that says why a command is not for this seat and role


class Command(NamedTuple):
    name: str
    keys: tuple[str, ...]  # places on an English keyboard
    act: Callable[[App], object]
    useful: Callable[[App], bool] = lambda app: True  # whether it can be used just now
    once: bool = False  # it does more than ask, so a held key must not repeat it
    unasked: Callable[[App], bool] = lambda app: False  # whether it would now move without a question
    objection: Objection = lambda app: None

    def run(self, app: App) -> None:
        if objection := self.objection(app):
            app.refuse(objection)
        else:
            self.act(app)

    def offered(self, app: App) -> bool:
        return self.useful(app) and not self.objection(app)

    def moves_at_once(self, app: App) -> bool:
        return self.offered(app) and self.unasked(app)

    def label(self, app: App) -> str:
        trades = app.presenter and app.presenter.view.game.choice == "trade"
        if self.name == "friends" and not app.friends:
            return app.words("main-friends")
        return app.words("choice-trade" if self.name == "kitty" and trades else f"command-{self.name}")

    def key(self, app: App) -> str:
        first = self.keys[0] if self.keys else ""
        return app.words(_KEY_NAMES[first]) if first in _KEY_NAMES else first.upper()


def _needs_cards(app: App) -> str | None:
    return "own-watches" if app.presenter and app.presenter.view.watching else None


def _needs_aids(app: App) -> str | None:
    roster = app.visit.roster if app.presenter and app.visit else None
    if roster is None or roster.aids:
        return None
    return "challenge-no-aids" if app.presenter and app.presenter.challenge else "room-aids-off"


def _needs_hints(app: App) -> str | None:
    return _needs_cards(app) or _needs_aids(app)


def _needs_solo(app: App) -> str | None:
    return "room-no-undo" if app.presenter and app.visit and app.visit.role != "solo" else None


def _needs_table(app: App) -> str | None:
    return "only-with-friends" if not app.friends else None if app.friends.roster else "room-not-yet"


def _needs_friends(app: App) -> str | None:
    return None if app.friends or app.store.has_friends() else "only-with-friends"


def _open_chat(app: App) -> None:
    assert app.friends
    app.opens(chat_field, app.friends)()


def _open_friends(app: App) -> None:
    if app.friends:
        friends.open_table_menu(app, app.friends)
    else:
        at_entrance(app, "answer_or_open")


def at_table(
    name: str,
    key: str,
    act: Callable[[App, Presenter], object],
    useful: Callable[[Presenter], bool] = lambda presenter: True,
    unasked: Callable[[Presenter], bool] | None = None,
    objection: Objection = lambda app: None,
) -> Command:
    """One that has `unasked` may move, and so acts only once when held."""
    return Command(
        name,
        (key,) if key else (),
        lambda app: act(app, app.presenter) if app.presenter else app.refuse("no-match"),
        lambda app: bool(app.presenter and useful(app.presenter)),
        unasked is not None,
        lambda app: bool(app.presenter and unasked and unasked(app.presenter)),
        objection,
    )


def question(name: str, key: str, answer: Callable[[Presenter], str], **more: Any) -> Command:
    return at_table(name, key, lambda app, presenter: app.announcer.answer(answer(presenter)), **more)


def table_card(number: int) -> Command:
    return question(
        f"card{number}",
        str(number),
        lambda presenter: presenter.answers.table_card(number),
        useful=lambda presenter: number <= presenter.view.players,
    )


def _never(_: object) -> bool:
    return False


def _has_match(app: App) -> bool:
    return app.presenter is not None


def _may_rematch(presenter: Presenter) -> bool:
    return presenter.match.stored and presenter.history.winner is not None and not presenter.challenge


def _rematch(app: App, presenter: Presenter) -> None:
    if presenter.challenge:
        app.refuse("challenge-not-first")
    elif _may_rematch(presenter):
        start.rematch(app)
    else:
        app.refuse("rematch-too-early" if presenter.match.stored else "rematch-practice")


def _hint(app: App, presenter: Presenter) -> None:
    """A puzzle's hint is its answer. In a match, the choice no longer counts for the rating."""
    if app.practice and presenter.answer is None:
        app.panels.clear()
        presenter.take_answer("")
    elif app.practice:
        app.panels.announce()
    elif app.visit:
        app.note_choice(app.visit, presenter.view, None)
        hints.ask_for_hint(app, presenter)


def _may_swap_six(presenter: Presenter) -> bool:
    return "six" in presenter.view.legal


def _may_exchange(presenter: Presenter) -> bool:
    return presenter.view.game.hand_swap in presenter.view.legal


def _return(app: App, presenter: Presenter) -> None:
    if app.set_aside:
        start.end_try(app)
    else:
        app.refuse("again-none")


def _open_actions(app: App) -> None:
    def item_for(name: str) -> Item | None:
        one = COMMANDS[name]
        if not one.offered(app):
            return None
        return offer(app, one.label(app), partial(one.run, app), one.key(app), one.keys[:1])

    app.opens(actions_menu, item_for, at_hand=app.panels.kind is None and not app.audience.typed)()


def _help(app: App) -> None:
    """On an item that has help of its own, that comes first."""
    item = app.panels.top.item if app.panels.top else None
    if item and item.help and app.repeats.last != "help" and not app.audience.typed:
        app.announcer.say(item.help)
    else:
        app.opens(_help_menu)()


def _help_menu(app: App) -> Panel:
    """At a table it has the keys that can be used now. Elsewhere it has those that a match may bring."""
    presenter = app.presenter
    listed = [one for one in COMMANDS.values() if (one.offered(app) if presenter else not one.objection(app))]
    keys = [KeyHelp(one.name, one.key(app), one.label(app), one.keys) for one in listed]
    return help_at_table(presenter.view, keys, app.audience) if presenter else help_topics(app, keys)


def ask_to_quit(app: App) -> None:
    """Moves that could not be saved go to another folder first, and the question says where."""
    visit, warnings = app.friends, list(map(app.words.problem, app.store.secure()))
    if visit and visit.role == "host" and visit.under_way and visit.people.roster.members[1:]:
        warnings.append(app.words("ask-quit-host"))
    app.panels.ask(app.words("ask-quit"), app.quit, *warnings)


COMMANDS: dict[str, Command] = {
    command.name: command
    for command in (
        at_table("six", "g", moves.swap_six, _may_swap_six, _may_swap_six, _needs_cards),
        at_table("kitty", "h", moves.take_spare_hand, _may_exchange, _never, _needs_cards),
        at_table("rematch", "n", _rematch, _may_rematch, unasked=_may_rematch),
        at_table("trump", "a", moves.trump),
        question("table", "c", lambda presenter: presenter.answers.table()),
        *map(table_card, range(1, 6)),
        question("led", "f", lambda presenter: presenter.answers.led()),
        question("hand", "w", lambda presenter: presenter.answers.hand(presenter.hand), objection=_needs_cards),
        question("playable", "p", lambda presenter: presenter.answers.playable(presenter.hand), objection=_needs_cards),
        question(
            "weis",
            "d",
            lambda presenter: presenter.answers.weis(),
            useful=lambda presenter: presenter.view.game.has_weis,
        ),
        at_table("last", "l", questions.tell_last_trick),
        question("unseen", "u", lambda presenter: presenter.answers.unseen(presenter.selected), objection=_needs_aids),
        at_table("known", "v", questions.tell_known, objection=_needs_aids),
        at_table("why", "y", questions.tell_why, objection=_needs_aids),
        at_table("hint", "i", _hint, lambda presenter: bool(presenter.view.legal), objection=_needs_hints),
        at_table("undo", "z", moves.take_back, moves.may_take_back, moves.takes_back_unasked, _needs_solo),
        at_table("score", "s", questions.tell_score),
        Command("teams", ("e",), questions.tell_teams, _has_match),
        Command("turn", ("t",), questions.tell_turn, _has_match),
        at_table("sheet", "", lambda app, presenter: app.opens(sheet, presenter.past, presenter.view)()),
        at_table("review", "", review_latest, lambda presenter: bool(presenter.history.rounds)),
        at_table("return", "", _return, lambda presenter: presenter.match.first_try is not None),
        Command("say", ("k",), _open_chat, once=True, objection=_needs_table),
        Command("friends", ("j",), _open_friends, once=True, objection=_needs_friends),
        Command("repeat", ("r",), transcript.repeat),
        Command("earlier", (",", "pageup"), transcript.earlier),
        Command("later", (".", "pagedown"), transcript.later),
        Command("actions", ("m", "f2"), _open_actions, once=True),
        Command("options", ("o", "alt+o"), open_options, once=True),
        Command("help", ("?", "f1"), _help),
        Command("menu", (), lambda app: app.leave(), _has_match),
        Command("quit", ("q",), ask_to_quit, once=True),
    )
}
BY_KEY = {key: command for command in COMMANDS.values() for key in command.keys}
