"""This window on the network: whether it listens and at which relays, and who answers each caller."""

from collections.abc import Callable, Iterable
from typing import Protocol
from urllib.parse import urlsplit

from msgspec.structs import replace

from tricktalk.engine.errors import TricktalkError
from tricktalk.match.address import Address
from tricktalk.match.driver import Clock
from tricktalk.match.roster import Roster
from tricktalk.net.address_book import AddressBook
from tricktalk.net.channel import Purpose
from tricktalk.net.circle import Circle, Neighbour
from tricktalk.net.endpoint import usual_relays
from tricktalk.net.keys import public_key
from tricktalk.net.network import Callback, LinkListener, Network
from tricktalk.net.roll_call import RollCall, Seeker
from tricktalk.net.windows import Turns
from tricktalk.options import Settings

NEXT_TURN = 3.0  # seconds until a window that is not online looks whether it may be


class TableLink(Seeker, Protocol):
    """Either end of a table's links."""

    way: Address  # whether the table is local, its relay, and for a host its port
    needs_port: bool  # no other will do

    @property
    def door(self) -> LinkListener | None:
        """For its guests, if it takes any."""

    def listening(self, address: Address) -> None: ...

    def relay_answers(self, yes: bool) -> None: ...

    def failed(self, error: TricktalkError) -> None: ...


def is_usual(relay: str) -> bool:
    """Also one that iroh's makers have since taken off their list."""
    is_makers = (urlsplit(relay).hostname or "").rstrip(".").endswith(".iroh.link")
    return is_makers or relay.rstrip("/") in ("", *(url.rstrip("/") for url in usual_relays()))


def relays_for(addresses: Iterable[Address]) -> tuple[str, ...]:
    """No more than it takes, so that those who met on a local network or at a club's relay stay off the public ones."""
    found = sorted({address.relay for address in addresses if not address.local})
    return usual_relays() if any(map(is_usual, found)) else tuple(found)


def by_way_of(address: Address, way: Address) -> Address:
    """Where to look for someone of a table with that way. It is never at a relay of their choosing."""
    is_known = address.relay and is_usual(address.relay) and is_usual(way.relay)
    return replace(address, relay=address.relay if is_known else way.relay, local=way.local)


def address_at(roster: Roster, key: str, way: Address) -> Address:
    person = roster.person(key)
    return by_way_of((person and person.address) or Address(key), way)


class Online:
    """It is the network's `Switchboard`. It listens while there is a table, or a friend who may see the player."""

    def __init__(
        self,
        book: AddressBook,
        network: Network,
        clock: Clock,
        settings: Callable[[], Settings],
        neighbour: Neighbour,
        is_sociable: bool,
    ) -> None:
        """Unless `is_sociable`, friends see the player only at a table."""
        self.book, self.network, self.clock, self._settings = book, network, clock, settings
        self.key, self._is_sociable = public_key(book.private_key), is_sociable
        self.turns = Turns(book.folder)
        self.table: TableLink | None = None
        self.address: Address | None = None  # our own, while we listen
        self.has_relay = True  # as far as we know
        self.trouble: TricktalkError | None = None  # why we do not listen
        self.circle = Circle(book, network, clock, neighbour)
        self.roll_call = RollCall(book, network, clock, self.circle, neighbour)
        self._relays: tuple[str, ...] | None = None  # those of the endpoint, if there is one
        self._stop_watching: Callback = bool
        self._is_waiting = False  # for our turn

    def sit(self, table: TableLink) -> None:
        """Raises TricktalkError."""
        self.turns.take(for_table=True)
        self.table = self.roll_call.seeker = table
        self.settle()
        self.clock.after(0, self._tell_address)

    def _tell_address(self) -> None:
        if self.table and self.address:
            self.table.listening(self.address)

    def stand_up(self, table: TableLink) -> None:
        if table is self.table:
            self.table = self.roll_call.seeker = None
            self.turns.leave_table()
            self.circle.end_calls()
            self.clock.after(0, self.settle)  # The next table may follow at once.

    def look(self) -> None:
        """The player asks who is here. Raises TricktalkError."""
        if self._is_seen:
            self.turns.take(for_table=False)
            self.settle()
            self.circle.look()

    def close(self) -> None:
        self._is_sociable = False
        self.circle.close()

    @property
    def _is_seen(self) -> bool:
        wants = self._settings().presence != "hidden" and (self._is_sociable or self.table is not None)
        return wants and self.book.store.has_friends()

    def settle(self) -> None:
        """After any change to the table, the friends or the options."""
        is_seen, table = self._is_seen, self.table
        if not (is_seen or table):
            self._go_offline()
        elif not self.turns.is_online and (self._is_waiting or not self.turns.take_if_free()):
            self._wait_for_turn()
        else:
            port = table.way.port if table and table.door else 0
            if self._relays != (relays := self._relays_needed()) or (port and port != self.book.port):
                self._open(relays, port or self.book.port)
            self.circle.show(is_seen)

    def _relays_needed(self) -> tuple[str, ...]:
        """All at a table use its relays, so that they can find each other without its host."""
        settings = self._settings()
        if settings.network == "local":
            return ()
        if self.table:
            return relays_for([self.table.way])
        return (settings.relay,) if settings.relay else relays_for(friend.address for friend in self.book.friends)

    def _open(self, relays: tuple[str, ...], port: int) -> None:
        self._relays, self.address, self.has_relay, self.trouble = relays, None, True, None
        if port != self.book.port:
            self.book.keep_port(port)
        self.network.open(self, self.book.private_key, relays, port, not (self.table and self.table.needs_port))
        self._stop_watching()
        self._stop_watching = self.network.when(self.turns.is_wished_for, self._give_way)

    def _go_offline(self) -> None:
        self.circle.show(False)
        self._stop_watching()
        if self._relays is None:
            self._end_turn()
        else:
            self._relays = self.address = None
            self.network.hang_up(then=self._end_turn)

    def _end_turn(self) -> None:
        if self._relays is None:
            self.turns.go_offline()

    def _give_way(self) -> None:
        if not self.table:
            self._go_offline()
            self._wait_for_turn()

    def _wait_for_turn(self) -> None:
        def try_again() -> None:
            self._is_waiting = False
            self._wait_for_turn() if is_leaving else self.settle()

        is_leaving = self.turns.is_online and self._relays is None  # The other window has yet to get its turn.
        if not self._is_waiting:
            self._is_waiting = True
            self.clock.after(NEXT_TURN, try_again)

    # From the network

    def listening(self, address: Address, is_fresh: bool) -> None:
        self.address = self.roll_call.address = address
        if address.port != self.book.port:
            self.book.keep_port(address.port)
        self._tell_address()
        self.circle.listening(address, is_fresh)

    def relay_answers(self, yes: bool) -> None:
        self.has_relay = yes
        if self.table:
            self.table.relay_answers(yes)
        if yes:
            self.circle.look()

    def failed(self, error: TricktalkError) -> None:
        self.trouble = error
        self._go_offline()
        if self.table:
            self.table.failed(error)

    def answerer(self, key: str, purpose: Purpose) -> LinkListener | None:
        if purpose == "match":
            return self.roll_call if self.roll_call.answers(key) else None
        if purpose == "table" and self.table and self.table.door:
            return self.table.door
        if not self.circle.shows_to(key):
            return None
        return self.circle if purpose == "friends" else self.circle.closed_door
