"""What a round brought each side, as a table whose sum can be followed."""

from collections.abc import Sequence

from tricktalk.engine.game import Game
from tricktalk.engine.rounds import AWARD_KINDS, TRICK, Award, Round, awarded
from tricktalk.narration.words import Words
from tricktalk.ui.table.canvas import BOLD, Span
from tricktalk.ui.table.grid import Grid, signed
from tricktalk.ui.table.sides import Side, in_turn

Column = tuple[str, list[list[Span]]]  # its heading, and a cell for each side


def result_grid(
    words: Words, game: Game, round: Round, sides: Sequence[Side], own: int, winner: int | None = None
) -> Grid:
    """A heading, then a row a side: the player's first, or after a match in the order of the scores."""
    changes = [after - before for before, after in zip(round.before, round.scores, strict=True)]
    if game.scores_extras:
        columns = _sum_columns(words, round.awards, len(sides))
    elif game.scores_by_trick:
        columns = [(words("table-column-before"), _numbers(round.before))]
    else:
        columns = [
            (words("table-column-points" if game.counts_points else "table-column-tricks"), _numbers(round.points))
        ]
    if game.scores_by_trick:
        columns.append(
            (words("table-round-column"), [[Span(signed(change), "accent", style=BOLD)] for change in changes])
        )
    else:
        columns.append(("+/-", [_change(words, game, change) for change in changes]))
    columns.append((words("table-column-score"), [[Span(str(score), style=BOLD)] for score in round.scores]))
    heading = [[], *([Span(name, "muted")] for name, _ in columns)]
    order, labels = in_turn(len(sides), own), [side.label for side in sides]
    if winner is not None:
        order.sort(key=round.scores.__getitem__, reverse=not game.lowest_wins)
        labels[winner] += [Span(" "), Span("★", "accent")]
    return [heading, *([labels[side], *(cells[side] for _, cells in columns)] for side in order)]


def _numbers(numbers: Sequence[int]) -> list[list[Span]]:
    return [[Span(str(number))] for number in numbers]


def _sum_columns(words: Words, awards: Sequence[Award], count: int) -> list[Column]:
    """Tricks, whatever else was scored, and their sum with the multiplier."""
    columns: list[Column] = []
    for kind in AWARD_KINDS:
        points = [awarded(awards, side, kind) for side in range(count)]
        if kind == TRICK:
            columns.append((words("table-column-tricks"), _numbers(points)))
        elif any(points):
            cells = [[Span(signed(part)) if part else Span("–", "muted")] for part in points]
            columns.append((words(f"table-column-{kind}"), cells))
    times = [Span(" "), Span(f"×{awards[0].multiplier if awards else 1}", "muted")]
    sums = [sum(award.points for award in awards if award.side == side) for side in range(count)]
    return [*columns, (words("table-column-sum"), [[Span(str(total)), *times] for total in sums])]


def _change(words: Words, game: Game, change: int) -> list[Span]:
    ink = "muted" if not change else "good" if (change < 0) == game.lowest_wins else "bad"
    number = Span(signed(change), ink, style=BOLD)
    if game.gives_marks and change:
        return [Span(words("table-putz" if change > 0 else "table-apple"), ink), Span(" "), number]
    return [number]
