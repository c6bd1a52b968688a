"""The lobby, and the menu of a table whose match has begun."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from tricktalk.app.features.friends.chat import ChatLog
from tricktalk.app.friends.intents import Ask, CopyInvite, LeaveTable, Mute, Order
from tricktalk.app.intents import CloseAnd, MainMenu, Open, Run
from tricktalk.app.panels.common import ask, page
from tricktalk.app.panels.panel import Intent, Item, Panel
from tricktalk.app.telling.audience import Audience
from tricktalk.app.telling.people import Wording
from tricktalk.match import room_messages as room
from tricktalk.match.room_messages import LONGEST_CHAT, PHRASES, Person, plain_name

TABLE_MENU = "friends"  # A panel whose name begins so is built again when the table changes.
SPELLED = 5  # letters to a line


class ForHost(NamedTuple):
    invite: str
    knocks: Mapping[str, str]  # names by key
    asks: Mapping[str, int]  # seats by key


class Standing(NamedTuple):
    """What these menus show."""

    wording: Wording
    chat: ChatLog
    under_way: bool
    turn: int | None
    hosting: ForHost | None = None


Now = Callable[[], Standing]


def _open(menu: Callable[..., Panel], *data: object) -> Open:
    return Open(partial(menu, *data), f"{TABLE_MENU} {menu.__name__}")


def lobby(now: Now, audience: Audience) -> Panel:
    standing, words = now(), audience.words
    roster, items = standing.wording.roster, list(_questions(standing))
    start = len(items)
    if standing.hosting:
        begin: Intent = Order(room.Start())
        if not any(person.seat is not None for person in roster.people[1:]):
            begin = ask(words("ask-start-alone"), begin)
        items += [
            Item(words("lobby-start"), begin),
            Item(words("room-invite"), _open(_invite, now)),
            Item(words("lobby-rules"), Run("options")),
            _hints(standing),
        ]
    items += _common(now, audience)
    title = words("lobby-title", game=words(f"game-{roster.plan.game.name}"))
    lines = () if standing.hosting else (words("lobby-waiting"),)
    return Panel("main", title, tuple(items), lines, start=start, closed=MainMenu())


def table_menu(now: Now, audience: Audience) -> Panel:
    """What is most pressing comes first. An item that acts closes the menu, so that the telling goes on."""
    standing, words = now(), audience.words
    roster, items = standing.wording.roster, [*_questions(standing), *_delays(standing)]
    if standing.hosting and standing.under_way:
        items.append(Item(words("room-go-on" if roster.paused else "room-pause"), Order(room.Pause(not roster.paused))))
    elif standing.hosting:
        items.append(Item(words("room-to-lobby"), Order(room.ToLobby())))
    if standing.hosting:
        items += [_hints(standing), Item(words("room-invite"), _open(_invite, now))]
    return Panel("menu", words("command-friends"), (*items, *_common(now, audience)))


def _questions(standing: Standing) -> Iterator[Item]:
    """Those who wait for the host's answer."""
    wording, words = standing.wording, standing.wording.words
    knocks, asks = standing.hosting[1:] if standing.hosting else ({}, {})
    for key in (*knocks, *asks):
        name = wording.name(wording.roster.person(key) or Person(key, plain_name(knocks[key]), 0))
        yield Item(
            words("room-let-in" if key in knocks else "room-give-seat", name=name), Order(room.Answer(key, True))
        )
        yield Item(words("room-say-no", name=name), Order(room.Answer(key, False)))


def _delays(standing: Standing) -> Iterator[Item]:
    """What can be done about those whom the table waits for."""
    wording, words, roster = standing.wording, standing.wording.words, standing.wording.roster
    me, due = roster.person(wording.key), roster.awaited if standing.turn is None else (standing.turn,)
    if not (me and standing.under_way):
        return
    others = [person for person in roster.people if person is not me and not person.stand_in]
    if standing.hosting:
        for person in others:
            if person.away or person.nudged:
                yield Item(words("room-stand-in", name=wording.name(person)), Order(room.StandIn(person.key)))
    silent = [wording.name(person) for person in others if person.seat in due and not person.away]
    if silent and (standing.hosting or me.seat is not None):
        yield Item(words("room-nudge", names=words.join(silent)), Ask(room.Nudge()))
    if standing.hosting and standing.turn is None:
        yield Item(words("room-deal-now"), Order(room.DealNow()))


def _hints(standing: Standing) -> Item:
    words, on = standing.wording.words, standing.wording.roster.hints
    return Item(words("room-hints"), Order(room.AllowHints(not on)), words("value-on" if on else "value-off"))


def _common(now: Now, audience: Audience) -> list[Item]:
    words, wording = audience.words, now().wording
    me, free = wording.roster.person(wording.key), wording.roster.free_seats
    return [
        *([Item(words("room-take-seat"), _open(_free_seats, now))] if me and me.seat is None and free else []),
        Item(words("room-people"), _open(_people, now)),
        Item(words("chat-title"), _open(_chat, now)),
        Item(words("option-name"), Open(_name_field), wording.name(me) if me else ""),
        Item(words("room-leave"), MainMenu()),
    ]


def _invite(now: Now, audience: Audience) -> Panel:
    words, hosting = audience.words, now().hosting
    word = hosting.invite if hosting else ""
    spelled = [" ".join(word[start : start + SPELLED]) for start in range(0, len(word), SPELLED)]
    items = (
        Item(words("invite-copy"), CloseAnd(CopyInvite())),
        Item(words("invite-show"), Open(partial(invite_page, word))),
        Item(words("invite-spell"), Open(partial(page, words("room-invite"), spelled))),
    )
    return Panel("menu", words("room-invite"), items)


