"""The options in force: the defaults, under the settings file, under this run's flags."""

from collections.abc import Mapping

from tricktalk.engine.game import Game
from tricktalk.narration.words import Words
from tricktalk.options import DEFAULTS, OPTIONS, PRESET_KEYS, Setting, preset
from tricktalk.storage.settings import SettingsFile

# A reset must not leave someone in a view or a language that they cannot use.
LIFELINES = ("view", "language", "system_voice", "table_speech", "shape_arabic", "large_print")
# What a Swiss player means by Jass.
FIRST_GAME = {"de": "schieber", "fr": "schieber"}


def _with_preset(chosen: Mapping[str, Setting]) -> Mapping[str, Setting]:
    """A verbosity brings its switches, but for those that are chosen with it."""
    return {**preset(chosen["verbosity"]), **chosen} if "verbosity" in chosen else chosen


class Preferences:
    def __init__(
        self, file: SettingsFile, flags: Mapping[str, Setting], defaults: Mapping[str, Setting] = DEFAULTS
    ) -> None:
        self.file = file
        self.defaults = DEFAULTS | defaults
        self._chosen: dict[str, Setting] = {}
        self.override(**{**file.values, **flags})

    def override(self, **changes: Setting) -> None:
        """For this run only."""
        self._chosen |= _with_preset(changes)
        values = self.defaults | self._chosen
        self.values = values | {"game": FIRST_GAME.get(values.language, values.game)} | self._chosen
        self.words = Words.chosen_in(self.values)

    def follow(self, game: Game, players: int) -> None:
        """The options open on the game that is on the table."""
        self.override(game=game.name, **({"players": players} if len(game.player_counts) > 1 else {}))

    def change(self, **changes: Setting) -> None:
        self.override(**changes)
        self.file.save(changes)
        if "verbosity" in changes:
            self.file.forget(PRESET_KEYS)

    def reset(self) -> None:
        keys = [key for key in OPTIONS if key not in LIFELINES]
        self._chosen = {key: value for key, value in self._chosen.items() if key in LIFELINES}
        self.override()
        self.file.forget(keys)
