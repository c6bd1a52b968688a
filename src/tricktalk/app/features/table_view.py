"""The controller's state as the table view is given it."""

from tricktalk.app.controller import App
from tricktalk.app.features.commands import COMMANDS
from tricktalk.app.features.play.moves import choice_label
from tricktalk.app.panels.panel import printed
from tricktalk.app.panels.screen import Button, Click, Others, Scene, Screen
from tricktalk.app.telling.chat import text_of
from tricktalk.app.telling.presenter import Phase, Presenter
from tricktalk.app.telling.turn import SWAP_KEYS, declarations
from tricktalk.app.visit import Visit

SHOWN_CHAT = 8


def screen(app: App) -> Screen:
    top = app.panels.top
    preview = top.item.preview if top and top.item else None
    roster = app.visit and app.visit.roster
    if roster and not roster.aids and (preview or {}).get("side_panel", app.settings.side_panel) != "none":
        preview = {**(preview or {}), "side_panel": "scores"}  # The cards not yet seen are an aid.
    return Screen(
        words=app.words,
        settings=app.settings | preview if preview else app.settings,
        scene=_scene(app, app.presenter) if app.presenter else None,
        panel=top.panel if top else None,
        index=top.index if top else 0,
        typed=entry.field.halves if (entry := app.panels.top_field) else ("", ""),
        messages=app.announcer.shown(),
        keys=tuple(_keys(app)),
        rereading=app.announcer.place is not None or app.repeats.last == "repeat",
        others=_others(app, app.friends) if app.friends else None,
        answer=app.announcer.last_answer,
        has_news=app.announcer.has_news,
    )


def _scene(app: App, presenter: Presenter) -> Scene:
    words, view, turn = app.words, presenter.view, presenter.turn
    return Scene(
        match=presenter.number,
        view=view,
        names=turn.answers.narrator.names,
        level=presenter.match.level,
        partner_level=presenter.match.partner_level,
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
        occasion=_occasion(app, presenter),
    )


def _occasion(app: App, presenter: Presenter) -> str:
    if presenter.challenge:
        return app.words("table-challenge" if presenter.challenge.counts else "table-challenge-again")
    return app.practice.title if app.practice else ""


def _others(app: App, visit: Visit) -> Others:
    if visit.roster is None:
        return Others()
    people, plan = visit.told_people, visit.told_people.roster.plan
    return Others(
        names=people.seat_names(),
        marks=tuple(map(people.mark, range(plan.players))),
        sides=tuple(map(plan.game.side, range(plan.players))),
        seat=people.me.seat if people.me else None,
        watchers=tuple(map(people.called, visit.roster.watchers)),
        chat=tuple(
            (people.called(line.who), text_of(line, app.words)) for line in list(visit.chat.lines)[-SHOWN_CHAT:]
        ),
        clockwise=app.settings.clockwise(plan.game),
        invite="" if visit.invite_is_copied else visit.invite,
    )


def _keys(app: App) -> list[Button]:
    words, kind, presenter = app.words, app.panels.kind, app.presenter

    def enter(label: str) -> Button:
        return Button(printed(words, "enter"), words(label), Click("command", "enter"))

    def escape(label: str) -> Button:
        return Button(printed(words, "escape"), words(label), Click("command", "escape"))

    def commands(*names: str) -> list[Button]:
        if app.friends:
            names = (*(["say", "friends"] if "actions" in names else ["say"] if kind == "main" else []), *names)
        return [
            Button(printed(words, COMMANDS[name].keys[0]), words(f"bar-{name}"), Click("command", name))
            for name in names
            if not COMMANDS[name].objection(app)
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
        reads_on = kind == "page" and not (item and item.action)
        steps = [Button("← →", words("bar-step"), Click("command", "right"))] if item and item.step else []
        return [enter("bar-next" if reads_on else "bar-choose"), *steps, escape("bar-back"), *commands("help")]
    if presenter.phase is Phase.COLLECTING:
        return [enter("bar-collect"), *commands("actions", "help", "last", "options", "quit")]
    if presenter.view.legal and not presenter.turn_is_due:
        action = enter("bar-choose" if presenter.view.choosing else "bar-play")
        return [action, *commands("actions", "help", "hint", "last", "options", "quit")]
    return commands("actions", "help", "last", "options", "quit")
