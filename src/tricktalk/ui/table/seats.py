"""The players around the felt: name, score, cards held, and what each has done this round."""

from tricktalk.app.screen import Scene, Screen
from tricktalk.engine.rounds import Trick
from tricktalk.ui.table.canvas import BOLD, Box, Canvas, Span, flowed, length, spaced
from tricktalk.ui.table.cards import SMALL, draw_fan, symbol
from tricktalk.ui.table.layout import Layout
from tricktalk.ui.table.lettering import width

_GAP, _DOT = Span(" "), Span(" · ", "on_felt")


def team_mark(scene: Scene, side: int) -> Span:
    ours = side == scene.view.game.side(scene.view.seat)
    return Span("●", "us") if ours else Span("◆", "them")


def gathered(scene: Scene) -> tuple[Trick, ...]:
    return scene.view.tricks[:-1] if scene.taken else scene.view.tricks


def clear_ends(canvas: Canvas, words: Box) -> None:
    """Where the rail is a line, it keeps a space away from the words on it."""
    for x in (words.x - 1, words.right):
        if canvas.rows[words.y][x][0] == "─":
            canvas.put(x, words.y, " ", "on_rail")


def draw_seat(canvas: Canvas, screen: Screen, scene: Scene, layout: Layout, seat: int, held: int) -> None:
    box, place = layout.seat(seat), layout.place(seat)
    _draw_plate(canvas, scene, layout.plate(seat, width(scene.names[seat]) + 7), seat)
    deeds, counts = _deeds(canvas, screen, scene, seat), _counts(screen, scene, seat)
    if place in ("south", "north"):
        on_felt = place == "north" and layout.fan_rows
        ink, y = ("on_felt", box.y + 1) if on_felt else ("on_rail", box.y)
        room = box.x - layout.pile(0)[0] - 1 - (layout.corner.w + 1) * (place == "north")
        for notes in (deeds, counts):
            line = [span._replace(ink=ink) for span in spaced(([note] for note in notes), _DOT)]
            if w := min(length(line), room):
                clear_ends(canvas, canvas.write(Box(box.x - 1 - w if notes is deeds else box.right + 1, y, w), line))
        if on_felt:
            draw_fan(canvas, box.row(1, layout.fan_rows), held)
        return
    groups = [[note._replace(ink="on_felt")] for note in (*deeds, *counts)]
    lines = flowed(groups, box.w, _DOT)
    wanted = layout.fan_rows if place.startswith("north") else 3 if layout.card.h > SMALL.h else 2
    fan_rows = max(min(wanted, box.h - 1 - max(len(lines), 2)), 0)
    draw_fan(canvas, box.row(1, fan_rows), held)
    for number, line in enumerate(lines[: max(box.h - 1 - fan_rows, 1)], 1 + fan_rows):
        canvas.write(box.row(number), line, "centre")


def _draw_plate(canvas: Canvas, scene: Scene, box: Box, seat: int) -> None:
    view = scene.view
    lit = seat == (scene.taken.winner if scene.taken else view.turn)
    canvas.fill(box, "select" if lit else "plate")
    ink = "on_select" if lit else "text"
    mark = Span(("★" if scene.taken else canvas.pointer()) if lit else " ", ink)
    name = Span(scene.names[seat], ink, style=BOLD)
    if view.partner is None:
        score = Span(f" {view.standing[seat]} ", ink if lit else "accent", style=BOLD)
        canvas.write(box, [score], "end")
        canvas.write(canvas.part(box, 0, box.w - len(score.text)), [mark, _GAP, name])
    else:
        team = team_mark(scene, view.game.side(seat))
        canvas.write(box, [mark])
        canvas.write(box.inset(1), [Span(team.text, ink if lit else team.ink), _GAP, name], "centre")


def _deeds(canvas: Canvas, screen: Screen, scene: Scene, seat: int) -> list[Span]:
    view, words = scene.view, screen.words
    deeds = [Span(words("table-dealer"), style=BOLD)] * (seat == view.dealer)
    for move in view.game.declarations:
        if seat in view.who(move):
            kind, _, suit = move.partition(":")
            deed = words(f"table-did-{kind}")
            deeds.append(Span(f"{deed} {symbol(suit, canvas.look)}" if suit else deed))
    return deeds


def _counts(screen: Screen, scene: Scene, seat: int) -> list[Span]:
    view, words = scene.view, screen.words
    tricks = sum(trick.winner == seat for trick in view.tricks)
    if not (screen.settings["show_tricks"] and tricks):
        return []
    # Points come first, so that they are the last to go where room is short.
    points = [Span(words("table-points", count=view.points[seat]))] if view.turned else []
    return [*points, Span(words("table-tricks", count=tricks))]
