"""Keys in the kitty keyboard protocol, or in xterm's modifyOtherKeys, which another program may have left on.

They are read and not switched off, so that nothing is written to a terminal that would not understand it.
"""

import re
from collections.abc import Callable

SHIFT, ALT, CTRL, CAPS_LOCK, NUM_LOCK = 1, 2, 4, 64, 128
RELEASE = "3"

# The key with its shifted and its English form, the modifiers with the kind of event, and the text that it types.
_KEY = re.compile(
    r"""\x1b\[ (?P<key>\d{0,6}) (?::(?P<shifted>\d{0,6}))? (?::(?P<english>\d{0,6}))?
    (?: ;(?P<modifiers>\d{0,3}) (?::(?P<event>\d))? )? (?: ;(?P<text>\d{1,6}(?::\d{1,6})*) )? (?P<end>[u~A-DFHPQ])""",
    re.VERBOSE | re.ASCII,
)
_NO_CHARACTERS = range(57344, 63744)
_LOCKS_AND_MODIFIERS = (*range(57358, 57361), *range(57441, 57455))
_KEYPAD_DIGITS = range(57399, 57409)
# Enter, and without Num Lock the arrows, the Page keys, Home, End, Insert and Delete.
_KEYPAD = {
    57414: "\r",
    **{key: f"\x1b[{end}" for key, end in enumerate([*"DCAB", "5~", "6~", *"HF", "2~", "3~"], 57417)},
}


def usual_form(piece: str, hotkey: Callable[[str], str]) -> str:
    """What a terminal otherwise sends for this key: nothing for a release, or for Shift alone."""
    found = _KEY.fullmatch(piece)
    if found is None:
        return piece
    key, end, modifiers = int(found["key"] or 1), found["end"], max(int(found["modifiers"] or 1) - 1, 0)
    held = modifiers & ~(CAPS_LOCK | NUM_LOCK)
    if found["event"] == RELEASE or key in _LOCKS_AND_MODIFIERS:
        return ""
    text = "".join(chr(int(code)) for code in (found["text"] or "").split(":") if code)
    if (key, end) == (27, "~") and len(text) == 1:  # xterm's form
        key = ord(text)
    elif end != "u" and held:
        return f"\x1b[{key};{held + 1}{end}"
    elif end != "u":
        return f"\x1b[{key}~" if end == "~" else f"\x1bO{end}"
    if key in _KEYPAD_DIGITS and modifiers & NUM_LOCK:
        return str(_KEYPAD_DIGITS.index(key))
    if key in _NO_CHARACTERS or held > SHIFT | ALT | CTRL:
        return piece if held else _KEYPAD.get(key, text or piece)
    if held & CTRL:
        place = "w" if key == 127 else hotkey(chr(int(found["english"] or key)))  # Ctrl+Backspace is Ctrl+W.
        return chr(ord(place) & 31) if held == CTRL and len(place) == 1 and "a" <= place <= "z" else piece
    return "\x1b" * bool(held & ALT) + (text if end == "u" and text else _typed(chr(key), found["shifted"], modifiers))


def _typed(letter: str, shifted: str | None, modifiers: int) -> str:
    if not modifiers & SHIFT:
        return letter.upper() if modifiers & CAPS_LOCK else letter
    return chr(int(shifted)) if shifted else {"\t": "\x1b[Z", "/": "?"}.get(letter, letter.upper())
