"""The one table of options. It gives the Alt+O menu, the settings file and the flags."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from ipaddress import IPv6Address
from typing import Any, Generic, Literal, TypeVar, cast, get_args

from tricktalk.engine.cards import SHORT_DECK
from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.game import Game
from tricktalk.engine.games import GAMES
from tricktalk.engine.rules import HIGHEST_MULTIPLIER, MOST_ROUNDS, MULTIPLIED

Setting = bool | int | str
T = TypeVar("T", bound=Setting)

Level = Literal["beginner", "intermediate", "advanced", "expert"]
ViewName = Literal["table", "speech", "text"]
Speed = Literal["slow", "normal", "fast", "instant"]
Verbosity = Literal["brief", "normal", "teaching"]
Group = Literal[
    "match", "rules", "multipliers", "speech", "switches", "language", "table", "hand", "friends", "connection"
]
HandOrder = Literal["rising", "falling", "trumps_first", "by_rank"]

LEVELS: tuple[Level, ...] = get_args(Level)
VIEWS: tuple[ViewName, ...] = get_args(ViewName)
SPEEDS: tuple[Speed, ...] = get_args(Speed)
LANGUAGES = ("en", "ar", "de", "fr")
KEYBOARDS = (
    *("auto", "arabic", "arabic_mac", "persian", "persian_windows"),
    *("urdu", "urdu_phonetic", "hebrew", "greek", "ukrainian_mac"),
)
LONGEST_NAME = 16
# The options of "match" head the menu, and the other groups follow them, but for these, which lie within another.
WITHIN: dict[Group, Group] = {"multipliers": "rules", "connection": "friends"}
# A verbosity is a preset: it turns on these switches, which are listed with it, and turns off the others.
PRESETS = {
    "brief": ("say_selection",),
    "normal": ("say_selection", "say_lead", "say_points", "say_suit"),
    "teaching": ("say_selection", "say_own_card", "say_lead", "say_points", "say_suit"),
}
PRESET_KEYS = PRESETS["teaching"]
GENDERED = ("ar",)  # the languages with two forms of "you"
LONGEST_RELAY = 120
# The regions with names of their own for the cards, and their languages. Each has a file in locales/*/card_words.
REGIONS = {"gulf": "ar", "levant": "ar"}
DIRECTIONS = ("clockwise", "counter_clockwise")

# In the order of rules.MULTIPLIED, which is also that of the options that set them one by one.
MULTIPLIER_SETS = {"usual": (2, 1, 1, 2, 3, 3), "four": (2, 1, 1, 2, 3, 4), "single": (1, 1, 1, 1, 1, 1)}
OWN_MULTIPLIERS = ("clubs", "diamonds", "hearts", "spades", "obenabe", "undenufe")


_PLAYER_COUNTS = max((game.player_counts for game in GAMES.values()), key=len)


def _games(fits: Callable[[Game], bool]) -> tuple[str, ...]:
    return tuple(name for name, game in GAMES.items() if fits(game))


def _with_rule(rule: str) -> tuple[str, ...]:
    return _games(lambda game: rule in game.rule_names)


@dataclass
class Option(Generic[T]):
    """A choice, a switch (a true or false default), a number (with a span) or a name.

    The menu lists it in its `games`, while all that it `needs` is so: each has that value, or one of those values.
    It may need another option, or one of the facts that `situation` in app/features/options/groups.py adds.
    """

    default: T
    group: Group
    choices: tuple[T, ...] = ()
    span: tuple[int, int] | None = None
    step: int = 1  # how far an arrow key moves a number
    games: tuple[str, ...] = tuple(GAMES)
    needs: Mapping[str, Setting | tuple[Setting, ...]] = field(default_factory=dict)
    like: str = ""  # the key whose help and values it shares with others of its kind
    key: str = ""  # its name in Settings, and in the settings file

    def __set_name__(self, owner: type, name: str) -> None:
        self.key = name

    def __get__(self, settings: Mapping[str, Setting], owner: type) -> T:
        return cast(T, settings[self.key])

    @property
    def kind(self) -> str:
        return self.like or self.key

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)

    def applies(self, situation: Mapping[str, Setting]) -> bool:
        needs = {"game": self.games, **self.needs}
        return all(situation[fact] in (due if isinstance(due, tuple) else (due,)) for fact, due in needs.items())

    def read(self, given: object) -> Setting:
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
        if self.key == "relay":
            if text and not is_relay(text):
                raise TricktalkError("setting-not-relay", value=shown)
            return text
        if excess(text, LONGEST_NAME):
            raise TricktalkError("setting-too-long", most=LONGEST_NAME)
        return plain_text(text, LONGEST_NAME)


def is_letter(character: str) -> bool:
    """Whether it can neither steer a terminal nor reorder a line. Joiners pass: Persian and emoji need them."""
    return character in "\u200c\u200d" or unicodedata.category(character) not in ("Cc", "Cf", "Cs")


def plain_letters(text: str) -> str:
    """One line, with its spaces where they are."""
    return "".join(filter(is_letter, re.sub(r"\r\n|\s", " ", text)))


def excess(text: str, longest: int) -> int:
    """How many characters `plain_text` would cut off."""
    return max(len(plain_text(text, len(text) + 1)) - longest, 0)


def plain_text(text: str, longest: int) -> str:
    """Letters alone, with single spaces between the words."""
    kept = " ".join(plain_letters(text[: longest * 20]).split())
    # Not Arabic's vowel marks: the normal form puts them in an order that the synthesiser cannot say.
    composed = re.sub("[^\u064b-\u0652]+", lambda run: unicodedata.normalize("NFC", run[0]), kept)
    return composed.strip()[:longest].strip()


def is_relay(text: str) -> bool:
    found = re.fullmatch(r"https?://(?:[A-Za-z0-9.-]{1,100}|\[([0-9A-Fa-f:]{2,39})\])(?::([0-9]{1,5}))?/?", text)
    try:
        return found is not None and bool(IPv6Address(found[1] or "::")) and int(found[2] or 0) < 2**16
    except ValueError:
        return False


def _multiplier(name: str) -> Option[int]:
    default, span = MULTIPLIER_SETS["usual"][OWN_MULTIPLIERS.index(name)], (1, HIGHEST_MULTIPLIER)
    games, own = _with_rule("multipliers"), {"multipliers": "own"}
    return Option(default, "multipliers", span=span, games=games, needs=own, like="multiplier")


def _name(**needs: Setting) -> Option[str]:
    return Option("", "language", needs=needs, like="names")


def preset(verbosity: Setting) -> dict[str, Setting]:
    return {key: key in PRESETS[str(verbosity)] for key in PRESET_KEYS}


_DRAWN = {"view": "table"}
_ON_FELT: dict[str, Setting] = {**_DRAWN, "large_print": False}


class Settings(Mapping[str, Setting]):
    """A value for every option. Read one as an attribute to get it with its type: `settings.volume` is an int.

    They stand in the order of the menu. Each comes after those that it needs, so a change never moves the selection.
    """

    game = Option("jass", "match", tuple(GAMES))
    rounds = Option(0, "match", span=(0, MOST_ROUNDS))

    level = Option[Level]("intermediate", "rules", LEVELS)
    partner_level = Option[Level | Literal["same"]](
        "same", "rules", ("same", *LEVELS), games=_games(lambda game: game.has_teams), needs={"alone": True}
    )
    players = Option(3, "rules", _PLAYER_COUNTS, games=_games(lambda game: len(game.player_counts) > 1))
    loss_limit = Option(0, "rules", span=(0, 99), games=_with_rule("loss_limit"))  # 0: as many as there are players
    swiss = Option(False, "rules", games=_games(lambda game: "undertrump" in game.rule_names and not game.swiss))
    multipliers = Option("usual", "rules", (*MULTIPLIER_SETS, "own"), games=_with_rule("multipliers"))
    multiplier_hearts = _multiplier("hearts")
    multiplier_diamonds = _multiplier("diamonds")
    multiplier_spades = _multiplier("spades")
    multiplier_clubs = _multiplier("clubs")
    multiplier_obenabe = _multiplier("obenabe")
    multiplier_undenufe = _multiplier("undenufe")
    weis = Option(True, "rules", games=_with_rule("weis"))
    stoeck = Option(True, "rules", games=_with_rule("stoeck"))
    match_bonus = Option(True, "rules", games=_with_rule("match_bonus"))

    speed = Option[Speed]("normal", "speech", SPEEDS)
    verbosity = Option[Verbosity]("normal", "speech", get_args(Verbosity))
    say_selection = Option(True, "switches", needs={"by_ear": True, "typed": False})
    say_own_card = Option(False, "switches")
    say_lead = Option(True, "switches")
    say_points = Option(True, "switches")
    say_suit = Option(True, "switches")
    sounds = Option(True, "speech")
    volume = Option(60, "speech", span=(0, 100), step=10, needs={"sounds": True})
    view = Option[ViewName]("table", "speech", VIEWS)
    table_speech = Option(False, "speech", needs=_DRAWN)
    system_voice = Option(False, "speech", needs={"speaks": True})
    voice_rate = Option(50, "speech", span=(0, 100), step=5, needs={"speaks": True, "system_voice": True})
    say_rating = Option(True, "speech")

    language = Option("en", "language", LANGUAGES)
    card_words = Option("usual", "language", ("usual", *REGIONS, "english"), needs={"language": LANGUAGES[1:]})
    gender = Option("masculine", "language", ("masculine", "feminine"), needs={"language": GENDERED})
    keyboard = Option("auto", "language", KEYBOARDS)
    name_you = _name(**_DRAWN)
    name_west = _name()
    name_northwest = _name(seats=5)
    name_north = _name(seats=4)
    name_northeast = _name(seats=5)
    name_east = _name()

    large_print = Option(False, "table", needs=_DRAWN)
    theme = Option("classic", "table", ("classic", "dark", "light", "contrast"), needs=_DRAWN)
    four_colours = Option(False, "table", needs=_ON_FELT)
    side_panel = Option("both", "table", ("both", "scores", "unseen", "none"), needs=_ON_FELT)
    show_tricks = Option(True, "table", needs=_DRAWN)
    animation = Option(True, "table", needs=_ON_FELT)
    mouse = Option(True, "table", needs=_DRAWN)
    ascii = Option(False, "table", needs=_DRAWN)
    shape_arabic = Option(False, "table", needs={**_DRAWN, "shows_arabic": True})

    hand_order = Option[HandOrder]("rising", "hand", get_args(HandOrder))
    mark_playable = Option(True, "hand", needs=_DRAWN)
    play_forced = Option(False, "hand")
    collect = Option("auto", "hand", ("auto", "key"), needs={"typed": False})
    deck = Option("french", "hand", ("french", "swiss"), games=_games(lambda game: game.deck is SHORT_DECK))
    direction = Option("clockwise", "hand", DIRECTIONS, games=_games(lambda game: not game.swiss))
    swiss_direction = Option(
        "counter_clockwise", "hand", DIRECTIONS, games=_games(lambda game: game.swiss), like="direction"
    )

    name = Option("", "friends")
    presence = Option("here", "friends", ("here", "quiet", "hidden"))
    network = Option("internet", "connection", ("internet", "local"))
    relay = Option("", "connection", needs={"network": "internet"})

    def __init__(self, values: Mapping[str, Setting]) -> None:
        self._values = dict(values)

    def __getitem__(self, key: str) -> Setting:
        return self._values[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __or__(self, changes: Mapping[str, Setting]) -> "Settings":
        return Settings({**self._values, **changes})

    @property
    def own_name(self) -> str:
        """As friends are to hear it."""
        return self.name or self.name_you

    @property
    def each_suit_coloured(self) -> bool:
        return self.four_colours or self.large_print

    def clockwise(self, game: Game) -> bool:
        return (self.swiss_direction if game.swiss else self.direction) == "clockwise"

    def partner_level_in(self, game: Game) -> Level | None:
        """None unless there is a partner, and its level differs from the opponents'."""
        level = self.partner_level
        return level if game.has_teams and level != "same" and level != self.level else None

    def name_at(self, place: str) -> str:
        return cast(str, self[f"name_{place}"])


