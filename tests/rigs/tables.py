"""Real hosts and guests, each a process with a home of its own. Use them inside `network.isolated`."""

import asyncio
import functools
import json
import os
import re
import subprocess
import threading
import time
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from tests.rigs.terminal import COMMAND, Terminal, piped, write_settings
from tricktalk.engine.games import GAMES
from tricktalk.match.address import Address
from tricktalk.net.address_book import AddressBook, Friend, Hosted
from tricktalk.net.invites import PREFIX, Invite, find_invite
from tricktalk.net.lines import Hello, to_line
from tricktalk.storage.store import Store

QUICK = ("--speed", "instant")
PATIENCE = 45
LOOPBACK = "127.0.0.1"
_PORTS = count(20_000)  # below those that the system hands out
# Whatever the game, one of these is legal. The others are refused, and not sent.
EVERY_MOVE = list(dict.fromkeys(move for game in GAMES.values() for move in (*game.declarations, *game.deck)))


def until(test, seconds=PATIENCE, explain=lambda: ""):
    deadline = time.monotonic() + seconds
    while not (found := test()):
        assert time.monotonic() < deadline, explain()
        time.sleep(0.03)
    return found


def address_of(private_key, port, ip=LOOPBACK):
    from tricktalk.net.keys import public_key

    return Address(public_key(private_key), port, (ip,), local=True)


class Home:
    def __init__(self, folder, name, computer=None, /, **settings):
        self.path, self.name, self.inside = folder / name, name, computer.inside if computer else []
        self._ip = computer.address if computer else LOOPBACK
        write_settings(self.path, **{"level": "beginner", **settings})
        self.env = {"TRICKTALK_HOME": str(self.path), "TRICKTALK_TRACE": str(self.path / "trace")}
        self.command = COMMAND

    def run(self, *arguments):
        return Script(self, *arguments, *QUICK)

    def host(self, *arguments, local=True):
        return self.run("host", *arguments, "--name", self.name, *["--local"] * local)

    def join(self, invite, *arguments, local=True):
        return self.run("join", invite, *arguments, "--name", self.name, *["--local"] * local)

    def terminal(self, *arguments):
        return Terminal(*arguments, env=self.env, command=[*self.inside, *self.command])

    @contextmanager
    def book(self):
        with closing(Store(self.path / "matches.db")) as store:
            book = AddressBook(store)
            book.folder = self.path / "friends"
            yield book

    @property
    def address(self):
        """At the stored port."""
        with self.book() as book:
            return address_of(book.private_key, book.port, self._ip)

    def settle_at(self, port):
        with self.book() as book:
            book.keep_port(port)
        return self

    def knows(self, *others, answer="yes"):
        """As after an evening together. They are homes or wires."""
        with self.book() as book:
            now = time.time()
            book.keep(*(Friend(one.address.key, one.name, now, one.address, answer, now) for one in others))
        return self

    def ask(self, *arguments):
        done = piped(*arguments, env=os.environ | self.env)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    @property
    def invite(self):
        """That of the table which this home hosts, once it has one."""
        with self.book() as book:
            hosted = (one for one in book.tables if isinstance(one, Hosted))
            return next((Invite(one.address, one.seating.secret).word for one in hosted), None)

    @property
    def trace(self):
        path = self.path / "trace"
        return [json.loads(line) for line in path.read_bytes().split(b"\n")[:-1]] if path.exists() else []

    @property
    def views(self):
        return [message["view"] for message in self.trace if "view" in message]


def homes(folder, *names, **settings):
    """Homes that never use a relay, each with a stored port. On a terminal they print lines."""
    settings = {"network": "local", "view": "text", "speed": "instant", "sounds": False, **settings}
    return [Home(folder, name, name=name, **settings).settle_at(next(_PORTS)) for name in names]


def befriended(*people):
    for one in people:
        if isinstance(one, Home):
            one.knows(*(other for other in people if other is not one))
    return people


def megabytes(process):
    """The most that it has ever held."""
    return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1000


class Script:
    """The game on pipes."""

    def __init__(self, home, *arguments):
        self.home, self.lines, self.times = home, [], []
        self.process = subprocess.Popen(
            [*home.inside, *home.command, *map(str, arguments)],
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
    """A guest, a host or a friend of the test's own. It sends whatever it is told to, and keeps all that comes."""

    def __init__(self, number, name=""):
        from tricktalk.net.network import Network

        self.key, self.name, self._loop = f"{number:064x}", name, background()
        self.callers, self._lost, self._answers = [], [], False
        self._forget()
        self._network = begun(_made(Network, lambda call: call())).result()
        self._loop.call_soon_threadsafe(self._network.open, self._listener, self.key, (), 0, True)
        self.address = address_of(self.key, self.wait_for("listening").port)

    def _forget(self):
        """Earlier links keep their own listener, so that a late line of theirs is not taken for an answer."""
        self.news, self.lines = {}, []
        self._listener = Listener(functools.partial(self._hear, self.news, self.lines))

    def _hear(self, news, lines, name, *details):
        if name == "answerer":
            self.callers.append(details)
            return self._listener if self._answers else None
        if name == "received":
            lines.append(json.loads(details[1]))
        if name == "lost":
            self._lost.append(details[0])
        news[name] = details
        return None

    def wait_for(self, name):
        return until(lambda: self.news.get(name), explain=lambda: (name, self.lines[-3:]))[0]

    def listen(self):
        """From now on it takes calls. Until then it only notes the callers."""
        self._forget()
        self._answers = True
        return self.address

    def dial(self, to, purpose="table"):
        """An invite or an address. The last link is forgotten."""
        self._forget()
        address = find_invite(to).address if isinstance(to, str) else to
        self._loop.call_soon_threadsafe(self._network.dial, self._listener, address, purpose)
        self.wait_for("connected")
        return self

    def hang_up(self, link):
        self._loop.call_soon_threadsafe(link.close)

    @property
    def has_lost_link(self):
        return self.news["connected"][0] in self._lost

    def is_dropped(self):
        """Waits for the other side to end the latest link."""
        return until(lambda: self.has_lost_link, explain=lambda: self.lines[-3:])

    def join(self, invite, watch=False):
        self.dial(invite).send(Hello(find_invite(invite).secret, self.name, watch, self.address))
        self.last("Roster")
        return self

    def send(self, *messages):
        """In one call to the loop, since thousands would hold it up on a busy machine."""
        link, lines = self.wait_for("connected"), [one if isinstance(one, str) else to_line(one) for one in messages]
        self._loop.call_soon_threadsafe(lambda: [link.send(line) for line in lines])
        return self

    def last(self, kind, **fields):
        def fits(line):
            return line["is"] in kind.split() and fields.items() <= line.items()

        return until(lambda: next(filter(fits, reversed(self.lines)), None), explain=lambda: self.lines[-3:])


async def bare_stream(number, address, purpose="table"):
    """Without heartbeats or limits. The endpoint must be kept for as long as the stream."""
    from tricktalk.net.endpoint import Endpoint

    endpoint = await Endpoint.bind(f"{number:064x}", ())
    return endpoint, await endpoint.dial(address, purpose)


async def never_reads(number, address, purpose, data):
    """An empty line takes a second."""
    _endpoint, stream = await bare_stream(number, address, purpose)
    try:
        for part in data:
            await stream.write(part)
            await asyncio.sleep(1 if part == b"\n" else 0)
    except ConnectionError:
        return "dropped"


def begun(work):
    return asyncio.run_coroutine_threadsafe(work, background())


async def _made(kind, *arguments):
    return kind(*arguments)


@functools.cache
def background():
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop
