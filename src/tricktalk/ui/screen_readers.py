"""What screen readers need of the terminal: NVDA of its cursor in the speech view, and Orca in the text view."""

import shutil
import sys

from tricktalk.audio import readers
from tricktalk.ui.terminal import is_windows_console, write_line


def hush_cursor_line() -> None:
    """After Up or Down NVDA reads the cursor's line: an empty one as "blank", a lone underscore as nothing."""
    _write("\r_\r")


def leave_cursor_line() -> None:
    _write("\r \r")


def move_caret() -> None:
    """After an arrow NVDA holds back all speech for up to 150 ms, unless the caret moves. Both columns are blank."""
    if sys.platform == "win32" and is_windows_console():
        from prompt_toolkit.output.win32 import Win32Output

        console = Win32Output(sys.stdout)
        place = console.get_win32_screen_buffer_info().dwCursorPosition
        console.cursor_goto(place.Y, 2 if place.X == 1 else 1)


def _write(text: str) -> None:
    if is_windows_console():
        sys.stdout.write(text)
        sys.stdout.flush()


def orca_is_reading() -> bool:
    return sys.platform == "linux" and readers.running_screen_reader() == "Orca"


class OrcaLines:
    """Lines that come together are printed together: Orca loses its place if the window scrolls while it looks."""

    def __init__(self) -> None:
        # Above the bottom row Orca says "blank" after an arrow key or Escape, and misses the lines that follow.
        self._lines = [""] * shutil.get_terminal_size().lines

    def add(self, line: str) -> None:
        self._lines.append(line)

    def flush(self) -> None:
        lines, self._lines = self._lines, []
        if lines:
            write_line("\n".join(lines))
