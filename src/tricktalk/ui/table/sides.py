"""How the teams, or the players who are alone, are named and marked."""

from collections.abc import Sequence
from typing import NamedTuple

from tricktalk.app.panels.screen import Others, Screen
from tricktalk.engine.game import Game
from tricktalk.narration.words import Words
from tricktalk.ui.table.canvas import Span
from tricktalk.ui.table.lettering import head

# From the player's side round the table.
_LOOKS = (("●", "us"), ("◆", "them"), ("■", "good"), ("▲", "bad"), ("▼", "text"))
_PLACES = ("west", "northwest", "north", "northeast", "east")


class Side(NamedTuple):
    name: str
    mark: str
    ink: str

    @property
    def label(self) -> list[Span]:
        return [Span(self.mark, self.ink), Span(" "), Span(self.name, self.ink)]


def team_mark(ours: bool) -> Span:
    return Span(*_LOOKS[0 if ours else 1])


def friend_team_mark(others: Others, seat: int) -> Span | None:
    """At a table of friends, before the match. None where each plays alone."""
    has_teams = len(set(others.sides)) < len(others.sides)
    return team_mark(others.sides[seat] == others.sides[others.seat or 0]) if has_teams else None


def sides_of(screen: Screen, game: Game, names: Sequence[str], seat: int) -> tuple[Side, ...]:
    """The sides, as the player in that seat sees them. A watcher has no "us", so teams go by their players."""
    words, count, own = screen.words, game.sides(len(names)), game.side(seat)
    if game.has_teams and is_watching(screen):
        names = ["+".join(short_name(words, name, 3) for name in names[side::count]) for side in range(count)]
    elif game.has_teams:
        names = [words("table-us" if side == own else "table-them") for side in range(count)]
    return tuple(Side(names[side], *_LOOKS[(side - own) % count]) for side in range(count))


def is_watching(screen: Screen) -> bool:
    return screen.scene is not None and screen.scene.view.watching


def in_turn(count: int, first: int) -> list[int]:
    """Seats or sides, beginning with the player's."""
    return [(first + step) % count for step in range(count)]


def short_name(words: Words, name: str, room: int) -> str:
    """A name cut to fit. Northwest and Northeast begin alike, so a place that does not fit goes by its initials."""
    start, rest = head(name, room)
    if rest:
        for place in _PLACES:
            if name == words(f"place-{place}"):
                return words(f"table-initials-{place}")
    return start
