"""Who is in a room, what they are called and what they play. A person is known by their public key."""

from msgspec.structs import replace

from tricktalk.engine.game import Game
from tricktalk.engine.rules import Rules
from tricktalk.engine.state import setup
from tricktalk.engine.values import Tagged, Value
from tricktalk.match.address import Address
from tricktalk.options import Level, Settings, chosen_setup

MOST_WATCHERS = 16  # A host without a seat is not counted.


class Person(Value, frozen=True):
    key: str
    name: str  # may be empty
    number: int  # in the order of arrival, for those without a name
    seat: int | None = None  # a watcher has none
    away: bool = False
    stand_in: bool = False  # a bot plays the seat meanwhile
    nudged: bool = False
    address: Address | None = None  # where to look, should the match move

    @property
    def named(self) -> "Person":
        """Who they are, without how they sit just now."""
        return Person(self.key, self.name, self.number)


class Plan(Value, frozen=True):
    """What is played."""

    game: Game
    players: int
    rules: Rules
    level: Level
    arranged: bool = False  # the host chose the seed or the position
    partner_level: Level | None = None  # only in solo play, and only if it differs from the opponents'

    @classmethod
    def chosen_in(cls, settings: Settings) -> "Plan":
        game, players, rules = setup(*chosen_setup(settings))
        return cls(game, players, rules, settings.level, partner_level=settings.partner_level_in(game))

    def among_friends(self) -> "Plan":
        """There all bots have one level, so that no side is favoured, whoever changes seats."""
        return replace(self, partner_level=None)


class Handover(Value, frozen=True):
    """An earlier host of the match, and their signature on the rounds from which it was carried on."""

    key: str
    rounds: int
    signature: str


class Roster(Tagged, frozen=True):
    """How a room stands. It is sent whenever that changes."""

    plan: Plan
    people: tuple[Person, ...]  # the host first
    match: int = 0  # its id on every computer; 0 in the lobby
    paused: bool = False
    aids: bool = False  # hints, and the answers that remember the cards
    private: bool = False  # friends too need an invite or a call
    undealt: bool = False  # the match has no round on the table, and `awaited` are those who are not back yet
    handovers: tuple[Handover, ...] = ()  # the earliest first
    awaited: tuple[int, ...] = ()  # the seats that have not left the summary, or at the end lack the result
    asks: tuple[Person, ...] = ()  # each with the seat asked for; in the host's copy alone
    removed: tuple[Person, ...] = ()

    @property
    def host(self) -> Person:
        return self.people[0]

    @property
    def keys(self) -> list[str]:
        return [person.key for person in self.people]

    @property
    def hosts(self) -> list[str]:
        """The keys of all who have hosted the match, in their order."""
        return [*(one.key for one in self.handovers), self.host.key]

    @property
    def members(self) -> list[Person]:
        """Those who may carry the match on: the host and the seated."""
        return [person for person in self.people if person.seat is not None or person is self.host]

    def person(self, key: str) -> Person | None:
        return next((person for person in self.people if person.key == key), None)

    def at(self, seat: int) -> Person | None:
        """None is a bot."""
        return next((person for person in self.people if person.seat == seat), None)

    def player_at(self, seat: int) -> Person | None:
        """None also while a bot stands in."""
        person = self.at(seat)
        return person if person and not person.stand_in else None

    @property
    def watchers(self) -> tuple[Person, ...]:
        return tuple(person for person in self.people if person.seat is None)

    @property
    def room_for_watchers(self) -> int:
        return MOST_WATCHERS - sum(person != self.host for person in self.watchers)

    @property
    def free_seats(self) -> list[int]:
        return [seat for seat in range(self.plan.players) if not self.at(seat)]

    def with_person(self, key: str, **changes: object) -> "Roster":
        people = (replace(person, **changes) if person.key == key else person for person in self.people)
        return replace(self, people=tuple(people))

    def with_everyone(self, **changes: object) -> "Roster":
        return replace(self, people=tuple(replace(person, **changes) for person in self.people))
