"""The lobby, the menu of a table whose match has begun, and leaving."""

from collections.abc import Iterator
from functools import partial

from tricktalk.app.controller import App
from tricktalk.app.features.friends import at_entrance
from tricktalk.app.features.friends.chat import chat_menu
from tricktalk.app.features.friends.invite import invite_menu
from tricktalk.app.features.friends.panels import TABLE_MENU, send, table_panel
from tricktalk.app.features.friends.seats import (
    name_field,
    open_seats,
    partner_items,
    people_menu,
    seat_item,
    seats_menu,
)
from tricktalk.app.features.options.groups import open_options
from tricktalk.app.panels.panel import Action, Item, Panel
from tricktalk.app.visit import Visit
from tricktalk.match import messages as m
from tricktalk.match.roster import Person


def open_table_menu(app: App, visit: Visit) -> None:
    if app.panels.kind == "main":
        app.panels.refresh(0)  # The lobby is open already, and what is pressing is at its top.
    app.opens(waiting if not visit.roster else _table_menu if app.presenter else lobby, visit)()


def waiting(app: App, visit: Visit) -> Panel:
    """Until the table has let the player in."""
    words = app.words
    items = (*_carrying(app, visit), *call_items(app), Item(words("room-not-yet")))
    return Panel("main", words("main-friends"), items, start=len(items) - 1, closed=app.leave, name=TABLE_MENU)


def lobby(app: App, visit: Visit) -> Panel:
    """Before a match, and while one waits for its people to come back."""
    words, roster, items = app.words, visit.people.roster, list(_pressing(app, visit))
    start, lines = len(items), () if visit.role == "host" else (words("lobby-waiting"),)
    if roster.match:
        lines = (visit.people.awaited(),) if roster.awaited else ()
        items += [Item(words("room-people"), app.opens(people_menu, visit)), *_delays(app, visit)]
        items += _running(app, visit) if visit.role == "host" else []
    elif visit.role == "host":
        items += [
            Item(words("lobby-start"), partial(_start, app, visit)),
            *partner_items(app, visit),
            Item(words("room-invite"), app.opens(invite_menu, visit)),
            Item(words("lobby-rules"), partial(open_options, app)),
            *_switches(app, visit),
        ]
    items += [item for item in _common(app, visit) if item.label not in [one.label for one in items]]
    title = words("lobby-title", game=words(f"game-{roster.plan.game.name}"))
    return Panel("main", title, tuple(items), lines, start=start, closed=app.leave, name=TABLE_MENU)


def _start(app: App, visit: Visit) -> None:
    begin = partial(send, app, visit, m.Start())
    begin() if visit.people.roster.members[1:] else app.panels.ask(app.words("ask-start-alone"), begin)


def _table_menu(app: App, visit: Visit) -> Panel:
    """What is most pressing comes first."""
    items = [*_pressing(app, visit), *_delays(app, visit), *(_running(app, visit) if visit.role == "host" else [])]
    return Panel("menu", app.words("command-friends"), (*items, *_common(app, visit)), name=TABLE_MENU)


def _running(app: App, visit: Visit) -> Iterator[Item]:
    """The host's, once a match has begun."""
    words, roster = app.words, visit.people.roster
    to_lobby = partial(send, app, visit, m.Replan(roster.plan))
    if visit.under_way:
        pause = partial(send, app, visit, m.Pause(not roster.paused))
        yield Item(words("room-go-on" if roster.paused else "room-pause"), pause)
        yield Item(words("room-end-match"), partial(app.panels.ask, words("ask-end-match"), to_lobby))
    else:
        yield Item(words("room-to-lobby"), to_lobby)
    yield from _switches(app, visit)
    yield Item(words("room-invite"), app.opens(invite_menu, visit))


def _pressing(app: App, visit: Visit) -> Iterator[Item]:
    """What waits for the player's answer."""
    people, words = visit.people, app.words
    yield from _carrying(app, visit)
    for person in people.roster.asks:
        yield seat_item(app, visit, person, person.seat or 0)
        yield Item(words("room-say-no", name=people.name(person)), partial(send, app, visit, m.DenySeat(person.key)))
    yield from call_items(app)


def call_items(app: App) -> Iterator[Item]:
    for key, name in app.presence.callers().items() if app.presence else ():
        yield Item(app.words("call-item", name=name), partial(at_entrance, app, "open_call", key))


def _carrying(app: App, visit: Visit) -> Iterator[Item]:
    def carry_on() -> None:
        with app.refusing_errors():
            visit.carry_on()

    if visit.may_carry_on:
        yield Item(app.words("carry-item"), carry_on, help=app.words("about-carry"))


