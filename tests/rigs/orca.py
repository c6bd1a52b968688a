"""A private desktop where the real Orca reads a VTE terminal to the recording synthesiser.

It needs Debian's orca, xfce4-terminal, xvfb, xdotool and dbus. Orca refuses to run twice for one user.
"""

import contextlib
import os
import shutil
import signal
import subprocess
import time

from tests.rigs.speech import SpeechRig, wait_until

PROGRAMS = ("orca", "xfce4-terminal", "Xvfb", "xdotool", "dbus-daemon", "speech-dispatcher")


class Desktop(contextlib.ExitStack):
    """`seconds` is how long each utterance lasts."""

    def __init__(self, seconds=0.0):
        super().__init__()
        if missing := [program for program in PROGRAMS if not shutil.which(program)]:
            raise SystemExit(f"Install first: {', '.join(missing)}")
        self.seconds, self._listened = seconds, 0

    def __enter__(self):
        with contextlib.ExitStack() as undo:
            undo.callback(self.close)
            self.speech = self.enter_context(SpeechRig(self.seconds))
            self.folder = self.speech.folder
            self.env = self.speech.env | {
                "PATH": os.defpath,
                "LANG": "C.UTF-8",
                "HOME": str(self.folder),
                "XDG_RUNTIME_DIR": str(self.folder),
                "GSETTINGS_BACKEND": "memory",
                "TRICKTALK_HOME": str(self.folder / "home"),
            }
            self.env["DISPLAY"] = ":" + self._first_line("Xvfb", "-displayfd", "1", "-nolisten", "tcp")
            bus = ["dbus-daemon", "--session", "--nofork", "--print-address"]
            self.env["DBUS_SESSION_BUS_ADDRESS"] = self._first_line(*bus)
            orca = self._start("orca")
            wait_until(lambda: self.speech.heard() or orca.poll() is not None, 60)
            assert orca.poll() is None, "Orca did not start: is another one running?"
            self.listen()
            undo.pop_all()
        return self

    def open(self, *command):
        """Run a command in a terminal, once Orca has found that terminal."""
        wait = 'read line; "$@"; read line'
        self._start("xfce4-terminal", "--disable-server", "--title=Game", "-x", "sh", "-c", wait, "sh", *command)
        self._xdotool("search", "--sync", "--onlyvisible", "--name", "^Game$", "windowfocus", "--sync")
        self.listen(2)
        self.press("Return")

    def press(self, key):
        """A key by its X name: c, Down, shift+Tab."""
        self._xdotool("key", key)

    def listen(self, quiet=0.6):
        """What has reached the synthesiser since last asked, once it has been quiet for that long."""
        heard = None
        while heard != (heard := self.speech.heard()):
            time.sleep(quiet + self.seconds)
        new, self._listened = heard[self._listened :], len(heard)
        return new

    def _xdotool(self, *arguments):
        subprocess.run(["xdotool", *arguments], env=self.env, check=True, timeout=60)

    def _first_line(self, *command):
        with self._start(*command, stdout=subprocess.PIPE).stdout as output:
            return output.readline().decode().strip()

    def _start(self, *command, stdout=subprocess.DEVNULL):
        quiet = subprocess.DEVNULL
        process = subprocess.Popen(
            command, env=self.env, stdin=quiet, stdout=stdout, stderr=quiet, start_new_session=True
        )
        self.callback(_end, process)
        return process


def _end(process):
    """Its own process group, and nothing else."""
    for ending in (signal.SIGTERM, signal.SIGKILL):
        if process.poll() is None:
            os.killpg(process.pid, ending)
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(2)
