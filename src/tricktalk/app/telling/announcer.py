"""Everything that is said passes here, to be remembered and paced."""

from tricktalk.app.effects import Cue, Effect, ForSpeech, Say, Wait
from tricktalk.narration.script import unvowelled
from tricktalk.options import Speed

SPEEDS = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.0}
# Most screen readers do not say when they have finished, so reckon with about 200 words a minute.
SECONDS_A_LETTER, BREATH = 0.05, 0.2
REMEMBERED = 5000


class Announcer:
    def __init__(self) -> None:
        self.effects: list[Effect] = []
        self.transcript: list[str] = []
        self.place: int | None = None  # in the transcript, while it is open
        self.answering = False  # the first thing said after a key interrupts
        self.answer_is_late = False  # it comes over a link, after the key is done
        self._refusing = False  # the next thing said is a refusal
        self.fresh = False  # nothing was said since the last message
        self.unwiped = 0  # how many of the latest messages belong on the screen
        self.last_answer = ""  # to a key that asks; it stays on the screen until the next key
        self.has_news = False  # there has been a message since the last key
        self._held = 0  # how many of the latest messages stay on the screen at the next wipe
        self._speaking = self._looking = 0.0

    def say(self, text: str, braille: str | None = None) -> None:
        """A message, which stays in the transcript."""
        self.remember(text)
        self.echo(text, braille)
        self.fresh = True

    def answer(self, text: str, braille: str | None = None) -> None:
        """A message that the player has asked for."""
        self.say(text, braille)
        self.last_answer = text

    def remember(self, text: str) -> None:
        self.has_news = True
        if self.transcript[-1:] != [text] or not self.unwiped:
            self.transcript.append(text)
            self.unwiped += 1
            self._held += bool(self._held)
        if len(self.transcript) > REMEMBERED and self.place is None:
            del self.transcript[: REMEMBERED // 5]

    def echo(self, text: str, braille: str | None = None) -> None:
        """Where the player is, which is not worth keeping and which the table shows anyway."""
        self.effects.append(Say(text, self.answering or self.answer_is_late, braille, self._refusing))
        self.answering = self.answer_is_late = self.fresh = self._refusing = False
        self._speaking += BREATH + SECONDS_A_LETTER * len(unvowelled(text))

    def pass_over(self, text: str) -> None:
        """A message that is no news to the listener. The next one answers the key in its place, after a breath."""
        self.remember(text)
        self.answer_later()
        self._speaking += BREATH

    def refuse(self, text: str) -> None:
        self.begin_refusal()
        self.say(text)

    def begin_refusal(self) -> None:
        self.cue("refusal")
        self._refusing = True

    def cue(self, name: str, pan: float = 0.0) -> None:
        self.effects.append(Cue(name, pan))

    def request(self, effect: Effect) -> None:
        """Anything else for the runner to do, in its turn among the sentences."""
        self.effects.append(effect)

    def take_effects(self) -> list[Effect]:
        effects, self.effects = self.effects, []
        return effects

    def take_as_seen(self) -> None:
        """The player has pressed a key, so the screen need keep nothing for them."""
        self.last_answer, self.has_news = "", False

    def expect_answer(self) -> None:
        """The player has asked for something, so what is said next interrupts."""
        self.answering, self.answer_is_late = True, False

    def answer_later(self) -> None:
        """Unless the key has been answered already."""
        self.answer_is_late |= self.answering

    def answered(self) -> None:
        self.answering = False

    def wipe(self) -> None:
        """What was said so far leaves the screen, and stays in the transcript."""
        self.unwiped, self._held, self.last_answer = min(self.unwiped, self._held), 0, ""

    def hold(self) -> None:
        """The last message says why the table is about to be cleared, so it outlasts that."""
        self._held = self._held or 1

    def turn_to(self, place: int | None) -> None:
        """A place in the transcript, or None to close it."""
        self.place = place

    def linger(self, seconds: float) -> None:
        """Time for the eye, and for the animation."""
        self._looking += seconds

    def take_pause(self, speed: Speed, by_ear: bool, by_eye: bool) -> Wait | None:
        """How long the next event must wait for what was just told."""
        pace = SPEEDS[speed]
        speaking, looking = pace * self._speaking * by_ear, pace * self._looking * by_eye
        self._speaking = self._looking = 0.0
        seconds = max(speaking, looking)
        if not speaking:
            return Wait(seconds) if seconds else None
        # A slow voice does not hold up a fast game, nor does a screen reader that never stops hold up any.
        most = seconds if speed == "fast" else 4 * seconds
        return Wait(seconds, ForSpeech(looking, most, BREATH * pace**2))

    def shown(self, count: int = 12) -> tuple[str, ...]:
        end = len(self.transcript) if self.place is None else self.place + 1
        count = min(count, self.unwiped) if self.place is None else count
        return tuple(self.transcript[max(0, end - count) : end])
