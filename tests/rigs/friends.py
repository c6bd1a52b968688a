"""Players in separate homes, joined by a network in memory with a clock of its own. Every line is the real JSON."""

import heapq
import os
from functools import partial
from hashlib import sha256
from itertools import count

import pytest
from msgspec.structs import replace

from tests.rigs.player import Player
from tests.rigs.words import say
from tricktalk.app.effects import After, Quit, Wait, Work
from tricktalk.app.input import keys as inputs
from tricktalk.app.input.jobs import WARM_UP
from tricktalk.net.address_book import AddressBook

pytest.importorskip("iroh", reason="needs iroh, for its signatures")

from tricktalk.app.features.friends import entrance
from tricktalk.net.keys import public_key


class End:
    """One end of a link, in the place of a `Channel`."""

    def __init__(self, friend, key):
        self.friend, self.key, self.listener, self.other = friend, key, friend.listener, None

    def tell(self, news, *details):
        self.friend.club.later(0, self.friend, partial(getattr(self.listener, news), self, *details))

    def send(self, line):
        if self.other and not (self.friend.muffled or self.other.friend.muffled):
            self.other.friend.received.append(line)
            self.other.tell("received", line.encode(errors="surrogateescape"))

    def close(self):
        if other := self.other:
            self.other = other.other = None
            other.tell("lost", "")


class Cable:
    """In the place of the `Network`."""

    def __init__(self, friend):
        self._friend, self._club = friend, friend.club

    def now(self):
        return self._club.now

    def listen(self, listener, private_key, wanted, any_port):
        friend = self._friend
        friend.listener, self._club.listening[friend.key] = listener, friend
        address = replace(wanted, port=wanted.port or 40000, ips=wanted.ips or ("10.0.0.1",))
        self._club.later(0, friend, partial(listener.listening, address))
        self._club.later(0, friend, self._club.connect)

    def dial(self, listener, private_key, address, local, relay):
        self._friend.listener, self._club.dialling[self._friend] = listener, address.key
        self._friend.dials += 1
        self._club.connect()

    def hang_up(self):
        friend, club = self._friend, self._club
        club.dialling.pop(friend, None)
        club.listening = {key: other for key, other in club.listening.items() if other is not friend}
        for end in friend.ends:
            end.close()


class Friend(Player):
    """After each input, everything happens that can without time passing."""

    def __init__(self, club, name, /, **flags):
        private_key = sha256(name.encode()).hexdigest()
        self.club, self.name, self.home = club, name, club.folder / name
        self.received, self.ends, self.dials, self.quit = [], [], 0, None
        self.plugged, self.muffled = True, False  # A muffled link carries nothing, and nobody knows yet.
        self.go_home()
        if not (key := self.home / "friends/key").exists():
            key.parent.mkdir(parents=True)
            key.write_text(private_key)
        self.key = public_key(key.read_text().strip())
        super().__init__(**{"name": name, "network": "local", **flags})
        self.app.network = partial(Cable, self)

    def go_home(self):
        os.environ["TRICKTALK_HOME"] = str(self.home)

    @property
    def book(self):
        self.go_home()
        return AddressBook(self.app.store)

    @property
    def invite(self):
        return self.visit.link.invite

    @property
    def visit(self):
        return self.app.friends

    @property
    def view(self):
        return self.visit.latest.view

    def do(self, action):
        before = len(self.heard)
        self.act(action)
        self.club.run()
        return self.heard[before:]

    def act(self, action):
        if self.quit:
            return
        self.go_home()
        effects = self.app.do(action)
        self.effects += effects
        for effect in effects:
            match effect:
                case Wait(seconds):
                    self.timer = timer = object()
                    self.club.later(seconds, self, lambda timer=timer: self.timer is timer and self.app.tick())
                case After(seconds, then):
                    self.club.later(seconds, self, then)
                case Work(ticket, job):
                    self.club.later(
                        0, self, partial(self.app.jobs.finish, ticket, None if ticket == WARM_UP else job())
                    )
                case Quit():
                    if self.visit:
                        self.act(self.visit.leave)
                    self.quit = effect

    def pause(self, seconds):
        self.now += seconds
        if self.app.runs.letters or self.app.runs.recent:
            self.club.run(seconds)

    def host(self, **wishes):
        self.do(partial(entrance.sit_down, self.app, entrance.new_table(self.app.settings)._replace(**wishes)))
        return self

    def join(self, invite, watch=False):
        self.do(partial(entrance.sit_down, self.app, entrance.new_visit(self.app.settings, invite, watch)))
        return self

    def go_back(self):
        self.do(partial(entrance.sit_down, self.app, self.book.tables[0]))
        return self

    def crash(self):
        self.quit = Quit()
        if self.visit:
            self.visit.link._book.unlock()
        Cable(self).hang_up()

    def send(self, line):
        """On this one's link, behind the back of their own game."""
        next(end for end in self.ends if end.other).send(line)
        self.club.run()

    def paste(self, text):
        return " ".join(self.do(partial(inputs.paste, self.app, text)))

    def since(self):
        """What was heard since this was last asked."""
        said, self.effects = " ".join(self.heard), []
        return said

    def wait(self):
        return self

    def act_if_due(self):
        """Make any move, or leave a round's summary."""
        presenter = self.presenter
        if presenter and presenter.awaits_player and self.visit.may_move:
            self.do(partial(self.app.visit.play, presenter.view.legal[0]))
        elif presenter and self.app.panels.kind == "summary" and presenter.history.winner is None:
            self.press("enter")
        else:
            return False
        return True


class Club:
    def __init__(self, folder):
        self.folder, self.now = folder, 0.0
        self.listening, self.dialling, self._due, self._numbers = {}, {}, [], count(1)

    def friend(self, name, /, **flags):
        return Friend(self, name, **flags)

    def table(self, *names, watchers=(), start=True, wishes=None, **flags):
        host = self.friend(names[0], **flags).host(**wishes or {})
        guests = [self.friend(name).join(host.invite, name in watchers) for name in (*names[1:], *watchers)]
        if start:
            host.choose(say("lobby-start"))
        return host, *guests

    def play(self, *friends, until=lambda: False):
        while not until() and any(friend.act_if_due() for friend in friends):
            self.run(0.1)

    def later(self, seconds, friend, action):
        heapq.heappush(self._due, (self.now + seconds, next(self._numbers), friend, action))

    def run(self, seconds=0.0):
        end = self.now + seconds
        while self._due and self._due[0][0] <= end:
            self.now, _, friend, action = heapq.heappop(self._due)
            friend.act(action)
        self.now = end

    def unplug(self, friend):
        friend.plugged = friend.muffled = False
        for end in friend.ends:
            if end.other:
                end.close()
                end.tell("lost", "")
        self.run()

    def plug(self, friend):
        friend.plugged = True
        self.connect()
        self.run(1)

    def connect(self):
        for guest, key in list(self.dialling.items()):
            if (host := self.listening.get(key)) and host.plugged and guest.plugged:
                del self.dialling[guest]
                near, far = End(host, guest.key), End(guest, host.key)
                near.other, far.other = far, near
                for end in near, far:
                    end.friend.ends.append(end)
                    end.tell("connected")
