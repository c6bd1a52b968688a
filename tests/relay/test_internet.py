"""Real games, each behind its own router, and iroh's real relays between them. `.ci/relay` runs these."""

import asyncio
import json
import os
import re
import signal
import subprocess
import time
from itertools import count

import pytest
from msgspec.structs import replace

from tests.rigs.internet import PROGRAM, Internet, Relay
from tests.rigs.network import isolated
from tests.rigs.tables import EVERY_MOVE, Home, Script, finish, until
from tests.rigs.terminal import DOUBLE_ENTER, ENTER, wrapped
from tests.rigs.words import pattern, say
from tricktalk.engine.records import from_record
from tricktalk.net.invites import find_invite

pytestmark = [
    pytest.mark.skipif(not PROGRAM, reason="needs iroh's relay: runs with .ci/relay"),
    pytest.mark.usefixtures("idle_search"),
]
ROUNDS = 4
LONG = ("--rounds", ROUNDS, "--score-limit", 9999)
SLEEP, NAP = 300, 60  # seconds; iroh gives a link up after 33
PATIENCE = 90  # seconds; iroh looks for its relay only every 25


class Player(Home):
    def __init__(self, net, name, near=None, **settings):
        self.house = net.house(near)
        quiet = {"view": "text", "speed": "instant", "sounds": False}
        super().__init__(net.folder, name, self.house, name=name, **quiet | settings)

    def host(self, *arguments):
        return super().host(*arguments, local=False)

    def join(self, invite, *arguments):
        return super().join(invite, *arguments, local=False)

    def who_is_here(self):
        asking = Script(self, "friends", "--json")
        assert asking.status() == 0, asking.tail
        return [friend["name"] for friend in json.loads(asking.lines[0]) if friend["here"]]

    @property
    def friend(self):
        with self.book() as book:
            return book.friends[0]


def told(script, message, times=1, **variables):
    """Waits until it has been said so often."""
    text = re.compile(pattern(message, **variables))

    def has_heard():
        is_over = script.process.poll() is not None and script.status() is not None
        found = sum(bool(text.search(line)) for line in script.lines) >= times
        assert found or not is_over, f"no {message} in\n{script.tail}"
        return found

    until(has_heard, PATIENCE, lambda: f"no {message} in\n{script.tail}")


def never_told(script, *messages):
    assert not [line for line in script.lines for message in messages if re.search(pattern(message), line)]


def sees(terminal, message, **variables):
    terminal.expect(wrapped(say(message, **variables)), PATIENCE)


def one_round_played(host, *guests):
    """The table then waits for the first guest, in the middle of the match."""
    table = host.host("jass", "--people", 1 + len(guests), *LONG)
    scripts = [table, *(guest.join(table.invite) for guest in guests)]
    for script in (table, *scripts[2:]):
        script.play_on()
    while not (views := guests[0].views) or views[-1]["number"] < 2:
        play_a_little(scripts[1])
    return scripts


def play_a_little(script, marks=count()):  # noqa: B008
    """A script reads only on its turn, so its chat line comes back once the moves before it are made."""
    script.type(*EVERY_MOVE, f"say mark {(mark := next(marks))}!")
    told(script, "chat-own", text=f"mark {mark}!")


def finish_whole(*scripts):
    assert len(from_record(finish(*scripts)).rounds) == ROUNDS


def friends_at_two_relays(net):
    omar, lena = Player(net, "Omar", net.east), Player(net, "Lena", net.west)
    host = omar.host("jass", "--people", 2, "--rounds", 1, "--befriend")
    guest = lena.join(host.invite, "--befriend")
    told(host, "friend-new", name="Lena")
    until(lambda: omar.friend.address.relay == net.west.url and lena.friend.address.relay == net.east.url)
    finish(host, guest)
    return omar, lena


@isolated
def test_a_host_asleep_for_five_minutes_goes_on_and_takes_a_newcomer(tmp_path):
    net = Internet(tmp_path)
    omar = Player(net, "Omar", net.east)
    host, guest = one_round_played(omar, Player(net, "Lena", net.west))
    host.process.send_signal(signal.SIGSTOP)
    omar.house.unplug()
    time.sleep(SLEEP)
    told(guest, "room-lost")
    host.process.send_signal(signal.SIGCONT)
    omar.house.plug()
    told(guest, "room-linked-again")
    told(host, "notice-back", name="Lena")
    newcomer = Player(net, "Sam").join(host.invite, "--watch")
    told(newcomer, "own-watches")
    finish_whole(host, guest)


@isolated
def test_a_whole_match_by_an_invite_that_names_the_hosts_relay(tmp_path):
    net = Internet(tmp_path)
    host = Player(net, "Omar", net.west).host("jass", "--people", 3, *LONG)
    assert find_invite(host.invite).address.relay == net.west.url
    guests = [Player(net, name, near).join(host.invite) for name, near in (("Lena", net.east), ("Sam", net.west))]
    for guest in guests:
        assert guest.hears(pattern("room-dialling")) < guest.hears(pattern("room-joined-named", name="Omar"))
    finish_whole(host, *guests)
    for script in (host, *guests):
        never_told(script, "net-no-relay", "net-no-relay-guest", "room-dialling-relay", "room-lost", "notice-lost")


