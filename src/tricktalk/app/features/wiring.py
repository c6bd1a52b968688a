"""The controller with its features: all that the controller and a visit leave open."""

from tricktalk.app.controller import App
from tricktalk.app.features.friends import menus as friends
from tricktalk.app.features.main_menu import main_menu
from tricktalk.app.features.play import summary
from tricktalk.app.telling.presenter import Presenter
from tricktalk.app.visit import Visit
from tricktalk.match.messages import Snapshot


class Tricktalk(App):
    def open_main_menu(self) -> None:
        self.end_visits()
        self.opens(main_menu)()

    def leave(self) -> None:
        if self.friends:
            friends.ask_to_leave(self, self.friends)
        else:
            self.open_main_menu()

    def greet(self, match: Snapshot) -> None:
        summary.greet(self, match)

    def sum_up(self, visit: Visit, presenter: Presenter) -> None:
        summary.sum_up(self, visit, presenter)

    def open_lobby(self, visit: Visit) -> None:
        if not self.audience.is_script:
            self.opens(friends.lobby, visit)()
