"""tricktalk friends: who is here, and the record with each."""

import argparse
import asyncio
import json
import time
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from tricktalk.app.features.friends import check_available
from tricktalk.app.telling.people import known_as
from tricktalk.match import company
from tricktalk.narration.words import Words
from tricktalk.net.address_book import AddressBook
from tricktalk.options import DEFAULTS, Settings
from tricktalk.storage.rows import Header
from tricktalk.storage.store import Store

if TYPE_CHECKING:
    from tricktalk.net.circle import CircleNews
    from tricktalk.net.friend_lines import Status

PATIENCE = 2.0  # seconds; with starting and hanging up, the command takes less than 3
LEAST = 1.5  # On a slow computer a late answer is better than a wrong one.


class Survey:
    """The `Neighbour` and the timer of a window that only asks."""

    def __init__(self) -> None:
        self.has_news = asyncio.Event()

    def hear(self, news: "CircleNews", key: str) -> None:
        self.has_news.set()

    def tell_result(self, match: Header) -> None: ...

    def after(self, seconds: float, action: Callable[[], object]) -> None:
        asyncio.get_running_loop().call_later(seconds, action)


def run(args: argparse.Namespace, words: Words) -> int:
    deadline = time.monotonic() + PATIENCE
    check_available()
    from tricktalk.app.features.friends.statuses import whereabouts

    settings = DEFAULTS | args.settings_file.values | ({"network": "local"} if args.local else {})
    with closing(Store()) as store:
        book, is_hidden = AddressBook(store), settings.presence == "hidden"
        here = asyncio.run(_ask(book, settings, deadline)) if store.has_friends() and not is_hidden else {}
        people = sorted((one for one in book.people if one.answer != "no"), key=lambda one: one.key not in here)
        matches = company.counted(store)
        if trouble := store.trouble():
            raise trouble
    if args.json:
        rows = [
            {
                "name": one.name,
                "here": one.key in here,
                "friend": one.answer == "yes" and (one.key in here or bool(one.seen)),
                "last_here": datetime.fromtimestamp(one.seen, UTC).isoformat(timespec="seconds") if one.seen else None,
                "ratings": {each.game: each.rating for each in here.get(one.key, one).ratings},
                **company.together(matches, one.key)._asdict(),
            }
            for one in people
        ]
        print(json.dumps(rows))
        return 0
    lines = [words("friends-hidden")] if is_hidden else []
    for one in people:
        state = whereabouts(words, one, here.get(one.key))
        lines.append(words("sentence", text=words("item-value", label=known_as(words, one.name), value=state)))
    print("\n".join(lines) or words("friends-none"))
    return 0


async def _ask(book: AddressBook, settings: Settings, deadline: float) -> "dict[str, Status]":
    from tricktalk.net.network import Network
    from tricktalk.net.online import Online

    network, survey = Network(lambda news: news()), Survey()
    here: dict[str, Status] = {}
    online = Online(book, network, survey, lambda: settings, survey, is_sociable=True)
    online.circle.only_asks = True
    online.look()
    with suppress(TimeoutError):
        async with asyncio.timeout(max(deadline - time.monotonic(), LEAST)):
            while len(here) < len(book.friends):
                await survey.has_news.wait()
                survey.has_news.clear()
                here |= online.circle.here
    online.close()
    await network.close(seconds=0.3)
    if online.trouble:
        raise online.trouble
    return here
