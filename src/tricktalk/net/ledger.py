"""Finished rounds between computers. Their host signs them, so whoever holds them can bring them back.

A result that did not arrive is owed, and goes with the greeting when the two next meet, whoever hosts then.
"""

import time
from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec.structs import astuple, replace

from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.rounds import Round
from tricktalk.engine.state import State
from tricktalk.engine.values import Tagged, Value
from tricktalk.match import company
from tricktalk.match.company import Gathering, Parts, companies
from tricktalk.match.kept_room import Owed
from tricktalk.match.messages import Dealing
from tricktalk.match.referee import steps_in
from tricktalk.match.roster import Plan, Roster
from tricktalk.net import keys
from tricktalk.net.address_book import AddressBook, Hosted
from tricktalk.net.checks import check_parts
from tricktalk.net.lines import Finished, LacksResult, Malformed, Seal, check_plan, require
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
    dealing: Dealing | None = None


def with_rounds(seal: Seal, rounds: Sequence[Round], secrets: Mapping[int, str] = {}) -> Iterator[Tagged]:
    """A line each, so that no line grows with the match."""
    yield seal
    for round in rounds:
        yield Finished(round.number, round.deal, tuple(move for _, move in round.moves), secrets.get(round.number, ""))


def signer(match: int, state: State, signature: str, among: Iterable[str]) -> str | None:
    text = keys.rounds_text(match, state)
    return next((key for key in among if keys.has_signed(key, text, signature)), None)


