"""Kept tables in words. The main menu needs them before iroh is loaded."""

import time

from tricktalk.app.controller import App
from tricktalk.app.telling.people import People, known_as
from tricktalk.match.company import companies
from tricktalk.net.address_book import AddressBook, Hosted, Visited


def latest_awaiting(app: App, seconds: float) -> Hosted | Visited | None:
    tables = (one for one in AddressBook(app.store).awaiting if time.time() - one.used < seconds)
    return next((table for table in tables if company_of(app, table)), None)


def company_of(app: App, table: Hosted | Visited) -> str:
    """The other people of its match."""
    if not (roster := table.roster):
        return ""
    found = companies(app.store).find(table.match)
    people = People(app.audience, roster, found.me if found else roster.host.key)
    return app.words.join(people.name(one) for one in roster.members if one.key != people.key)


def label_of(app: App, table: Hosted | Visited) -> str:
    words = app.words
    if table.roster is None:
        assert isinstance(table, Visited)
        return words("friends-back", name=known_as(words, table.host) if table.host else words("person-host"))
    game = words(f"game-{table.roster.plan.game.name}")
    if table.match and (names := company_of(app, table)):
        return words("friends-back-match", game=game, names=names)
    return words("friends-back-own", game=game)
