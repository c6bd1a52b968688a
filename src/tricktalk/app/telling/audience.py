"""Who is being spoken to, and through what. It follows the options, and cannot change them."""

from collections.abc import Callable
from typing import NamedTuple

from tricktalk.app.telling.preferences import Preferences
from tricktalk.engine.game import Game
from tricktalk.engine.games import GAMES
from tricktalk.engine.history import History
from tricktalk.engine.views import View
from tricktalk.narration.detail import Detail
from tricktalk.narration.narrator import Narrator
from tricktalk.narration.seating import seat_names
from tricktalk.narration.words import Words
from tricktalk.options import Level, Settings, ViewName


class Audience:
    def __init__(
        self,
        preferences: Preferences,
        typed: bool,
        can_draw: bool,
        is_script: bool,
        on_pipe: bool,
        on_table: Callable[[], View | None],
    ) -> None:
        self._preferences, self._on_table = preferences, on_table
        self.typed = typed  # lines are read, not keys
        self.can_draw = can_draw and not typed  # the terminal can hold the table
        self.is_script = is_script  # which wants the game to end with the match
        self.on_pipe = on_pipe  # There is no person to ask, or to be seen.
        self.sit_with(None)

    def sit_with(self, names: Callable[[], tuple[str, ...]] | None, watching: bool = False) -> None:
        """At a table of friends, the seats have their names."""
        self._names, self._watching = names, watching

    @property
    def settings(self) -> Settings:
        return self._preferences.values

    @property
    def words(self) -> Words:
        """With the card names of the match on the table."""
        words, table = self._preferences.words, self._on_table()
        return words.at(table.game, table.trump) if table else words

    @property
    def view(self) -> ViewName:
        view = self.settings.view
        return "text" if view == "table" and not self.can_draw else view

    @property
    def speaks(self) -> bool:
        return self.view == "speech" or (self.view == "table" and self.settings.table_speech)

    @property
    def by_ear(self) -> bool:
        """The text view is for screen readers too."""
        return self.view != "table" or self.speaks

    @property
    def sees_red_and_black(self) -> bool:
        """Whether the hand is only seen, and in two colours."""
        return not (self.by_ear or self.settings.each_suit_coloured or self.words.swiss_deck)

    @property
    def hears_selection(self) -> bool:
        """Whether a turn is announced with the card that Enter would play."""
        return self.by_ear and not self.typed and self.settings.say_selection

    def narrator(
        self,
        players: int,
        seat: int,
        detail: Detail | None = None,
        game: Game | None = None,
        names: tuple[str, ...] = (),
    ) -> Narrator:
        """For the match on the table, or with `game` for any match of that."""
        settings, table = self.settings, self._on_table()
        words = self.words.at(game) if game else self.words
        game = game or (table.game if table else GAMES[settings.game])
        names = names or (self._names() if self._names else seat_names(words, settings, game, players, seat))
        listener = None if self._watching else seat
        return Narrator(words, names, listener, detail or Detail.chosen_in(settings), settings.clockwise(game))


class Past(NamedTuple):
    """A match up to the end of one of its rounds, and whose it is."""

    history: History
    seat: int
    level: str
    partner_level: Level | None = None  # if it differs
    names: tuple[str, ...] = ()  # by seat, of a stored match with friends

    def up_to(self, number: int) -> "Past":
        return self._replace(history=self.history.up_to(number))

    def narrator(self, audience: Audience) -> Narrator:
        return audience.narrator(self.history.players, self.seat, game=self.history.game, names=self.names)