@isolated
def test_friends_at_different_relays_find_each_other_even_after_moving(tmp_path):
    net = Internet(tmp_path)
    omar, lena = friends_at_two_relays(net)
    for omars, lenas in ((net.east, net.west), (net.west, net.east)):  # The second time, both stored ones are wrong.
        net.settle(omar.house, omars)
        net.settle(lena.house, lenas)
        with omar.terminal() as first:
            omar.house.wait_until_at(omars)
            with lena.terminal() as second:
                sees(second, "friends-here", names="Omar", count=1)
                sees(first, "friends-here", names="Lena", count=1)
                until(lambda: lena.friend.address.relay == omars.url)  # noqa: B023
                until(lambda: omar.friend.address.relay == lenas.url)  # noqa: B023


@isolated
def test_friends_who_launch_together_find_each_other(tmp_path):
    omar, lena = friends_at_two_relays(Internet(tmp_path))
    with omar.terminal() as first, lena.terminal() as second:
        sees(second, "friends-here", names="Omar", count=1)
        sees(first, "friends-here", names="Lena", count=1)


@isolated
def test_a_friend_who_wakes_is_here_again_without_a_key(tmp_path):
    omar, lena = friends_at_two_relays(Internet(tmp_path))

    def greetings():
        return [sum(line["is"] == "Greeting" for line in player.trace) for player in (omar, lena)]

    with omar.terminal() as first, lena.terminal() as second:
        sees(second, "friends-here", names="Omar", count=1)
        sees(first, "friends-here", names="Lena", count=1)
        first.process.kill(signal.SIGSTOP)
        omar.house.unplug()
        time.sleep(NAP)
        before = greetings()
        first.process.kill(signal.SIGCONT)
        time.sleep(5)  # A wireless network comes back later than the programs do.
        omar.house.plug()
        until(lambda: all(now > was for now, was in zip(greetings(), before, strict=True)), PATIENCE)


@isolated
def test_a_script_asks_who_is_here_and_joins_a_friend_by_name(tmp_path):
    net = Internet(tmp_path)
    omar, lena = friends_at_two_relays(net)
    assert lena.who_is_here() == []
    net.settle(omar.house, net.west)  # not where Lena has stored him
    host = omar.host("jass", "--people", 2, *LONG)
    assert find_invite(host.invite).address.relay == net.west.url
    guest = lena.join("Omar")
    told(guest, "room-joined-named", name="Omar")
    guest.kill()
    until(lambda: lena.who_is_here() == ["Omar"])
    finish_whole(host, lena.run("resume"))


@isolated
def test_a_call_reaches_a_friend_who_sits_down_with_two_keys(tmp_path):
    net = Internet(tmp_path)
    omar, lena = friends_at_two_relays(net)
    with lena.terminal() as friend:
        lena.house.wait_until_at(net.west)
        host = omar.host("jass", "--call", "Lena")
        sees(friend, "call-comes", name="Omar", game=say("game-jass"))
        friend.send("j")
        sees(friend, "call-accept")
        friend.read(DOUBLE_ENTER)
        friend.send(ENTER)
        sees(friend, "room-joined-named", name="Omar")
        told(host, "notice-sits", name="Lena")
        never_told(host, "call-waits")


@isolated
def test_a_match_is_carried_on_after_the_host_is_killed(tmp_path):
    net = Internet(tmp_path)
    omar, lena, sam = Player(net, "Omar", net.east), Player(net, "Lena", net.west), Player(net, "Sam", net.east)
    host, heir, other = one_round_played(omar, lena, sam)
    first_round = from_record(omar.ask("export")).rounds[0]
    host.kill()
    told(heir, "room-lost")
    heir.kill()
    heir = lena.run("resume", "--carry-on")
    told(other, "carry-other", name="Lena")
    host = omar.run("resume")
    told(host, "carry-other", name="Lena")
    rounds = from_record(finish(heir, other, host)).rounds
    assert len(rounds) == ROUNDS and rounds[0] == first_round


@isolated
def test_a_relay_restarts_in_the_middle_of_a_match(tmp_path):
    net = Internet(tmp_path)
    host, guest = one_round_played(Player(net, "Omar", net.east), Player(net, "Lena", net.west))
    for relay in net.relays:
        relay.kill()
        relay.start()
    play_a_little(guest)
    finish_whole(host, guest)


@isolated
def test_a_match_goes_on_at_the_other_relay_when_the_hosts_is_gone(tmp_path):
    net = Internet(tmp_path)
    omar, lena = Player(net, "Omar", net.east), Player(net, "Lena", net.east)
    host, guest = one_round_played(omar, lena)
    net.east.kill()
    for player in (omar, lena):
        net.settle(player.house, net.west)
    told(guest, "room-linked-again")
    finish_whole(host, guest)


