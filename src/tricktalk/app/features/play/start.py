"""Which match is on the table: a new one, a stored one, a lesson or a second try."""

from functools import partial
from typing import NamedTuple

from tricktalk.app.input.jobs import Jobs
from tricktalk.app.intents import TryAgain
from tricktalk.app.local_link import LocalLink
from tricktalk.app.panels.stack import OpenPanel, PanelStack
from tricktalk.app.telling.announcer import Announcer
from tricktalk.app.telling.audience import Audience
from tricktalk.app.telling.preferences import Preferences
from tricktalk.app.telling.presenter import Presenter
from tricktalk.coach.lessons import Lesson
from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.games import GAMES
from tricktalk.match import challenge, solo
from tricktalk.match.host import Host
from tricktalk.match.practice import LessonHost, SecondTryHost
from tricktalk.options import chosen_table
from tricktalk.storage.store import FRIENDS, Saved, Store


class SetAside(NamedTuple):
    """What waits, with its menus, while a round is tried again."""

    presenter: Presenter | None
    panels: list[OpenPanel]
    again: TryAgain


class Matches:
    def __init__(
        self,
        preferences: Preferences,
        store: Store,
        audience: Audience,
        announcer: Announcer,
        panels: PanelStack,
        jobs: Jobs,
    ) -> None:
        self._preferences, self._store, self._audience = preferences, store, audience
        self._announcer, self._panels, self._jobs = announcer, panels, jobs
        self._wished = self.wish()
        self._set_aside: list[SetAside] = []
        self.presenter: Presenter | None = None

    def wish(self) -> object:
        """The table and the level that the options ask for."""
        return chosen_table(self._audience.settings), self._audience.settings.level

    def seat(self, presenter: Presenter | None) -> None:
        """Clear the table for another match, or for none."""
        self._set_aside.clear()
        self._change_to(presenter)

    def _change_to(self, presenter: Presenter | None) -> None:
        self._panels.clear()
        self._jobs.drop_all()
        if self.presenter:
            self._announcer.wipe()
        self.presenter = presenter
        # Warm up so that a hint finds the search ready, but not on a pipe, where hints are rare.
        if presenter and not self._audience.typed:
            self._jobs.prepare()

    def _sit_at(self, host: Host) -> None:
        presenter = Presenter(self._audience, self._announcer, self._panels, partial(LocalLink, host, self._jobs))
        self._change_to(presenter)
        presenter.sit_down()

    # Stored matches

    def play(self, host: Host) -> None:
        self._set_aside.clear()
        self._sit_at(host)
        assert self.presenter
        self._preferences.follow(self.presenter.view.game, self.presenter.view.players)
        self._wished = self.wish()

    def new(self, seed: int | None = None) -> None:
        self.play(solo.new(self._store, self._audience.settings, seed))

    def rematch(self) -> None:
        """The same again, unless the options were changed meanwhile."""
        assert self.presenter and isinstance(self.presenter.link, LocalLink)
        changed = self._audience.settings if self.wish() != self._wished else None
        self.play(solo.rematch(self._store, self.presenter.link.host, changed))

    def load(self, number: int) -> Saved | None:
        """If it is gone, the player is told."""
        try:
            return self._store.load(number)
        except TricktalkError as error:
            self._announcer.refuse(self._audience.words.problem(error))
            return None

    def resume(self, saved: Saved | None) -> None:
        if saved:
            self.play(solo.resumed(self._store, saved))

    def start_challenge(self, game: str) -> None:
        self.play(challenge.start(self._store, GAMES[game], challenge.today()))

    # Practice

    def start_lesson(self, lesson: Lesson) -> None:
        self._set_aside.clear()
        self._sit_at(LessonHost(lesson))

    @property
    def trying_again(self) -> bool:
        return bool(self._set_aside)

    def try_again(self, again: TryAgain) -> None:
        self._set_aside.append(SetAside(self.presenter, self._panels.set_aside(), again))
        self.try_once_more()

    def try_once_more(self) -> None:
        again = self._set_aside[-1].again
        level = self._audience.settings.level if again.past.level == FRIENDS else again.past.level
        self._sit_at(SecondTryHost(again.past.history, again.past.seat, level, again.moves))

    def end_try(self) -> None:
        presenter, panels, _ = self._set_aside.pop()
        self._change_to(presenter)
        self._panels.bring_back(panels)
