"""The players around the felt: name, score, cards held, and what each has done this round."""

from itertools import zip_longest

from tricktalk.app.panels.screen import Scene, Screen
from tricktalk.engine.contracts import contract_named_by
from tricktalk.engine.rounds import Trick
from tricktalk.ui.table.canvas import BOLD, Box, Canvas, Span, flowed, length
from tricktalk.ui.table.cards import SMALL, draw_fan, symbol
from tricktalk.ui.table.layout import Layout
from tricktalk.ui.table.lettering import width
from tricktalk.ui.table.melds import announcement, shows_melds
from tricktalk.ui.table.sides import team_mark

_GAP = Span(" ")


def gathered(scene: Scene) -> tuple[Trick, ...]:
    return scene.view.tricks[:-1] if scene.taken else scene.view.tricks


def tricks_taken(scene: Scene, seat: int) -> int:
    return sum(trick.winner == seat for trick in scene.view.tricks)


def lit_mark(canvas: Canvas, scene: Scene) -> str:
    """What stands before the name that is lit."""
    return "★" if scene.taken else canvas.pointer()


def clear_ends(canvas: Canvas, words: Box) -> None:
    """Where the rail is a line, it keeps a space away from the words on it."""
    for x in (words.x - 1, words.right):
        if canvas.rows[words.y][x][0] == "─":
            canvas.put(x, words.y, " ", "on_rail")


def draw_seat(canvas: Canvas, screen: Screen, scene: Scene, layout: Layout, seat: int, held: int) -> None:
    box, place = layout.seat(seat), layout.place(seat)
    _draw_plate(canvas, scene, layout.plate(seat, width(scene.names[seat]) + 7), seat)
    call, deeds, counts = notes_on(canvas, screen, scene, seat)
    if place == "north" and shows_melds(scene):
        deeds, counts = [], deeds or counts  # The melds lie where its deeds would stand.
    if place == "north" and layout.fan_rows:
        canvas.write(Box(box.x - 1 - length(call), box.y, length(call)), call)
        room = _room_beside(layout, box.row(1))
        for number, (left, right) in enumerate(zip_longest(*(_lines(n, room, "on_felt")[:2] for n in (deeds, counts)))):
            _draw_beside(canvas, layout, box.row(1 + number), left or [], right or [])
        draw_fan(canvas, box.row(1, layout.fan_rows), held)
    elif place in ("north", "you"):
        room, called = _room_beside(layout, box), [*call, _GAP] * bool(call)
        before = next(iter(_lines(deeds, room, "on_rail")), [])
        after = called + next(iter(_lines(counts, room - length(called), "on_rail")), [])
        _draw_beside(canvas, layout, box.row(0), before, after if length(after) <= room or not call else call)
    else:
        above = box.y > layout.felt.y
        canvas.write(box.row(-1 if above else 1), call, "centre")
        box = box if above or not call else box.row(1, box.h - 1)
        lines = _lines([*deeds, *counts], box.w, "on_felt")
        wanted = layout.fan_rows if place.startswith("north") else 3 if layout.card.h > SMALL.h else 2
        fan_rows = max(min(wanted, box.h - 1 - max(len(lines), 2)), 0)
        draw_fan(canvas, box.row(1, fan_rows), held)
        for number, line in enumerate(lines[: max(box.h - 1 - fan_rows, 1)], 1 + fan_rows):
            canvas.write(box.row(number), line, "centre")


def notes_on(canvas: Canvas, screen: Screen, scene: Scene, seat: int) -> tuple[list[Span], list[Span], list[Span]]:
    """What stands out beside a player, and as a span each, their deeds and what they have taken."""
    call, counts = announcement(screen.words, scene.view, seat), _counts(screen, scene, seat)
    mark = screen.others.marks[seat] if screen.others and seat < len(screen.others.marks) else ""
    if mark == "bot":
        counts.append(Span(screen.words("table-mark-bot")))
    elif mark:
        call = [Span(text, "on_select", "select", BOLD) for text in (" ", screen.words(f"table-mark-{mark}"), " ")]
    return call, _deeds(canvas, screen, scene, seat), counts


def _lines(notes: list[Span], room: int, ink: str) -> list[list[Span]]:
    return flowed(([note._replace(ink=ink)] for note in notes), room, Span(" · ", ink))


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
    view, lit = scene.view, seat == scene.lit
    canvas.fill(box, "select" if lit else "plate")
    ink = "on_select" if lit else "text"
    mark = Span(lit_mark(canvas, scene) if lit else " ", ink)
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
    view, words, tricks = scene.view, screen.words, tricks_taken(scene, seat)
    if not screen.settings.show_tricks:
        return []
    if (par := view.game.par) and tricks <= par:
        return [Span(words("table-tricks-of", count=tricks, par=par))]
    if par:
        return [Span(words("table-tricks-over", count=tricks, change=par - tricks))]
    if not tricks:
        return []
    # Points come first, so that they are the last to go where room is short.
    points = [Span(words("table-points", count=view.points[seat]))] if view.game.safe_points else []
    return [*points, Span(words("table-tricks", count=tricks))]