@isolated
def test_a_match_goes_on_when_addresses_change(tmp_path):
    net = Internet(tmp_path)
    omar, lena = Player(net, "Omar", net.east), Player(net, "Lena", net.west)
    host, guest = one_round_played(omar, lena)
    changes = lena.house.move, omar.house.move, lena.house.change_public_address, omar.house.change_public_address
    for number, change in enumerate(changes):
        change()
        guest.type(f"say change {number}")
        told(host, "chat-line", name="Lena", text=f"change {number}")
        told(guest, "chat-own", text=f"change {number}")
    finish_whole(host, guest)


def sockets_of(player):
    """A new endpoint has new sockets, each with an inode of its own."""
    listed = subprocess.run([*player.inside, "ss", "-Hlnue4", "src", "0.0.0.0"], capture_output=True, text=True)
    return dict(re.findall(r":(\d+) .*ino:(\d+)", listed.stdout))


def wait_for_rebind(player, port, before):
    until(lambda: sockets_of(player).get(port) not in (None, before[port]), PATIENCE)


@isolated
def test_with_no_relay_at_all_host_and_guest_are_told_and_the_invite_works_later(tmp_path):
    net = Internet(tmp_path)
    for relay in net.relays:
        relay.kill()
    omar, lena = Player(net, "Omar"), Player(net, "Lena")
    host = omar.host("jass", "--people", 2, *LONG)
    port, sockets = str(find_invite(host.invite).address.port), sockets_of(omar)
    guest = lena.join(host.invite)
    told(host, "net-no-relay")
    told(guest, "net-no-relay-guest")
    wait_for_rebind(omar, port, sockets)
    assert guest.status() == 1 and say("net-unreachable-relay") in guest.lines[-1], guest.tail
    never_told(host, "net-relay-back")
    net.west.start()
    told(host, "net-relay-back")
    finish_whole(host, lena.join(host.invite))
    assert host.lines.count(say("net-no-relay")) == host.lines.count(say("net-relay-back")) == 1


@isolated
def test_the_loss_of_every_relay_and_their_return_are_told_in_a_match(tmp_path):
    net = Internet(tmp_path)
    omar, lena = Player(net, "Omar", net.east), Player(net, "Lena", net.west)
    host, guest = one_round_played(omar, lena)
    port, sockets = str(find_invite(host.invite).address.port), sockets_of(omar)
    for relay in net.relays:
        relay.kill()
    told(host, "net-no-relay")
    told(guest, "net-no-relay-guest")
    wait_for_rebind(omar, port, sockets)
    for relay in net.relays:
        relay.start()
    for script in (host, guest):
        told(script, "net-relay-back")
    told(guest, "room-linked-again")
    finish_whole(host, guest)


@isolated
def test_a_clubs_relay_is_named_before_dialling_and_the_usual_ones_get_nothing(tmp_path):
    net = Internet(tmp_path)
    club = Relay(tmp_path, 3)
    omar, lena = Player(net, "Omar", relay=club.url), Player(net, "Lena")
    host = omar.host("jass", "--people", 2, "--befriend", *LONG)
    assert find_invite(host.invite).address.relay == club.url
    guest = lena.join(host.invite, "--befriend")
    assert guest.hears(pattern("room-dialling-relay", relay=club.address)) == 0
    told(host, "friend-new", name="Lena")
    finish_whole(host, guest)
    with omar.terminal(), lena.terminal() as second:
        sees(second, "friends-here", names="Omar", count=1)
    assert club.packets and [relay.packets for relay in net.relays] == [0, 0]


@isolated
def test_a_stranger_gets_no_packet_from_someone_who_is_online_without_a_table(tmp_path):
    from tricktalk.net.endpoint import PROTOCOLS, Endpoint, usual_relays

    net = Internet(tmp_path)
    omar, lena = friends_at_two_relays(net)
    address = replace(lena.friend.address, ips=())

    async def bytes_through_relays(private_key):
        endpoint = await Endpoint.bind(private_key, usual_relays())
        dials = [asyncio.create_task(endpoint.dial(address, purpose)) for purpose in PROTOCOLS.values()]
        await asyncio.wait(dials, timeout=10)
        counts = {name: counter.value for name, counter in endpoint._endpoint.stats().items()}
        for dial in dials:
            dial.cancel()
        await asyncio.gather(*dials, return_exceptions=True)
        await endpoint.close()
        return counts["socket:send_relay"], counts["socket:recv_data_relay"]

    with omar.terminal() as online:
        omar.house.wait_until_at(net.east)
        sent, received = asyncio.run(bytes_through_relays(os.urandom(32).hex()))
        assert sent and not received
        assert all(asyncio.run(bytes_through_relays((lena.path / "friends" / "key").read_text().strip())))
        assert online.read()
