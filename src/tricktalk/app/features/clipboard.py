"""The clipboard, which a computer without a desktop does not have."""

import os
from contextlib import suppress

from tricktalk.app.effects import Copy
from tricktalk.app.telling.announcer import Announcer


def copy(text: str, announcer: Announcer) -> bool:
    """If that fails, the terminal is asked instead. A helper program may fail without a word, so it is read back."""
    with suppress(Exception):
        if _is_the_players():
            import pyperclip

            pyperclip.copy(text)
    if paste().strip() == text:
        return True
    announcer.request(Copy(text))
    return False


def paste() -> str:
    # pyperclip raises a bare Exception on WSL, and an AssertionError when KDE's clipboard gives no answer.
    with suppress(Exception):
        if _is_the_players():
            import pyperclip

            return str(pyperclip.paste())
    return ""


def _is_the_players() -> bool:
    """Over SSH it would be the clipboard of the far computer, unless the display is passed on."""
    return "SSH_CONNECTION" not in os.environ or "DISPLAY" in os.environ