class Arrivals:
    """Plays through the rounds that come on one link."""

    def __init__(self) -> None:
        self._seal: Seal | None = None
        self._states: dict[int, State] = {}  # by match, so that a late result may come amid another match
        self.count = 0

    @property
    def is_blank(self) -> bool:
        return self._seal is None

    def take(self, line: Seal | Finished) -> tuple[Seal, State] | None:
        """Once all the rounds of a seal have come, it and the match after them. Raises Malformed."""
        if isinstance(line, Seal):
            self._seal = replace(line, parts=check_parts(line.parts, line.plan.players))
            return None
        if (seal := self._seal) is None:
            raise Malformed
        try:
            state = self._play(seal.plan, self._states.pop(seal.match, None), line)
        except (TricktalkError, LookupError):
            raise Malformed from None
        require(state[:3] == astuple(seal.plan)[:3] and state.turn is None and 0 < seal.match < 2**63)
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
    """This computer's side: its copies of matches, and the results that it owes or lacks."""

    def __init__(self, book: AddressBook) -> None:
        self._book, self._store, self._companies = book, book.store, companies(book.store)
        self._owed, self.attended = book.store.shelf("owed", Owed), book.store.shelf("attended", Attended)
        self.key = keys.public_key(book.private_key)
        self._open: Saved | None = None  # the last that was kept, to spare reading it for every round

    def sign(self, match: int, state: State) -> str:
        return keys.sign(self._book.private_key, keys.rounds_text(match, state))

    def held(self, match: int) -> Saved | None:
        """Our copy, if it is a match with friends."""
        if self._open and self._open.id == match:
            return self._open
        saved = self._store.find(match) if 0 < match < 2**63 else None
        return saved if saved and saved.header.kind in ("host", "guest") else None

    def signed(self, match: int) -> tuple[State, str] | None:
        """Its finished rounds, with their host's signature."""
        if (saved := self.held(match)) and (state := saved.open_state):
            return state, self.sign(match, state) if saved.header.kind == "host" else saved.header.signature or ""
        return None

    def company(self, match: int) -> Gathering | None:
        return self._companies.find(match) if 0 < match < 2**63 else None

    def was_at(self, person: str, match: int) -> bool:
        """As its host, or in a seat."""
        return bool((found := self.company(match)) and person in found.people)

    def may_host(self, roster: Roster) -> bool:
        """So that nobody can write over a match that they had no part in, or change its rules on the way."""
        if found := self.company(roster.match):
            return roster.host.key in found.people and roster.plan == found.plan
        return not self._store.header(roster.match)

    # To others

    def bring_back(self, match: int, only_if_over: bool = False) -> Iterator[Tagged]:
        if (found := self.company(match)) and (signed := self.signed(match)):
            state, signature = signed
            if state.winner is not None or not only_if_over:
                yield from with_rounds(Seal(match, found.plan, len(state.rounds), signature, found.parts), state.rounds)

    def result_for(self, person: str, match: int) -> Iterable[Tagged]:
        return self.bring_back(match, only_if_over=True) if self.was_at(person, match) else ()

    def owed_to(self, person: str, except_match: int = 0) -> Iterator[Tagged]:
        for owed in self._owed.all():
            if owed.person == person and owed.match != except_match:
                yield from self.bring_back(owed.match, only_if_over=True)

    def lacking_from(self, person: str, except_match: int = 0) -> Iterator[LacksResult]:
        for table in self._book.awaiting:
            if table.match != except_match and self.was_at(person, table.match):
                yield LacksResult(table.match)

    def settle(self, person: str, match: int) -> bool:
        """Returns whether it was owed."""
        if owed := 0 < match < 2**63 and self._owed.find(person, match):
            self._owed.remove(owed)
        return bool(owed)

    # From others

    def keep(self, seal: Seal, state: State, seat: int, may_count: bool = True) -> Saved | None:
        """Rounds whose signature has been checked. A result stands, so that no match counts twice: then it is None."""
        saved, found = self.held(seal.match), self.company(seal.match)
        if not found or (saved and saved.state.winner is not None):
            return None
        parts: Parts = seal.parts if may_count else tuple(part for part in seal.parts if part.key != self.key)
        found = replace(found, played=time.time(), parts=parts, winner=state.winner)
        part = company.main_parts(parts).get(self.key) if state.winner is not None else None
        seat, facts = part.seat if part else seat, {"kind": "guest", "signature": seal.signature}
        with self._store.together():
            self._companies.put(found)
            if saved:
                saved.keep(state, seat=seat, counts=found.counts, **facts)
            else:
                copy = self._store.unsigned_copy(state.rounds[0])
                names = {"id": seal.match, "origin": copy.origin if copy else seal.match}
                saved = self._store.begin(state, 0, seal.plan.level, found.counts, seat, **names, **facts)
                if copy:
                    self._store.discard(copy.id)
            if state.winner is not None:
                self.attended.remove(*(one for one in self.attended.all() if one.match == seal.match))
                self._book.note_finished(seal.match)
        self._open = saved
        return saved

    def take_result(self, sender: str, seal: Seal, state: State, is_played: bool = False) -> Saved | None:
        """One that comes late. None unless we were waiting for it: nobody can hand us a match of their making.

        While the match `is_played` here, only an earlier host of this table can have ended it.
        """
        match, found, ours = seal.match, self.company(seal.match), self.signed(seal.match)
        if state.winner is None or not found or sender not in found.people or state[:3] != astuple(found.plan)[:3]:
            return None
        table, host = self._book.table_of(match), signer(match, state, seal.signature, found.people)
        hosts = (
            table.roster.hosts if table and table.roster else [(ours and signer(match, *ours, found.people)) or host]
        )
        rounds = ours[0].rounds if ours else ()
        standing = () if host in (hosts[-1], self.key) else rounds[:-1] if hosts[-1] == self.key else rounds
        if host is None or state.rounds[: len(standing)] != standing or (is_played and host not in hosts[:-1]):
            return None
        # What was played on without us counts only if we had played most of the match before.
        may_count = host in hosts or (ours is not None and 2 * steps_in(ours[0]) > steps_in(state))
        seat = next((part.seat for part in (*seal.parts, *found.parts) if part.key == self.key), 0)
        if (saved := self.keep(seal, state, seat, may_count)) and isinstance(table, Hosted):
            self._book.discard_table(table)
        return saved

    def goes_on_from(self, before: Roster, roster: Roster, rounds: Sequence[Round]) -> bool:
        """Whether another host's table has, under their own signatures, all that its earlier hosts gave us."""
        match, plan, ours = roster.match, roster.plan, self.signed(roster.match)
        for handover in roster.handovers:
            if handed := tuple(rounds[: handover.rounds]):
                state = State(plan.game, plan.players, plan.rules, handed[:-1], handed[-1])
                if not signer(match, state, handover.signature, [handover.key]):
                    return False
        own_rounds = ours[0].rounds if ours else ()
        # Our own last round may have ended as this computer went down, unseen by the others.
        last = before.host.key, len(own_rounds) - (before.host.key == self.key)
        given = [*((one.key, one.rounds) for one in before.handovers), last]
        standing = own_rounds[: max([0, *(count for key, count in given if key in roster.hosts)])]
        is_same = (before.hosts[0], before.plan) == (roster.hosts[0], plan)
        return is_same and tuple(rounds[: len(standing)]) == standing
