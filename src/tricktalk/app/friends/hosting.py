"""Hosting a table. The host is told of it by the same messages as a guest, without a link between."""

import time
from collections import deque
from contextlib import closing
from functools import partial

from tricktalk.app.controller import App
from tricktalk.app.features.clipboard import copy
from tricktalk.app.features.friends import menus
from tricktalk.app.friends.visit import Visit
from tricktalk.bots import levels
from tricktalk.engine.errors import TricktalkError
from tricktalk.match.new_room import NewRoom
from tricktalk.match.room import Room, fresh_secret
from tricktalk.match.room_host import RoomHost
from tricktalk.match.room_messages import DealNow, GuestRequest, HostRequest, Post, Remove, Replan, Start, ToLobby
from tricktalk.match.seating import Seating
from tricktalk.net.address_book import AddressBook, Hosted
from tricktalk.net.invites import Address, Invite
from tricktalk.net.orders import Failed, Listen, Listening, News, NoRelay, Received
from tricktalk.net.reception import Reception
from tricktalk.storage.store import Store

# Every bot's card takes at least this long, or else the speed of one would show that it was forced.
BOT_PAUSE = 0.5
LAST_CALL = 15.0  # seconds that a script waits at the end, for those who lack the result


class Hosting(Visit):
    def __init__(self, app: App, book: AddressBook, wish: NewRoom | Hosted, by_command: bool) -> None:
        super().__init__(app, book, by_command)
        self._wish = wish
        self._posts: deque[Post] = deque()
        self._delivering = self._closing = False
        self._bot: tuple[RoomHost, int] | None = None  # the move whose pause has begun
        self._bot_may_move = False
        self.uncopied = False  # there was no clipboard for the invite
        if isinstance(wish, Hosted):
            listen = Listen(book.private_key, wish.address.local, wish.address.relay, wish.address.port, True)
        else:
            port = wish.port or book.contents.port
            listen = Listen(book.private_key, wish.local, wish.relay, port, any_port=not wish.port)
        self.to_network(listen)

    @property
    def invite(self) -> Invite:
        return Invite(self._hosted.address, self._room.seating.secret)

    @property
    def standing(self) -> menus.Standing:
        knocks = {key: hello.name for key, hello in self._room.knocks.items()}
        return super().standing._replace(hosting=menus.ForHost(self.invite.word, knocks, self._room.asks))

    def hear(self, news: News) -> None:
        if isinstance(news, Listening):
            self._open(news.address)
        elif isinstance(news, Failed):
            self.end(news.error)
        elif isinstance(news, NoRelay):
            self.app.announcer.say(self.app.words("net-no-relay"))
        else:
            self._now = news.time if isinstance(news, Received) else self._now
            self._reception.hear(news)
            self._deliver()

    def _open(self, address: Address) -> None:
        wish, now, self.key = self._wish, time.time(), address.key
        if isinstance(wish, Hosted):
            # The invite stays the same, unless it would lead nowhere.
            moved = address.local and (
                address.port != wish.address.port or not set(wish.address.ips) <= set(address.ips)
            )
            self._hosted = wish._replace(used=now, address=address if moved else wish.address)
        else:
            seating = Seating.opened(wish.plan, address.key, wish.name, wish.seated, fresh_secret())
            self._hosted = Hosted(now, now, address, seating)
            if not wish.port:
                self.book.keep_port(address.port)
        self._store = Store(self.book.matches)
        try:
            if self._hosted.seating.host.key != address.key:
                raise TricktalkError("room-key-lost")
            self._room = Room(self._hosted.seating, self._store, self._keep)
        except TricktalkError as error:
            self._store.close()
            self.book.drop_table(self._hosted)
            self.end(error)
            return
        self._reception = Reception(self._room, self.book.friend, self.to_network)
        self.linked = True
        if levels.searches(self._room.roster.plan.level):
            self.app.jobs.prepare()  # while the friends arrive
        if isinstance(wish, NewRoom):
            self._room.open(wish.start_at, wish.position, wish.seed)
        else:
            self._room.open()
        if isinstance(wish, NewRoom) or self._hosted.address != wish.address or self.app.audience.once:
            self.give_invite()
        else:
            self.app.announcer.say(self.app.words("room-open-again"))
        self._deliver()

    def _keep(self, seating: Seating) -> None:
        self._hosted = self._hosted._replace(seating=seating)
        self.book.keep_table(self._hosted)

    def give_invite(self) -> None:
        """A hundred letters are no pleasure to hear, so they are said only where there is no other way."""
        app, word = self.app, self.invite.word
        if app.audience.once:
            app.announcer.say(word)
            return
        self.uncopied = not copy(word, app.announcer)
        app.announcer.say(app.words("invite-not-copied" if self.uncopied else "invite-copied"))
        if self.uncopied and app.audience.view == "text":
            app.announcer.say(word)
        elif self.uncopied and not app.audience.by_ear and app.presenter:  # Before a match it is below the seats.
            app.panels.open(partial(menus.invite_page, word))

    def ask(self, request: GuestRequest) -> None:
        self._room.handle(self.key, request)
        self._deliver()

    def order(self, request: HostRequest) -> None:
        self._room.order(request)
        self._deliver()
        if isinstance(request, Start | ToLobby | Replan):
            self._turn_to_newest()
        if self.playback and self.playback.behind and isinstance(request, Start | DealNow):
            self.playback.answer_due = True
        if isinstance(request, Remove):
            self.book.forget(request.key)
            self.app.announcer.say(self.app.words("invite-changed"))
            self.give_invite()

    def _deliver(self) -> None:
        """The guests' messages go first. Telling ours may lead to more."""
        while posts := self._room.take_posts():
            for post in posts:
                if post.key == self.key:
                    self._posts.append(post)
                else:
                    self._reception.send(*post)
        if not self._delivering:
            self._delivering = True
            while self._posts:
                self.receive(self._posts.popleft().message)
            self._delivering = False
        for notice in self._store.take_notices():
            self.app.announcer.say(self.app.words.problem(notice))

    def play_bots(self) -> bool:
        """They wait for nobody's telling. Returns whether one has moved."""
        match = self._room.match if self.linked else None
        if match is None or not self._room.bot_is_due:
            return False
        app, bot = self.app, (match, match.step)
        if self._bot != bot:
            self._bot, self._bot_may_move = bot, False
            hurried = app.settings.speed == "instant" and not levels.searches(match.level)
            self.after(0 if hurried else BOT_PAUSE, partial(self._end_pause, bot))
        if search := match.search():
            app.jobs.ask(bot, search.job, partial(match.searched, search.step))
            app.jobs.await_result()
        if not self._bot_may_move or match.search():
            return False
        self._room.move_bot()
        self._deliver()
        return True

    def _end_pause(self, bot: tuple[RoomHost, int]) -> None:
        self._bot_may_move |= self._bot == bot

    def _end_script(self) -> None:
        if not self._room.roster.awaited:
            self.app.end()
        elif not self._closing:
            self._closing = True
            self.after(LAST_CALL, self.app.end)

    def leave(self, for_good: bool = False) -> None:
        if self.linked:
            match = self._room.match
            closed = for_good or (match is not None and not self._room.under_way)
            self._reception.dismiss_all("closed" if closed else "host-left")
            with closing(self._store):
                if closed:
                    self.book.drop_table(self._hosted)
                    if (stored := self._room.seating.stored) is not None:
                        self._store.discard(stored)
        self._hang_up()
