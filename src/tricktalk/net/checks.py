"""The guest's end of a link. A host can be as wrong as a guest, so a message must make sense before it is used."""

from collections.abc import Collection, Iterable

from msgspec.structs import astuple, replace

from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.events import (
    Dealt,
    Declared,
    Event,
    MatchEnded,
    Played,
    RoundEnded,
    StoeckClaimed,
    TrickTaken,
    WeisShown,
)
from tricktalk.engine.history import History
from tricktalk.engine.rounds import AWARD_KINDS
from tricktalk.engine.state import State
from tricktalk.engine.views import View
from tricktalk.match import messages as m
from tricktalk.match.address import is_key
from tricktalk.match.company import MOST_PARTS, Parts
from tricktalk.match.messages import Chat, ChatText, Farewell, Happened, Message, Refused, Snapshot, Update
from tricktalk.match.names import plain_chat, plain_name
from tricktalk.match.roster import Person, Roster
from tricktalk.match.seating import KEPT_CHAT, MOST_REMEMBERED
from tricktalk.net.lines import Malformed, check_plan, require

LARGEST = 1_000_000  # of any count or score
MOST_HANDOVERS = 100


class Checker:
    """Checks the messages of one link, for the guest with that key."""

    def __init__(self, host: str, key: str) -> None:
        self._host, self._key = host, key
        self._roster: Roster | None = None
        self._past: State | None = None  # at the end of the last finished round
        self._last: Snapshot | Update | None = None

    def take_rounds(self, match: int, state: State) -> None:
        """The finished rounds, which the next snapshot or update leaves out."""
        roster = self._roster
        require(roster and (roster.match, *astuple(roster.plan)[:3]) == (match, *state[:3]))
        self._past = state

    def check(self, message: Message) -> Message:
        """The message as it may be used. Raises Malformed."""
        try:
            return self._checked(message)
        except (TricktalkError, LookupError, ValueError):  # The engine could make nothing of it.
            raise Malformed from None

    def _checked(self, message: Message) -> Message:
        match message, self._roster:
            case Farewell(), _:
                return message
            case Roster() as roster, _:
                return self._take_roster(roster)
            case Happened(what, who), Roster() as roster:
                return Happened(what, _person(who, roster))
            case Chat() as line, Roster() as roster if roster.person(line.who.key):
                return _chat(line, roster)
            case m.ChatHistory(lines), Roster() as roster if len(lines) <= KEPT_CHAT:
                return m.ChatHistory(tuple(_chat(line, roster) for line in lines))
            case m.Pledge() | m.Promises() | m.Dealing(), Roster():
                return message  # The witness judges these.
            case Refused(code), Roster():
                # The code chooses a sentence, so the host is not free to name any.
                return Refused("room-paused" if code == "room-paused" else "room-move-refused")
            case Snapshot() as snapshot, Roster() as roster if roster.match:
                self._last = self._snapshot(snapshot, roster)
                return self._last
            case Update() as update, Roster() as roster if self._last:
                self._last = self._update(update, self._last, roster)
                return self._last
        raise Malformed

    def _take_roster(self, roster: Roster) -> Roster:
        roster, before = check_roster(roster), self._roster
        require(roster.host.key == self._host and roster.person(self._key))
        if before is None or (roster.match, roster.plan) != (before.match, before.plan):
            self._past = self._last = None
        self._roster = roster
        return roster

    def _snapshot(self, snapshot: Snapshot, roster: Roster) -> Snapshot:
        plan = roster.plan
        self._check_view(snapshot.view, roster)
        require(_below([snapshot.step]))
        history = self._past.history if self._past else History(plan.game, plan.players, plan.rules)
        return Snapshot("table", snapshot.step, snapshot.view, history, plan.level, counts=True, stored=True)

    def _update(self, update: Update, last: Snapshot | Update, roster: Roster) -> Update:
        view, before, first = update.view, last.view, update.events[0]
        self._check_view(view, roster)
        require(update.step == last.step + 1 and (view.seat, view.watching) == (before.seat, before.watching))
        events: list[Event] = [first]
        match first:
            case Dealt(view.number) if before.turn is None and view.number == before.number + 1:
                require(not view.moves)
            case Played(seat, move) | Declared(seat, move) if seat == before.turn and view.number == before.number:
                require(
                    view.moves == (*before.moves, (seat, move))
                    and (view.dealer, view.turned) == (before.dealer, before.turned)
                )
                require(isinstance(first, Played) == (move in view.game.deck))
                require(view.watching or seat != view.seat or move in before.legal)
            case _:
                raise Malformed
        if isinstance(first, Played):
            require(first.led == before.suit_led and _below([first.announced]))
            require(view.game.has_weis or not (first.announced or first.stoeck))
            if not view.trick:
                events += [TrickTaken(view.tricks[-1]), *self._weis(update)]
        if view.turn is None and self._past:
            require(len(events) > 1)
            events.append(RoundEnded(self._past.round))
            events += [] if self._past.winner is None else [MatchEnded(self._past.winner)]
        return Update(update.step, tuple(events), view)

    def _weis(self, update: Update) -> list[Event]:
        events: list[Event] = [event for event in update.events if isinstance(event, WeisShown | StoeckClaimed)]
        require(len(events) <= 2)
        for event in events:
            known = (update.view.shown or None) if isinstance(event, WeisShown) else update.view.stoeck_seat
            require(astuple(event) == (known,))
        return events

    def _check_view(self, view: View, roster: Roster) -> None:
        plan, past, person = roster.plan, self._past, roster.person(self._key)
        seat = person.seat if person else None
        if view.turn is None:
            require(past and view == (past.watched() if seat is None else past.view(seat)))
            return
        require(
            (view.game, view.players, view.rules) == astuple(plan)[:3]
            and (view.watching, view.seat) == (seat is None, seat or 0)
        )
        if past:
            require(past.winner is None and (view.number, view.scores) == (past.round.number + 1, past.round.scores))
        else:
            require(
                (view.number, view.scores) == (1, (view.game.first_score(view.rules),) * view.game.sides(view.players))
            )
        _check_cards(view)
        _check_points(view)


