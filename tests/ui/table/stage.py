"""The real controller, stepped without a clock, so that any moment of a match can be drawn."""

from functools import cache, partial

from msgspec.structs import replace

from tests.rigs.player import press_alone
from tricktalk.app.features.play.start import new_match
from tricktalk.app.features.table_view import screen
from tricktalk.app.features.wiring import Tricktalk
from tricktalk.app.panels.panel import Form, Item, Panel, Progress
from tricktalk.app.telling.preferences import Preferences
from tricktalk.bots import levels
from tricktalk.storage.settings import SettingsFile
from tricktalk.storage.store import Store
from tricktalk.ui.table.frame import drawn
from tricktalk.ui.table.themes import TRUE

SWISS_SEED = 292  # The player chooses trump, and all four have a meld.


class Stage:
    def __init__(self, game=None, players=3, seed=1, **settings):
        flags = {"game": game or "jass", "players": players, "level": "beginner", **settings}
        self.app = Tricktalk(Preferences(SettingsFile(), flags), Store())
        self.app.do(partial(new_match, self.app, seed) if game else self.app.open_main_menu)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.app.store.close()

    @property
    def screen(self):
        return screen(self.app)

    @property
    def view(self):
        return self.app.presenter.view

    def press(self, *keys):
        for key in keys:
            self.app.enter_guard.lift()
            self.app.do(partial(press_alone, self.app, key))
        return self

    def choose(self, message):
        """The item of the top panel that has these words."""
        labels = [item.label for item in self.app.panels.top.panel.items]
        self.app.do(lambda: self.app.panels.choose(labels.index(self.app.words(message))))
        return self

    def step(self):
        """One beat: the next thing told, the player's move, or Enter on a summary."""
        presenter = self.app.presenter
        if self.app.panels.top:
            self.press("enter")
        elif presenter.awaits_player:
            self.app.do(partial(self.app.visit.play, levels.choose_without_search(presenter.view, "advanced", 0)))
        else:
            self.app.do(self.app.tick)

    def until(self, test):
        for _ in range(20_000):
            if test(self):
                return self
            self.step()
        raise AssertionError("the match never came to that")

    def to_my_turn(self, tricks=0):
        return self.until(lambda _: self.app.presenter.awaits_player and len(self.view.tricks) >= tricks)

    def to_summary(self, number=1):
        return self.until(lambda _: self.app.panels.kind == "summary" and self.view.number >= number)

    def canvas(self, columns=80, rows=24, depth=TRUE, motions=()):
        return drawn(self.screen, columns, rows, depth, motions)


def text_of(canvas):
    return "\n".join("".join(cell[0] for cell in row) for row in canvas.rows)


def text_in(canvas, click):
    """What can be read where a click has that meaning."""
    boxes = [box for box, meaning in canvas.targets if meaning == click]
    places = {(y, x) for box in boxes for y in range(box.y, box.bottom) for x in range(box.x, box.right)}
    return "".join(
        canvas.rows[y][x][0] for y, x in sorted(places) if canvas.box.holds(x, y) and canvas.target(x, y) == click
    )


@cache
def tour(**settings):
    """A screen of every kind."""
    return tuple(_tour(**settings))


def _tour(**settings):
    with Stage(**settings) as stage:
        yield stage.screen
    with Stage("jass", **settings) as stage:
        yield stage.until(lambda _: stage.view.choosing and stage.app.presenter.awaits_player).screen
        yield stage.press("enter", "down").screen
        yield stage.press("enter").until(lambda _: stage.app.presenter.taken and len(stage.view.tricks) == 2).screen
        for keys in ("o", "down"), ("enter", "5"), ("escape", "escape", "?", "down"), ("escape", "q"):
            yield stage.press(*keys).screen
        yield stage.press("escape").to_summary().screen
    with Stage("apple", 5, rounds=1, **settings) as stage:
        yield stage.to_my_turn(2).screen
        summary = stage.until(lambda _: stage.app.panels.top and stage.app.presenter.history.winner is not None).screen
        yield summary
        yield stage.choose("command-sheet").screen
        for figure in summary.panel.figure._replace(trick=2), Form((3, -2, 5, -1)), Progress(1, 3):
            yield replace(summary, panel=Panel("page", "A page", (Item("A line."),), figure=figure))
    with Stage("nines", **settings) as stage:
        yield stage.to_my_turn().screen
        yield stage.to_my_turn(3).until(lambda _: 0 < len(stage.view.legal) < 5 and stage.view.trick).screen
        yield stage.to_summary().screen
    yield from swiss_tour(**settings)


@cache
def swiss_tour(**settings):
    """Schieber with the Swiss deck: the choice, announcements, melds, a summary, the win, the slate, the statistics."""
    with Stage("schieber", seed=SWISS_SEED, deck="swiss", schieber_score_limit=600, **settings) as stage:
        stage.until(lambda _: stage.view.choosing and stage.app.presenter.awaits_player)
        screens = [stage.press("down", "down").screen]
        screens.append(stage.press("enter").until(lambda _: len(stage.view.played) == 3).screen)
        screens.append(stage.until(lambda _: len(stage.view.played) == 6).screen)
        screens.append(stage.to_summary().screen)
        screens.append(stage.until(lambda _: stage.app.panels.top and stage.view.winner is not None).screen)
        screens.append(stage.choose("command-sheet").screen)
        stage.app.do(stage.app.open_main_menu)
        return (*screens, stage.choose("main-statistics").screen, stage.press("enter").screen)
