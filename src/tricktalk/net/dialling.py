"""A guest's way to the host: it dials, dials again when the link is lost, follows a moved match, and gives up."""

from collections.abc import Callable
from functools import partial
from urllib.parse import urlsplit

from msgspec.structs import replace

from tricktalk.engine.errors import TricktalkError
from tricktalk.match.address import Address
from tricktalk.net.address_book import Visited
from tricktalk.net.channel import Channel
from tricktalk.net.invites import Invite
from tricktalk.net.network import Callback, LinkListener
from tricktalk.net.online import Online, by_way_of, is_usual
from tricktalk.net.visitor import Visitor

# Seconds
FIRST_DIAL, FIRST_LOCAL_DIAL = 45.0, 15.0
REDIAL, BEFORE_REDIAL, AFTER_REFUSAL = 600.0, 0.3, 2.0
HOST_FIRST = 2.0  # that the host has to answer, before we follow anyone else
HOST_GONE = 30.0


class Dialling:
    """An outage lasts until the guest is let in. Each `table` is the guest's, as it is kept at that moment."""

    def __init__(
        self,
        table: Visited,
        online: Online,
        visitor: Visitor,
        listener: LinkListener,
        failed: Callable[[TricktalkError], object],
    ) -> None:
        self._online, self._visitor, self._listener, self._failed = online, visitor, listener, failed
        self._way = table.address
        self.aim_at(table)
        self.channel: Channel | None = None
        self._cancel: Callback = bool
        self._outages = 0  # A time limit holds only for the outage in which it was set.
        self._has_begun = self._may_follow = self._has_stopped = False

    def aim_at(self, table: Visited) -> None:
        self.invite = replace(table.invite, address=table.address)

    def begin(self, table: Visited, own: Address, is_patient: bool) -> None:
        if self._has_begun:
            return
        self._has_begun, relay = True, "" if own.local else self._way.relay
        if is_usual(relay):
            self._visitor.tell("room-dialling")
        else:
            self._visitor.tell("room-dialling-relay", relay=urlsplit(relay).hostname)
        if not self._online.has_relay:
            self._visitor.tell("net-no-relay-guest")
        self._dial()
        self._begin_outage(table, REDIAL if is_patient else FIRST_LOCAL_DIAL if own.local else FIRST_DIAL, HOST_FIRST)

    def after_loss(self, table: Visited, host_first: float) -> None:
        self._begin_outage(table, REDIAL, host_first)
        self._visitor.after(BEFORE_REDIAL, self._dial)

    def after_refusal(self) -> None:
        self._visitor.after(AFTER_REFUSAL, self._dial)

    def follow(self, table: Visited, address: Address) -> None:
        """To one who says that they host the match."""
        is_host = address.key == table.address.key
        if self._may_follow or is_host:
            address = table.address if is_host and not address.ips else by_way_of(address, self._way)
            if address != self.invite.address:
                self.invite = Invite(address, table.invite.secret if is_host else "")
            self._dial()

    def takes(self, channel: Channel) -> bool:
        """Whether this new link is the one that is wanted. Any other is closed."""
        if self.channel or self._has_stopped or channel.key != self.invite.address.key:
            channel.close()
            return False
        self.channel = channel
        return True

    def close_link(self) -> None:
        if self.channel:
            self.channel.close()
        self.channel = None

    def end_outage(self) -> None:
        self._outages += 1

    def stop(self) -> None:
        self._has_stopped = True
        self.end_outage()
        self._cancel()

    def _dial(self) -> None:
        self._cancel()
        if not (self.channel or self._has_stopped):
            self._cancel = self._online.network.dial(self._listener, self.invite.address, "table")

    def _begin_outage(self, table: Visited, limit: float, host_first: float) -> None:
        def after(seconds: float, action: Callback) -> None:
            self._visitor.after(seconds, lambda: outage == self._outages and action())

        self._outages += 1
        outage, self._may_follow = self._outages, False
        after(host_first, self._look_further)
        if table.match and table.roster:
            after(HOST_GONE, self._visitor.offer_to_carry_on)
        after(limit, partial(self._give_up, limit))

    def _look_further(self) -> None:
        self._may_follow = True
        self._online.roll_call.begin()

    def _give_up(self, limit: float) -> None:
        address = self._online.address
        unreachable = "net-unreachable-local" if address and address.local else "net-unreachable"
        cause = (
            "room-gave-up" if limit == REDIAL else unreachable if self._online.has_relay else "net-unreachable-relay"
        )
        self._failed(TricktalkError(cause))
