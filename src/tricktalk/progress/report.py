"""A player's standing in sentences, for the statistics' page and their command."""

from tricktalk.narration import rating as told
from tricktalk.narration.words import Words
from tricktalk.progress.form import SETTLED, Prowess


def standing(words: Words, found: Prowess) -> list[str]:
    """The habit to work on comes last."""
    lines = [words("rating-now", rating=told.with_band(words, found.rating))]
    if found.is_provisional:
        lines.append(words("rating-unsettled", number=found.choices, least=SETTLED))
    lines.append(told.trend(words, found.trend))
    if found.charted[1:]:
        lines.append(told.latest(words, found.charted))
    if found.improved:
        lines.append(words("rating-improved", habit=words(f"habit-{found.improved}")))
    if found.habit:
        lines.append(words("rating-habit", habit=words(f"habit-{found.habit}"), number=found.mistakes[found.habit]))
    return lines
