"""The lobby, the menu of a table whose match has begun, and the chat's field."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from tricktalk.app.controller import App
from tricktalk.app.features import clipboard
from tricktalk.app.features.friends import at_entrance
from tricktalk.app.features.options.groups import open_options
from tricktalk.app.panels.panel import Action, Item, Panel, page
from tricktalk.app.panels.stack import MOST_EXCESS
from tricktalk.app.telling.chat import text_of
from tricktalk.app.telling.people import People, known_as, objection_to
from tricktalk.app.visit import Visit
from tricktalk.match import messages as m
from tricktalk.match.names import LONGEST_CHAT, plain_name
from tricktalk.match.roster import Person

TABLE_MENU = "friends"  # A panel whose name begins so is built again when the table changes.
SPELLED = 5  # letters to a line


def _panel(name: str, title: str, items: list[Item]) -> Panel:
    return Panel("menu", title, tuple(items), name=f"{TABLE_MENU} {name}")


def refresh(app: App) -> None:
    """The selection stays on its item while others come and go."""
    if (top := app.panels.top) and top.item and top.panel.name.startswith(TABLE_MENU):
        label = top.item.label
        app.panels.refresh()
        labels = [item.label for item in top.panel.items]
        app.panels.refresh(labels.index(label) if label in labels else top.panel.start)


def send(app: App, visit: Visit, request: m.Request) -> None:
    """During a match the table's menus close first, so that the telling goes on."""
    while app.presenter and app.panels.name.startswith(TABLE_MENU):
        app.panels.pop()
    if isinstance(request, m.Start | m.Replan | m.DealNow) and visit is app.visit:
        visit.ask(request)
    else:
        visit.send(request)


def open_table_menu(app: App, visit: Visit) -> None:
    if app.panels.kind == "main":
        app.panels.refresh(0)  # The lobby is open already, and what is pressing is at its top.
    app.opens(waiting if not visit.roster else _table_menu if app.presenter else lobby, visit)()


def waiting(app: App, visit: Visit) -> Panel:
    """Until the table has let the player in."""
    words = app.words
    items = (*_carrying(app, visit), Item(words("room-not-yet")))
    return Panel("main", words("main-friends"), items, start=len(items) - 1, closed=app.leave, name=TABLE_MENU)


def lobby(app: App, visit: Visit) -> Panel:
    """Before a match, and while one waits for its people to come back."""
    words, roster, items = app.words, visit.people.roster, list(_pressing(app, visit))
    start, lines = len(items), () if visit.role == "host" else (words("lobby-waiting"),)
    if roster.match:
        lines = (visit.people.awaited(),) if roster.awaited else ()
        items += [Item(words("room-people"), app.opens(_people, visit)), *_delays(app, visit)]
        items += _running(app, visit) if visit.role == "host" else []
    elif visit.role == "host":
        begin: Action = partial(send, app, visit, m.Start())
        if not roster.members[1:]:
            begin = partial(app.panels.ask, words("ask-start-alone"), begin)
        items += [
            Item(words("lobby-start"), begin),
            *_partners(app, visit),
            Item(words("room-invite"), app.opens(_invite, visit)),
            Item(words("lobby-rules"), partial(open_options, app)),
            *_switches(app, visit),
        ]
    items += [item for item in _common(app, visit) if item.label not in [one.label for one in items]]
    title = words("lobby-title", game=words(f"game-{roster.plan.game.name}"))
    return Panel("main", title, tuple(items), lines, start=start, closed=app.leave, name=TABLE_MENU)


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
    yield Item(words("room-invite"), app.opens(_invite, visit))


def _pressing(app: App, visit: Visit) -> Iterator[Item]:
    """What waits for the player's answer."""
    people, words = visit.people, app.words
    yield from _carrying(app, visit)
    for person in people.roster.asks:
        yield _seat_for(app, visit, person, person.seat or 0)
        yield Item(words("room-say-no", name=people.name(person)), partial(send, app, visit, m.DenySeat(person.key)))
    if app.presence and app.presence.online.circle.calls:
        from tricktalk.app.features.friends.friend_list import call_items

        yield from call_items(app)


def _seat_for(app: App, visit: Visit, person: Person, seat: int) -> Item:
    label = app.words("room-give-seat", name=visit.people.name(person), holder=visit.people.marked(seat))
    return Item(label, partial(send, app, visit, m.GiveSeat(person.key, seat)))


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
    silent = [people.name(person) for person in others if person.seat in due and not person.away]
    if silent and (is_host or people.me.seat is not None):
        yield Item(words("room-nudge", names=words.join(silent)), partial(send, app, visit, m.Nudge()))
    if is_host and turn is None:
        deal = partial(send, app, visit, m.DealNow())
        yield Item(words("room-deal-without" if people.roster.undealt else "room-deal-now"), deal)


