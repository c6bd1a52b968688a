"""What the player's keys, clicks and typed lines do."""

from collections.abc import Callable

from tricktalk.app import hand, prompts
from tricktalk.app.commands import BY_KEY, COMMANDS
from tricktalk.app.controller import App
from tricktalk.app.layouts import hotkey
from tricktalk.app.screen import Click
from tricktalk.app.sitting import Sitting
from tricktalk.app.typed import LONGEST_LINE, read_move, squashed
from tricktalk.engine.cards import INDEX
from tricktalk.options import plain_text

DOUBLE_ENTER = 0.3
FAR = 100_000
STEPS = {"up": -1, "left": -1, "backtab": -1, "home": -FAR, "down": 1, "right": 1, "tab": 1, "end": FAR}
NAMED_KEYS = {*STEPS, "enter", "escape", "backspace", "pageup", "pagedown", "f1", "f2", "alt+o"}
HISTORY_KEYS = {*COMMANDS["earlier"].keys, *COMMANDS["later"].keys, "earlier", "later"}


def press(app: App, typed: str, now: float = 0.0) -> None:
    """`typed` is a character, the two of one Arabic key, or one of NAMED_KEYS."""
    key = hotkey(typed)
    if key == "enter" and now < app.no_enter_before:
        return
    in_history = _begin(app, key)
    if app.panels.kind == "field":
        _in_field(app, typed)
    elif key == "enter" and not in_history:
        _guarded(app, now, lambda: _enter(app))
    elif app.panels.kind == "question":
        app.panels.back()
    elif key in ("escape", "enter"):
        _escape(app, in_history)
    elif key in STEPS:
        _move(app, key)
    elif key in BY_KEY:
        BY_KEY[key].run(app)
    elif len(typed) == 1 or key == "backspace":
        app.teller.say(app.words("key-unused"))
    app.last_key = key


def paste(app: App, text: str) -> None:
    if app.panels.kind == "field":
        _begin(app, "")
        app.panels.write(text)


def scroll(app: App, down: bool) -> None:
    """The mouse wheel."""
    if app.panels.kind not in ("question", "field"):
        _begin(app, "")
        if app.panels.top:
            app.panels.move(1 if down else -1, wrap=False)
        else:
            _move(app, "right" if down else "left")


def click(app: App, target: Click, now: float = 0.0) -> None:
    _begin(app, "")
    app.last_key = ""
    top, sitting, name = app.panels.top, app.sitting, str(target.target)
    if target.kind == "item":
        if top and int(target.target) < len(top.panel.items):
            _guarded(app, now, lambda: app.panels.choose(int(target.target)))
    elif target.kind == "command" and name in NAMED_KEYS:
        press(app, name, now)
    elif app.panels.kind in ("question", "field"):
        app.panels.back()
    elif target.kind == "command":
        COMMANDS[name].run(app)
    elif sitting and app.panels.kind in (None, "choice"):
        _guarded(app, now, lambda: _click_move(sitting, name))


def _click_move(sitting: Sitting, move: str) -> None:
    if move in ("kitty", "trade"):
        prompts.ask_to_exchange(sitting, move)
    elif move not in INDEX:
        sitting.play(move)
    elif move in sitting.view.hand:
        _select(sitting, move)
        if sitting.view.legal and not sitting.view.choosing:
            sitting.play(move)


