"""The Windows screen readers and SAPI, with what accessible-output2 leaves out or gets wrong."""

import contextlib
from functools import cache
from typing import Any

import pythoncom
from accessible_output2.outputs import dolphin, jaws, nvda, pc_talker, sapi5, system_access, window_eyes, zdsr

from tricktalk.audio.listener import Listener
from tricktalk.audio.outputs.base import NORMAL_RATE, Output, VoiceSettings
from tricktalk.engine.errors import TricktalkError

NVDA_REFUSES = -1  # while the secure desktop is up; in sleep mode it goes on speaking for us
LANGUAGE_IDS = {"ar": 0x01, "de": 0x07, "en": 0x09, "fr": 0x0C}
LANGUAGE_PACK_VOICES = r"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices"


class Com(Output):
    """An output that is a COM object, and so belongs to the thread that made it."""

    def __init__(self) -> None:
        pythoncom.CoInitialize()
        super().__init__()


@cache
def _nvda_through_prism() -> tuple[Any, Any]:
    import prism

    context = prism.Context()  # It must live as long as the backend.
    return context, context.create(prism.BackendId.NVDA)


class Nvda(Output, nvda.NVDA):
    """accessible-output2's old client speaks to every NVDA. Only Prism's can ask, from 2026.3 on, if it is speaking."""

    name = "NVDA"
    has_braille = True
    _listener = Listener(lambda: bool(_nvda_through_prism()[1].speaking))

    @property
    def speaking(self) -> bool | None:
        return self._listener.speaking

    def speak(self, text: str, interrupt: bool = False) -> None:
        if interrupt:
            self.silence()
        if text and (status := self.lib.nvdaController_speakText(text)):
            raise TricktalkError("speech-nvda-refuses") if status == NVDA_REFUSES else OSError(status)
        self._listener.sentence_sent()


class Jaws(Com, jaws.Jaws):
    name = "JAWS"
    has_braille = True

    def braille(self, text: str) -> None:
        # The text becomes a string in a JAWS script, where a backslash escapes.
        super().braille(text.replace("\\", "\\\\"))


class WindowEyes(Com, window_eyes.WindowEyes):
    name = "Window-Eyes"


class SystemAccess(Output, system_access.SystemAccess):
    name = "System Access"
    has_braille = True

    def __init__(self) -> None:
        super().__init__()
        self.dll = self.lib  # It loads the one and calls the other.


class Dolphin(Output, dolphin.Dolphin):
    name = "Dolphin"


class PcTalker(Output, pc_talker.PCTalker):
    name = "PC-Talker"


class Zdsr(Output, zdsr.ZDSR):
    name = "ZDSR"

    def is_active(self) -> bool:
        # 3 is speaking and 4 is silent. 1, a library that does not fit, would pass for running.
        return bool(super().is_active()) and self.lib.GetSpeakState() in (3, 4)


class Sapi(Com, sapi5.SAPI5):
    name = "SAPI"
    _voice: VoiceSettings | None = None

    def __init__(self) -> None:
        super().__init__()
        # The voices that come with a language pack, the Arabic ones among them, are in a list of their own.
        with contextlib.suppress(Exception):
            category = sapi5.load_com("SAPI.SpObjectTokenCategory")
            category.SetId(LANGUAGE_PACK_VOICES, False)
            for token in category.EnumerateTokens():
                self._voices.setdefault(token.GetDescription(), token)

    def tune(self, voice: VoiceSettings) -> None:
        if voice == self._voice:
            return
        self.set_rate(round((voice.rate - NORMAL_RATE) / 5))
        fitting = [name for name, token in self._voices.items() if _speaks(token, voice.language)]
        if voice.needs_own_voice and not fitting:
            raise TricktalkError("speech-no-language")
        if fitting and self.get_voice() not in fitting:
            self.set_voice(fitting[0])
        self._voice = voice

    def speak(self, text: str, interrupt: bool = False) -> None:
        if interrupt:
            self.silence()
        self.object.Speak(text, sapi5.SVSFlagsAsync | sapi5.SVSFIsNotXML)

    def finish(self, seconds: float) -> None:
        self.object.WaitUntilDone(round(1000 * seconds))  # The voice ends with our process.


def _speaks(token: Any, language: str) -> bool:
    try:
        locales = [int(locale, 16) for locale in token.GetAttribute("Language").split(";")]
    except (pythoncom.com_error, ValueError):
        return False
    return any(locale & 0x3FF == LANGUAGE_IDS.get(language) for locale in locales)


KINDS: list[type[Output]] = [Nvda, Jaws, WindowEyes, SystemAccess, Dolphin, PcTalker, Zdsr, Sapi]
