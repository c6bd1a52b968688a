"""Beside the felt in a wide window: the score sheet, and the cards not yet seen."""

from functools import lru_cache

from tricktalk.app.panels.panel import Sheet
from tricktalk.app.panels.screen import Scene, Screen
from tricktalk.engine.cards import SUITS, cards_in
from tricktalk.engine.history import History
from tricktalk.engine.knowledge import knowledge, seen_but_to_come
from tricktalk.engine.views import View
from tricktalk.narration.words import Words
from tricktalk.ui.table.buttons import draw_frame
from tricktalk.ui.table.canvas import BOLD, UNDERLINED, Box, Canvas, Span, Sprite, flowed
from tricktalk.ui.table.cards import contract_chip, rank_letter
from tricktalk.ui.table.diagrams.charts import LEAST_PLOT
from tricktalk.ui.table.diagrams.score_sheet import HEADING, ScoreSheet, goal_of
from tricktalk.ui.table.diagrams.slate import FRAME, HIGH_Z, LOW_Z
from tricktalk.ui.table.grid import draw_bar
from tricktalk.ui.table.lettering import width
from tricktalk.ui.table.sides import Side, in_turn, short_name, sides_of
from tricktalk.ui.table.themes import Look


def draw_side_panel(canvas: Canvas, box: Box, screen: Screen, scene: Scene) -> None:
    view = scene.view
    sheet = Sheet(History(view.game, view.players, view.rules, scene.past), view, view.seat, scene.names)
    sides = sides_of(screen, view.game, scene.names, view.seat)
    wanted, has_goal = screen.settings.side_panel, not scene.occasion
    picture = _drawn(screen.words, wanted, has_goal, view, sheet, sides, box, canvas.look, canvas.leftward)
    canvas.paste(box.x, box.y, picture)


@lru_cache(maxsize=2)  # It changes with a move, but is shown for every key and in every frame.
def _drawn(
    words: Words,
    wanted: str,
    has_goal: bool,
    view: View,
    sheet: Sheet,
    sides: tuple[Side, ...],
    place: Box,
    look: Look,
    leftward: bool,
) -> Sprite:
    w, h = place.w, place.h
    canvas = Canvas(w, h, look, leftward)
    box = canvas.box
    if wanted != "scores":
        lines = _unseen_lines(canvas, words, view, w - 4)
        rows = len(lines) + 2
        if wanted == "unseen" or h - rows >= HEADING + 4:
            frame = box.row(0 if wanted == "unseen" else h - rows, rows)
            draw_frame(canvas, frame, words("table-unseen"))
            for number, line in enumerate(lines, 1):
                canvas.write(frame.inset(2).row(number), line)
            box = box.row(0, h - rows)
    if wanted != "unseen":
        _draw_scores(canvas, box, words, ScoreSheet(words, sheet, sides, look), has_goal)
    return canvas.rows


def _unseen_lines(canvas: Canvas, words: Words, view: View, room: int) -> list[list[Span]]:
    """Each rank keeps its column. It leaves a dot there once no other player can play it."""
    unseen, shown = set(cards_in(knowledge(view).unseen)), set(cards_in(seen_but_to_come(view)))

    def rank(card: str) -> Span:
        letter = rank_letter(card, canvas.look)
        if card in shown:
            return Span(letter, "on_select", "select", BOLD | UNDERLINED)
        if card in unseen:
            return Span(letter, "accent" if card[0] == view.trump else "text", style=BOLD)
        return Span("·".rjust(len(letter)), "line")

    lines = []
    for suit in SUITS:
        ranks = ([rank(card)] for card in view.game.deck if card[0] == suit)
        for number, line in enumerate(flowed(ranks, room - 4, Span(" "))):
            lines.append([Span("   ") if number else contract_chip(suit, canvas.look), Span(" "), *line])
    if shown:
        lines.append([Span(words("table-shown"), "on_select", "select", UNDERLINED)])
    return lines


def _draw_scores(canvas: Canvas, box: Box, words: Words, sheet: ScoreSheet, has_goal: bool) -> None:
    """From the top: the slate, the rounds, the plot and the race to the limit, as far as there is room."""
    draw_frame(canvas, box, words("table-scores"))
    inner = box.inset(2, 1)
    slate = next((2 * z + FRAME for z in (HIGH_Z, LOW_Z) if inner.h >= 2 * z + FRAME + HEADING + z // 2), 0)
    if slate and sheet.has_slate:
        sheet.draw_slate(canvas, inner.row(0, slate).inset(-1))
        sheet.draw_rounds(canvas, inner.row(slate, inner.h - slate))
        return
    race = len(sheet.sides) + 1 if has_goal and inner.h > len(sheet.sides) + HEADING + 4 else 0
    spare = inner.h - race - HEADING - min(len(sheet.entries), 8) - 1
    plot = min(spare, 8) + 1 if len(sheet.entries) > 1 and spare >= LEAST_PLOT else 0
    sheet.draw_rounds(canvas, inner.row(0, inner.h - race - plot))
    if plot:
        sheet.draw_plot(canvas, inner.row(inner.h - race - plot + 1, plot - 1))
    if race:
        _draw_race(canvas, inner.row(inner.h - race + 1, race - 1), words, sheet)


def _draw_race(canvas: Canvas, box: Box, words: Words, sheet: ScoreSheet) -> None:
    start, now, goal = sheet.standings[0], sheet.standings[-1], goal_of(sheet.game, sheet.rules)
    names = min(max(width(side.name) for side in sheet.sides), box.w // 3)
    digits = max(len(str(score)) for score in now)
    for number, side in enumerate(in_turn(len(now), sheet.own)):
        row, named = box.row(number), sheet.sides[side]
        canvas.write(row, named._replace(name=short_name(words, named.name, names)).label)
        canvas.write(row, [Span(str(now[side]), style=BOLD)], "end")
        bar = canvas.part(row, names + 3, row.w - names - digits - 4)
        draw_bar(canvas, bar, (now[side] - start[side]) / (goal - start[side]), named.ink)
