"""What keys and menus do differently at a table of friends."""

from functools import partial

from tricktalk.app import intents
from tricktalk.app.features.friends import menus
from tricktalk.app.friends.hosting import Hosting
from tricktalk.app.friends.intents import Ask, CopyInvite, LeaveTable, Mute, Order
from tricktalk.app.friends.visit import Visit
from tricktalk.app.intents import Locate, Open, Run
from tricktalk.app.panels.panel import Intent
from tricktalk.app.panels.screen import Others
from tricktalk.app.panels.stack import MOST_EXCESS
from tricktalk.engine.errors import TricktalkError
from tricktalk.match.new_room import chosen_plan
from tricktalk.match.room_messages import LONGEST_CHAT, Back, Rename, Replan, Say, SayPhrase, Start, plain_name
from tricktalk.net.orders import News

NEED_CARDS = ("six", "kitty", "hand", "playable", "hint")
SHOWN_CHAT = 8


class CompanyControls:
    """The rest of the game knows a table through this alone."""

    def __init__(self, visit: Visit) -> None:
        self.visit, self._app = visit, visit.app

    @property
    def awaits_line(self) -> bool:
        return self.visit.awaits_line

    @property
    def behind(self) -> bool:
        return bool(self.visit.playback and self.visit.playback.behind)

    def hear(self, news: News) -> None:
        if not self.visit.over:
            self.visit.hear(news)

    def leave(self) -> None:
        if not self.visit.over:
            self.visit.leave()

    def take_notices(self) -> list[TricktalkError]:
        return self.visit.book.take_notices()

    def keep_playing(self) -> bool:
        visit = self.visit
        if visit.playback and visit.playback.feed_in_haste():
            return True
        return isinstance(visit, Hosting) and visit.play_bots()

    def go_on(self, browsing: bool) -> bool:
        return self.visit.go_on(browsing)

    def skip_ahead(self) -> None:
        if self.visit.playback:
            self.visit.playback.skip_ahead()

    def stirred(self) -> None:
        """Any key shows that the player is there, and wants the seat back from the bot."""
        visit = self.visit
        if visit.linked and visit.roster and (me := visit.roster.person(visit.key)) and me.stand_in:
            visit.ask(Back())

    def say(self, text: str) -> None:
        if len(text) > LONGEST_CHAT:
            self._app.announcer.refuse(self._app.words("chat-too-long", most=LONGEST_CHAT))
        else:
            self.visit.ask(Say(text))

    def offer_chat(self, text: str) -> None:
        self._app.panels.open(partial(menus.chat_offer, text[: LONGEST_CHAT + MOST_EXCESS]))

    def shown(self) -> Others:
        visit, words = self.visit, self._app.words
        if visit.roster is None:
            return Others()
        wording = visit.playback.wording if visit.playback else visit.wording
        plan, me = wording.roster.plan, wording.roster.person(visit.key)
        return Others(
            names=wording.seat_names(),
            marks=tuple(map(wording.mark, range(plan.players))),
            sides=tuple(map(plan.game.side, range(plan.players))),
            seat=me.seat if me else None,
            watchers=tuple(map(wording.called, visit.roster.watchers)),
            chat=tuple((wording.called(line.who), line.text(words)) for line in list(visit.chat.lines)[-SHOWN_CHAT:]),
            clockwise=self._app.settings.clockwise(plan.game),
            invite=visit.invite.word if isinstance(visit, Hosting) and visit.uncopied else "",
        )

    def objection(self, command: str) -> str | None:
        roster, presenter = self.visit.roster, self._app.presenter
        if roster is None:
            return "room-not-yet" if command in ("say", "friends") else None
        if presenter is None or presenter.match.why == "second-try":
            return None
        if command in NEED_CARDS and presenter.view.watching:
            return "own-watches"
        if command == "hint" and not roster.hints:
            return "room-hints-off"
        return "room-no-undo" if command == "undo" else None

    def instead_of(self, intent: Intent) -> Intent | None:
        app, visit = self._app, self.visit
        match intent:
            case Run(command) if objection := self.objection(command):
                app.announcer.refuse(app.words(objection))
            case LeaveTable(for_good):
                visit.leave(for_good)
                return self._to_main_menu()
            case intents.MainMenu() if visit.roster is None or not (visit.linked or visit.under_way):
                visit.leave()
                return self._to_main_menu()
            case _ if visit.roster is None:
                return intent
            case intents.MainMenu() | intents.StartLesson():
                return Open(partial(menus.leaving, lambda: visit.standing))
            case Run(command):
                return self._run(command)
            case intents.Rematch() if isinstance(visit, Hosting):
                return self.instead_of(Order(Start()))
            case intents.Rematch():
                visit.ask(SayPhrase("again"))
            case intents.OptionsClosed(wished):
                self._change_plan(wished)
            case Ask(request):
                self._back_to_table()
                if isinstance(request, Rename):
                    app.preferences.change(name=plain_name(request.name))
                if isinstance(request, Say) and not request.text.strip():
                    return Locate()
                visit.ask(request)
            case Order(request) if isinstance(visit, Hosting):
                self._back_to_table()
                visit.order(request)
            case Mute(key, on):
                (visit.chat.muted.add if on else visit.chat.muted.discard)(key)
                app.announcer.say(app.words("chat-muted" if on else "chat-unmuted"))
                app.panels.refresh()
            case CopyInvite() if isinstance(visit, Hosting):
                visit.give_invite()
            case _:
                return intent
        return None

    def _to_main_menu(self) -> Intent | None:
        if self._app.audience.once:
            self._app.end()
        else:
            self._app.open_main_menu()
        return None

    def _back_to_table(self) -> None:
        panels = self._app.panels
        while self._app.presenter and panels.top and panels.top.name.startswith(menus.TABLE_MENU):
            panels.pop()

    def _run(self, command: str) -> Intent | None:
        app, visit, presenter = self._app, self.visit, self._app.presenter
        wording = visit.wording
        if command == "say":
            return Open(menus.chat_field)
        if command == "friends":
            if app.panels.kind == "main":
                app.panels.refresh(0)  # The lobby is open already, and a knock is answered at its top.
            return Open(
                partial(menus.table_menu if presenter else menus.lobby, lambda: visit.standing), menus.TABLE_MENU
            )
        if command == "teams" and presenter and presenter.view.watching:
            dealer = presenter.narrator.about("dealer-is", presenter.view.dealer, number=presenter.view.number)
            app.announcer.say(f"{wording.seating()} {dealer}")
        elif command == "teams" and presenter:
            app.announcer.say(f"{presenter.answers.teams()} {wording.presence()}".strip())
        elif command == "teams":
            app.announcer.say(f"{wording.seating()} {wording.plan()}")
        elif command == "turn" and (delay := self._delay()):
            app.announcer.say(delay)
        else:
            return Run(command)
        return None

    def _delay(self) -> str | None:
        """What the table waits for, if that is anything but a move."""
        visit, words = self.visit, self._app.words
        roster, turn = visit.wording.roster, visit.standing.turn
        if not roster.match:
            return words("lobby-waiting")
        if not visit.under_way:
            return None
        if not visit.linked:
            return words("room-unlinked")
        if roster.paused:
            return words("room-paused")
        if roster.awaited:
            return visit.wording.awaited()
        if turn is not None and visit.wording.mark(turn) == "away":
            return words("room-awaits-away", name=visit.wording.seat_name(turn))
        return words("room-behind") if self.behind else None

    def _change_plan(self, wished: object) -> None:
        app, visit = self._app, self.visit
        if app.matches.wish() != wished:
            if isinstance(visit, Hosting) and not visit.under_way:
                visit.order(Replan(chosen_plan(app.settings)))
            else:
                app.announcer.say(app.words("room-rules-stay"))
        app.locate()
