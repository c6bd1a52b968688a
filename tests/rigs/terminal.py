"""The real program under a real pseudo-terminal, or on a pipe."""

import os
import re
import subprocess
import sys
import time

import pytest

COMMAND = [sys.executable, "-m", "tricktalk"]
UP, DOWN, RIGHT, LEFT, HOME, END = (f"\x1b[{letter}" for letter in "ABCDHF")
ENTER, TAB, BACKTAB, ESCAPE, ALT_O = "\r", "\t", "\x1b[Z", "\x1b", "\x1bo"
F1, F2, PAGE_UP, PAGE_DOWN, CTRL_C = "\x1bOP", "\x1bOQ", "\x1b[5~", "\x1b[6~", "\x03"
# It does nothing outside a field, but keeps the letters before and after it from being taken for a word.
DELETE = "\x1b[3~"
# A second Enter sooner than this does nothing.
DOUBLE_ENTER = 0.32


def piped(*arguments, input="", **more):
    """Run a command to its end, in a process of its own. Text goes in and out as UTF-8."""
    data = input.encode() if isinstance(input, str) else input
    done = subprocess.run([*COMMAND, *map(str, arguments)], input=data, capture_output=True, timeout=120, **more)
    done.stdout, done.stderr = (text.decode().replace("\r\n", "\n") for text in (done.stdout, done.stderr))
    return done


def write_settings(home, **settings):
    home.mkdir(parents=True, exist_ok=True)
    lines = (f"{key} = {str(v).lower() if isinstance(v, int) else repr(v)}\n" for key, v in settings.items())
    (home / "settings.toml").write_text("".join(lines), encoding="utf-8")


def wrapped(text):
    """A pattern for a text on the screen, where it may go on in the next row."""
    return r"\W+".join(map(re.escape, text.split()))


class Terminal:
    """`raw` is all that was written, `screen` a pyte screen of it, and `expect` reads on from its last match."""

    def __init__(self, *arguments, size=(80, 24), env=None, command=COMMAND, **more):
        if sys.platform == "win32":
            pytest.skip("needs a POSIX pseudo-terminal")
        import pexpect
        import pyte

        class Screen(pyte.Screen):
            @property
            def display(self):
                """Read anew only after a change: a test that waits asks fifty times a second."""
                if self.dirty:
                    self._lines = super().display
                    self.dirty.clear()
                return self._lines

        self._pexpect, self.raw, self._read_to = pexpect, "", 0
        self.screen = Screen(*size)
        self._stream = pyte.Stream(self.screen)
        self.process = pexpect.spawn(
            str(command[0]),
            [*command[1:], *map(str, arguments)],
            env={**os.environ, "TERM": "xterm-256color", **(env or {})},
            dimensions=size[::-1],
            encoding="utf-8",
            codec_errors="replace",
            **more,
        )
        self.process.delaybeforesend = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        try:
            self.process.close(force=True)
        except self._pexpect.ExceptionPexpect:
            # pexpect gives a killed program a tenth of a second to go, and a busy machine may need more.
            self._close_once_ended(30)

    def _close_once_ended(self, seconds):
        deadline = time.monotonic() + seconds
        while self.process.isalive():
            assert time.monotonic() < deadline, "the program did not end"
            time.sleep(0.02)
        self.process.close()

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def read(self, seconds=0.0):
        """Take in what comes within so long, or for 0 what has come. False once the program has ended."""
        until = time.monotonic() + seconds
        while (got := self._take(max(0.0, until - time.monotonic()))) and (seconds or got):
            if seconds and time.monotonic() > until:
                break
        return got is not None

    def _take(self, seconds):
        try:
            text = self.process.read_nonblocking(65536, seconds)
        except self._pexpect.TIMEOUT:
            return ""
        except self._pexpect.EOF:
            return None
        self.raw += text
        self._stream.feed(text)
        return text

    def until(self, test, seconds=30):
        deadline = time.monotonic() + seconds
        while not (found := test()):
            alive = self._take(0.02) is not None
            assert time.monotonic() < deadline and (alive or test()), f"{self.text}\n{self.raw[-600:]!r}"
        return found

    def expect(self, pattern, seconds=30):
        """The next match in the output."""
        found = self.until(lambda: re.compile(pattern).search(self.raw, self._read_to), seconds)
        self._read_to = found.end()
        return found

    def sees(self, pattern, seconds=30):
        """A match on the screen as it stands."""
        return self.until(lambda: re.search(pattern, self.text), seconds)

    def send(self, keys):
        self.process.send(keys)

    def ask(self, keys):
        """The next line that the text view prints after these keys."""
        self.read()
        self._read_to = len(self.raw)
        self.send(keys)
        return self.expect(r"(.+)\r\n")[1]

    def click(self, x, y):
        self.send(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.process.setwinsize(rows, columns)

    def status(self, seconds=30):
        """Wait for the end."""
        self.until(lambda: self._take(0.02) is None, seconds)
        self._close_once_ended(seconds)
        return self.process.exitstatus
