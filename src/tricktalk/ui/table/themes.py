"""Colours. Drawing names an ink by its use; a theme and the terminal's depth say what that ink looks like."""

import os
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from tricktalk.narration.words import Words
from tricktalk.options import Settings

# A terminal's depth, in bits.
MONO, SIXTEEN, INDEXED, TRUE = 1, 4, 8, 24

FELT_SHADES = 20  # "felt0" in the middle of the table, to "felt19" at its rim
VEILED = "~"  # before an ink's name: as seen behind a panel

_CLASSIC = {
    "room": 0x14181A,
    "text": 0xF2EEE3,
    "muted": 0xA9B2AE,
    "accent": 0xF5C85C,
    "good": 0x86DC9A,
    "bad": 0xFF9C8F,
    "panel": 0x1F2729,
    "line": 0x66736F,
    "key": 0x364043,
    "select": 0xF5C85C,
    "on_select": 0x1A1608,
    "rail": 0x5F3920,
    "on_rail": 0xFBEFD9,
    "felt": 0x196B43,
    "felt_edge": 0x0E4A2E,
    "shadow": 0x0A3621,
    "on_felt": 0xF2F7EE,
    "slot": 0x3D8D64,
    "glow": 0xFFD970,
    "plate": 0x10201A,
    "us": 0x8FD0FF,
    "them": 0xFFB27A,
    "face": 0xFCFAF2,
    "face_dim": 0xB4BDB4,
    "face_won": 0xFFE9A3,
    "edge": 0x858A84,
    "back": 0x8E1F2C,
    "back_line": 0xD9868A,
    "back_edge": 0xF0E4D4,
    "black": 0x1B1D24,
    "red": 0xC4162A,
    "blue": 0x1252C4,
    "green": 0x0B6E2E,
    "amber": 0x875200,
    "black_dim": 0x3A403E,
    "red_dim": 0x85202A,
    "blue_dim": 0x1F417F,
    "green_dim": 0x174F2A,
    "amber_dim": 0x573500,
    "gold": 0xE0A520,
    "bronze": 0xB07A14,
    "slate": 0x23282B,
    "chalk": 0xF4F4EE,
    "slate_line": 0x9C1F1F,
    "skin": 0xF3C9A0,
    "hair": 0x7A4A24,
    "robe": 0x2F5FA8,
}
THEMES: dict[str, dict[str, int]] = {
    "classic": _CLASSIC,
    "dark": _CLASSIC
    | {"room": 0x0B0D12, "text": 0xE2E6F0, "muted": 0x9AA4B8, "accent": 0x7FD6E8, "select": 0x7FD6E8}
    | {"panel": 0x171B26, "line": 0x56607A, "key": 0x2B3244, "on_select": 0x08161A, "glow": 0x7FD6E8}
    | {"rail": 0x3A4256, "on_rail": 0xE2E6F0, "felt": 0x222E48, "felt_edge": 0x131A2B, "shadow": 0x0B101C}
    | {"on_felt": 0xD5DCEC, "slot": 0x44547A, "plate": 0x0B0F19, "face": 0xE6E8EE, "face_dim": 0xA6ADBD}
    | {"back": 0x3F3A8C, "back_line": 0x8F8AD9, "back_edge": 0xC3C6DC, "edge": 0x757C8C, "red": 0xB81226}
    | {"red_dim": 0x781822, "blue_dim": 0x183872, "green_dim": 0x104622},
    "light": _CLASSIC
    | {"room": 0xF5F1E6, "text": 0x22261F, "muted": 0x555B52, "accent": 0x7A4300, "good": 0x11622B, "bad": 0xA51C1C}
    | {"panel": 0xFFFDF7, "line": 0x9A947F, "key": 0xDFD8C4, "select": 0x1D5B8F, "on_select": 0xFFFFFF}
    | {"rail": 0xD2AB78, "on_rail": 0x2E1D08, "felt": 0x93CBA4, "felt_edge": 0x74B388, "shadow": 0x4F8562}
    | {"on_felt": 0x12301D, "slot": 0x4F8562, "glow": 0x0C2F52, "plate": 0xF1E3C4, "us": 0x14528F, "them": 0x8F3A00}
    | {"face": 0xFFFFFF, "face_dim": 0xCDD2CB, "back": 0x2A5C9A, "back_line": 0x9DBDE6, "back_edge": 0xFFFFFF},
    "contrast": _CLASSIC
    | {"room": 0x000000, "text": 0xFFFFFF, "muted": 0xE4E4E4, "accent": 0xFFFF00, "good": 0x87FF87, "bad": 0xFFAFAF}
    | {"panel": 0x000000, "line": 0xFFFFFF, "key": 0x3A3A3A, "select": 0xFFFF00, "on_select": 0x000000}
    | {"rail": 0x4E4E4E, "on_rail": 0xFFFFFF, "felt": 0x000000, "felt_edge": 0x000000, "shadow": 0x000000}
    | {"on_felt": 0xFFFFFF, "slot": 0x8A8A8A, "glow": 0xFFFF00, "plate": 0x262626, "us": 0x87FFFF, "them": 0xFFD787}
    | {"face": 0xFFFFFF, "face_dim": 0xBCBCBC, "face_won": 0xFFFF87, "edge": 0x000000}
    | {"back": 0x0000AF, "back_line": 0xFFFFFF, "back_edge": 0xFFFFFF}
    | {"black": 0x000000, "red": 0xAF0000, "blue": 0x0000D7, "green": 0x005F00, "amber": 0x5F3A00}
    | {"black_dim": 0x000000, "red_dim": 0x5F0000, "blue_dim": 0x000087, "green_dim": 0x003000}
    | {"amber_dim": 0x3A2400, "slate": 0x000000, "slate_line": 0x870000},
}

