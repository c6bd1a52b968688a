"""All our use of iroh: encrypted QUIC between keys. Its errors become ConnectionError, or a code of ours."""

import asyncio
import os
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from ipaddress import ip_address
from typing import Any

import iroh

from tricktalk.engine.errors import TricktalkError
from tricktalk.match.address import Address
from tricktalk.net.channel import Purpose

# They never change, so that two versions can still meet and say who should update.
PROTOCOLS: dict[bytes, Purpose] = {b"tricktalk": "table", b"tricktalk-friends": "friends", b"tricktalk-match": "match"}
CHUNK = 16_384
LISTED_IPS = 4
OTHER_RELAYS = 0.7  # seconds that the last known relay has to itself
_FAULTS = (iroh.IrohError, iroh.iroh_ffi.InternalError)  # The second is a panic in Rust.


@contextmanager
def _as_connection_error() -> Iterator[None]:
    try:
        yield
    except _FAULTS:
        raise ConnectionError from None


class Stream:
    """Bytes in both directions, to the holder of `key`."""

    def __init__(self, connection: iroh.Connection, stream: iroh.BiStream) -> None:
        self.key = connection.remote_id().to_bytes().hex()
        self.purpose = PROTOCOLS[connection.alpn()]
        self._connection, self._in, self._out = connection, stream.recv(), stream.send()

    async def read(self) -> bytes:
        """Empty at the end."""
        with _as_connection_error():
            return await self._in.read(CHUNK)

    async def write(self, data: bytes) -> None:
        """In pieces, since iroh's Python copies byte by byte, and keys and heartbeats must not wait for that."""
        with _as_connection_error():
            for start in range(0, len(data), CHUNK):
                await self._out.write_all(data[start : start + CHUNK])

    async def finish(self) -> None:
        """Wait for the other side to read to the end and hang up. Closing first would discard what it has not read."""
        with _as_connection_error():
            await self._out.finish()
            await self._connection.closed()

    async def misuse(self) -> None:
        """Returns when the other side sends anything beside this stream, or the connection ends."""
        await _first(self._connection.accept_bi(), *_side_doors(self._connection))

    def close(self) -> None:
        self._connection.close(0, b"")


def usual_relays() -> tuple[str, ...]:
    return tuple(os.environ.get("TRICKTALK_RELAYS", "").split() or iroh.RelayMode.default_mode().relay_map().urls())


