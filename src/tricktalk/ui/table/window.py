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
from tricktalk.ui.table.frame import drawn, has_felt, is_cramped
from tricktalk.ui.table.motion import Animator
from tricktalk.ui.table.painter import REORDER, Painter
from tricktalk.ui.table.themes import terminal_depth
from tricktalk.ui.terminal import has_blocks

FRAME_SECONDS = 1 / 50
# Clicks, their longer form, and focus. prompt_toolkit would ask for every movement too, and keep an idle table awake.
MOUSE_MODES = 1000, 1006, 1004


def _texts(screen: Screen) -> object:
    """What there is to read, of all that may need more than a page."""
    panel = screen.panel and (screen.panel.title, screen.panel.lines, screen.index)
    return panel, screen.answer or screen.messages[-1:], screen.others and screen.others.chat[-1:]


class TableWindow:
    def __init__(self, output: Output) -> None:
        self._output, self._depth = output, terminal_depth()
        self._painter, self._animator = Painter(), Animator()
        self._screen: Screen | None = None
        self._canvas: Canvas | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._open = self._mouse = False
        self._page = 0  # of a text that does not fit
        self._has_blocks = has_blocks(output.encoding())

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
        if self._screen and _texts(screen) != _texts(self._screen):
            self._page = 0
        self._screen = screen if self._has_blocks else replace(screen, settings=screen.settings | {"ascii": True})
        moves = screen.settings.animation and has_felt(screen.settings, *self._size())
        pace = SPEEDS[screen.settings.speed] if moves else 0
        self._animator.follow(screen.scene, monotonic(), pace)
        self._draw()

    def resized(self) -> None:
        self._painter.forget()
        self._draw()

    @property
    def cramped(self) -> bool:
        return is_cramped(*self._size())

    @property
    def has_pages(self) -> bool:
        return self._canvas is not None and self._canvas.has_pages

    def turn_page(self) -> None:
        self._page += 1
        self._draw()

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
        self._canvas = drawn(self._screen, *self._size(), self._depth, motions, self._page)
        if changes := self._painter.changes(self._canvas):
            self._output.write_raw(changes)
            self._output.flush()
        if motions:
            # However slow the terminal, keys get their turn between two frames.
            delay = max(began + FRAME_SECONDS - monotonic(), 0.002)
            self._timer = asyncio.get_running_loop().call_later(delay, self._draw)
