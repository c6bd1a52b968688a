"""What the terminal, if there is one, can do."""

import os
import sys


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
    return reads_keys() and sys.stdout.isatty()


def write_line(text: str) -> None:
    # One write, so that a screen reader meets the line whole.
    sys.stdout.write(text + "\n")
    sys.stdout.flush()
