"""What the player's keys, clicks and typed lines do."""

from collections.abc import Callable
from functools import partial

from tricktalk.app.controller import App
from tricktalk.app.dispatch import carry_out
from tricktalk.app.features.commands import BY_KEY, COMMANDS
from tricktalk.app.features.play.moves import ask_to_exchange
from tricktalk.app.input import letters
from tricktalk.app.input.field import EDITS
from tricktalk.app.input.layouts import hotkey
from tricktalk.app.input.spellings import LONGEST_LINE, asks_for_weis, read_move, squashed
from tricktalk.app.intents import Back, Run
from tricktalk.app.panels.screen import Click
from tricktalk.app.telling import hand
from tricktalk.app.telling.presenter import Phase, Presenter
from tricktalk.engine.cards import INDEX
from tricktalk.options import plain_text

FAR = 100_000
STEPS = {"up": -1, "left": -1, "backtab": -1, "home": -FAR, "down": 1, "right": 1, "tab": 1, "end": FAR}
NAMED_KEYS = {*STEPS, "enter", "escape", "backspace", "pageup", "pagedown", "f1", "f2", "alt+o"}
EDITING_KEYS = {*EDITS} - NAMED_KEYS  # these do nothing outside a field
TRANSCRIPT_KEYS = {*COMMANDS["earlier"].keys, *COMMANDS["later"].keys, "earlier", "later"}


def press(app: App, typed: str, now: float = 0.0) -> None:
    """`typed` is a character, the two of one Arabic key, or one of NAMED_KEYS or EDITING_KEYS."""
    runs = app.runs
    in_field = app.panels.kind == "field" and not runs.letters  # The letter that opened it may begin a word.
    if typed == "backspace" and runs.letters and not in_field:
        letters.add_to_run(app, letters.BACKSPACE)
    elif typed not in NAMED_KEYS and typed not in EDITING_KEYS and not in_field:
        letters.take(app, typed, as_hotkey=partial(_press, app, typed, now))
    elif typed == "enter" and runs.recent:
        _refuse_enter(app)
    else:
        runs.end()
        is_slip = typed == "enter" and app.slips.enter_is_slip(now)
        if not is_slip and (typed in NAMED_KEYS or app.panels.kind == "field"):
            _press(app, typed, now)


def _refuse_enter(app: App) -> None:
    """It ends what was typed, and was pressed before the player could know that there was no field."""
    if app.runs.is_run:
        app.runs.end()
    elif app.panels.kind == "field":
        _begin(app, "enter")
        app.panels.announce()
    else:
        letters.refuse_typing(app)


def _press(app: App, typed: str, now: float) -> None:
    key = hotkey(typed, app.settings.keyboard)
    in_transcript = _begin(app, key)
    if app.panels.kind == "field":
        _in_field(app, typed)
    elif key == "enter" and not in_transcript:
        _guarded(app, now, lambda: _enter(app))
    elif app.panels.kind == "question":
        carry_out(app, Back())
    elif key in ("escape", "enter"):
        _escape(app, in_transcript)
    elif key in STEPS:
        _move(app, key)
    elif key in BY_KEY:
        carry_out(app, letters.intent_of(app, typed))
    else:
        app.announcer.refuse(app.words("key-unused"))
    _remember(app, key)


def _remember(app: App, key: str) -> None:
    app.slips.pressed(BY_KEY[key].name if key in BY_KEY else key, app.trick)


def paste(app: App, text: str, marked: bool = True) -> None:
    """Text that the terminal did not mark as pasted may be a word whose letters a busy line has bunched."""
    if (top := app.panels.top_field) and (marked or not app.runs.letters):
        app.runs.end()
        _begin(app, "")
        if top.panel.accept and top.panel.takes_paste:
            carry_out(app, top.panel.accept(text))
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
        _begin(app, "")
        if app.panels.top:
            app.panels.move(1 if down else -1, wrap=False)
        else:
            _move(app, "right" if down else "left")


def click(app: App, target: Click, now: float = 0.0) -> None:
    app.runs.end()
    _begin(app, "")
    app.slips.pressed("")
    top, presenter, name = app.panels.top, app.presenter, str(target.target)
    if target.kind == "item":
        if top and int(target.target) < len(top.panel.items):
            _guarded(app, now, lambda: _choose(app, int(target.target)))
    elif target.kind == "command" and name in NAMED_KEYS:
        _press(app, name, now)
    elif app.panels.kind in ("question", "field"):
        carry_out(app, Back())
    elif target.kind == "command":
        carry_out(app, Run(name))
    elif presenter and app.panels.kind in (None, "choice"):
        _guarded(app, now, lambda: _click_move(app, presenter, name))


def _click_move(app: App, presenter: Presenter, move: str) -> None:
    if move == presenter.view.game.hand_swap:
        ask_to_exchange(app, presenter, move)
    elif move not in INDEX:
        presenter.play(move)
    elif move in presenter.view.hand:
        _select(app, presenter, move)
        if presenter.view.legal and not presenter.view.choosing:
            presenter.play(move)


