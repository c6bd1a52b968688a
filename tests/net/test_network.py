"""Links over the real library, each test in a network of its own."""

import asyncio
import select
import socket
import time
from functools import partial

import pytest

from tests.rigs.network import SilentRelay, ip, isolated, side_by_side
from tests.rigs.tables import Listener, bare_stream
from tricktalk.match.address import Address
from tricktalk.net import channel

HOST, GUEST = "01" * 32, "02" * 32


class Side:
    """`answers` are the purposes for which it takes calls."""

    def __init__(self, key=HOST, answers=("table",)):
        from tricktalk.net.network import Network

        self.key, self.news, self._answers = key, asyncio.Queue(), answers
        self.network = Network(lambda call: call())
        self._listener = Listener(self._hear)

    def _hear(self, name, *details):
        if name == "answerer":
            return self._listener if details[1] in self._answers else None
        return self.news.put_nowait((name, *details))

    def open(self, port=0, relay="", any_port=False):
        self.network.open(self._listener, self.key, (relay,) if relay else (), port, any_port)

    def dial(self, address, purpose="table"):
        return self.network.dial(self._listener, address, purpose)

    async def next(self, wanted):
        """The last detail of the next piece of news, or the address at which it listens."""
        name, *details = await asyncio.wait_for(self.news.get(), 30)
        assert name == wanted, (name, details)
        if name == "connected":
            self.channel = details[0]
        return details[0 if name == "listening" else -1]


async def listening(relay="", key=HOST, answers=("table",)):
    side = Side(key, answers)
    side.open(relay=relay)
    return side, await side.next("listening")


async def linked(relay="", purpose="table"):
    from tricktalk.net.keys import public_key

    host, address = await listening(relay, answers=[purpose])
    guest, _ = await listening(relay, GUEST)
    guest.dial(address, purpose)
    (await guest.next("connected")).send("hello")
    await host.next("connected")
    assert (guest.channel.key, host.channel.key) == (public_key(HOST), public_key(GUEST))
    assert guest.channel.purpose == host.channel.purpose == purpose
    assert await host.next("received") == b"hello"
    return host, guest, address


async def bare_caller(address):
    from tricktalk.net.endpoint import Endpoint

    endpoint = await Endpoint.bind(GUEST, relays=())
    return endpoint, await endpoint.dial(address, "table")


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
def test_a_long_line_goes_out_in_pieces_so_that_it_holds_up_no_key(monkeypatch):
    from iroh import SendStream

    sizes, write_all = [], SendStream.write_all
    monkeypatch.setattr(SendStream, "write_all", lambda self, data: sizes.append(len(data)) or write_all(self, data))

    async def run():
        host, guest, _ = await linked()
        host.channel.send("x" * channel.LONGEST_LINE)
        assert await guest.next("received") == b"x" * channel.LONGEST_LINE

    asyncio.run(run())
    assert max(sizes) == 16_384


@isolated
def test_a_table_opens_again_at_the_same_address():
    async def run():
        host, guest, address = await linked()
        host.network.hang_up()
        await guest.next("lost")
        guest.dial(address)
        host.open(address.port)
        assert await host.next("listening") == address
        await guest.next("connected")

    asyncio.run(run())


@isolated
def test_failures_have_causes_of_our_own():
    async def run():
        side = Side()
        with socket.socket(type=socket.SOCK_DGRAM) as other:
            other.bind(("0.0.0.0", 40000))
            side.open(40000)
            assert (await side.next("failed")).code == "net-port-taken"
            side.open(40000, any_port=True)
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
def test_a_silent_relay_is_told_once_and_sought_by_a_new_endpoint_at_the_same_port(monkeypatch):
    from tricktalk.net import network

    monkeypatch.setattr(network, "RELAY_PATIENCE", 1)
    monkeypatch.setattr(network, "FIRST_REBIND", 2)

    async def run():
        relay = SilentRelay("127.0.0.1")
        host, address = await listening(relay.url, answers=["friends"])
        assert await host.next("relay_answers") is False
        friend, _ = await listening(key=GUEST)
        friend.dial(address, "friends")
        (await friend.next("connected")).send("hello")
        for news in ("connected", "received", "lost"):
            await host.next(news)
        for _ in range(2):
            assert await host.next("listening") == address

    asyncio.run(run())


@isolated
def test_a_linked_table_is_not_cut_off_to_seek_the_relay(monkeypatch):
    from tricktalk.net import network

    monkeypatch.setattr(network, "FIRST_REBIND", 3)

    async def run():
        relay = SilentRelay("127.0.0.1")
        host, guest, address = await linked(relay.url)
        host.channel.send("hello")
        assert await host.next("relay_answers") is False  # long after the time for a new endpoint
        guest.channel.close()
        await host.next("lost")
        assert await host.next("listening") == address

    asyncio.run(run())


@isolated
def test_without_relays_no_public_address_and_no_relay_is_dialled():
    from tricktalk.net.keys import public_key

    public = "192.88.99.1"  # out of use in the world, and here it is our own
    ip(f"address add {public}/32 dev lo")

    async def run():
        relay = SilentRelay("127.0.0.1")
        with socket.socket(type=socket.SOCK_DGRAM) as far:
            far.bind((public, 0))
            address = Address(public_key(HOST), far.getsockname()[1], (public,), relay.url)
            local, _ = await listening(key=GUEST)
            local.dial(address)
            assert not await asyncio.to_thread(relay.was_called, 2)
            assert not select.select([far], [], [], 0)[0]

            other, _ = await listening(relay.url, GUEST)
            other.dial(address)
            assert (await asyncio.to_thread(select.select, [far], [], [], 20))[0]

    asyncio.run(run())


@isolated
def test_a_call_for_another_purpose_reaches_nobody():
    async def run():
        host, address = await listening(answers=["friends"])
        with pytest.raises(ConnectionError):  # at any of these steps
            _endpoint, stream = await bare_stream(2, address, "match")
            await stream.write(b"hello\n")
            await asyncio.wait_for(stream.read(), 30)
        assert host.news.empty()

    asyncio.run(run())


@isolated
def test_a_table_is_dialled_until_it_answers_and_a_friend_only_once(monkeypatch):
    from tricktalk.net import network

    monkeypatch.setattr(network, "ONE_ATTEMPT", 0.5)
    monkeypatch.setattr(network, "ATTEMPTS", (0.5,))

    async def run():
        host, address = await listening(answers=["table", "friends", "match"])
        freed = asyncio.Event()
        host.network.hang_up(then=freed.set)
        await freed.wait()
        guest, _ = await listening(key=GUEST)
        guest.dial(address, "friends")
        guest.dial(address, "table")
        guest.dial(address, "match")()
        await asyncio.sleep(2)
        host.open(address.port)
        assert (await guest.next("connected")).purpose == "table"
        await asyncio.sleep(2)
        assert guest.news.empty()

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
        others = [await endpoint.dial(address, "table") for _ in range(MOST_CALLERS - 1)]
        assert host.news.empty()
        guest = await endpoint.dial(address, "table")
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


async def idles(purpose):
    host, guest, _ = await linked(purpose=purpose)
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
        partial(idles, "table"),
        partial(idles, "friends"),
    ]
    side_by_side(*(lambda case=case: asyncio.run(case()) for case in cases))
