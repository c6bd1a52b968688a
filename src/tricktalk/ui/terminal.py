"""What the terminal, if there is one, can do."""

import os
import sys
import time
from io import RawIOBase
from typing import TextIO


def has_person() -> bool:
    """Whether someone types at a terminal. Windows calls its null device a terminal too."""
    if sys.stdin is None or not sys.stdin.isatty():
        return False
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdin.fileno()))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))
    return True


def reads_keys() -> bool:
    return has_person() and os.environ.get("TERM", "").lower() not in ("dumb", "unknown")


def can_draw() -> bool:
    if not (reads_keys() and sys.stdout.isatty()):
        return False
    if sys.platform == "win32":
        from prompt_toolkit.output.windows10 import is_win_vt100_enabled

        # The legacy console would print the table's escape sequences.
        return is_win_vt100_enabled()
    return True


def has_blocks(encoding: str) -> bool:
    """Whether it can write the suits, block characters and lines."""
    return b"?" not in "♠▄╭".encode(encoding, "replace")


def is_windows_console() -> bool:
    return sys.platform == "win32" and has_person() and sys.stdout.isatty()


def input_follows(seconds: float) -> bool:
    """Whether more is typed at the terminal within so long. It stays unread."""
    if sys.platform == "win32":
        import msvcrt

        time.sleep(0 if msvcrt.kbhit() else seconds)
        return bool(msvcrt.kbhit())
    import select

    return bool(select.select([sys.stdin], [], [], seconds)[0])


def input_to_wait_on() -> int:
    """Standard input's descriptor. On Windows a copy: no library loads there while a read of the real one waits."""
    number = sys.stdin.fileno()
    if sys.platform != "win32" or has_person():
        return number
    copy = os.dup(number)
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), number)
    return copy


def buffered_stdout() -> TextIO:
    """Under PYTHONUNBUFFERED, a signal in the middle of a long write would lose the rest of it."""
    if isinstance(sys.stdout.buffer, RawIOBase):
        return open(sys.stdout.fileno(), "w", encoding=sys.stdout.encoding, errors="replace", closefd=False)
    return sys.stdout


def write_line(text: str) -> None:
    # One write, so that a screen reader meets the line whole. On Windows the speech view moves the cursor along it.
    start = "\r" if is_windows_console() else ""
    sys.stdout.write(f"{start}{text}\n")
    sys.stdout.flush()
