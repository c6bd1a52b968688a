"""Who is in a room, what they are called and what they play. A person is known by their public key."""

import unicodedata

from msgspec.structs import replace

from tricktalk.engine.game import Game
from tricktalk.engine.rules import Rules
from tricktalk.engine.state import setup
from tricktalk.engine.values import Tagged, Value
from tricktalk.options import LONGEST_NAME, Level, Settings, chosen_setup, plain_text

LONGEST_CHAT = 190
MOST_WATCHERS = 16  # A host without a seat is not counted.
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u2800\u3164\uffa0"), " ")  # letters that look like spaces


class Person(Value, frozen=True):
    key: str
    name: str  # may be empty
    number: int  # in the order of arrival, for those without a name
    seat: int | None = None  # a watcher has none
    away: bool = False
    stand_in: bool = False  # a bot plays the seat meanwhile
    nudged: bool = False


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


class Roster(Tagged, frozen=True):
    """How a room stands. It is sent whenever that changes."""

    plan: Plan
    people: tuple[Person, ...]  # the host first
    match: int = 0  # its id on the host's computer; 0 in the lobby
    paused: bool = False
    hints: bool = False
    awaited: tuple[int, ...] = ()  # the seats that have not left the summary, or at the end lack the result
    knocks: tuple[Person, ...] = ()  # These two are in the host's copy alone.
    asks: tuple[Person, ...] = ()  # for a seat

    @property
    def host(self) -> Person:
        return self.people[0]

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


def ends_sentence(character: str) -> bool:
    return unicodedata.normalize("NFKC", character)[-1:] in ".!?:;,؟؛،۔।॥。、"


def plain_name(text: str) -> str:
    """A name stands inside the game's sentences, so it may not end one and begin another."""
    spaced = "".join(" " if ends_sentence(character) else character for character in plain_chat(text))
    return plain_text(spaced, LONGEST_NAME).strip("\u200c\u200d ")


def plain_chat(text: str) -> str:
    return plain_text(text.translate(_BLANKS), LONGEST_CHAT)


def as_heard(name: str) -> str:
    """Two names that differ only in case, marks or spaces are the same."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold())) or name
