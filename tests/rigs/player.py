"""A player at the controller, with no terminal and no clock."""

from functools import partial

from msgspec.structs import astuple

from tricktalk.app.effects import After, Cue, Say, Wait, Work
from tricktalk.app.features.play import start
from tricktalk.app.features.wiring import Tricktalk
from tricktalk.app.input import keys as inputs
from tricktalk.app.input.jobs import WARM_UP
from tricktalk.app.input.lines import take_line
from tricktalk.app.telling.preferences import Preferences
from tricktalk.engine.cards import INDEX
from tricktalk.engine.deals import first_state
from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.state import setup
from tricktalk.match import solo
from tricktalk.storage.settings import SettingsFile
from tricktalk.storage.store import Store


def position(game, players=None, wanted=lambda state: True, **rules):
    """The first of the seeded deals that is as wanted, with the player to move."""
    states = (first_state(*setup(game, players, rules), seed) for seed in range(5000))
    return next(state for state in states if state.turn == 0 and wanted(state))


def press_alone(app, key, now=0.0):
    """A key that no letter follows."""
    inputs.press(app, key, now)
    app.runs.end()


class NoNetwork:
    """For random keys that open a table."""

    def __init__(self):
        self.waiting = []

    def open(self, board, *_):
        self.waiting.append(board)

    def when(self, *_):
        return bool

    def hang_up(self, then):
        then()


class Player:
    """Each input returns what was said in answer. The timer and the child process wait to be told to go on."""

    def __init__(self, typed=False, **flags):
        flags = {"view": "speech", "speed": "instant", "level": "beginner", **flags}
        if "language" in flags:  # A test of every language is of one game.
            flags.setdefault("game", "jass")
        self.app = Tricktalk(Preferences(SettingsFile(), flags), Store(), typed=typed)
        self.effects, self.work, self.timer, self.now = [], [], None, 0.0
        self._later, self.idle_work = [], []
        self._network = NoNetwork()
        self.app.network = lambda: self._network

    @property
    def heard(self):
        return [effect.text for effect in self.effects if isinstance(effect, Say)]

    @property
    def says(self):
        """Those of the last input."""
        return [effect for effect in self.last if isinstance(effect, Say)]

    @property
    def cues(self):
        return [effect for effect in self.effects if isinstance(effect, Cue)]

    @property
    def presenter(self):
        return self.app.presenter

    @property
    def state(self):
        """The referee's, which the player's side never sees."""
        return self.app.visit.link.room.referee.state

    def do(self, action):
        self.last = self.app.do(action, self.now)
        self.effects += self.last
        for effect in self.last:
            if isinstance(effect, Wait):
                self.timer = effect.seconds
            elif isinstance(effect, After):
                self._later.append((self.now + effect.seconds, effect.action))
            elif isinstance(effect, Work):
                (self.idle_work if effect.is_idle else self.work).append(effect)
        if self._network.waiting:
            self.app.do(partial(self._network.waiting.pop().failed, TricktalkError("net-no-socket")))
        return [say.text for say in self.says]

    def menu(self):
        self.do(self.app.open_main_menu)
        return self

    def new(self, seed=1):
        self.do(partial(start.new_match, self.app, seed))
        return self

    def at(self, state, seat=0):
        app = self.app
        self.do(lambda: start.play_in(app, solo.from_position(app.store, app.jobs, state, app.settings, 1, seat)))
        return self

    def press(self, *keys, after=1.0):
        """What the last key brings, as one text."""
        for key in keys:
            self.pause(after)
            said = self.do(partial(press_alone, self.app, key, self.now))
        return " ".join(said)

    def pause(self, seconds):
        """Time passes for the guards on the keys, though not for the telling."""
        self.now += seconds
        due = sorted((one for one in self._later if one[0] <= self.now), key=lambda one: one[0])
        self._later = [one for one in self._later if one not in due]
        for _, action in due:
            self.do(action)

    def rattle(self, *keys, gap=0.1, then=0.3):
        """Keys in quick succession. Returns all that is said until so long after the last."""
        before = len(self.heard)
        for number, key in enumerate(keys):
            self.pause(gap if number else 0)
            self.do(partial(inputs.press, self.app, key, self.now))
        self.pause(then)
        return self.heard[before:]

    def type(self, *lines):
        for line in lines:
            said = self.do(partial(take_line, self.app, line))
        return " ".join(said)

    def tick(self):
        self.now, self.timer = self.now + self.timer, None
        return self.do(self.app.tick)

    def wait(self):
        """Until the game waits for the player."""
        while self.timer is not None or self.work:
            if self.work:
                ticket, job, _ = astuple(self.work.pop(0))
                self.do(partial(self.app.jobs.finish, ticket, None if ticket == WARM_UP else job()))
            else:
                self.tick()
        return self

    def idle(self):
        """Until the child process has nothing left to do. Returns what was said meanwhile."""
        before = len(self.heard)
        while self.wait().idle_work:
            ticket, job, _ = astuple(self.idle_work.pop(0))
            self.do(partial(self.app.jobs.finish, ticket, job()))
        return " ".join(self.heard[before:])

    @property
    def labels(self):
        return [item.label for item in self.app.panels.top.panel.items]

    def find(self, label):
        """Go to the open list's item that is so, or else begins so. Returns whether there is one."""
        found = sorted((text != label, n) for n, text in enumerate(self.labels) if text.startswith(label))
        return bool(found and self.press("home", *["down"] * found[0][1]))

    def choose(self, label):
        assert self.find(label), label
        return self.press("enter")

    def go_to(self, option):
        """Open the options, and select that one in whichever group it is."""
        self.press("alt+o")
        for group in [item for item in self.app.panels.top.panel.items[:-1] if not item.value]:
            self.choose(group.label)
            if self.find(option):
                return
            self.press("escape")
        assert self.find(option), option

    def set(self, option, value):
        self.go_to(option)
        self.press("enter")
        if self.app.panels.kind == "field":
            return self.press(*value, "enter")
        return self.choose(value)

    def select(self, card):
        along = "right" if self.app.audience.view == "table" else "down"
        return self.press("home", *[along] * self.presenter.hand.index(card))

    def move(self):
        """Make any move, by key."""
        view = self.presenter.view
        if view.choosing:
            self.press("enter")
        elif self.presenter.selected not in view.legal:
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
        view = self.presenter.view
        return [card for card in view.hand if card not in view.legal] if set(view.legal) & set(INDEX) else []
