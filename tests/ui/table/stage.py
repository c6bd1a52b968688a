"""The real controller, stepped without a clock, so that any moment of a match can be drawn."""

from functools import partial

from tricktalk.app import inputs
from tricktalk.app.controller import App
from tricktalk.app.menus.main import open_main_menu
from tricktalk.app.preferences import Preferences
from tricktalk.app.staging import screen
from tricktalk.bots import thumb
from tricktalk.storage.settings import SettingsFile
from tricktalk.storage.store import Store
from tricktalk.ui.table.frame import drawn
from tricktalk.ui.table.themes import TRUE

TABLES = (("jass", 4), ("apple", 3), ("apple", 4), ("apple", 5), ("nines", 3))


class Stage:
    def __init__(self, game=None, players=3, seed=1, **settings):
        flags = {"game": game or "jass", "players": players, "level": "beginner", **settings}
        self.app = App(Preferences(SettingsFile(), flags), Store())
        self.app.do(partial(self.app.matches.new, seed) if game else partial(open_main_menu, self.app))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.app.store.close()

    @property
    def screen(self):
        return screen(self.app)

    @property
    def view(self):
        return self.app.sitting.view

    def press(self, *keys):
        for key in keys:
            self.app.no_enter_before = 0
            self.app.do(partial(inputs.press, self.app, key))
        return self

    def step(self):
        """One beat: the next thing told, the player's move, or Enter on a summary."""
        sitting = self.app.sitting
        if self.app.panels.top:
            self.press("enter")
        elif sitting.awaits_player:
            self.app.do(partial(sitting.play, thumb.choose(sitting.view, "advanced", 0)))
        else:
            self.app.do(self.app.tick)

    def until(self, test):
        for _ in range(20_000):
            if test(self):
                return self
            self.step()
        raise AssertionError("the match never came to that")

    def to_my_turn(self, tricks=0):
        return self.until(lambda _: self.app.sitting.awaits_player and len(self.view.tricks) >= tricks)

    def to_summary(self, number=1):
        return self.until(lambda _: self.app.panels.kind == "summary" and self.view.number >= number)

    def canvas(self, columns=80, rows=24, depth=TRUE, motions=()):
        return drawn(self.screen, columns, rows, depth, motions)


def text_of(canvas):
    return "\n".join("".join(cell[0] for cell in row) for row in canvas.rows)
