"""Links over the real library, each test in a network of its own."""

import asyncio
import socket
import time
from functools import partial

from tests.rigs.network import SilentRelay, isolated, side_by_side
from tests.rigs.tables import Listener
from tricktalk.match.address import Address
from tricktalk.net import channel

HOST, GUEST = "01" * 32, "02" * 32


class Side:
    def __init__(self):
        from tricktalk.net.network import Network

        self.news = asyncio.Queue()
        self.network = Network(lambda call: call())
        self._listener = Listener(lambda *news: self.news.put_nowait(news))

    def listen(self, port=0, relay="", any_port=False):
        self.network.listen(self._listener, HOST, Address(HOST, port, (), relay, not relay), any_port)

    def dial(self, address):
        self.network.dial(self._listener, GUEST, address, True, "")

    async def next(self, wanted):
        """The last detail of the next piece of news."""
        name, *details = await asyncio.wait_for(self.news.get(), 30)
        assert name == wanted, (name, details)
        if name == "connected":
            self.channel = details[0]
        return details[-1]


async def listening(relay=""):
    host = Side()
    host.listen(relay=relay)
    return host, await host.next("listening")


async def linked(relay=""):
    from tricktalk.net.keys import public_key

    host, address = await listening(relay)
    guest = Side()
    guest.dial(address)
    (await guest.next("connected")).send("hello")
    await host.next("connected")
    assert (guest.channel.key, host.channel.key) == (public_key(HOST), public_key(GUEST))
    assert await host.next("received") == b"hello"
    return host, guest, address


async def bare_caller(address):
    from tricktalk.net.endpoint import Endpoint

    endpoint = await Endpoint.bind(GUEST, local=True, relay="")
    return endpoint, await endpoint.dial(address)


@isolated
def test_lines_arrive_whole_and_the_last_words_before_the_end(tmp_path, monkeypatch):
    monkeypatch.setenv("TRICKTALK_TRACE", str(tmp_path / "trace"))
    lines = ["مرحبا", "x" * channel.LONGEST_LINE, "goodbye"]

    async def run():
        host, guest, _ = await linked()
        for line in lines:
            host.channel.send(line)
        host.channel.close()
        assert [(await guest.next("received")).decode() for _ in lines] == lines
        assert await guest.next("lost") == ""
        assert host.news.empty()

    asyncio.run(run())
    assert (tmp_path / "trace").read_text(encoding="utf-8").splitlines() == ["hello", *lines]


@isolated
def test_a_table_opens_again_at_the_same_address():
    async def run():
        host, guest, address = await linked()
        host.network.hang_up()
        await guest.next("lost")
        guest.dial(address)
        host.listen(address.port)
        assert await host.next("listening") == address
        await guest.next("connected")

    asyncio.run(run())


@isolated
def test_failures_have_causes_of_our_own():
    async def run():
        side = Side()
        with socket.socket(type=socket.SOCK_DGRAM) as other:
            other.bind(("0.0.0.0", 40000))
            side.listen(40000)
            assert (await side.next("failed")).code == "net-port-taken"
            side.listen(40000, any_port=True)
            assert (await side.next("listening")).port != 40000

    asyncio.run(run())


@isolated
def test_a_relay_that_never_answers_delays_no_link():
    async def run():
        relay = SilentRelay("127.0.0.1")
        await linked(relay.url)
        assert await asyncio.to_thread(relay.was_called)

    asyncio.run(run())


@isolated
def test_callers_who_say_nothing_make_room_for_a_guest():
    from tricktalk.net.network import MOST_CALLERS

    async def run():
        host, address = await listening()
        began = time.monotonic()
        endpoint, oldest = await bare_caller(address)
        await oldest.write(b"\n")
        await host.next("connected")
        others = [await endpoint.dial(address) for _ in range(MOST_CALLERS - 1)]
        assert host.news.empty()
        guest = await endpoint.dial(address)
        assert await host.next("lost") == ""
        await guest.write(b"hello\n")
        await host.next("connected")
        assert (await host.next("received")) == b"hello"
        assert time.monotonic() - began < channel.FIRST_LINE  # so the oldest did not merely run out of time
        for stream in others:
            stream.close()

    asyncio.run(run())


async def breaks_a_limit(data, fault):
    host, address = await listening()
    _endpoint, stream = await bare_caller(address)
    await stream.write(data)
    await host.next("connected")
    assert await host.next("lost") == fault


async def stops_reading():
    host, address = await listening()
    _endpoint, stream = await bare_caller(address)
    await stream.write(b"\n")
    await host.next("connected")
    sent = 0
    while host.news.empty():
        host.channel.send("x" * 50_000)
        sent += 50_000
        await asyncio.sleep(0.002)
    assert await host.next("lost") == "not-reading"
    assert sent < 2 * channel.MOST_UNSENT


async def greeted():
    host, address = await listening()
    endpoint, stream = await bare_caller(address)
    await stream.write(b"hello\n")
    await host.next("connected")
    return host, endpoint, stream, await host.next("received") and time.monotonic()


async def falls_silent():
    host, _endpoint, _stream, heard = await greeted()
    assert await host.next("lost") == ""
    assert channel.SILENCE - 0.5 <= time.monotonic() - heard < 2 * channel.SILENCE


async def opens_another_stream():
    host, _endpoint, stream, heard = await greeted()
    extra = await stream._connection.open_uni()
    await extra.write_all(b"x")
    assert await host.next("lost") == ""
    assert time.monotonic() - heard < channel.SILENCE


async def idles():
    host, guest, _ = await linked()
    host.channel.send("hello")
    await guest.next("received")
    await asyncio.sleep(channel.SILENCE + 3)
    assert host.news.empty() and guest.news.empty()


@isolated
def test_each_limit_ends_the_link_and_an_idle_one_lasts():
    cases = [
        partial(breaks_a_limit, b"x" * (channel.LONGEST_LINE + 1), "too-long"),
        partial(breaks_a_limit, b"\n" * 100, "too-fast"),
        partial(breaks_a_limit, b"{", "too-slow"),
        stops_reading,
        falls_silent,
        opens_another_stream,
        idles,
    ]
    side_by_side(*(lambda case=case: asyncio.run(case()) for case in cases))
