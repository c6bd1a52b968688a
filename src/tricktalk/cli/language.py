"""The system's language."""

import os
import sys

from tricktalk.options import LANGUAGES

# The low bits of a Windows language id.
_WINDOWS = {0x01: "ar", 0x07: "de", 0x0C: "fr"}


def system_language() -> str:
    wishes = [wish for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG") if (wish := os.environ.get(name))]
    if sys.platform == "win32" and not wishes:
        import ctypes

        return _WINDOWS.get(ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF, "en")
    codes = [code.partition("_")[0].partition(".")[0].lower() for wish in wishes[:1] for code in wish.split(":")]
    return next((code for code in codes if code in LANGUAGES), "en")
