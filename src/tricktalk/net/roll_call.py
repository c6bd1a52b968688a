"""Where has the match gone? Whoever misses someone at its table asks the others, on a short link each."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from msgspec.structs import replace

from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.values import Tagged, Value
from tricktalk.match import company
from tricktalk.match.address import Address
from tricktalk.match.driver import Clock
from tricktalk.net.address_book import AddressBook, Visited
from tricktalk.net.channel import Channel
from tricktalk.net.circle import Circle, Neighbour
from tricktalk.net.ledger import MOST_SENT_ROUNDS, Arrivals, Ledger
from tricktalk.net.lines import Finished, Pace, Seal, from_line, require, to_line
from tricktalk.net.network import Callback, Network
from tricktalk.storage.rows import Header

OFTEN, SELDOM, OFTEN_FOR = 4.0, 20.0, 15  # seconds between two askings, and how many come often
ANSWERS_A_MINUTE, MOST_VOUCHED = 40, 20


class Standing(Value, frozen=True):
    """How an open table stands, for deciding between two that have the same match."""

    rounds: int  # finished ones
    handovers: int
    seat: int  # its host's
    attended: bool  # a seated guest is there


class Whereabouts(Tagged, frozen=True):
    """The question and its answer: what the sender has of that match."""

    match: int
    address: Address
    standing: Standing | None = None  # if it hosts it just now
    host: Address | None = None  # if it is a guest there
    closed: bool = False  # it was its host, and has ended it for good


def prevails(one: Standing, other: Standing) -> bool:
    """A table that was carried on displaces the earlier one, unless people still play at that."""
    if one.handovers != other.handovers and not (one.attended and other.attended):
        return one.attended if one.handovers < other.handovers else not other.attended
    return (one.rounds, one.handovers, -one.seat) > (other.rounds, other.handovers, -other.seat)


class Seeker(Protocol):
    """The table at which the player is."""

    @property
    def match(self) -> int:
        """0 unless one is under way."""

    @property
    def standing(self) -> Standing | None: ...

    @property
    def host_address(self) -> Address | None:
        """Of a guest who is linked."""

    @property
    def missed(self) -> list[Address]:
        """Those to be asked."""

    def has_person(self, key: str) -> bool: ...

    def hear_of(self, other: Whereabouts) -> None: ...

    def ended_elsewhere(self, result: Header) -> None: ...


class Asker:
    """The listener for one question."""

    def __init__(self, question: Callable[[], Whereabouts | None], take: Callable[[str, Tagged], object]) -> None:
        self._question, self._take = question, take

    def connected(self, channel: Channel) -> None:
        question = self._question()
        channel.send(to_line(question)) if question else channel.close()

    def received(self, channel: Channel, line: bytes) -> None:
        try:
            if not self._take(channel.key, from_line(line, Whereabouts | Seal | Finished)):
                channel.close()
        except TricktalkError:
            channel.close()

    def lost(self, channel: Channel, fault: str) -> None:
        channel.close()


class RollCall:
    def __init__(self, book: AddressBook, network: Network, clock: Clock, circle: Circle, neighbour: Neighbour) -> None:
        self._book, self._network, self._clock = book, network, clock
        self._circle, self._neighbour = circle, neighbour
        self.seeker: Seeker | None = None
        self.address: Address | None = None  # our own
        self.shunned: set[tuple[str, int]] = set()  # hosts whose rounds of a match do not go on from ours
        self._vouched: set[tuple[str, int]] = set()  # hosts who sat down after we had left
        self._asking: object = None
        self._stops: list[Callback] = []
        self._pace = Pace(ANSWERS_A_MINUTE, 60)

    # Asking

    def begin(self) -> None:
        """Someone is missed. It goes on until nobody is."""
        self._asking = asking = object()
        self._ask(asking, 0)

    def _ask(self, asking: object, times: int) -> None:
        if asking is not self._asking:
            return
        while self._stops:
            self._stops.pop()()
        if (seeker := self.seeker) and seeker.match and (missed := seeker.missed):
            self._stops = [self.ask(address, seeker.match) for address in missed]
            self._clock.after(OFTEN if times < OFTEN_FOR else SELDOM, partial(self._ask, asking, times + 1))

    def ask(self, address: Address, match: int) -> Callback:
        """Returns what stops it."""
        asker = Asker(partial(self._own, match), partial(self._take_answer, match, Arrivals()))
        return self._network.dial(asker, address, "match")

    def ask_friend(self, address: Address) -> None:
        """One who has come may know how a kept match has ended."""
        ledger = Ledger(self._book)
        for lacking in ledger.lacking_from(address.key, except_match=self.seeker.match if self.seeker else 0):
            self.ask(address, lacking.match)

    def _take_answer(self, match: int, arrivals: Arrivals, key: str, line: Tagged) -> bool:
        """Returns whether more is to come."""
        seeker = self._at(match)
        if isinstance(line, Seal | Finished):
            require(arrivals.count < MOST_SENT_ROUNDS and (isinstance(line, Finished) != arrivals.is_blank))
            if not (whole := arrivals.take(line)):
                return True
            is_played = bool(seeker and (not seeker.missed or (seeker.standing and seeker.standing.attended)))
            if whole[0].match == match and (saved := Ledger(self._book).take_result(key, *whole, is_played)):
                seeker.ended_elsewhere(saved.header) if seeker else self._neighbour.tell_result(saved.header)
        elif isinstance(line, Whereabouts) and line.match == match:
            self._hear(key, line)
        return False

    def _hear(self, key: str, other: Whereabouts) -> None:
        require(other.address.key == key)
        if (key, other.match) in self.shunned or not Ledger(self._book).was_at(key, other.match):
            return
        if seeker := self._at(other.match):
            if seeker.has_person(key) and other.host and seeker.missed and not seeker.has_person(other.host.key):
                self._ask_stranger(other.host, other.match)
            if seeker.has_person(key) or (key, other.match) in self._vouched:
                seeker.hear_of(other)
        elif other.closed:
            table = self._book.table_of(other.match)
            if isinstance(table, Visited) and table.address.key == key:
                self._book.discard_table(table)

    def _ask_stranger(self, host: Address, match: int) -> None:
        """Someone of our table sits at theirs. They are looked for at our own relays alone."""
        if self.address and len(self._vouched) < MOST_VOUCHED:
            self._vouched.add((host.key, match))
            company.add_person(self._book.store, match, host.key)
            self._stops.append(self.ask(replace(host, relay="") if self.address.local else Address(host.key), match))

    def _at(self, match: int) -> Seeker | None:
        return self.seeker if self.seeker and match and self.seeker.match == match else None

    def _own(self, match: int) -> Whereabouts | None:
        if self.address is None:
            return None
        seeker, known = self._at(match), Ledger(self._book).company(match)
        standing, host = (seeker.standing, seeker.host_address) if seeker else (None, None)
        return Whereabouts(match, self.address.for_table(), standing, host, bool(known and known.closed))

    # Answering

    def answers(self, key: str) -> bool:
        """Those at our table, and friends."""
        return bool(self.seeker and self.seeker.has_person(key)) or self._circle.shows_to(key)

    def connected(self, channel: Channel) -> None:
        if not self._pace.allows(channel.key, self._network.now()):
            channel.close()

    def received(self, channel: Channel, line: bytes) -> None:
        key, ledger = channel.key, Ledger(self._book)
        try:
            question: Whereabouts = from_line(line, Whereabouts)
            seeker = self._at(question.match)
            require(ledger.was_at(key, question.match) or (seeker and seeker.has_person(key)))
            answer: list[Tagged | None] = [*ledger.result_for(key, question.match)] or [self._own(question.match)]
            for part in filter(None, answer):
                channel.send(to_line(part))
            self._hear(key, question)
        except TricktalkError:
            pass
        channel.close()

    def lost(self, channel: Channel, fault: str) -> None:
        channel.close()