def _partners(app: App, visit: Visit) -> Iterator[Item]:
    people = visit.people
    seat = _partner(people, people.me.seat) if people.me and people.me.seat is not None else None
    for person in people.roster.members[1:]:
        if seat is not None and person.seat != seat:
            move = partial(send, app, visit, m.Reseat(person.key, seat))
            yield Item(app.words("lobby-partner", name=people.name(person)), move)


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
    words, people = app.words, visit.people
    may_sit = people.me in people.roster.watchers and _open_seats(people)
    friends = Item(
        words("room-call" if visit.role == "host" else "friends-all"), partial(at_entrance, app, "open_everyone")
    )
    return [
        *([Item(words("room-take-seat"), app.opens(_free_seats, visit))] if may_sit else []),
        Item(words("room-people"), app.opens(_people, visit)),
        *([friends] if app.store.has_friends() else []),
        Item(words("chat-title"), app.opens(_chat, visit)),
        Item(words("option-name"), app.opens(_name_field, visit), people.name(people.me) if people.me else ""),
        Item(words("room-leave"), app.leave),
    ]


def _closes_and_sends(app: App, visit: Visit, request: m.Request) -> Action:
    return app.panels.closing(partial(send, app, visit, request))


# The invite


def give_invite(app: App, visit: Visit) -> None:
    """A hundred letters are no pleasure to hear, so they are said only where there is no other way."""
    if app.audience.is_script:
        app.announcer.say(visit.invite)
        return
    visit.invite_is_copied = copied = clipboard.copy(visit.invite, app.announcer)
    app.announcer.say(app.words("invite-copied" if copied else "invite-not-copied"))
    if not copied and app.audience.view == "text":
        app.announcer.say(visit.invite)
    elif not (copied or app.audience.by_ear) and app.presenter:  # Before a match it is below the seats.
        app.opens(_invite_page, [visit.invite])()


def _invite(app: App, visit: Visit) -> Panel:
    words, word = app.words, visit.invite
    spelled = [" ".join(word[start : start + SPELLED]) for start in range(0, len(word), SPELLED)]
    items = [
        Item(words("invite-copy"), app.panels.closing(partial(give_invite, app, visit))),
        Item(words("invite-show"), app.opens(_invite_page, [word])),
        Item(words("invite-spell"), app.opens(_invite_page, spelled)),
    ]
    return _panel("invite", words("room-invite"), items)


def _invite_page(app: App, lines: list[str]) -> Panel:
    return page(app.words("room-invite"), lines)


# People and seats


def _open_seats(people: People) -> list[int]:
    """Those of bots, and those that are kept for someone who may have come from another computer."""
    return [seat for seat in range(people.roster.plan.players) if not (one := people.roster.at(seat)) or one.away]


def _free_seats(app: App, visit: Visit) -> Panel:
    people = visit.people
    items = [
        Item(_seat(people, seat), _closes_and_sends(app, visit, m.AskForSeat(seat))) for seat in _open_seats(people)
    ]
    return _panel("seats", app.words("room-take-seat"), items)


def _seat(people: People, seat: int) -> str:
    """A seat is known by who has it, and by their partner."""
    name, partner = people.seat_name(seat), _partner(people, seat)
    if partner is None:
        return people.words("seat-of", name=name)
    return people.words("seat-with", name=name, partner=people.seat_name(partner))


def _swap(people: People, person: Person, seat: int) -> str:
    name, partner = people.seat_name(seat), _partner(people, seat)
    if partner is None or partner == person.seat:
        return people.words("seat-swap", name=name)
    return people.words("seat-swap-partner", name=name, partner=people.seat_name(partner))


def _partner(people: People, seat: int) -> int | None:
    game, players = people.roster.plan.game, people.roster.plan.players
    return next((other for other in range(players) if other != seat and game.side(other) == game.side(seat)), None)


def _people(app: App, visit: Visit) -> Panel:
    people, words, items = visit.people, app.words, []
    for person in people.roster.people:
        state = "watching" if person.seat is None else people.mark(person.seat) or "seated"
        states = [words(f"state-{state}"), *([words("state-muted")] if person.key in visit.chat.muted else [])]
        action = app.opens(_person, visit, person) if _offers(app, visit, person) else None
        items.append(Item(people.called(person), action, words.listing(states)))
    for person in people.roster.removed:
        label = words("room-let-back", name=known_as(words, person.name))
        items.append(Item(label, partial(_let_back, app, visit, person)))
    return _panel("people", words("room-people"), items)


