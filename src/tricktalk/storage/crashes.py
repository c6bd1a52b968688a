"""The log that an unexpected error leaves for a bug report."""

import sys
from pathlib import Path

from tricktalk.storage.folders import data_folder, dated_names


def write_log(error: BaseException) -> Path | None:
    """Returns where the log is: in the data folder, or else among the temporary files, or nowhere."""
    import tempfile

    text = _log(error)
    for folder in (data_folder, tempfile.gettempdir):
        try:
            Path(folder()).mkdir(parents=True, exist_ok=True)
            path = next(dated_names(Path(folder()), "tricktalk-crash", ".log"))
            with path.open("x", encoding="utf-8", errors="backslashreplace") as file:
                file.write(text)
            return path
        except OSError:
            continue
    return None


def _log(error: BaseException) -> str:
    import platform
    import time
    import traceback
    from importlib import metadata

    try:
        version = metadata.version("tricktalk")
    except metadata.PackageNotFoundError:
        version = "(not installed)"
    return (
        f"Tricktalk {version}, {time.strftime('%Y-%m-%d %H:%M:%S %z')}\n"
        f"Python {platform.python_version()} on {platform.platform()}\n"
        f"Arguments: {sys.argv[1:]}\n\n{''.join(traceback.format_exception(error))}"
    )
