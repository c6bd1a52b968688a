"""All our use of iroh: encrypted QUIC between keys. Its errors become ConnectionError, or a code of ours."""

import asyncio
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager, suppress
from ipaddress import ip_address
from typing import Any

import iroh

from tricktalk.engine.errors import TricktalkError
from tricktalk.net.invites import Address

# It never changes, so that two versions can still meet and say who should update.
PROTOCOL = b"tricktalk"
CHUNK = 16_384
LISTED_IPS = 4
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
        self._connection, self._in, self._out = connection, stream.recv(), stream.send()

    async def read(self) -> bytes:
        """Empty at the end."""
        with _as_connection_error():
            return await self._in.read(CHUNK)

    async def write(self, data: bytes) -> None:
        with _as_connection_error():
            await self._out.write_all(data)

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


class Endpoint:
    def __init__(self, endpoint: iroh.Endpoint, local: bool, relay: str) -> None:
        self._endpoint, self._local, self._relay = endpoint, local, relay
        self.key = endpoint.id().to_bytes().hex()

    @classmethod
    async def bind(cls, private_key: str, local: bool, relay: str, port: int | None = None) -> "Endpoint":
        """Only with a port, which may be 0 for any, does it accept links. Nothing here waits for a relay."""
        loop: Any = asyncio.get_running_loop()
        iroh.iroh_ffi.uniffi_set_event_loop(loop)
        relay = "" if local else relay
        # A guest's port does not matter. A host names both families, or else iroh picks a new IPv6 port each time.
        choices = [()] if port is None else [(f"0.0.0.0:{port}", f"[::]:{port}"), (f"0.0.0.0:{port}",)]
        for sockets in choices:
            with suppress(*_FAULTS):
                builder = _builder(local, relay)
                builder.secret_key(bytes.fromhex(private_key))
                builder.alpns([PROTOCOL] if sockets else [])
                for socket in sockets:
                    builder.bind_addr(socket)
                return cls(await builder.bind(), local, relay)
        raise TricktalkError("net-port-taken", port=port) if port else TricktalkError("net-no-socket")

    async def address(self) -> Address:
        """With the addresses on this computer's own networks, which iroh lists a moment after binding."""
        for _ in range(300):
            if sockets := self._endpoint.addr().direct_addresses():
                break
            await asyncio.sleep(0.01)
        port = min(_split(socket) for socket in self._endpoint.bound_sockets())[1]
        ips = [ip for ip, its_port in map(_split, sockets) if its_port == port]
        # Home networks first: the others are mostly those of virtual machines.
        ips.sort(key=lambda ip: (not ip.startswith("192.168."), ip))
        chosen = [ip for ip in ips if ip_address(ip).version == 4][:LISTED_IPS] or ips[:1]
        if self._local and not chosen:
            raise TricktalkError("net-no-network")
        return Address(self.key, port, tuple(chosen), self._relay, self._local)

    async def reach_relay(self) -> None:
        await self._endpoint.online()

    async def dial(self, address: Address) -> Stream:
        """iroh tries the addresses and the relay at once, while it looks the key up."""
        sockets = [f"[{ip}]:{address.port}" if ":" in ip else f"{ip}:{address.port}" for ip in address.ips]
        with _as_connection_error():
            key = iroh.EndpointId.from_bytes(bytes.fromhex(address.key))
            target = iroh.EndpointAddr(key, None if self._local else address.relay or None, sockets)
            connection = await self._endpoint.connect(target, PROTOCOL)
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

    async def answer(self) -> Stream:
        """A stream shows only once the caller has written to it."""
        with _as_connection_error():
            connection, stream = await (await self._incoming.accept()).connect(), None
            try:
                stream = await _first(connection.accept_bi(), *_side_doors(connection))
            finally:
                if not isinstance(stream, iroh.BiStream):
                    connection.close(0, b"")
            if not isinstance(stream, iroh.BiStream):
                raise ConnectionError
            return Stream(connection, stream)

    async def refuse(self) -> None:
        with suppress(*_FAULTS):
            await self._incoming.refuse()


def _builder(local: bool, relay: str) -> iroh.EndpointBuilder:
    """A club's relay is named in the invite, so it needs no look-up, and nothing of iroh's makers is used."""
    builder = iroh.EndpointBuilder()  # type: ignore[no-untyped-call]
    if local or relay:
        builder.apply_minimal()
        try:
            builder.relay_mode(iroh.RelayMode.custom_from_urls([relay]) if relay else iroh.RelayMode.disabled())
        except iroh.IrohError:
            raise TricktalkError("setting-not-relay", value=relay) from None
    else:
        builder.apply_n0()
    return builder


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
