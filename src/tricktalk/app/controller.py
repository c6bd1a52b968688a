"""The controller: an input goes in, and out comes what to say, play, ask or wait for. It needs no clock."""

from collections.abc import Callable, Iterator
from functools import partial

from tricktalk.app.company import Company
from tricktalk.app.effects import Effect, Quit, Wait
from tricktalk.app.features.main_menu import main_menu
from tricktalk.app.features.play.start import Matches
from tricktalk.app.input.guards import Slips
from tricktalk.app.input.jobs import Jobs
from tricktalk.app.input.runs import Runs
from tricktalk.app.panels.common import notices_page
from tricktalk.app.panels.stack import PanelStack
from tricktalk.app.telling.announcer import Announcer
from tricktalk.app.telling.audience import Audience
from tricktalk.app.telling.preferences import Preferences
from tricktalk.app.telling.presenter import Phase, Presenter
from tricktalk.engine.views import View
from tricktalk.narration.words import Words
from tricktalk.options import Settings
from tricktalk.storage.store import Store


class App:
    """The parts of one player's side, and the loop that lets things happen after each input."""

    def __init__(
        self, preferences: Preferences, store: Store, typed: bool = False, can_draw: bool = True, once: bool = False
    ) -> None:
        self.preferences, self.store = preferences, store
        self.audience = Audience(preferences, typed, can_draw, once, self._on_table)
        self.announcer = Announcer()
        self.jobs = Jobs(self.audience, self.announcer)
        self.panels = PanelStack(self.audience, self.announcer)
        self.matches = Matches(preferences, store, self.audience, self.announcer, self.panels, self.jobs)
        self.slips, self.runs = Slips(), Runs(self.announcer)
        self.inputs = 0  # how many of the player's have been acted on
        self.company: Company | None = None  # at a table of friends
        self.ended = False
        self._pausing = False  # until the next tick

    @property
    def presenter(self) -> Presenter | None:
        return self.matches.presenter

    def _on_table(self) -> View | None:
        presenter = self.presenter
        if presenter is None or not hasattr(presenter, "view"):  # it has none until its first snapshot
            return None
        return presenter.view

    @property
    def settings(self) -> Settings:
        return self.audience.settings

    @property
    def words(self) -> Words:
        return self.audience.words

    @property
    def trick(self) -> object:
        """Tells one trick of a match from another."""
        return self.presenter and (self.presenter.view.number, len(self.presenter.view.tricks))

    @property
    def awaits_line(self) -> bool:
        if self.ended or self.jobs.busy:
            return False
        if self.company:
            return self.company.awaits_line
        return self._browsing or bool(self.presenter and self.presenter.awaits_player)

    @property
    def _browsing(self) -> bool:
        """The player is in a menu or the transcript, so the telling waits."""
        return self.panels.top is not None or self.announcer.place is not None

    # Inputs. Those of the player are in inputs.py.

    def do(self, action: Callable[[], object], now: float = 0.0) -> list[Effect]:
        return list(self.doing(action, now))

    def doing(self, action: Callable[[], object], now: float = 0.0) -> Iterator[Effect]:
        """Every input comes through here: the action, and then whatever it lets happen.

        Each move is told before the next is stored, so that after a kill the match resumes where the player was.
        """
        presenter = self.presenter
        jumps = presenter.jumps if presenter else 0
        field, inputs = self.panels.top_field, self.inputs
        action()
        if self.inputs != inputs:
            field = self.panels.top_field
        if self.presenter is not presenter:
            self._pausing = False
        self._tell_notices()
        self.announcer.answered()
        while True:
            yield from self._take_effects()
            if self.ended:
                return
            if wait := self._pause():
                self._pausing = True
                yield wait
            if not self._go_on():
                break
            self._tell_notices()
        if presenter and presenter.jumps != jumps:
            self.slips.guard_enter(now)  # An Enter that comes just now was meant for the card selected before.
        # A run closes only the field that its own first letter opened.
        if field and field is not self.panels.top and not (self.audience.typed or self.runs.is_run):
            self.runs.lose_field()
        yield from self._take_effects()

    def _go_on(self) -> bool:
        if self.company:
            return self.company.keep_playing() or (not self._pausing and self.company.go_on(self._browsing))
        return not (self._pausing or self._browsing) and bool(self.presenter and self.presenter.go_on())

    def _pause(self) -> Wait | None:
        return self.announcer.take_pause(self.settings.speed, self.audience.by_ear, self.audience.view == "table")

    def _take_effects(self) -> list[Effect]:
        effects = self.announcer.take_effects()
        self.ended |= any(isinstance(effect, Quit) for effect in effects)
        return effects

    def tick(self) -> None:
        self._pausing = False
        self.jobs.tell_delay()

    def _tell_notices(self) -> None:
        sources = (self.preferences.file, self.store, self.company)
        notices = [self.words.problem(notice) for source in sources if source for notice in source.take_notices()]
        if notices and self.audience.view == "table":
            # Among the table's messages, news of the player's files would be gone before it was read.
            self.panels.open(partial(notices_page, notices))
        else:
            for notice in notices:
                self.announcer.say(notice)
        self.jobs.tell_loss()

    # For commands and intents

    def leave_company(self) -> None:
        if self.company:
            self.company.leave()
            self.company = None
            self.audience.sit_with(None)

    def open_main_menu(self) -> None:
        self.leave_company()
        self.matches.seat(None)
        self.panels.open(partial(main_menu, self.store))

    def locate(self) -> None:
        """Say where the player is, as after closing a panel."""
        presenter = self.presenter
        if self.panels.top:
            self.panels.announce(again=True)
        elif presenter and presenter.phase is Phase.COLLECTING:
            self.announcer.echo(self.words("teach-collect"))
        elif presenter and presenter.awaits_player:
            self.announcer.echo(*presenter.turn.whole())
        elif presenter:
            self.announcer.echo(self.words("back-at-table"))

    def quit(self) -> None:
        presenter = self.presenter
        unfinished = presenter and presenter.match.stored and presenter.history.winner is None
        kept = "goodbye-table" if self.company else "goodbye-kept"
        self.announcer.say(self.words(kept if unfinished and self.store.up_to_date else "goodbye"))
        self.end()

    def end(self) -> None:
        self.announcer.request(Quit())
