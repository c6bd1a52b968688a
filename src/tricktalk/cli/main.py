"""The `tricktalk` command. Each of its commands is imported only when it runs."""

import contextlib
import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from tricktalk.cli import calls
from tricktalk.cli.language import system_language
from tricktalk.engine.errors import BadCall, TricktalkError
from tricktalk.narration.words import Words
from tricktalk.options import DEFAULTS
from tricktalk.storage.settings import SettingsFile


def main(argv: Sequence[str] | None = None) -> int:
    _use_unicode()
    words, file = Words(), None
    try:
        file = SettingsFile()
        settings = {**DEFAULTS, "language": system_language(), **file.values}
        words = Words.chosen_in(settings)
        given = calls.split(sys.argv[1:] if argv is None else argv)
        words = Words.chosen_in({**settings, "language": calls.language(given) or settings["language"]})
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
            from tricktalk.ui.crashes import report

            _complain(report(error, words))
        return 1
    finally:
        # What no game has told, such as where a damaged file went.
        for notice in file.take_notices() if file else ():
            _complain(words.problem(notice))
        _abandon_unwritten()


def _run(given: calls.Given, words: Words, file: SettingsFile) -> int:
    if given.flags.pop("version", None):
        from importlib.metadata import version

        print(f"tricktalk {version('tricktalk')}")
        return 0
    if given.flags.pop("help", None) or given.words[:1] == ["help"]:
        print("\n".join(calls.usage(given, words)))
        return 0
    args = calls.checked(given)
    args.settings_file = file
    module = "play" if args.command in ("menu", "resume") else args.command
    status: int = import_module(f"tricktalk.cli.{module}").run(args, words)
    return status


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