# Large print: its cards are tiles on which each suit has an ink of its own, and one that is lit has them reversed.
_BRIGHT_SUITS = {"black": 0xFFFFFF, "red": 0xFF8787, "blue": 0x87D7FF, "green": 0x5FFF5F, "amber": 0xFFD700}
_DARK_SUITS = {"black": 0x000000, "red": 0x870000, "blue": 0x0000D7, "green": 0x005200, "amber": 0x5F3A00}


def _on(ground: str, inks: Mapping[str, int]) -> dict[str, int]:
    return {f"{ground}_{name}": ink for name, ink in inks.items()}


THEMES["large"] = THEMES["contrast"] | {"tile": 0x1C1C1C, "lit": 0xFFFF5F}
THEMES["large"] |= _on("tile", _BRIGHT_SUITS) | _on("lit", _DARK_SUITS)
THEMES["large_light"] = (
    THEMES["contrast"]
    | dict.fromkeys(("room", "panel", "on_select"), 0xFFFFFF)
    | dict.fromkeys(("text", "line", "select"), 0x000000)
    | {"muted": 0x303030, "accent": 0x000087, "good": 0x005F00, "bad": 0x870000, "key": 0xDADADA}
    | {"us": 0x000087, "them": 0x870000}
    | {"tile": 0xFFFFFF, "lit": 0x000000}
    | _on("tile", _DARK_SUITS | {"red": 0xAF0000, "green": 0x005F00})
    | _on("lit", _BRIGHT_SUITS)
)

