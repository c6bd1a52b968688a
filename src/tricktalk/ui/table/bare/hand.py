"""The hand on the bare table. No card covers another, and in block letters the selected one is the largest."""

from tricktalk.app.panels.screen import Click, Scene, Screen
from tricktalk.ui.table.canvas import BOLD, Box, Canvas
from tricktalk.ui.table.cards import Face, Size, draw_card, trump_badge
from tricktalk.ui.table.hand import HandMarks
from tricktalk.ui.table.melds import WEIS_BADGE

_GAPLESS = 4  # Block letters in so few columns need the gap to the next card too, and leave half of it blank.


def draw_hand(
    canvas: Canvas, box: Box, row: Box, screen: Screen, scene: Scene, marked: str | None, large: bool
) -> None:
    """`row` is for the cards' marks, above or below them. `marked` is the suit that has the focus as trump."""
    marks, count = HandMarks.of(screen, scene), len(scene.hand)
    rise = int(box.h > (5 if large else 3)) + box.h // 14
    h = box.h - rise
    if large:
        step = min(int((box.w + 1) / (count + 0.5)), h + 3)
        left = box.w + (step > _GAPLESS) - step * (count - 1)
        wide = min(left, max(step, box.h * 3 // 2 + 2)) if marks.selected else step
    else:
        step = wide = min((box.w + 1) // count, h + 3 if h > 2 else 4)
    x = box.x + (box.w + 1 - step * (count - 1) - wide) // 2
    for card in scene.hand:
        selected = card == marks.selected
        raised, w = selected or card[0] == marked, wide if selected else step
        size = Size(w - (w > _GAPLESS or not large), box.h if raised and large else h)
        face: Face = "face_won" if raised else "face_dim" if card in marks.barred else "face"
        badge = WEIS_BADGE if card in marks.melded else trump_badge(card, scene.view.trump)
        draw_card(canvas, x, box.y + rise * (not raised), card, size, face, badge)
        canvas.targets += [(part._replace(x=x, w=size.w), Click("card", card)) for part in (box, row)]
        if selected:
            canvas.cursor = x + (w - 2) // 2, row.y if row.h else box.bottom  # On the card it would spoil a letter.
        if row.h:
            _mark(canvas, row._replace(x=x, w=w - 1), card, marks, is_above=row.y < box.y)
        x += w


def _mark(canvas: Canvas, box: Box, card: str, marks: HandMarks, is_above: bool) -> None:
    """While some cards may not be played, the others have a bar, which is seen from further off than a cross."""
    if card == marks.selected:
        text, ink = "▲▼"[is_above].center(box.w, "×" if card in marks.barred else "━"), "accent"
    elif card in marks.melded:
        text, ink = WEIS_BADGE.center(box.w, "━"), "text"
    elif card in marks.barred:
        text, ink = "×".center(box.w), "muted"
    else:
        text, ink = "▄▀"[is_above] * box.w * bool(marks.barred), "text"
    canvas.put(box.x, box.y, text, ink, style=BOLD)
