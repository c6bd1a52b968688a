"""One event loop owns the controller, the terminal and the database, and carries out the controller's effects."""

from __future__ import annotations

import asyncio
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from functools import partial
from typing import TYPE_CHECKING

from tricktalk.app import inputs
from tricktalk.app.controller import App
from tricktalk.app.effects import Cue, Effect, Quit, Say, Wait, Work
from tricktalk.app.layouts import hotkey
from tricktalk.engine.errors import TricktalkError
from tricktalk.ui import terminal
from tricktalk.ui.display import Display

if TYPE_CHECKING:
    from tricktalk.audio.sounds import Sounds
    from tricktalk.ui.child import Child
    from tricktalk.ui.keys import Meant
    from tricktalk.ui.voice import Voice

SIZE_POLL = 0.25


class Runner:
    """Speech, sounds and the child process are each made when they are first needed, and closed at the end."""

    def __init__(self, app: App) -> None:
        self._app, self._display = app, Display(app)
        self._loop = asyncio.new_event_loop()
        self._ended: asyncio.Future[None] = self._loop.create_future()
        self._closing = ExitStack()
        self._timer: asyncio.TimerHandle | None = None
        self._voice: Voice | None = None
        self._sounds: Sounds | None = None
        self._child: Child | None = None
        self._line_wanted = threading.Semaphore(0)
        self._reading = False
        self._clicked: tuple[object, float] = None, 0.0

    def run(self, start: Callable[[], object]) -> int:
        self._loop.set_exception_handler(lambda _, context: self._end(context.get("exception")))
        try:
            with self._closing:
                try:
                    self._loop.run_until_complete(self._main(start))
                except Exception as error:
                    if self._voice and not isinstance(error, TricktalkError | OSError):
                        self._voice.say(Say(self._app.words("crashed"), interrupt=True))
                    raise
        finally:
            self._loop.close()
        return 0

    async def _main(self, start: Callable[[], object]) -> None:
        with ExitStack() as terminal_state:
            self._watch_signals()
            if self._app.typed:
                threading.Thread(target=self._read_lines, name="lines", daemon=True).start()
            else:
                from tricktalk.ui.keys import Keyboard

                terminal_state.enter_context(Keyboard(self._take).listening())
            terminal_state.callback(self._display.close)
            self._display.open()
            self._do(start)
            await self._ended

    def _end(self, error: BaseException | None = None) -> None:
        if self._ended.done():
            return
        if error:
            self._ended.set_exception(error)
        else:
            self._ended.set_result(None)

    # In

    def _soon(self, action: Callable[[], object]) -> None:
        """From any thread."""
        with suppress(RuntimeError):  # The loop has closed.
            self._loop.call_soon_threadsafe(self._do, action)

    def _do(self, action: Callable[[], object]) -> None:
        if self._ended.done():
            return
        spoke = self._app.speaks
        for effect in self._app.doing(action):
            self._display.follow()
            self._perform(effect, spoke)
        self._display.follow()
        self._display.draw()
        if self._app.typed and self._app.awaits_line and not self._reading:
            self._reading = True
            self._line_wanted.release()

    def _take(self, thing: Meant) -> None:
        from tricktalk.ui.keys import Mouse, Paste, Wheel

        app, table, now = self._app, self._display.table, time.monotonic()
        match thing:
            case "quit":
                self._end()
            case "redraw":
                self._resized()
            case str() if table and table.cramped and not app.speaks:
                self._when_cramped(hotkey(thing))
            case str():
                self._do(partial(inputs.press, app, thing, now))
            case Paste(text):
                self._do(partial(inputs.paste, app, text))
            case Wheel(down) if table:
                self._do(partial(inputs.scroll, app, down))
            case Mouse(x, y) if table and (target := table.target(x, y)):
                # The second half of a double click would land on whatever has taken that place.
                place, when = self._clicked
                if place != thing or now > when + inputs.DOUBLE_ENTER:
                    self._clicked = thing, now
                    self._do(partial(inputs.click, app, target, now))

    def _when_cramped(self, key: str) -> None:
        """Nothing may happen unseen."""
        if key == "enter":
            self._do(self._give_up_table)
        elif key == "q":
            self._do(self._app.quit)

    def _give_up_table(self) -> None:
        self._app.preferences.override(view="text")
        self._app.locate()

    def _read_lines(self) -> None:
        """A line is read only when the game waits for the player, so a script never outruns the bots."""
        from tricktalk.ui.lines import typed_lines

        lines: Iterator[str] = typed_lines()
        try:
            while self._line_wanted.acquire():
                self._soon(partial(self._take_line, next(lines)))
        except StopIteration:
            self._soon(self._app.end)
        except Exception as error:
            self._soon(partial(self._end, error))

    def _take_line(self, text: str) -> None:
        self._reading = False
        inputs.line(self._app, text)

    def _watch_signals(self) -> None:
        if sys.platform == "win32":
            signal.signal(signal.SIGINT, lambda *_: self._soon(self._end))
            if self._app.can_draw:
                self._poll_size(None)
        else:
            for ending in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
                self._loop.add_signal_handler(ending, self._end)
            self._loop.add_signal_handler(signal.SIGWINCH, self._resized)

    def _poll_size(self, before: object) -> None:
        """Windows has no signal for it."""
        from shutil import get_terminal_size

        size = get_terminal_size()
        if size != before:
            self._resized()
        self._loop.call_later(SIZE_POLL, self._poll_size, size)

    def _resized(self) -> None:
        if self._display.table:
            self._display.table.resized()

    # Out

    def _perform(self, effect: Effect, spoke: bool) -> None:
        """The answer to the key that silences the table is the last thing spoken."""
        app = self._app
        match effect:
            case Say():
                self._display.write(effect.text)
                if app.speaks or (spoke and app.view == "table"):
                    self._speaker().say(effect)
            case Cue(name, pan) if app.settings["sounds"] and (terminal.has_person() or app.speaks):
                self._player().play(name, pan, int(app.settings["volume"]))
            case Wait(seconds):
                if self._timer:
                    self._timer.cancel()
                self._timer = self._loop.call_later(seconds, self._do, app.tick)
            case Work():
                self._worker().give(effect)
            case Quit():
                self._end()

    def _speaker(self) -> Voice:
        if self._voice is None:
            from tricktalk.ui.voice import Voice

            self._voice = Voice(self._app, self._soon)
            self._closing.callback(self._voice.close)
        return self._voice

    def _player(self) -> Sounds:
        if self._sounds is None:
            from tricktalk.audio.sounds import Sounds

            self._sounds = Sounds()
            self._closing.callback(self._sounds.close)
        return self._sounds

    def _worker(self) -> Child:
        if self._child is None:
            from tricktalk.ui.child import Child

            self._child = Child(
                done=lambda ticket, result: self._soon(partial(self._app.jobs.finish, ticket, result)),
                lost=lambda: self._soon(self._app.lose_search),
            )
            self._closing.callback(self._child.close)
        return self._child
