"""Is a screen reader running? A voice that merely could speak does not count."""

import contextlib
import os
import subprocess
import sys
import threading
from pathlib import Path

from tricktalk.audio.outputs import system_kinds

PATIENCE_SECONDS = 10.0

CONSOLE_READERS = frozenset({"Narrator", "Speakup", "Fenrir"})
"""These read the terminal and take no sentences from programs: the text view is the one for them."""

_LINUX_PROGRAMS = {"orca": "Orca", "espeakup": "Speakup", "speechd-up": "Speakup", "fenrir": "Fenrir"}
_WINDOWS_PROGRAMS = {"nvda.exe": "NVDA", "jfw.exe": "JAWS", "narrator.exe": "Narrator"}


def running_screen_reader() -> str | None:
    found: list[str | None] = []

    def look() -> None:
        with contextlib.suppress(Exception):
            found.append({"win32": _on_windows, "darwin": _on_macos}.get(sys.platform, _on_linux)())

    # A frozen screen reader never answers.
    thread = threading.Thread(target=look, name="screen readers", daemon=True)
    thread.start()
    thread.join(PATIENCE_SECONDS)
    return found[0] if found else None


def _on_linux(processes: Path = Path("/proc")) -> str | None:
    running = set()
    for process in processes.glob("[0-9]*"):
        with contextlib.suppress(OSError):
            name = (process / "comm").read_text(errors="replace").strip()
            # Another user's Orca, such as the login screen's, does not read to this one.
            if name != "orca" or process.stat().st_uid == os.getuid():
                running.add(name)
    return next((reader for program, reader in _LINUX_PROGRAMS.items() if program in running), None)


def _on_macos() -> str | None:
    search = subprocess.run(["pgrep", "-x", "VoiceOver"], stdin=subprocess.DEVNULL, capture_output=True, timeout=2)
    return "VoiceOver" if search.returncode == 0 else None


def _on_windows() -> str | None:
    # By name first: on a first launch a virus scanner can make the libraries take longer to load than we wait.
    running = _windows_programs()
    for program, reader in _WINDOWS_PROGRAMS.items():
        if program in running:
            return reader
    for kind in system_kinds():
        with contextlib.suppress(Exception):
            if not kind.system_output and kind().is_active():
                return kind.name
    return None


def _windows_programs() -> set[str]:
    """The names in a Toolhelp snapshot, which needs no right to open the processes."""
    import ctypes
    from ctypes import wintypes

    class Entry(ctypes.Structure):
        _fields_ = (
            ("size_usage_and_id", wintypes.DWORD * 3),
            ("heap", ctypes.c_void_p),
            ("module_threads_parent_priority_and_flags", wintypes.DWORD * 5),
            ("name", wintypes.WCHAR * wintypes.MAX_PATH),
        )

    names: set[str] = set()
    if sys.platform == "win32":
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateToolhelp32Snapshot.restype = wintypes.HANDLE
        snapshot = wintypes.HANDLE(kernel.CreateToolhelp32Snapshot(2, 0))
        entry = Entry((ctypes.sizeof(Entry), 0, 0))
        step = kernel.Process32FirstW
        while step(snapshot, ctypes.byref(entry)):
            names.add(entry.name.lower())
            step = kernel.Process32NextW
        kernel.CloseHandle(snapshot)
    return names
