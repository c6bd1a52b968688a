"""The list of friends, what can be done with each, and the question that makes one."""

from collections.abc import Iterable
from datetime import date, datetime
from functools import partial

from tricktalk.app.controller import App
from tricktalk.app.features.friends import statuses, tables
from tricktalk.app.features.friends.panels import TABLE_MENU
from tricktalk.app.features.friends.presence import call_sentence, name_of, online, pending_calls
from tricktalk.app.features.friends.seats import name_field
from tricktalk.app.features.friends.tables import Wishes
from tricktalk.app.features.progress.matches import close_with
from tricktalk.app.panels.panel import Item, Panel, Row, page
from tricktalk.app.telling.people import known_as
from tricktalk.app.visit import Visit
from tricktalk.match import company
from tricktalk.match.names import LONGEST_CHAT, plain_chat
from tricktalk.narration import dates
from tricktalk.net.address_book import Friend

SLIP = 1.5  # seconds after the question in which an Enter was still meant for the match


def friend_items(app: App, people: Iterable[Friend]) -> list[Item]:
    """Those who are here come first."""
    words, here = app.words, online(app).circle.here
    return [
        Item(
            known_as(words, one.name), app.opens(_friend, one.key), statuses.whereabouts(words, one, here.get(one.key))
        )
        for one in sorted(people, key=lambda one: (one.key not in here, one.answer != "yes"))
    ]


def everyone(app: App) -> Panel:
    items = friend_items(app, online(app).book.people) or [Item(app.words("friends-none"))]
    return Panel("menu", app.words("friends-all"), tuple(items), name=f"{TABLE_MENU} everyone")


def _friend(app: App, key: str) -> Panel:
    words, window, name = app.words, online(app), name_of(app, key)
    record = Item(words("friend-record"), app.opens(_record, key))
    if not window.book.is_friend(key):
        items = [
            Item(words("friend-say-yes"), app.opens(_question, [key])),
            record,
            Item(
                words("friend-forget"),
                partial(app.panels.ask, words("ask-forget", name=name), partial(_forget, app, key)),
            ),
        ]
    else:
        remove = partial(app.panels.ask, words("ask-unfriend", name=name), partial(_remove, app, key))
        items = [
            *_meetings(app, key),
            Item(words("friend-write"), app.opens(_message_field, key)),
            *([Item(words("friend-messages"), app.opens(_messages, key))] if window.book.notes(key) else []),
            record,
            Item(words("friend-remove"), remove),
        ]
    return Panel("menu", name, tuple(items), name=f"{TABLE_MENU} friend")


def _meetings(app: App, key: str) -> list[Item]:
    """Someone who is hidden sees no table, and may try anyway."""
    words, visit, status = app.words, app.friends, online(app).circle.here.get(key)
    is_hidden, items = app.settings.presence == "hidden", []
    if visit and visit.roster and (person := visit.roster.person(key)) and not person.away:
        return []
    if is_hidden or (status and status.doing.what == "open-table"):
        if status is None or status.doing.takes_players:
            items.append(Item(words("friend-join"), partial(_join, app, key, watch=False)))
        items.append(Item(words("friend-watch"), partial(_join, app, key, watch=True)))
    if not is_hidden and (visit is None or (visit.role == "host" and visit.roster)):
        items.append(Item(words("friend-call"), partial(_call, app, key)))
    return items


def _join(app: App, key: str, watch: bool) -> None:
    tables.go(app, tables.friends_table(app, key, watch))


def _call(app: App, key: str) -> None:
    if visit := app.friends:
        while app.panels.kind == "menu":
            app.panels.pop()
        tables.call(app, visit, [key])
    else:
        tables.go(app, tables.new_table(app.settings), Wishes(calls=[key]))


def _remove(app: App, key: str) -> None:
    online(app).circle.answer([key], yes=False)
    online(app).settle()
    close_with(app, "friend-removed")


def _forget(app: App, key: str) -> None:
    online(app).book.forget(key)
    close_with(app, "friend-forgotten")


# Calls


def call_menu(app: App, key: str) -> Panel:
    def answer() -> None:
        kept = online(app).book.table_of(call.match)
        tables.go(app, kept or tables.friends_table(app, key, watch=False))

    def decline() -> None:
        online(app).circle.decline(key)
        close_with(app, "call-declined")

    if (found := pending_calls(app).get(key)) is None:
        return page(name_of(app, key), [app.words("call-over")])
    call, items = found, (Item(app.words("call-accept"), answer), Item(app.words("call-decline"), decline))
    return Panel("menu", call_sentence(app, key, call), items)


