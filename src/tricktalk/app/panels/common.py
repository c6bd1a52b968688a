"""What many menus need: a question, a page of lines to read, and the names on the keys."""

from collections.abc import Sequence
from functools import partial

from tricktalk.app.intents import Back, Cancelled, CloseAnd, Open
from tricktalk.app.panels.panel import Intent, Item, Panel
from tricktalk.app.telling.audience import Audience
from tricktalk.narration.words import Words


def printed(words: Words, key: str) -> str:
    """A key as it is printed on the keyboard."""
    return words(f"keycap-{key}") if key in ("enter", "escape", "tab", "pageup", "pagedown") else key.title()


def ask(question: str, yes: Intent, *warnings: str) -> Open:
    return Open(partial(_question, question, yes, warnings))


def _question(question: str, yes: Intent, warnings: tuple[str, ...], audience: Audience) -> Panel:
    words = audience.words
    items = (Item(words("answer-yes"), CloseAnd(yes), key=words("key-enter")), Item(words("answer-no"), Back()))
    return Panel("question", question, items, warnings, closed=Cancelled())


def page(title: str, lines: Sequence[str], audience: Audience) -> Panel:
    return Panel("page", title, tuple(map(Item, lines)))


def notices_page(notices: Sequence[str], audience: Audience) -> Panel:
    return page(audience.words("notice-title"), notices, audience)
