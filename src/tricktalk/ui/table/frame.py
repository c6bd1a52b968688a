"""One whole frame: a function of the screen, the window's size and how far things have moved.

The parts that a first frame seldom needs are imported when it does, so that the game starts sooner.
"""

from collections.abc import Sequence

from tricktalk.app.panels.panel import Panel
from tricktalk.app.panels.screen import Scene, Screen
from tricktalk.engine.games import GAMES
from tricktalk.options import Settings
from tricktalk.ui.table.bars import draw_heading, key_line, message_lines
from tricktalk.ui.table.buttons import draw_buttons
from tricktalk.ui.table.canvas import Box, Canvas, Span, length
from tricktalk.ui.table.felt import draw_felt
from tricktalk.ui.table.layout import Layout, side_panel_width
from tricktalk.ui.table.lettering import shortened, width, wrapped
from tricktalk.ui.table.lobby import draw_lobby, draw_sample_table
from tricktalk.ui.table.motion import Motion, on_table
from tricktalk.ui.table.picker import choices, draw_picker, marked_contract, picker_width
from tricktalk.ui.table.scene import SceneDrawing
from tricktalk.ui.table.themes import Look

LEAST_COLUMNS, LEAST_ROWS = 40, 12
_FELT_COLUMNS, _FELT_ROWS = 60, 18  # the least window with the felt
_LEAST_FELT = 10  # the rows of the trick and the hand, between the rails


def is_cramped(columns: int, rows: int) -> bool:
    return columns < LEAST_COLUMNS or rows < LEAST_ROWS


def has_felt(settings: Settings, columns: int, rows: int) -> bool:
    return columns >= _FELT_COLUMNS and rows >= _FELT_ROWS and not settings.large_print


def drawn(screen: Screen, columns: int, rows: int, depth: int, motions: Sequence[Motion] = (), page: int = 0) -> Canvas:
    """`page` is how often the player has asked for more of a text that does not fit."""
    game = screen.scene.view.game if screen.scene else GAMES[screen.settings.game]
    look = Look.chosen_in(screen.settings, screen.words.at(game), depth)
    canvas = Canvas(columns, rows, look, screen.words.language == "ar", page)
    if is_cramped(columns, rows):
        _draw_cramped(canvas, screen)
    elif has_felt(screen.settings, columns, rows):
        _draw_with_felt(canvas, screen, motions)
    else:
        from tricktalk.ui.table.bare.frame import draw_bare

        draw_bare(canvas, screen)
    return canvas