def _let_back(app: App, visit: Visit, person: Person) -> None:
    _closes_and_sends(app, visit, m.Admit(person.key))()
    app.announcer.say(app.words("room-may-come-back", name=known_as(app.words, person.name)))


def _person(app: App, visit: Visit, person: Person) -> Panel:
    present = visit.people.roster.person(person.key)
    return _panel("person", visit.people.called(person), _offers(app, visit, present) if present else [])


def _offers(app: App, visit: Visit, person: Person) -> list[Item]:
    people, words, key, items = visit.people, app.words, person.key, []
    if visit.role == "host" and not people.roster.match:
        for seat in (*range(people.roster.plan.players), None):
            if seat != person.seat:
                label = words("seat-none") if seat is None else _swap(people, person, seat)
                items.append(Item(label, _closes_and_sends(app, visit, m.Reseat(key, seat))))
    elif visit.role == "host" and person.seat is None:
        items += [_seat_for(app, visit, person, seat) for seat in _open_seats(people) if people.roster.at(seat)]
    if key != people.key:
        label = words("chat-unmute" if key in visit.chat.muted else "chat-mute")
        items.append(Item(label, partial(_flip_mute, app, visit, key)))
        if visit.role == "host":
            question, remove = (
                words("ask-remove", name=people.name(person)),
                _closes_and_sends(app, visit, m.Remove(key)),
            )
            items.append(Item(words("room-remove"), partial(app.panels.ask, question, remove)))
    return items


def _flip_mute(app: App, visit: Visit, key: str) -> None:
    visit.chat.muted ^= {key}
    app.panels.pop()
    app.announcer.say(app.words("chat-muted" if key in visit.chat.muted else "chat-unmuted"))


def _name_field(app: App, visit: Visit) -> Panel:
    def accept(name: str) -> None:
        if objection := objection_to(app.words, name):
            app.announcer.refuse(objection)
            app.panels.empty_field()
            return
        app.preferences.change(name=plain_name(name))
        _closes_and_sends(app, visit, m.Rename(name))()

    return Panel("field", app.words("option-name"), accept=accept)


# Chat


def _chat(app: App, visit: Visit) -> Panel:
    words, closing = app.words, app.panels.closing
    items = [
        Item(words("command-say"), closing(app.opens(chat_field, visit)), key="K"),
        Item(words("chat-phrases"), closing(app.opens(_phrases, visit))),
        Item(words("chat-history"), app.opens(_history, visit)),
    ]
    return _panel("chat", words("chat-title"), items)


def _phrases(app: App, visit: Visit) -> Panel:
    items = (Item(app.words(f"phrase-{one}"), _closes_and_sends(app, visit, m.ChatPhrase(one))) for one in m.PHRASES)
    return Panel("menu", app.words("chat-phrases"), tuple(items))


def _history(app: App, visit: Visit) -> Panel:
    words, called = app.words, visit.people.called
    lines = [words("chat-past", name=called(line.who), text=text_of(line, words)) for line in visit.chat.lines]
    items = tuple(map(Item, lines or [words("history-empty")]))
    return Panel("page", words("chat-history"), items, start=len(items) - 1)


def chat_field(app: App, visit: Visit) -> Panel:
    def accept(text: str) -> None:
        if text.strip():
            _closes_and_sends(app, visit, m.ChatText(text))()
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


# Leaving


def ask_to_leave(app: App, visit: Visit) -> None:
    if visit.roster and (visit.link.linked or visit.under_way):
        app.opens(_leaving, visit)()
    else:
        _leave(app, visit, for_good=False)


def _leaving(app: App, visit: Visit) -> Panel:
    def hand_over(heir: Person) -> None:
        visit.hand_over(heir.key)
        _leave(app, visit, for_good=False)

    words, is_seated = app.words, visit.people.me not in visit.people.roster.watchers
    if visit.role == "host":
        keep, close = "leave-keep-table", "leave-close-table"
    else:
        keep, close = "leave-keep-seat", "leave-give-up" if is_seated else "room-leave"
    items = [Item(words(close), partial(_leave, app, visit, for_good=True))]
    if visit.under_way and (visit.role == "host" or is_seated):
        heirs = [one for one in visit.people.roster.members[1:] if not one.away and visit.role == "host"]
        items[:0] = [
            Item(words(keep), partial(_leave, app, visit, for_good=False)),
            *(Item(words("leave-hand-over", name=visit.people.name(one)), partial(hand_over, one)) for one in heirs),
        ]
    return Panel("menu", words("room-leave"), tuple(items))


def _leave(app: App, visit: Visit, for_good: bool) -> None:
    visit.leave(for_good)
    if app.audience.is_script:
        app.end()
    else:
        app.open_main_menu()