# Messages


def _message_field(app: App, key: str) -> Panel:
    def accept(text: str) -> None:
        if not plain_chat(text):
            app.panels.back()
            return
        with app.refusing_errors():
            is_here = online(app).circle.write(key, text)
            app.panels.pop()
            if not is_here:
                app.announcer.say(app.words("message-waits", name=name_of(app, key)))
            app.locate()

    return Panel("field", app.words("message-to", name=name_of(app, key)), accept=accept, longest=LONGEST_CHAT)


def _messages(app: App, key: str) -> Panel:
    words, items = app.words, []
    for note in online(app).book.notes(key):
        when = dates.moment(words, datetime.fromtimestamp(note.written), date.today())
        name, sentence = words("place-you") if note.own else name_of(app, key), "message-past"
        items.append(
            Item(
                words(
                    "message-past-waiting" if note.own and note.waits else sentence,
                    name=name,
                    date=when,
                    text=note.text,
                )
            )
        )
    return Panel("page", words("friend-messages"), tuple(items), start=len(items) - 1)


# What adds up


def _record(app: App, key: str) -> Panel:
    record = company.together(company.counted(app.store), key)
    words, name, window = app.words, name_of(app, key), online(app)
    known = window.circle.here.get(key) or window.book.person(key)
    ratings = statuses.rating_lines(words, name, known.ratings if known and window.book.is_friend(key) else ())
    return page(words("friend-record"), [*statuses.record_lines(words, name, record), *ratings])


def month(app: App) -> Panel:
    words, friends, items = app.words, {friend.key for friend in online(app).book.friends}, []
    for place in company.month_table(company.counted(app.store), friends, date.today()):
        name = name_of(app, place.key) if place.key else words("place-you")
        row = Row(name, (str(place.won), words("table-stat-of", total=place.played)), share=place.won / place.played)
        items.append(Item(words("month-place", name=name, won=place.won, count=place.played), rows=(row,)))
    return Panel("page", words("month-title"), tuple(items) or (Item(words("month-none")),))


# Becoming friends


def ask_to_befriend(app: App, visit: Visit) -> None:
    """Once, of those who sat at the table. To leave it unanswered is to say no."""
    people, window = visit.told_people, online(app)
    others = [one.key for one in people.roster.members if one.key != people.key and one.key not in visit.chat.muted]
    keys = [key for key in others if (person := window.book.person(key)) and not person.answer]
    if keys and people.me in people.roster.members:
        window.circle.answer(keys, yes=False)
        app.opens(_question, keys, {one.key: people.name(one) for one in people.roster.members})()
        if (top := app.panels.top) and not app.audience.typed:
            top.is_unheard = True
            app.jobs.after(SLIP, partial(setattr, top, "is_unheard", False))


def _question(app: App, keys: list[str], names: dict[str, str] | None = None, later: tuple[str, ...] = ()) -> Panel:
    """`later` are asked about next, one by one."""

    def ask_next(rest: tuple[str, ...]) -> None:
        if rest:
            app.opens(_question, [rest[0]], names, rest[1:])()
        else:
            app.panels.refresh()
            app.locate()

    def answer(yes: bool) -> None:
        app.panels.pop()
        if yes and not app.settings.own_name:
            app.opens(name_field, app.friends, partial(settle, yes), words("befriend-name"))()
        else:
            settle(yes)

    def settle(yes: bool) -> None:
        if yes:
            online(app).circle.answer(keys, yes=True)
            online(app).settle()
        if yes or names:
            app.announcer.say(words("befriend-said-yes" if yes else "befriend-said-no"))
        ask_next(later)

    words = app.words
    items = [Item(words("answer-no"), partial(answer, False)), Item(words("answer-yes"), partial(answer, True))]
    if keys[1:]:
        items.append(Item(words("befriend-each"), app.panels.closing(partial(ask_next, tuple(keys)))))
    called = words.join(names[key] if names else name_of(app, key) for key in keys)
    question = words("befriend-question-several" if keys[1:] else "befriend-question", names=called)
    return Panel("menu", words("friend-say-yes"), tuple(items), (question,), insists=True, name="befriend")
