"""What happens at a table of friends beside its match. It is told at once, and waits in no queue."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from tricktalk.app.controller import App
from tricktalk.app.features.friends.invite import give_invite
from tricktalk.app.features.friends.panels import refresh
from tricktalk.app.features.friends.silence import Silence
from tricktalk.app.features.progress.matches import describe
from tricktalk.app.panels.panel import Action
from tricktalk.app.telling.chat import has_two_sentences, text_of
from tricktalk.app.visit import Visit
from tricktalk.bots import levels
from tricktalk.engine.errors import TricktalkError
from tricktalk.match.messages import Chat, ChatHistory, ChatText, DealNow, Happened, Message
from tricktalk.match.roster import Person, Roster
from tricktalk.net.address_book import Hosted, Visited
from tricktalk.net.online import Online
from tricktalk.storage.rows import Header

SCRIPTS_PATIENCE = 30.0  # seconds that a script waits for those who are not back, since it has no menu to deal from
COMINGS = ("sits", "watches", "lost", "left", "gone", "back")


class Stay(NamedTuple):
    """How the player came to the table."""

    move: Callable[[Hosted | Visited], object]  # to another table with the same match
    befriend: bool
    by_command: bool
    calls: bool
    is_carried: bool
    is_at_home: bool  # The player was at this match a moment ago, and knows its rules and keys.
    last_host: str  # of a match that a guest comes back to


class Newsreader:
    """The `Visitor` that a host's or a guest's link serves. It passes every message on to the visit."""

    def __init__(self, app: App, visit: Visit, online: Online, stay: Stay) -> None:
        self._app, self._visit, self._online, self._stay = app, visit, online, stay
        self._silence = Silence(app, visit)
        self._results: list[str] = []
        self._remembered: list[object] = []
        self._befriended: set[str] = set()
        self._was_watching = False
        self.when_open: Action = bool

    def receive(self, message: Message) -> None:
        before = self._visit.roster
        self._visit.receive(message)
        match message:
            case Roster():
                self._tell_roster(message, before)
            case Happened():
                self._tell_happening(message)
            case Chat():
                self._tell_chat(message)
            case ChatHistory():
                self._catch_up(message)
        self._silence.follow()

    def tell(self, sentence: str, /, **variables: object) -> None:
        self._visit.answer_due = False  # The key is long past, and its answer would cut off this news.
        self._app.announcer.say(self._app.words(sentence, **variables))

    def refuse(self, sentence: str) -> None:
        self._app.refuse(sentence)

    def tell_result(self, match: Header) -> None:
        self._results.append(self._app.words("result-arrived", result=describe(self._app, match)))
        self._app.tell_news(self._results[-1:])

    def warn(self, sentence: str, round: int, people: list[Person]) -> None:
        app, called = self._app, self._visit.people
        if sentence == "deal-failed":
            app.tell_news([app.words(sentence, number=round)])
        elif any(person.key == called.key for person in people):
            self.tell("deal-left-out-own", number=round)
        else:
            self.tell(sentence, number=round, names=app.words.join(map(called.name, people)))

    def opened(self, invite: str, is_new: bool) -> None:
        visit, is_first = self._visit, self._visit.roster is None
        visit.invite = invite
        if self._app.audience.is_script or (is_new and not (is_first and (self._stay.calls or self._stay.is_carried))):
            give_invite(self._app, visit)
        elif not is_new:
            self.tell("room-open-again")
        if is_first and self._stay.is_carried:
            self.tell("carry-own")

    def offer_to_carry_on(self) -> None:
        if not self._app.audience.is_script:
            self._visit.may_carry_on = True
            self._app.announcer.cue("turn")
            self.tell("carry-offer")
            refresh(self._app)

    def go_to(self, table: Hosted | Visited) -> None:
        self._stay.move(table)

    def closed(self) -> None:
        if not self._app.audience.is_script:
            self.tell("farewell-closed")

    def ended(self, cause: TricktalkError, fault: bool = True) -> None:
        app, visit = self._app, self._visit
        visit.is_over = True
        unread = self._results if app.panels.shows_notices else []
        if fault and (app.audience.is_script or (self._stay.by_command and visit.roster is None and not self._results)):
            app.end(cause)
        elif app.audience.is_script:
            app.announcer.say(app.words.problem(cause))
            app.end()
        else:
            app.open_main_menu(*unread, app.words.problem(cause))

    def after(self, seconds: float, action: Action) -> None:
        self._visit.after(seconds, action)

    # The roster

    def _tell_roster(self, roster: Roster, before: Roster | None) -> None:
        app, visit, people = self._app, self._visit, self._visit.people
        visit.may_carry_on = False
        self._was_watching = bool(before and before.person(people.key) in before.watchers)
        if roster.handovers and (before.host.key if before else self._stay.last_host) not in ("", roster.host.key):
            self.tell("carry-other", name=people.name(roster.host))
            self._hold()
        if before is None:
            self._welcome(roster)
        elif replace(roster.plan, arranged=False) != replace(before.plan, arranged=False):
            is_same = [one.key for one in roster.watchers] == [one.key for one in before.watchers]
            app.announcer.say(people.plan() if is_same else f"{people.plan()} {people.seating()}")
        elif roster.aids != before.aids:
            app.announcer.say(app.words("room-aids-on" if roster.aids else "room-aids-off"))
        if app.audience.is_script and visit.role == "host" and roster.undealt and not (before and before.undealt):
            visit.after(SCRIPTS_PATIENCE, self._deal_without_them)
        self._remember(roster)
        refresh(app)

    def _hold(self) -> None:
        if self._app.presenter:
            self._app.announcer.hold()

    def _deal_without_them(self) -> None:
        if self._visit.people.roster.undealt:
            self._visit.send(DealNow())

    def _remember(self, roster: Roster) -> None:
        book, circle, own = self._online.book, self._online.circle, self._visit.link.key
        others = [person for person in roster.people if person.key != own]
        answered = [one.key for one in others if not one.away or self._visit.role == "guest"]
        if answered:
            circle.end_calls(*answered)
        facts: list[object] = [(one.key, one.name, one.address, roster.match) for one in others]
        news = [person for person, fact in zip(others, facts, strict=True) if fact not in self._remembered]
        if news and (roster.match or self._stay.befriend):
            self._remembered = facts
            book.remember(news)
            if self._stay.befriend:  # Once, so that it does not undo a removal.
                circle.answer([person.key for person in news if person.key not in self._befriended], yes=True)
                self._befriended |= {person.key for person in news}
                self._visit.after(0, self._online.settle)

    def _welcome(self, roster: Roster) -> None:
        app, say, people = self._app, self._app.announcer.say, self._visit.people
        if not self._stay.is_at_home:
            say(people.plan())
        if self._stay.calls or self._stay.is_at_home:
            pass  # Each who comes is told.
        elif not roster.match or people.me in roster.watchers:
            say(people.seating())
        elif not roster.undealt and (presence := people.presence()):
            say(presence)
        wanted = app.settings.own_name
        if people.me and wanted and people.me.name != wanted and not (roster.match and people.me.seat is not None):
            say(app.words("own-renamed", name=people.name(people.me)))
        if roster.paused:
            say(app.words("room-paused"))
        if not (app.audience.typed or self._stay.is_at_home) and app.settings.verbosity != "brief":
            say(app.words("room-keys"))
        if self._visit.role == "host" and levels.searches(roster.plan.level):
            app.jobs.prepare()  # while the friends arrive
        self._visit.after(0, self.when_open)

    # People

    def _tell_happening(self, news: Happened) -> None:
        what, key, people = news.what, news.who.key, self._visit.people
        is_muted = key in self._visit.chat.muted
        if what in ("recovered", "anew") or (key == people.key and what in ("back", "ended")):
            return
        if key == people.key and what == "sits":
            if self._was_watching:
                self.tell("own-takes-over")
            return
        if what == "lacks-result":  # As a notice it outlasts the table, which the host may be leaving.
            self._app.store.notices.add("notice-lacks-result", name=people.name(news.who))
            return
        if what == "left-out":
            self.tell("deal-left-out", names=people.name(news.who))
            return
        if what in COMINGS and is_muted:
            return
        # The host's nudge gets through, since a bot may follow it.
        may_pester = what in ("renamed", "nudges", "asks") and key != people.key
        if may_pester and ((is_muted and key != people.roster.host.key) or self._excess(key)):
            return
        if what in ("nudges", "asks"):
            self._app.announcer.cue("turn")
        self._app.announcer.say(people.happened(news))
        if what == "ended":
            self._hold()
        if (
            what == "goes-on"
            and (presenter := self._app.presenter)
            and presenter.awaits_player
            and not self._app.browsing
        ):
            self._app.locate()

    def _catch_up(self, history: ChatHistory) -> None:
        chat, heard = self._visit.chat, len(history.lines) - history.missed
        for line in history.lines[:heard]:
            chat.add(line)
        if missed := [line for line in history.lines[heard:] if chat.is_new(line)]:
            self._app.announcer.echo(self._app.words("chat-missed"))
        for line in missed:
            self._tell_chat(line)

    def _tell_chat(self, line: Chat) -> None:
        app, people, key = self._app, self._visit.people, line.who.key
        if not self._visit.chat.add(line):
            return
        name, text, is_own = people.name(line.who), text_of(line, app.words), key == people.key
        excess = self._excess(key) if app.audience.by_ear and not (app.audience.typed or is_own) else 0
        if not excess:
            said = app.words("chat-own" if is_own else "chat-line", name=name, text=text)
            # By ear, a second sentence could pass for one of the game's.
            runs_on = not is_own and isinstance(line.said, ChatText) and has_two_sentences(text)
            app.announcer.echo(app.words("chat-with-end", line=said) if runs_on else said)
        elif excess == 1:
            app.announcer.echo(app.words("chat-more", name=name))

    def _excess(self, key: str) -> int:
        return self._visit.chat.excess(key, self._app.network().now())
