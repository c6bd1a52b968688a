"""A small internet, with iroh's real relays and each player behind their own router. Use it inside `side_by_side`.

The test's namespace is the internet. It has no route to any home network, and none to the real world.
"""

import os
import socket
import subprocess
import time
from pathlib import Path

from tests.rigs.network import ip
from tests.rigs.tables import until

PROGRAM = os.environ.get("TRICKTALK_RELAY_PROGRAM", "")  # .ci/relay builds it
PORT = 3340
FORWARD = ["sh", "-c", "echo 1 > /proc/sys/net/ipv4/ip_forward"]
ROUTER = """
table ip home {
    chain out { type nat hook postrouting priority srcnat; oifname "wan" masquerade; }
    chain in { type filter hook input priority filter; iifname "wan" drop; }
    chain through { type filter hook forward priority filter; iifname "wan" ct state new drop; }
}
"""


def nft(rules, inside=()):
    subprocess.run([*inside, "nft", "-f", "-"], input=rules, text=True, check=True)


def sockets(*filters, inside=()):
    listed = subprocess.run([*inside, "ss", "-Hn", *filters], capture_output=True, text=True, check=True)
    return [line.split() for line in listed.stdout.splitlines()]


class Internet:
    """Its relays take the place of the public ones, for every game that the test starts."""

    def __init__(self, folder, relays=2):
        assert [name for _, name in socket.if_nameindex()] == ["lo"], "not a network of the test's own"
        self.folder, self._houses = folder, 0
        folder.mkdir(parents=True, exist_ok=True)
        subprocess.run(FORWARD, check=True)
        nft("table ip net { chain in { type filter hook input priority filter; }; }")
        self.relays = [Relay(folder, number) for number in range(1, relays + 1)]
        self.east, self.west = self.relays[0], self.relays[-1]
        os.environ["TRICKTALK_RELAYS"] = " ".join(relay.url for relay in self.relays)

    def house(self, near=None):
        """Its player settles at the relay `near`."""
        self._houses += 1
        house = House(self._houses)
        if near:
            self.settle(house, near)
        return house

    def settle(self, house, near):
        """iroh takes the relay that answers its probe first. The others refuse the probe, and carry all else."""
        probe = f"@ih,0,72 0x{b'GET /ping'.hex()}"
        refusals = [f"ip daddr {one.address} {probe} reject with tcp reset;" for one in self.relays if one is not near]
        chain = f"chain far {{ type filter hook forward priority filter; {' '.join(refusals)} }}"
        nft(f"table ip far\ndelete table ip far\ntable ip far {{ {chain}; }}", house.router.inside)


class Relay:
    def __init__(self, folder, number):
        self.address = f"198.51.100.{number}"
        self.url, self._settings = f"http://{self.address}:{PORT}/", Path(folder, f"relay{number}.toml")
        self._settings.write_text(f'http_bind_addr = "{self.address}:{PORT}"\nenable_metrics = false\n')
        ip(f"address add {self.address}/32 dev lo")
        self.start()
        nft(f"add counter ip net to{number}\nadd rule ip net in ip daddr {self.address} counter name to{number}")
        self._counter = f"to{number}"

    def start(self):
        with self._settings.with_suffix(".log").open("a") as log:
            self._process = subprocess.Popen([PROGRAM, "--dev", "-c", self._settings], stderr=log)
        until(lambda: sockets("-lt", "src", self.address))  # without a packet, which would be counted

    def kill(self):
        self._process.kill()
        self._process.wait()

    @property
    def packets(self):
        """All that were ever sent to it."""
        listed = subprocess.run(["nft", "list", "counter", "ip", "net", self._counter], capture_output=True, check=True)
        return int(listed.stdout.partition(b"packets")[2].split()[0])


class Namespace:
    def __init__(self):
        self._holder = subprocess.Popen(
            ["unshare", "-n", "sh", "-c", "echo; exec cat"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        assert self._holder.stdout.readline()
        self.pid, self.inside = self._holder.pid, ["nsenter", "-t", str(self._holder.pid), "-n"]
        self.ip("link set lo up")

    def ip(self, *commands):
        subprocess.run([*self.inside, "ip", "-batch", "-"], input="\n".join(commands), text=True, check=True)


class House:
    """A computer behind a masquerading router. `inside` prefixes a command."""

    def __init__(self, number):
        self.router, self._computer = Namespace(), Namespace()
        self.inside, self._line = self._computer.inside, f"line{number}"
        self._gateway, self._outside, self._own = 8 * number + 1, 8 * number + 2, 10 + number
        ip(f"link add {self._line} type veth peer name wan netns {self.router.pid}")
        ip(f"address add 203.0.113.{self._gateway}/29 dev {self._line}")
        ip(f"link set {self._line} up")
        self.router.ip(
            f"link add lan type veth peer name eth0 netns {self._computer.pid}",
            "address add 192.168.1.1/24 dev lan",
            "link set lan up",
            "link set wan up",
        )
        subprocess.run([*self.router.inside, *FORWARD], check=True)
        nft(ROUTER, self.router.inside)
        self._dial_up()
        self.plug()

    @property
    def address(self):
        return f"192.168.1.{self._own}"

    def _dial_up(self):
        self.router.ip(
            "address flush dev wan",
            f"address add 203.0.113.{self._outside}/29 dev wan",
            f"route add default via 203.0.113.{self._gateway}",
        )

    def plug(self):
        self._computer.ip(
            f"address add {self.address}/24 dev eth0", "link set eth0 up", "route add default via 192.168.1.1"
        )

    def unplug(self):
        self._computer.ip("address flush dev eth0", "link set eth0 down")

    def change_public_address(self):
        """As a provider does at night. The computer sees nothing of it."""
        self._outside += 1
        self._dial_up()

    def move(self):
        """As to another wireless network: both addresses change."""
        self.unplug()
        self._own += 100
        self.change_public_address()
        self.plug()

    def wait_until_at(self, relay):
        """A probe is brief, so a connection that lasts is one through which the player can be reached."""

        def connections():
            return {row[-2] for row in sockets("-t", "state", "established", "dst", relay.address, inside=self.inside)}

        def lasts():
            before = connections()
            time.sleep(1)
            return before & connections()

        until(lasts)
