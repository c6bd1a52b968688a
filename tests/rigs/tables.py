"""Real hosts and guests, each a process with a home of its own. Use them inside `network.isolated`."""

import asyncio
import functools
import json
import os
import re
import subprocess
import threading
import time
from contextlib import closing, suppress

from tests.rigs.terminal import COMMAND, piped, write_settings
from tricktalk.engine.games import GAMES
from tricktalk.net.address_book import AddressBook
from tricktalk.match.address import Address
from tricktalk.net.invites import PREFIX, Invite, find_invite
from tricktalk.net.lines import Hello, to_line
from tricktalk.storage.store import Store

QUICK = ("--speed", "instant")
PATIENCE = 45
# Whatever the game, one of these is legal. The others are refused, and not sent.
EVERY_MOVE = list(dict.fromkeys(move for game in GAMES.values() for move in (*game.declarations, *game.deck)))


def until(test, seconds=PATIENCE, explain=lambda: ""):
    deadline = time.monotonic() + seconds
    while not (found := test()):
        assert time.monotonic() < deadline, explain()
        time.sleep(0.03)
    return found


class Home:
    def __init__(self, folder, name, computer=None, /, **settings):
        self.path, self.name, self.inside = folder / name, name, computer.inside if computer else []
        write_settings(self.path, **{"level": "beginner", **settings})
        self.env = {"TRICKTALK_HOME": str(self.path), "TRICKTALK_TRACE": str(self.path / "trace")}

    def run(self, *arguments):
        return Script(self, *arguments, *QUICK)

    def host(self, *arguments, local=True):
        return self.run("host", *arguments, "--name", self.name, *["--local"] * local)

    def join(self, invite, *arguments, local=True):
        return self.run("join", invite, *arguments, "--name", self.name, *["--local"] * local)

    def ask(self, *arguments):
        done = piped(*arguments, env=os.environ | self.env)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    @property
    def invite(self):
        """That of the table which this home hosts, once it has one."""
        with closing(Store(self.path / "matches.db")) as store:
            return next((Invite(one.address, one.seating.secret).word for one in AddressBook(store).tables), None)

    @property
    def trace(self):
        path = self.path / "trace"
        return [json.loads(line) for line in path.read_bytes().split(b"\n")[:-1]] if path.exists() else []

    @property
    def views(self):
        return [message["view"] for message in self.trace if "view" in message]


class Script:
    """The game on pipes."""

    def __init__(self, home, *arguments):
        self.home, self.lines, self.times = home, [], []
        self.process = subprocess.Popen(
            [*home.inside, *COMMAND, *map(str, arguments)],
            env=os.environ | home.env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            bufsize=0,
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        with open(self.process.stdout.fileno(), encoding="utf-8", closefd=False) as output:
            for line in output:
                self.times.append(time.monotonic())
                self.lines.append(line.rstrip("\n"))

    @property
    def tail(self):
        return "\n".join([self.home.name, *self.lines[-15:]])

    def hears(self, pattern):
        """The place of the first line with a match."""

        def place():
            ended = not self._reader.is_alive()
            found = [number for number, line in enumerate(self.lines) if re.search(pattern, line)]
            assert found or not ended, f"no {pattern!r} in\n{self.tail}"
            return found

        return until(place, explain=lambda: f"no {pattern!r} in\n{self.tail}")[0]

    @property
    def invite(self):
        assert self.hears(PREFIX) == 0
        return self.lines[0]

    def type(self, *lines):
        with suppress(BrokenPipeError):
            self.process.stdin.write("".join(line + "\n" for line in lines).encode())

    def play_on(self):
        def feed():
            while self.process.poll() is None:
                self.type(*EVERY_MOVE)

        threading.Thread(target=feed, daemon=True).start()
        return self

    def status(self, seconds=2 * PATIENCE):
        until(lambda: self.process.poll() is not None, seconds, lambda: self.tail)
        self._reader.join()
        assert not any("Traceback" in line or "panicked" in line for line in self.lines), self.tail
        return self.process.returncode

    def kill(self):
        self.process.kill()
        self.status()


def finish(*scripts):
    """Play to the end. Everyone must then hold the same record, which is returned."""
    for script in scripts:
        script.play_on()
    assert [script.status() for script in scripts] == [0] * len(scripts), "\n\n".join(s.tail for s in scripts)
    return same_record(*(script.home for script in scripts))


def same_record(*homes):
    first, *others = (home.ask("export") for home in homes)
    assert others == [first] * len(others)
    return first


class Listener:
    """Passes each piece of a network's news on as its name and its details."""

    def __init__(self, hear):
        self._hear = hear

    def __getattr__(self, name):
        return lambda *details: self._hear(name, *details)


class Wire:
    """A guest or a host of the test's own, which sends whatever it is told to and keeps every line that comes."""

    def __init__(self, number):
        from tricktalk.net.network import Network

        self.key, self.news, self.lines = f"{number:064x}", {}, []
        self._loop, self._listener = background(), Listener(self._hear)
        self._network = asyncio.run_coroutine_threadsafe(_made(Network, lambda call: call()), self._loop).result()

    def _hear(self, name, *details):
        if name == "received":
            self.lines.append(json.loads(details[1]))
        self.news[name] = details

    def wait_for(self, name):
        return until(lambda: self.news.get(name))[0]

    def listen(self):
        self._loop.call_soon_threadsafe(
            self._network.listen, self._listener, self.key, Address(self.key, local=True), True
        )
        return self.wait_for("listening")

    def dial(self, invite):
        address = find_invite(invite).address
        self._loop.call_soon_threadsafe(self._network.dial, self._listener, self.key, address, True, "")
        self.wait_for("connected")
        return self

    def join(self, invite, watch=False):
        self.dial(invite).send(Hello(find_invite(invite).secret, "", watch))
        self.last("Roster")
        return self

    def send(self, *messages):
        for message in messages:
            line = message if isinstance(message, str) else to_line(message)
            self._loop.call_soon_threadsafe(self.wait_for("connected").send, line)
        return self

    def last(self, kind, **fields):
        def fits(line):
            return line["is"] in kind.split() and fields.items() <= line.items()

        return until(lambda: next(filter(fits, reversed(self.lines)), None), explain=lambda: self.lines[-3:])


async def _made(kind, *arguments):
    return kind(*arguments)


@functools.cache
def background():
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop
