"""The real command, for tests that look at all three of its results."""

from tests.rigs.terminal import piped


def tricktalk(*arguments, **more):
    """The exit status, the output and the errors."""
    done = piped(*arguments, **more)
    assert "Traceback" not in done.stderr, done.stderr
    return done.returncode, done.stdout, done.stderr
