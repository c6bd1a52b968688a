"""VoiceOver, and the system's voice through `say`."""

import contextlib
import re
import subprocess
import threading
from collections import deque

from accessible_output2.outputs import base, voiceover

from tricktalk.audio.outputs.base import NORMAL_RATE, Output, VoiceSettings
from tricktalk.engine.errors import TricktalkError

NORMAL_WORDS_A_MINUTE = 180


def literal(text: str) -> str:
    """The text with any [[commands]] broken up, which Apple's voices would obey."""
    return re.sub(r"\[(?=\[)", "[ ", text)


class VoiceOver(Output, voiceover.VoiceOver):
    """Speech through VoiceOver. The text is an Apple event's argument, never script, so quotes need no escaping."""

    name = "VoiceOver"
    _allowed = False

    def is_active(self) -> bool:
        if not super().is_active():
            return False
        if not self._allowed:
            self.speak("")
        return True

    def speak(self, text: str, interrupt: bool = False) -> None:
        self._allowed = False
        try:
            super().speak(literal(text))
        except Exception as refusal:
            raise TricktalkError("speech-voiceover-refused") from refusal
        self._allowed = True


class SayCommand(Output, base.Output):
    """The system's voice. `say` speaks one text and ends, so a thread runs it for each text that is waiting."""

    name = "say"
    system_output = True

    def __init__(self) -> None:
        listing = subprocess.run(["say", "-v", "?"], stdin=subprocess.DEVNULL, capture_output=True, check=True)
        rows = re.findall(r"^(.+?)\s+([a-z]{2,3})[_-]\w+\s+#", listing.stdout.decode(errors="replace"), re.MULTILINE)
        self._voices = {language: name for name, language in reversed(rows)}
        self._command = ["say"]
        self._lock = threading.Lock()
        self._waiting: deque[tuple[list[str], str]] = deque()
        self._process: subprocess.Popen[bytes] | None = None
        self._thread: threading.Thread | None = None

    def is_active(self) -> bool:
        return True

    def tune(self, voice: VoiceSettings) -> None:
        if voice.needs_own_voice and voice.language not in self._voices:
            raise TricktalkError("speech-no-language")
        self._command = ["say"]
        if voice.rate != NORMAL_RATE:
            self._command += ["-r", str(round(NORMAL_WORDS_A_MINUTE * 2.5 ** (voice.rate / NORMAL_RATE - 1)))]
        # The first English voice in the list is a joke voice, so English keeps the system's choice.
        if voice.language != "en" and voice.language in self._voices:
            self._command += ["-v", self._voices[voice.language]]

    def speak(self, text: str, interrupt: bool = False) -> None:
        with self._lock:
            if interrupt:
                self._waiting.clear()
                if self._process is not None:
                    self._process.terminate()
            if text:
                self._waiting.append((self._command, literal(text)))
                if self._thread is None:
                    self._thread = threading.Thread(target=self._run, name="say", daemon=True)
                    self._thread.start()

    def finish(self, seconds: float) -> None:
        if thread := self._thread:
            thread.join(seconds)

    def _run(self) -> None:
        quiet = subprocess.DEVNULL
        while True:
            with contextlib.suppress(OSError):
                with self._lock:
                    if not self._waiting:
                        self._thread = None
                        return
                    command, text = self._waiting.popleft()
                    self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet)
                self._process.communicate(text.encode())


KINDS: list[type[Output]] = [VoiceOver, SayCommand]
