"""Real limits of the operating system."""

import os
import sys
from contextlib import contextmanager

import pytest

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and limits")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits")


def set_limit(name, size):
    """For a child process, as its preexec_fn."""
    import resource

    return lambda: resource.setrlimit(getattr(resource, name), (size, size))


@contextmanager
def file_size_limit(size):
    """No file of this process may grow past that size. Python ignores the signal, so the write fails."""
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def as_ordinary_user():
    """What to put before a command so that file permissions hold for it. They do not for root."""
    if os.geteuid():
        return []
    return ["setpriv", "--bounding-set=-dac_override,-dac_read_search", "--inh-caps=-all"]


@contextmanager
def read_only(folder):
    paths = [*folder.iterdir(), folder]
    for path in paths:
        path.chmod(0o555 if path.is_dir() else 0o444)
    try:
        yield
    finally:
        for path in paths:
            path.chmod(0o755 if path.is_dir() else 0o644)
