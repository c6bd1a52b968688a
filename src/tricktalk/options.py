"""The one table of options. It gives the Alt+O menu, the settings file and the flags."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.games import GAMES
from tricktalk.engine.rules import MOST_ROUNDS

Value = bool | int | str
Settings = Mapping[str, Value]

LEVELS = ("beginner", "intermediate", "advanced", "expert")
VIEWS = ("table", "speech", "text")
LANGUAGES = ("en", "ar", "de", "fr")
SPEEDS = ("slow", "normal", "fast", "instant")
LONGEST_NAME = 16


@dataclass(frozen=True)
class Option:
    """A choice, a switch (a true or false default), a number (with a span) or a name."""

    key: str
    default: Value
    group: Literal["match", "interface", "table", "names"]
    choices: tuple[Value, ...] = ()
    span: tuple[int, int] | None = None
    games: tuple[str, ...] = tuple(GAMES)  # the game modes under which the menu lists it

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)

    def read(self, given: object) -> Value:
        """The value that someone typed or stored, however they spelled it."""
        text = str(given).strip() if isinstance(given, int | float | str) else "…"
        shown = plain_text(text, 40)
        if self.is_switch:
            if text.lower() not in ("true", "false", "on", "off", "yes", "no", "1", "0"):
                raise TricktalkError("setting-not-switch", value=shown)
            return text.lower() in ("true", "on", "yes", "1")
        if self.span:
            least, most = self.span
            if not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
                raise TricktalkError("setting-not-number", value=shown, least=least, most=most)
            return int(text)
        if self.choices:
            spelled = str(int(text)) if text.isdecimal() and len(text) < 20 else text.lower()
            for choice in self.choices:
                if str(choice) == spelled:
                    return choice
            raise TricktalkError("setting-not-choice", value=shown, choices=", ".join(map(str, self.choices)))
        if not isinstance(given, str | int):
            raise TricktalkError("setting-not-text")
        return plain_text(text, LONGEST_NAME)


def plain_text(text: str, longest: int) -> str:
    """Text that can neither steer a terminal nor reorder a line. Joiners stay: Persian and emoji need them."""
    spaced = " ".join(text[: longest * 20].split())
    kept = "".join(c for c in spaced if c in "\u200c\u200d" or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return unicodedata.normalize("NFC", kept).strip()[:longest].strip()


def _score_limit(name: str) -> Option:
    game = GAMES[name]
    default = game.default_rules(game.tables[0]).score_limit
    return Option(f"{name}_score_limit", default, "match", span=(1, game.highest_limit), games=(name,))


OPTIONS = {
    option.key: option
    for option in (
        Option("game", "jass", "match", tuple(GAMES)),
        Option("players", 3, "match", GAMES["apple"].tables, games=("apple",)),
        *map(_score_limit, GAMES),
        Option("rounds", 0, "match", span=(0, MOST_ROUNDS)),
        Option("level", "intermediate", "match", LEVELS),
        Option("loss_limit", 0, "match", span=(0, 99), games=("apple",)),  # 0: as many as there are players
        Option("swiss", False, "match", games=("jass", "apple")),
        Option("view", "table", "interface", VIEWS),
        Option("language", "en", "interface", LANGUAGES),
        Option("english_cards", False, "interface"),
        Option("gender", "masculine", "interface", ("masculine", "feminine")),
        Option("speed", "normal", "interface", SPEEDS),
        Option("verbosity", "normal", "interface", ("brief", "normal", "teaching")),
        Option("sounds", True, "interface"),
        Option("volume", 60, "interface", span=(0, 100)),
        Option("table_speech", False, "interface"),
        Option("system_voice", False, "interface"),
        Option("voice_rate", 50, "interface", span=(0, 100)),
        Option("name_you", "", "names"),
        *(Option(f"name_{place}", "", "names") for place in ("west", "northwest", "north", "northeast", "east")),
        Option("theme", "classic", "table", ("classic", "dark", "light", "contrast")),
        Option("four_colours", False, "table"),
        Option("ascii", False, "table"),
        Option("shape_arabic", False, "table"),
        Option("animation", True, "table"),
        Option("hand_order", "rising", "table", ("rising", "falling", "trumps_first", "by_rank")),
        Option("mark_playable", True, "table"),
        Option("show_tricks", True, "table"),
        Option("play_forced", False, "table"),
        Option("collect", "auto", "table", ("auto", "key")),
    )
}
DEFAULTS: Settings = {key: option.default for key, option in OPTIONS.items()}


def chosen_table(settings: Settings) -> tuple[str, int, dict[str, Value]]:
    """The game, the players and the rules that these settings ask for."""
    game = GAMES[str(settings["game"])]
    rules = {
        "score_limit": settings[f"{game.name}_score_limit"],
        "rounds": settings["rounds"],
        "trump_jack_free": settings["swiss"],
        "undertrump": "swiss" if settings["swiss"] else "strict",
        **({"loss_limit": settings["loss_limit"]} if settings["loss_limit"] else {}),
    }
    return game.name, int(settings["players"]) if len(game.tables) > 1 else game.tables[0], rules
