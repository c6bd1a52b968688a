"""M: everything possible now, each with its key."""

from collections.abc import Iterable
from typing import NamedTuple

from tricktalk.app.intents import CloseAnd
from tricktalk.app.panels.common import printed
from tricktalk.app.panels.panel import Intent, Item, Panel, Row
from tricktalk.app.telling.audience import Audience


class Offer(NamedTuple):
    label: str
    key: str  # as it is spoken
    intent: Intent
    keys: tuple[str, ...] = ()  # as the commands name them


def actions_menu(offers: Iterable[Offer], audience: Audience) -> Panel:
    words = audience.words
    items = tuple(
        Item(label, CloseAnd(intent), key=key, rows=(Row(label, keys=tuple(printed(words, one) for one in keys[:1])),))
        for label, key, intent, keys in offers
    )
    return Panel("menu", words("actions-title"), items)
