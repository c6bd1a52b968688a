"""Play with friends, in the main menu: opening a table, joining one, or going back to one."""

from datetime import date, datetime
from functools import partial

from msgspec.structs import replace

from tricktalk.app.controller import App
from tricktalk.app.features import clipboard
from tricktalk.app.features.friends.news import Newsreader
from tricktalk.app.features.options.values import option_item
from tricktalk.app.features.progress.matches import close_with
from tricktalk.app.panels.panel import Item, Panel
from tricktalk.app.visit import Visit
from tricktalk.engine.errors import TricktalkError
from tricktalk.match.roster import Plan
from tricktalk.narration import dates
from tricktalk.net import keys
from tricktalk.net.address_book import AddressBook, Friend, Hosted, Visited
from tricktalk.net.hosting import HostLink, NewTable
from tricktalk.net.invites import LONGEST_TEXT, Invite, find_invite
from tricktalk.net.joining import GuestLink
from tricktalk.options import OPTIONS, Settings

PATIENCE = 2.0  # seconds before a wait for the table is worth a word


def new_table(settings: Settings) -> NewTable:
    plan = Plan.chosen_in(settings).among_friends()
    return NewTable(plan, _name(settings), settings.network == "local", settings.relay)


def new_visit(settings: Settings, invite: Invite, watch: bool) -> Visited:
    id = invite.address.key + invite.secret
    return Visited(id, 0, invite, "", _name(settings), watch, settings.network == "local")


def _name(settings: Settings) -> str:
    return settings.name or settings.name_you


def sit_down(app: App, table: NewTable | Hosted | Visited, by_command: bool = False) -> None:
    """Raises TricktalkError."""
    book, address = AddressBook(app.store), table.invite.address if isinstance(table, Visited) else None
    if address and address.key == keys.public_key(book.private_key):
        raise TricktalkError("invite-own")
    if not (isinstance(table, Visited) and (table.local or table.invite.address.local)):
        book.lock()
    app.end_visits()
    app.visit = visit = Visit(app, "guest" if address else "host")
    news = Newsreader(app, visit, book, address, by_command)
    if isinstance(table, Visited):
        visit.link = GuestLink(table, book, app.network(), news)
    else:
        if isinstance(table, Hosted):
            app.preferences.follow(table.seating.roster.plan.game, table.seating.roster.plan.players)
        visit.link = HostLink(table, book, app.network(), app.jobs, news, lambda: app.settings.speed == "instant")
    if not app.audience.typed:
        visit.after(PATIENCE, lambda: visit.roster or app.opens(_waiting)())


def _go(app: App, table: NewTable | Hosted | Visited) -> None:
    with app.refusing_errors():
        sit_down(app, table)


def friends_menu(app: App) -> Panel:
    words, settings, book = app.words, app.settings, AddressBook(app.store)
    tables, game = _matches_first(book), words(f"game-{settings.game}")
    items = [
        Item(words("friends-open"), partial(_go, app, new_table(settings)), game, help=words("about-open-table")),
        Item(words("friends-join"), partial(_join, app, watch=False), help=words("about-join-table")),
        *(Item(_table_label(app, table), partial(_go, app, table), _state(app, table)) for table in tables),
        *([Item(words("friends-knock"), app.opens(_friends, book))] if book.friends else []),
        Item(words("friends-watch"), partial(_join, app, watch=True)),
        *(option_item(app, OPTIONS[key]) for key in ("name", "network", "relay")),
        *([Item(words("friends-discard"), app.opens(_kept_tables, book))] if tables else []),
    ]
    return Panel("menu", words("main-friends"), tuple(items))


def _matches_first(book: AddressBook) -> list[Hosted | Visited]:
    return sorted(book.tables, key=lambda table: not table.match)


def _state(app: App, table: Hosted | Visited) -> str:
    return "" if table.match else app.words("kept-no-match")


def _table_label(app: App, table: Hosted | Visited) -> str:
    words = app.words
    if isinstance(table, Hosted):
        return words("friends-back-own", game=words(f"game-{table.seating.roster.plan.game.name}"))
    return words("friends-back", name=table.host or words("person-host"))


def _kept_tables(app: App, book: AddressBook) -> Panel:
    words, items = app.words, []
    for table in _matches_first(book):
        when = dates.moment(words, datetime.fromtimestamp(table.used), date.today())
        if isinstance(table, Hosted):
            label = words("kept-own-table", game=words(f"game-{table.seating.roster.plan.game.name}"), date=when)
        else:
            label = words("kept-table", name=table.host or words("person-host"), date=when)
        discard = partial(_discard, app, book, table)
        items.append(
            Item(
                label,
                partial(app.panels.ask, words("ask-discard-table"), discard, words("sentence", text=label)),
                _state(app, table),
            )
        )
    return Panel("menu", words("friends-discard"), tuple(items))


def _discard(app: App, book: AddressBook, table: Hosted | Visited) -> None:
    with app.refusing_errors():
        book.lock()  # Another window may be at that table.
        book.discard_table(table)
        book.unlock()
        close_with(app, "table-discarded")


def _friends(app: App, book: AddressBook) -> Panel:
    words = app.words
    items = (Item(one.name or words("person-nameless"), app.opens(_friend, book, one)) for one in book.friends)
    return Panel("menu", words("friends-knock"), tuple(items))


def _friend(app: App, book: AddressBook, friend: Friend) -> Panel:
    def forget() -> None:
        book.forget(friend.key)
        app.panels.pop()
        app.locate()

    words, settings = app.words, app.settings
    name = friend.name or words("person-nameless")
    knock = Invite(replace(friend.address, relay=friend.address.relay or settings.relay, local=False))
    items = (
        Item(words("friend-knock"), partial(_go, app, new_visit(settings, knock, watch=False))),
        Item(words("friend-forget"), partial(app.panels.ask, words("ask-forget", name=name), forget)),
    )
    return Panel("menu", name, items)


def _join(app: App, watch: bool) -> None:
    try:
        invite = find_invite(clipboard.paste())
    except TricktalkError as error:
        app.opens(_invite_field, watch, None if error.code == "invite-none" else error)()
    else:
        _go(app, new_visit(app.settings, invite, watch))


def _invite_field(app: App, watch: bool, fault: TricktalkError | None) -> Panel:
    def accept(text: str) -> None:
        try:
            sit_down(app, new_visit(app.settings, find_invite(text), watch))
        except TricktalkError as error:
            app.announcer.refuse(words.problem(error))
            if error.code not in ("invite-cut-off", "invite-damaged"):  # Those can be mended.
                app.panels.empty_field()

    words = app.words
    lines = (words.problem(fault) if fault else words("invite-not-on-clipboard"), words("invite-paste"))
    return Panel("field", words("room-invite"), lines=lines, accept=accept, longest=LONGEST_TEXT, takes_paste=True)


def _waiting(app: App) -> Panel:
    return Panel("main", app.words("main-friends"), (Item(app.words("room-not-yet")),), closed=app.leave)
