"""The people at a table, their seats and their names."""

from collections.abc import Iterator
from functools import partial

from tricktalk.app.controller import App
from tricktalk.app.features.friends.panels import closes_and_sends, send, table_panel
from tricktalk.app.panels.panel import Action, Item, Panel
from tricktalk.app.telling.people import People, known_as, objection_to
from tricktalk.app.visit import Visit
from tricktalk.match import messages as m
from tricktalk.match.names import plain_name
from tricktalk.match.roster import Person


def open_seats(people: People) -> list[int]:
    """Those of bots, and those that are kept for someone who may have come from another computer."""
    return [seat for seat in range(people.roster.plan.players) if not (one := people.roster.at(seat)) or one.away]


def seats_menu(app: App, visit: Visit) -> Panel:
    people = visit.people
    items = [Item(_seat(people, seat), closes_and_sends(app, visit, m.AskForSeat(seat))) for seat in open_seats(people)]
    return table_panel("seats", app.words("room-take-seat"), items)


def seat_item(app: App, visit: Visit, person: Person, seat: int) -> Item:
    label = app.words("room-give-seat", name=visit.people.name(person), holder=visit.people.marked(seat))
    return Item(label, partial(send, app, visit, m.GiveSeat(person.key, seat)))


def partner_items(app: App, visit: Visit) -> Iterator[Item]:
    people = visit.people
    seat = _partner(people, people.me.seat) if people.me and people.me.seat is not None else None
    for person in people.roster.members[1:]:
        if seat is not None and person.seat != seat:
            move = partial(send, app, visit, m.Reseat(person.key, seat))
            yield Item(app.words("lobby-partner", name=people.name(person)), move)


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


def people_menu(app: App, visit: Visit) -> Panel:
    people, words, items = visit.people, app.words, []
    for person in people.roster.people:
        state = "watching" if person.seat is None else people.mark(person.seat) or "seated"
        states = [words(f"state-{state}"), *([words("state-muted")] if person.key in visit.chat.muted else [])]
        action = app.opens(_person, visit, person) if _offers(app, visit, person) else None
        items.append(Item(people.called(person), action, words.listing(states)))
    for person in people.roster.removed if visit.role == "host" else ():
        label = words("room-let-back", name=known_as(words, person.name))
        items.append(Item(label, partial(_let_back, app, visit, person)))
    return table_panel("people", words("room-people"), items)


def _let_back(app: App, visit: Visit, person: Person) -> None:
    closes_and_sends(app, visit, m.Admit(person.key))()
    app.announcer.say(app.words("room-may-come-back", name=known_as(app.words, person.name)))


def _person(app: App, visit: Visit, person: Person) -> Panel:
    present = visit.people.roster.person(person.key)
    return table_panel("person", visit.people.called(person), _offers(app, visit, present) if present else [])


def _offers(app: App, visit: Visit, person: Person) -> list[Item]:
    people, words, key, items = visit.people, app.words, person.key, []
    if visit.role == "host" and not people.roster.match:
        for seat in (*range(people.roster.plan.players), None):
            if seat != person.seat:
                label = words("seat-none") if seat is None else _swap(people, person, seat)
                items.append(Item(label, closes_and_sends(app, visit, m.Reseat(key, seat))))
    elif visit.role == "host" and person.seat is None:
        items += [seat_item(app, visit, person, seat) for seat in open_seats(people) if people.roster.at(seat)]
    if key != people.key:
        label = words("chat-unmute" if key in visit.chat.muted else "chat-mute")
        items.append(Item(label, partial(_flip_mute, app, visit, key)))
        if visit.role == "host":
            question, remove = (
                words("ask-remove", name=people.name(person)),
                closes_and_sends(app, visit, m.Remove(key)),
            )
            items.append(Item(words("room-remove"), partial(app.panels.ask, question, remove)))
    return items


def _flip_mute(app: App, visit: Visit, key: str) -> None:
    visit.chat.muted ^= {key}
    app.panels.pop()
    app.announcer.say(app.words("chat-muted" if key in visit.chat.muted else "chat-unmuted"))


def name_field(app: App, visit: Visit | None, then: Action | None = None, *lines: str) -> Panel:
    def accept(name: str) -> None:
        if objection := objection_to(app.words, name):
            app.announcer.refuse(objection)
            app.panels.empty_field()
            return
        app.preferences.change(name=plain_name(name))
        app.panels.pop()
        if visit and (visit.link.linked or not then):
            send(app, visit, m.Rename(name))
        if then:
            then()

    return Panel("field", app.words("option-name"), lines=lines, accept=accept, closed=then)
