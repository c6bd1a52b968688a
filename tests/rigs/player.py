"""A player at the controller, with no terminal and no clock."""

from functools import partial

from tricktalk.app import inputs
from tricktalk.app.controller import App
from tricktalk.app.effects import Cue, Say, Wait, Work
from tricktalk.app.jobs import WARM_UP
from tricktalk.app.menus.main import open_main_menu
from tricktalk.app.preferences import Preferences
from tricktalk.engine.cards import INDEX
from tricktalk.engine.deals import first_state
from tricktalk.engine.state import table
from tricktalk.storage.settings import SettingsFile
from tricktalk.storage.store import Store


def position(game, players=None, wanted=lambda state: True, **rules):
    """The first of the seeded deals that is as wanted, with the player to move."""
    states = (first_state(*table(game, players, rules), seed) for seed in range(5000))
    return next(state for state in states if state.turn == 0 and wanted(state))


class Player:
    """Each input returns what was said in answer. The timer and the child process wait to be told to go on."""

    def __init__(self, typed=False, **flags):
        flags = {"view": "speech", "speed": "instant", "level": "beginner", **flags}
        self.app = App(Preferences(SettingsFile(), flags), Store(), typed=typed)
        self.effects, self.work, self.timer, self.now = [], [], None, 0.0

    @property
    def heard(self):
        return [effect.text for effect in self.effects if isinstance(effect, Say)]

    @property
    def cues(self):
        return [effect for effect in self.effects if isinstance(effect, Cue)]

    @property
    def sitting(self):
        return self.app.sitting

    @property
    def state(self):
        return self.app.sitting.state

    def do(self, action):
        self.last = self.app.do(action)
        self.effects += self.last
        for effect in self.last:
            if isinstance(effect, Wait):
                self.timer = effect.seconds
            elif isinstance(effect, Work):
                self.work.append(effect)
        return [effect.text for effect in self.last if isinstance(effect, Say)]

    def menu(self):
        self.do(partial(open_main_menu, self.app))
        return self

    def new(self, seed=1):
        self.do(partial(self.app.matches.new, seed))
        return self

    def at(self, state):
        self.do(partial(self.app.matches.go_on_from, state, 1))
        return self

    def press(self, *keys, after=1.0):
        """What the last key brings, as one text."""
        for key in keys:
            self.now += after
            said = self.do(partial(inputs.press, self.app, key, self.now))
        return " ".join(said)

    def type(self, *lines):
        for line in lines:
            said = self.do(partial(inputs.line, self.app, line))
        return " ".join(said)

    def tick(self):
        self.now, self.timer = self.now + self.timer, None
        return self.do(self.app.tick)

    def wait(self):
        """Until the game waits for the player."""
        while self.timer is not None or self.work:
            if self.work:
                ticket, job = self.work.pop(0)
                self.do(partial(self.app.jobs.finish, ticket, None if ticket == WARM_UP else job()))
            else:
                self.tick()
        return self

    def choose(self, label):
        """Go to the open list's item that begins so, and take it."""
        items = self.app.panels.top.panel.items
        place = next(n for n, item in enumerate(items) if item.label.startswith(label))
        return self.press("home", *["down"] * place, "enter")

    def set(self, option, value):
        self.press("alt+o")
        self.choose(option)
        if self.app.panels.kind == "field":
            return self.press(*value, "enter")
        return self.choose(value)

    def select(self, card):
        along = "right" if self.app.view == "table" else "down"
        return self.press("home", *[along] * self.sitting.hand.index(card))

    def move(self):
        """Make any move, by key."""
        view = self.sitting.view
        if view.choosing:
            self.press("enter")
        elif self.sitting.selected not in view.legal:
            self.press("tab")
        self.press("enter")
        return self.wait()

    def play_until(self, reached):
        self.wait()
        while not reached(self):
            if self.app.panels.kind == "summary":
                assert self.state.winner is None
                self.press("enter")
                self.wait()
            else:
                self.move()
        return self

    def finish_round(self):
        return self.play_until(lambda _: self.app.panels.kind == "summary")

    def finish_match(self):
        return self.play_until(lambda _: self.state.winner is not None)

    def barred(self):
        view = self.sitting.view
        return [card for card in view.hand if card not in view.legal] if set(view.legal) & set(INDEX) else []
