"""What happens at a table of friends beside its match. It is told at once, and waits in no queue."""

from msgspec.structs import replace

from tricktalk.app.controller import App
from tricktalk.app.features.friends import menus
from tricktalk.app.features.progress.matches import describe
from tricktalk.app.panels.panel import Action
from tricktalk.app.telling.chat import ChatLine, has_two_sentences
from tricktalk.app.visit import Visit
from tricktalk.bots import levels
from tricktalk.engine.errors import TricktalkError
from tricktalk.match.messages import Chat, ChatText, Happened, Message
from tricktalk.match.roster import Roster
from tricktalk.net.address_book import AddressBook
from tricktalk.net.invites import Address
from tricktalk.storage.rows import Header


class Newsreader:
    """The `Visitor` that a host's or a guest's link serves. It passes every message on to the visit."""

    def __init__(self, app: App, visit: Visit, book: AddressBook, address: Address | None, by_command: bool) -> None:
        """`address` is that of the table, for a guest."""
        self._app, self._visit, self._book, self._address, self._by_command = app, visit, book, address, by_command
        self._results: list[str] = []

    def receive(self, message: Message) -> None:
        before = self._visit.roster
        self._visit.receive(message)
        match message:
            case Roster():
                self._tell_roster(message, before)
            case Happened():
                self._tell_happening(message)
            case Chat(key, said) if before and (who := before.person(key)):
                self._tell_chat(ChatLine(who, said))

    def tell(self, sentence: str, /, **variables: object) -> None:
        self._visit.answer_due = False  # The key is long past, and its answer would cut off this news.
        self._app.announcer.say(self._app.words(sentence, **variables))

    def refuse(self, sentence: str) -> None:
        self._app.refuse(sentence)

    def tell_result(self, match: Header) -> None:
        self._results.append(self._app.words("result-arrived", result=describe(match, self._app.audience)))
        self._app.tell_news(self._results[-1:])

    def opened(self, invite: str, is_new: bool) -> None:
        self._visit.invite = invite
        if is_new or self._app.audience.is_script:
            menus.give_invite(self._app, self._visit)
        else:
            self.tell("room-open-again")

    def closed(self) -> None:
        if not self._app.audience.is_script:
            self.tell("farewell-closed")

    def ended(self, cause: TricktalkError, fault: bool = True) -> None:
        app, visit = self._app, self._visit
        visit.is_over = True
        unread = self._results if app.panels.shows_notices else []
        if fault and (app.audience.is_script or (self._by_command and visit.roster is None and not self._results)):
            app.end(cause)
        elif app.audience.is_script:
            app.announcer.say(app.words.problem(cause))
            app.end()
        else:
            app.open_main_menu()
            app.panels.open_notices([*unread, app.words.problem(cause)])

    def after(self, seconds: float, action: Action) -> None:
        self._visit.after(seconds, action)

    def _tell_roster(self, roster: Roster, before: Roster | None) -> None:
        app, people = self._app, self._visit.people
        if before is None:
            self._welcome(roster)
        elif replace(roster.plan, arranged=False) != replace(before.plan, arranged=False):
            app.announcer.say(people.plan())
        elif roster.hints != before.hints:
            app.announcer.say(app.words("room-hints-on" if roster.hints else "room-hints-off"))
        names = {person.key: person.name for person in roster.people if person.key != people.key}
        if roster.match and not (before and before.match == roster.match and all(map(before.person, names))):
            self._book.remember(names, self._address)
        menus.refresh(app)

    def _welcome(self, roster: Roster) -> None:
        app, say, people = self._app, self._app.announcer.say, self._visit.people
        say(people.plan())
        if not roster.match or people.me in roster.watchers:
            say(people.seating())
        elif presence := people.presence():
            say(presence)
        if roster.paused:
            say(app.words("room-paused"))
        if not app.audience.typed and app.settings.verbosity != "brief":
            say(app.words("room-keys"))
        if self._visit.role == "host" and levels.searches(roster.plan.level):
            app.jobs.prepare()  # while the friends arrive

    def _tell_happening(self, news: Happened) -> None:
        what, key, people = news.what, news.who.key, self._visit.people
        if what == "recovered" or (key == people.key and what in ("sits", "back")):
            return
        if what == "lacks-result":  # As a notice it outlasts the table, which the host may be leaving.
            self._app.store.notices.add("notice-lacks-result", name=people.name(news.who))
            return
        if what in ("renamed", "nudges", "asks", "knocks"):
            # The host's nudge gets through, since a bot may follow it.
            is_muted = key in self._visit.chat.muted and key != people.roster.host.key
            if is_muted or (key != people.key and self._excess(key)):
                return
        if what in ("nudges", "knocks", "asks"):
            self._app.announcer.cue("turn")
        self._app.announcer.say(people.happened(news))

    def _tell_chat(self, line: ChatLine) -> None:
        app, chat, people, key = self._app, self._visit.chat, self._visit.people, line.who.key
        if key in chat.muted:
            return
        chat.lines.append(line)
        name, text, is_own = people.name(line.who), line.text(app.words), key == people.key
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
