"""Finished rounds between computers. Their host signs them, so whoever holds them can bring them back.

A result that did not arrive is owed, and goes with the greeting when the two next meet, whoever hosts then.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import astuple

from tricktalk.engine.deals import draw
from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.rounds import Round
from tricktalk.engine.state import State
from tricktalk.engine.values import Tagged, Value
from tricktalk.match.kept_room import Owed
from tricktalk.match.referee import steps_in
from tricktalk.match.roster import Plan
from tricktalk.net import keys
from tricktalk.net.address_book import AddressBook
from tricktalk.net.lines import Finished, LacksResult, Malformed, Seal, check_plan, require
from tricktalk.options import LEVELS
from tricktalk.storage.store import Saved

MOST_SENT_ROUNDS = 1500
MOST_MATCHES = 3  # that are unfinished on one link at once


class Attended(Value, frozen=True):
    """A match that we were at, and whose end we have not seen. The rest is how far we saw its latest round."""

    host: str
    match: int
    round: int = 0
    moves: tuple[str, ...] = ()
    receipt: str = ""


def with_rounds(seal: Seal, rounds: Sequence[Round]) -> Iterator[Tagged]:
    """A line each, so that no line grows with the match."""
    yield seal
    for round in rounds:
        yield Finished(round.number, round.deal, tuple(move for _, move in round.moves))


def plan_of(saved: Saved) -> Plan:
    state = saved.state
    return Plan(state.game, state.players, state.rules, next((one for one in LEVELS if one == saved.level), LEVELS[0]))


class Arrivals:
    """Plays through the rounds that come on one link."""

    def __init__(self) -> None:
        self._seal: Seal | None = None
        self._states: dict[int, State] = {}  # by match, so that a late result may come amid another match
        self.count = 0

    def take(self, line: Seal | Finished) -> tuple[Seal, State] | None:
        """Once all the rounds of a seal have come, it and the match after them. Raises Malformed."""
        if isinstance(line, Seal):
            self._seal = line
            return None
        if (seal := self._seal) is None:
            raise Malformed
        try:
            state = self._play(seal.plan, self._states.pop(seal.match, None), line)
        except (TricktalkError, LookupError):
            raise Malformed from None
        require(
            state[:3] == astuple(seal.plan)[:3]
            and state.turn is None
            and 0 <= seal.seat < state.players
            and 0 < seal.match < 2**63
        )
        if state.winner is None:
            self._states[seal.match] = state
        require(len(self._states) <= MOST_MATCHES)
        self.count += 1
        return (seal, state) if line.number == seal.rounds else None

    def _play(self, plan: Plan, before: State | None, round: Finished) -> State:
        require(len(round.deal.hands) == plan.players and 0 <= round.deal.dealer < plan.players)
        if round.number == 1:
            check_plan(plan)
            state = State.start(plan.game, plan.players, plan.rules, round.deal)
        elif before and round.number == before.round.number + 1 <= MOST_SENT_ROUNDS:
            state, _ = before.deal(round.deal)
        else:
            raise Malformed
        for move in round.moves:
            state, _ = state.play(move)
        return state


class Ledger:
    """This computer's side: the matches that it has from other hosts, and the results that it owes."""

    def __init__(self, book: AddressBook) -> None:
        self._book, self._store = book, book.store
        self._owed, self.attended = book.store.shelf("owed", Owed), book.store.shelf("attended", Attended)
        self._open: Saved | None = None  # the last that was looked for, to spare reading it for every round

    def seal(self, plan: Plan, state: State, credit: Owed) -> Seal:
        signature = keys.sign(self._book.private_key, credit.match, state)
        return Seal(credit.match, plan, state.round.number, signature, credit.seat, credit.counts)

    def owed_to(self, person: str, except_match: int = 0) -> Iterator[Tagged]:
        for owed in self._owed.all():
            if owed.person == person and owed.match != except_match and (saved := self._store.find(owed.match)):
                yield from with_rounds(self.seal(plan_of(saved), saved.state, owed), saved.state.rounds)

    def lacking_from(self, person: str, except_match: int = 0) -> Iterator[LacksResult]:
        for table in self._book.hosted:
            if table.match not in (0, except_match) and table.seating.roster.person(person):
                yield LacksResult(table.match)

    def bring_back(self, host: str, match: int, only_if_over: bool) -> Iterator[Tagged]:
        """Our copy, under its host's own signature."""
        if (held := self.held(host, match)) and not (only_if_over and held.state.winner is None):
            rounds = held.state.rounds
            yield from with_rounds(Seal(match, plan_of(held), len(rounds), held.header.signature or ""), rounds)

    def settle(self, person: str, match: int) -> bool:
        """Returns whether it was owed."""
        if owed := 0 < match < 2**63 and self._owed.find(person, match):
            self._owed.remove(owed)
        return bool(owed)

    def held(self, host: str, match: int) -> Saved | None:
        """Our copy. Its id depends on the host's key, so that no host can write over another's match."""
        if not (self._open and self._open.id == draw(host, match)):
            self._open = self._store.find(draw(host, match))
        return self._open

    def keep(self, host: str, seal: Seal, state: State) -> Saved:
        """Raises Malformed unless that host has signed it."""
        require(keys.has_signed(host, seal.match, state, seal.signature))
        counts = seal.counts and state.winner is not None
        if saved := self.held(host, seal.match):
            if state != saved.state:
                saved.keep(state, signature=seal.signature, seat=seal.seat, counts=counts)
        else:
            id, copy = draw(host, seal.match), self._store.unsigned_copy(state.rounds[0])
            facts = {"kind": "guest", "id": id, "origin": copy.origin if copy else id, "signature": seal.signature}
            saved = self._open = self._store.begin(state, 0, seal.plan.level, counts, seal.seat, **facts)
            if copy:
                self._store.discard(copy.id)
        if state.winner is not None:
            self.attended.remove(Attended(host, seal.match))
            self._book.note_finished(host, seal.match)
        return saved

    def take_result(self, sender: str, seal: Seal, state: State) -> Saved | None:
        """One that comes late. None unless we were waiting for it: nobody can hand us a match of their making."""
        if state.winner is None:
            return None
        return self.keep(sender, seal, state) if self.attended.find(sender, seal.match) else self._take_own(seal, state)

    def _take_own(self, seal: Seal, state: State) -> Saved | None:
        """The end of a match of ours, which our disk had lost."""
        table = next((one for one in self._book.hosted if one.match == seal.match), None)
        key, saved = keys.public_key(self._book.private_key), self._store.find(seal.match)
        if not (
            table and saved and saved.state.winner is None and keys.has_signed(key, seal.match, state, seal.signature)
        ):
            return None
        seat = table.seating.seat_played_most(key, steps_in(state))
        counts = seat is not None and not table.seating.roster.plan.arranged
        saved.keep(state, seat=saved.seat if seat is None else seat, counts=counts)
        self._book.discard_table(table)
        return saved
