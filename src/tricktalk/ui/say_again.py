"""NVDA stops speaking at every key. What a key cut off is said again, unless it asked for something else."""

from collections import deque

from msgspec.structs import replace

from tricktalk.app.effects import Say
from tricktalk.narration.script import unvowelled

# A slow voice: better to repeat a sentence that was heard than to lose one.
SECONDS_A_LETTER = 0.08
MOST_SENTENCES = 12


class Unheard:
    """The sentences that the screen reader may not have finished."""

    def __init__(self) -> None:
        self._sentences: deque[tuple[Say, float]] = deque(maxlen=MOST_SENTENCES)  # each with the time when it ends
        self._cut: list[Say] = []  # by the latest key, or by the word that it is part of

    def add(self, say: Say, now: float, after_silence: bool = False) -> None:
        if say.interrupt or after_silence:
            self._sentences.clear()
        start = max(now, self._sentences[-1][1]) if self._sentences else now
        self._sentences.append((say, start + SECONDS_A_LETTER * len(unvowelled(say.text))))

    def pressed(self, when: float, in_word: bool = False) -> None:
        """Nobody wanted the answer to a word's first letter, so only what that cut off is kept."""
        cut = [say for say, end in self._sentences if end > when]
        self._cut = [*self._cut, *(say for say in cut if not say.interrupt)] if in_word else cut

    def after_no_answer(self) -> list[Say]:
        """At least the last sentence. The first interrupts, so that a voice that keys do not stop says none twice."""
        if not self._sentences:
            return []
        first, *others = self._cut or [self._sentences[-1][0]]
        return [replace(first, interrupt=True), *others]

    def after_refusal(self, refusal: Say, now: float) -> list[Say]:
        """Without its own words or earlier refusals, and without braille, where this one must stay."""
        self.pressed(now, in_word=True)
        cut, self._cut = self._cut, []
        texts = dict.fromkeys(say.text for say in cut if not say.refusal and say.text != refusal.text)
        return [Say(text, braille="") for text in texts]