def _score_limit(game: Game) -> Option[int]:
    default, span = game.default_rules(game.player_counts[0]).score_limit, (1, game.highest_limit)
    step = 250 if game.scores_by_trick else 1
    return Option(default, "match", span=span, step=step, games=(game.name,), key=f"{game.name}_score_limit")


def _all_options() -> list[Option[Any]]:
    game, *others = (option for option in vars(Settings).values() if isinstance(option, Option))
    return [game, *map(_score_limit, GAMES.values()), *others]


OPTIONS = {option.key: option for option in _all_options()}
DEFAULTS = Settings({key: option.default for key, option in OPTIONS.items()})


def chosen_setup(settings: Settings) -> tuple[str, int, dict[str, Any]]:
    """The game, the players and the rules that these settings ask for."""
    game = GAMES[settings.game]
    own = [settings[f"multiplier_{name}"] for name in OWN_MULTIPLIERS]
    rules = {
        "score_limit": settings[f"{game.name}_score_limit"],
        "rounds": settings.rounds,
        "multipliers": dict(zip(MULTIPLIED, MULTIPLIER_SETS.get(settings.multipliers, own), strict=True)),
        "weis": settings.weis,
        "stoeck": settings.stoeck,
        "match_bonus": settings.match_bonus,
    }
    if settings.swiss:
        rules |= {"trump_jack_free": True, "undertrump": "swiss"}
    if settings.loss_limit:
        rules["loss_limit"] = settings.loss_limit
    players = settings.players if len(game.player_counts) > 1 else game.player_counts[0]
    return game.name, players, {name: value for name, value in rules.items() if name in game.rule_names}
