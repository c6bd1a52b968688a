"""The guest's end of the link: what it sends, and what it makes of the host's messages."""

import time

from msgspec.structs import replace

from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.state import State
from tricktalk.engine.values import Tagged
from tricktalk.match import company
from tricktalk.match import messages as m
from tricktalk.match.address import Address
from tricktalk.match.messages import Cause, Happened, Message, Request, Snapshot, Update
from tricktalk.match.roster import Roster
from tricktalk.net import lines
from tricktalk.net.address_book import Visited
from tricktalk.net.carrying import carry_on
from tricktalk.net.channel import Channel
from tricktalk.net.checks import Checker
from tricktalk.net.dialling import HOST_FIRST, Dialling
from tricktalk.net.guest_chat import MOST_UNSENT, GuestChat
from tricktalk.net.guest_copy import GuestCopy
from tricktalk.net.ledger import MOST_MATCHES, Arrivals, Ledger
from tricktalk.net.lines import MOST_A_SECOND, Finished, HasResult, Pace, Seal, from_line, require, to_line
from tricktalk.net.online import Online, address_at
from tricktalk.net.roll_call import Whereabouts
from tricktalk.net.visitor import Visitor
from tricktalk.net.witness import Witness
from tricktalk.storage.rows import Header

BEFORE_STORING = 1.0  # seconds


