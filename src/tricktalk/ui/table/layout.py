"""Where everything on the felt lies, for a table of any size."""

from tricktalk.narration import seating
from tricktalk.ui.table.canvas import Box
from tricktalk.ui.table.cards import HUGE, LARGE, MIDDLE, SMALL, TINY, Size

Point = tuple[int, int]

_FLAT = ("west", "northwest", "north", "you", "northeast", "east")
# Each size of card, with the least felt that takes it.
_NEEDS = ((HUGE, 152, 45), (LARGE, 112, 33), (MIDDLE, 82, 24), (SMALL, 72, 15), (TINY, 0, 0))
_LEAST_FOR_SIDE = 110  # columns
_NARROW_SIDE, _TEAMS_SIDE, _WIDE_SIDE = 27, 30, 36


def card_size(felt: Box) -> Size:
    return next((size for size, w, h in _NEEDS if felt.w >= w and felt.h >= h), TINY)


def side_panel_width(area: Box, teams: bool) -> int:
    """The side panel's width, or 0 if there is no room. It grows only where the cards do not get smaller for it."""
    if area.w < _LEAST_FOR_SIDE:
        return 0
    cards = card_size(area._replace(w=area.w - _NARROW_SIDE - 1))
    spare = area.w - next(w for size, w, _ in _NEEDS if size == cards) - 1
    return min(spare, _TEAMS_SIDE if teams and spare < _WIDE_SIDE + 12 else _WIDE_SIDE)


class Layout:
    def __init__(self, felt: Box, players: int, seat: int, clockwise: bool = True, between: int = 0) -> None:
        """`between` is the room that something needs between the seats at the sides, which then give way."""
        self.felt, self.card = felt, card_size(felt)
        self._players, self._seat, self._clockwise = players, seat, clockwise
        card = self.card
        self.middle = felt.x + felt.w // 2
        self.margin = {TINY: 2, SMALL: 3, MIDDLE: 4, LARGE: 6, HUGE: 4}[card]
        self.seat_width = {TINY: 14, SMALL: 16, MIDDLE: 19, LARGE: 23, HUGE: 27}[card]
        between = max(between, self._side_offset * 2 + card.w + 2)
        self._side_width = self.seat_width
        if 2 * (self.margin + self.seat_width) + between > felt.w:
            self.margin = max(self.margin - 1, 2)
            self._side_width = min(self.seat_width, (felt.w - between) // 2 - self.margin)
        spare = felt.h - 3 * card.h - 3
        self.fan_rows = 0 if spare < 1 else 1 if spare < 6 else 2 if spare < 9 else 3  # of the seats at the top
        self.hand_y = felt.bottom - 1 - card.h - (spare > 2)
        top = felt.y + 1 + self.fan_rows * (players > 3)
        self.centre = Box(felt.x, top, felt.w, self.hand_y - 1 - top).inset(self.margin + self._side_width + 1)
        self.corner = (
            LARGE if card == HUGE else MIDDLE if card == LARGE else SMALL if felt.h >= 19 and card != TINY else TINY
        )

    @property
    def _side_offset(self) -> int:
        """How far from the middle the cards of West and East lie."""
        step = self.card.w + 2
        return step + (step + 1) // 2 * (self._players == 5 and self.card != TINY) - (self._players == 5)

    @property
    def upper_left(self) -> Box:
        """The free felt from the corner to the trick, and down to the seat at the left."""
        x, y = self.felt.x + self.margin + 1, self.felt.y + 1
        left = next(seat for seat in range(self._players) if self.place(seat) == "west")
        return Box(x, y, self.slot(left)[0] - x - 1, max(self.seat(left).y - 1 - y, 0))

    @property
    def below_trick(self) -> Box:
        """The last row above the hand, which only a raised card reaches from below."""
        return Box(self.felt.x, self.centre.bottom - 1, self.felt.w).inset(self.margin + self.seat_width // 2)

    def place(self, seat: int) -> str:
        return seating.place(seat, self._players, self._seat, self._clockwise)

    def seat(self, seat: int) -> Box:
        """A seat's box, whose first row has the name."""
        felt, w, place = self.felt, self.seat_width, self.place(seat)
        if place in ("west", "east"):
            w = self._side_width
            below_corner = felt.y + 2 + self.corner.h if felt.h > 11 else felt.y + 1
            y = max(below_corner, self.centre.y + self.centre.h // 2 - 2)
            return Box(
                felt.x + self.margin if place == "west" else felt.right - self.margin - w, y, w, self.hand_y - 1 - y
            )
        if place == "you":
            return Box(self.middle - w // 2, felt.bottom - 1, w)
        if place == "north":
            return Box(self.middle - w // 2, felt.y, w, 1 + self.fan_rows)
        x = self.middle - self.card.w - w if place == "northwest" else self.middle + self.card.w + 1
        return Box(x, felt.y, w, self.fan_rows + 3)

    def plate(self, seat: int, wanted: int) -> Box:
        """A seat's name plate. For a long name, the two on the upper rail grow towards each other."""
        box, place = self.seat(seat).row(0), self.place(seat)
        more = min(max(wanted - box.w, 0), self.card.w - 1) if place in ("northwest", "northeast") else 0
        return box._replace(x=box.x - more * (place == "northeast"), w=box.w + more)

    def slot(self, seat: int) -> Point:
        """Where a seat's card lies in the trick."""
        card, side = self.card, self._side_offset
        span = max(min(self.centre.h, 2 * card.h + 1), card.h)
        top, drop = self.centre.y + (self.centre.h - span) // 2, span - card.h
        if drop < 2 and self._players > 3:
            # Too low for one card above another: they lie side by side, the player's a row lower if it can.
            order = [place for place in _FLAT if place in seating.PLACES[self._players]]
            step = min((self.centre.w + 2) // len(order), card.w + 1)
            x = self.middle - (step * (len(order) - 1) + card.w) // 2 + step * order.index(self.place(seat))
            return x, top + drop * (seat == self._seat)
        level = {3: drop // 4, 4: drop // 2, 5: drop}[self._players]
        if self._players == 5 and card != TINY:
            level = drop * 3 // 4
        across, down = {
            "you": (0, drop),
            "north": (0, 0),
            "west": (-side, level),
            "east": (side, level),
            "northwest": (-(card.w + 1) // 2, 0),
            "northeast": ((card.w + 1) // 2, 0),
        }[self.place(seat)]
        return self.middle - card.w // 2 + across, top + down

    def home(self, seat: int) -> Point:
        """Where a seat's cards come from and go to."""
        box = self.seat(seat)
        return box.x + (box.w - self.card.w) // 2, self.hand_y if seat == self._seat else box.y + 1

    def in_hand(self, place: int, count: int) -> Point:
        room = self.felt.w - 2 * self.margin - self.card.w
        step = min(room // max(count - 1, 1), self.card.w + 1)
        return self.middle - (step * (count - 1) + self.card.w) // 2 + step * place, self.hand_y

    def pile(self, number: int) -> Point:
        """The places in the upper left corner, for trump and for the cards that nobody holds."""
        x = self.felt.x + self.margin + 2 + number * max(self.corner.w + 2, 9)
        return x, self.felt.y + 1 + (self.card.h > SMALL.h)
