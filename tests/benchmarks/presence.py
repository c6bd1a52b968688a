"""What friends cost a game that is open, through iroh's real relays and from behind a router.

TRICKTALK_RELAY_PROGRAM=~/.cache/tricktalk-relay/bin/iroh-relay python -m tests.benchmarks.presence [RUNS]

`.ci/relay` builds that program. There are four relays, as in the public list, and no link is direct. The game has
the text view on a pseudo-terminal, at its main menu. Its home has no friends, or 3 who are here, or 100 of whom 30
are here. Those who are here run the game's own links, all in one other process. The homes are launched in turn.

- From the launch to the first sentence, and to the sentence that completes who is here.
- From a key to its line: Down and Up, 20 times a second, in the first 3 seconds and in the next 3.
- `tricktalk friends`, from its launch to its end.
- From a friend's call to its sentence.
- The processor time and the memory over an idle minute.
"""

import asyncio
import json
import os
import re
import select
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from itertools import cycle
from pathlib import Path
from statistics import median

from tests.benchmarks.friends import processor_seconds
from tests.rigs.internet import Internet
from tests.rigs.network import side_by_side
from tests.rigs.tables import Home
from tests.rigs.terminal import COMMAND, CTRL_C, DOWN, UP
from tests.rigs.words import pattern, say
from tricktalk.engine.games import GAMES
from tricktalk.match.address import Address
from tricktalk.net.address_book import AddressBook, Friend
from tricktalk.options import DEFAULTS
from tricktalk.storage.store import Store

HOMES = {"no friends": (0, 0), "3 friends": (3, 3), "100 friends": (100, 30)}  # how many, and how many are here
RELAYS, CALLS = 4, 10
# Seconds
EARLY, BETWEEN_KEYS, BEFORE_IDLE, IDLE = 3, 0.05, 30, 60
BETWEEN_LAUNCHES = 9  # Friends call back one who has gone, and that must not help the next launch.


async def crowd(folder):
    """Says where each has settled. Then each line of input is the name of one who is to call."""
    from tricktalk.cli.friends import Survey
    from tricktalk.net.friend_lines import Doing, Summons
    from tricktalk.net.network import Network
    from tricktalk.net.online import Online

    people = {}
    for path in sorted(folder.iterdir()):
        book = AddressBook(Store(path / "matches.db"))
        book.folder = path / "friends"
        people[path.name] = one = Online(book, Network(lambda news: news()), Survey(), lambda: DEFAULTS, Survey(), True)
        one.circle.tell(path.name, Doing(), ())
        one.settle()
    while not all(one.address and one.address.relay for one in people.values()):
        await asyncio.sleep(0.1)
    print(json.dumps({name: [one.address.port, one.address.relay] for name, one in people.items()}), flush=True)
    while name := (await asyncio.to_thread(sys.stdin.readline)).strip():
        people[name].circle.call(people[name].book.friends[0].key, Summons(GAMES["jass"]))


class Player:
    def __init__(self, net, title, friends, here):
        from tricktalk.net.keys import public_key

        folder, self.title, self.names = net.folder / title, title, [f"Friend{number}" for number in range(here)]
        self.home = Home(folder, "Omar", net.house(), view="text", speed="instant", sounds=False)
        del self.home.env["TRICKTALK_TRACE"]
        present = [Home(folder / "crowd", name) for name in self.names]
        for one in present:
            keep_friends(one, {"Omar": Address(self.home.address.key, relay=net.east.url)})
        if not friends:
            with self.home.book() as book:
                book.keep_port(40_000)  # so that it has a database to open, like the others
            return
        house = net.house()
        command = [*house.inside, sys.executable, "-m", __spec__.name, "crowd", folder / "crowd"]
        self._crowd = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        places, known = json.loads(self._crowd.stdout.readline()), {}
        for number, relay in zip(range(here, friends), cycle(net.relays)):
            known[f"Friend{number}"] = Address(public_key(f"{number:064x}"), 40_000, (house.address,), relay.url)
        for one in present:
            port, relay = places[one.name]
            known[one.name] = Address(one.address.key, port, (house.address,), relay)
        keep_friends(self.home, known)

    def be_called_by(self, name):
        print(name, file=self._crowd.stdin, flush=True)


def keep_friends(home, addresses):
    with home.book() as book:
        for age, (name, address) in enumerate(addresses.items()):
            then = time.time() - 86_400 - age
            book.keep(Friend(address.key, name, then, address, "yes", then))


