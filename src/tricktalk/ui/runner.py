"""One event loop owns the controller, the terminal and the database, and carries out the controller's effects."""

from __future__ import annotations

import asyncio
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from tricktalk.app.controller import App
from tricktalk.app.effects import After, Copy, Cue, Effect, Load, Quit, Say, Wait, Work
from tricktalk.app.input import keys, lines
from tricktalk.app.input.jobs import WARM_UP
from tricktalk.app.input.layouts import hotkey
from tricktalk.app.panels.screen import TURN_PAGE
from tricktalk.bots.levels import warm_up
from tricktalk.engine.errors import TricktalkError
from tricktalk.ui import terminal
from tricktalk.ui.display import Display
from tricktalk.ui.held_keys import IGNORED
from tricktalk.ui.say_again import Unheard
from tricktalk.ui.signals import Signals
from tricktalk.ui.timer import Timer

if TYPE_CHECKING:
    from tricktalk.audio.sounds import Sounds
    from tricktalk.net.network import Network
    from tricktalk.ui.child import Child
    from tricktalk.ui.key_decoder import Meant, Paste
    from tricktalk.ui.voice import Voice

FROZEN = 2.0  # seconds without an answer, as when another program has locked the database
BEFORE_LOADING = 0.1  # so that the first sentence is out


