"""A text field, with the terminal's cursor on the letter that the player has reached."""

from tricktalk.narration.script import runs_leftward, starts_leftward
from tricktalk.ui.table.arabic import as_seen
from tricktalk.ui.table.canvas import BOLD, Box, Canvas, Span
from tricktalk.ui.table.lettering import letters_of, width

FIELD_MARGINS = 3  # with the cursor's cell
_CURSOR = "\u0358"  # a mark that takes no cell, and stays with its letter wherever that is put


def draw_field(canvas: Canvas, box: Box, before: str, after: str) -> None:
    """Draws as many of the field's lines as fit, and always the cursor's."""
    canvas.fill(box, "key")
    letters, leftward = [*letters_of(before), *letters_of(after), " "], bool(starts_leftward(before + after))
    letters[len(letters_of(before))] += _CURSOR
    lines = _lines(letters, box.w - FIELD_MARGINS + 1)
    current = next(number for number, line in enumerate(lines) if _CURSOR in "".join(line))
    first = max(current + 1 - box.h, 0)
    for number, line in enumerate(lines[first : first + box.h], first):
        text = "".join(line).replace(_CURSOR, "")
        written = canvas.write(box.inset(1).row(number - first), [Span(text, style=BOLD, leftward=leftward)])
        if number == current:
            seen = as_seen(line, leftward, canvas.look.shape_arabic) if any(map(runs_leftward, line)) else line
            place = next(place for place, letter in enumerate(seen) if _CURSOR in letter)
            canvas.cursor = written.x + width("".join(seen[:place])), written.y


def _lines(letters: list[str], room: int) -> list[list[str]]:
    """Broken after a space where there is one. Every space keeps its cell, since the cursor may be on it."""
    lines: list[list[str]] = [[]]
    used = 0
    for letter in letters:
        if used + width(letter) > room:
            line = lines[-1]
            end = max((place + 1 for place, each in enumerate(line) if each[0] == " "), default=len(line))
            lines[-1:] = line[:end], line[end:]
            used = width("".join(lines[-1]))
        lines[-1].append(letter)
        used += width(letter)
    return lines
