"""Sentences on their way to speech and braille, and back to the screen if speech fails."""

from collections import deque
from collections.abc import Callable

from tricktalk.app.controller import App
from tricktalk.app.effects import Say
from tricktalk.audio.speech import OPENING_SECONDS, Speech
from tricktalk.engine.errors import TricktalkError
from tricktalk.ui.quirks import hush_cursor_line
from tricktalk.ui.terminal import write_line

GOODBYE_SECONDS = 3.0


class Voice:
    """`soon(action)` has the controller do something, and may be called from any thread."""

    def __init__(self, app: App, soon: Callable[[Callable[[], object]], object]) -> None:
        self._app, self._soon = app, soon
        self._speech = Speech(self._changed)
        self._news: deque[tuple[TricktalkError | None, list[str]]] = deque()
        self._down = False
        self._tuning: tuple[str, bool, int] | None = None

    def say(self, say: Say) -> None:
        settings = self._app.settings
        tuning = str(settings["language"]), bool(settings["system_voice"]), int(settings["voice_rate"])
        if tuning != self._tuning:
            self._tuning = tuning
            self._speech.configure(*tuning)
        self._speech.say(*say)

    def close(self) -> None:
        # A script can end before speech has started, and a system voice ends with us. Ctrl+C waits for neither.
        last_words = OPENING_SECONDS if self._app.typed else GOODBYE_SECONDS
        self._speech.close(last_words if self._app.ended else 1.0)
        self._pass_on_news()

    def _changed(self, problem: TricktalkError | None, unsaid: list[str]) -> None:
        self._news.append((problem, unsaid))
        self._soon(self._pass_on_news)

    def _pass_on_news(self) -> None:
        app = self._app
        while self._news:
            problem, unsaid = self._news.popleft()
            was_down, self._down = self._down, problem is not None
            if problem is None:
                if app.view == "speech":
                    hush_cursor_line()
                if app.speaks:
                    app.teller.say(app.words("speech-back"))
                    app.locate()
            elif app.view == "speech":
                if not was_down:
                    write_line(app.words("speech-gone", reason=app.words.problem(problem)))
                for text in unsaid:
                    write_line(text)
            elif app.speaks and not was_down:
                app.teller.remember(app.words("speech-gone-table", reason=app.words.problem(problem)))
