"""What a card shows between its corners: pips, a portrait, a flag, or its suit as one picture."""

from tricktalk.ui.table.art.blocks import blocks
from tricktalk.ui.table.art.dots import HALVES, Dots, as_cells, centred
from tricktalk.ui.table.art.pictures import COURT_INKS, flag, pip_marks, pip_pictures, portrait, suit_outline
from tricktalk.ui.table.art.suits import COLOURS, in_one_ink, suit_dots
from tricktalk.ui.table.canvas import Box, Canvas


class FaceDrawing:
    """Draws in a box of a sheet: a whole card's middle, or the strip of it that the next card leaves in sight."""

    def __init__(self, sheet: Canvas, box: Box, suit: str, mark: str, face: str) -> None:
        """`mark` is the suit in one cell."""
        self.sheet, self.box, self.suit, self.mark, self.face, self.look = sheet, box, suit, mark, face, sheet.look
        self.dim = "_dim" * (face == "face_dim")
        self.ink = self.look.suit_ink(suit) + self.dim
        self.is_coloured = self.look.rich and self.look.theme != "contrast"

    def draw(self, rank: str, letter: str) -> None:
        """`letter` is the rank as the corner has it."""
        look, box = self.look, self.box
        if look.ascii or box.h < 3 or box.w < 4:
            self.draw_suit()
        elif look.theme == "contrast":
            if not ((box.h > 3 and self._blocks(letter, self.suit.lower())) or self._blocks(letter)):
                self.draw_suit()
        elif rank == "A":
            self.draw_suit()
        elif look.swiss and rank.isdigit() and rank != "10" and (box.h < 7 or box.w < 10):
            # No font has these suits, so there are no pips of one cell.
            if box.h < 5 or not self._blocks(letter, self.suit.lower()):
                self.draw_suit()
        elif rank.isdigit() and not (rank == "10" and look.swiss):
            self._pips(rank)
        elif look.rich and (picture := flag(*box[2:]) if rank == "10" else portrait(rank, *box[2:], look)):
            self._picture(rank, picture)
        elif not self._blocks(letter):
            self.draw_suit()

    def draw_suit(self) -> None:
        box = self.box
        if self.look.ascii and box.h >= 3 and box.w >= 5:
            self._lines(suit_outline(self.suit, self.look.swiss))
        elif self.look.ascii or box.h < 2 or box.w < 3 or (box.h < 3 and not self.look.swiss):
            self._lines([self.mark])
        else:
            self._suit_in(box.centred(min(box.w, 2 * box.h), box.h))

    def _inks(self) -> dict[str, str]:
        inks = in_one_ink(self.ink, self.face)
        if self.is_coloured:
            inks |= {case(part): colour + self.dim for part, colour in COLOURS.items() for case in (str, str.upper)}
        return inks

    def _paste(self, box: Box, dots: Dots) -> None:
        self.sheet.paste(box.x, box.y, as_cells(dots, self._inks(), self.look))

    def _suit_in(self, box: Box) -> None:
        across, down = self.look.grain
        w, h = box.w * across, box.h * down
        self._paste(box, centred(suit_dots(self.suit, self.look.swiss, w, min(h, max(box.w + 1, 4))), w, h))

    def _lines(self, lines: list[str]) -> None:
        place = self.box.centred(max(map(len, lines)), len(lines))
        for y, line in enumerate(lines, place.y):
            self.sheet.put(place.x, y, line, self.ink)

    def _blocks(self, *signs: str) -> bool:
        box = self.box._replace(x=0, w=self.sheet.box.w)  # They bring their own margins.
        if dots := blocks(signs, box.w, box.h, self.look):
            self._paste(box, dots)
        return bool(dots)

    def _pips(self, rank: str) -> None:
        if dots := pip_pictures(rank, self.suit, self.box.w, self.box.h, self.look):
            self._paste(self.box, dots)
        else:
            self._lines(pip_marks(rank, self.mark, self.box.w, self.box.h))

    def _picture(self, rank: str, dots: Dots) -> None:
        inks = {dot: colour + self.dim for dot, colour in COURT_INKS.items()} | {"i": self.ink, ".": self.face}
        cells = as_cells(dots, inks, self.look, HALVES if len(dots[0]) <= self.box.w else None)
        place, card = self.box.centred(len(cells[0]), len(cells)), self.sheet.box
        self.sheet.paste(place.x, place.y, cells)
        if rank == "10":
            self.sheet.put(place.x + place.w // 2, place.y + 1 + (place.w > 7), self.mark, self.face, self.ink)
        # What gives them their names: the Ober has his suit above, and the Under below.
        if self.look.swiss and card.w >= 13:
            w, is_high = 4 if card.w < 17 else 5, rank in "QK"
            if not is_high:
                self.sheet.fill(card.row(card.h - 1), self.face)
            self._suit_in(Box(card.w - w, 0 if is_high else card.h - 3, w, 3))
        elif self.look.swiss and rank in "JQ":
            self.sheet.put(place.x - 1, place.y if rank == "Q" else place.bottom - 1, self.mark, self.ink)
