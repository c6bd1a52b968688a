"""Speech and braille that never hold up the game, and never fail without saying so.

One thread makes the outputs and calls them. A second sleeps until a call is overdue. No call into a screen reader
can be broken off, so it then gives that thread up and starts another.
"""

import contextlib
import re
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

from tricktalk.audio.outputs import system_kinds
from tricktalk.audio.outputs.base import Output, VoiceSettings
from tricktalk.engine.errors import TricktalkError

CALL_SECONDS = 3.0
OPENING_SECONDS = 15.0  # Imports, COM's type libraries, a server starting.
PROBE_SECONDS = 1.0
STEPS = 6

OnChange = Callable[[TricktalkError | None, list[str]], None]


class _Message(NamedTuple):
    text: str
    interrupt: bool
    braille: str
    voice: VoiceSettings


class _GivenUp(BaseException):
    """Ends a thread whose call has returned too late."""


def _plain(text: str) -> str:
    """The text without control characters, which mean something to synthesisers and to C."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]+", " ", text).strip()


class Speech:
    """`on_change(problem, unsaid)` tells of a loss of speech, and `on_change(None, [])` of its return.

    It is called from any thread, in order, and must not block. Whatever is said while speech is down comes back
    through it at once, with the same problem. Nothing starts before the first `say`.

    Speech has returned only when the sentence that `comeback()` gives has got through: a screen reader may run and
    yet refuse to speak.
    """

    def __init__(
        self,
        on_change: OnChange,
        kinds: Callable[[], list[type[Output]]] = system_kinds,
        comeback: Callable[[], str] = lambda: "",
    ) -> None:
        self._on_change, self._kinds, self._comeback = on_change, kinds, comeback
        self._voice = VoiceSettings()
        self._changed = threading.Condition()  # Guards all that follows.
        self._waiting: deque[_Message] = deque()
        self._problem: TricktalkError | None = None
        self._speaker: threading.Thread | None = None
        self._call: tuple[str, float] | None = None  # Whom the speaker is calling, and for how long it may.
        self._stuck: list[str] = []  # Whom the threads that were given up are still calling.
        self._closing_by: float | None = None
        self._closed = False
        self._sent_at = 0.0
        self.output: Output | None = None
        """The output that last spoke."""

    @property
    def speaking(self) -> bool | None:
        """Whether what was said is still being spoken. None where that cannot be told, or not yet."""
        with self._changed:
            return None if self._waiting or self._problem or self.output is None else self.output.speaking

    @property
    def sent_at(self) -> float | None:
        """When the last sentence reached the screen reader. None while one is on its way, as while a library loads."""
        with self._changed:
            return None if self._waiting else self._sent_at

    def configure(self, language: str, system_voice: bool, rate: int) -> None:
        with self._changed:
            self._voice = VoiceSettings(language, system_voice, max(0, min(100, rate)))
            self._changed.notify_all()

    def say(self, text: str, interrupt: bool = False, braille: str | None = None) -> None:
        with self._changed:
            if self._closing_by is not None:
                return
            self._waiting.append(_Message(text, interrupt, text if braille is None else braille, self._voice))
            if self._problem is not None:
                self._report(self._problem)
            elif self._speaker is None:
                self._start_speaker()
                threading.Thread(target=self._watch, name="speech watch", daemon=True).start()
            self._changed.notify_all()

    def close(self, wait: float = 1.0) -> None:
        """Give the last words `wait` seconds to leave. Those that do not are reported as unsaid."""
        with self._changed:
            self._closing_by = time.monotonic() + wait
            self._changed.notify_all()
            if self._speaker is not None and self._problem is None:
                self._changed.wait_for(lambda: self._closed or self._problem, wait)
            if self._waiting:
                self._report(self._stall())
            self._closed = True
            self._changed.notify_all()

    def _report(self, problem: TricktalkError | None) -> None:
        unsaid = [message.text for message in self._waiting if message.text]
        self._waiting.clear()
        news = unsaid or (problem is None) != (self._problem is None)
        self._problem = problem
        self._changed.notify_all()
        if news and not self._closed:
            with contextlib.suppress(RuntimeError):  # The listener's event loop may have ended.
                self._on_change(problem, unsaid)

    def _stall(self) -> TricktalkError:
        name = self._call[0] if self._call else ""
        return TricktalkError("speech-stalled", name=name) if name else TricktalkError("speech-slow")

    # The watching thread

    def _watch(self) -> None:
        with self._changed:
            while not self._closed:
                if self._call is None:
                    self._changed.wait()
                elif self._is_overdue(self._call):
                    self._stuck.append(self._call[0])
                    self._report(self._stall())
                    self._start_speaker()

    def _is_overdue(self, call: tuple[str, float]) -> bool:
        """Whether the call outlasts its time. It waits in steps, so a pause of the whole process counts as one."""
        return not any(
            self._changed.wait_for(lambda: self._closed or self._call is not call, call[1] / STEPS)
            for _ in range(STEPS)
        )

    def _start_speaker(self) -> None:
        self._call = None
        self._speaker = threading.Thread(target=self._run, name="speech", daemon=True)
        self._speaker.start()

    # The speaking thread

    def _run(self) -> None:
        outputs: dict[type[Output], Output | None] = {}
        with contextlib.suppress(_GivenUp):
            while message := self._next():
                try:
                    self._deliver(message, outputs)
                except Exception as fault:
                    with self._changed:
                        self._report(_explain(fault))
            for output in filter(None, outputs.values()):
                with contextlib.suppress(Exception):
                    output.finish(max(0.0, (self._closing_by or 0.0) - time.monotonic()))
            with self._changed:
                self._closed = True
                self._changed.notify_all()

    def _next(self) -> _Message | None:
        """The next message; while speech is down the comeback now and then, as a probe; None at the end."""
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self._problem or self._closing_by is not None)
            if self._problem is None:
                return self._waiting[0] if self._waiting else None
            # A probe that hangs costs a thread, so each one that has doubles the pause.
            before = self._voice, len(self._stuck)
            self._changed.wait_for(
                lambda: self._closing_by is not None or (self._voice, len(self._stuck)) != before,
                PROBE_SECONDS * 2 ** len(self._stuck),
            )
            comeback = self._comeback()
            return _Message(comeback, False, comeback, self._voice) if self._closing_by is None else None

    def _deliver(self, message: _Message, outputs: dict[type[Output], Output | None]) -> None:
        try:
            output = self._speak(message, outputs)
        except TricktalkError:
            raise
        except Exception:  # It may have been restarted or swapped since the last sentence.
            output = self._speak(message, outputs)
        with self._changed:
            self.output, self._sent_at = output, time.monotonic()
            if self._waiting:
                self._waiting.popleft()
            elif self._problem is not None:
                self._report(None)
        if output.has_braille and (cells := _plain(message.braille)):
            with contextlib.suppress(Exception), self._calling(output.name, CALL_SECONDS):
                output.braille(cells)

    def _speak(self, message: _Message, outputs: dict[type[Output], Output | None]) -> Output:
        output = self._choose(message.voice, outputs)
        try:
            with self._calling(output.name, CALL_SECONDS):
                output.tune(message.voice)
                if (text := _plain(message.text)) or message.interrupt:
                    output.speak(text, interrupt=message.interrupt)
        except TricktalkError:
            raise
        except Exception:
            del outputs[type(output)]  # A COM object does not outlive its screen reader.
            raise
        return output

    def _choose(self, voice: VoiceSettings, outputs: dict[type[Output], Output | None]) -> Output:
        """The first active output. It is chosen for every sentence, so a screen reader takes over when it starts."""
        with self._calling("", OPENING_SECONDS):
            kinds = self._kinds()
        problem = TricktalkError("speech-no-voice" if voice.system_voice else "speech-no-reader")
        for kind in sorted(kinds, key=lambda kind: kind.name in self._stuck):
            if kind.system_output and not voice.system_voice:
                continue
            if kind not in outputs:
                outputs[kind] = None
                with contextlib.suppress(Exception), self._calling(kind.name, OPENING_SECONDS):
                    outputs[kind] = kind()
            try:
                with self._calling(kind.name, OPENING_SECONDS if kind.slow_to_open else CALL_SECONDS):
                    if (output := outputs[kind]) and output.is_active():
                        return output
            except TricktalkError as reason:
                problem = reason
            except Exception:  # One broken library must not hide the screen readers after it.
                continue
        raise problem

    @contextlib.contextmanager
    def _calling(self, name: str, seconds: float) -> Iterator[None]:
        with self._changed:
            self._call = name, seconds
            self._changed.notify_all()
        try:
            yield
        finally:
            with self._changed:
                if threading.current_thread() is not self._speaker:
                    self._stuck.remove(name)
                    self._changed.notify_all()
                    raise _GivenUp
                self._call = None


def _explain(fault: Exception) -> TricktalkError:
    if isinstance(fault, TricktalkError):
        return fault
    return TricktalkError("speech-failed", reason=str(fault) or type(fault).__name__)
