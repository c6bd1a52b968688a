"""Keys work where they sit, whatever the keyboard's layout. The letters are from xkeyboard-config and CLDR."""

import os
import re
import sys
import unicodedata
from functools import cache

# The keys that make a move or start a match. A letter in doubt is never read as one of them.
MOVE_KEYS = ("g", "h", "z", "n")

# What each layout types at these places. A dash stands for anything that is the same as in English, or is two letters.
_PLACES = "qwertyuiop asdfghjkl zxcvbnm,. [];'/`"
_SPARE_PLACES = _PLACES.split()[-1]
# Those that share a script stand in the order in which a letter is looked for.
_ARABIC_SCRIPT = {
    "arabic": "ضصثقفغعهخح شسيبلاتنم ئءؤر-ىةوز جدكطظذ",
    "arabic_mac": "ضصثقفغعهخح شسيبلاتنم ظطذدزرو،- جةك؛--",
    "persian": "ضصثقفغعهخح شسیبلاتنم ظطزرذدپو- جچکگ--",
    "persian_windows": "ضصثقفغعهخح شسیبلاتنم ظطزرذدئو- جچکگ--",
    "urdu": "طصھدٹپتبجح مورنلہاکی قفےسشغع،۔ --؛---",
    "urdu_phonetic": "قوعرتےءیہپ اسدفگحجکل زشچطبنم،۔ --؛---",
}
_OTHER_SCRIPTS = {
    "russian": "йцукенгшщз фывапролд ячсмитьбю хъжэ-ё",
    "ukrainian": "йцукенгшщз фівапролд ячсмитьбю хїжє--",
    "ukrainian_mac": "йцукенгшщз фивапролд ячсмітьбю хїжє--",
    "hebrew": "/'קראטוןםפ שדגכעיחלך זסבהנמצתץ --ף---",
    "greek": ";ςερτυθιοπ ασδφγηξκλ ζχψωβνμ-- ------",
}
LAYOUTS = {
    name: {letter: place for letter, place in zip(letters, _PLACES, strict=True) if letter not in " -"}
    for name, letters in (_ARABIC_SCRIPT | _OTHER_SCRIPTS).items()
}
_ON_ANY_LAYOUT = {
    **dict(zip("&é\"'(", "12345", strict=True)),  # AZERTY, without Shift
    "لا": "b",
    "\ufefb": "b",  # the same key on Linux
    "؟": "?",
    "ı": "i",
    "İ".lower(): "i",
    "ø": "o",  # a Mac's Option+O
    "×": "o",  # Shift+O on an Arabic layout
}
# The low bits of a Windows language id.
_WINDOWS_LANGUAGES = {0x01: "ar", 0x08: "el", 0x0D: "he", 0x20: "ur", 0x29: "fa"}
_WINDOWS_OLDER_PERSIAN = 0x04290429


def hotkey(typed: str, layout: str = "auto") -> str:
    """The key of an English keyboard at the place where this was typed. Named keys come back as they are."""
    key = typed.lower()
    if len(key) == 1 and key.isdecimal():
        return str(unicodedata.decimal(key))
    if key.isascii() and key.isalnum():
        return key
    if layout == "auto":
        return _places(next(iter(system_layouts()), _usual_arabic())).get(key, key)
    return LAYOUTS[layout].get(key) or _places(layout).get(key, key)


def is_in_doubt(typed: str, layout: str) -> bool:
    """Whether the layouts that the player may have put this letter on different keys."""
    letter = typed.lower()
    likely = system_layouts() if layout == "auto" else (layout,)
    places = {LAYOUTS[name][letter] for name in likely if letter in LAYOUTS[name]}
    return len(places or {keys[letter] for keys in LAYOUTS.values() if letter in keys}) > 1


@cache
def _places(layout: str) -> dict[str, str]:
    """This layout's letters where they sit, and every other letter where the first layout that has it puts it."""
    arabic = layout if layout in _ARABIC_SCRIPT else _usual_arabic()
    places = dict(_ON_ANY_LAYOUT)
    for name in LAYOUTS:
        for letter, place in LAYOUTS[name].items():
            if name != arabic and not letter.isascii():
                in_doubt = name in _ARABIC_SCRIPT and place in MOVE_KEYS
                places.setdefault(letter, letter if in_doubt else place)
    for name in (arabic, layout):
        places |= {letter: place for letter, place in LAYOUTS[name].items() if place not in _SPARE_PLACES}
    return places


def _usual_arabic() -> str:
    return "arabic_mac" if sys.platform == "darwin" else "arabic"


@cache
def system_layouts() -> tuple[str, ...]:
    """The likeliest first: by the keyboards that Windows has installed, and elsewhere by the system's languages."""
    by_language = {"ar": _usual_arabic(), "fa": "persian", "ur": "urdu_phonetic", "he": "hebrew", "el": "greek"}
    if sys.platform == "win32":
        import ctypes

        handles = (ctypes.c_size_t * 32)()
        keyboards = handles[: ctypes.windll.user32.GetKeyboardLayoutList(len(handles), handles)]
        languages = [_WINDOWS_LANGUAGES.get(keyboard & 0x3FF, "") for keyboard in keyboards]
        by_language |= {"ur": "urdu", "fa": "persian_windows" if _WINDOWS_OLDER_PERSIAN in keyboards else "persian"}
    else:
        locales = ":".join(os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_CTYPE", "LANG"))
        languages = re.findall(r"(?:^|:)([a-z]+)", locales)
    return tuple(by_language[language] for language in languages if language in by_language)
