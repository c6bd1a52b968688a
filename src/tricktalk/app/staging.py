"""The controller's state as the table view is given it."""

from tricktalk.app import prompts
from tricktalk.app.commands import COMMANDS
from tricktalk.app.controller import App
from tricktalk.app.screen import Button, Click, Scene, Screen
from tricktalk.app.sitting import Sitting


def screen(app: App) -> Screen:
    top = app.panels.top
    return Screen(
        words=app.words,
        settings=app.settings,
        scene=_scene(app.sitting) if app.sitting else None,
        panel=top.panel if top else None,
        index=top.index if top else 0,
        typed=top.typed if top else "",
        messages=app.teller.shown(),
        keys=tuple(_keys(app)),
    )


def _scene(sitting: Sitting) -> Scene:
    words, narrator = sitting.app.words, sitting.narrator
    return Scene(
        match=sitting.number,
        view=sitting.view,
        names=narrator.names,
        sides=narrator.sides(sitting.state.game),
        level=sitting.level,
        hand=sitting.hand,
        selected=sitting.selected,
        taken=sitting.taken,
        past=tuple(round.scores for round in sitting.state.past),
        choices=tuple(
            Button(prompts.SWAP_KEYS.get(move, ""), prompts.choice_label(words, move), Click("move", move))
            for move in prompts.declarations(sitting)
        ),
        lesson=sitting.lesson,
        teaches=sitting.teaches,
    )


def _keys(app: App) -> list[Button]:
    words, kind, sitting = app.words, app.panels.kind, app.sitting

    def enter(label: str) -> Button:
        return Button(words("key-enter"), words(label), Click("command", "enter"))

    def escape(label: str) -> Button:
        return Button(words("key-escape"), words(label), Click("command", "escape"))

    def commands(*names: str) -> list[Button]:
        return [Button(COMMANDS[name].keys[0].upper(), words(f"bar-{name}"), Click("command", name)) for name in names]

    if app.teller.place is not None:
        return [*commands("earlier", "later"), escape("bar-back")]
    if kind in ("question", "field"):
        return [enter("bar-confirm"), escape("bar-cancel")]
    if kind == "main":
        return [enter("bar-choose"), *commands("options", "help", "quit")]
    if kind == "summary":
        over = sitting and sitting.state.winner is not None
        return [enter("bar-choose"), *commands(*["rematch"] * bool(over), "actions", "options", "quit")]
    if kind or sitting is None:
        item = app.panels.top.item if app.panels.top else None
        reads_on = kind == "page" and not (item and item.act)
        return [enter("bar-next" if reads_on else "bar-choose"), escape("bar-back"), *commands("help")]
    keys = commands("actions", "help", "last", "options", "quit")
    if sitting.holding:
        return [enter("bar-collect"), *keys]
    if sitting.view.legal:
        return [enter("bar-choose" if sitting.view.choosing else "bar-play"), *keys[:2], *commands("hint"), *keys[2:]]
    return keys
