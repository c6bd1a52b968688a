"""One link: lines in both directions, with a heartbeat and limits. An empty line is a heartbeat."""

import asyncio
import os
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Literal, Protocol

LONGEST_LINE = 64 * 1024
MOST_UNSENT = 2_000_000  # bytes; the rounds of the longest match fit
MOST_HEARTBEATS = 20  # in a second
# Seconds. iroh itself takes half a minute to notice a dead link.
HEARTBEAT, SILENCE, FIRST_LINE, LAST_WORDS = 1.5, 7.0, 10.0, 2.0


# What a link is for: a stay at a table, a friend's being here, or asking where a match has gone.
Purpose = Literal["table", "friends", "match"]


class Pipe(Protocol):
    key: str  # the other side's public key, which iroh has verified
    purpose: Purpose

    async def read(self) -> bytes: ...
    async def write(self, data: bytes) -> None: ...
    async def finish(self) -> None: ...
    async def misuse(self) -> None: ...
    def close(self) -> None: ...


class Channel:
    """`lost` is called once, with the limit that the other side broke if it did, unless `close` came first."""

    def __init__(
        self, stream: Pipe, opened: float, received: Callable[[bytes], object], lost: Callable[[str], object]
    ) -> None:
        self._stream, self._received, self._lost = stream, received, lost
        self.key, self._loop = stream.key, asyncio.get_running_loop()
        self._unsent = bytearray()
        self._wake_writer, self._ended = asyncio.Event(), asyncio.Event()
        self._opened = self._heard = opened
        self.purpose = stream.purpose
        self.fell_silent = self._spoken = False
        self._heartbeats: deque[float] = deque(maxlen=MOST_HEARTBEATS + 1)

    def send(self, line: str) -> None:
        """It never waits, so one who stops reading slows nobody."""
        if len(self._unsent) > MOST_UNSENT:
            self._loop.call_soon(self._lose, "not-reading")
        else:
            self._unsent += line.encode() + b"\n"
            self._wake_writer.set()

    def close(self) -> None:
        self._ended.set()

    def abort(self) -> None:
        """As if the link had broken."""
        if not self._ended.is_set():
            self._lose()
            self._stream.close()

    async def run(self) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                reading, writing = tasks.create_task(self._read()), tasks.create_task(self._write())
                beating, guarding = tasks.create_task(self._beat()), tasks.create_task(self._guard())
                await self._ended.wait()
                beating.cancel()
                self._wake_writer.set()
                await asyncio.wait([writing], timeout=LAST_WORDS)
                for task in (reading, writing, guarding):
                    task.cancel()
        finally:
            self._stream.close()
            del self._stream  # iroh frees a port only once nothing refers to its links.

    def _lose(self, fault: str = "") -> None:
        if not self._ended.is_set():
            self._lost(fault)
            self._ended.set()

    async def _read(self) -> None:
        rest = b""
        with suppress(ConnectionError):
            while chunk := await self._stream.read():
                if self._ended.is_set():
                    continue
                self._heard = self._loop.time()
                *lines, rest = (rest + chunk).split(b"\n")
                for line in lines:
                    self._take(line)
                if len(rest) > LONGEST_LINE:
                    self._lose("too-long")
        self._lose()
        self._stream.close()

    def _take(self, line: bytes) -> None:
        if len(line) > LONGEST_LINE:
            self._lose("too-long")
        elif not line:
            self._heartbeats.append(self._heard)
            if len(self._heartbeats) > MOST_HEARTBEATS and self._heartbeats[0] > self._heard - 1:
                self._lose("too-fast")
        elif not self._ended.is_set():
            self._spoken = True
            _trace(line)
            self._received(line)

    async def _guard(self) -> None:
        await self._stream.misuse()
        self._stream.close()

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while self._unsent or not self._ended.is_set():
                if self._unsent:
                    data = bytes(self._unsent)
                    await self._stream.write(data)
                    del self._unsent[: len(data)]
                else:
                    await self._wake_writer.wait()
                    self._wake_writer.clear()
            await self._stream.finish()

    async def _beat(self) -> None:
        """A friend's link lasts all day, so it is left to iroh's slower check."""
        while not (self._spoken and self.purpose == "friends"):
            now = self._loop.time()
            end = self._heard + SILENCE if self._spoken else self._opened + FIRST_LINE
            if now >= end:
                self.fell_silent = self._spoken
                self.abort() if self._spoken else self._lose("too-slow")
                return
            await asyncio.sleep(min(HEARTBEAT, end - now))
            self.send("")


def _trace(line: bytes) -> None:
    """For bug reports. A file that cannot be written must not end a match."""
    if path := os.environ.get("TRICKTALK_TRACE"):
        with suppress(OSError), open(path, "ab") as file:
            file.write(line + b"\n")
