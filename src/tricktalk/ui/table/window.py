"""The table on a terminal: it draws when told to, and keeps a timer only while something moves."""

import asyncio
import os
from contextlib import suppress
from time import monotonic

from msgspec.structs import replace
from prompt_toolkit.output import Output

from tricktalk.app.panels.screen import Click, Screen
from tricktalk.app.telling.announcer import SPEEDS
from tricktalk.ui.table.canvas import Canvas
from tricktalk.ui.table.frame import drawn, is_cramped
from tricktalk.ui.table.motion import Animator
from tricktalk.ui.table.painter import REORDER, Painter
from tricktalk.ui.table.themes import terminal_depth

FRAME_SECONDS = 1 / 50
# Clicks, their longer form, and focus. prompt_toolkit would ask for every movement too, and keep an idle table awake.
MOUSE_MODES = 1000, 1006, 1004


class TableWindow:
    def __init__(self, output: Output) -> None:
        self._output, self._depth = output, terminal_depth()
        self._painter, self._animator = Painter(), Animator()
        self._screen: Screen | None = None
        self._canvas: Canvas | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._open = self._mouse = False
        self._has_suits = b"?" not in "♠▄╭".encode(output.encoding(), "replace")

    def open(self) -> None:
        if not self._open:
            self._open = True
            self._output.enter_alternate_screen()
            self._output.disable_autowrap()
            self._output.flush()
            self._painter.forget()

    def close(self) -> None:
        self._stop_timer()
        if self._open:
            self._open = False
            self._output.write_raw(f"\x1b[0m\x1b[?25h{REORDER}")
            self._use_mouse(False)
            self._output.enable_autowrap()
            self._output.quit_alternate_screen()
            self._output.flush()

    def show(self, screen: Screen) -> None:
        self._use_mouse(self._open and screen.settings.mouse)
        self._screen = screen if self._has_suits else replace(screen, settings=screen.settings | {"ascii": True})
        pace = SPEEDS[screen.settings.speed] if screen.settings.animation else 0
        self._animator.follow(screen.scene, monotonic(), pace)
        self._draw()

    def resized(self) -> None:
        self._painter.forget()
        self._draw()

    @property
    def cramped(self) -> bool:
        return is_cramped(*self._size())

    def target(self, x: int, y: int) -> Click | None:
        return self._canvas.target(x, y) if self._canvas else None

    def _use_mouse(self, wanted: bool) -> None:
        if wanted != self._mouse:
            self._mouse = wanted
            self._output.write_raw("".join(f"\x1b[?{mode}{'h' if wanted else 'l'}" for mode in MOUSE_MODES))
            self._output.flush()

    def _size(self) -> tuple[int, int]:
        """The terminal's size, from the system if it tells: on Windows prompt_toolkit leaves the last column out."""
        with suppress(OSError, NotImplementedError):
            columns, rows = os.get_terminal_size(self._output.fileno())
            if columns and rows:
                return columns, rows
        size = self._output.get_size()
        return size.columns, size.rows

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _draw(self) -> None:
        self._stop_timer()
        if not (self._open and self._screen):
            return
        began = monotonic()
        motions = self._animator.at(began)
        self._canvas = drawn(self._screen, *self._size(), self._depth, motions)
        if changes := self._painter.changes(self._canvas):
            self._output.write_raw(changes)
            self._output.flush()
        if motions:
            # However slow the terminal, keys get their turn between two frames.
            delay = max(began + FRAME_SECONDS - monotonic(), 0.002)
            self._timer = asyncio.get_running_loop().call_later(delay, self._draw)
