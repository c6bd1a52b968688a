"""A panel on the bare table. In large print, what is selected stands above it in block letters."""

from msgspec.structs import replace

from tricktalk.app.panels.panel import Finding, OpenRound, Panel
from tricktalk.app.panels.screen import Others, Screen
from tricktalk.ui.table.art.banner import draw_banner
from tricktalk.ui.table.canvas import Box, Canvas
from tricktalk.ui.table.panels import LOW_WINDOW, PanelDrawing
from tricktalk.ui.table.sides import friend_team_mark, in_turn, sides_of

LEAST_PANEL = 6  # rows
_FOR_HEADLINE = 16  # rows, with the panel
_FOR_SIDES = 60  # columns. In fewer, the frame's sides lie outside the window.


def draw_panel(canvas: Canvas, screen: Screen, panel: Panel, area: Box) -> None:
    if panel.kind == "main" and screen.others and screen.others.names:
        panel = replace(panel, lines=(*_seats(screen, screen.others), *panel.lines))
    if area.w < _FOR_SIDES:
        area = area.inset(-2)
    figure = (screen.item and screen.item.figure) or panel.figure
    has_cards = isinstance(figure, Finding | OpenRound) and panel.kind != "summary"
    rows = area.h // 3 if canvas.look.large and area.h >= _FOR_HEADLINE and not has_cards else 0
    below, is_low = list(map(list, canvas.rows[area.bottom :])), canvas.box.h < LOW_WINDOW
    frame = PanelDrawing(canvas, screen, panel, area.row(rows, area.h - rows + is_low)).draw()
    canvas.rows[area.bottom :] = below  # In a low window the frame's lower edge gives way.
    if rows:
        draw_banner(canvas, canvas.box.row(frame.y - rows, rows), _headlines(screen, panel), "accent")


def _headlines(screen: Screen, panel: Panel) -> list[str]:
    """What Enter would take. At first a summary has its result instead."""
    figure, item = panel.figure, screen.item
    if panel.kind == "summary" and screen.index == panel.start:
        if not isinstance(figure, OpenRound) or figure.history.winner is not None:
            return [panel.title]
        game, scores = figure.history.game, figure.history.last.scores
        sides = sides_of(screen, game, figure.names, figure.seat)
        told = [f"{sides[side].name} {scores[side]}" for side in in_turn(len(sides), game.side(figure.seat))]
        return [screen.words.listing(told), told[0]]
    if item is None or panel.kind == "question":
        return [panel.title]
    valued = screen.words("item-value", label=item.label, value=item.value) if item.value else item.label
    return [valued, item.value or item.label, panel.title]


def _seats(screen: Screen, others: Others) -> list[str]:
    """Who sits at a table of friends, as lines of its menu."""
    words, seats = screen.words, []
    for seat in in_turn(len(others.names), others.seat or 0):
        team = friend_team_mark(others, seat)
        mark = others.marks[seat] and f"\u00a0({words(f'table-mark-{others.marks[seat]}')})"
        seats.append((f"{team.text}\u00a0" if team else "") + others.names[seat] + mark)
    watching = [words("present-watching", names=words.listing(others.watchers))] if others.watchers else []
    return [words.listing(seats), *watching]
