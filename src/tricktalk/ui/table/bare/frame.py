"""One frame of the bare table. It shows the match or a panel, and never one over the other."""

from msgspec.structs import replace

from tricktalk.app.panels.screen import TURN_PAGE, Scene, Screen
from tricktalk.ui.table.art.banner import draw_banner
from tricktalk.ui.table.bare.match import LEAST_MATCH, BareMatch
from tricktalk.ui.table.bare.panel import LEAST_PANEL, draw_panel
from tricktalk.ui.table.bars import key_line, match_facts, message_lines, side_scores
from tricktalk.ui.table.canvas import BOLD, Box, Canvas, Span, length, spaced
from tricktalk.ui.table.panels import LOW_WINDOW
from tricktalk.ui.table.sides import short_name

# The least rows for a heading of its own, and for the latest message in block letters.
_FOR_HEADING, _FOR_LARGE_MESSAGE = 14, 30
_FIRST_KEY = 17  # columns


def draw_bare(canvas: Canvas, screen: Screen) -> None:
    box, panel = canvas.box, screen.panel
    scene = None if panel and not (screen.scene and panel.kind == "choice") else screen.scene
    top = int(scene is not None and box.h >= _FOR_HEADING)
    large_rows = (5 if box.h < 48 else 8) if scene and canvas.look.large and box.h >= _FOR_LARGE_MESSAGE else 0
    spare = box.h - 1 - top - large_rows - (LEAST_MATCH if scene else LEAST_PANEL if panel else 0)
    chat_rows = min(box.h // 8, 3) if screen.others and screen.others.chat else 0
    least = _message_rows(canvas, scene) if scene else 0
    lines = _messages(canvas, screen, scene, least, spare - chat_rows)
    # In a low window a second line takes the keys' row, so that the cards keep their size.
    covers_keys = len(lines) > least == 1 and not canvas.has_pages
    bottom = box.h - max(len(lines), least) - (not covers_keys)
    area = box.row(top, bottom - top)
    if screen.others:
        from tricktalk.ui.table.friends import draw_chat, draw_invite

        if chat_rows:
            area = area.row(0, area.h - draw_chat(canvas, screen.others.chat, area.bottom, chat_rows))
        if screen.others.invite and panel and panel.kind == "main":
            area = area.row(0, area.h - draw_invite(canvas, screen.others.invite, area.bottom))
    if scene:
        area = area.row(0, area.h - large_rows)
        _draw_large_message(canvas, box.row(area.bottom, large_rows), screen)
        BareMatch(canvas, screen, scene, area).draw()
    elif panel:
        draw_panel(canvas, screen, panel, area)
    for y, line in enumerate(lines, box.h - len(lines) - (not covers_keys)):
        canvas.write(box.row(y), [line], "centre")
    _draw_bars(canvas, screen, scene, top > 0, not covers_keys)


def _message_rows(canvas: Canvas, scene: Scene) -> int:
    """The rows kept for messages however short they are, so that the cards seldom change their size."""
    if canvas.box.h < (22 if canvas.look.large else LOW_WINDOW):
        return 1
    return 4 if scene.teaches and canvas.box.h >= 24 else 2


def _messages(canvas: Canvas, screen: Screen, scene: Scene | None, least: int, most: int) -> list[Span]:
    """A panel needs the rows, so under it stands only what is news."""
    if screen.panel and not scene:
        if not (screen.messages and (screen.has_news or screen.rereading)):
            return []
        screen = replace(screen, scene=None)
    lines = message_lines(screen, canvas.box.w, least, canvas.box.h + most)
    if len(lines) > most:  # The news comes on the first page, before a lesson's task.
        lines.sort(key=lambda line: line.ink == "accent")
    return list(canvas.page_of(lines, most))


def _draw_large_message(canvas: Canvas, box: Box, screen: Screen) -> None:
    """A long one has only its first sentence there, or what stands before its colon, such as a hint's card."""
    if text := screen.answer or "".join(screen.messages[-1:]):
        sentence = text.partition(". ")[0]
        draw_banner(canvas, box.row(box.h > 5, box.h - (box.h > 5)), (text, sentence, sentence.partition(":")[0]))


def _draw_bars(canvas: Canvas, screen: Screen, scene: Scene | None, has_heading: bool, has_keys: bool) -> None:
    """The scores and the keys, which share the last row if there is no heading."""
    box = canvas.box
    scores = _scores(screen, scene, box.w, 0 if has_heading else _FIRST_KEY) if scene else []
    if scene and scene.occasion and not (scene.level or has_heading):  # A puzzle has its title instead.
        scores = [Span(scene.occasion, "accent", style=BOLD)]
    swaps = [button for button in scene.choices if button.key and not scene.view.choosing] if scene else []
    if scene and has_heading:
        line = spaced([match_facts(screen, scene, box.w - length(scores) - 3), scores], Span("   "))
        canvas.write(box, line if length(line) <= box.w else scores, "centre")
        scores = []
    if has_keys:
        keys = key_line(canvas, screen, box.w - length(scores) - bool(scores), swaps)
        if canvas.has_pages and TURN_PAGE not in [span.click for span in keys]:
            scores, keys = [], key_line(canvas, screen, box.w, swaps)
        canvas.write(box.row(box.h - 1), spaced(filter(None, (scores, keys)), Span(" ")), "centre")


def _scores(screen: Screen, scene: Scene, room: int, spared: int) -> list[Span]:
    """The marks and then the names give way, to leave the columns that are to be `spared`."""
    scores = side_scores(screen, scene)
    if length(line := spaced(scores, Span("  "))) <= room - spared:
        return line
    letters = max((room - spared) // len(scores) - 3, 3)
    named = ([name._replace(text=short_name(screen.words, name.text, letters)), *rest] for _, _, name, *rest in scores)
    return spaced(named, Span("  "))
