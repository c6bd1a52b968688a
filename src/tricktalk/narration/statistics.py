"""The statistics as sentences."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tricktalk.engine.games import game_named
from tricktalk.narration.words import Words

LAST_RESULTS = 5
# The tallies that are told as a plain count, in the games that keep them.
COUNTS = (
    *("most_above_start", "rounds_all_points", "putzes", "apples", "kitties_taken", "sixes_swapped"),
    *("rounds_obenabe", "rounds_undenufe", "rounds_weis", "most_weis", "rounds_stoeck"),
    *("rounds_all_tricks", "rounds_no_tricks"),
)


class Statistic(NamedTuple):
    sentence: str  # its label, a colon, and the numbers
    message: str
    numbers: Mapping[str, Any]

    @property
    def label(self) -> str:
        return self.sentence.partition(":")[0].strip()


def lines(words: Words, game: str, figures: Mapping[str, int | float]) -> list[str]:
    return [statistic.sentence for statistic in statistics(words, game, figures)]


def statistics(words: Words, game: str, figures: Mapping[str, int | float]) -> list[Statistic]:
    """The statistics of one game and level."""

    def told(message: str, **numbers: object) -> Statistic:
        return Statistic(words(message, **numbers), message, numbers)

    def count(name: str) -> int:
        return int(figures.get(name, 0))

    def mean(name: str) -> int | float:
        rounded = round(figures.get(name, 0), 1)
        return int(rounded) if rounded == int(rounded) else rounded

    def share(part: str, whole: str) -> dict[str, int]:
        return {"count": count(part), "total": count(whole), "percent": _percent(count(part), count(whole))}

    said = [
        told("stats-games", **share("games_won", "games_played")),
        told("stats-winning-streak", count=count("winning_streak"))
        if count("winning_streak")
        else told("stats-losing-streak", count=count("losing_streak")),
        told("stats-longest-winning-streak", count=count("longest_winning_streak")),
        told("stats-longest-losing-streak", count=count("longest_losing_streak")),
        told("stats-rounds", **share("rounds_won", "rounds_played")),
        told("stats-length", mean=mean("mean_rounds"), fewest=count("fewest_rounds"), most=count("most_rounds")),
        told("stats-team-tricks", **share("tricks_won", "tricks_played"))
        if game_named(game).has_teams
        else told("stats-tricks", **share("tricks_won", "tricks_played")),
    ]
    if "mean_points" in figures:
        said.append(told("stats-mean-points", mean=mean("mean_points")))
    if not game_named(game).scores_by_trick:  # there the score is the points
        way = "up" if mean("mean_score") > 0 else "down" if mean("mean_score") < 0 else "level"
        said.append(told("stats-mean-score", way=way, mean=abs(mean("mean_score"))))
    if "rounds_traded" in figures:
        said.append(told("stats-traded", **share("rounds_traded", "rounds_played")))
    if "mean_points_chosen" in figures:
        said.append(told("stats-chosen", count=count("rounds_chosen"), mean=mean("mean_points_chosen")))
    if "mean_points_passed" in figures:
        said.append(told("stats-passed", count=count("rounds_passed"), mean=mean("mean_points_passed")))
    for name in COUNTS:
        if name in figures:
            said.append(told(f"stats-count-{name.replace('_', '-')}", count=count(name)))
    return said


def form_sentence(words: Words, margins: Sequence[int]) -> str:
    """What the chart of recent form shows. The margins come oldest first, and above 0 is a win."""
    results = [margin > 0 for margin in margins]
    if not results:
        return words("stats-form-none")
    if len(results) == 1:
        return words("stats-form-one", won=results[0])
    latest = words.listing(words("stats-form-result", won=won) for won in results[: -LAST_RESULTS - 1 : -1])
    return words("stats-form", count=sum(results), total=len(results), latest=latest)


def _percent(part: int, whole: int) -> int:
    """A rounded percentage, which is 0 only for none and 100 only for all."""
    if part in (0, whole):
        return 100 if part else 0
    return min(max((200 * part + whole) // (2 * whole), 1), 99) if whole else 0