def _delays(app: App, visit: Visit) -> Iterator[Item]:
    """What can be done about those whom the table waits for."""
    people, words, is_host = visit.people, app.words, visit.role == "host"
    if not (people.me and visit.under_way and visit.link.linked):
        return
    turn = visit.latest.view.turn if visit.latest else None
    others = [person for person in people.roster.people if person != people.me and not person.stand_in]
    for person in others:
        if is_host and (person.away or person.nudged):
            stand_in = partial(send, app, visit, m.StandIn(person.key))
            yield Item(words("room-stand-in", name=people.name(person)), stand_in)
    due = people.roster.awaited if turn is None else (turn,)
    silent = [people.name(person) for person in others if person.seat in due and not (person.away or person.nudged)]
    if silent and not people.roster.paused and (is_host or people.me.seat is not None):
        yield Item(words("room-nudge", names=words.join(silent)), partial(send, app, visit, m.Nudge()))
    if is_host and turn is None:
        deal = partial(send, app, visit, m.DealNow())
        yield Item(words("room-deal-without" if people.roster.undealt else "room-deal-now"), deal)


def _switches(app: App, visit: Visit) -> Iterator[Item]:
    def switch(name: str, on: bool, request: m.Request) -> Item:
        def flip() -> None:
            send(app, visit, request)
            if name == "private":  # The others are told of aids, and the host with them.
                app.announcer.say(words("room-private-off" if on else "room-private-on"))

        return Item(words(f"room-{name}"), flip, words("value-on" if on else "value-off"), help=words(f"about-{name}"))

    words, roster = app.words, visit.people.roster
    yield switch("aids", roster.aids, m.AllowAids(not roster.aids))
    if app.store.has_friends():
        yield switch("private", roster.private, m.MakePrivate(not roster.private))


def _common(app: App, visit: Visit) -> list[Item]:
    words, people, has_friends = app.words, visit.people, app.store.has_friends()
    may_sit = people.me in people.roster.watchers and open_seats(people)
    friends = Item(
        words("room-call" if visit.role == "host" and has_friends else "friends-all"),
        partial(at_entrance, app, "open_everyone"),
    )
    return [
        *([Item(words("room-take-seat"), app.opens(seats_menu, visit))] if may_sit else []),
        Item(words("room-people"), app.opens(people_menu, visit)),
        *([friends] if has_friends or (people.roster.match and not visit.under_way) else []),
        Item(words("chat-title"), app.opens(chat_menu, visit)),
        Item(words("option-name"), app.opens(name_field, visit), people.name(people.me) if people.me else ""),
        Item(words("room-leave"), app.leave),
    ]


def ask_to_leave(app: App, visit: Visit) -> None:
    if visit.roster and (visit.link.linked or visit.under_way):
        app.opens(_leaving, visit)()
    else:
        _leave(app, visit, for_good=False)


def _leaving(app: App, visit: Visit) -> Panel:
    def hand_over(heir: Person) -> None:
        visit.hand_over(heir.key)
        _leave(app, visit, for_good=False)

    def ask_to_hand_over(heir: Person) -> None:
        warnings = [words("leave-deals-anew")] if visit.latest and visit.latest.view.turn is not None else []
        app.panels.ask(words("ask-hand-over", name=visit.people.name(heir)), partial(hand_over, heir), *warnings)

    words, is_seated = app.words, visit.people.me not in visit.people.roster.watchers
    if visit.role == "host":
        keep, close = "leave-keep-table", "leave-close-table"
    else:
        keep, close = "leave-keep-seat", "leave-give-up" if is_seated else "room-leave"
    end: Action = partial(_leave, app, visit, for_good=True)
    if visit.role == "host" and visit.under_way:
        end = partial(app.panels.ask, words("ask-end-match"), end)
    items = [Item(words(close), end)]
    if visit.under_way and (visit.role == "host" or is_seated):
        heirs = [one for one in visit.people.roster.members[1:] if not one.away and visit.role == "host"]
        items[:0] = [
            Item(words(keep), partial(_leave, app, visit, for_good=False)),
            *(
                Item(words("leave-hand-over", name=visit.people.name(one)), partial(ask_to_hand_over, one))
                for one in heirs
            ),
        ]
    return table_panel("leave", words("room-leave"), items)


def _leave(app: App, visit: Visit, for_good: bool) -> None:
    visit.leave(for_good)
    if app.audience.is_script:
        app.end()
    else:
        app.open_main_menu()
