"""Play with friends, in the main menu: who is here, and the ways to a table."""

from datetime import date, datetime
from functools import partial

from tricktalk.app.controller import App
from tricktalk.app.features import clipboard
from tricktalk.app.features.friends import friend_list, kept
from tricktalk.app.features.friends.menus import call_items
from tricktalk.app.features.friends.panels import TABLE_MENU
from tricktalk.app.features.friends.presence import online, pending_calls
from tricktalk.app.features.friends.tables import go, new_table, new_visit, same_again, sit_down
from tricktalk.app.features.options.values import option_item
from tricktalk.app.features.progress.matches import close_with
from tricktalk.app.panels.panel import Item, Panel
from tricktalk.app.telling.people import known_as, some_names
from tricktalk.app.visit import Visit
from tricktalk.engine.errors import TricktalkError
from tricktalk.match.company import last_evening
from tricktalk.narration import dates
from tricktalk.net.address_book import Hosted, Visited
from tricktalk.net.invites import LONGEST_TEXT, find_invite
from tricktalk.options import OPTIONS

MOST_AWAY = 5  # friends who are listed here without being here

# What `at_entrance` calls


def come_online(app: App) -> None:
    online(app)


def open_friends(app: App) -> None:
    trouble = None
    try:
        online(app).look()
    except TricktalkError as error:
        trouble = error
    app.opens(friends_menu, trouble)()


def answer_or_open(app: App) -> None:
    """J, away from a table."""
    if len(calls := pending_calls(app)) == 1:
        open_call(app, *calls)
    else:
        open_friends(app)


def open_call(app: App, key: str) -> None:
    app.opens(friend_list.call_menu, key)()


def open_everyone(app: App) -> None:
    online(app).circle.look()
    app.opens(friend_list.everyone)()


def go_back(app: App, match: int) -> None:
    if table := online(app).book.table_of(match):
        go(app, table)
    else:  # Its end has come meanwhile.
        app.panels.refresh()
        app.refuse("farewell-closed")
        app.locate()


def ask_to_befriend(app: App, visit: Visit) -> None:
    friend_list.ask_to_befriend(app, visit)


# The menu


def friends_menu(app: App, trouble: TricktalkError | None) -> Panel:
    words, settings, window = app.words, app.settings, online(app)
    book, here = window.book, window.circle.here
    people, tables = book.people, book.tables
    friends = [one for one in people if one.answer == "yes"]
    listed = [one for one in friends if one.key in here] + [one for one in friends if one.key not in here][:MOST_AWAY]
    # Someone who waits for players comes before opening a second table.
    hosts = [one for one in listed if one.key in here and here[one.key].doing.takes_players]
    awaiting = book.awaiting
    others = [table for table in tables if table not in awaiting]
    items = [
        *call_items(app),
        *(Item(kept.label_of(app, table), partial(go, app, table)) for table in awaiting),
        *friend_list.friend_items(app, hosts),
        *_same_again(app),
        *friend_list.friend_items(app, (one for one in listed if one not in hosts)),
        Item(
            words("friends-open"),
            partial(go, app, new_table(settings)),
            words(f"game-{settings.game}"),
            help=words("about-open-table"),
        ),
        Item(words("friends-join"), partial(_join, app, watch=False), help=words("about-join-table")),
        Item(words("friends-watch"), partial(_join, app, watch=True)),
        *(Item(kept.label_of(app, table), partial(go, app, table), _state(app, table)) for table in others),
        *([Item(words("friends-all"), app.opens(friend_list.everyone))] if len(listed) < len(people) else []),
        *([Item(words("month-title"), app.opens(friend_list.month))] if friends else []),
        *(option_item(app, OPTIONS[key]) for key in ("name", "presence")[: 1 + bool(friends)]),
        *([Item(words("friends-discard"), app.opens(_kept_tables))] if tables else []),
    ]
    names = [known_as(words, one.name) for one in friends if one.key in here]
    lines = (_who_is_here(app, names, trouble),) if friends and not app.audience.on_pipe else ()
    return Panel("menu", words("main-friends"), tuple(items), lines, name=f"{TABLE_MENU} entrance")


def _who_is_here(app: App, names: list[str], trouble: TricktalkError | None) -> str:
    words, window = app.words, online(app)
    if names:
        return words("friends-here", names=some_names(words, names), count=len(names))
    if app.settings.presence == "hidden":
        return words("friends-hidden")
    if problem := trouble or window.trouble:
        return words.problem(problem)
    return words("friends-nobody" if window.has_relay else "net-no-relay-guest")


def _same_again(app: App) -> list[Item]:
    words, book = app.words, online(app).book
    if not (evening := last_evening(app.store)):
        return []
    others = [part for part in evening.seated.values() if part.key != evening.me]
    if not any(book.is_friend(part.key) for part in others):
        return []
    names = words.join(known_as(words, person.name if (person := book.person(one.key)) else one.name) for one in others)
    what = words("friends-again-what", game=words(f"game-{evening.plan.game.name}"), names=names)
    return [Item(words("friends-again"), partial(same_again, app, evening), what, help=words("about-again"))]


def _state(app: App, table: Hosted | Visited) -> str:
    return "" if table.match else app.words("kept-no-match")


def _kept_tables(app: App) -> Panel:
    words, items = app.words, []
    for table in sorted(online(app).book.tables, key=lambda table: not table.match):
        when = dates.moment(words, datetime.fromtimestamp(table.used), date.today())
        if isinstance(table, Hosted):
            label = words("kept-own-table", game=words(f"game-{table.roster.plan.game.name}"), date=when)
        else:
            name = known_as(words, table.host) if table.host else words("person-host")
            label = words("kept-table", name=name, date=when)
        question, discard = words("ask-discard-table"), partial(_discard, app, table)
        ask = partial(app.panels.ask, question, discard, words("sentence", text=label))
        items.append(Item(label, ask, _state(app, table)))
    return Panel("menu", words("friends-discard"), tuple(items))


def _discard(app: App, table: Hosted | Visited) -> None:
    window = online(app)
    with app.refusing_errors():
        window.turns.take(for_table=False)  # Another window may be at that table.
        window.book.discard_table(table)
        window.settle()
        close_with(app, "table-discarded")


def _join(app: App, watch: bool) -> None:
    try:
        invite = find_invite(clipboard.paste())
    except TricktalkError as error:
        app.opens(_invite_field, watch, None if error.code == "invite-none" else error)()
    else:
        go(app, new_visit(app.settings, invite, watch))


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