# Where the nearest of the 256 colours has the wrong hue or too little contrast.
_DARKER_INKS = {"red": 124, "blue": 20, "green": 22, "red_dim": 52, "green_dim": 22, "blue_dim": 18, "face_dim": 251}
_DARKER_INKS |= {"amber": 94, "amber_dim": 236, "face_won": 229}
_INDEXED = {
    "classic": _DARKER_INKS | {"felt": 22, "rail": 52, "on_rail": 231, "shadow": 234, "slot": 65, "back": 88},
    "dark": _DARKER_INKS | {"felt": 236, "rail": 239, "shadow": 233, "face": 255},
    "light": _DARKER_INKS | {"felt": 115, "glow": 17, "accent": 52, "good": 22, "them": 88, "key": 253, "room": 255},
    "contrast": {"green_dim": 16, "amber": 53, "amber_dim": 16},
    "large": {"lit_amber": 53},
    "large_light": {"tile_amber": 53},
}

_SIXTEEN_DARK = {
    **dict.fromkeys(("room", "panel", "plate", "on_select", "shadow", "black", "black_dim", "felt"), 0),
    **dict.fromkeys(("text", "on_felt", "on_rail", "face", "back_edge"), 15),
    **dict.fromkeys(("accent", "select", "glow", "face_won", "them"), 11),
    "muted": 7,
    "line": 7,
    "good": 10,
    "bad": 9,
    "key": 4,
    "rail": 7,
    "slot": 8,
    "us": 14,
    "face_dim": 7,
    "edge": 8,
    "back": 4,
    "back_line": 7,
    "red": 1,
    "red_dim": 1,
    "blue": 4,
    "blue_dim": 4,
    "green": 2,
    "green_dim": 2,
    "amber": 0,  # Yellow is too faint on a white card.
    "amber_dim": 0,
}
_SIXTEEN = {
    "classic": _SIXTEEN_DARK | {"felt": 2, "on_felt": 0, "rail": 3, "slot": 0, "glow": 0, "back": 1},
    "dark": _SIXTEEN_DARK | {"accent": 14, "select": 14, "glow": 14, "rail": 8},
    "light": _SIXTEEN_DARK
    | dict.fromkeys(("room", "panel", "plate", "on_select"), 15)
    | dict.fromkeys(("text", "muted", "on_felt", "on_rail", "good", "slot", "glow"), 0)
    | {"felt": 6, "accent": 4, "select": 4, "key": 7, "line": 8, "us": 4, "them": 1, "bad": 1, "rail": 8},
    "contrast": _SIXTEEN_DARK | {"muted": 15, "line": 15, "rail": 15, "edge": 0, "bad": 15},
}
_BRIGHT_SIXTEEN = {"black": 15, "red": 9, "blue": 14, "green": 10, "amber": 11}
_DARK_SIXTEEN = {"black": 0, "red": 1, "blue": 4, "green": 2, "amber": 5}
_SIXTEEN["large"] = _SIXTEEN["contrast"] | {"tile": 0, "lit": 11} | _on("tile", _BRIGHT_SIXTEEN)
_SIXTEEN["large"] |= _on("lit", dict.fromkeys(_DARK_SIXTEEN, 0))
_SIXTEEN["large_light"] = _SIXTEEN["light"] | {"tile": 15, "lit": 0, "line": 0, "select": 0}
_SIXTEEN["large_light"] |= _on("tile", _DARK_SIXTEEN) | _on("lit", _BRIGHT_SIXTEEN)

# Without colour, whatever lies on these is shown in reverse.
REVERSED = frozenset(("face", "face_dim", "face_won", "select", "key", "lit"))

_CUBE = (0, 95, 135, 175, 215, 255)


# Windows' own console takes each character from one font, and its usual one has half blocks but no quarters.
_HAS_QUARTERS = os.name != "nt" or "WT_SESSION" in os.environ


class Grain(NamedTuple):
    """The dots in a cell."""

    across: int
    down: int


