"""One whole frame: a function of the screen, the window's size and how far things have moved."""

from collections.abc import Sequence

from tricktalk.app.screen import Click, Scene, Screen
from tricktalk.ui.table.bars import draw_heading, draw_keys, draw_side_sheet, message_lines
from tricktalk.ui.table.canvas import Box, Canvas, Span, length
from tricktalk.ui.table.choices import Choice, draw_buttons, draw_choices
from tricktalk.ui.table.layout import Layout
from tricktalk.ui.table.lettering import wrapped
from tricktalk.ui.table.lobby import draw_lobby
from tricktalk.ui.table.motion import Motion
from tricktalk.ui.table.panels import PanelDrawing
from tricktalk.ui.table.scene import SceneDrawing
from tricktalk.ui.table.themes import Look

LEAST_COLUMNS, LEAST_ROWS = 60, 18
_LEAST_FELT = 9


def is_cramped(columns: int, rows: int) -> bool:
    return columns < LEAST_COLUMNS or rows < LEAST_ROWS


def drawn(screen: Screen, columns: int, rows: int, depth: int, motions: Sequence[Motion] = ()) -> Canvas:
    canvas = Canvas(columns, rows, Look.chosen_in(screen.settings, depth), screen.words.language == "ar")
    if is_cramped(columns, rows):
        _draw_cramped(canvas, screen)
        return canvas
    scene, panel = screen.scene, screen.panel
    lobby = scene is None or (panel is not None and panel.kind == "main")
    top = int(not lobby)
    least, most = _message_rows(screen, rows) if top else 1, rows - 1 - top - _LEAST_FELT
    lines = message_lines(screen, columns - 2, least, most)[: rows - 1]
    area = felt = Box(0, top, columns, rows - 1 - top - min(max(len(lines), least), most))

    if scene and not lobby:
        side = 8 + 10 * len(scene.sides)
        if columns - side >= (124 if rows >= 38 else 96):
            draw_side_sheet(canvas, Box(columns - side, top, side, area.h), screen, scene)
            felt = area._replace(w=columns - side - 1)
        draw_heading(canvas, canvas.box.row(0).inset(1), screen, scene, felt.w // 2)
        _draw_match(canvas, screen, scene, felt, motions)
    else:
        draw_lobby(canvas, screen, area, panel if panel and panel.kind == "main" else None)
    if panel and panel.kind != "main" and (lobby or panel.kind != "choice"):
        canvas.targets.clear()
        if lobby or panel.kind != "question":
            canvas.veil(area)
            felt = area
        else:
            # The answer may depend on the hand, so the question stays above it where it can.
            area = felt._replace(h=max(Layout(felt, 4, 0).hand_y - 1 - top, min(felt.h, 9)))
        PanelDrawing(canvas, screen, panel, area).draw()

    under = Box(0, 0, felt.w if all(length([line]) <= felt.w for line in lines) else columns)
    for y, line in enumerate(lines, rows - 1 - len(lines)):
        canvas.fill(canvas.box.row(y), "room")
        canvas.write(under.row(y), [line], "centre")
    draw_keys(canvas, Box(0, rows - 1, felt.w), screen)
    return canvas


def _message_rows(screen: Screen, rows: int) -> int:
    """Kept free however short the messages are, so that the table seldom has to move."""
    if rows < 24:
        return 1 if screen.panel and screen.panel.kind == "summary" else 2
    if rows >= 44 or (screen.scene and screen.scene.teaches):
        return 4
    return 3 if rows >= 30 else 2


def _draw_match(canvas: Canvas, screen: Screen, scene: Scene, area: Box, motions: Sequence[Motion]) -> None:
    view, panel = scene.view, screen.panel
    layout = Layout(area, view.players, view.seat)
    SceneDrawing(canvas, screen, scene, layout, motions).draw()
    suits = {button.label: str(button.click.target).partition(":")[2] for button in scene.choices}
    if panel and panel.kind == "choice":
        choices = [
            Choice(item.label, Click("item", number), item.key, suits.get(item.label, ""), number == screen.index)
            for number, item in enumerate(panel.items)
        ]
        draw_choices(canvas, layout.centre.inset(-1), panel.title, choices)
    elif scene.choices and not panel and not any(motion.kind == "deal" for motion in motions):
        choices = [Choice(label, click, key, suits[label]) for key, label, click in scene.choices]
        if view.choosing:
            draw_choices(canvas, layout.centre.inset(-1), screen.words(f"table-choose-{view.game.name}"), choices)
        else:
            draw_buttons(canvas, layout.below_trick, choices)


def _draw_cramped(canvas: Canvas, screen: Screen) -> None:
    lines = wrapped(screen.words("table-cramped", columns=LEAST_COLUMNS, rows=LEAST_ROWS), canvas.box.w)
    for y, line in enumerate(lines, max((canvas.box.h - len(lines)) // 2, 0)):
        canvas.write(canvas.box.row(y), [Span(line)], "centre")
