"""Networks of the tests' own. iroh sends multicast as soon as it binds, so it only ever runs inside one of these."""

import ctypes
import functools
import heapq
import os
import random
import select
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
import traceback
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.rigs.needs import need

NEW_NETWORK, NEW_USER = 0x40000000, 0x10000000


@functools.cache
def possible():
    tools = sys.platform == "linux" and all(map(shutil.which, ("ip", "unshare", "nsenter"))) and find_spec("iroh")
    return bool(tools) and subprocess.run(["unshare", "-rn", "true"], capture_output=True).returncode == 0


def ip(command, inside=()):
    subprocess.run([*inside, "ip", *command.split()], check=True)


def enter_namespace():
    """From here on, this process and its children have a loopback and nothing else. It must have one thread."""
    user, group, before = os.getuid(), os.getgid(), os.readlink("/proc/self/ns/net")
    if ctypes.CDLL(None, use_errno=True).unshare(NEW_NETWORK | NEW_USER):
        raise OSError(ctypes.get_errno(), "no network namespace")
    for name, text in {"setgroups": "deny", "uid_map": f"0 {user} 1", "gid_map": f"0 {group} 1"}.items():
        Path("/proc/self", name).write_text(text)
    assert os.readlink("/proc/self/ns/net") != before
    ip("link set lo up")
    os.environ["RUST_BACKTRACE"] = "0"  # As for a player. With it, iroh's first error takes 50 MB.
    paths = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    os.environ["PYTHONPATH"] = os.pathsep.join(path for path in paths if not path.endswith("no_network"))


def side_by_side(*jobs, seconds=600):
    """Run each job in a forked process with a network of its own, and fail if any of them does."""
    need(possible(), "iroh, iproute2 and network namespaces")
    deadline, children, faults = time.monotonic() + seconds, [_fork(job) for job in jobs], []
    try:
        for child, _ in children:
            watched = os.pidfd_open(child)
            select.select([watched], [], [], max(0, deadline - time.monotonic()))
            os.close(watched)
    finally:
        for child, report in children:
            with suppress(ProcessLookupError):
                os.killpg(child, signal.SIGKILL)  # with whatever it started
            with report:
                if status := os.waitpid(child, 0)[1]:
                    report.seek(0)
                    faults.append(report.read() or f"ended with status {status}")
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)


def _fork(job):
    report = tempfile.TemporaryFile("w+", encoding="utf-8")  # noqa: SIM115
    sys.stdout.flush()
    if child := os.fork():
        return child, report
    status = 1
    try:
        os.setpgid(0, 0)
        enter_namespace()
        job()
        status = 0
    except BaseException:
        report.write(traceback.format_exc())
        report.flush()
    finally:
        sys.stdout.flush()
        os._exit(status)


def isolated(test):
    """The test runs in a network of its own."""

    @functools.wraps(test)
    def run(*arguments, **fixtures):
        side_by_side(functools.partial(test, *arguments, **fixtures))

    return pytest.mark.slow(run)


def packets_sent():
    """In this namespace, with those that found no route."""
    names, counts = (line.split() for line in Path("/proc/net/snmp").read_text().splitlines()[:2])
    counted = dict(zip(names, counts, strict=True))
    with suppress(FileNotFoundError):
        counted |= dict(map(str.split, Path("/proc/net/snmp6").read_text().splitlines()))
    return sum(int(counted.get(family + name, 0)) for family in ("", "Ip6") for name in ("OutRequests", "OutNoRoutes"))


def ports_of(process):
    """Those of its UDP and TCP sockets."""
    held, ports = set(), set()
    for descriptor in Path(f"/proc/{process.pid}/fd").iterdir():
        with suppress(FileNotFoundError):
            held.add(os.readlink(descriptor))
    for table in ("udp", "udp6", "tcp", "tcp6"):
        with suppress(FileNotFoundError):
            rows = map(str.split, Path(f"/proc/{process.pid}/net/{table}").read_text().splitlines()[1:])
            ports |= {int(row[1].split(":")[1], 16) for row in rows if f"socket:[{row[9]}]" in held}
    return ports


class Computer:
    """Another namespace, joined to the test's by a cable. It has no route to any other. `inside` prefixes a command."""

    def __init__(self, number):
        self.near, self.address, self._cable = f"10.9.{number}.1", f"10.9.{number}.2", f"cable{number}"
        self._holder = subprocess.Popen(
            ["unshare", "-n", "sh", "-c", "echo; exec cat"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        assert self._holder.stdout.readline()
        self.inside = ["nsenter", "-t", str(self._holder.pid), "-n"]
        ip(f"link add {self._cable} type veth peer name eth0 netns {self._holder.pid}")
        ip(f"address add {self.near}/24 dev {self._cable}")
        for command in (f"address add {self.address}/24 dev eth0", "link set eth0 up", "link set lo up"):
            ip(command, self.inside)
        self.plug()

    def connect(self, other):
        """By a cable of their own."""
        ip(f"link add eth1 type veth peer name eth1 netns {other._holder.pid}", self.inside)
        for number, computer in enumerate((self, other), 1):
            ip(f"address add 10.8.0.{number}/24 dev eth1", computer.inside)
            ip("link set eth1 up", computer.inside)

    def plug(self):
        ip(f"link set {self._cable} up")

    def unplug(self):
        ip(f"link set {self._cable} down")


class Forwarder:
    """Passes UDP between one caller and a target, late and with losses, since not every kernel has netem."""

    def __init__(self, address, target, delay, loss):
        self._front, self._back = (socket.socket(type=socket.SOCK_DGRAM) for _ in range(2))
        self._front.bind((address, 0))
        self.port = self._front.getsockname()[1]
        self._target, self._delay, self._loss = target, delay, loss
        self.passed = self.dropped = 0
        threading.Thread(target=self._run, daemon=True).start()

    def _run(self):
        chance, waiting, caller = random.Random(1), [], None
        while True:
            wait = max(0, waiting[0][0] - time.monotonic()) if waiting else None
            for source in select.select([self._front, self._back], [], [], wait)[0]:
                data, sender = source.recvfrom(65536)
                outward = source is self._front
                caller = sender if outward else caller
                if chance.random() < self._loss:
                    self.dropped += 1
                else:
                    heapq.heappush(waiting, (time.monotonic() + self._delay, outward, data))
            while waiting and waiting[0][0] <= time.monotonic():
                _, outward, data = heapq.heappop(waiting)
                (self._back if outward else self._front).sendto(data, self._target if outward else caller)
                self.passed += 1


class SilentRelay:
    """It takes connections and never says a word."""

    def __init__(self, address):
        self._socket = socket.create_server((address, 0), backlog=128)
        self.url = f"http://{address}:{self._socket.getsockname()[1]}"

    def was_called(self, seconds=20):
        return bool(select.select([self._socket], [], [], seconds)[0])
