"""Sentences on their way to speech and braille, and back to the screen if speech fails."""

from collections import deque
from collections.abc import Callable

from tricktalk.app.controller import App
from tricktalk.app.effects import Say
from tricktalk.audio.speech import OPENING_SECONDS, Speech
from tricktalk.engine.errors import TricktalkError
from tricktalk.narration.script import unvowelled
from tricktalk.ui.screen_readers import hush_cursor_line
from tricktalk.ui.terminal import write_line

GOODBYE_SECONDS = 3.0


class Voice:
    """`soon(action)` has the controller do something, and may be called from any thread."""

    def __init__(self, app: App, soon: Callable[[Callable[[], object]], object]) -> None:
        self._app, self._soon = app, soon
        self._speech = Speech(self._changed, comeback=lambda: self._comeback if app.audience.speaks else "")
        self._comeback = ""  # made here, because the speech thread asks for it
        self._news: deque[tuple[TricktalkError | None, list[str]]] = deque()
        self._down = False
        self._tuning: tuple[str, bool, int] | None = None

    @property
    def speaking(self) -> bool | None:
        return self._speech.speaking if self._app.audience.speaks else None

    @property
    def sent_at(self) -> float | None:
        return self._speech.sent_at

    def say(self, say: Say) -> None:
        settings = self._app.settings
        tuning = settings.language, settings.system_voice, settings.voice_rate
        if tuning != self._tuning:
            self._tuning, self._comeback = tuning, self._app.words("speech-back")
            self._speech.configure(*tuning)
        # In braille each vowel mark would take a cell of its own.
        self._speech.say(say.text, say.interrupt, unvowelled(say.text if say.braille is None else say.braille))

    def close(self) -> None:
        # A script can end before speech has started, and a system voice ends with us. Ctrl+C waits for neither.
        last_words = OPENING_SECONDS if self._app.audience.typed else GOODBYE_SECONDS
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
                if app.audience.view == "speech":
                    hush_cursor_line()
                if app.audience.speaks:
                    app.announcer.remember(self._comeback)
                    app.locate()
            elif app.audience.view == "speech":
                if not was_down:
                    write_line(app.words("speech-gone", reason=app.words.problem(problem)))
                for text in unsaid:
                    write_line(text)
            elif app.audience.speaks and not was_down:
                app.announcer.remember(app.words("speech-gone-table", reason=app.words.problem(problem)))
