"""Keys work where they sit, whatever the keyboard's layout."""

import unicodedata

_LATIN = "qwertyuiopasdfghjklzxcvbnm,."
_ARABIC = [*"ضصثقفغعهخحشسيبلاتنمئءؤر", "لا", *"ىةوز"]
_RUSSIAN = "йцукенгшщзфывапролдячсмитьбю"
_AZERTY_DIGITS = "&é\"'("

_POSITIONS = {
    **dict(zip(_ARABIC, _LATIN, strict=True)),
    **dict(zip(_RUSSIAN, _LATIN, strict=True)),
    **dict(zip(_AZERTY_DIGITS, "12345", strict=True)),
    "؟": "?",
    "،": ",",
    "ø": "o",  # a Mac's Option+O
    "×": "o",  # Shift+O on an Arabic layout
}


def hotkey(typed: str) -> str:
    """The key of an English keyboard at the place where this was typed. Named keys come back as they are."""
    key = typed.lower()
    if len(key) == 1 and key.isdecimal():
        return str(unicodedata.decimal(key))
    return _POSITIONS.get(key, key)
