"""One endpoint on the running event loop: it listens, dials and watches its relay, and says what comes of that."""

import asyncio
import ctypes
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from itertools import count, cycle
from typing import Any, Protocol

from tricktalk.engine.errors import TricktalkError
from tricktalk.match.address import Address
from tricktalk.net.channel import FIRST_LINE, LAST_WORDS, Channel, Purpose
from tricktalk.net.endpoint import Caller, Endpoint, Stream

MOST_LINKS = 64  # beside those of friends: a full table and its watchers, callers, and links that are closing
MOST_CALLERS = 16  # who have not yet said a word; the oldest makes room
# Seconds. QUIC waits ever longer between its tries, so a short attempt finds a returning host sooner. A poor line
# needs a long one.
ATTEMPTS, BETWEEN_ATTEMPTS, ONE_ATTEMPT = (4.0, 4.0, 15.0), 0.5, 6.0
RELAY_CHECK, RELAY_PATIENCE = 1.0, 10.0
FIRST_REBIND, LAST_REBIND = 30.0, 300.0  # without a relay; the wait doubles
POLL = 0.25
TIDY = 6.0  # after the last attempt, which iroh keeps for 3 more

Callback = Callable[[], object]


class LinkListener(Protocol):
    def connected(self, channel: Channel) -> None: ...

    def received(self, channel: Channel, line: bytes) -> None: ...

    def lost(self, channel: Channel, fault: str) -> None:
        """If the other side broke a limit, `fault` names it, and a last line can still be sent."""


class Switchboard(Protocol):
    def listening(self, address: Address, is_fresh: bool) -> None:
        """Again whenever the address changes. A fresh endpoint has no links."""

    def relay_answers(self, yes: bool) -> None:
        """When it has not for a while, and when it does again."""

    def failed(self, error: TricktalkError) -> None: ...

    def answerer(self, key: str, purpose: Purpose) -> LinkListener | None:
        """None if that caller is to get nothing."""