class Look(NamedTuple):
    theme: str = "classic"
    depth: int = TRUE
    ascii: bool = False
    four_colours: bool = False
    shape_arabic: bool = False
    swiss: bool = False  # the Swiss-German deck
    letters: str = "JQKA"  # in the corners of those cards

    @classmethod
    def chosen_in(cls, settings: Settings, words: Words, depth: int) -> "Look":
        theme = ("large_light" if settings.theme == "light" else "large") if settings.large_print else settings.theme
        look = cls(theme, depth, settings.ascii, settings.each_suit_coloured, settings.shape_arabic)
        return look.with_cards_of(words)

    def with_cards_of(self, words: Words) -> "Look":
        """The deck that these words speak of, with the letters of their language."""
        return self._replace(swiss=words.swiss_deck, letters=words.corner_letters())

    @property
    def large(self) -> bool:
        return self.theme in ("large", "large_light")

    @property
    def grain(self) -> Grain:
        """Consoles with 16 colours seldom have the quarter blocks in their font."""
        return Grain(1, 1) if self.ascii else Grain(1 + (_HAS_QUARTERS and self.depth != SIXTEEN), 2)

    @property
    def rich(self) -> bool:
        """Whether there are the colours and the block characters for shadows and portraits."""
        return self.depth >= INDEXED and not self.ascii

    def suit_ink(self, suit: str) -> str:
        if self.swiss:
            return {"C": "amber", "D": "green", "H": "red", "S": "blue"}[suit]
        if self.four_colours and suit in "DC":
            return "blue" if suit == "D" else "green"
        return "red" if suit in "HD" else "black"


def terminal_depth(environment: Mapping[str, str] = os.environ, windows: bool = os.name == "nt") -> int:
    if environment.get("NO_COLOR"):
        return MONO
    term = environment.get("TERM", "")
    if environment.get("COLORTERM") in ("truecolor", "24bit") or term.endswith("-direct") or (windows and not term):
        return TRUE
    if term.startswith(("vt1", "vt2")):
        return MONO
    few = term in ("linux", "ansi", "xterm", "screen", "rxvt", "cygwin") or term.endswith(("-color", "-16color"))
    return SIXTEEN if few else INDEXED


def channels(colour: int) -> tuple[int, int, int]:
    return colour >> 16, colour >> 8 & 255, colour & 255


def _blend(first: int, second: int, share: float) -> int:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(channels(first), channels(second), strict=True))
    return red << 16 | green << 8 | blue


def rgb(theme: str, ink: str) -> int:
    inks = THEMES[theme]
    if ink.startswith(VEILED):
        return _blend(rgb(theme, ink[1:]), inks["room"], 0.62)
    if ink[4:].isdigit():
        return _blend(inks["felt"], inks["felt_edge"], int(ink[4:]) / (FELT_SHADES - 1))
    if ink not in inks:
        return _blend(inks[ink.removesuffix("_dim")], inks["face_dim"], 0.6)
    return inks[ink]


def _nearest(colour: int) -> int:
    """The nearest of the 256 colours, leaving out the first 16, which each terminal sets as it likes."""
    parts = channels(colour)
    red, green, blue = (min(range(6), key=lambda step: abs(_CUBE[step] - part)) for part in parts)
    grey = min(max(round((sum(parts) / 3 - 8) / 10), 0), 23)
    choices = {
        16 + 36 * red + 6 * green + blue: (_CUBE[red], _CUBE[green], _CUBE[blue]),
        232 + grey: (8 + 10 * grey,) * 3,
    }
    return min(choices, key=lambda index: sum((a - b) ** 2 for a, b in zip(choices[index], parts, strict=True)))


@cache
def colour_code(theme: str, depth: int, ink: str, behind: bool) -> str:
    """The ink as parameters of the terminal's SGR sequence, for a character or for what is behind it."""
    base = 40 if behind else 30
    if depth == TRUE:
        return "{};2;{};{};{}".format(base + 8, *channels(rgb(theme, ink)))
    if depth == INDEXED:
        return f"{base + 8};5;{_INDEXED[theme].get(ink) or _nearest(rgb(theme, ink))}"
    index = _SIXTEEN[theme][ink]
    return str(base + index if index < 8 else base + 52 + index)
