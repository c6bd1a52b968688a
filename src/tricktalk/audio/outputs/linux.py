"""speech-dispatcher over its own protocol, SSIP: the `speechd` module is not to be had in a plain venv."""

import contextlib
import os
import shutil
import socket
import subprocess
from pathlib import Path

from accessible_output2.outputs import base

from tricktalk.audio.outputs.base import NORMAL_RATE, Output, VoiceSettings
from tricktalk.audio.outputs.orca import orca_rate
from tricktalk.engine.errors import TricktalkError

REPLY_SECONDS = 2.0
GREETING_SECONDS = 6.0  # A server that has just been started loads its synthesisers first.

ServerAddress = str | tuple[str, int]


def server_address() -> ServerAddress:
    """The server's address, as every client finds it: SPEECHD_ADDRESS, or else the user's own socket."""
    given = os.environ.get("SPEECHD_ADDRESS") or "unix_socket"
    method, _, place = given.partition(":")
    if method == "unix_socket":
        folder = os.environ.get("XDG_RUNTIME_DIR") or os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
        return place or f"{folder}/speech-dispatcher/speechd.sock"
    host, _, port = place.partition(":")
    if method == "inet_socket" and (not port or (port.isdecimal() and int(port) < 65536)):
        return host or "127.0.0.1", int(port or 6560)
    raise TricktalkError("speech-bad-address", address=given)


def start_server(address: ServerAddress) -> None:
    """Ask for a server. Its own settings decide whether one starts."""
    command = os.environ.get("SPEECHD_CMD") or shutil.which("speech-dispatcher")
    if command is None:
        raise TricktalkError("speech-not-installed")
    if isinstance(address, str):
        where = ["--communication-method", "unix_socket", "--socket-path", address]
    elif address[0] in ("127.0.0.1", "localhost"):
        where = ["--communication-method", "inet_socket", "--port", str(address[1])]
    else:
        return
    quiet = subprocess.DEVNULL
    with contextlib.suppress(OSError, subprocess.TimeoutExpired):
        subprocess.run(
            [command, "--spawn", *where], stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True, timeout=5
        )


class SpeechDispatcher(Output, base.Output):
    name = "Speech Dispatcher"
    system_output = False  # Orca speaks through it too, so choosing speech is asking for it.
    slow_to_open = True

    def __init__(self) -> None:
        self._socket: socket.socket | None = None
        self._voice: VoiceSettings | None = None
        self._rate_was_set = False
        self._may_start = True  # Once for each loss, so that waiting for a server starts no programs.

    def is_active(self) -> bool:
        """Connects to the server if need be. Returns True, or raises the reason why it cannot."""
        if self._socket is None:
            try:
                self._connect()
                self._greet()
            except OSError:
                raise TricktalkError("speech-no-server") from None
        return True

    def tune(self, voice: VoiceSettings) -> None:
        if voice == self._voice:
            return
        self._ask(f"SET self LANGUAGE {voice.language}")
        rate = orca_rate() if voice.rate == NORMAL_RATE else voice.rate
        if rate is not None or self._rate_was_set:  # Otherwise the server's own default stands.
            self._ask(f"SET self RATE {0 if rate is None else 2 * rate - 100}")
            self._rate_was_set = True
        self._voice = voice

    def speak(self, text: str, interrupt: bool = False) -> None:
        if interrupt:
            self._ask("CANCEL self")
        if line := " ".join(text.splitlines()):
            # The text follows only once the server has answered, so a frozen one cannot say it after it is printed.
            self._ask("SPEAK")
            self._ask(f".{line}\r\n." if line.startswith(".") else f"{line}\r\n.")
            self._may_start = True

    def finish(self, seconds: float) -> None:
        self._hang_up()  # The server says what it has been given, with us or without.

    def _connect(self) -> None:
        address = server_address()
        if self._dial(address):
            return
        if self._may_start:
            self._may_start = False
            start_server(address)
            if self._dial(address):
                return
        raise TricktalkError("speech-no-server")

    def _dial(self, address: ServerAddress) -> bool:
        self._socket = socket.socket(socket.AF_UNIX if isinstance(address, str) else socket.AF_INET)
        self._socket.settimeout(REPLY_SECONDS)
        try:
            self._socket.connect(address)
        except (TimeoutError, BlockingIOError):
            self._hang_up()
            raise TricktalkError("speech-stalled", name=self.name) from None
        except OSError:
            self._hang_up()
        return self._socket is not None

    def _greet(self) -> None:
        self._ask("SET self CLIENT_NAME user:tricktalk:main", GREETING_SECONDS)
        # Messages queue in order. They cancel speech of a lower priority, but "important" would cancel Orca's messages.
        self._ask("SET self PRIORITY message")
        # A server with no synthesiser takes every sentence and says none.
        if not self._ask("LIST OUTPUT_MODULES") and self._ask("GET OUTPUT_MODULE") != ["generic"]:
            self._hang_up()
            raise TricktalkError("speech-no-synthesiser")

    def _ask(self, command: str, seconds: float = REPLY_SECONDS) -> list[str]:
        """Send one command, and return the lines of data in its reply."""
        try:
            if self._socket is None:
                raise ConnectionError
            self._socket.settimeout(seconds)
            self._socket.sendall(f"{command}\r\n".encode(errors="replace"))
            data = []
            with self._socket.makefile("rb") as reply:
                while (line := reply.readline())[3:4] == b"-":
                    data.append(line[4:].decode(errors="replace").rstrip())
            if not line.startswith(b"2"):
                raise ConnectionError
        except TimeoutError:
            self._hang_up()
            raise TricktalkError("speech-stalled", name=self.name) from None
        except OSError:
            self._hang_up()
            raise
        return data

    def _hang_up(self) -> None:
        if self._socket is not None:
            self._socket.close()
        self._socket, self._voice, self._rate_was_set = None, None, False


KINDS: list[type[Output]] = [SpeechDispatcher]
