"""A terminal's characters, however they are cut or bunched, as the keys, pastes and clicks that the player meant.

The table of sequences is prompt_toolkit's. Its parser is not used for this, since it hands on the rest of an unknown
or unfinished sequence as letters.
"""

import math
import re
import sys
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from prompt_toolkit.input.ansi_escape_sequences import ANSI_SEQUENCES
from prompt_toolkit.keys import Keys

from tricktalk.options import is_letter
from tricktalk.ui.extended_keys import usual_form
from tricktalk.ui.held_keys import IGNORED

ESC = "\x1b"
PASTE_START, PASTE_END = "\x1b[200~", "\x1b[201~"
STRING_STARTS = "]PX^_"  # after an Escape: a control string, such as a terminal's reply to another program
SEVEN_BITS = {ord(letter) + 64: ESC + letter for letter in STRING_STARTS + "[\\"}

# How long an Escape may yet turn out to be the start of something longer.
PATIENCE = 0.04
SLOW_LINK = 0.25
# ESC O, and an Escape that would lose a field's text, can wait out a slow link, which a Windows console never has.
LONG_PATIENCE = PATIENCE if sys.platform == "win32" else SLOW_LINK
# After so long, what began a sequence was a key that a person pressed, and what follows is a key too.
STALE = 2.0
# So many different characters at once were pasted. Only on Windows do two suffice: a slow link bunches real keys.
BURST = 2 if sys.platform == "win32" else 4

_STRING = r"\x1b[]PX^_] [^\x03\x07\x1b]* (?:\x07|\x1b\\)"
# One key, or one report of the terminal's.
WHOLE = re.compile(
    rf"""
      \x1b\[200~ .*? \x1b\[201~   # a paste
    | {_STRING}
    | \x1b[]PX^_] [^\x00-\x1f]*   # a control string that was broken off
    | \x1b\[M [^\x00-\x1f]{{3}}   # the oldest form of mouse report
    | \x1b\[ [0-9]+ \$            # rxvt's keys with Shift
    | \x1b\[ \[? [0-?]* [ -/]* [@-~]?  # most named keys; the Linux console doubles the bracket
    | \x1bO [0-9;]* [@-~]?        # F1 to F4, the keypad, and some terminals' arrows
    | \x1b? ل (?:\x1b? [اأإآ])    # one Arabic key that types two letters
    | \x1b? \r\n
    | \x1b [^\x1b\x03]            # Alt and a key
    | .
    """,
    re.VERBOSE | re.DOTALL,
)
UNFINISHED = re.compile(
    r"""
      \x1b\[200~ (?!.*\x1b\[201~) .*
    | \x1b[]PX^_] [^\x00-\x1f]* \x1b?
    | \x1b\[M [^\x00-\x1f]{0,2}
    | \x1b\[ (?![0-9]+\$) \[? [0-?]* [ -/]*
    | \x1bO [0-9;]*
    | \x1b ل?
    | [\ud800-\udbff]             # half of an emoji, as Windows sends it
    """,
    re.VERBOSE | re.DOTALL,
)

NAMES: dict[object, str] = {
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
    Keys.Delete: "delete",
    Keys.ControlLeft: "ctrl+left",
    Keys.ControlRight: "ctrl+right",
    Keys.ControlDelete: "ctrl+delete",
    Keys.ControlW: "ctrl+w",
    Keys.ControlU: "ctrl+u",
    Keys.PageUp: "pageup",
    Keys.PageDown: "pagedown",
    Keys.F1: "f1",
    Keys.F2: "f2",
    Keys.ControlC: "quit",
    Keys.ControlL: "redraw",
    Keys.ControlZ: "suspend",
}
NAMED = {text: NAMES[key] for text, key in ANSI_SEQUENCES.items() if key in NAMES}
NAMED |= {"\r\n": "enter", "\x1bOM": "enter"}


class Paste(NamedTuple):
    text: str
    marked: bool = True  # by the terminal, or else it is only a burst of letters


class Mouse(NamedTuple):
    """A press of the left button, in cells from 0."""

    x: int
    y: int


class Wheel(NamedTuple):
    down: bool


class Focus(NamedTuple):
    """The terminal's window has come to the front, or left it."""

    gained: bool


Meant = str | Paste | Mouse | Wheel | Focus


