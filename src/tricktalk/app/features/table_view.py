"""The controller's state as the table view is given it."""

from tricktalk.app.controller import App
from tricktalk.app.features.commands import COMMANDS
from tricktalk.app.menus.choice import choice_label
from tricktalk.app.panels.common import printed
from tricktalk.app.panels.screen import Button, Click, Scene, Screen
from tricktalk.app.telling.presenter import Phase, Presenter
from tricktalk.app.telling.turn import SWAP_KEYS, declarations
from tricktalk.narration.words import Words


def screen(app: App) -> Screen:
    top = app.panels.top
    preview = top.item.preview if top and top.item else None
    return Screen(
        words=app.words,
        settings=app.settings | preview if preview else app.settings,
        scene=_scene(app.words, app.presenter) if app.presenter else None,
        panel=top.panel if top else None,
        index=top.index if top else 0,
        typed=entry.field.halves if (entry := app.panels.top_field) else ("", ""),
        messages=app.announcer.shown(),
        keys=tuple(_keys(app)),
        rereading=app.announcer.place is not None or app.slips.last == "repeat",
        others=app.company.shown() if app.company else None,
    )


def _scene(words: Words, presenter: Presenter) -> Scene:
    view, turn = presenter.view, presenter.turn
    return Scene(
        match=presenter.number,
        view=view,
        names=turn.answers.narrator.names,
        level=presenter.match.level,
        hand=turn.hand,
        selected=presenter.selected,
        turn=None if presenter.turn_is_due else view.turn,
        taken=presenter.taken,
        past=presenter.history.rounds[: view.number - 1],
        choices=tuple(
            Button(SWAP_KEYS.get(move, ""), choice_label(words, move), Click("move", move))
            for move in declarations(view)
        ),
        lesson=turn.task_text(),
        teaches=presenter.lesson is not None,
    )


def _keys(app: App) -> list[Button]:
    words, kind, presenter = app.words, app.panels.kind, app.presenter

    def enter(label: str) -> Button:
        return Button(printed(words, "enter"), words(label), Click("command", "enter"))

    def escape(label: str) -> Button:
        return Button(printed(words, "escape"), words(label), Click("command", "escape"))

    def commands(*names: str) -> list[Button]:
        if company := app.company:
            first = ["say", "friends"] if "actions" in names else ["say"] if kind == "main" else []
            names = tuple(name for name in (*first, *names) if not company.objection(name))
        return [
            Button(printed(words, COMMANDS[name].keys[0]), words(f"bar-{name}"), Click("command", name))
            for name in names
        ]

    if app.announcer.place is not None:
        return [*commands("earlier", "later"), escape("bar-back")]
    if kind in ("question", "field"):
        return [enter("bar-confirm"), escape("bar-cancel")]
    if kind == "main":
        return [enter("bar-choose"), *commands("options", "help", "quit")]
    if kind == "summary":
        rematch = commands("rematch") if COMMANDS["rematch"].offered(app) else []
        return [enter("bar-choose"), *rematch, *commands("actions", "options", "quit")]
    if kind or presenter is None:
        item = app.panels.top.item if app.panels.top else None
        reads_on = kind == "page" and not (item and item.intent)
        steps = [Button("← →", words("bar-step"), Click("command", "right"))] if item and item.step else []
        return [enter("bar-next" if reads_on else "bar-choose"), *steps, escape("bar-back"), *commands("help")]
    if presenter.phase is Phase.COLLECTING:
        return [enter("bar-collect"), *commands("actions", "help", "last", "options", "quit")]
    if presenter.view.legal and not presenter.turn_is_due:
        action = enter("bar-choose" if presenter.view.choosing else "bar-play")
        return [action, *commands("actions", "help", "hint", "last", "options", "quit")]
    return commands("actions", "help", "last", "options", "quit")
