"""The options whose default follows the system and the terminal."""

import os
import sys

from tricktalk.options import LANGUAGES, Setting

# The low bits of a Windows language id.
_WINDOWS = {0x01: "ar", 0x07: "de", 0x0C: "fr"}


def system_defaults() -> dict[str, Setting]:
    return {"language": _language(), "shape_arabic": _terminal_leaves_arabic_unjoined()}


def _terminal_leaves_arabic_unjoined() -> bool:
    """Windows' consoles and xterm neither join nor reorder it. Windows Terminal may also show a Linux, through WSL."""
    if os.environ.get("TERM_PROGRAM") == "mintty":
        return False
    return sys.platform == "win32" or "WT_SESSION" in os.environ or "XTERM_VERSION" in os.environ


def _language() -> str:
    locales = [given for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG") if (given := os.environ.get(name))]
    if sys.platform == "win32" and not locales:
        import ctypes

        return _WINDOWS.get(ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF, "en")
    codes = [code.partition("_")[0].partition(".")[0].lower() for given in locales[:1] for code in given.split(":")]
    return next((code for code in codes if code in LANGUAGES), "en")
