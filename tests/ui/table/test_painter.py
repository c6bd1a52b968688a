import re
from unicodedata import bidirectional

import pyte
import pytest

from tests.ui.table.stage import Stage, tour
from tricktalk.ui.table.canvas import Canvas, Span
from tricktalk.ui.table.frame import drawn
from tricktalk.ui.table.painter import Painter
from tricktalk.ui.table.themes import INDEXED, MONO, SIXTEEN, TRUE, Look, rgb

NAMES = {
    "name_you": "山田太郎",
    "name_west": "عبد الله",
    "name_east": "👨‍👩‍👧 Zoe\u0308\u0301",
    "name_north": "\x1b[2J<b>",
}


def terminal_after(output, size=(80, 24)):
    screen = pyte.Screen(*size)
    pyte.Stream(screen).feed("\x1b[?7l" + output)
    return screen


def cells_of(screen):
    """A space has no ink to see."""
    cells = (screen.buffer[y][x] for y in range(screen.lines) for x in range(screen.columns))
    return [cell._replace(fg="") if cell.data == " " else cell for cell in cells]


def painted(depth, **settings):
    painter = Painter()
    return "".join(painter.changes(drawn(screen, 80, 24, depth)) for screen in tour(**settings))


@pytest.mark.slow
def test_writing_only_the_changes_gives_the_same_screen_as_writing_it_all():
    painter, terminal = Painter(), terminal_after("")
    for screen in tour(**NAMES):
        canvas = drawn(screen, 80, 24, INDEXED)
        pyte.Stream(terminal).feed(painter.changes(canvas))
        assert cells_of(terminal) == cells_of(terminal_after(Painter().changes(canvas)))
        assert (terminal.cursor.x, terminal.cursor.y) == canvas.cursor


def test_each_cell_reaches_the_terminal_in_its_own_colours():
    with Stage("apple", 5) as stage:
        canvas = stage.to_my_turn(2).canvas()
    terminal = terminal_after(Painter().changes(canvas))
    for y, row in enumerate(canvas.rows):
        for x, (char, ink, behind, _) in enumerate(row):
            shown = terminal.buffer[y][x]
            assert (shown.data, shown.bg) == (char, f"{rgb('classic', behind):06x}")
            assert char == " " or shown.fg == f"{rgb('classic', ink):06x}"


def test_the_same_frame_again_writes_nothing_and_a_key_writes_little():
    painter = Painter()
    with Stage("jass") as stage:
        whole = painter.changes(stage.to_my_turn().canvas())
        assert painter.changes(stage.canvas()) == ""
        assert 0 < len(painter.changes(stage.press("right").canvas())) < len(whole) / 4


def test_a_wide_letter_half_covered_leaves_a_space():
    canvas = Canvas(6, 1, Look())
    canvas.write(canvas.box, [Span("山田太")])
    canvas.put(1, 0, "ab", "text")
    assert terminal_after(Painter().changes(canvas), (6, 1)).display == [" ab 太"]


@pytest.mark.slow
def test_a_terminal_that_reorders_text_finds_no_two_arabic_words_to_swap():
    seen = 0
    for screen in tour(language="ar"):
        for line in terminal_after(Painter().changes(drawn(screen, 80, 24, INDEXED))).display:
            kinds = "".join({"AL": "R", "L": "L", "WS": " "}.get(bidirectional(char), "?") for char in line)
            assert not re.search("R[^L]* [^L]*R", kinds), line
            seen += kinds.count("R")
    assert seen > 1000


@pytest.mark.slow
def test_with_the_option_arabic_is_joined_and_the_terminal_is_told_to_leave_it():
    output = painted(TRUE, language="ar", shape_arabic=True)
    assert "\x1b[8l" in output
    assert re.search("[\ufe80-\ufefc]", output)
    assert not re.search("[\u0621-\u063a\u0641-\u064a\u2800]", output)


@pytest.mark.parametrize("depth", [TRUE, MONO])
@pytest.mark.sweep
def test_plain_ascii_writes_nothing_else(depth):
    assert {char for char in painted(depth, ascii=True) if not char.isascii()} <= set("Stöck")


@pytest.mark.parametrize(
    ("depth", "allowed"),
    [(MONO, {0, 1, 4, 7}), (SIXTEEN, {0, 4, *range(30, 38), *range(40, 48), *range(90, 98), *range(100, 108)})],
)
@pytest.mark.sweep
def test_a_terminal_gets_no_colours_that_it_lacks(depth, allowed):
    used = {int(code) for codes in re.findall(r"\x1b\[([\d;]+)m", painted(depth)) for code in codes.split(";")}
    assert {0} < used <= allowed
