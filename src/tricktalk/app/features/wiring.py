"""The controller with its features: all that the controller and a visit leave open."""

from functools import partial

from tricktalk.app.controller import App
from tricktalk.app.effects import Load
from tricktalk.app.features.friends import ENTRANCE, at_entrance
from tricktalk.app.features.friends import menus as friends
from tricktalk.app.features.main_menu import main_menu
from tricktalk.app.features.play import summary
from tricktalk.app.features.progress import verdict
from tricktalk.app.panels.panel import Action
from tricktalk.app.telling.presenter import Presenter
from tricktalk.app.visit import Visit
from tricktalk.engine.views import View
from tricktalk.match.messages import Snapshot

BEFORE_RATING = 0.3  # seconds


class Tricktalk(App):
    def open_main_menu(self, *notices: str) -> None:
        self.end_visits()
        if notices and not self.audience.typed:
            self.panels.lay_under(partial(main_menu, self))
            self.panels.open_notices(list(notices))
            return
        for notice in notices:
            self.announcer.say(notice)
        self.opens(main_menu)()

    def launch(self, first: Action) -> None:
        """Friends are looked for, and what was left to rate is taken up, only after the first sentence."""
        first()
        self.jobs.after(BEFORE_RATING, self.rater.wake)
        if not (self.audience.on_pipe or self.presence) and self.store.has_friends():
            self.announcer.request(Load(ENTRANCE, partial(at_entrance, self, "come_online")))

    def leave(self) -> None:
        if self.friends:
            friends.ask_to_leave(self, self.friends)
        else:
            self.open_main_menu()

    def note_choice(self, visit: Visit, view: View, move: str | None) -> None:
        self.rater.note(visit, view, move)

    def tell_rating(self, match: int) -> None:
        verdict.tell_late(self, match)

    def greet(self, match: Snapshot) -> None:
        summary.greet(self, match)

    def sum_up(self, visit: Visit, presenter: Presenter) -> None:
        summary.sum_up(self, visit, presenter)
        if visit.role != "solo" and presenter.history.winner is not None and not self.audience.on_pipe:
            at_entrance(self, "ask_to_befriend", visit)

    def open_lobby(self, visit: Visit) -> None:
        if not self.audience.is_script:
            self.opens(friends.lobby, visit)()
