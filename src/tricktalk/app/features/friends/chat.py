"""The chat's menu and its field."""

from msgspec.structs import replace

from tricktalk.app.controller import App
from tricktalk.app.features.friends.panels import closes_and_sends, table_panel
from tricktalk.app.panels.panel import Item, Panel
from tricktalk.app.panels.stack import MOST_EXCESS
from tricktalk.app.telling.chat import text_of
from tricktalk.app.visit import Visit
from tricktalk.match import messages as m
from tricktalk.match.names import LONGEST_CHAT


def chat_menu(app: App, visit: Visit) -> Panel:
    words, closing = app.words, app.panels.closing
    items = [
        Item(words("command-say"), closing(app.opens(chat_field, visit)), key="K"),
        Item(words("chat-phrases"), closing(app.opens(_phrases, visit))),
        Item(words("chat-history"), app.opens(_history, visit)),
    ]
    return table_panel("chat", words("chat-title"), items)


def _phrases(app: App, visit: Visit) -> Panel:
    items = (Item(app.words(f"phrase-{one}"), closes_and_sends(app, visit, m.ChatPhrase(one))) for one in m.PHRASES)
    return Panel("menu", app.words("chat-phrases"), tuple(items))


def _history(app: App, visit: Visit) -> Panel:
    words, called = app.words, visit.people.called
    lines = [words("chat-past", name=called(line.who), text=text_of(line, words)) for line in visit.chat.lines]
    items = tuple(map(Item, lines or [words("history-empty")]))
    return Panel("page", words("chat-history"), items, start=len(items) - 1)


def chat_field(app: App, visit: Visit) -> Panel:
    def accept(text: str) -> None:
        if text.strip():
            closes_and_sends(app, visit, m.ChatText(text))()
        else:
            app.panels.back()

    return Panel("field", app.words("command-say"), accept=accept, longest=LONGEST_CHAT)


def offer_chat(app: App, visit: Visit, text: str) -> None:
    """For a word that was typed without K."""
    title, lines, text = app.words("chat-offer"), (app.words("chat-offer-keys"),), text[: LONGEST_CHAT + MOST_EXCESS]
    app.panels.open(lambda: replace(chat_field(app, visit), title=title, lines=lines, text=text))


def send_chat(app: App, visit: Visit, text: str) -> None:
    if len(text) > LONGEST_CHAT:
        app.refuse("chat-too-long", most=LONGEST_CHAT)
    else:
        visit.send(m.ChatText(text))
