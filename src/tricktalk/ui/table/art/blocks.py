"""A rank and a suit in block letters, as large as their card allows."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from tricktalk.ui.table.art.dots import Dots, centred, side_by_side, stacked
from tricktalk.ui.table.art.strokes import block_letter
from tricktalk.ui.table.art.suits import suit_dots
from tricktalk.ui.table.themes import Grain, Look

_LEAST_WIDTH, _LEAST_LETTER, _LEAST_SUIT = 5, 5, 4  # dots
# The most that a letter and a suit are stretched: the width for a height of 1, and the height for a width of 1.
_LETTER_SHAPE, _SUIT_SHAPE = (0.9, 2.2), (1.1, 1.5)


class _Plan(NamedTuple):
    sizes: list[tuple[int, int]]  # of each sign, in dots
    gap: int = 0
    join: Callable[[Dots, int, Dots], Dots] = stacked


@lru_cache(maxsize=256)
def blocks(signs: tuple[str, ...], w: int, h: int, look: Look) -> Dots | None:
    """One or two signs in so many cells. A sign is a capital, a number or an arrow, or a suit's code in lower case.

    None if they would be too small to tell.
    """
    w, h = w * look.grain.across, h * look.grain.down
    if not (plan := _best_plan(tuple(map(str.islower, signs)), w, h, look.grain)):
        return None
    first, *second = (
        suit_dots(sign.upper(), look.swiss, *size) if sign.islower() else block_letter(sign, *size)
        for sign, size in zip(signs, plan.sizes, strict=True)
    )
    return centred(plan.join(first, plan.gap, *second) if second else first, w, h)


@lru_cache(maxsize=64)
def _best_plan(suits: tuple[bool, ...], w: int, h: int, grain: Grain) -> _Plan | None:
    """`suits` says which of the signs are. The margins give way if they must."""

    def legibility(plan: _Plan) -> float:
        """A letter is read by its narrowest gaps, and has three strokes above one another to two side by side."""
        across, down = plan.sizes[0]
        return min(across / grain.across / 3, down * 2 / grain.down / 4.5) if len(suits) > 1 else 1

    across, down = (1 if w < 8 else 2 * max(w // 12, 1)), (1 if h < 10 else 2 * max(h // 14, 1))
    for inner in w - across, w:
        # The margins above and below are worth a fifth of a letter's size.
        rated = [(1.2 * legibility(plan), plan) for plan in _plans(suits, inner, h - down, grain)]
        if rated := rated + [(legibility(plan), plan) for plan in _plans(suits, inner, h, grain)]:
            return max(rated, key=lambda pair: pair[0])[1]
    return None


def _plans(suits: tuple[bool, ...], w: int, h: int, grain: Grain) -> Iterator[_Plan]:
    """One sign above the other, and the two side by side."""
    down, across = max(h // 10, 1), max(w // 12, 1)
    rooms = [
        _Plan([(w, (h - down + 1) // 2), (w, (h - down) // 2)], down, stacked),
        _Plan([((w - across) // 2, h)] * 2, across, side_by_side),
    ]
    for plan in rooms if len(suits) > 1 else [_Plan([(w, h)])]:
        sizes = [
            size for is_suit, room in zip(suits, plan.sizes, strict=True) if (size := _size(is_suit, *room, grain))
        ]
        if len(sizes) == len(suits):
            yield plan._replace(sizes=sizes)


def _size(is_suit: bool, w: int, h: int, grain: Grain) -> tuple[int, int] | None:
    (widest, highest), least = (_SUIT_SHAPE, _LEAST_SUIT) if is_suit else (_LETTER_SHAPE, _LEAST_LETTER)
    if w < _LEAST_WIDTH or h < least:
        return None
    slim = grain.down / (2 * grain.across)  # a dot's width for a height of 1
    w, h = min(w, max(int(h * widest / slim), _LEAST_WIDTH)), min(h, max(round(w * highest * slim), least))
    return w, h - (not is_suit and h < 12 and h % 2 == 0)  # The bar of a small 8 needs a middle row.
