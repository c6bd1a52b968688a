"""The guest's end of the link: it dials, dials again when the link is lost, and stores the finished rounds."""

import time
from functools import partial

from msgspec.structs import replace

from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.state import State
from tricktalk.engine.values import Tagged
from tricktalk.match.messages import (
    Cause,
    Farewell,
    Happened,
    Knocking,
    Leave,
    Message,
    Move,
    NextRound,
    Refused,
    Rename,
    Request,
    Snapshot,
    Update,
)
from tricktalk.match.roster import Roster
from tricktalk.net import keys
from tricktalk.net.address_book import AddressBook, Visited
from tricktalk.net.channel import Channel
from tricktalk.net.checks import Checker
from tricktalk.net.ledger import Arrivals, Attended, Ledger
from tricktalk.net.lines import (
    Finished,
    FromHost,
    HasResult,
    Hello,
    LacksResult,
    Receipt,
    Seal,
    Seen,
    from_line,
    to_line,
)
from tricktalk.net.network import Network
from tricktalk.net.visitor import Visitor

# Seconds
FIRST_DIAL, FIRST_LOCAL_DIAL = 45.0, 15.0  # A host that has only just opened must first choose and publish a relay.
REDIAL, BEFORE_REDIAL = 600.0, 0.3


class GuestLink:
    def __init__(self, table: Visited, book: AddressBook, network: Network, visitor: Visitor) -> None:
        self._table, self._book, self._network, self._visitor = table, book, network, visitor
        self.key, self._host = keys.public_key(book.private_key), table.invite.address.key
        self._local = table.local or table.invite.address.local
        self._ledger = Ledger(book)
        self.linked = False  # and let in
        self._channel: Channel | None = None
        self._roster: Roster | None = None
        self._latest: Snapshot | Update | None = None  # of the roster's match
        self._seen: Seen | None = None
        self._rounds_known: int | None = None  # when we last left that match
        self._pending: Move | NextRound | None = None  # sent again if the host turns out not to have had it
        self._outages = 0  # A time limit holds only for the outage in which it was set.
        self._knocked = self._closed = False
        visitor.tell("room-dialling")
        self._dial()
        self._give_up_after(FIRST_LOCAL_DIAL if self._local else FIRST_DIAL)

    def send(self, request: Request) -> None:
        if isinstance(request, Move | NextRound):
            self._pending = request
        if isinstance(request, Rename):
            self._table = replace(self._table, name=request.name)
        if self.linked:
            self._write(request)
        else:
            self._visitor.refuse("farewell-closed" if self._closed else "room-unlinked")

    def leave(self, for_good: bool = False) -> None:
        self._write(Leave(keep_seat=not for_good))
        if self._roster and (for_good or self._is_over):
            self._book.discard_table(self._table)
        self._hang_up()

    @property
    def _is_over(self) -> bool:
        return self._latest is not None and self._latest.view.winner is not None

    def _write(self, *lines: Tagged) -> None:
        if self._channel:
            for line in lines:
                self._channel.send(to_line(line))

    # Dialling

    def _dial(self) -> None:
        """An invite says which relay to use. For a knock, what we remember may be out of date, so we look it up."""
        address, secret = self._table.invite.address, self._table.invite.secret
        self._network.dial(self, self._book.private_key, address, self._local, address.relay if secret else "")

    def _give_up_after(self, seconds: float) -> None:
        self._visitor.after(seconds, partial(self._give_up, self._outages))

    def _give_up(self, outage: int) -> None:
        if outage == self._outages and not self.linked:
            unreachable = "net-unreachable-local" if self._local else "net-unreachable"
            self.failed(TricktalkError("room-gave-up" if self._roster else unreachable))

    def connected(self, channel: Channel) -> None:
        self._channel, self._checker, self._arrivals = channel, Checker(self._host, self.key), Arrivals()
        self._receipt = ""
        self._rounds: tuple[Seal, State] | None = None  # until the message that they go with
        self._has_objected = self._awaits_answer = False
        self._write(Hello(self._table.invite.secret, self._table.name, self._table.watch))

    def lost(self, channel: Channel, fault: str) -> None:
        if channel is self._channel and fault in ("too-long", "too-fast"):
            self.failed(TricktalkError(f"link-{fault}"))
        elif channel is self._channel:
            self._dial_again("room-lost")

    def failed(self, error: TricktalkError, fault: bool = True) -> None:
        self._hang_up()
        self._visitor.ended(error, fault)

    def _dial_again(self, why: str) -> None:
        if self._channel:
            self._channel.close()
        if self.linked:
            self._note_seen()
            self._visitor.tell(why)
            self._give_up_after(REDIAL)
        self.linked, self._channel = False, None
        self._visitor.after(BEFORE_REDIAL, self._dial)

    def _hang_up(self) -> None:
        self._note_seen()
        self.linked, self._channel = False, None
        self._book.unlock()
        self._network.hang_up()

    # From the host

    def received(self, channel: Channel, line: bytes) -> None:
        try:
            match from_line(line, FromHost) if channel is self._channel else None:
                case None:
                    pass
                case Receipt(proof):
                    self._receipt = proof[:64]
                case HasResult(match):
                    self._ledger.settle(self._host, match)
                case LacksResult(match):
                    self._write(*self._ledger.bring_back(self._host, match, only_if_over=True))
                case Seal() | Finished() as part:
                    if whole := self._arrivals.take(part):
                        self._take_rounds(*whole)
                case message:
                    self._take(self._checker.check(message))
        except TricktalkError as error:
            self.failed(error)

    def _take_rounds(self, seal: Seal, state: State) -> None:
        """Those of the table's match, or else a result that comes late."""
        if self.linked and self._roster and seal.match == self._roster.match:
            self._checker.take_rounds(seal.match, state)
            self._rounds = seal, state
            return
        if saved := self._ledger.take_result(self._host, seal, state):
            self._seen = self._seen if self.linked else None
            self._visitor.tell_result(saved.header)
        self._write(HasResult(seal.match))

    def _take(self, message: Message) -> None:
        match message:
            case Farewell(cause):
                self._part(cause)
            case Knocking():
                self._wait_at_door()
            case Snapshot() | Update():
                self._take_match(message)
            case _:
                if isinstance(message, Roster):
                    self._take_roster(message)
                elif isinstance(message, Refused):
                    self._pending = None
                elif isinstance(message, Happened) and message.what == "recovered":
                    self._pending = self._seen = None
                self._visitor.receive(message)

    def _take_roster(self, roster: Roster) -> None:
        before, self._roster, host = self._roster, roster, roster.host.name
        if before is None or before.match != roster.match:
            self._pending = self._latest = self._seen = self._rounds_known = None
        if not self.linked:
            joined = "room-joined-named" if host else "room-joined"
            self._visitor.tell("room-linked-again" if before else joined, name=host)
            self._outages += 1
            self._write(*self._ledger.owed_to(self._host), *self._ledger.lacking_from(self._host))
        match = 0 if roster.person(self.key) in roster.watchers else roster.match
        if not self.linked or match != self._table.match:
            self._table = replace(self._table, used=time.time(), host=host, match=match)
            self._book.keep_visited(self._table)
        self.linked = True

    def _take_match(self, message: Snapshot | Update) -> None:
        assert self._roster
        match, rounds, self._rounds = self._roster.match, self._rounds, None
        if isinstance(message, Snapshot):
            message = self._compare(message, match)
        if self._awaits_answer:
            return
        before, self._latest, self._seen = self._latest, message, Seen.of(message.view, self._receipt)
        if before is None:
            self._note_seen()
        if rounds:
            self._ledger.keep(self._host, *rounds)
        if self._is_over:
            self._write(HasResult(match))
        self._visitor.receive(message)
        if self._pending and self._pending.step == message.step and before and before.view == message.view:
            self._write(self._pending)

    def _compare(self, snapshot: Snapshot, match: int) -> Snapshot:
        """If the host lacks what we have seen, it gets our proof, once. Its answer is another snapshot."""
        assert self._roster
        held, rounds, view = self._ledger.held(self._host, match), snapshot.history.rounds, snapshot.view
        ours = held.state.rounds if held else ()
        if self._latest is None and not self._has_objected and (was := self._ledger.attended.find(self._host, match)):
            self._seen, self._rounds_known = Seen(was.round, was.moves, was.receipt), len(ours)
        lacks_moves = self._seen is not None and self._seen.is_beyond(view.number, view.moves)
        self._awaits_answer = not self._has_objected and (len(ours) > len(rounds) or lacks_moves)
        if self._awaits_answer and len(ours) > len(rounds):
            self._write(*self._ledger.bring_back(self._host, match, only_if_over=False))
        elif self._awaits_answer and self._seen:
            self._write(self._seen)
        elif self._seen and (lacks_moves or ours != rounds[: len(ours)]):  # It went on without our help.
            self._take(Happened("recovered", self._roster.host))
        self._has_objected |= self._awaits_answer
        return replace(snapshot, rounds_known=self._rounds_known if self._latest is None else None)

    def _note_seen(self) -> None:
        """So that it outlasts this window. It also says that we await the match's result."""
        if self._roster and (seen := self._seen) and not self._is_over:
            self._ledger.attended.put(Attended(self._host, self._roster.match, seen.round, seen.moves, seen.proof))

    def _wait_at_door(self) -> None:
        if self._roster:  # It is another table than the one that we sat at.
            self._part("closed")
        elif not self._knocked:
            self._knocked = True
            self._outages += 1
            self._visitor.tell("room-knocking")
            self._give_up_after(REDIAL)

    def _part(self, cause: Cause) -> None:
        if cause == "host-left":
            self._dial_again("room-host-left")
            return
        if cause in ("too-fast", "too-slow", "not-reading"):
            self._dial_again(f"link-{cause}")
            return
        cause = "closed" if cause == "wrong-secret" and self._roster else cause
        if cause in ("closed", "removed") or (cause == "wrong-secret" and self._table.used):
            self._book.discard_table(self._table)
        if cause == "closed" and self._is_over:
            # The end of the match may still be being told, and its summary stays.
            self._closed = True
            self._outages += 1
            self._hang_up()
            self._visitor.closed()
        else:
            self.failed(
                TricktalkError("link-too-long" if cause == "too-long" else f"farewell-{cause}"), cause != "closed"
            )