class Network:
    """Each piece of news is passed to `run`."""

    def __init__(self, run: Callable[[Callback], object]) -> None:
        self._run = run
        self._loop = asyncio.get_running_loop()
        self._channels: set[Channel] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self._links: set[asyncio.Task[None]] = set()
        self._dials: set[asyncio.Task[None]] = set()
        self._callers: list[asyncio.Task[None]] = []
        self._serving: asyncio.Task[None] | None = None
        self._closing: asyncio.Task[None] | None = None
        self._endpoint: Endpoint | None = None
        self._bound = asyncio.Event()
        self._tidying: asyncio.TimerHandle | None = None

    def now(self) -> float:
        return self._loop.time()

    def open(self, board: Switchboard, private_key: str, relays: tuple[str, ...], port: int, any_port: bool) -> None:
        """In place of the last endpoint, whose links are lost. With `any_port`, another will do if it is taken."""
        self._drop_endpoint()
        self._serving = self._start(self._serve(board, private_key, relays, port, any_port))

    def dial(self, listener: LinkListener, address: Address, purpose: Purpose) -> Callback:
        """A table is dialled until a link is made, and anything else once. Returns what stops it."""
        task = self._start(self._dial(listener, address, purpose))
        self._dials.add(task)
        return task.cancel

    def when(self, condition: Callable[[], bool], action: Callback) -> Callback:
        """Looks now and then, without waking the game. Returns what stops it."""

        async def poll() -> None:
            while True:
                await asyncio.sleep(POLL)
                if condition():
                    self._run(action)

        task = self._start(poll())
        return task.cancel

    def hang_up(self, then: Callback = bool) -> None:
        """Closes every link, once what was sent has gone out. `then` is done when the port is free."""
        for task in self._dials:
            task.cancel()
        while self._channels:
            self._channels.pop().close()
        self._drop_endpoint()
        assert self._closing
        self._closing.add_done_callback(lambda _: then())

    async def close(self, seconds: float = LAST_WORDS + 1) -> None:
        """At exit, so that goodbyes arrive."""
        self.hang_up()
        assert self._closing
        await asyncio.wait([self._closing], timeout=seconds)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = self._loop.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[None]) -> None:
        for tasks in (self._tasks, self._links, self._dials):
            tasks.discard(task)
        if error := None if task.cancelled() else task.exception():
            raise error.exceptions[0] if isinstance(error, ExceptionGroup) else error

    # The endpoint

    def _drop_endpoint(self) -> None:
        if self._serving:
            self._serving.cancel()
        for channel in self._channels:
            self._loop.call_soon(channel.abort)
        self._bound.clear()
        endpoint, self._endpoint = self._endpoint, None
        earlier = {*self._links, *filter(None, [self._closing, self._serving])}
        self._closing = self._start(self._close(endpoint, earlier))
        self._serving = None  # A cancelled task refers to the endpoint, and so would hold the port.

    async def _close(self, endpoint: Endpoint | None, earlier: set[asyncio.Task[None]]) -> None:
        if earlier:
            await asyncio.wait(earlier, timeout=LAST_WORDS)
        if endpoint:
            await endpoint.close()

    async def _serve(self, board: Switchboard, key: str, relays: tuple[str, ...], port: int, any_port: bool) -> None:
        """iroh can lose its relay for good, as after sleep. A new endpoint finds it again."""
        answers = True
        for rebinds in count():
            if self._closing:  # The last endpoint may still hold the port.
                await asyncio.wait([self._closing])
            try:
                self._endpoint = await _bind(key, relays, port, any_port or rebinds > 0)
            except TricktalkError as error:
                self._run(partial(board.failed, error))
                return
            self._bound.set()
            port = await self._listen(board, self._endpoint, answers, min(FIRST_REBIND * 2**rebinds, LAST_REBIND))
            answers, serving, self._serving = False, self._serving, None
            self._drop_endpoint()
            self._serving = serving

    async def _listen(self, board: Switchboard, endpoint: Endpoint, answers: bool, patience: float) -> int:
        """Returns the port. iroh frees it only once nothing refers to the endpoint, and a cancelled task does."""
        accepting = self._start(self._accept(board, endpoint))
        try:
            address = await endpoint.first_address()
            self._run(partial(board.listening, address, True))
            await self._watch(board, endpoint, address, answers, patience)
        finally:
            accepting.cancel()
        return address.port

    async def _watch(
        self, board: Switchboard, endpoint: Endpoint, address: Address, answers: bool, patience: float
    ) -> None:
        """Returns when no relay has answered for so long, unless that would cut off a table that is still linked."""
        silent = 0.0  # counted, not read from the clock, so that a sleep is no part of it
        while silent < patience or any(channel.purpose == "table" for channel in self._channels):
            try:
                if endpoint.relays:
                    await asyncio.wait_for(endpoint.reach_relay(), RELAY_CHECK)
                silent = 0.0
            except TimeoutError:
                silent += RELAY_CHECK
            if address != (address := endpoint.address()):
                self._run(partial(board.listening, address, False))
            if answers != (answers := silent < RELAY_PATIENCE and (answers or not silent)):
                self._run(partial(board.relay_answers, answers))
            if not silent:
                await asyncio.sleep(RELAY_CHECK)

    # Links

    async def _accept(self, board: Switchboard, endpoint: Endpoint) -> None:
        while caller := await endpoint.next_caller():
            with suppress(ConnectionError):
                key, friends = await caller.key(), sum(channel.purpose == "friends" for channel in self._channels)
                is_wanted = key is None or any(board.answerer(key, one) for one in ("table", "friends", "match"))
                if not is_wanted or len(self._links) - friends >= MOST_LINKS:
                    await caller.ignore()
                    continue
                self._callers = [task for task in self._callers if not task.done()]
                if len(self._callers) >= MOST_CALLERS:
                    self._callers.pop(0).cancel()
                self._callers.append(self._start(self._answer(board, endpoint, caller)))
                self._links.add(self._callers[-1])

    async def _answer(self, board: Switchboard, endpoint: Endpoint, caller: Caller) -> None:
        opened = self._loop.time()
        try:
            answering = caller.answer(lambda key, purpose: board.answerer(key, purpose) is not None)
            stream = await asyncio.wait_for(answering, FIRST_LINE)
        except (TimeoutError, ConnectionError):
            return
        await self._carry(board.answerer(stream.key, stream.purpose), endpoint, stream, opened)

    async def _dial(self, listener: LinkListener, address: Address, purpose: Purpose) -> None:
        for seconds in cycle(ATTEMPTS[:1] if address.local else ATTEMPTS) if purpose == "table" else [ONE_ATTEMPT]:
            while (endpoint := self._endpoint) is None:
                await self._bound.wait()
            with suppress(TimeoutError, ConnectionError):
                async with asyncio.timeout(seconds):
                    stream = await endpoint.dial(address, purpose)
                if endpoint is self._endpoint:
                    self._links.add(self._start(self._carry(listener, endpoint, stream, self._loop.time())))
                    return
                stream.close()
            del endpoint  # iroh frees a port only once nothing refers to it.
            await asyncio.sleep(BETWEEN_ATTEMPTS)
        if self._tidying:
            self._tidying.cancel()
        self._tidying = self._loop.call_later(TIDY, _give_back_memory)

    async def _carry(self, listener: LinkListener | None, endpoint: Endpoint, stream: Stream, opened: float) -> None:
        task = asyncio.current_task()
        if listener is None or endpoint is not self._endpoint:  # We have hung up meanwhile.
            stream.close()
            return

        def received(line: bytes) -> None:
            self._callers = [other for other in self._callers if other is not task]
            self._run(partial(listener.received, channel, line))

        def lost(fault: str) -> None:
            self._run(partial(listener.lost, channel, fault))
            if channel.fell_silent:  # While any is open, iroh would send a new call down the same dead path.
                for other in [other for other in self._channels if other.key == channel.key and other is not channel]:
                    other.abort()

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


async def _bind(private_key: str, relays: tuple[str, ...], port: int, any_port: bool) -> Endpoint:
    try:
        return await Endpoint.bind(private_key, relays, port)
    except TricktalkError:
        if not any_port:
            raise
        return await Endpoint.bind(private_key, relays)


def _give_back_memory() -> None:
    """Dialling many who are away takes 15 MB, which glibc would keep."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
