"""What surrounds the felt: the heading, the score sheet at its side, the messages and the keys."""

from tricktalk.app.screen import Scene, Screen
from tricktalk.narration.words import capital
from tricktalk.ui.table.art import SYMBOLS
from tricktalk.ui.table.canvas import BOLD, Box, Canvas, Span, length, spaced
from tricktalk.ui.table.cards import suit_chip
from tricktalk.ui.table.choices import draw_frame
from tricktalk.ui.table.figures import draw_sheet
from tricktalk.ui.table.lettering import balanced
from tricktalk.ui.table.seats import team_mark

_GAP, _DOT = Span(" "), Span(" · ", "muted")


def draw_heading(canvas: Canvas, box: Box, screen: Screen, scene: Scene, middle: int) -> None:
    """Trump, above the felt's middle, and the teams' scores always; the rest as far as there is room."""
    view, words = scene.view, screen.words
    trump = [Span(capital(words.suit(view.trump)), style=BOLD)] if view.trump else []
    if view.trump in SYMBOLS:
        trump = [suit_chip(view.trump, canvas.look), _GAP, *trump]
        trump = [Span(words("table-trump"), "muted"), _GAP] * (box.w >= 96 or view.partner is None) + trump
    scores = _team_scores(screen, scene, box.w >= 76) if view.partner is not None else []
    if view.number <= view.rules.rounds:
        number = words("table-round-of", number=view.number, rounds=view.rules.rounds)
    else:
        number = words("table-round", number=view.number)
    facts = [
        [Span(words(f"game-{view.game.name}"), "accent", style=BOLD)],
        [Span(number)],
        [Span(words(f"table-goal-{view.game.name}", limit=view.rules.score_limit), "muted")],
        [Span(words(f"level-{scene.level}"), "muted")] if scene.level else [],
    ]
    facts = [fact for fact in facts if fact]
    room = box.w - length(scores) - length(trump) - 4
    while len(facts) > 1 and length(spaced(facts, _DOT)) > room:
        facts.pop()
    start = canvas.write(canvas.part(box, 0, max(room, 0)), spaced(facts, _DOT)).w + 2
    canvas.write(box, scores, "end")
    centred = (box.right - middle if canvas.leftward else middle - box.x) - length(trump) // 2
    offset = min(max(centred, start), box.w - length(scores) - length(trump) - 2 * bool(scores))
    canvas.write(canvas.part(box, offset, length(trump)), trump)


def _team_scores(screen: Screen, scene: Scene, roomy: bool) -> list[Span]:
    view = scene.view
    ours = view.game.side(view.seat)
    groups = []
    for side, name in ((ours, screen.words("table-us")), (1 - ours, screen.words("table-them"))):
        mark = team_mark(scene, side)
        group = [mark, _GAP, Span(name, mark.ink), _GAP, Span(str(view.standing[side]), style=BOLD)]
        groups.append(group + [_GAP, Span(f"+{view.points[side]}", "muted")] * bool(roomy and view.points[side]))
    return spaced(groups, Span("  "))


def draw_side_sheet(canvas: Canvas, box: Box, screen: Screen, scene: Scene) -> None:
    view, words = scene.view, screen.words
    draw_frame(canvas, box, words("table-scores"))
    sides = list(map(capital, scene.sides))
    if view.partner is not None:
        sides = [words("table-us" if side == view.game.side(view.seat) else "table-them") for side in range(len(sides))]
    start = (view.game.first_score(view.rules),) * len(sides)
    inner = box.inset(2, 1)
    race = 3 * len(sides) if inner.h >= 3 * len(sides) + 8 else 0
    draw_sheet(canvas, inner.row(1, inner.h - race - 1), words, sides, [start, *scene.past, view.standing])
    goal = 0 if view.game.lowest_wins else view.rules.score_limit
    for side, name in enumerate(sides[: race // 3]):
        row, score = inner.row(inner.h - race + 3 * side + 1), view.standing[side]
        ink = team_mark(scene, side).ink
        done = round(min(max((score - start[side]) / (goal - start[side]), 0), 1) * row.w)
        canvas.write(canvas.part(row, 0, row.w - 6), [Span(name, ink)])
        canvas.write(row, [Span(str(score), style=BOLD)], "end")
        canvas.write(row.row(1), [Span("━" * done, ink), Span("─" * (row.w - done), "line")])


def message_lines(screen: Screen, w: int, least: int, most: int) -> list[Span]:
    """The latest message whole, then a lesson's task, and earlier messages in what is left of the least rows."""
    panel = screen.panel
    on_show = " ".join((panel.title, *panel.lines)) if panel and panel.lines else ""
    *earlier, latest = [message for message in screen.messages if message not in on_show] or [""]
    lesson = screen.scene.lesson if screen.scene else ""
    if panel and panel.kind == "main" and not latest and panel.items:
        return [Span(text, "muted") for text in balanced(panel.items[screen.index].help, w)]
    lines = [Span(text, style=BOLD) for text in balanced(latest, w)]
    task = [Span(text, "accent") for text in balanced(lesson, w)] if lesson not in latest else []
    task = task[: max(most - len(lines), 0)]
    for message in reversed(earlier):
        texts = balanced(message, w)
        if len(task) + len(texts) + len(lines) > least:
            break
        if not (lesson and lesson in message):
            lines = [Span(text, "muted") for text in texts] + lines
    return task + lines


def draw_keys(canvas: Canvas, box: Box, screen: Screen) -> None:
    line: list[Span] = []
    for key, label, click in screen.keys:
        group = [Span(f" {key} ", "text", "key", BOLD, click), Span(" ", click=click)] * bool(key)
        group = [Span("  " * bool(line)), *group, Span(label, "muted", click=click)]
        if length(line + group) <= box.w:
            line += group
    canvas.write(box, line, "centre")
