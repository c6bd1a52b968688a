"""A table outlives its host, whose process is killed. TRICKTALK_TEST_SEED chooses other moments and other heirs."""

import json
import os
import random
import time
from functools import partial

import pytest

from tests.rigs.network import Computer, side_by_side
from tests.rigs.tables import EVERY_MOVE, PATIENCE, Home, finish, homes, same_record, until
from tests.rigs.words import pattern
from tricktalk.engine.records import from_record

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("idle_search")]
SEED = os.environ.get("TRICKTALK_TEST_SEED", "")
ROUNDS, CARDS = 4, 36
MATCH = "jass", "--people", 3, "--rounds", ROUNDS, "--score-limit", 5000, "--befriend"


class Player:
    """One home through all its processes, and what its hosts have sent it."""

    def __init__(self, home):
        self.home, self.key, self.script = home, home.address.key, None
        self.rounds = []  # every finished one
        self.roster = self.view = self.answered = None
        (home.path / "trace").touch()
        self._trace, self._rest = (home.path / "trace").open("rb"), b""

    def listen(self):
        *lines, self._rest = (self._rest + self._trace.read()).split(b"\n")
        for line in map(json.loads, lines):
            if line["is"] == "Roster":
                self.roster = line
            elif line["is"] == "Finished":
                self.rounds.append((line["number"], line["moves"]))
            elif "view" in line:
                self.view = line["view"]

    def stop(self, gently=False):
        self.script.process.terminate() if gently else self.script.process.kill()
        self.script.status()

    def resume(self, *flags):
        self.script = self.home.run("resume", *flags)

    def carry_on(self):
        self.resume("--carry-on")

    def is_with(self, host, people):
        here = {one["key"] for one in self.roster["people"] if not one["away"]} if self.roster else set()
        is_whole = here == {one.key for one in people} and self.roster["people"][0]["key"] == host.key
        return is_whole and self.view and not self.roster["undealt"]


class Table:
    """It moves only while `play_to` runs."""

    def __init__(self, places, chance):
        self.chance, self.story = chance, []
        self.everyone = self.host, *guests = [Player(home) for home in places]
        self.people = list(self.everyone)
        self.host.script = self.host.home.host(*MATCH)
        for guest in guests:
            guest.script = guest.home.join(self.host.script.invite, "--befriend")
        self.settle()

    @property
    def guests(self):
        return [one for one in self.people if one is not self.host]

    def explain(self):
        return "\n\n".join([f"seed {SEED!r}: {self.story}", *(one.script.tail for one in self.everyone)])

    def settle(self):
        """Until all are at one table, and have their cards."""

        def common_host():
            for one in self.people:
                assert one.script.process.poll() is None, self.explain()
                one.listen()
            for host in self.people:
                if all(one.is_with(host, self.people) for one in self.people if one is not host):
                    return host
            return None

        self.host = until(common_host, explain=self.explain)

    def play_to(self, round, cards):
        """It returns as that card is on its way, or once the table is past it."""
        deadline, fed = time.monotonic() + PATIENCE, None
        while True:
            assert time.monotonic() < deadline, self.explain()
            for guest in self.guests:
                guest.listen()
                if (view := guest.view)["legal"] and view is not guest.answered:
                    guest.script.type(self.chance.choice(view["legal"]))
                    guest.answered = view
            if view is not fed and view["turn"] == guest.roster["people"][0]["seat"]:
                self.host.script.type(*EVERY_MOVE)
                fed = view
            if (view["number"], len(view["moves"])) >= (round, cards):
                return
            time.sleep(0.002)

    def kill_host(self):
        time.sleep(self.chance.random() ** 2 * 0.03)
        self.host.stop()
        self.forget()

    def forget(self):
        for one in self.everyone:
            one.listen()
            one.roster = one.view = None

    def hand_to(self, *heirs):
        for heir in heirs:
            heir.stop(gently=self.chance.random() < 0.5)
        self.forget()
        for heir in heirs:
            heir.carry_on()

    def finish(self):
        record = finish(*(one.script for one in self.people))
        rounds = [[move for _, move in round.moves] for round in from_record(record).rounds]
        assert len(rounds) >= ROUNDS  # A tie takes another.
        for one in self.everyone:
            one.listen()
            assert all(rounds[number - 1] == moves for number, moves in one.rounds), self.explain()
        assert [counted(one.home) for one in self.people] == [1] * len(self.people), self.explain()
        return record


