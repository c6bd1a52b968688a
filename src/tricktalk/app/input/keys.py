"""What the player's keys and clicks do."""

from functools import partial

from tricktalk.app.controller import App
from tricktalk.app.features.commands import BY_KEY, COMMANDS
from tricktalk.app.features.play.moves import ask_to_exchange, open_choice, play
from tricktalk.app.input import letters
from tricktalk.app.input.field import EDITS
from tricktalk.app.input.layouts import hotkey
from tricktalk.app.panels.panel import Action
from tricktalk.app.panels.screen import Click
from tricktalk.app.telling import hand
from tricktalk.app.telling.presenter import Phase, Presenter
from tricktalk.engine.cards import INDEX
from tricktalk.match.messages import TakeSeatBack

FAR = 100_000
STEPS = {"up": -1, "left": -1, "backtab": -1, "home": -FAR, "down": 1, "right": 1, "tab": 1, "end": FAR}
NAMED_KEYS = {*STEPS, "enter", "escape", "backspace", "pageup", "pagedown", "f1", "f2", "alt+o"}
EDITING_KEYS = {*EDITS} - NAMED_KEYS  # these do nothing outside a field
ANYWHERE = ("repeat", "earlier", "later", "say", "options", "help", "quit")  # commands that no panel holds back
TRANSCRIPT_KEYS = {*COMMANDS["earlier"].keys, *COMMANDS["later"].keys, "earlier", "later"}


def press(app: App, typed: str, now: float = 0.0) -> None:
    """`typed` is a character, the two of one Arabic key, or one of NAMED_KEYS or EDITING_KEYS."""
    runs = app.runs
    in_field = app.panels.kind == "field" and not runs.letters  # The letter that opened it may begin a word.
    if typed == "backspace" and runs.letters and not in_field:
        letters.add_to_run(app, letters.BACKSPACE)
    elif typed not in NAMED_KEYS and typed not in EDITING_KEYS and not in_field:
        letters.take(app, typed, as_hotkey=partial(act, app, typed, now))
    elif typed == "enter" and runs.recent:
        _refuse_enter(app)
    else:
        runs.end()
        is_slip = typed == "enter" and app.enter_guard.holds(now)
        if not is_slip and (typed in NAMED_KEYS or app.panels.kind == "field"):
            act(app, typed, now)
        elif is_slip and app.audience.view == "text":
            _say_turn_again(app)


def _say_turn_again(app: App) -> None:
    """No line would mean that the card was played. Speech has its own way to say again what a key has cut off."""
    if app.presenter and app.presenter.awaits_player and not app.browsing:
        app.announcer.echo(app.presenter.prompt)


def _refuse_enter(app: App) -> None:
    """It ends what was typed, and was pressed before the player could know that there was no field."""
    if app.runs.is_run:
        app.runs.end()
    elif app.panels.kind == "field":
        begin_input(app, "enter")
        app.panels.announce()
    else:
        letters.refuse_typing(app)


def act(app: App, typed: str, now: float) -> None:
    """For a key that has passed the guards."""
    key = hotkey(typed, app.settings.keyboard)
    in_transcript = app.announcer.place is not None
    begin_input(app, key)
    if app.panels.kind == "field":
        _in_field(app, typed)
    elif key == "enter" and not in_transcript:
        _guarded(app, now, lambda: _enter(app))
    elif app.panels.kind == "question":
        app.panels.back()
    elif key in ("escape", "enter"):
        _escape(app, in_transcript)
    elif key in STEPS:
        _move(app, key)
    elif app.panels.top and app.panels.top.panel.insists and (key not in BY_KEY or BY_KEY[key].name not in ANYWHERE):
        app.announcer.begin_refusal()
        app.panels.announce(again=True)
    elif key in BY_KEY:
        letters.run_hotkey(app, typed)
    else:
        app.refuse("key-unused")
    note_key(app, key)


def note_key(app: App, key: str) -> None:
    app.repeats.note(BY_KEY[key].name if key in BY_KEY else key, app.trick)


def paste(app: App, text: str, marked: bool = True) -> None:
    """Text that the terminal did not mark as pasted may be a word whose letters a busy line has bunched."""
    if (top := app.panels.top_field) and (marked or not app.runs.letters):
        app.runs.end()
        begin_input(app, "")
        if top.panel.accept and top.panel.takes_paste:
            top.panel.accept(text)
        else:
            app.panels.write(text)
    elif marked:
        app.runs.end()
        app.runs.begin_aftermath()
    else:
        letters.add_to_run(app, text)


def scroll(app: App, down: bool) -> None:
    """The mouse wheel."""
    if app.panels.kind not in ("question", "field"):
        begin_input(app, "")
        if app.panels.top:
            app.panels.move(1 if down else -1, wrap=False)
        else:
            _move(app, "right" if down else "left")


