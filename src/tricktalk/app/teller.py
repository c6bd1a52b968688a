"""Everything that is said passes here, to be remembered and paced."""

from tricktalk.app.effects import Cue, Effect, Say

SPEEDS = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.0}
# No screen reader says when it has finished, so reckon with about 200 words a minute.
SECONDS_A_LETTER, BREATH = 0.05, 0.2
REMEMBERED = 5000


class Teller:
    def __init__(self) -> None:
        self.effects: list[Effect] = []
        self.history: list[str] = []
        self.place: int | None = None  # in the history, while it is open
        self.answering = False  # the first thing said after a key interrupts
        self.fresh = False  # nothing was said since the last message
        self.unwiped = 0  # how many of the latest messages belong on the screen
        self._speaking = self._looking = 0.0

    def say(self, text: str, braille: str | None = None) -> None:
        """A message, which stays in the history."""
        self.remember(text)
        self.echo(text, braille)
        self.fresh = True

    def remember(self, text: str) -> None:
        if self.history[-1:] != [text] or not self.unwiped:
            self.history.append(text)
            self.unwiped += 1
        if len(self.history) > REMEMBERED and self.place is None:
            del self.history[: REMEMBERED // 5]

    def echo(self, text: str, braille: str | None = None) -> None:
        """Where the player is, which is not worth keeping and which the table shows anyway."""
        self.effects.append(Say(text, self.answering, braille))
        self.answering = self.fresh = False
        self._speaking += BREATH + SECONDS_A_LETTER * len(text)

    def refuse(self, text: str) -> None:
        self.cue("refusal")
        self.say(text)

    def cue(self, name: str, pan: float = 0.0) -> None:
        self.effects.append(Cue(name, pan))

    def linger(self, seconds: float) -> None:
        """Time for the eye, and for the animation."""
        self._looking += seconds

    def take_pause(self, speed: str, by_ear: bool, by_eye: bool) -> float:
        """How long the next event must wait for what was just told."""
        seconds = max(self._speaking * by_ear, self._looking * by_eye)
        self._speaking = self._looking = 0.0
        return seconds * SPEEDS[speed]

    def shown(self, count: int = 12) -> tuple[str, ...]:
        end = len(self.history) if self.place is None else self.place + 1
        count = min(count, self.unwiped) if self.place is None else count
        return tuple(self.history[max(0, end - count) : end])
