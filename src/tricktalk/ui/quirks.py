"""Where screen readers need the terminal's cursor to be."""

import shutil
import sys

from tricktalk.audio import readers


def scroll_for_orca() -> None:
    """Until the window scrolls, Orca says "blank" after an arrow key or Escape, and misses the lines that follow."""
    if sys.platform == "linux" and readers.running_screen_reader() == "Orca":
        sys.stdout.write("\n" * shutil.get_terminal_size().lines)
        sys.stdout.flush()


def hush_cursor_line() -> None:
    """After Up or Down NVDA reads the cursor's line: an empty one as "blank", a lone underscore as nothing."""
    if sys.platform == "win32" and sys.stdout.isatty():
        sys.stdout.write("_\r")
        sys.stdout.flush()
