"""A run is letters in quick succession: a word that was typed by mistake where letters are hotkeys.

It needs no clock. It sets timers, and since keys are read before a timer rings, a busy machine splits no word.
"""

from functools import partial

from tricktalk.app.effects import After
from tricktalk.app.panels.panel import Action
from tricktalk.app.telling.announcer import Announcer

# Seconds: at most between two letters of a run, and from its last letter until Enter counts again.
GAP, AFTERMATH = 0.25, 1.0


class Runs:
    def __init__(self, announcer: Announcer) -> None:
        self._announcer = announcer
        self.letters = ""  # the latest, while another may still join them
        self.is_run = False  # whether those are one
        self.recent = False  # a run has had a letter within AFTERMATH
        self.field_lost = False  # and it is the rest of what was being typed into a field
        self._question = ""  # what all the letters so far ask, if anything
        self._take_back: Action | None = None
        self._at_end: Action | None = None
        self._gaps = self._aftermaths = 0  # a timer counts only if it is the latest of its kind

    def joins(self, letters: str, question: str) -> bool:
        """Whether these letters belong to a run. `question` is empty unless they are one key that only asks."""
        if self.letters:
            return self.is_run or not question or question != self._question
        return len(letters) > 1 or self.field_lost or (self.recent and not question)

    def add_hotkey(self, letter: str, question: str, take_back: Action | None, at_end: Action | None = None) -> None:
        """If a run comes of it after all, `take_back` is done. If none does, `at_end` is."""
        self._question, self._take_back = question, take_back
        self._add(letter, at_end)

    def add_to_run(self, letters: str, at_end: Action) -> None:
        if self._take_back:
            self._take_back()
        self.is_run, self._take_back = True, None
        self._add(letters, at_end)
        self.begin_aftermath()

    def _add(self, letters: str, at_end: Action | None) -> None:
        self.letters, self._at_end = self.letters + letters, at_end
        self._gaps += 1
        self._announcer.request(After(GAP, partial(self._gap_over, self._gaps)))

    def _gap_over(self, number: int) -> None:
        if number == self._gaps:
            self.end()

    def end(self) -> None:
        """No letter has followed, or another kind of key has come."""
        if self._at_end:
            self._at_end()
        self.letters, self.is_run, self._take_back, self._at_end = "", False, None, None

    def lose_field(self) -> None:
        """A field has closed, or was covered, under the player's hands."""
        self.field_lost = True
        self.begin_aftermath()

    def begin_aftermath(self) -> None:
        self.recent = True
        self._aftermaths += 1
        self._announcer.request(After(AFTERMATH, partial(self._aftermath_over, self._aftermaths)))

    def _aftermath_over(self, number: int) -> None:
        if number == self._aftermaths:
            self.recent = self.field_lost = False
