"""Players in separate homes, joined by a network in memory with a clock of its own. Every line is the real JSON."""

import heapq
import os
from functools import partial
from hashlib import sha256
from itertools import count

import pytest

from tests.rigs.player import Player
from tests.rigs.words import say
from tricktalk.app.effects import After, Load, Quit, Wait, Work
from tricktalk.app.features.main_menu import greet
from tricktalk.app.input import keys as inputs
from tricktalk.app.input.jobs import WARM_UP
from tricktalk.net.address_book import AddressBook

pytest.importorskip("iroh", reason="needs iroh, for its signatures")

from tricktalk.app.features.friends import tables
from tricktalk.match.address import Address
from tricktalk.net.keys import public_key


class End:
    """One end of a link, in the place of a `Channel`."""

    def __init__(self, friend, key, listener=None, purpose="table"):
        self.friend, self.key, self.listener, self.purpose = friend, key, listener, purpose
        self.other, self.fell_silent, self.is_closed = None, False, False

    def tell(self, news, *details):
        def told():
            if not self.is_closed:
                getattr(self.listener, news)(self, *details)

        self.friend.club.later(0, self.friend, told)

    def send(self, line):
        if self.other and not (self.friend.muffled or self.other.friend.muffled):
            (self.other.friend.received if self.purpose == "table" else self.other.friend.overheard).append(line)
            self.other.tell("received", line.encode(errors="surrogateescape"))

    def close(self):
        self.is_closed = True
        self.cut(tell_both=False)

    def cut(self, tell_both=True):
        if other := self.other:
            self.other = other.other = None
            for end in (other, self)[: 1 + tell_both]:
                end.tell("lost", "")


class Cable:
    """In the place of the `Network`."""

    def __init__(self, friend):
        self._friend, self._club = friend, friend.club

    def now(self):
        return self._club.now

    def open(self, board, private_key, relays, port, any_port):
        friend, club = self._friend, self._club
        for end in friend.ends:
            end.cut()
        friend.board, friend.relays, club.listening[friend.key] = board, relays, friend
        address = Address(friend.key, port or 40000, club.ips, "".join(relays[:1]), not relays)
        club.later(0, friend, partial(board.listening, address, True))
        club.later(0, friend, club.connect)

    def dial(self, listener, address, purpose):
        friend, club = self._friend, self._club
        club.dialling[dial := object()] = friend, listener, address.key, purpose
        friend.dials += purpose == "table"
        stop = partial(club.dialling.pop, dial, None)
        club.later(0, friend, club.connect)
        if purpose != "table":
            club.later(6, friend, stop)
        return stop

    def when(self, condition, action):
        return bool

    def hang_up(self, then=bool):
        friend, club = self._friend, self._club
        for dial in [dial for dial, (who, *_) in club.dialling.items() if who is friend]:
            del club.dialling[dial]
        club.listening = {key: other for key, other in club.listening.items() if other is not friend}
        for end in friend.ends:
            end.close()
        then()


class Friend(Player):
    """After each input, everything happens that can without time passing."""

    def __init__(self, club, name, /, **flags):
        private_key = sha256(name.encode()).hexdigest()
        self.club, self.name, self.home = club, name, club.folder / name
        self.received, self.overheard = [], []  # the lines of tables, and all others
        self.ends, self.dials, self.quit = [], 0, None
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
    def circle(self):
        return self.app.presence.online.circle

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
                case Work(ticket, job, is_idle=False):
                    self.club.later(
                        0, self, partial(self.app.jobs.finish, ticket, None if ticket == WARM_UP else job())
                    )
                case Work():
                    self.idle_work.append(effect)
                case Load(_, then):
                    self.club.later(0, self, then)
                case Quit():
                    if self.visit:
                        self.act(self.visit.leave)
                    if self.app.presence:
                        self.app.presence.online.close()
                    self.crash()
                    self.quit = effect

    def pause(self, seconds):
        self.now += seconds
        if self.app.runs.letters or self.app.runs.recent:
            self.club.run(seconds)

    def launch(self):
        self.do(partial(self.app.launch, partial(greet, self.app)))
        self.club.run(1)
        return self

    def host(self, befriend=False, **wishes):
        table = tables.new_table(self.app.settings)._replace(**wishes)
        self.do(partial(tables.sit_down, self.app, table, tables.Wishes(befriend=befriend)))
        return self

    def join(self, invite, watch=False, befriend=False):
        table = tables.new_visit(self.app.settings, invite, watch)
        self.do(partial(tables.sit_down, self.app, table, tables.Wishes(befriend=befriend)))
        return self

    def carry_on(self):
        self.do(partial(tables.carry_on, self.app, self.book.awaiting[0], tables.Wishes()))
        return self

    def go_back(self):
        self.do(partial(tables.sit_down, self.app, self.book.tables[0]))
        return self

    def crash(self):
        self.quit = Quit()
        if self.app.presence:
            self.app.presence.online.turns.leave_table()
            self.app.presence.online.turns.go_offline()
        Cable(self).hang_up()

    def send(self, line, purpose="table"):
        """On this one's link, behind the back of their own game."""
        next(end for end in self.ends if end.other and end.purpose == purpose).send(line)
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
        """Make any move, or leave a round's summary, or the question after the match."""
        presenter = self.presenter
        if self.app.panels.name == "befriend":
            self.press("escape")
        elif presenter and presenter.awaits_player and self.visit.may_move:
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
        self.apart, self.ips = set(), ("10.0.0.1",)

    def friend(self, name, /, **flags):
        return Friend(self, name, **flags)

    def table(self, *names, watchers=(), start=True, wishes=None, befriend=False, **flags):
        host = self.friend(names[0], **flags).host(befriend, **wishes or {})
        guests = [self.friend(name).join(host.invite, name in watchers, befriend) for name in (*names[1:], *watchers)]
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
            end.cut()
        self.run()

    def plug(self, friend):
        friend.plugged = True
        self.connect()
        self.run(1)

    def part(self, one, *others):
        """The first can no longer reach the others, until `apart` is cleared."""
        self.apart |= {frozenset((one.key, other.key)) for other in others}
        for end in one.ends:
            if frozenset((one.key, end.key)) in self.apart:
                end.cut()
        self.run()

    def connect(self):
        for dial, (caller, listener, key, purpose) in list(self.dialling.items()):
            callee = self.listening.get(key)
            if not (callee and callee.plugged and caller.plugged) or frozenset((key, caller.key)) in self.apart:
                continue
            if answerer := callee.board.answerer(caller.key, purpose):
                del self.dialling[dial]
                near, far = End(callee, caller.key, answerer, purpose), End(caller, key, listener, purpose)
                near.other, far.other = far, near
                for end in far, near:
                    end.friend.ends.append(end)
                    end.tell("connected")

    def befriend(self, *names, **flags):
        """They play one short match, and all say yes. Returns them at the next launch."""
        friends = self.table(*names, rounds=1, befriend=True, **flags)
        self.play(*friends)
        self.run(1)
        for friend in friends:
            friend.do(friend.app.quit)
        return [self.friend(name).launch() for name in names]
