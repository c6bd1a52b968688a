"""What a typed line does."""

from tricktalk.app.controller import App
from tricktalk.app.features.commands import BY_KEY, COMMANDS
from tricktalk.app.features.friends.chat import send_chat
from tricktalk.app.features.play.moves import play
from tricktalk.app.input.keys import NAMED_KEYS, act, begin_input, note_key
from tricktalk.app.input.layouts import hotkey
from tricktalk.app.input.spellings import LONGEST_LINE, asks_for_weis, read_move, squashed
from tricktalk.options import plain_text


def take_line(app: App, text: str) -> None:
    """A typed line: a move, a menu item's number, a hotkey or a command's name."""
    words, top, presenter = app.words, app.panels.top, app.presenter
    if len(text) > LONGEST_LINE:
        app.refuse("typed-too-long", most=LONGEST_LINE)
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
    begin_input(app, key)
    playable = presenter and move in presenter.view.legal
    by_name = {squashed(name): action for name, action in top.panel.by_name.items()} if top else {}
    if top and top.panel.accept and key != "escape" and not playable:
        app.panels.accept(text)
    elif word in by_name and not playable:
        by_name[word]()
    elif app.friends and (chat := _chat_in(app, text)):
        send_chat(app, app.friends, chat)
    elif move and presenter:
        play(app, move)
    elif app.panels.kind == "question":
        yes = not text or key in ("enter", "1", "y", "yes", squashed(words("answer-yes")))
        app.panels.choose(0 if yes else 1)
    elif top and word.isdecimal():
        if 1 <= int(word) <= len(top.panel.items):
            app.panels.choose(int(word) - 1)
        else:
            app.refuse("typed-no-item", count=len(top.panel.items))
    elif key in NAMED_KEYS or key in BY_KEY:
        act(app, text if len(text) == 1 else key, 0.0)
        return
    elif command := next((c for c in COMMANDS.values() if word in (c.name, squashed(c.label(app)))), None):
        key = command.name
        command.run(app)
    elif top and word in (labels := [squashed(item.label) for item in top.panel.items]):
        app.panels.choose(labels.index(word))
    else:
        app.refuse("typed-unknown", text=plain_text(text, 40))
    note_key(app, key)


def _chat_in(app: App, text: str) -> str:
    command, _, rest = text.partition(" ")
    return rest if command.lower() == "say" or hotkey(command, app.settings.keyboard) == "k" else ""
