"""How the roster of a table of friends changes, and what its host keeps beside it. All of it outlasts a crash."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from tricktalk.match.roster import Person, Plan, Roster, as_heard, plain_name
from tricktalk.options import LONGEST_NAME

MOST_REMEMBERED = 100  # keys that were let in, and keys that were removed


class Seating(Struct):
    roster: Roster  # as it would be after a crash
    secret: str
    start_at: int = 0  # start as soon as so many people sit; 0 leaves it to the host
    admitted: tuple[str, ...] = ()  # they need no secret to come back
    removed: tuple[str, ...] = ()
    held: tuple[tuple[str, int, int], ...] = ()  # the key, seat and round of those who gave up a seat
    stored: int | None = None  # the id of the match, or of one that is arranged for the start
    shifts: tuple[tuple[int, tuple[str, ...]], ...] = ()  # from each step on, who played each seat; a bot is ""
    recoveries: int = 0  # how often the match was taken up again from what a guest held

    def admit(self, key: str) -> None:
        self.admitted = (*(other for other in self.admitted if other != key), key)[-MOST_REMEMBERED:]

    def bar(self, key: str, secret: str) -> None:
        self.secret, self.removed = secret, (*self.removed, key)[-MOST_REMEMBERED:]

    def note_given_up(self, key: str, seat: int, round: int) -> None:
        self.held = tuple(sorted({one for one in self.held if one[2] == round} | {(key, seat, round)}))

    def has_held_another(self, key: str, seat: int, round: int) -> bool:
        return any((who, when) == (key, round) and was != seat for who, was, when in self.held)

    def note_shift(self, roster: Roster, step: int) -> None:
        keys = tuple(person.key if person else "" for person in map(roster.player_at, range(roster.plan.players)))
        if not self.shifts or self.shifts[-1][1] != keys:
            self.shifts += ((step if self.shifts else 0, keys),)

    def seat_played_most(self, key: str, steps: int) -> int | None:
        """The seat from which that person played more than half of a match of so many steps."""
        played, ends = Counter[int](), [*(start for start, _ in self.shifts[1:]), steps]
        for (start, keys), end in zip(self.shifts, ends, strict=False):
            if key in keys:
                played[keys.index(key)] += end - start
        return next((seat for seat, count in played.items() if 2 * count > steps), None)


def joined(roster: Roster, key: str, name: str, seat: int | None) -> Roster:
    number = min(set(range(1, len(roster.people) + 2)) - {person.number for person in roster.people})
    return renamed(replace(roster, people=(*roster.people, Person(key, "", number, seat))), key, name)


def without(roster: Roster, *keys: str) -> Roster:
    return replace(roster, people=tuple(person for person in roster.people if person.key not in keys))


def renamed(roster: Roster, key: str, wanted: str) -> Roster:
    """No two people have the same name."""
    taken = {as_heard(person.name) for person in roster.people if person.key != key}
    name, count = plain_name(wanted), 1
    while name and as_heard(name) in taken:
        count += 1
        name = f"{plain_name(wanted)[: LONGEST_NAME - 3].strip()} {count}"
    return roster.with_person(key, name=name)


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
    return _without_absent_watchers(replace(roster, awaited=()))


def _without_absent_watchers(roster: Roster) -> Roster:
    return without(roster, *(person.key for person in roster.watchers if person.away))