def line(app: App, text: str) -> None:
    """A typed line: a move, a menu item's number, a hotkey or a command's name."""
    words, top, presenter = app.words, app.panels.top, app.presenter
    if len(text) > LONGEST_LINE:
        app.announcer.refuse(words("typed-too-long", most=LONGEST_LINE))
        return
    text = plain_text(text, LONGEST_LINE)
    word = squashed(text)
    named = dict.fromkeys(("back", "esc", squashed(words("bar-back"))), "escape") | {"alto": "alt+o"}
    key = hotkey(text, app.settings.keyboard) if len(text) == 1 else named.get(word, word)
    if not text and app.panels.kind != "question":
        return
    move = read_move(text, words.language, presenter.view.trump) if presenter and len(word) > 1 else None
    if presenter and presenter.view.game.has_weis and asks_for_weis(text, words.language):
        key, move = "d", None  # "stock" is the kitty in other games
    _begin(app, key)
    playable = presenter and move in presenter.view.legal
    by_name = {squashed(name): intent for name, intent in top.panel.by_name.items()} if top else {}
    if top and top.panel.accept and key != "escape" and not playable:
        carry_out(app, app.panels.accept(text))
    elif word in by_name and not playable:
        carry_out(app, by_name[word])
    elif app.company and (chat := _chat_in(app, text)):
        app.company.say(chat)
    elif move and presenter:
        presenter.play(move)
    elif app.panels.kind == "question":
        yes = not text or key in ("enter", "1", "y", "yes", squashed(words("answer-yes")))
        _choose(app, 0 if yes else 1)
    elif top and word.isdecimal():
        if 1 <= int(word) <= len(top.panel.items):
            _choose(app, int(word) - 1)
        else:
            app.announcer.refuse(words("typed-no-item", count=len(top.panel.items)))
    elif key in NAMED_KEYS or key in BY_KEY:
        _press(app, text if len(text) == 1 else key, 0.0)
        return
    elif command := next((c for c in COMMANDS.values() if word in (c.name, squashed(c.label(app)))), None):
        key = command.name
        carry_out(app, Run(key))
    elif top and word in (labels := [squashed(item.label) for item in top.panel.items]):
        _choose(app, labels.index(word))
    else:
        app.announcer.refuse(words("typed-unknown", text=plain_text(text, 40)))
    _remember(app, key)


def _chat_in(app: App, text: str) -> str:
    command, _, rest = text.partition(" ")
    return rest if command.lower() == "say" or hotkey(command, app.settings.keyboard) == "k" else ""


def _begin(app: App, key: str) -> bool:
    """Any other key than its own closes the transcript: returns whether it did. And the next Enter is no slip."""
    app.announcer.expect_answer()
    app.slips.allow_enter()
    app.inputs += 1
    if app.company:
        app.company.stirred()
    leaves = app.announcer.place is not None and key not in TRANSCRIPT_KEYS
    if leaves:
        app.announcer.turn_to(None)
    return leaves


def _guarded(app: App, now: float, action: Callable[[], object]) -> None:
    """Straight after an Enter that moves, or leads to where the next would, a second one is a slip of the finger."""

    def moment() -> object:
        return app.presenter and (app.presenter, app.presenter.step, app.presenter.phase is Phase.SENT)

    panel, before = app.panels.top, moment()
    action()
    to_hand_or_choice = app.panels.top is not panel and app.panels.kind in (None, "choice")
    if to_hand_or_choice or (app.presenter and moment() != before):
        app.slips.guard_enter(now)


def _choose(app: App, index: int | None = None) -> None:
    carry_out(app, app.panels.choose(index))


def _enter(app: App) -> None:
    presenter = app.presenter
    if app.panels.top:
        _choose(app)
    elif presenter is None:
        return
    elif app.company and app.company.behind and presenter.phase is not Phase.COLLECTING:
        app.company.skip_ahead()
    elif presenter.phase is Phase.COLLECTING or presenter.view.turn is None:
        presenter.catch_up()
    elif presenter.view.choosing:
        presenter.open_choice()
    elif presenter.phase is Phase.NEW_HAND and presenter.view.legal:
        presenter.hand_over()  # An Enter that is meant to skip the deal must not play from it.
    elif presenter.selected:
        presenter.play(presenter.selected)
    else:
        app.announcer.refuse(app.words("illegal-out-of-turn"))


def _escape(app: App, in_transcript: bool) -> None:
    if app.panels.top and not in_transcript:
        carry_out(app, Back())
    else:
        app.locate()


def _in_field(app: App, typed: str) -> None:
    if typed == "enter":
        _choose(app)
    elif typed == "escape":
        carry_out(app, Back())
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
        carry_out(app, app.panels.step(step))
    elif app.panels.top:
        # The table lays a row of buttons out in the direction of reading.
        if key in ("left", "right") and drawn and app.words.language == "ar":
            step = -step
        app.panels.move(step, wrap=abs(step) == 1)
    elif presenter and drawn and presenter.view.choosing:
        presenter.open_choice()  # The choices have the focus, and the first key marks one.
    elif presenter is None or presenter.selected is None:
        app.announcer.refuse(app.words("hand-empty"))
    elif key in ("tab", "backtab"):
        playable = [card for card in presenter.view.legal if card in INDEX] or presenter.hand
        _select(app, presenter, hand.next_among(presenter.hand, presenter.selected, step, playable))
    elif key in (("up", "down") if drawn else ("left", "right")):
        presenter.select(card := hand.next_suit(presenter.hand, presenter.selected, step))
        app.announcer.echo(presenter.answers.hand([other for other in presenter.hand if other[0] == card[0]]))
    else:
        _select(app, presenter, hand.along(presenter.hand, presenter.selected, step))


def _select(app: App, presenter: Presenter, card: str) -> None:
    presenter.select(card)
    app.announcer.echo(presenter.answers.card(card))
