"""Who sits where, and what they are called."""

from tricktalk.narration.words import Words
from tricktalk.options import Settings

# Going left from the player.
PLACES = {
    3: ("you", "west", "east"),
    4: ("you", "west", "north", "east"),
    5: ("you", "west", "northwest", "northeast", "east"),
}
PAN = {"you": 0.0, "west": -0.9, "northwest": -0.4, "north": 0.0, "northeast": 0.4, "east": 0.9}


def place(seat: int, players: int, player: int, clockwise: bool = True) -> str:
    """Where a seat is, seen from the player's. Counter-clockwise, the next to play sits on the right."""
    return PLACES[players][(seat - player if clockwise else player - seat) % players]


def seat_names(words: Words, settings: Settings, players: int, player: int, clockwise: bool = True) -> tuple[str, ...]:
    places = [place(seat, players, player, clockwise) for seat in range(players)]
    return tuple(settings.name_at(at) or words(f"place-{at}") for at in places)


def partner_label(words: Words, level: str) -> str:
    return words("partner-label", level=words(f"level-{level}"))