class GuestLink:
    door, needs_port, standing = None, False, None

    def __init__(self, table: Visited, online: Online, visitor: Visitor, is_patient: bool) -> None:
        """One who `is_patient` waits for a kept match as long as for a lost link."""
        self._table, self._online, self._book, self._visitor = table, online, online.book, visitor
        self.key, self.way, self._is_patient = online.key, table.address, is_patient
        self._dialling = Dialling(table, online, visitor, self, self.failed)
        self._ledger, self._chat = Ledger(self._book), GuestChat(self.key, table.heard, table.unsent)
        self._witness = Witness(self._book.private_key, visitor.warn)
        self.linked = False  # and let in
        self._roster: Roster | None = None
        self._copy: GuestCopy | None = None
        self._rounds: tuple[Seal, State] | None = None  # until the message that they go with
        self._doubted: Roster | None = None  # the last host's, until the new one has shown its rounds
        self._pending: m.Move | m.NextRound | None = None  # sent again if the host turns out not to have had it
        self._closed = self._gone = self._knows_of_other = False

    def send(self, request: Request) -> None:
        if isinstance(request, m.Move | m.NextRound):
            self._pending = request
        if isinstance(request, m.Rename):
            self._table = replace(self._table, name=request.name)
        is_chat = isinstance(request, m.ChatText | m.ChatPhrase)
        if not self.linked and (self._closed or not is_chat or len(self._chat.unsent) >= MOST_UNSENT):
            self._visitor.refuse("farewell-closed" if self._closed else "room-unlinked")
            return
        request = self._chat.write(request) if isinstance(request, m.ChatText | m.ChatPhrase) else request
        if self.linked:
            self._write(request)
        else:
            self._store()
            self._visitor.tell("chat-waits")

    def leave(self, for_good: bool = False) -> None:
        self._write(m.Leave(keep_seat=not for_good))
        self._hang_up()
        if for_good or (self._copy and self._copy.is_over):
            self._book.discard_table(self._table)

    def carry_on(self) -> None:
        """Raises TricktalkError."""
        if self.linked:
            raise TricktalkError("carry-host-is-back")
        hosted = carry_on(self._book, replace(self._table, unsent=self._chat.unsent), self._chat.lines)
        self._gone = True
        self._hang_up()
        self._visitor.go_to(hosted)

    def _write(self, *parts: Tagged | None) -> None:
        for part in filter(None, parts):
            if self._dialling.channel:
                self._dialling.channel.send(to_line(part))

    @property
    def _now(self) -> float:
        return self._online.network.now()

    def _store(self) -> None:
        table = replace(self._table, heard=self._chat.heard, unsent=self._chat.unsent)
        if self._roster and not self._gone and table != self._table:
            self._table = table
            self._book.keep_table(table)

    # The link

    def listening(self, address: Address) -> None:
        if self.linked:
            self._write(m.Relocate(address))
        self._dialling.begin(self._table, address, self._is_patient and bool(self.match))

    def relay_answers(self, yes: bool) -> None:
        self._visitor.tell("net-relay-back" if yes else "net-no-relay-guest")

    def connected(self, channel: Channel) -> None:
        host, table = channel.key, self._table
        if not self._dialling.takes(channel):
            return
        self._checker, self._arrivals = Checker(host, self.key), Arrivals()
        self._rounds = None
        self._awaits_answer = False
        self._rare = Pace(MOST_A_SECOND, 1)  # counts what has no reason to come often, since the last view
        attended = [one for one in self._ledger.attended.all() if one.host == host and self._book.table_of(one.match)]
        dealings = tuple(one.dealing for one in attended if one.dealing)[:MOST_MATCHES]
        facts = self._online.address, self.match, self._roster is None, dealings
        self._write(lines.Hello(self._dialling.invite.secret, table.name, table.watch, *facts))

    def lost(self, channel: Channel, fault: str) -> None:
        if channel is self._dialling.channel and fault in ("too-long", "too-fast"):
            self.failed(TricktalkError(f"link-{fault}"))
        elif channel is self._dialling.channel:
            self._dial_again("room-lost", 0 if channel.fell_silent else HOST_FIRST)

    def failed(self, error: TricktalkError, fault: bool = True) -> None:
        self._hang_up()
        self._visitor.ended(error, fault)

    def _dial_again(self, why: str, host_first: float = HOST_FIRST) -> None:
        was_linked = self.linked
        self._unlink()
        if was_linked:
            self._visitor.tell(why)
            self._dialling.after_loss(self._table, host_first)
        else:
            self._dialling.after_refusal()

    def _unlink(self) -> None:
        self._dialling.close_link()
        if self._copy and self.linked:
            self._copy.note()
        self._store()
        self.linked = False

    def _hang_up(self) -> None:
        self._unlink()
        self._gone = True
        self._dialling.stop()
        self._online.stand_up(self)

    # Where the match has gone

    @property
    def _known(self) -> Roster | None:
        return self._doubted or self._roster or self._table.roster

    @property
    def match(self) -> int:
        return self._known.match if self._known and not (self._copy and self._copy.is_over) else 0

    @property
    def missed(self) -> list[Address]:
        roster = None if self.linked else self._known
        return (
            [address_at(roster, one.key, self.way) for one in roster.members if one.key != self.key] if roster else []
        )

    @property
    def host_address(self) -> Address | None:
        return self._dialling.invite.address.for_table() if self.linked else None

    def has_person(self, key: str) -> bool:
        return bool(self._known and (self._known.person(key) or key in self._known.hosts))

    def hear_of(self, other: Whereabouts) -> None:
        """Nobody follows while they still reach the host."""
        if self._dialling.channel:
            return
        if other.closed and other.address.key == self._table.address.key:
            self._part("closed")
        elif other.standing:
            self._dialling.follow(self._table, other.address)

    def ended_elsewhere(self, result: Header) -> None:
        self._gone = True
        self._visitor.tell_result(result)
        self.failed(TricktalkError("room-ended-elsewhere"), fault=False)

    def _turn_back(self, roster: Roster) -> None:
        """From a table whose rounds do not go on from ours."""
        self._online.roll_call.shunned.add((roster.host.key, roster.match))
        self._write(m.Leave(keep_seat=True))
        self._copy, self._roster = None, self._doubted
        self._dialling.aim_at(self._table)
        if self._table.address.key == roster.host.key:
            self.failed(TricktalkError("carry-other-rounds"))
        else:
            self._dial_again("carry-other-rounds")

    # From the host

    def received(self, channel: Channel, line: bytes) -> None:
        host = channel.key
        try:
            match from_line(line, lines.FromHost) if channel is self._dialling.channel else None:
                case None:
                    pass
                case lines.Receipt(proof):
                    require(self._copy)
                    assert self._copy
                    self._copy.receipt = proof[:64]
                case HasResult(match):
                    self._ledger.settle(host, match)
                case lines.LacksResult(match):
                    self._write(*self._ledger.result_for(host, match))
                case Seal() | Finished() as part:
                    if isinstance(part, Finished):
                        self._witness.take_secret(part.number, part.secret)
                    if whole := self._arrivals.take(part):
                        self._take_rounds(host, *whole)
                case message:
                    self._take(self._checker.check(message))
        except TricktalkError as error:
            self.failed(error)

    def _take_rounds(self, host: str, seal: Seal, state: State) -> None:
        """Those of the table's match, or else a result that comes late."""
        if self.linked and self._roster and seal.match == self._roster.match:
            self._checker.take_rounds(seal.match, state)
            self._rounds = seal, state
            return
        if saved := self._ledger.take_result(host, seal, state):
            if seal.match == self._table.match:
                self._table = replace(self._table, match=0, roster=None)
            self._visitor.tell_result(saved.header)
        self._write(HasResult(seal.match))

    def _take(self, message: Message) -> None:
        roster, copy = self._roster, self._copy
        match message:
            case m.Farewell(cause):
                self._part(cause)
                return
            case Roster():
                self._take_roster(message)
            case Snapshot() | Update() if roster and copy:
                self._rare = Pace(MOST_A_SECOND, 1)
                self._take_match(message, roster, copy)
                return
            case m.Pledge() | m.Promises() | m.Dealing() | m.ChatHistory() if not self._rare.allows("", self._now):
                raise TricktalkError("link-too-fast")
            case m.Pledge() if roster:
                self._write(self._witness.promise(message, roster))
            case m.Promises() if roster:
                self._write(self._witness.reveal(message, roster))
            case m.Dealing() if roster and copy:
                if self._witness.take_dealing(message, roster):
                    self._visitor.receive(Happened("anew", roster.host))
                copy.dealing = message
            case m.Refused():
                self._pending = None
            case Happened("recovered" | "anew") if copy:
                self._pending = None
                copy.forget_round()
                self._witness.excuse()
            case m.Chat():
                self._chat.hear(message, roster.keys if roster else [])
                self._visitor.after(BEFORE_STORING, self._store)
            case m.ChatHistory():
                message = self._chat.catch_up(message)
                self._write(*self._chat.unsent)
                self._store()
        self._visitor.receive(message)

    def _take_roster(self, roster: Roster) -> None:
        before, host, match, is_first = self._roster, roster.host, roster.match, not self.linked
        self._roster, self.linked = roster, True
        if is_first or not before or (before.match, before.plan) != (match, roster.plan):
            self._take_up(roster, self._doubted or before)
        if is_first:
            joined = "room-linked-again" if before else "room-joined-named" if host.name else "room-joined"
            if not self._doubted:
                self._visitor.tell(joined, name=host.name)
            self._dialling.end_outage()
            self._write(*self._ledger.owed_to(host.key, match), *self._ledger.lacking_from(host.key, match))
            if roster.undealt:  # It is about to deal, and may lack rounds.
                self._write(*self._ledger.bring_back(match))
        if not self._doubted:
            self._keep_table(roster, is_first)

    def _take_up(self, roster: Roster, last: Roster | None) -> None:
        host, match, copy = roster.host.key, roster.match, self._copy
        require(not match or self._ledger.may_host(roster))
        kept = self._book.table_of(match)
        known = kept.roster if kept else last if last and last.match == match else None  # A watcher keeps no table.
        self._doubted = known if match and known and known.host.key != host else None
        if self._doubted:
            self._witness.excuse()  # A shuffle at the last table is no fault of this one.
        if not (copy and (copy.host, copy.match) == (host, match)):
            self._pending, self._copy = None, GuestCopy(self._ledger, host, match, self._write) if match else None
        if self._copy:
            self._copy.link_again()
        self._witness.take_up(self._copy.dealing if self._copy else None)

    def _keep_table(self, roster: Roster, is_first: bool) -> None:
        is_seated = roster.match and roster.person(self.key) not in roster.watchers
        goes_on = is_seated and not self._book.is_finished(roster.match)
        kept = replace(roster.with_everyone(away=False, nudged=False), awaited=(), undealt=False) if goes_on else None
        was = self._table
        table = replace(
            was, invite=self._dialling.invite, host=roster.host.name, match=kept.match if kept else 0, roster=kept
        )
        with self._book.store.together():
            if is_first or table != was:
                self._table = replace(table, used=time.time())
                self._book.take_table(self._table)
            if roster.match:
                company.note(self._book.store, self.key, roster)

    def _take_match(self, message: Snapshot | Update, roster: Roster, copy: GuestCopy) -> None:
        rounds, self._rounds = self._rounds, None
        if isinstance(message, Snapshot):
            self._awaits_answer = copy.objects_to(message)
        if self._awaits_answer:
            return
        if isinstance(message, Snapshot):
            if self._doubted and not self._ledger.goes_on_from(self._doubted, roster, message.history.rounds):
                self._turn_back(roster)
                return
            if self._doubted:
                self._doubted = None
                self._keep_table(roster, is_first=True)
            if news := copy.parted_by(message):
                self._pending = None
                self._visitor.receive(Happened(news, roster.host))
        before, message = copy.latest, copy.take(message, rounds)
        if rounds:
            self._witness.check(rounds[1])
            copy.dealing = self._witness.dealing
        self._witness.see(message.view, roster)
        if copy.is_over:
            self._table = replace(self._table, match=0, roster=None)
            self._write(HasResult(roster.match))
        self._visitor.receive(message)
        if self._pending and self._pending.step == message.step and before and before.view == message.view:
            self._write(self._pending)

    def _part(self, cause: Cause) -> None:
        is_expected = bool(self._roster or self._table.match)
        host = self._dialling.invite.address.key
        if cause == "closed" and self._rounds and (saved := self._ledger.take_result(host, *self._rounds)):
            self.ended_elsewhere(saved.header)
        elif cause == "carry-on" and self.linked:
            self._unlink()
            self.carry_on()
        elif cause in ("host-left", "moved", "carry-on") or (cause == "no-table" and is_expected):
            self._dial_again("room-host-left" if cause == "host-left" else "room-moving", 0)
        elif cause == "other-table" and self._is_patient and self._table.roster:
            if not self._knows_of_other:
                self._knows_of_other = True
                self._visitor.tell("farewell-other-table")
            self._dial_again("farewell-other-table", 0)  # Someone may carry it on meanwhile.
        elif cause in ("too-fast", "too-slow", "not-reading"):
            self._dial_again(f"link-{cause}")
        else:
            self._end("closed" if cause == "wrong-secret" and self._roster else cause)

    def _end(self, cause: Cause) -> None:
        has_been_there = bool(self._table.used)
        self._hang_up()
        if cause in ("closed", "removed") or (cause == "wrong-secret" and has_been_there):
            self._book.discard_table(self._table)
        if cause == "closed" and self._copy and self._copy.is_over:
            # The end of the match may still be being told, and its summary stays.
            self._closed = True
            self._visitor.closed()
            return
        sentence = "farewell-new-table" if cause == "wrong-secret" and has_been_there else f"farewell-{cause}"
        self._visitor.ended(TricktalkError("link-too-long" if cause == "too-long" else sentence), cause != "closed")
