"""Where things are kept, and what all kept files have in common."""

import errno
import os
import sqlite3
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

HELD_SECONDS = 2.0
_HELD = (5, 32, 33)  # Windows' access denied, sharing violation and lock violation


def settings_folder() -> Path:
    return _home() or _usual(settings=True)


def data_folder() -> Path:
    return _home() or _usual(settings=False)


def _home() -> Path | None:
    home = os.environ.get("TRICKTALK_HOME", "").strip()
    return Path(os.path.abspath(os.path.expanduser(home))) if home else None


def _usual(settings: bool) -> Path:
    import platformdirs

    folders = platformdirs.PlatformDirs("tricktalk", appauthor=False)
    return Path(os.path.abspath(folders.user_config_dir if settings else folders.user_data_dir))


def spare_folders() -> list[Path]:
    """For what the data folder will not take, the most lasting first. TRICKTALK_HOME keeps us out of the user's own."""
    import tempfile

    found = []
    for folder in (tempfile.gettempdir, Path.cwd) if _home() else (Path.home, tempfile.gettempdir, Path.cwd):
        with suppress(OSError, RuntimeError):
            found.append(Path(folder()))
    return found


def write_new_file(folders: Iterable[Path], name: str, text: str) -> Path | None:
    """Writes in the first folder that takes the whole text, and adds the date to the name."""
    for folder in folders:
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            path = _dated(folder / name)
            file = path.open("x", encoding="utf-8", errors="backslashreplace")
            try:
                with file:
                    file.write(text)
                    file.flush()
                    os.fsync(file.fileno())
                return path
            except OSError:
                path.unlink()
    return None


def replace_file(path: Path, text: str, mode: int | None = None) -> None:
    """A reader sees the old file or the new one, whenever the power fails."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    opener = partial(os.open, mode=mode or 0o666)
    try:
        with open(draft, "w", encoding="utf-8", errors="surrogateescape", opener=opener) as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if mode:
            with suppress(OSError):  # Some disks keep no modes.
                draft.chmod(mode)  # The umask may have narrowed it.
        patiently(lambda: draft.replace(path))
    finally:
        with suppress(OSError):
            draft.unlink()


def lock(path: Path, seconds: float) -> sqlite3.Connection:
    """Holds a lock on that file until it is closed. SQLite's lock works on every system, and ends with its process.

    Waits that long for another holder, and raises sqlite3.Error or OSError. The folder must be there.
    """
    held = sqlite3.connect(path, timeout=seconds, isolation_level=None)
    try:
        held.execute("PRAGMA journal_mode = OFF")
        held.execute("BEGIN EXCLUSIVE")
    except BaseException:
        held.close()
        raise
    return held


def _dated(path: Path) -> Path:
    """That name with today's date, and with a number if it is taken."""
    stem = f"{path.stem}-{time.strftime('%Y-%m-%d')}"
    paths = (path.with_stem(f"{stem}-{number}" if number > 1 else stem) for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def set_aside(path: Path) -> Path:
    """Gives a damaged file a new name in the same folder."""
    return patiently(lambda: path.rename(_dated(path.with_stem(f"{path.stem}-damaged"))))


def patiently(action: Callable[[], T]) -> T:
    """Windows refuses to rename or replace a file while a virus scanner or an indexer has it open."""
    deadline = time.monotonic() + HELD_SECONDS
    while True:
        try:
            return action()
        except OSError as error:
            if getattr(error, "winerror", None) not in _HELD or time.monotonic() > deadline:
                raise
            time.sleep(0.02)


def trouble(error: Exception) -> dict[str, str]:
    """The details for a sentence about why a file could not be used."""
    number, name = getattr(error, "errno", None), getattr(error, "sqlite_errorname", "")
    if number in (errno.ENOSPC, errno.EFBIG, errno.EDQUOT) or name in ("SQLITE_FULL", "SQLITE_IOERR_SHMSIZE"):
        kind = "full"
    elif number in (errno.EACCES, errno.EPERM, errno.EROFS) or name.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN")):
        kind = "forbidden"
    else:
        kind = "busy" if name.startswith("SQLITE_BUSY") else "other"
    return {"kind": kind, "reason": getattr(error, "strerror", None) or str(error)}
