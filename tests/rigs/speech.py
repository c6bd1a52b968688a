"""A private, real speech-dispatcher whose synthesiser is a recorder. It needs Linux, and no sound card.

with SpeechRig() as rig:
    subprocess.run(command, env=os.environ | rig.env)
    assert rig.said() == ["Your turn"]
"""

import contextlib
import json
import os
import re
import shlex
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from tests.rigs.needs import need

_LOGGED = re.compile(
    rb"\[([\w :]{24}) : (\d+)\] speechd: +"
    rb"(?:Queueing message \|(.*?)\| with priority|\d+:DATA:\|(?i:cancel) \w+\r\n\|)",
    re.DOTALL,
)


class Utterance(NamedTuple):
    text: str
    cut: bool  # Stopped before its end.
    language: str
    rate: int
    began: float


def wait_until(condition, seconds=30):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited {seconds} seconds in vain"
        time.sleep(0.005)
    return value


class SpeechRig:
    """`seconds` is how long each utterance lasts."""

    def __init__(self, seconds=0.0, synthesiser=True):
        self.program = shutil.which("speech-dispatcher")
        need(self.program, "speech-dispatcher")
        self.seconds, self.synthesiser = seconds, synthesiser

    def __enter__(self):
        self.folder = folder = Path(tempfile.mkdtemp(prefix="spd"))  # Short, as a socket's path must be.
        # SPEECHD_CMD keeps clients from starting a stray server, and XDG_DATA_HOME from finding Orca's settings.
        self.env = {
            "SPEECHD_ADDRESS": f"unix_socket:{folder}/sock",
            "SPEECHD_CMD": "/bin/false",
            "XDG_DATA_HOME": str(folder),
        }
        module = [sys.executable, "-I", "-S", Path(__file__).with_name("speech_module.py"), folder / "heard"]
        (folder / "heard").touch()
        (folder / "modules").mkdir()
        (folder / "sd_rig").write_text(f"#!/bin/sh\nexec {shlex.join(map(str, module))} {self.seconds}\n")
        (folder / "sd_rig").chmod(0o700)
        if not self.synthesiser:  # The server then falls back on the module of this name.
            (folder / "sd_rig").rename(folder / "modules/sd_dummy")
        added = f'AddModule "rig" "{folder}/sd_rig" "{folder}/speechd.conf"\nDefaultModule rig\n'
        (folder / "speechd.conf").write_text(f'{added if self.synthesiser else ""}AudioOutputMethod "none"\n')
        self._log, self._log_read, self._sent = folder / "speech-dispatcher.log", 0, []
        self.times = []  # When each of `sent` came.
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        shutil.rmtree(self.folder, ignore_errors=True)

    def start(self):
        """Start the server, also after `kill`. Left behind by a crash, it ends after ten idle minutes."""
        folder, quiet = self.folder, subprocess.DEVNULL
        places = [f"-S{folder}/sock", f"-P{folder}/pid", f"-C{folder}", f"-L{folder}", f"-m{folder}/modules"]
        self._server = subprocess.Popen(
            [self.program, "-s", "-t600", "-l5", "-cunix_socket", *places],
            env={"PATH": os.defpath, "HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)},
            start_new_session=True,
            stdin=quiet,
            stdout=quiet,
            stderr=quiet,
        )
        wait_until(self._answers)

    def _answers(self):
        assert self._server.poll() is None, "speech-dispatcher did not start"
        with contextlib.suppress(OSError), socket.socket(socket.AF_UNIX) as probe:
            probe.settimeout(10)
            probe.connect(f"{self.folder}/sock")
            probe.sendall(b"HISTORY GET CLIENT_ID\r\n")
            return probe.recv(99)

    def kill(self):
        """Crash the server and its recorder: our own process group and nothing else."""
        if self._server.poll() is None:
            os.killpg(self._server.pid, signal.SIGKILL)
            self._server.wait()

    def stall(self, stalled=True):
        """Freeze or thaw the server, leaving its socket open."""
        self._server.send_signal(signal.SIGSTOP if stalled else signal.SIGCONT)
        if stalled:
            os.waitpid(self._server.pid, os.WUNTRACED)

    def sent(self):
        """Every text that clients have queued, in order, spoken or not. None is an interruption."""
        with self._log.open("rb") as log:
            log.seek(self._log_read)
            new = log.read()
        end = 0
        for match in _LOGGED.finditer(new):
            second, microsecond, text = match.groups()
            self._sent.append(None if text is None else text.decode())
            self.times.append(time.mktime(time.strptime(second.decode())) + int(microsecond) / 1e6)
            end = match.end()
        self._log_read += end
        return list(self._sent)

    def said(self):
        return [text for text in self.sent() if text is not None]

    def heard(self):
        """What the synthesiser has finished with so far."""
        *lines, _ = (self.folder / "heard").read_text().split("\n")
        return [Utterance(*json.loads(line)) for line in lines]