class Game:
    """Its output is read raw, since a screen would take longer than the game does."""

    def __init__(self, player):
        self._player, self._text, self._unseen = player, "", len(player.names)
        self.began, self.knew = time.perf_counter(), None
        self.terminal = player.home.terminal()
        self._line = self.terminal.process.child_fd
        self.first = self.wait_for(say("main-new")) - self.began

    def read(self, seconds):
        if select.select([self._line], [], [], max(0, seconds))[0]:
            self._text += (text := os.read(self._line, 1 << 16).decode())
            for names in re.findall(r"Friend\d.* here", text):
                self._unseen -= names.count("Friend") + sum(map(int, re.findall(r" (\d+) ", names)))
                self.knew = None if self._unseen else time.perf_counter() - self.began

    def rest(self, seconds):
        end = time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            self.read(left)

    def wait_for(self, text):
        self._text, end = "", time.perf_counter() + 30
        while not re.search(text, self._text):
            assert time.perf_counter() < end, (text, self._text)
            self.read(1)
        return time.perf_counter()

    def press_keys(self, seconds):
        delays, end = [], time.perf_counter() + seconds
        while time.perf_counter() < end:
            for key, answer in ((DOWN, say("main-friends")), (UP, say("main-new"))):
                began = time.perf_counter()
                os.write(self._line, key.encode())
                delays.append(self.wait_for(answer) - began)
                self.rest(BETWEEN_KEYS)
        return delays

    def megabytes(self):
        status = Path(f"/proc/{self.terminal.process.pid}/status").read_text()
        return [int(re.search(rf"{name}:\s+(\d+)", status)[1]) / 1024 for name in ("VmRSS", "RssAnon")]

    def quit(self):
        self.terminal.send(CTRL_C)
        assert self.terminal.status() == 0


def launch(player, times):
    game = Game(player)
    times["first sentence"].append(game.first)
    times["first sentence, processor time"].append(processor_seconds(game.terminal))
    times[f"key, first {EARLY} s"] += game.press_keys(EARLY)
    times["key, later"] += game.press_keys(EARLY)
    if player.names:
        assert game.knew, "some were not found"
        times["who is here"].append(game.knew)
    game.quit()


def ask(player, times):
    began, command = time.perf_counter(), [*player.home.inside, *COMMAND, "friends", "--json"]
    done = subprocess.run(command, env=os.environ | player.home.env, capture_output=True, check=True)
    times["tricktalk friends"].append(time.perf_counter() - began)
    if (found := sum(one["here"] for one in json.loads(done.stdout))) != len(player.names):
        print(f"{player.title}: tricktalk friends found only {found}")


def idle(players, times):
    games = []
    for player in players:
        games.append(Game(player))
        games[-1].rest(EARLY)
    time.sleep(BEFORE_IDLE)
    before = [processor_seconds(game.terminal) for game in games]
    time.sleep(IDLE)
    for player, game, was in zip(players, games, before, strict=True):
        share, (resident, private) = (processor_seconds(game.terminal) - was) / IDLE, game.megabytes()
        print(f"{player.title}, idle: {share:.2%} of a core, {resident:.1f} MB resident, {private:.1f} MB private")
    for player, game in zip(players, games, strict=True):
        for name in player.names[:CALLS]:
            game.rest(0.5)
            began = time.perf_counter()
            player.be_called_by(name)
            times[player]["call"].append(game.wait_for(pattern("call-comes", name=name)) - began)
        game.quit()


def measure(folder, runs):
    # The game runs from compiled files, as after an ordinary install.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ.update(LANG="C.UTF-8", TRICKTALK_HOME=str(folder), PYTHONPYCACHEPREFIX=str(folder / "compiled"))
    net = Internet(folder, RELAYS)
    players = [Player(net, title, *counts) for title, counts in HOMES.items()]
    times = {player: defaultdict(list) for player in players}
    launch(players[1], defaultdict(list))
    ask(players[1], defaultdict(list))
    for _ in range(runs):
        time.sleep(BETWEEN_LAUNCHES)
        for player in players[1:]:
            ask(player, times[player])
        for player in players:
            launch(player, times[player])
    time.sleep(BETWEEN_LAUNCHES)
    idle(players, times)
    for player in players:
        for what, seconds in times[player].items():
            middle, worst = 1000 * median(seconds), 1000 * max(seconds)
            print(f"{player.title}, {what}: median {middle:.1f}, worst {worst:.1f} ms of {len(seconds)}")


if __name__ == "__main__":
    if sys.argv[1:2] == ["crowd"]:
        asyncio.run(crowd(Path(sys.argv[2])))
    else:
        with tempfile.TemporaryDirectory() as temporary:
            runs = int(sys.argv[1]) if sys.argv[1:] else 5
            side_by_side(lambda: measure(Path(temporary), runs), seconds=300 + 60 * runs)