def check_roster(roster: Roster) -> Roster:
    plan, people = roster.plan, roster.people
    check_plan(plan)
    require(people and roster.room_for_watchers >= 0 and _distinct([person.key for person in people]))
    require(_distinct([person.seat for person in people if person.seat is not None]))
    require(_below(roster.awaited, plan.players) and _distinct(roster.awaited) and _below([roster.match], 2**63))
    require(len(roster.handovers) <= MOST_HANDOVERS and _below(one.rounds for one in roster.handovers))
    require(all(map(is_key, roster.hosts)) and (roster.match or not (roster.undealt or roster.handovers)))
    people, removed = (tuple(_person(person, roster) for person in some) for some in (people, roster.removed))
    return replace(roster, people=people, asks=(), removed=removed[-MOST_REMEMBERED:])


def check_parts(parts: Parts, players: int) -> Parts:
    require(len(parts) <= MOST_PARTS and all(is_key(part.key) for part in parts if part.key))
    require(_below((part.seat for part in parts), players) and _below(part.steps for part in parts))
    return tuple(replace(part, name=plain_name(part.name)) for part in parts)


def _chat(line: Chat, roster: Roster) -> Chat:
    said = replace(line.said, text=plain_chat(line.said.text)) if isinstance(line.said, ChatText) else line.said
    require(_below([said.id], 2**63))
    return Chat(_person(line.who, roster), said)


def _check_cards(view: View) -> None:
    game, players, played = view.game, view.players, [card for _, card in view.played]
    cards = [*view.hand, *played]
    require(_below([view.dealer, view.turn or 0, *(seat for seat, _ in view.moves)], players))
    require({*cards, *view.discarded} <= set(game.deck) and _distinct(cards) and _distinct(view.discarded))
    require(view.turned in game.deck if game.turns_card else view.turned is None)
    require(view.trump in game.contracts or (view.trump is None and game.choice == "trump" and not played))
    require({move for _, move in view.moves} <= {*game.deck, *game.declarations} and _distinct(view.moves))
    require(len(played) < game.hand_size(players) * players)
    for start in range(0, len(played), players):
        require(_distinct([seat for seat, _ in view.played[start : start + players]]))
    require(len(view.hand) == (0 if view.watching else view.held(view.seat)))
    on_turn = view.turn == view.seat and not view.watching
    require(view.legal == (State(game, players, view.rules, (), view.as_round).legal() if on_turn else ()))
    require(view.legal or not on_turn)


def _check_points(view: View) -> None:
    game, players = view.game, view.players
    require(view.winner is None and not view.tied and len(view.awards) < 50 and len(view.shown) < 50)
    for award in view.awards:
        require(award.kind in AWARD_KINDS and _below([award.side], game.sides(players)))
        require(_below([award.points, award.multiplier]))
    require(len(view.announced) == players * game.has_weis and _below(filter(None, view.announced)))
    require(
        _below([view.stoeck_seat or 0], players) and (game.has_weis or (view.shown, view.stoeck_seat) == ((), None))
    )
    for seat, meld in view.shown:
        require(0 <= seat < players and _below([meld.points]))
        require(3 <= len(meld.cards) <= 9 and set(meld.cards) <= set(game.deck))


def _person(person: Person, roster: Roster) -> Person:
    require(is_key(person.key) and _below([person.number]) and (person.address or person).key == person.key)
    require(_below([person.seat or 0], roster.plan.players))
    return replace(person, name=plain_name(person.name))


def _below(numbers: Iterable[int], limit: int = LARGEST) -> bool:
    return all(0 <= number < limit for number in numbers)


def _distinct(items: Collection[object]) -> bool:
    return len(set(items)) == len(items)
