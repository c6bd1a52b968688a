"""How a voice should sound, and what every output offers the speech thread."""

from collections.abc import Callable
from typing import NamedTuple

NORMAL_RATE = 50


class VoiceSettings(NamedTuple):
    """The voice that the player chose. A screen reader keeps its own language and rate."""

    language: str = "en"
    system_voice: bool = False
    rate: int = NORMAL_RATE

    @property
    def needs_own_voice(self) -> bool:
        """Whether the language needs a voice made for it. Any voice reads Latin letters, but skips Arabic ones."""
        return self.language == "ar"


class Output:
    """What the speech thread calls, and what most outputs need not define. A call may raise, or never return.

    Each output is also one of accessible-output2's, which gives it the members that have no value here.
    """

    name: str
    system_output: bool
    is_active: Callable[..., bool]
    speak: Callable[..., object]
    braille: Callable[..., object]
    has_braille = False
    slow_to_open = False  # Whether `is_active` may have a server to start.

    @property
    def speaking(self) -> bool | None:
        """Whether the last sentence is still being spoken, if that is known. Any thread may ask, and never waits."""
        return None

    def tune(self, voice: VoiceSettings) -> None:
        """Take on the language and the rate."""

    def finish(self, seconds: float) -> None:
        """Finish speaking and release the output, as the program ends."""
