"""Where things are kept, and what all kept files have in common."""

import errno
import os
import time
from collections.abc import Iterator
from itertools import count
from pathlib import Path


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


def dated_names(folder: Path, stem: str, suffix: str) -> Iterator[Path]:
    """Names with today's date that no file has yet."""
    today = time.strftime("%Y-%m-%d")
    for number in count(1):
        path = folder / f"{stem}-{today}{f'-{number}' if number > 1 else ''}{suffix}"
        if not os.path.lexists(path):
            yield path


def set_aside(path: Path) -> Path:
    """Gives a damaged file a new name in the same folder."""
    return path.rename(next(dated_names(path.parent, f"{path.stem}-damaged", path.suffix)))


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
