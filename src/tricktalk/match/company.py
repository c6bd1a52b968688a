"""Who played each match with friends, and what that adds up to."""

import time
from collections import Counter
from datetime import date
from typing import NamedTuple

from msgspec.structs import replace

from tricktalk.engine.values import Value
from tricktalk.match.roster import Plan, Roster
from tricktalk.storage.shelves import Shelf
from tricktalk.storage.store import Store

MOST_PARTS = 40
NIGHT = 5 * 3600  # seconds without a match, after which it is another evening


class Part(Value, frozen=True):
    """So many of a match's steps were played from that seat by that person. A bot has no key."""

    key: str
    name: str
    seat: int
    steps: int


Parts = tuple[Part, ...]


def with_step(parts: Parts, roster: Roster) -> Parts:
    found = {(part.key, part.seat): part for part in parts}
    for seat in range(roster.plan.players):
        key, name = (person.key, person.name) if (person := roster.player_at(seat)) else ("", "")
        found[key, seat] = Part(key, name, seat, 1 + (found[key, seat].steps if (key, seat) in found else 0))
    return tuple(sorted(found.values(), key=lambda part: (-part.steps, part.seat))[:MOST_PARTS])


def main_parts(parts: Parts) -> dict[str, Part]:
    """By key, of the people who played one seat for more than half of the match."""
    steps = Counter[int]()
    for part in parts:
        steps[part.seat] += part.steps
    return {part.key: part for part in parts if part.key and 2 * part.steps > steps[part.seat]}


class Gathering(Value, frozen=True):
    match: int
    played: float
    me: str  # this computer's key
    plan: Plan
    people: tuple[str, ...] = ()  # the keys of all who have had a seat or hosted
    parts: Parts = ()
    winner: int | None = None  # the side
    closed: bool = False  # we were its host, and have ended it for good

    def __post_init__(self) -> None:
        if not 0 <= self.played < 2**33:  # A stored one may have been damaged.
            raise ValueError

    @property
    def counts(self) -> bool:
        return self.winner is not None and not self.plan.arranged and self.me in main_parts(self.parts)

    @property
    def seated(self) -> dict[int, Part]:
        """By seat, the person who played it longest."""
        longest = {part.seat: part for part in sorted(self.parts, key=lambda part: part.steps) if part.key}
        return dict(sorted(longest.items()))

    def has_won(self, part: Part) -> bool:
        return self.plan.game.side(part.seat) == self.winner


class Together(NamedTuple):
    """The record with one friend. The wins are the player's own."""

    played_with: int = 0
    won_with: int = 0
    played_against: int = 0
    won_against: int = 0
    lost_against: int = 0  # Where each plays alone, a third may have won.


class Place(NamedTuple):
    """In the month's table."""

    key: str
    won: int
    played: int


def companies(store: Store) -> Shelf[Gathering]:
    return store.shelf("company", Gathering)


def note(store: Store, me: str, roster: Roster, parts: Parts | None = None, winner: int | None = None) -> None:
    """A result stands, and whoever was there stays known."""
    known = companies(store).find(roster.match) or Gathering(roster.match, 0, me, roster.plan)
    people = tuple(dict.fromkeys([*known.people, *roster.hosts, *(one.key for one in roster.members)]))[-MOST_PARTS:]
    now = replace(known, people=people, parts=known.parts if parts is None else parts, winner=winner)
    if known.winner is None and now != known:
        companies(store).put(replace(now, played=time.time()))


def add_person(store: Store, match: int, key: str) -> None:
    if (known := companies(store).find(match)) and key not in known.people and len(known.people) < MOST_PARTS:
        companies(store).put(replace(known, people=(*known.people, key)))


def close(store: Store, match: int) -> None:
    if (known := companies(store).find(match)) and known.winner is None:
        companies(store).put(replace(known, closed=True))


def counted(store: Store) -> list[Gathering]:
    """The latest first."""
    return sorted((one for one in companies(store).all() if one.counts), key=lambda one: -one.played)


def together(matches: list[Gathering], key: str) -> Together:
    found = Counter[str]()
    for match in matches:
        if key in match.people and key in (parts := main_parts(match.parts)):
            own, theirs, side = parts[match.me], parts[key], match.plan.game.side
            how = "with" if side(own.seat) == side(theirs.seat) else "against"
            found[f"played_{how}"] += 1
            found[f"won_{how}"] += match.has_won(own)
            found["lost_against"] += how == "against" and match.has_won(theirs)
    return Together(**found)


def tonight(matches: list[Gathering], now: float) -> list[bool]:
    """Whether each of this evening's matches was won."""
    won = []
    for match in matches:
        if now - match.played > NIGHT:
            break
        now = match.played
        won.append(match.has_won(main_parts(match.parts)[match.me]))
    return won


def month_table(matches: list[Gathering], friends: set[str], today: date) -> list[Place]:
    """The most wins first, and then the fewest matches. The player's own key is empty."""
    won, played = Counter[str](), Counter[str]()
    for match in matches:
        if date.fromtimestamp(match.played).replace(day=1) == today.replace(day=1):
            for part in main_parts(match.parts).values():
                if (key := "" if part.key == match.me else part.key) in {"", *friends}:
                    played[key] += 1
                    won[key] += match.has_won(part)
    return sorted((Place(key, won[key], played[key]) for key in played), key=lambda place: (-place.won, place.played))


def last_evening(store: Store) -> Gathering | None:
    """Of the last evening at which the player sat with other people, its last match with the most of them."""
    matches = (one for one in companies(store).all() if len(one.seated) > 1)
    sat = [one for one in matches if any(part.key == one.me for part in one.seated.values())]
    last = max((one.played for one in sat), default=0)
    evening = (one for one in sat if last - one.played < NIGHT)
    return max(evening, key=lambda one: (len(one.seated), one.played), default=None)
