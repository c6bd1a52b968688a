"""A bot in a process of its own, which may do anything wrong."""

import asyncio
import json
import os
import shlex
import signal
import subprocess
import sys
import time
from asyncio.subprocess import PIPE, Process
from contextlib import suppress

from tricktalk.bots.protocol import LONGEST_LINE, read_object
from tricktalk.engine.errors import BadCall, TricktalkError
from tricktalk.engine.views import View
from tricktalk.options import LEVELS

QUOTED = 200  # characters of a bot's own words


def command(name: str, seed: int) -> list[str]:
    """A level or a command line, as a program and its arguments. No shell reads it."""
    if name in LEVELS:
        return [sys.executable, "-m", "tricktalk", "bot", "--level", name, "--seed", str(seed)]
    try:
        # On Windows a backslash belongs to a path.
        words = shlex.split(name.replace("\\", "\\\\") if sys.platform == "win32" else name)
    except ValueError:
        words = []
    if not words:
        raise BadCall("arena-no-bot", bot=name)
    return words


class Program:
    def __init__(self, name: str, process: Process, patience: float) -> None:
        assert process.stdin and process.stdout and process.stderr
        self.name, self.patience, self._process = name, patience, process
        self.times: list[float] = []
        self._input, self._output, self._complaints = process.stdin, process.stdout, b""
        self._listener = asyncio.create_task(self._listen(process.stderr))
        self._guard = None if sys.platform == "win32" else _guard(process.pid)

    async def choose(self, view: View) -> str:
        began = time.perf_counter()
        try:
            async with asyncio.timeout(self.patience):
                line = await self._ask(json.dumps(view.as_data()).encode() + b"\n")
        except TimeoutError:
            raise TricktalkError("arena-hung", bot=self.name, seconds=self.patience) from None
        self.times.append(time.perf_counter() - began)
        try:
            answer = read_object(line)
        except TricktalkError:
            answer = {}
        move, said = answer.get("move"), line.decode(errors="replace").strip()[:QUOTED]
        if not isinstance(move, str):
            raise TricktalkError("arena-no-move", bot=self.name, value=said)
        if move not in view.legal:
            raise TricktalkError("arena-illegal", bot=self.name, value=move[:QUOTED], legal=" ".join(view.legal))
        return move

    async def _ask(self, question: bytes) -> bytes:
        with suppress(ConnectionError):
            self._input.write(question)
            await self._input.drain()
        try:
            line = await self._output.readline()
        except ValueError:
            raise TricktalkError("arena-endless", bot=self.name, most=LONGEST_LINE) from None
        if line:
            return line
        await asyncio.wait([self._listener], timeout=1)
        if last_words := self._complaints.decode(errors="replace").strip().splitlines():
            raise TricktalkError("arena-crashed", bot=self.name, value=last_words[-1][:QUOTED])
        raise TricktalkError("arena-left", bot=self.name)

    async def _listen(self, errors: asyncio.StreamReader) -> None:
        """Keeps the end of the bot's standard error. Left unread, it would fill and block the bot."""
        while chunk := await errors.read(LONGEST_LINE):
            self._complaints = (self._complaints + chunk)[-LONGEST_LINE:]

    async def close(self) -> None:
        """Ends the bot by closing its input. After a second it is killed, with all that it started."""
        self._input.close()
        try:
            await asyncio.wait([self._listener], timeout=1)
        finally:
            with suppress(ProcessLookupError, PermissionError):
                if sys.platform == "win32":
                    self._process.kill()
                else:
                    os.killpg(self._process.pid, signal.SIGKILL)
            if self._guard:
                self._guard.kill()
                self._guard.communicate()
        with suppress(TimeoutError):
            async with asyncio.timeout(5):
                await self._output.read()
                await self._process.wait()


def _guard(group: int) -> subprocess.Popen[bytes]:
    """Ends a bot's processes when our pipe to it closes, as it does however the arena ends.

    A bot has a session of its own, so a closed terminal does not reach it. On Windows it shares our console.
    """
    script, quiet = f"read line; kill -s KILL -- -{group}", subprocess.DEVNULL
    return subprocess.Popen(["/bin/sh", "-c", script], stdin=PIPE, stdout=quiet, stderr=quiet, start_new_session=True)


async def launch(name: str, seed: int, patience: float) -> Program:
    try:
        process = await asyncio.create_subprocess_exec(
            *command(name, seed), stdin=PIPE, stdout=PIPE, stderr=PIPE, limit=LONGEST_LINE, start_new_session=True
        )
    except FileNotFoundError:
        raise BadCall("arena-no-bot", bot=name) from None
    except OSError as fault:
        raise TricktalkError("arena-cannot-start", bot=name, value=fault.strerror) from None
    # The expert may have to be compiled first.
    return Program(name, process, 20 * patience if name in LEVELS else patience)
