import pytest
from msgspec.structs import replace

from tests.ui.table.stage import tour
from tricktalk.options import OPTIONS
from tricktalk.ui.table.frame import drawn
from tricktalk.ui.table.themes import INDEXED, MONO, SIXTEEN, TRUE, VEILED, colour_code, terminal_depth

MARKS, SUIT_INKS = "♠♥♦♣✿❦◉▼★●◆►▲×", ("black", "red", "blue", "green", "amber")


def luminance(theme, depth, ink):
    """By WCAG's formula, of the colour that the terminal is really sent."""
    _, kind, *parts = map(int, colour_code(theme, depth, ink, False).split(";"))
    if kind == 5:
        index, cube = parts[0] - 16, (0, 95, 135, 175, 215, 255)
        parts = [8 + 10 * (index - 216)] * 3 if index >= 216 else [cube[index // step % 6] for step in (36, 6, 1)]
    linear = [part / 255 / 12.92 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4 for part in parts]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def faint(pairs, theme, depth, least):
    for ink, behind in pairs:
        if depth == SIXTEEN:  # Each terminal has its own sixteen.
            enough = colour_code(theme, depth, ink, True) != colour_code(theme, depth, behind, True)
        else:
            dark, light = sorted(luminance(theme, depth, name) for name in (ink, behind))
            enough = (light + 0.05) / (dark + 0.05) >= least
        if not enough:
            yield theme, depth, ink, behind


def pairs_in(canvases, marks):
    """The inks and grounds of letters and of these marks."""
    return {
        (ink, behind)
        for canvas in canvases
        for row in canvas.rows
        for char, ink, behind, _ in set(row)
        if char and (char.isalnum() or char in marks) and not behind.startswith(VEILED)
    }


@pytest.mark.slow
@pytest.mark.parametrize("depth", [TRUE, INDEXED, SIXTEEN])
def test_all_text_has_its_contrast_in_every_theme(depth):
    looks = (False, (80, 24)), (True, (80, 24)), (True, (160, 44)), (False, (60, 18)), (False, (40, 12))
    canvases = (
        drawn(replace(screen, settings=screen.settings | {"four_colours": four}), *size, depth)
        for screen in tour()
        for four, size in looks
    )
    pairs = pairs_in(canvases, MARKS)
    assert {("on_rail", "rail" if depth > SIXTEEN else "room"), ("muted", "panel"), ("good", "panel")} <= pairs
    for ink in SUIT_INKS:
        pairs |= {(ink, "face"), (ink, "face_won"), (f"{ink}_dim", "face_dim")}
    themes = OPTIONS["theme"].choices
    assert [one for theme in themes for one in faint(pairs, theme, depth, 7 if theme == "contrast" else 4.5)] == []


@pytest.mark.slow
@pytest.mark.parametrize("depth", [TRUE, INDEXED, SIXTEEN])
def test_large_print_has_a_contrast_of_seven(depth):
    sizes = (40, 12), (80, 24), (120, 40)
    canvases = (drawn(screen, *size, depth) for screen in tour(large_print=True) for size in sizes)
    pairs = pairs_in(canvases, MARKS + "▘▝▀▖▌▞▛▗▚▐▜▄▙▟█━┃─│") | {("lit", "room")}
    assert {("tile_red", "tile"), ("lit_black", "lit"), ("accent", "room")} <= pairs
    for ink in SUIT_INKS:
        pairs |= {(f"tile_{ink}", "tile"), (f"tile_{ink}", "room"), (f"lit_{ink}", "lit")}
    assert [one for theme in ("large", "large_light") for one in faint(pairs, theme, depth, 7)] == []


@pytest.mark.parametrize(
    ("environment", "windows", "depth"),
    [
        ({"TERM": "xterm-256color", "COLORTERM": "truecolor"}, False, TRUE),
        ({"TERM": "xterm-256color"}, False, INDEXED),
        ({"TERM": "linux"}, False, SIXTEEN),
        ({"TERM": "vt100"}, False, MONO),
        ({}, True, TRUE),
        ({"COLORTERM": "truecolor", "NO_COLOR": "1"}, False, MONO),
        ({"TERM": "xterm-256color", "NO_COLOR": ""}, False, INDEXED),
    ],
)
def test_the_terminal_says_how_many_colours_it_has(environment, windows, depth):
    assert terminal_depth(environment, windows) == depth