class Endpoint:
    def __init__(self, endpoint: iroh.Endpoint, relays: tuple[str, ...]) -> None:
        self._endpoint, self.relays = endpoint, relays
        self.key = endpoint.id().to_bytes().hex()

    @classmethod
    async def bind(cls, private_key: str, relays: tuple[str, ...], port: int = 0) -> "Endpoint":
        """It settles at the nearest of the relays, and nothing here waits for that. No look-up service is used."""
        loop: Any = asyncio.get_running_loop()
        iroh.iroh_ffi.uniffi_set_event_loop(loop)
        try:
            mode = iroh.RelayMode.custom_from_urls(list(relays)) if relays else iroh.RelayMode.disabled()
        except iroh.IrohError:
            raise TricktalkError("setting-not-relay", value=relays[0]) from None
        # Both families are named, or else iroh picks a new IPv6 port each time.
        for sockets in ((f"0.0.0.0:{port}", f"[::]:{port}"), (f"0.0.0.0:{port}",)):
            with suppress(*_FAULTS):
                builder = iroh.EndpointBuilder()  # type: ignore[no-untyped-call]
                builder.apply_minimal()
                builder.relay_mode(mode)
                builder.secret_key(bytes.fromhex(private_key))
                builder.alpns(list(PROTOCOLS))
                for socket in sockets:
                    builder.bind_addr(socket)
                return cls(await builder.bind(), relays)
        raise TricktalkError("net-port-taken", port=port) if port else TricktalkError("net-no-socket")

    async def first_address(self) -> Address:
        """iroh lists the addresses on this computer's own networks a moment after binding."""
        for _ in range(300):
            if self._endpoint.addr().direct_addresses():
                break
            await asyncio.sleep(0.01)
        return self.address()

    def address(self) -> Address:
        known = self._endpoint.addr()
        port = min(_split(socket) for socket in self._endpoint.bound_sockets())[1]
        ips = [ip for ip, its_port in map(_split, known.direct_addresses()) if its_port == port and is_near(ip)]
        # Home networks first: the others are mostly those of virtual machines.
        ips.sort(key=lambda ip: (not ip.startswith("192.168."), ip))
        chosen = [ip for ip in ips if ip_address(ip).version == 4][:LISTED_IPS] or ips[:1]
        relay = self.relays[0] if len(self.relays) == 1 else known.relay_url() or ""
        return Address(self.key, port, tuple(chosen), relay, not self.relays)

    async def reach_relay(self) -> None:
        await self._endpoint.online()

    async def dial(self, address: Address, purpose: Purpose) -> Stream:
        """At the addresses and through the last known relay, and a moment later through all of ours."""
        near = [ip for ip in address.ips if self.relays or is_near(ip)]
        sockets = [f"[{ip}]:{address.port}" if ":" in ip else f"{ip}:{address.port}" for ip in near]
        protocol = next(name for name, its_purpose in PROTOCOLS.items() if its_purpose == purpose)
        last = address.relay if self.relays else ""

        def at(relay: str) -> iroh.EndpointAddr:
            return iroh.EndpointAddr(iroh.EndpointId.from_bytes(bytes.fromhex(address.key)), relay or None, sockets)

        async def through_all(after: float) -> iroh.Connection:
            """An address holds one relay, but iroh remembers each, and sends a call down every way that it knows."""
            await asyncio.sleep(after)
            for relay in others[1:]:
                await self._endpoint.connect_pending(at(relay), protocol)
            return await self._endpoint.connect(at(others[0]), protocol)

        others = [relay for relay in self.relays if relay.rstrip("/") != last.rstrip("/")]
        tries = [self._endpoint.connect(at(last), protocol)] if last or sockets or not self.relays else []
        tries += [through_all(OTHER_RELAYS * len(tries))] if others else []
        with _as_connection_error():
            connection = await _first(*tries)
            if not isinstance(connection, iroh.Connection):
                raise ConnectionError
            return Stream(connection, await connection.open_bi())

    async def next_caller(self) -> "Caller | None":
        incoming = await self._endpoint.accept_next()
        return Caller(incoming) if incoming else None

    async def close(self) -> None:
        with suppress(*_FAULTS):
            await self._endpoint.close()


class Caller:
    def __init__(self, incoming: iroh.Incoming) -> None:
        self._incoming = incoming

    async def key(self) -> str | None:
        """Only a relay says who calls before the handshake."""
        with _as_connection_error():
            origin: Any = await self._incoming.remote_addr()
        return origin.endpoint_id.to_bytes().hex() if origin.is_RELAY() else None

    async def answer(self, admits: Callable[[str, Purpose], bool]) -> Stream:
        """A stream shows only once the caller has written to it."""
        with _as_connection_error():
            connection, stream = await (await self._incoming.accept()).connect(), None
            try:
                if admits(connection.remote_id().to_bytes().hex(), PROTOCOLS[connection.alpn()]):
                    stream = await _first(connection.accept_bi(), *_side_doors(connection))
            finally:
                if not isinstance(stream, iroh.BiStream):
                    connection.close(0, b"")
            if not isinstance(stream, iroh.BiStream):
                raise ConnectionError
            return Stream(connection, stream)

    async def ignore(self) -> None:
        """Not a packet goes back."""
        with suppress(*_FAULTS):
            await self._incoming.ignore()


def is_near(ip: str) -> bool:
    return not ip_address(ip).is_global


def _side_doors(connection: iroh.Connection) -> list[Awaitable[object]]:
    """The handshake grants 200 streams of 1.25 MB each, which cannot be taken back. So using one ends the link."""
    return [connection.accept_uni(), connection.read_datagram()]


async def _first(*works: Awaitable[object]) -> object:
    """The result of the one that ends first, or its exception."""
    tasks = [asyncio.ensure_future(work) for work in works]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        results = await asyncio.gather(*tasks, return_exceptions=True)
    return next(result for result in results if not isinstance(result, asyncio.CancelledError))


def _split(socket: str) -> tuple[str, int]:
    ip, _, port = socket.rpartition(":")
    return ip.strip("[]").partition("%")[0], int(port)