class Decoder:
    """`hotkey` gives a letter's place on the keyboard, and `typing` says whether a text field is open.

    Call `feed` with what arrives, and `flush` once `deadline` has passed. Times are in seconds.
    """

    def __init__(self, hotkey: Callable[[str], str], typing: Callable[[], bool]) -> None:
        self._hotkey, self._typing = hotkey, typing
        self._unfinished = ""
        self._answered = ""  # the start of it that was already passed on, as Escape or as Alt+Shift+O
        self._arrived = self._pasted = -math.inf

    @property
    def deadline(self) -> float:
        if self._unfinished == self._answered or self._unfinished not in (ESC, ESC + "O", ESC + "ل"):
            return math.inf
        return self._arrived + (PATIENCE if self._unfinished == ESC and not self._typing() else LONG_PATIENCE)

    def feed(self, text: str, now: float) -> Iterator[Meant]:
        text, pause = text.translate(SEVEN_BITS), now - self._arrived
        waited_in_field = self._unfinished == ESC != self._answered and self._typing() and pause > PATIENCE
        if waited_in_field and text[0] not in "[O" + STRING_STARTS:
            yield from self.flush()
        if not self._goes_on(text, pause):
            self._unfinished = self._answered = ""
        joined = (self._unfinished + text).encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")
        pieces, self._unfinished = _split(joined)
        self._arrived = now
        if pieces and self._answered:
            yield from self._late(pieces.pop(0))
            self._answered = ""
        yield from self._keys(pieces)

    def flush(self) -> Iterator[Meant]:
        """What has waited long enough. An Escape is remembered, in case the rest of a sequence follows it."""
        piece = self._unfinished.removeprefix(self._answered)
        if self._unfinished.endswith("ل"):
            self._unfinished = ""
        self._answered = self._unfinished
        yield from self._keys([piece])

    def _goes_on(self, text: str, pause: float) -> bool:
        """Whether this belongs to what was unfinished."""
        unfinished, stale = self._unfinished, pause > STALE
        # After Escape, or Alt and a key that begins a control string, a person presses the next key on its own.
        by_hand = stale or (pause > SLOW_LINK and len(text) == 1 and text.isalpha() and len(unfinished) <= 2)
        if unfinished == self._answered == ESC:
            return text[0] in "[O" or (text[0] in STRING_STARTS and not by_hand)
        if unfinished == self._answered == ESC + "O":
            return not stale
        if unfinished[1:] and unfinished[1] in STRING_STARTS:
            return not by_hand
        return not (stale and unfinished == ESC + "[" and text[0].islower())

    def _late(self, piece: str) -> Iterator[Meant]:
        """A sequence whose start was answered as a key. That may have closed a menu, so its own key does nothing."""
        if piece == ESC + "O" and self._answered == ESC:
            yield "O"
        elif isinstance(thing := self._meaning(piece), Paste | Focus):
            yield thing

    def _keys(self, pieces: list[str]) -> Iterator[Meant]:
        for is_text, group in groupby(pieces, lambda piece: piece[0] not in ESC + "\x03\x1a"):
            run = list(group)
            if is_text and self._is_paste(run):
                self._pasted = self._arrived
                yield Paste("".join(run), marked=False)
            else:
                yield from (thing for piece in run if (thing := self._meaning(piece)) is not None)

    def _is_paste(self, run: list[str]) -> bool:
        """Not every terminal marks a paste. In a field it may pass for typing, unless it goes on after an Enter."""
        if self._typing() and not any(piece[0] in "\r\n" for piece in run[:-1]):
            return False
        is_burst = len(set(run)) >= BURST and any(is_letter(piece[0]) for piece in run)
        return is_burst or self._arrived < self._pasted + PATIENCE

    def _meaning(self, piece: str) -> Meant | None:
        piece = piece if piece in NAMED else usual_form(piece, self._hotkey)
        if piece in NAMED:
            return NAMED[piece]
        if not piece or re.fullmatch(_STRING, piece, re.VERBOSE):
            return None
        if all(map(is_letter, piece)):
            return piece
        if len(piece) == 2 and self._hotkey(piece[1]) == "o":
            return "alt+o"
        if piece.startswith(PASTE_START):
            return Paste(piece.removeprefix(PASTE_START).removesuffix(PASTE_END))
        if piece in ("\x1b[I", "\x1b[O"):
            return Focus(gained=piece.endswith("I"))
        if found := re.fullmatch(r"\x1b\[<(\d{1,5});(\d{1,5});(\d{1,5})([Mm])", piece):
            return _mouse(*map(int, found.groups()[:3])) if found[4] == "M" else None
        if found := re.fullmatch(r"\x1b\[M(.)(.)(.)", piece):
            return _mouse(*(ord(letter) - 32 for letter in found.groups()))
        return IGNORED


def _split(text: str) -> tuple[list[str], str]:
    """The whole keys and reports, and the unfinished one at the end."""
    pieces: list[str] = []
    for found in WHOLE.finditer(text):
        if UNFINISHED.fullmatch(text, found.start()):
            return pieces, text[found.start() :]
        pieces.append(found[0])
    return pieces, ""


def _mouse(button: int, column: int, row: int) -> Mouse | Wheel | None:
    if button in (64, 65):
        return Wheel(down=button == 65)
    return Mouse(column - 1, row - 1) if button == 0 else None
