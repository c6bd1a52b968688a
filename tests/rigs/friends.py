"""Players in separate homes, joined by a network in memory with a clock of its own. Every line is the real JSON."""

import heapq
import os
from functools import partial
from hashlib import sha256
from itertools import count

from tests.rigs.player import Player
from tricktalk.app.effects import After, Quit, ToNetwork, Wait, Work
from tricktalk.app.features.friends import entrance
from tricktalk.app.input import inputs
from tricktalk.app.input.jobs import WARM_UP
from tricktalk.net.address_book import AddressBook
from tricktalk.net.invites import Address
from tricktalk.net.orders import Dial, Drop, HangUp, Linked, Listen, Listening, Lost, Received, Send


class Friend(Player):
    """After each input, everything happens that can without time passing."""

    def __init__(self, club, name, /, **flags):
        self.club, self.name, self.key = club, name, sha256(name.encode()).hexdigest()
        self.received, self.plugged, self.quit = [], True, None
        self.go_home()
        super().__init__(**{"name": name, "network": "local", **flags})

    def go_home(self):
        os.environ["TRICKTALK_HOME"] = str(self.club.folder / self.key[:8])

    @property
    def visit(self):
        return self.app.company.visit

    @property
    def view(self):
        return self.visit.playback.latest.view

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
                case ToNetwork(order):
                    self.club.perform(self, order)
                case Quit():
                    self.act(self.app.leave_company)
                    self.quit = effect

    def pause(self, seconds):
        self.now += seconds
        if self.app.runs.letters or self.app.runs.recent:
            self.club.run(seconds)

    def hear(self, news):
        if self.app.company:
            self.app.company.hear(news)

    def host(self, **wishes):
        self.go_home()
        table = entrance.new_room(self.app.settings)._replace(**wishes)
        self.do(partial(entrance.sit_down, self.app, AddressBook(), table))
        return self

    def join(self, invite, watch=False):
        self.go_home()
        self.do(
            partial(entrance.sit_down, self.app, AddressBook(), entrance.new_visit(self.app.settings, invite, watch))
        )
        return self

    def go_back(self):
        self.go_home()
        book = AddressBook()
        self.do(partial(entrance.sit_down, self.app, book, book.contents.tables[0]))
        return self

    def crash(self):
        self.quit = Quit()
        if self.app.company:
            self.visit.book.unlock()
        self.club.perform(self, HangUp())

    def send(self, line):
        """On this one's link, behind the back of their own game."""
        self.club.perform(self, Send(next(link for who, link in self.club.ends if who is self), line))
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
            self.do(partial(presenter.play, presenter.view.legal[0]))
        elif presenter and self.app.panels.kind == "summary" and presenter.history.winner is None:
            self.press("enter")
        else:
            return False
        return True


class Club:
    def __init__(self, folder):
        self.folder, self.now = folder, 0.0
        self.ends = {}  # each end of a link, as (friend, number), to the other
        self._listening, self._dialling, self._due, self._numbers = {}, {}, [], count(1)

    def friend(self, name, /, **flags):
        return Friend(self, name, **flags)

    def table(self, *names, watchers=(), start=True, wishes=None, **flags):
        host = self.friend(names[0], **flags).host(**wishes or {})
        guests = [self.friend(name).join(host.visit.invite, name in watchers) for name in (*names[1:], *watchers)]
        if start:
            host.choose("Start")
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
        friend.plugged = False
        for end in [end for end in self.ends if end[0] is friend]:
            self._cut(end)
            self._tell(friend, Lost(end[1]))
        self.run()

    def plug(self, friend):
        friend.plugged = True
        self._connect()
        self.run(1)

    def perform(self, friend, order):
        match order:
            case Listen(_, local, relay, port):
                self._listening[friend.key] = friend
                self._tell(friend, Listening(Address(friend.key, port or 40000, ("10.0.0.1",), relay, local)))
            case Dial(_, address):
                self._dialling[friend] = address.key
            case Send(link, line) if (friend, link) in self.ends:
                other, number = self.ends[friend, link]
                other.received.append(line)
                self._tell(other, Received(number, line.encode(errors="surrogateescape"), self.now))
            case Drop(link):
                self._cut((friend, link))
            case HangUp():
                self._dialling.pop(friend, None)
                self._listening = {key: other for key, other in self._listening.items() if other is not friend}
                for end in [end for end in self.ends if end[0] is friend]:
                    self._cut(end)
        self._connect()

    def _connect(self):
        for guest, key in list(self._dialling.items()):
            if (host := self._listening.get(key)) and host.plugged and guest.plugged:
                del self._dialling[guest]
                link = next(self._numbers)
                self.ends |= {(host, link): (guest, link), (guest, link): (host, link)}
                self._tell(host, Linked(link, guest.key, host.key))
                self._tell(guest, Linked(link, host.key, guest.key))

    def _cut(self, end):
        if other := self.ends.pop(end, None):
            del self.ends[other]
            self._tell(other[0], Lost(other[1]))

    def _tell(self, friend, news):
        self.later(0, friend, partial(friend.hear, news))
