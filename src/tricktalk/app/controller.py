"""The controller: an input goes in, and out comes what to say, play, ask or wait for. It needs no clock."""

from collections.abc import Callable, Iterator

from tricktalk.app.effects import Effect, Quit, Wait
from tricktalk.app.jobs import Jobs
from tricktalk.app.matches import Matches
from tricktalk.app.panels import Item, Panel
from tricktalk.app.preferences import Preferences
from tricktalk.app.prompts import whole_turn
from tricktalk.app.sitting import Sitting
from tricktalk.app.stack import Stack
from tricktalk.app.teller import Teller
from tricktalk.narration.narrator import Narrator
from tricktalk.narration.seating import seat_names
from tricktalk.narration.words import Words
from tricktalk.options import Settings
from tricktalk.storage.store import Store

# Loading the compiled search takes less than this, so only a real compilation is worth a word.
PATIENCE = 2.0
READING = 3.0  # seconds for a long sentence on the table


class App:
    """`typed`: lines are read, not keys. `can_draw`: the terminal can hold the table. `once`: quit after a match."""

    def __init__(
        self, preferences: Preferences, store: Store, typed: bool = False, can_draw: bool = True, once: bool = False
    ) -> None:
        self.preferences, self.store = preferences, store
        self.typed, self.can_draw, self.once = typed, can_draw and not typed, once
        self.teller = Teller()
        self.jobs = Jobs(self.teller)
        self.panels = Stack(self)
        self.matches = Matches(self)
        self.sitting: Sitting | None = None
        self.last_key = ""
        self.no_enter_before = 0.0
        self.ended = False
        self._waiting = False
        self._search_awaited = self._search_excused = self._search_missed = False

    @property
    def settings(self) -> Settings:
        return self.preferences.values

    @property
    def words(self) -> Words:
        return self.preferences.words

    @property
    def view(self) -> str:
        view = str(self.settings["view"])
        return "text" if view == "table" and not self.can_draw else view

    @property
    def speaks(self) -> bool:
        return self.view == "speech" or (self.view == "table" and bool(self.settings["table_speech"]))

    @property
    def by_ear(self) -> bool:
        """The text view is for screen readers too."""
        return self.view != "table" or self.speaks

    @property
    def awaits_line(self) -> bool:
        if self.ended or self.jobs.busy:
            return False
        return bool(self.panels.top or self.teller.place is not None or (self.sitting and self.sitting.awaits_player))

    def narrator(self, players: int, seat: int) -> Narrator:
        names = seat_names(self.words, self.settings, players, seat)
        return Narrator(self.words, names, seat, str(self.settings["verbosity"]))

    # Inputs. Those of the player are in inputs.py.

    def do(self, action: Callable[[], object]) -> list[Effect]:
        return list(self.doing(action))

    def doing(self, action: Callable[[], object]) -> Iterator[Effect]:
        """Every input comes through here: the action, and then whatever it lets happen.

        Each move is told before the next is stored, so that after a kill the match resumes where the player was.
        """
        action()
        self._tell_notices()
        self.teller.answering = False
        while not self.ended:
            if seconds := self.teller.take_pause(str(self.settings["speed"]), self.by_ear, self.view == "table"):
                self.teller.effects.append(Wait(seconds))
                self._waiting = True
            yield from self._take_effects()
            paused = self.panels.top or self.teller.place is not None
            if self._waiting or paused or not (self.sitting and self.sitting.step()):
                break
            self._tell_notices()
        yield from self._take_effects()

    def _take_effects(self) -> list[Effect]:
        effects, self.teller.effects = self.teller.effects, []
        return effects

    def tick(self) -> None:
        self._waiting = False
        if self._search_awaited and not (self.jobs.ready or self.jobs.lost or self._search_excused):
            self._search_excused = True
            self.teller.say(self.words("search-compiling"))

    def lose_search(self) -> None:
        """It is only worth a word once something needs it."""
        self._search_missed = True
        self.jobs.lose()

    def _tell_notices(self) -> None:
        notices = [self.words.problem(n) for n in (*self.preferences.file.take_notices(), *self.store.take_notices())]
        if notices and self.view == "table":
            # Among the table's messages, news of the player's files would be gone before it was read.
            self.panels.open(lambda: Panel("page", self.words("notice-title"), tuple(map(Item, notices))))
        else:
            for notice in notices:
                self.teller.say(notice)
        if self._search_missed and self.jobs.asked:
            self._search_missed = False
            self.teller.say(self.words("search-lost"))
            self.teller.linger(READING)

    # For commands and menus

    def sit(self, sitting: Sitting | None) -> None:
        self.panels.clear()
        self.jobs.drop_all()
        if self.sitting:
            self.teller.unwiped = 0
        self.sitting, self._waiting = sitting, False
        # A hint should find the search ready. A script is better served by a quiet machine.
        if sitting and not self.typed:
            self.jobs.prepare()

    def expect_search(self) -> None:
        """The player now waits for the child process: say so if that lasts."""
        if not (self.jobs.ready or self._search_awaited):
            self._search_awaited = True
            self.teller.effects.append(Wait(PATIENCE))

    def locate(self) -> None:
        """Say where the player is, as after closing a panel."""
        if self.panels.top:
            self.panels.announce(again=True)
        elif self.sitting and self.sitting.holding:
            self.teller.echo(self.words("teach-collect"))
        elif self.sitting:
            self.teller.echo(whole_turn(self.sitting) if self.sitting.awaits_player else self.words("back-at-table"))

    def quit(self) -> None:
        kept = self.sitting and self.sitting.kept and self.sitting.state.winner is None and self.store.up_to_date
        self.teller.say(self.words("goodbye-kept" if kept else "goodbye"))
        self.end()

    def end(self) -> None:
        self.ended = True
        self.teller.effects.append(Quit())