def line(app: App, text: str) -> None:
    """A typed line: a move, a menu item's number, a hotkey or a command's name."""
    words, top = app.words, app.panels.top
    if len(text) > LONGEST_LINE:
        app.teller.refuse(words("typed-too-long", most=LONGEST_LINE))
        return
    text = plain_text(text, LONGEST_LINE)
    word = squashed(text)
    named = dict.fromkeys(("back", "esc", squashed(words("bar-back"))), "escape") | {"alto": "alt+o"}
    key = hotkey(text) if len(text) == 1 else named.get(word, word)
    if not text and app.panels.kind != "question":
        return
    move = read_move(text, words.language) if app.sitting and len(word) > 1 else None
    _begin(app, key)
    if top and top.panel.accept and key != "escape" and not (move and app.sitting and move in app.sitting.view.legal):
        top.typed = text
        app.panels.choose()
        top.typed = ""
    elif move and app.sitting:
        app.sitting.play(move)
    elif app.panels.kind == "question":
        yes = not text or key in ("enter", "1", "y", "yes", squashed(words("answer-yes")))
        app.panels.choose(0 if yes else 1)
    elif top and word.isdecimal():
        if 1 <= int(word) <= len(top.panel.items):
            app.panels.choose(int(word) - 1)
        else:
            app.teller.refuse(words("typed-no-item", count=len(top.panel.items)))
    elif key in NAMED_KEYS or key in BY_KEY:
        press(app, key)
    elif command := next((c for c in COMMANDS.values() if word in (c.name, squashed(c.label(app)))), None):
        command.run(app)
    elif top and word in (labels := [squashed(item.label) for item in top.panel.items]):
        app.panels.choose(labels.index(word))
    else:
        app.teller.refuse(words("typed-unknown", text=plain_text(text, 40)))
    app.last_key = key


def _begin(app: App, key: str) -> bool:
    """Any other key than its own closes the history: returns whether it did. And the next Enter is no slip."""
    app.teller.answering, app.no_enter_before = True, 0.0
    leaves = app.teller.place is not None and key not in HISTORY_KEYS
    if leaves:
        app.teller.place = None
    return leaves


def _guarded(app: App, now: float, action: Callable[[], object]) -> None:
    """Straight after an Enter that moves or leads to the hand, a second one is a slip of the finger."""
    panel, state = app.panels.top, app.sitting and app.sitting.state
    action()
    if (panel and not app.panels.top) or (app.sitting and app.sitting.state is not state):
        app.no_enter_before = now + DOUBLE_ENTER


def _enter(app: App) -> None:
    sitting = app.sitting
    if app.panels.top:
        app.panels.choose()
    elif sitting is None:
        return
    elif sitting.holding or sitting.state.turn is None:
        sitting.catch_up()
    elif sitting.view.choosing:
        prompts.open_choice(sitting)
    elif sitting.unread and sitting.view.legal:
        sitting.hand_over()  # An Enter that is meant to skip the deal must not play from it.
    elif sitting.selected:
        sitting.play(sitting.selected)
    else:
        app.teller.refuse(app.words("illegal-out-of-turn"))


def _escape(app: App, in_history: bool) -> None:
    if app.panels.top and not in_history:
        app.panels.back()
    else:
        app.locate()


def _in_field(app: App, typed: str) -> None:
    if typed == "enter":
        app.panels.choose()
    elif typed == "escape":
        app.panels.back()
    elif typed == "backspace":
        app.panels.erase()
    elif typed in NAMED_KEYS:
        app.panels.announce()
    else:
        app.panels.write(typed)


def _move(app: App, key: str) -> None:
    step, sitting = STEPS[key], app.sitting
    if app.panels.top:
        # The table lays a row of buttons out in the direction of reading.
        if key in ("left", "right") and app.view == "table" and app.words.language == "ar":
            step = -step
        app.panels.move(step, wrap=abs(step) == 1)
    elif sitting is None or sitting.selected is None:
        app.teller.say(app.words("hand-empty"))
    elif key in ("tab", "backtab"):
        playable = [card for card in sitting.view.legal if card in INDEX] or sitting.hand
        _select(sitting, hand.next_among(sitting.hand, sitting.selected, step, playable))
    elif key in (("up", "down") if app.view == "table" else ("left", "right")):
        _select(sitting, hand.next_suit(sitting.hand, sitting.selected, step))
    else:
        _select(sitting, hand.along(sitting.hand, sitting.selected, step))


def _select(sitting: Sitting, card: str) -> None:
    sitting.selected, sitting.unread = card, False
    sitting.app.teller.echo(sitting.answers.card(card))
