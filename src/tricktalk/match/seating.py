"""How the roster of a table of friends changes, and what its host keeps beside it. All of it outlasts a crash."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from tricktalk.engine.values import Value
from tricktalk.match.address import Address
from tricktalk.match.company import Parts
from tricktalk.match.messages import Chat, Dealing
from tricktalk.match.names import unlike
from tricktalk.match.roster import Person, Plan, Roster

MOST_REMEMBERED = 100  # keys that were let in, and people who were removed
KEPT_CHAT = 30  # lines; so many fit into one message
KEPT_SECRETS = 10  # for a guest who missed the end of a round


class Sealed(Value, frozen=True):
    """The round under way, without its cards."""

    round: int
    moves: tuple[str, ...] = ()
    hash: str = ""  # of its dealing, which a guest must bring
    dealing: Dealing | None = None  # where no guest is seated, so that there is nobody to hide it from


class Seating(Struct):
    roster: Roster  # as it would be after a crash
    secret: str
    start_at: int = 0  # start as soon as so many people sit; 0 leaves it to the host
    places: dict[str, int] = {}  # The seats kept for those called. When all sit, it starts.
    admitted: tuple[str, ...] = ()  # they need no secret to come back
    removed: tuple[Person, ...] = ()
    held: tuple[tuple[str, int, int], ...] = ()  # the key, seat and round of those who gave up a seat
    stored: int | None = None  # the id of the match, or of one that is arranged for the start
    rounds: int = 0  # how many of them the store should have
    sealed: Sealed | None = None
    secrets: tuple[tuple[int, str], ...] = ()  # of the latest shuffles, each with its round
    parts: Parts = ()
    recoveries: int = 0  # how often a round was dealt anew
    chat: tuple[Chat, ...] = ()
    present_for: dict[str, int] = {}  # How many of those lines were said since each person first came.

    def admit(self, key: str) -> None:
        self.admitted = (*(other for other in self.admitted if other != key), key)[-MOST_REMEMBERED:]
        self.removed = tuple(person for person in self.removed if person.key != key)

    def bar(self, person: Person, secret: str) -> None:
        self.secret, self.removed = secret, (*self.removed, person.named)[-MOST_REMEMBERED:]

    def note_given_up(self, key: str, seat: int, round: int) -> None:
        self.held = tuple(sorted({one for one in self.held if one[2] == round} | {(key, seat, round)}))

    def has_held_another(self, key: str, seat: int, round: int) -> bool:
        return any((who, when) == (key, round) and was != seat for who, was, when in self.held)

    def note_secret(self, round: int, secret: str) -> None:
        self.secrets = (*(one for one in self.secrets if one[0] < round), (round, secret))[-KEPT_SECRETS:]

    def note_chat(self, line: Chat, present: Iterable[str]) -> None:
        self.chat = (*self.chat, line)[-KEPT_CHAT:]
        came = dict.fromkeys(present, 0) | self.present_for
        self.present_for = {key: min(count + 1, KEPT_CHAT) for key, count in list(came.items())[-MOST_REMEMBERED:]}

    def chat_for(self, key: str) -> tuple[Chat, ...]:
        return self.chat[len(self.chat) - min(self.present_for.get(key, 0), len(self.chat)) :]


def joined(roster: Roster, key: str, name: str, seat: int | None, address: Address | None) -> Roster:
    number = min(set(range(1, len(roster.people) + 2)) - {person.number for person in roster.people})
    return renamed(replace(roster, people=(*roster.people, Person(key, "", number, seat, address=address))), key, name)


def without(roster: Roster, *keys: str) -> Roster:
    return replace(roster, people=tuple(person for person in roster.people if person.key not in keys))


def renamed(roster: Roster, key: str, wanted: str) -> Roster:
    """No two people have the same name."""
    others = [person.name for person in roster.people if person.key != key]
    return roster.with_person(key, name=unlike(wanted, others))


def moved(roster: Roster, key: str, seat: int | None) -> Roster:
    person, other = roster.person(key), None if seat is None else roster.at(seat)
    roster = roster.with_person(other.key, seat=person.seat) if person and other else roster
    return _without_absent_watchers(roster.with_person(key, seat=seat))


def replanned(roster: Roster, plan: Plan) -> Roster:
    """At a smaller table, those whose seat is gone take a free one, or watch."""
    roster = replace(roster, plan=plan)
    for person in roster.people:
        if person.seat is not None and person.seat >= plan.players:
            roster = roster.with_person(person.key, seat=next(iter(roster.free_seats), None))
    return _without_absent_watchers(roster)


def after_crash(roster: Roster) -> Roster:
    """Every guest is away."""
    roster = roster.with_everyone(away=True, nudged=False).with_person(roster.host.key, away=False)
    return _without_absent_watchers(replace(roster, awaited=(), undealt=False, removed=()))


def _without_absent_watchers(roster: Roster) -> Roster:
    return without(roster, *(person.key for person in roster.watchers if person.away))
