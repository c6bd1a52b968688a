"""Play with friends, in the main menu: opening a table, joining one, or going back to one."""

from functools import partial
from importlib import import_module

from tricktalk.app.controller import App
from tricktalk.app.features import clipboard
from tricktalk.app.features.options.values import option_item
from tricktalk.app.friends.controls import CompanyControls
from tricktalk.app.friends.hosting import Hosting
from tricktalk.app.friends.intents import Forget, GoBack, Join, Knock, OpenTable
from tricktalk.app.friends.joining import Joining
from tricktalk.app.friends.visit import Visit
from tricktalk.app.intents import CloseAnd, Locate, MainMenu, Open
from tricktalk.app.panels.common import ask
from tricktalk.app.panels.panel import Intent, Item, Panel
from tricktalk.app.telling.audience import Audience
from tricktalk.engine.errors import TricktalkError
from tricktalk.match.new_room import NewRoom, chosen_plan
from tricktalk.narration.words import Words
from tricktalk.net.address_book import AddressBook, Friend, Hosted, Visited
from tricktalk.net.invites import LONGEST_TEXT, Invite, find_invite
from tricktalk.options import OPTIONS, Settings

PATIENCE = 2.0  # seconds before a wait for the table is worth a word


def check_available() -> None:
    try:
        import_module("iroh")
    except (ImportError, OSError):
        raise TricktalkError("friends-unavailable") from None


def new_room(settings: Settings) -> NewRoom:
    return NewRoom(chosen_plan(settings), _name(settings), settings.network == "local", settings.relay)


def new_visit(settings: Settings, invite: Invite, watch: bool) -> Visited:
    return Visited(0, invite, "", _name(settings), watch, settings.network == "local")


def _name(settings: Settings) -> str:
    return settings.name or settings.name_you


def sit_down(app: App, book: AddressBook, table: NewRoom | Hosted | Visited, by_command: bool = False) -> None:
    if not (isinstance(table, Visited) and (table.local or table.invite.address.local)):
        book.lock()
    app.matches.seat(None)
    if isinstance(table, Visited):
        visit: Visit = Joining(app, book, table, by_command)
    else:
        if isinstance(table, Hosted):
            plan = table.seating.roster.plan
            app.preferences.follow(plan.game, plan.players)
        visit = Hosting(app, book, table, by_command)
    app.company = CompanyControls(visit)
    if not app.audience.typed:
        visit.after(PATIENCE, lambda: None if visit.roster else app.panels.open(_waiting))


def carry_out(app: App, intent: Intent) -> Intent | None:
    book, settings = AddressBook(), app.settings
    try:
        check_available()
        match intent:
            case OpenTable():
                sit_down(app, book, new_room(settings))
            case Join(watch, None):
                try:
                    invite = find_invite(clipboard.paste())
                except TricktalkError as error:
                    return Open(partial(_invite_field, watch, None if error.code == "invite-none" else error))
                sit_down(app, book, new_visit(settings, invite, watch))
            case Join(watch, str(text)):
                sit_down(app, book, new_visit(settings, find_invite(text), watch))
            case Knock(Friend(_, address)):
                address = address._replace(relay=address.relay or settings.relay, local=False)
                sit_down(app, book, new_visit(settings, Invite(address), watch=False))
            case Forget(friend):
                book.forget(friend.address.key)
                app.panels.refresh()
                return Locate()
            case GoBack(table):
                sit_down(app, book, table)
            case _:
                return Open(_friends_menu)
    except TricktalkError as error:
        app.announcer.refuse(app.words.problem(error))
        can_be_mended = error.code in ("invite-cut-off", "invite-damaged")
        if app.panels.kind == "field" and not can_be_mended:
            app.panels.empty_field()
    finally:
        for notice in book.take_notices():
            app.announcer.say(app.words.problem(notice))
    return None


def _friends_menu(audience: Audience) -> Panel:
    words, contents = audience.words, AddressBook().contents
    items = [
        Item(
            words("friends-open"), OpenTable(), words(f"game-{audience.settings.game}"), help=words("about-open-table")
        ),
        Item(words("friends-join"), Join(watch=False), help=words("about-join-table")),
        *(Item(_table_label(words, table), GoBack(table)) for table in contents.tables),
        *([Item(words("friends-knock"), Open(_friends))] if contents.friends else []),
        Item(words("friends-watch"), Join(watch=True)),
        *(option_item(OPTIONS[key], audience) for key in ("name", "network", "relay")),
    ]
    return Panel("menu", words("main-friends"), tuple(items))


def _table_label(words: Words, table: Hosted | Visited) -> str:
    if isinstance(table, Hosted):
        return words("friends-back-own", game=words(f"game-{table.seating.roster.plan.game.name}"))
    return words("friends-back", name=table.host or words("person-host"))


def _friends(audience: Audience) -> Panel:
    words, friends = audience.words, AddressBook().contents.friends
    items = (Item(friend.name or words("person-nameless"), Open(partial(_friend, friend))) for friend in friends)
    return Panel("menu", words("friends-knock"), tuple(items))


def _friend(friend: Friend, audience: Audience) -> Panel:
    words = audience.words
    name = friend.name or words("person-nameless")
    forget = ask(words("ask-forget", name=name), CloseAnd(Forget(friend)))
    return Panel("menu", name, (Item(words("friend-knock"), Knock(friend)), Item(words("friend-forget"), forget)))


def _invite_field(watch: bool, fault: TricktalkError | None, audience: Audience) -> Panel:
    words = audience.words
    lines = (words.problem(fault) if fault else words("invite-not-on-clipboard"), words("invite-paste"))
    accept = partial(Join, watch)
    return Panel("field", words("room-invite"), lines=lines, accept=accept, longest=LONGEST_TEXT, takes_paste=True)


def _waiting(audience: Audience) -> Panel:
    words = audience.words
    return Panel("main", words("main-friends"), (Item(words("room-not-yet")),), closed=MainMenu())