def counted(home):
    figures = home.ask("stats", "--json")
    return figures["jass"]["friends"]["games_played"] if figures else 0


# What follows a kill


def comes_back(table):
    table.host.resume()
    table.settle()


def stays_away(table, heirs=1):
    table.hand_to(*table.chance.sample(table.guests, heirs))
    table.people.remove(table.host)
    table.settle()


def comes_back_later(table, heirs=1):
    old = table.host
    stays_away(table, heirs)
    new = table.host
    table.people.append(old)
    old.resume()
    table.settle()
    assert table.host is new, table.explain()


def two_carry_on(table):
    comes_back_later(table, heirs=2)


def comes_back_as_another_carries_on(table):
    table.hand_to(table.chance.choice(table.guests))
    comes_back(table)


def killed_five_times(number, folder):
    """Odd matches lose their host for good in the first rounds, and even ones near the end."""
    chance = random.Random(f"{SEED} {number}")
    table = Table(homes(folder, "Omar", "Lena", "Sam"), chance)
    ways = [comes_back, comes_back, comes_back_later, (two_carry_on, comes_back_as_another_carries_on)[number // 3]]
    ways = [*chance.sample(ways, len(ways)), stays_away]
    # Half of the kills come as a round ends, where it is signed and stored and the next is shuffled.
    rounds = [1] if number % 2 else range(1, ROUNDS)
    moments = sorted((chance.choice(rounds), chance.choice([CARDS - 1, chance.randrange(CARDS)])) for _ in ways)
    moments[-1] = moments[-1] if number % 2 else (ROUNDS, chance.randrange(CARDS // 2))
    for way, moment in zip(ways, moments, strict=True):
        table.play_to(*moment)
        table.story.append((table.host.home.name, moment, way.__name__))
        last = table.host
        table.kill_host()
        way(table)
    record = table.finish()
    assert counted(last.home) == 0
    with chance.choice(table.people).home.terminal():  # The next day, a friend is here.
        last.resume()
        last.script.hears(pattern("room-ended-elsewhere"))
        assert last.script.status() == 0
    assert same_record(last.home) == record
    assert [counted(one.home) for one in (last, *table.people)] == [1 - number % 2, 1, 1], table.explain()


def test_thirty_kills_of_the_host_lose_no_round_and_leave_one_record_that_counts_once(tmp_path):
    side_by_side(*(partial(killed_five_times, number, tmp_path / str(number)) for number in range(6)))


def beside_the_host(folder):
    """Lena reaches the host, who has not gone."""
    table = Table(homes(folder, "Omar", "Lena", "Sam"), random.Random(SEED))
    omar, lena, sam = table.everyone
    table.play_to(2, 5)
    lena.stop(gently=True)
    table.forget()
    lena.carry_on()
    lena.script.hears(pattern("carry-own"))
    lena.script.hears(pattern("room-match"))
    table.finish()
    assert hosts_of(sam) == hosts_of(lena) == {omar.key}


def cut_off_from_the_host(folder):
    """Lena reaches only Sam."""
    one, other = Computer(1), Computer(2)
    one.connect(other)
    computers = {"Omar": None, "Lena": one, "Sam": other}
    table = Table([Home(folder, *place, network="local") for place in computers.items()], random.Random(SEED))
    omar, lena, sam = table.everyone
    table.play_to(2, 5)
    one.unplug()
    table.hand_to(lena)
    until(lambda: sum(line["is"] == "Whereabouts" and bool(line["standing"]) for line in sam.home.trace) >= 2)
    omar.script.hears(pattern("notice-lost", name="Lena"))
    one.plug()
    omar.script.hears(pattern("notice-back", name="Lena"))
    table.finish()
    assert hosts_of(sam) == hosts_of(lena) == {omar.key}


def hosts_of(player):
    return {line["people"][0]["key"] for line in player.home.trace if line["is"] == "Roster"}


def test_a_guest_who_carries_on_while_the_others_reach_the_host_is_not_followed_and_comes_back(tmp_path):
    side_by_side(*(partial(case, tmp_path / case.__name__) for case in (beside_the_host, cut_off_from_the_host)))