def click(app: App, target: Click, now: float = 0.0) -> None:
    app.runs.end()
    begin_input(app, "")
    app.repeats.note("")
    top, presenter, name = app.panels.top, app.presenter, str(target.target)
    if target.kind == "item":
        if top and int(target.target) < len(top.panel.items):
            _guarded(app, now, lambda: app.panels.choose(int(target.target)))
    elif target.kind == "command" and name in NAMED_KEYS:
        act(app, name, now)
    elif app.panels.kind in ("question", "field"):
        app.panels.back()
    elif target.kind == "command":
        COMMANDS[name].run(app)
    elif presenter and app.panels.kind in (None, "choice"):
        _guarded(app, now, lambda: _click_move(app, presenter, name))


def _click_move(app: App, presenter: Presenter, move: str) -> None:
    if move == presenter.view.game.hand_swap:
        ask_to_exchange(app, presenter, move)
    elif move not in INDEX:
        play(app, move)
    elif move in presenter.view.hand:
        _select(app, presenter, move)
        if presenter.view.legal and not presenter.view.choosing:
            play(app, move)


def begin_input(app: App, key: str) -> None:
    """What every input does first. Any shows that the player is there, and wants the seat back from a bot."""
    app.announcer.take_as_seen()
    app.announcer.expect_answer()
    app.enter_guard.lift()
    app.inputs += 1
    if app.friends and app.friends.is_stood_in_for and app.friends.link.linked:
        app.friends.send(TakeSeatBack())
    if key not in TRANSCRIPT_KEYS:
        app.announcer.turn_to(None)


def _guarded(app: App, now: float, action: Action) -> None:
    """Straight after an Enter that moves, or leads to where the next would, a second one is a slip of the finger."""

    def moment() -> object:
        return app.presenter and (app.presenter, app.presenter.step, app.presenter.phase is Phase.SENT)

    panel, before = app.panels.top, moment()
    action()
    to_hand_or_choice = app.panels.top is not panel and app.panels.kind in (None, "choice")
    if to_hand_or_choice or (app.presenter and moment() != before):
        app.enter_guard.start(now)


def _enter(app: App) -> None:
    presenter = app.presenter
    if app.panels.top:
        app.panels.choose()
    elif presenter is None:
        return
    elif app.visit and app.visit.behind and presenter.phase is not Phase.COLLECTING:
        app.visit.skip_ahead()
    elif presenter.phase is Phase.COLLECTING or presenter.view.turn is None:
        presenter.catch_up()
    elif presenter.view.choosing:
        open_choice(app, presenter)
    elif presenter.is_unheard and presenter.awaits_player:
        _select(app, presenter, presenter.selected or "")
    elif presenter.is_unheard or (presenter.phase is Phase.NEW_HAND and presenter.view.legal):
        presenter.hand_over()  # An Enter that is meant to skip the telling must not play a card unheard.
    elif presenter.selected or app.friends:
        play(app, presenter.selected or "")
    else:
        app.refuse("illegal-out-of-turn")


def _escape(app: App, in_transcript: bool) -> None:
    if app.panels.top and not in_transcript:
        app.panels.back()
    else:
        app.locate()


def _in_field(app: App, typed: str) -> None:
    if typed == "enter":
        app.panels.choose()
    elif typed == "escape":
        app.panels.back()
    elif typed in EDITS:
        # The table draws Arabic from right to left, and there an arrow goes the way that it points.
        app.panels.edit(typed, mirrored=app.audience.view == "table")
    elif typed in NAMED_KEYS:
        app.panels.announce()
    else:
        app.panels.write(typed)


def _move(app: App, key: str) -> None:
    step, presenter, drawn = STEPS[key], app.presenter, app.audience.view == "table"
    if key in ("left", "right") and app.panels.top and any(item.step for item in app.panels.top.panel.items):
        app.panels.step(step)
    elif app.panels.top:
        # The table lays a row of buttons out in the direction of reading, but the suits to choose from like the hand.
        is_trump_list = app.panels.kind == "choice" and presenter and not presenter.view.trump
        if key in ("left", "right") and drawn and app.words.language == "ar" and not is_trump_list:
            step = -step
        app.panels.move(step, wrap=abs(step) == 1)
    elif presenter and drawn and presenter.view.choosing:
        open_choice(app, presenter)  # The choices have the focus, and the first key marks one.
    elif presenter is None or presenter.selected is None:
        app.refuse("own-watches" if presenter and presenter.view.watching else "hand-empty")
    elif key in ("tab", "backtab"):
        playable = [card for card in presenter.view.legal if card in INDEX] or presenter.hand
        _select(app, presenter, hand.next_among(presenter.hand, presenter.selected, step, playable))
    elif key in (("up", "down") if drawn else ("left", "right")):
        presenter.select(card := hand.next_suit(presenter.hand, presenter.selected, step), by_name=False)
        app.announcer.echo(presenter.answers.hand([other for other in presenter.hand if other[0] == card[0]]))
    else:
        _select(app, presenter, hand.along(presenter.hand, presenter.selected, step))


def _select(app: App, presenter: Presenter, card: str) -> None:
    presenter.select(card)
    app.announcer.echo(presenter.answers.card(card))
