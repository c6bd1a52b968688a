"""The real command, called in this process, since starting Python takes longer than most commands do."""

import gc
import io
import json
import signal
import sys
import tempfile

import pytest

from tests.rigs.terminal import piped
from tricktalk.cli.main import main


def tricktalk(*arguments, input="", **process):
    """The exit status, the output and the errors. Given an environment or a limit, it runs in a process of its own."""
    if process:
        done = piped(*arguments, input=input, **process)
        status, out, errors = done.returncode, done.stdout, done.stderr
    else:
        status, out, errors = _called(list(map(str, arguments)), input.encode() if isinstance(input, str) else input)
    assert "Traceback" not in errors, errors
    return status, out, errors


def output(*arguments, input=""):
    """Of a command that must succeed."""
    status, out, errors = tricktalk(*arguments, input=input)
    assert (status, errors) == (0, "")
    return out


def exported():
    """The record of the match last played."""
    return json.loads(output("export"))


def _called(arguments, data):
    out, errors = (io.TextIOWrapper(io.BytesIO(), "utf-8", newline="\n", write_through=True) for _ in range(2))
    thresholds, on_interrupt = gc.get_threshold(), signal.getsignal(signal.SIGINT)
    # A real file, because the commands read from its descriptor.
    with tempfile.TemporaryFile() as given, pytest.MonkeyPatch.context() as patch:
        given.write(data)
        given.seek(0)
        patch.setattr(sys, "stdin", io.TextIOWrapper(given, "utf-8"))
        patch.setattr(sys, "stdout", out)
        patch.setattr(sys, "stderr", errors)
        _cut_off_from_the_network(patch)
        try:
            status = main(arguments)
        finally:
            gc.set_threshold(*thresholds)
            signal.signal(signal.SIGINT, on_interrupt)
    return status, out.buffer.getvalue().decode(), errors.buffer.getvalue().decode()


def _cut_off_from_the_network(patch):
    """What `no_network` does for a process. Here another test may have imported iroh already."""
    patch.setitem(sys.modules, "iroh", None)
    for name, module in list(sys.modules.items()):
        if name.startswith("tricktalk.") and hasattr(module, "iroh"):
            patch.setattr(module, "iroh", None)
