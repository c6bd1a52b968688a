"""Listens or dials on the running event loop, and tells a listener what comes of it."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from itertools import cycle
from typing import Any, Protocol

from tricktalk.engine.errors import TricktalkError
from tricktalk.net.channel import FIRST_LINE, LAST_WORDS, Channel
from tricktalk.net.endpoint import Caller, Endpoint, Stream
from tricktalk.net.invites import Address

MOST_LINKS = 64  # a full table and its watchers, callers, and links that are closing
MOST_CALLERS = 16  # who have not yet said a word; the oldest makes room
# Seconds. QUIC waits ever longer between its tries, so a short attempt finds a returning host sooner. A poor line
# needs a long one.
ATTEMPTS, BETWEEN_ATTEMPTS = (4.0, 4.0, 15.0), 0.5
RELAY_PATIENCE = 15.0


class LinkListener(Protocol):
    def connected(self, channel: Channel) -> None: ...

    def received(self, channel: Channel, line: bytes) -> None: ...

    def lost(self, channel: Channel, fault: str) -> None:
        """If the other side broke a limit, `fault` names it, and a last line can still be sent."""

    def failed(self, error: TricktalkError) -> None:
        """Listening or dialling came to nothing."""


class HostListener(LinkListener, Protocol):
    def listening(self, address: Address) -> None: ...

    def no_relay(self) -> None:
        """The table is open, but so far only to its own network."""


class Network:
    """It either listens or dials, with one endpoint. Each call to the listener is passed to `run`."""

    def __init__(self, run: Callable[[Callable[[], object]], object]) -> None:
        self._run = run
        self._loop = asyncio.get_running_loop()
        self._listener: LinkListener | None = None
        self._channels: set[Channel] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self._links: set[asyncio.Task[None]] = set()
        self._callers: list[asyncio.Task[None]] = []
        self._seeking: asyncio.Task[None] | None = None  # listening or dialling
        self._closing: asyncio.Task[None] | None = None
        self._endpoint: Endpoint | None = None

    def now(self) -> float:
        return self._loop.time()

    def listen(self, listener: HostListener, private_key: str, wanted: Address, any_port: bool) -> None:
        """With `any_port`, another port will do if the wanted one is taken."""
        self._listener = listener
        self._seeking = self._start(self._listen(listener, private_key, wanted, any_port))

    def dial(self, listener: LinkListener, private_key: str, address: Address, local: bool, relay: str) -> None:
        """Keeps trying until a link is made. Without a `relay` of our own, the public ones and the look-up are used."""
        self._listener = listener
        self._seeking = self._start(self._dial(private_key, address, local, relay))

    async def close(self) -> None:
        """At exit, so that goodbyes arrive."""
        self.hang_up()
        await asyncio.wait(self._tasks, timeout=LAST_WORDS + 1)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = self._loop.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        self._links.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, TricktalkError):
            if self._listener:
                self._run(partial(self._listener.failed, error))
        elif error:
            raise error.exceptions[0] if isinstance(error, ExceptionGroup) else error

    def hang_up(self) -> None:
        """Closes every link, once what was sent has gone out."""
        self._listener = None
        if self._seeking:
            self._seeking.cancel()
        while self._channels:
            self._channels.pop().close()
        endpoint, self._endpoint = self._endpoint, None
        self._closing = self._start(self._close(endpoint, {*self._links, *filter(None, [self._closing])}))

    async def _close(self, endpoint: Endpoint | None, earlier: set[asyncio.Task[None]]) -> None:
        if earlier:
            await asyncio.wait(earlier, timeout=LAST_WORDS)
        if endpoint:
            await endpoint.close()

    async def _bind(self, private_key: str, local: bool, relay: str, port: int | None = None) -> Endpoint:
        if self._closing:  # The last endpoint may still hold the port.
            await asyncio.wait([self._closing])
        self._endpoint = await Endpoint.bind(private_key, local, relay, port)
        return self._endpoint

    async def _listen(self, listener: HostListener, private_key: str, wanted: Address, any_port: bool) -> None:
        try:
            endpoint = await self._bind(private_key, wanted.local, wanted.relay, wanted.port)
        except TricktalkError:
            if not any_port:
                raise
            endpoint = await self._bind(private_key, wanted.local, wanted.relay, 0)
        self._run(partial(listener.listening, await endpoint.address()))
        waiting = self._start(self._await_relay(listener, endpoint, wanted.local))
        try:
            while caller := await endpoint.next_caller():
                await self._take_call(endpoint, caller)
        finally:
            waiting.cancel()

    async def _await_relay(self, listener: HostListener, endpoint: Endpoint, local: bool) -> None:
        if not local:
            try:
                await asyncio.wait_for(endpoint.reach_relay(), RELAY_PATIENCE)
            except TimeoutError:
                self._run(listener.no_relay)

    async def _take_call(self, endpoint: Endpoint, caller: Caller) -> None:
        if len(self._links) >= MOST_LINKS:
            await caller.refuse()
            return
        self._callers = [task for task in self._callers if not task.done()]
        if len(self._callers) >= MOST_CALLERS:
            self._callers.pop(0).cancel()
        self._callers.append(self._start(self._answer(endpoint, caller)))
        self._links.add(self._callers[-1])

    async def _answer(self, endpoint: Endpoint, caller: Caller) -> None:
        opened = self._loop.time()
        try:
            stream = await asyncio.wait_for(caller.answer(), FIRST_LINE)
        except (TimeoutError, ConnectionError):
            return
        await self._carry(endpoint, stream, opened)

    async def _dial(self, private_key: str, address: Address, local: bool, relay: str) -> None:
        endpoint = self._endpoint or await self._bind(private_key, local, relay)
        for seconds in cycle(ATTEMPTS[:1] if local else ATTEMPTS):
            with suppress(TimeoutError, ConnectionError):
                async with asyncio.timeout(seconds):
                    stream = await endpoint.dial(address)
                self._links.add(self._start(self._carry(endpoint, stream, self._loop.time())))
                return
            await asyncio.sleep(BETWEEN_ATTEMPTS)

    async def _carry(self, endpoint: Endpoint, stream: Stream, opened: float) -> None:
        listener, task = self._listener, asyncio.current_task()
        if listener is None or endpoint is not self._endpoint:  # We have hung up meanwhile.
            stream.close()
            return

        def received(line: bytes) -> None:
            self._callers = [other for other in self._callers if other is not task]
            self._run(partial(listener.received, channel, line))

        def lost(fault: str) -> None:
            self._run(partial(listener.lost, channel, fault))

        channel = Channel(stream, opened, received, lost)
        self._channels.add(channel)
        self._run(partial(listener.connected, channel))
        try:
            await channel.run()
        except asyncio.CancelledError:
            lost("")
            raise
        finally:
            self._channels.discard(channel)
