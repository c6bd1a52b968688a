"""The rating and the luck in words."""

from collections.abc import Sequence

from tricktalk.engine.game import Game
from tricktalk.narration.coaching import amount
from tricktalk.narration.words import Words

# Each from its rating up. A level's own reaches 100 to either side of its mark.
BANDS = {
    "expert": 1900,
    "advanced-expert": 1700,
    "advanced": 1500,
    "intermediate-advanced": 1300,
    "intermediate": 1100,
    "beginner-intermediate": 900,
    "beginner": 700,
    "starting": 0,
}
FEW_CHOICES = 30  # A match's rating that has fewer behind it is provisional.
LAST_RATINGS = 5


def tens(rating: int) -> int:
    """The last digit would be noise."""
    return round(rating, -1)


def with_band(words: Words, rating: int) -> str:
    band = next(name for name, least in BANDS.items() if tens(rating) >= least)
    return words.listing([str(tens(rating)), words(f"band-{band}")])


def briefly(words: Words, rating: int, is_provisional: bool) -> str:
    return words.listing([with_band(words, rating), *[words("rating-provisional")] * is_provisional])


def _amount(game: Game, luck: float) -> float:
    size = round(abs(luck), 0 if game.unit == "points" else 1)
    return int(size) if size == int(size) else size


def luck_phrase(words: Words, game: Game, luck: float) -> str:
    size = _amount(game, luck)
    if not size:
        return words("luck-even")
    return words("luck-good" if luck > 0 else "luck-bad", amount=amount(words, game, size))


def of_match(words: Words, game: Game, rating: int | None, choices: int, luck: float) -> str:
    if rating is None:
        return words("rating-none")
    message = "rating-match-provisional" if choices < FEW_CHOICES else "rating-match"
    return words(message, rating=with_band(words, rating), luck=luck_phrase(words, game, luck))


def trend(words: Words, found: tuple[str, int, int] | None) -> str:
    if found is None:
        return words("trend-unknown")
    way, before, now = found
    return words(f"trend-{way}", before=tens(before), now=tens(now))


def latest(words: Words, ratings: Sequence[int]) -> str:
    """The oldest first. A word stands between them, or a screen reader might join two numbers."""
    first, *later = map(tens, ratings[-LAST_RATINGS:])
    told = [str(first), *(words("rating-then", rating=rating) for rating in later)]
    return words("rating-latest", ratings=words.listing(told))


def luck_so_far(words: Words, game: Game, matches: int, luck: float, fair: float) -> str:
    told = words("luck-so-far", number=matches, luck=luck_phrase(words, game, luck))
    return f"{told} {words('luck-fair', amount=amount(words, game, _amount(game, fair)))}"
