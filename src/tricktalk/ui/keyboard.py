"""Reads the terminal, and passes on what the player meant."""

import asyncio
import math
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from time import monotonic

from prompt_toolkit.input import Input, create_input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from tricktalk.app.features.commands import BY_KEY
from tricktalk.ui.held_keys import HeldKeys
from tricktalk.ui.key_decoder import PASTE_END, PASTE_START, Decoder, Focus, Meant, Mouse

# These act once, however long they are held. All others repeat.
ONCE_A_PRESS = {"enter", *(key for key, command in BY_KEY.items() if command.once)}
# A click this soon after the window came to the front is what brought it there.
FOCUS_CLICK = 0.4
DOUBLE_CLICK = 0.3


class Clicks:
    """Tells the clicks that count from the one that brings the window forward, and from a double click's second."""

    def __init__(self) -> None:
        self._in_front_since = -math.inf
        self._last: tuple[Mouse | None, float] = None, -math.inf

    def focus(self, gained: bool, now: float) -> None:
        self._in_front_since = now if gained else math.inf

    def counts(self, click: Mouse, now: float) -> bool:
        # Some terminals report the click before the focus that it gave.
        self._in_front_since = min(self._in_front_since, now)
        place, when = self._last
        if now < self._in_front_since + FOCUS_CLICK or (click == place and now < when + DOUBLE_CLICK):
            return False
        self._last = click, now
        return True


class Keyboard:
    """Reads without prompt_toolkit's Application, which would write escape sequences on every key.

    `take(thing, when)` gets the input. `hotkey` and `typing` are as for the Decoder.
    `in_word` says whether a letter has only just come: the same one again is then a double letter, and no held key.
    """

    def __init__(
        self,
        take: Callable[[Meant, float], object],
        hotkey: Callable[[str], str],
        typing: Callable[[], bool],
        in_word: Callable[[], bool],
    ) -> None:
        self._take, self._hotkey, self._typing, self._in_word = take, hotkey, typing, in_word
        self._decoder, self._held, self._clicks = Decoder(hotkey, typing), HeldKeys(monotonic()), Clicks()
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
        """Also when a wait is over: on a busy machine, what it waited for may have arrived unread."""
        text, now = _arrived(source), monotonic()
        if source.closed:
            self._take("quit", now)
            return
        if len(text) > 2 and len(set(text)) == 1:  # A slow line has held up the repeats of one key.
            self._held.busy_until(now)
        if text:
            self._pass_on(self._decoder.feed(text, now), now)
        elif now >= self._decoder.deadline:
            self._pass_on(self._decoder.flush(), now)
        elif now >= self._held.deadline:
            self._press(self._held.flush())
        if self._timer:
            self._timer.cancel()
        if (deadline := min(self._decoder.deadline, self._held.deadline)) < math.inf:
            self._timer = asyncio.get_running_loop().call_later(deadline - monotonic(), self._read, source)

    def _pass_on(self, things: Iterable[Meant], now: float) -> None:
        for thing in things:
            if isinstance(thing, str):
                is_typed = thing != "enter" and (self._typing() or self._in_word())
                may_repeat = is_typed or self._hotkey(thing) not in ONCE_A_PRESS
                self._press(self._held.press(thing, now, may_repeat))
                self._held.busy_until(monotonic())
            elif isinstance(thing, Focus):
                self._clicks.focus(thing.gained, now)
            elif not isinstance(thing, Mouse) or self._clicks.counts(thing, now):
                self._press(self._held.flush())
                self._take(thing, now)

    def _press(self, keys: Iterable[tuple[str, float]]) -> None:
        for key, when in keys:
            self._take(key, when)


def _arrived(source: Input) -> str:
    """All that can be read now, as a terminal's characters. The older Windows console's keys come in that form too."""
    presses: list[KeyPress] = []
    while more := source.read_keys() + source.flush_keys():
        presses += more
    text = "".join(map(_characters, presses))
    if sys.platform == "win32":
        from prompt_toolkit.input.win32 import ConsoleInputReader

        # Only Windows tells Ctrl+Backspace from Backspace for certain. Its two kinds of input swap their characters.
        is_older = isinstance(getattr(source, "console_input_reader", None), ConsoleInputReader)
        return text.replace("\x7f" if is_older else "\x08", "\x17")
    return text


def _characters(press: KeyPress) -> str:
    if press.key == Keys.BracketedPaste:
        return PASTE_START + press.data + PASTE_END
    if press.key == Keys.BackTab:
        return "\x1b[Z"  # The older console gives a plain tab.
    return "" if press.key == Keys.WindowsMouseEvent else press.data