class Runner:
    """Speech, sounds and the child process are each made when they are first needed, and closed at the end."""

    def __init__(self, app: App) -> None:
        self._app, self._display = app, Display(app)
        self._loop = asyncio.new_event_loop()
        self._ended: asyncio.Future[None] = self._loop.create_future()
        self._closing = ExitStack()
        self._timer = Timer(self._loop, partial(self._do, app.tick), self._speaking, self._sent_at)
        self._voice: Voice | None = None
        self._sounds: Sounds | None = None
        self._child: Child | None = None
        self._network: Network | None = None
        self._line_wanted = threading.Semaphore(0)
        self._reading = False
        self._terminal = ExitStack()
        self._signals = Signals(
            self._loop, self._end, self._resized, None if app.audience.typed else self._away, self._back
        )
        self._unheard = Unheard()
        self._answered = False  # whether the latest key had any effect
        app.network = self._links

    def run(self, start: Callable[[], object], welcome: Callable[[], bool] | None = None) -> int:
        """`welcome` asks the first launch's questions, and returns False if the player leaves."""
        self._loop.set_exception_handler(lambda _, context: self._end(context.get("exception")))
        try:
            with self._closing:
                try:
                    self._loop.run_until_complete(self._main(start, welcome))
                except Exception as error:
                    if self._voice and not isinstance(error, TricktalkError | OSError):
                        self._voice.say(Say(self._app.words("crashed"), interrupt=True))
                    raise
        finally:
            self._loop.close()
        return 0

    async def _main(self, start: Callable[[], object], welcome: Callable[[], bool] | None) -> None:
        if welcome:
            # The search compiles while the player answers. The loop is held, so the result waits for the game.
            self._worker().give(Work(WARM_UP, warm_up))
            if not welcome():
                return
        with self._terminal:
            self._signals.watch()
            if self._app.audience.typed:
                threading.Thread(target=self._read_lines, name="lines", daemon=True).start()
            self._take_terminal()
            self._do(start)
            try:
                await self._ended
            finally:
                await self._hang_up()

    async def _hang_up(self) -> None:
        """However the game ends, the others at a table are told."""
        if self._network:
            if self._app.friends:
                self._app.friends.leave()
            if self._app.presence:
                self._app.presence.online.close()
            await self._network.close()

    def _take_terminal(self) -> None:
        if not self._app.audience.typed:
            from tricktalk.ui.keyboard import Keyboard

            panels, runs = self._app.panels, self._app.runs
            keyboard = Keyboard(
                self._take,
                self._hotkey,
                typing=lambda: panels.kind == "field",
                in_word=lambda: bool(runs.letters or runs.recent),
            )
            self._terminal.enter_context(keyboard.listening())
        self._terminal.callback(self._display.close)
        self._display.open()

    @contextmanager
    def _away(self) -> Iterator[None]:
        """While the game is suspended, the terminal is the shell's."""
        self._terminal.close()
        yield
        if not self._ended.done():
            self._take_terminal()
            self._display.follow()
            self._display.draw()

    def _back(self) -> None:
        self._do(self._app.locate)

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
        spoke, playing, began = self._app.audience.speaks, self._app.presenter, time.monotonic()
        for effect in self._app.doing(action, began):
            self._display.follow()
            self._perform(effect, spoke)
            self._answered |= not isinstance(effect, After)
        if playing and (now := time.monotonic()) > began + FROZEN:
            self._app.enter_guard.start(now)  # An Enter pressed meanwhile was meant for what went before.
        self._display.follow()
        if self._network:
            self._loop.call_soon(self._display.draw)  # What is for the others goes out first.
        else:
            self._display.draw()
        if self._app.audience.typed and self._app.awaits_line and not self._reading:
            self._reading = True
            self._line_wanted.release()

    def _take(self, thing: Meant, when: float) -> None:
        from tricktalk.ui.key_decoder import Mouse, Paste, Wheel

        app, table = self._app, self._display.table
        is_text = isinstance(thing, Paste) or (isinstance(thing, str) and len(thing) == 1)
        self._unheard.pressed(when, in_word=app.runs.is_run or bool(app.runs.letters and is_text))
        match thing:
            case "quit":
                self._end()
            case str() | Paste():
                self._take_key(thing, when)
            case Wheel(down) if table and app.settings.mouse:
                self._do(partial(keys.scroll, app, down))
            case Mouse(x, y) if table and app.settings.mouse and (target := table.target(x, y)):
                if target == TURN_PAGE:
                    table.turn_page()
                else:
                    self._do(partial(keys.click, app, target, when))

    def _take_key(self, key: str | Paste, when: float) -> None:
        from tricktalk.ui.key_decoder import Paste

        app, table = self._app, self._display.table
        self._display.key_pressed()
        self._answered = False
        match key:
            case "redraw":
                self._resized()
            case "suspend":
                self._answered = self._signals.suspend()
            case _ if table and table.cramped and not app.audience.speaks:
                self._do(partial(self._when_cramped, key))
            case " " if table and table.has_pages and not (app.panels.top_field or app.runs.letters):
                table.turn_page()
            case Paste(text, marked):
                self._do(partial(keys.paste, app, text, marked))
            case str() if key != IGNORED:
                self._do(partial(keys.press, app, key, when))
            case _:
                self._do(app.runs.end)
        is_to_come = app.runs.letters or app.announcer.answer_is_late  # Letters are answered when they end.
        if app.audience.speaks and not (self._answered or is_to_come):
            for say in self._unheard.after_no_answer():
                self._speak(say)

    def _hotkey(self, typed: str) -> str:
        return hotkey(typed, self._app.settings.keyboard)

    def _when_cramped(self, key: str | Paste) -> None:
        """Nothing may happen unseen. Q quits, unless it is part of a word."""
        runs = self._app.runs
        if key == "enter":
            runs.end()
            self._give_up_table()
        elif isinstance(key, str) and len(key) == 1:
            quits = self._hotkey(key) == "q" and not runs.joins(key, "")
            runs.add_hotkey(key, "", None, at_end=self._app.quit if quits else None)

    def _give_up_table(self) -> None:
        self._app.preferences.override(view="text")
        self._app.locate()

    def _read_lines(self) -> None:
        """A line is read only when the game waits for the player, so a script never outruns the bots."""
        from tricktalk.ui.lines import typed_lines

        typed: Iterator[str] = typed_lines()
        try:
            while self._line_wanted.acquire():
                self._soon(partial(self._take_line, next(typed)))
        except StopIteration:
            self._soon(self._app.end)
        except Exception as error:
            self._soon(partial(self._end, error))

    def _take_line(self, text: str) -> None:
        self._reading = False
        lines.take_line(self._app, text)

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
                if app.audience.speaks or (spoke and app.audience.view == "table"):
                    cuts_off = effect.refusal and effect.interrupt and not app.audience.typed
                    for say in (effect, *(self._unheard.after_refusal(effect, time.monotonic()) if cuts_off else ())):
                        self._speak(say)
            case Cue(name, pan) if app.settings.sounds and (terminal.has_person() or app.audience.speaks):
                self._player().play(name, pan, app.settings.volume)
            case Wait():
                self._timer.start(effect)
            case Work():
                self._worker().give(effect)
            case After(seconds, action):
                self._loop.call_later(seconds, self._do, action)
            case Load():
                self._loop.call_later(
                    BEFORE_LOADING, threading.Thread(target=self._load, args=[effect], daemon=True).start
                )
            case Copy(text):
                self._display.copy(text)
            case Quit(fault):
                self._end(fault)

    def _load(self, load: Load) -> None:
        """Where it cannot be loaded, the player is told when they ask for it."""
        with suppress(ImportError, OSError):
            import_module(load.module)
            self._soon(load.then)

    def _links(self) -> Network:
        if self._network is None:
            from tricktalk.net.network import Network

            self._network = Network(self._do)
        return self._network

    def _speak(self, say: Say) -> None:
        self._unheard.add(say, time.monotonic(), after_silence=self._speaking() is False)
        self._speaker().say(say)

    def _speaking(self) -> bool | None:
        return self._voice.speaking if self._voice else None

    def _sent_at(self) -> float | None:
        return self._voice.sent_at if self._voice else 0.0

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
                lost=lambda: self._soon(self._app.jobs.lose),
            )
            self._closing.callback(self._child.close)
        return self._child
