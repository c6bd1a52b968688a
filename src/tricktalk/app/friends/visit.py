"""One person's stay at a table, whether they host it or have joined it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

from tricktalk.app.controller import App
from tricktalk.app.effects import After, Quit, ToNetwork
from tricktalk.app.features.friends import menus
from tricktalk.app.features.friends.chat import ChatLine, ChatLog, has_two_sentences
from tricktalk.app.friends.playback import Playback
from tricktalk.app.panels.common import notices_page
from tricktalk.app.telling.people import Wording
from tricktalk.engine.errors import TricktalkError
from tricktalk.match.messages import Move, NextRound, Refused, Request, Snapshot, Update
from tricktalk.match.room_messages import Chat, GuestRequest, Notice, RoomMessage, Roster, Say
from tricktalk.net.address_book import AddressBook, Friend
from tricktalk.net.invites import Address
from tricktalk.net.orders import HangUp, News, Order

# Played at once, a forced card would tell the others that there was no choice.
FORCED_CARD = 1.0
PROMPT_DEAL = 0.6  # a deal that takes longer is waiting for someone


class Visit(ABC):
    def __init__(self, app: App, book: AddressBook, by_command: bool) -> None:
        self.app, self.book, self._by_command = app, book, by_command
        self.key = ""
        self.roster: Roster | None = None  # until the table has let us in
        self.chat = ChatLog()
        self.playback: Playback | None = None  # the match that is being told
        self._newest: Playback | None = None  # another, if a rematch began before the telling had caught up
        self.linked = False
        self.over = False
        self._returning = False
        self._now = 0.0
        self._reminded: object = None

    @abstractmethod
    def ask(self, request: GuestRequest) -> None: ...

    @abstractmethod
    def hear(self, news: News) -> None: ...

    @abstractmethod
    def leave(self, for_good: bool = False) -> None:
        """Say so to the others, and hang up."""

    @property
    def wording(self) -> Wording:
        assert self.roster
        return Wording(self.app.audience, self.roster, self.key)

    @property
    def under_way(self) -> bool:
        return bool(self._newest and self._newest.latest.history.winner is None)

    @property
    def standing(self) -> menus.Standing:
        turn = self._newest.latest.view.turn if self._newest else None
        return menus.Standing(self.wording, self.chat, self.under_way, turn)

    @property
    def may_move(self) -> bool:
        me = self.roster and self.roster.person(self.key)
        return bool(self.roster and me and not (self.roster.paused or me.stand_in))

    @property
    def awaits_line(self) -> bool:
        """From a pipe only on this seat's turn, so that a script's moves are not spent too early."""
        app, playback = self.app, self.playback
        if not app.audience.once:
            return True
        turn = playback and playback.caught_up and playback.presenter and playback.presenter.awaits_player
        return self.linked and bool((turn and self.may_move) or app.panels.top or app.announcer.place is not None)

    def after(self, seconds: float, action: Callable[[], object]) -> None:
        self.app.announcer.request(After(seconds, lambda: self.over or action()))

    def to_network(self, order: Order) -> None:
        self.app.announcer.request(ToNetwork(order))

    def _hang_up(self) -> None:
        self.over, self.linked = True, False
        self.book.unlock()
        self.to_network(HangUp())

    def end(self, cause: TricktalkError, fault: bool = True) -> None:
        """The stay is over, and not by the player's wish."""
        app = self.app
        self._hang_up()
        if fault and (app.audience.once or (self._by_command and self.roster is None)):
            app.announcer.request(Quit(cause))
        elif app.audience.once:
            app.announcer.say(app.words.problem(cause))
            app.end()
        else:
            app.open_main_menu()
            app.panels.open(partial(notices_page, [app.words.problem(cause)]))

    # From the presenter

    def send(self, request: Request) -> None:
        app, playback = self.app, self.playback
        if playback is None or self.roster is None:
            return
        forced = isinstance(request, Move) and app.settings.play_forced and len(playback.latest.view.legal) == 1
        if isinstance(request, Move | NextRound):
            playback.answer_due = not forced
        if isinstance(request, NextRound) and request.step == playback.latest.step:
            self.ask(request)
            self.after(PROMPT_DEAL, partial(self._tell_awaited, request.step))
        elif isinstance(request, Move):
            if self.roster.paused or request.step != playback.latest.step:
                playback.receive(Refused("room-paused" if self.roster.paused else "room-move-refused"))
            elif forced:
                self.after(FORCED_CARD, partial(self.ask, request))
            else:
                self.ask(request)

    def _tell_awaited(self, step: int) -> None:
        if self.playback and self.playback.latest.step == step:
            self.playback.answer_due = False
            if self.linked and self.wording.roster.awaited:
                self.app.announcer.say(self.wording.awaited())

    # From the table

    def receive(self, message: RoomMessage) -> None:
        match message:
            case Roster():
                self._take_roster(message)
            case Notice():
                self._take_notice(message)
            case Chat(key, said) if self.roster and (who := self.roster.person(key)):
                self._take_chat(ChatLine(who, said))
            case Snapshot() if not self._goes_on(message):
                self._sit_down(message)
            case Snapshot() | Update() | Refused() if self._newest:
                self._newest.receive(message)
        latest = self._newest and self._newest.latest
        if isinstance(message, Snapshot | Update) and latest and latest.history.winner is not None:
            self.ask(NextRound(latest.step))  # The host may now close the table.

    def _goes_on(self, snapshot: Snapshot) -> bool:
        view, before = snapshot.view, self._newest and self._newest.latest.view
        return bool(before and (before.seat, before.watching) == (view.seat, view.watching))

    def _sit_down(self, snapshot: Snapshot) -> None:
        takes_over = self._newest is not None and self._newest is self.playback
        self._newest = Playback(self.app, snapshot, self, self.wording, self._returning)
        self._returning = False
        if self.playback is None or takes_over:
            self.playback = self._newest
        self._remember_people()

    def _take_roster(self, roster: Roster) -> None:
        before, self.roster, say = self.roster, roster, self.app.announcer.say
        if before is None or (roster.match, roster.plan) != (before.match, before.plan):
            self._newest = None
        if self._newest and self.under_way:  # At the end, the names stay as people leave.
            self._newest.wording = self.wording
        if before is None:
            self._welcome()
        elif roster.plan._replace(arranged=False) != before.plan._replace(arranged=False):
            say(self.wording.plan())
        elif roster.hints != before.hints:
            say(self.app.words("room-hints-on" if roster.hints else "room-hints-off"))
        if before and roster.match and {p.key for p in roster.people} - {p.key for p in before.people}:
            self._remember_people()
        self.refresh_menu()

    def _welcome(self) -> None:
        assert self.roster
        say, wording = self.app.announcer.say, self.wording
        say(wording.plan())
        if self.roster.match == 0 or self.roster.person(self.key) in self.roster.watchers:
            say(wording.seating())
        elif presence := wording.presence():
            say(presence)
        if self.roster.paused:
            say(self.app.words("room-paused"))
        if not self.app.audience.typed and self.app.settings.verbosity != "brief":
            say(self.app.words("room-keys"))
        if self.roster.match == 0:
            self._open_lobby()

    def _open_lobby(self) -> None:
        self.app.matches.seat(None)
        if not self.app.audience.once:
            self.app.panels.open(partial(menus.lobby, lambda: self.standing), menus.TABLE_MENU)

    def refresh_menu(self) -> None:
        """The selection stays on its item while others come and go."""
        panels = self.app.panels
        if (top := panels.top) and top.item and top.name.startswith(menus.TABLE_MENU):
            label = top.item.label
            panels.refresh()
            labels = [item.label for item in top.panel.items]
            panels.refresh(labels.index(label) if label in labels else top.panel.start)

    def _take_notice(self, notice: Notice) -> None:
        (kind, who), announcer = notice, self.app.announcer
        if who.key == self.key and kind in ("sits", "back"):
            self._returning = kind == "back" and self._newest is None and self.playback is None
            return
        if kind in ("renamed", "nudges", "asks", "knocks") and not self._is_heard(who.key):
            return
        if kind in ("nudges", "knocks", "asks"):
            announcer.cue("turn")
        announcer.say(self.wording.notice(notice))
        self.refresh_menu()

    def _is_heard(self, key: str) -> bool:
        """The host's nudge gets through, since a bot may follow it."""
        from_host = bool(self.roster and key == self.roster.people[0].key)
        return (from_host or key not in self.chat.muted) and (key == self.key or not self.chat.excess(key, self._now))

    def _take_chat(self, line: ChatLine) -> None:
        app, key = self.app, line.who.key
        if key in self.chat.muted:
            return
        self.chat.lines.append(line)
        name = self.wording.name(line.who)
        paced = app.audience.by_ear and not app.audience.typed
        excess = self.chat.excess(key, self._now) if paced and key != self.key else 0
        if not excess:
            message = "chat-own" if key == self.key else "chat-line"
            text = line.text(app.words)
            said = app.words(message, name=name, text=text)
            # By ear, a second sentence could pass for one of the game's.
            runs_on = key != self.key and isinstance(line.said, Say) and has_two_sentences(text)
            app.announcer.echo(app.words("chat-with-end", line=said) if runs_on else said)
        elif excess == 1:
            app.announcer.echo(app.words("chat-more", name=name))

    def _remember_people(self) -> None:
        assert self.roster
        others = [person for person in self.roster.people if person.key != self.key]
        self.book.remember([Friend(person.name, self._address_of(person.key)) for person in others])

    def _address_of(self, key: str) -> Address:
        return Address(key)

    # Telling

    def go_on(self, browsing: bool) -> bool:
        app, playback = self.app, self.playback
        if playback is None:
            return False
        if playback.feed():
            return True
        if playback is not self._newest and not playback.behind and playback.is_free:
            return self._move_on(playback)
        presenter = app.presenter
        if browsing or presenter is not playback.presenter:
            self._remind()
        if browsing or presenter is None:
            return False
        if presenter is playback.presenter and presenter.idle:
            if app.audience.once and presenter.history.winner is not None:
                self._end_script()
                return False
            if not self.may_move:
                return False
        return presenter.go_on()

    def _move_on(self, playback: Playback) -> bool:
        """To the rematch, or to the lobby. A script has asked for one match only."""
        if self.app.audience.once:
            self._end_script()
        elif self._newest is None and self.roster and self.roster.match:
            return False  # Its snapshot is on the way.
        elif playback.leave_summary():
            self._turn_to_newest()
        return True

    def _turn_to_newest(self) -> None:
        before, self.playback = self.playback, self._newest
        if before and self._newest is None:
            self._open_lobby()

    def _end_script(self) -> None:
        self.app.end()

    def _remind(self) -> None:
        """A menu stops the telling, so one who is in it would not know that the others are waiting."""
        newest, playback = self._newest, self.playback
        untold = playback and (playback.behind or playback is not newest)
        if newest and untold and newest.latest.view.legal and self.may_move and self._reminded is not newest.latest:
            self._reminded = newest.latest
            self.app.announcer.cue("turn")
            self.app.announcer.say(self.app.words("room-waits-for-you"))