def invite_page(word: str, audience: Audience) -> Panel:
    return page(audience.words("room-invite"), [word], audience)


def _free_seats(now: Now, audience: Audience) -> Panel:
    wording = now().wording
    items = [Item(_seat(wording, seat), CloseAnd(Ask(room.AskForSeat(seat)))) for seat in wording.roster.free_seats]
    return Panel("menu", audience.words("room-take-seat"), tuple(items))


def _seat(wording: Wording, seat: int) -> str:
    """A seat is known by who has it, and by their partner."""
    name, partner = wording.seat_name(seat), _partner(wording, seat)
    if partner is None:
        return wording.words("seat-of", name=name)
    return wording.words("seat-with", name=name, partner=wording.seat_name(partner))


def _swap(wording: Wording, person: Person, seat: int) -> str:
    name, partner = wording.seat_name(seat), _partner(wording, seat)
    if partner is None or partner == person.seat:
        return wording.words("seat-swap", name=name)
    return wording.words("seat-swap-partner", name=name, partner=wording.seat_name(partner))


def _partner(wording: Wording, seat: int) -> int | None:
    game, players = wording.roster.plan[:2]
    return next((other for other in range(players) if other != seat and game.side(other) == game.side(seat)), None)


def _people(now: Now, audience: Audience) -> Panel:
    standing, words = now(), audience.words
    wording, items = standing.wording, []
    for person in wording.roster.people:
        state = "watching" if person.seat is None else wording.mark(person.seat) or "seated"
        states = [words(f"state-{state}"), *([words("state-muted")] if person.key in standing.chat.muted else [])]
        intent = _open(_person, now, person) if _offers(standing, person) else None
        items.append(Item(wording.called(person), intent, words.listing(states)))
    return Panel("menu", words("room-people"), tuple(items))


def _person(now: Now, person: Person, audience: Audience) -> Panel:
    standing = now()
    present = standing.wording.roster.person(person.key)
    return Panel("menu", standing.wording.called(person), tuple(_offers(standing, present) if present else ()))


def _offers(standing: Standing, person: Person) -> list[Item]:
    wording, words, key, items = standing.wording, standing.wording.words, person.key, []
    if standing.hosting and not wording.roster.match:
        for seat in range(wording.roster.plan.players):
            if seat != person.seat:
                items.append(Item(_swap(wording, person, seat), CloseAnd(Order(room.Reseat(key, seat)))))
        if person.seat is not None:
            items.append(Item(words("seat-none"), CloseAnd(Order(room.Reseat(key, None)))))
    if key != wording.key:
        muted = key in standing.chat.muted
        items.append(Item(words("chat-unmute" if muted else "chat-mute"), CloseAnd(Mute(key, not muted))))
        if standing.hosting:
            question = ask(words("ask-remove", name=wording.name(person)), CloseAnd(Order(room.Remove(key))))
            items.append(Item(words("room-remove"), question))
    return items


def _chat(now: Now, audience: Audience) -> Panel:
    words = audience.words
    items = (
        Item(words("command-say"), CloseAnd(Run("say")), key="K"),
        Item(words("chat-phrases"), CloseAnd(Open(_phrases))),
        Item(words("chat-history"), Open(partial(_history, now))),
    )
    return Panel("menu", words("chat-title"), items)


def _phrases(audience: Audience) -> Panel:
    items = (Item(audience.words(f"phrase-{name}"), CloseAnd(Ask(room.SayPhrase(name)))) for name in PHRASES)
    return Panel("menu", audience.words("chat-phrases"), tuple(items))


def _history(now: Now, audience: Audience) -> Panel:
    standing, words = now(), audience.words
    lines = [
        words("chat-past", name=standing.wording.called(line.who), text=line.text(words))
        for line in standing.chat.lines
    ]
    items = tuple(map(Item, lines or [words("history-empty")]))
    return Panel("page", words("chat-history"), items, start=len(items) - 1)


def chat_field(audience: Audience) -> Panel:
    title = audience.words("command-say")
    return Panel("field", title, accept=lambda text: CloseAnd(Ask(room.Say(text))), longest=LONGEST_CHAT)


def chat_offer(text: str, audience: Audience) -> Panel:
    """For a word that was typed without K."""
    words = audience.words
    return replace(chat_field(audience), title=words("chat-offer"), lines=(words("chat-offer-keys"),), text=text)


def _name_field(audience: Audience) -> Panel:
    return Panel("field", audience.words("option-name"), accept=lambda text: CloseAnd(Ask(room.Rename(text))))


def leaving(now: Now, audience: Audience) -> Panel:
    standing, words = now(), audience.words
    me = standing.wording.roster.person(standing.wording.key)
    if standing.hosting:
        keep, close = "leave-keep-table", "leave-close-table"
    else:
        keep, close = "leave-keep-seat", "leave-give-up" if me and me.seat is not None else "room-leave"
    items = [Item(words(close), LeaveTable(for_good=True))]
    if standing.under_way and (standing.hosting or close == "leave-give-up"):
        items.insert(0, Item(words(keep), LeaveTable(for_good=False)))
    return Panel("menu", words("room-leave"), tuple(items))
