"""The `tricktalk` command. Each of its commands is imported only when it runs."""

import contextlib
import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType

from tricktalk.cli import arguments
from tricktalk.cli.defaults import system_defaults
from tricktalk.cli.launcher import keep_window_open
from tricktalk.engine.errors import BadCall, TricktalkError
from tricktalk.narration.words import Words
from tricktalk.options import DEFAULTS
from tricktalk.storage.settings import SettingsFile


def main(argv: Sequence[str] | None = None) -> int:
    _use_unicode()
    words, file = Words(), None
    try:
        file = SettingsFile()
        settings = DEFAULTS | system_defaults() | file.values
        words = Words.chosen_in(settings)
        given = arguments.split(sys.argv[1:] if argv is None else argv)
        words = Words.chosen_in(settings | {"language": arguments.language(given) or settings.language})
        status = _run(given, words, file)
        sys.stdout.flush()
        return status
    except TricktalkError as error:
        _complain(words.problem(error))
        return 2 if isinstance(error, BadCall) else 1
    except KeyboardInterrupt:
        _complain(words("interrupted"))
        return 1
    except Exception as error:
        if isinstance(error, OSError) and _output_is_gone(error):
            return 0
        if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EFBIG):
            _complain(words("output-failed", reason=error.strerror))
        else:
            from tricktalk.storage.crashes import write_log

            log = write_log(error)
            _complain(f"{words('crashed')} {words('crashed-log', path=log)}" if log else words("crashed"))
        return 1
    finally:
        if file:
            file.close()
            # What no game has told, such as where a damaged file went.
            for notice in file.take_notices():
                _complain(words.problem(notice))
        _abandon_unwritten()


def _run(given: arguments.Given, words: Words, file: SettingsFile) -> int:
    if given.flags.pop("version", None):
        from importlib.metadata import version

        print(f"tricktalk {version('tricktalk')}")
        keep_window_open()
        return 0
    if given.flags.pop("help", None) or given.words[:1] == ["help"]:
        print("\n".join(arguments.usage(given, words)))
        keep_window_open()
        return 0
    args = arguments.checked(given)
    args.settings_file = file
    module = "play" if args.command in ("menu", "resume", "host", "join", "practice") else args.command
    if module != "play":
        keep_window_open()
    status: int = _command(module).run(args, words)
    return status


def _command(name: str) -> ModuleType:
    """Importing makes many objects that last and no garbage, so looking for some would only slow the start."""
    gc.disable()
    try:
        return import_module(f"tricktalk.cli.{name}")
    finally:
        gc.freeze()
        gc.enable()


def _use_unicode() -> None:
    """A pipe on Windows would be cp1252, which has no Arabic. A terminal keeps the encoding that it asked for."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="replace")


def _output_is_gone(error: OSError) -> bool:
    """A closed pipe or terminal. Windows calls the first an invalid argument."""
    closed = errno.EINVAL if sys.platform == "win32" else errno.EIO
    return isinstance(error, BrokenPipeError) or (error.errno == closed and error.filename is None)


def _complain(sentence: str) -> None:
    keep_window_open()
    with contextlib.suppress(OSError):
        sys.stdout.flush()
    with contextlib.suppress(OSError):
        print(sentence, file=sys.stderr, flush=True)


def _abandon_unwritten() -> None:
    """Python would try once more at exit, and print its own complaint."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
