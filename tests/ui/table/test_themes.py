import pytest
from msgspec.structs import replace

from tests.ui.table.stage import tour
from tricktalk.ui.table.frame import drawn
from tricktalk.ui.table.themes import INDEXED, MONO, SIXTEEN, THEMES, TRUE, VEILED, colour_code, terminal_depth


def luminance(theme, depth, ink):
    """By WCAG's formula, of the colour that the terminal is really sent."""
    _, kind, *parts = map(int, colour_code(theme, depth, ink, False).split(";"))
    if kind == 5:
        index, cube = parts[0] - 16, (0, 95, 135, 175, 215, 255)
        parts = [8 + 10 * (index - 216)] * 3 if index >= 216 else [cube[index // step % 6] for step in (36, 6, 1)]
    linear = [part / 255 / 12.92 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4 for part in parts]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.slow
def test_all_text_has_its_contrast_in_every_theme():
    screens, faint = list(tour()), set()
    for depth in TRUE, INDEXED, SIXTEEN:
        pairs = {
            (ink, behind)
            for screen in screens
            for four, size in ((False, (80, 24)), (True, (80, 24)), (True, (160, 44)), (False, (60, 18)))
            for row in drawn(replace(screen, settings=screen.settings | {"four_colours": four}), *size, depth).rows
            for char, ink, behind, _ in set(row)
            if (char.isalnum() or char in "♠♥♦♣✿❦◉▼★●◆►▲×") and char and not behind.startswith(VEILED)
        }
        assert {("on_rail", "rail" if depth > SIXTEEN else "room"), ("muted", "panel"), ("good", "panel")} <= pairs
        for ink in "black", "red", "blue", "green", "amber":
            pairs |= {(ink, "face"), (ink, "face_won"), (f"{ink}_dim", "face_dim")}
        for theme in THEMES:
            for ink, behind in pairs:
                if depth == SIXTEEN:  # Each terminal has its own sixteen.
                    enough = colour_code(theme, depth, ink, True) != colour_code(theme, depth, behind, True)
                else:
                    dark, light = sorted(luminance(theme, depth, name) for name in (ink, behind))
                    enough = (light + 0.05) / (dark + 0.05) >= (7 if theme == "contrast" else 4.5)
                if not enough:
                    faint.add((theme, depth, ink, behind))
    assert sorted(faint) == []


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
