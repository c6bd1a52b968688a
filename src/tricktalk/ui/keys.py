"""prompt_toolkit's key presses, as the keys, pastes and clicks that the player meant."""

import asyncio
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from prompt_toolkit.input import Input, create_input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from tricktalk.app.layouts import hotkey

# How long an Escape or a lam may yet turn out to be the start of something longer.
PATIENCE = 0.04
ALEFS = ("ا", "أ", "إ", "آ")

NAMES: dict[str, str] = {
    Keys.Up: "up",
    Keys.Down: "down",
    Keys.Left: "left",
    Keys.Right: "right",
    Keys.Tab: "tab",
    Keys.BackTab: "backtab",
    Keys.Home: "home",
    Keys.End: "end",
    Keys.Enter: "enter",
    Keys.ControlJ: "enter",
    Keys.Escape: "escape",
    Keys.Backspace: "backspace",
    Keys.PageUp: "pageup",
    Keys.PageDown: "pagedown",
    Keys.F1: "f1",
    Keys.F2: "f2",
    Keys.ControlC: "quit",
    Keys.ControlL: "redraw",
}


class Paste(NamedTuple):
    text: str


class Mouse(NamedTuple):
    """A press of the left button, in cells from 0."""

    x: int
    y: int


class Wheel(NamedTuple):
    down: bool


Meant = str | Paste | Mouse | Wheel


def meant(presses: list[KeyPress]) -> Iterator[Meant]:
    """Presses that arrived together. An Escape before another key is that key's Alt."""
    waiting = _joined(presses)[::-1]
    while waiting:
        press = waiting.pop()
        if press.key == Keys.Escape and waiting and waiting[-1].key not in (Keys.Escape, Keys.ControlC):
            yield from _after_escape(waiting)
        elif press.key == Keys.BracketedPaste:
            yield Paste(press.data)
        elif press.key in (Keys.Vt100MouseEvent, Keys.WindowsMouseEvent):
            yield from _mouse(press.data)
        elif press.key in NAMES:
            yield NAMES[press.key]
        elif not isinstance(press.key, Keys) and press.key.isprintable():
            yield press.key


def _joined(presses: list[KeyPress]) -> list[KeyPress]:
    """A lam and an alef at once are one Arabic key, and a return and a line feed one Enter."""
    joined: list[KeyPress] = []
    for before, press in zip(["", *(press.key for press in presses)], presses, strict=False):
        if before == "ل" and press.key in ALEFS:
            joined[-1] = KeyPress("a")
            joined[-1].key = before + press.key
        elif (before, press.key) != (Keys.Enter, Keys.ControlJ):
            joined.append(press)
    return joined


def _after_escape(waiting: list[KeyPress]) -> Iterator[Meant]:
    key = waiting.pop().key
    if key == "[":
        # A sequence that prompt_toolkit does not know, whose digits and last letter are no hotkeys.
        while waiting and not re.fullmatch("[@-~]", waiting.pop().key):
            pass
    elif key == "O" and waiting:
        waiting.pop()  # The keypad.
    elif hotkey(key) == "o":
        yield "alt+o"


def _mouse(data: str) -> Iterator[Meant]:
    if found := re.fullmatch(r"\x1b\[<(\d{1,5});(\d{1,5});(\d{1,5})M", data):
        button, x, y = map(int, found.groups())
    elif found := re.fullmatch(r"\x1b\[M(.)(.)(.)", data, re.DOTALL):
        button, x, y = (ord(letter) - 32 for letter in found.groups())
    elif found := re.fullmatch(r"(?:LEFT;MOUSE_DOWN|\w+;SCROLL_(UP|DOWN));(\d+);(\d+)", data):
        button, x, y = {None: 0, "UP": 64, "DOWN": 65}[found[1]], int(found[2]) + 1, int(found[3]) + 1
    else:
        return
    if button == 0:
        yield Mouse(x - 1, y - 1)
    elif button in (64, 65):
        yield Wheel(down=button == 65)


class Keyboard:
    """Reads without an Application, which would write escape sequences on every key."""

    def __init__(self, take: Callable[[Meant], object]) -> None:
        self._take = take
        self._held: list[KeyPress] = []
        self._timer: asyncio.TimerHandle | None = None

    @contextmanager
    def listening(self) -> Iterator[None]:
        source = create_input()
        with source.raw_mode(), source.attach(lambda: self._read(source)):
            try:
                yield
            finally:
                if self._timer:
                    self._timer.cancel()

    def _read(self, source: Input) -> None:
        self._held += source.read_keys()
        if source.closed:
            self._take("quit")
            return
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(PATIENCE, self._flush, source)
        if not self._held or self._held[-1].key != "ل":
            self._pass_on()

    def _flush(self, source: Input) -> None:
        self._held += source.flush_keys()
        self._pass_on()

    def _pass_on(self) -> None:
        presses, self._held = self._held, []
        for thing in meant(presses):
            self._take(thing)
