"""Above and below the felt: the heading, the messages and the keys."""

from tricktalk.app.panels.screen import Scene, Screen
from tricktalk.engine.cards import NO_TRUMP
from tricktalk.narration.seating import partner_label
from tricktalk.narration.words import capital
from tricktalk.ui.table.canvas import BOLD, Box, Canvas, Span, length, spaced
from tricktalk.ui.table.cards import contract_chip
from tricktalk.ui.table.lettering import balanced
from tricktalk.ui.table.sides import in_turn, sides_of

_GAP, _DOT = Span(" "), Span(" · ", "muted")


def draw_heading(canvas: Canvas, box: Box, screen: Screen, scene: Scene, middle: int) -> None:
    """Draws the top row: always trump and the teams' scores, and the rest as far as there is room."""
    view, words = scene.view, screen.words
    trump = [Span(capital(words.at(view.game).contract(view.trump)), style=BOLD)] if view.trump else []
    if view.trump and view.trump != NO_TRUMP:
        trump = [contract_chip(view.trump, canvas.look), _GAP, *trump]
        trump = [Span(words("table-trump"), "muted"), _GAP] * (box.w >= 96 or not view.game.has_teams) + trump
    if trump and view.game.has_multipliers:
        trump += [_GAP, Span(f"×{view.multiplier}", "accent", style=BOLD)]
    scores = _team_scores(screen, scene, box.w >= 76) if view.game.has_teams else []
    if view.number <= view.rules.rounds:
        number = words("table-round-of", number=view.number, rounds=view.rules.rounds)
    else:
        number = words("table-round", number=view.number)
    facts = [
        [Span(words(f"game-{view.game.name}"), "accent", style=BOLD)],
        [Span(number)],
        [Span(words(f"table-goal-{view.game.name}", limit=view.rules.score_limit), "muted")],
        [Span(words(f"level-{scene.level}"), "muted")] if scene.level else [],
        [Span(partner_label(words, scene.partner_level), "muted")] if scene.partner_level else [],
    ]
    if scene.occasion:  # Its name outlasts the game's in a narrow window. A puzzle has no bots, and no rounds.
        facts = [
            [Span(scene.occasion, "accent", style=BOLD)],
            *facts[1:2] * bool(scene.level),
            [Span(facts[0][0].text)],
        ]
    if screen.others and screen.others.watchers:
        facts.insert(2, [Span(words("table-watchers", number=len(screen.others.watchers)), "muted")])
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
    sides, groups = sides_of(screen, view.game, scene.names, view.seat), []
    for side in in_turn(len(sides), view.game.side(view.seat)):
        group = [*sides[side].label, _GAP, Span(str(view.standing[side]), style=BOLD)]
        groups.append(group + [_GAP, Span(f"+{view.points[side]}", "muted")] * bool(roomy and view.points[side]))
    return spaced(groups, Span("  "))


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


def draw_keys(canvas: Canvas, box: Box, screen: Screen, felt_width: int) -> None:
    """Draws the row of keys, under the middle of the felt if that is wide enough."""
    line: list[Span] = []
    for key, label, click in screen.keys:
        group = [Span(f" {key} ", "text", "key", BOLD, click), Span(" ", click=click)] * bool(key)
        group = [Span("  " * bool(line)), *group, Span(label, "muted", click=click)]
        if length(line + group) <= box.w:
            line += group
    canvas.write(box._replace(w=max(felt_width, length(line))), line, "centre")