def _draw_with_felt(canvas: Canvas, screen: Screen, motions: Sequence[Motion]) -> None:
    columns, rows = canvas.box[2:]
    scene = None if screen.panel and screen.panel.kind == "main" else screen.scene
    top = 1 if scene else 0
    # From the bottom: the keys, the messages, the chat and the invite. The felt has what they leave.
    least, most = _message_rows(screen, rows) if scene else 1, rows - 1 - top - _LEAST_FELT
    lines = message_lines(screen, columns - 2, least, most)
    said = min(max(len(lines), least), most)
    bottom = rows - 1 - said
    if screen.others:
        from tricktalk.ui.table.friends import draw_chat, draw_invite

        if screen.others.chat:
            bottom -= draw_chat(canvas, screen.others.chat, bottom, most - said)
        if screen.others.invite and not scene:
            bottom -= draw_invite(canvas, screen.others.invite, bottom)
    area = Box(0, top, columns, bottom - top)

    side = 0
    if scene and screen.settings.side_panel != "none":
        side = side_panel_width(area._replace(h=rows - 2 - least), scene.view.game.has_teams)
    felt = area._replace(w=columns - side - 1) if side else area
    if scene:
        if side:
            from tricktalk.ui.table.side_panel import draw_side_panel

            draw_side_panel(canvas, Box(columns - side, top, side, area.h), screen, scene)
        draw_heading(canvas, canvas.box.row(0).inset(1), screen, scene, felt.w // 2)
        _draw_match(canvas, screen, scene, felt, motions)
    else:
        _draw_before_match(canvas, screen, felt)
    if screen.panel and screen.panel.kind != "main" and not (scene and screen.panel.kind == "choice"):
        _draw_panel(canvas, screen, screen.panel, felt, motions)

    # A long message takes the keys' row too. It covers more only where that hides no trick.
    keeps_trick = scene and on_table(scene) and not (screen.panel or screen.rereading)
    _draw_messages(canvas, lines, most + 1 if keeps_trick else rows, felt.w, len(lines) <= most)
    if len(lines) <= most:
        keys = key_line(canvas, screen, columns)
        canvas.write(Box(0, rows - 1, max(felt.w, length(keys))), keys, "centre")


def _draw_messages(canvas: Canvas, lines: list[Span], most: int, felt_width: int, above_keys: bool) -> None:
    if len(lines) > most:
        last = lines[most - 1]
        lines = [*lines[: most - 1], last._replace(text=shortened(f"{last.text} {lines[most].text}", width(last.text)))]
    under = canvas.box._replace(w=felt_width) if all(width(line.text) <= felt_width for line in lines) else canvas.box
    for y, line in enumerate(lines, canvas.box.h - above_keys - len(lines)):
        canvas.fill(canvas.box.row(y), "room")
        canvas.write(under.row(y), [line], "centre")


def _draw_before_match(canvas: Canvas, screen: Screen, felt: Box) -> None:
    panel = screen.panel
    menu = panel if panel and panel.kind == "main" else None
    if panel and panel.previews:
        draw_sample_table(canvas, felt)
    elif screen.others and screen.others.names:
        from tricktalk.ui.table.friends import draw_friends_lobby

        draw_friends_lobby(canvas, screen, felt, menu, screen.others)
    elif menu:
        draw_lobby(canvas, screen, felt, menu)
    else:
        draw_felt(canvas, felt)


def _draw_panel(canvas: Canvas, screen: Screen, panel: Panel, felt: Box, motions: Sequence[Motion]) -> None:
    from tricktalk.ui.table.confetti import draw_confetti
    from tricktalk.ui.table.diagrams.choose import is_victory
    from tricktalk.ui.table.panels import PanelDrawing

    canvas.targets.clear()
    if panel.previews or (screen.scene and panel.kind == "question"):
        # An answer may depend on the hand, and a theme is judged by it, so these stay above it where they can.
        above_hand = felt._replace(h=max(Layout(felt, 4, 0).hand_y - 1 - felt.y, min(felt.h, 9)))
        PanelDrawing(canvas, screen, panel, above_hand).draw()
        return
    canvas.veil(felt)
    frame = PanelDrawing(canvas, screen, panel, felt).draw()
    if is_victory(screen):
        draw_confetti(canvas, felt, frame, next((motion.done for motion in motions if motion.kind == "confetti"), 1))


def _message_rows(screen: Screen, rows: int) -> int:
    """The rows kept for messages however short they are, so that the table seldom has to move."""
    if rows < 24:
        return 1 if screen.panel and screen.panel.kind == "summary" else 2
    if rows >= 44 or (screen.scene and screen.scene.teaches):
        return 4
    return 3 if rows >= 30 else 2


def _draw_match(canvas: Canvas, screen: Screen, scene: Scene, felt: Box, motions: Sequence[Motion]) -> None:
    view, panel = scene.view, screen.panel
    offered = panel.kind == "choice" if panel else not any(motion.kind == "deal" for motion in motions)
    tiles, buttons = choices(screen, scene) if offered else ([], [])
    between = picker_width(len(tiles), felt)
    layout = Layout(felt, view.players, view.seat, screen.settings.clockwise(view.game), between)
    SceneDrawing(canvas, screen, scene, layout, motions, marked_contract(tiles)).draw()
    if view.choosing and offered:
        draw_picker(canvas, layout.centre.inset(-1), screen.words(f"table-choose-{view.game.choice}"), tiles, buttons)
    elif buttons:
        draw_buttons(canvas, layout.below_trick, buttons)


def _draw_cramped(canvas: Canvas, screen: Screen) -> None:
    lines = wrapped(screen.words("table-cramped", columns=LEAST_COLUMNS, rows=LEAST_ROWS), canvas.box.w)
    for y, line in enumerate(lines, max((canvas.box.h - len(lines)) // 2, 0)):
        canvas.write(canvas.box.row(y), [Span(line)], "centre")
