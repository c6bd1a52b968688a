"""The players around the felt: name, score, cards held, and what each has done this round."""

from tricktalk.app.panels.screen import Scene, Screen
from tricktalk.engine.contracts import contract_named_by
from tricktalk.engine.rounds import Trick
from tricktalk.ui.table.canvas import BOLD, Box, Canvas, Span, flowed, length, spaced
from tricktalk.ui.table.cards import SMALL, draw_fan, symbol
from tricktalk.ui.table.layout import Layout
from tricktalk.ui.table.lettering import width
from tricktalk.ui.table.melds import announcement, shows_melds
from tricktalk.ui.table.sides import team_mark

_GAP, _DOT = Span(" "), Span(" · ", "on_felt")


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
    call = announcement(screen.words, scene.view, seat)
    mark = screen.others.marks[seat] if screen.others and seat < len(screen.others.marks) else ""
    if mark == "bot":
        counts.append(Span(screen.words("table-mark-bot")))
    elif mark:
        call = [Span(text, "on_select", "select", BOLD) for text in (" ", screen.words(f"table-mark-{mark}"), " ")]
    if place == "north" and shows_melds(scene):
        deeds, counts = [], deeds or counts  # The melds lie where its deeds would stand.
    if place == "north" and layout.fan_rows:
        canvas.write(Box(box.x - 1 - length(call), box.y, length(call)), call)
        _draw_beside(canvas, layout, box.row(1), _line(deeds, "on_felt"), _line(counts, "on_felt"))
        draw_fan(canvas, box.row(1, layout.fan_rows), held)
    elif place in ("north", "you"):
        after = [*call, _GAP] * bool(call) + _line(counts, "on_rail")
        fits = length(after) <= _room_beside(layout, box)
        _draw_beside(canvas, layout, box.row(0), _line(deeds, "on_rail"), after if fits or not call else call)
    else:
        above = box.y > layout.felt.y
        canvas.write(box.row(-1 if above else 1), call, "centre")
        box = box if above or not call else box.row(1, box.h - 1)
        lines = flowed(([note._replace(ink="on_felt")] for note in (*deeds, *counts)), box.w, _DOT)
        wanted = layout.fan_rows if place.startswith("north") else 3 if layout.card.h > SMALL.h else 2
        fan_rows = max(min(wanted, box.h - 1 - max(len(lines), 2)), 0)
        draw_fan(canvas, box.row(1, fan_rows), held)
        for number, line in enumerate(lines[: max(box.h - 1 - fan_rows, 1)], 1 + fan_rows):
            canvas.write(box.row(number), line, "centre")


def _line(notes: list[Span], ink: str) -> list[Span]:
    return [span._replace(ink=ink) for span in spaced(([note] for note in notes), _DOT)]


def _room_beside(layout: Layout, row: Box) -> int:
    """The room on each side of a seat's row. At the top it ends at the cards in the corner."""
    return row.x - layout.pile(0)[0] - 1 - (layout.corner.w + 1) * (row.y < layout.hand_y)


def _draw_beside(canvas: Canvas, layout: Layout, row: Box, left: list[Span], right: list[Span]) -> None:
    room = _room_beside(layout, row)
    if w := min(length(left), room):
        clear_ends(canvas, canvas.write(Box(row.x - 1 - w, row.y, w), left))
    if w := min(length(right), room):
        clear_ends(canvas, canvas.write(Box(row.right + 1, row.y, w), right))


def _draw_plate(canvas: Canvas, scene: Scene, box: Box, seat: int) -> None:
    view = scene.view
    lit = seat == (scene.taken.winner if scene.taken else scene.turn)
    canvas.fill(box, "select" if lit else "plate")
    ink = "on_select" if lit else "text"
    mark = Span(("★" if scene.taken else canvas.pointer()) if lit else " ", ink)
    name = Span(scene.names[seat], ink, style=BOLD)
    if view.partner is None:
        score = Span(f" {view.standing[seat]} ", ink if lit else "accent", style=BOLD)
        canvas.write(box, [score], "end")
        canvas.write(canvas.part(box, 0, box.w - len(score.text)), [mark, _GAP, name])
    else:
        team = team_mark(view.game.side(seat) == view.game.side(view.seat))
        canvas.write(box, [mark])
        label = [Span(team.text, ink if lit else team.ink), _GAP, name]
        canvas.write(box.inset(1) if lit or length(label) <= box.w - 2 else box, label, "centre")


def _deeds(canvas: Canvas, screen: Screen, scene: Scene, seat: int) -> list[Span]:
    view, words = scene.view, screen.words
    deeds = [Span(words("table-dealer"), style=BOLD)] * (seat == view.dealer)
    for move in view.game.declarations:
        if seat in view.who(move):
            contract = contract_named_by(move)
            chose = contract and f"{words('table-did-trump')} {symbol(contract.name, canvas.look)}"
            deeds.append(Span(chose or words(f"table-did-{move}")))
    return deeds


def _counts(screen: Screen, scene: Scene, seat: int) -> list[Span]:
    view, words = scene.view, screen.words
    tricks = sum(trick.winner == seat for trick in view.tricks)
    if not (screen.settings.show_tricks and tricks):
        return []
    # Points come first, so that they are the last to go where room is short.
    points = [Span(words("table-points", count=view.points[seat]))] if view.game.safe_points else []
    return [*points, Span(words("table-tricks", count=tricks))]
