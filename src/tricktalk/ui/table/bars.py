"""Above and below the felt: the heading, the messages and the keys."""

from collections.abc import Sequence

from tricktalk.app.panels.screen import TURN_PAGE, Button, Scene, Screen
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
    scores = spaced(side_scores(screen, scene), Span("  ")) if view.game.has_teams else []
    room = box.w - length(scores) - length(trump) - 4
    start = canvas.write(canvas.part(box, 0, max(room, 0)), match_facts(screen, scene, room)).w + 2
    canvas.write(box, scores, "end")
    centred = (box.right - middle if canvas.leftward else middle - box.x) - length(trump) // 2
    offset = min(max(centred, start), box.w - length(scores) - length(trump) - 2 * bool(scores))
    canvas.write(canvas.part(box, offset, length(trump)), trump)


def match_facts(screen: Screen, scene: Scene, room: int) -> list[Span]:
    """The game, the round and the goal, and then whatever else there is room for."""
    view, words = scene.view, screen.words
    if view.number <= view.rules.rounds:
        number = words("table-round-of", number=view.number, rounds=view.rules.rounds)
    else:
        number = words("table-round", number=view.number)
    facts = [
        [Span(words(f"game-{view.game.name}"), "accent", style=BOLD)],
        [Span(number)],
        [Span(words(f"table-goal-{view.game.name}", limit=view.rules.score_limit), "muted")],
        [Span(words("table-par", count=view.game.par), "muted")] if view.game.par else [],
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
    if view.game.has_teams and any(view.points) and view.points != view.standing and not scene.occasion:
        us, them = (view.points[side] for side in in_turn(2, view.game.side(view.seat)))
        with_points = [facts[0], [Span(words("table-round-so-far", round=number, us=us, them=them))], *facts[2:]]
        facts = with_points if length(spaced(with_points[:3], _DOT)) <= room else facts
    while len(facts) > 1 and length(spaced(facts, _DOT)) > room:
        facts.pop()
    return spaced(facts, _DOT)


def side_scores(screen: Screen, scene: Scene) -> list[list[Span]]:
    """Each side's mark, name and score, the player's first."""
    view = scene.view
    sides = sides_of(screen, view.game, scene.names, view.seat)
    order = in_turn(len(sides), view.game.side(view.seat))
    return [[*sides[side].label, _GAP, Span(str(view.standing[side]), style=BOLD)] for side in order]


def message_lines(screen: Screen, w: int, least: int, most: int) -> list[Span]:
    """The answer to the last key and the latest message whole, then a lesson's task.

    Earlier messages get what is left of the least rows.
    """
    panel = screen.panel
    on_show = " ".join((panel.title, *panel.lines)) if panel and panel.lines else ""
    *earlier, latest = [message for message in screen.messages if message not in on_show] or [""]
    lesson = screen.scene.lesson if screen.scene else ""
    if panel and panel.kind == "main" and not latest and panel.items:
        return [Span(text, "muted") for text in balanced(panel.items[screen.index].help, w)]
    answer = screen.answer if screen.answer != latest and screen.answer not in on_show else ""
    lines = [Span(text, style=BOLD) for message in (answer, latest) for text in balanced(message, w)]
    task = [Span(text, "accent") for text in balanced(lesson, w)] if lesson not in latest else []
    task = task[: max(most - len(lines), 0)]
    for message in () if answer else reversed(earlier):
        texts = balanced(message, w)
        if len(task) + len(texts) + len(lines) > least:
            break
        if not (lesson and lesson in message):
            lines = [Span(text, "muted") for text in texts] + lines
    return task + lines


def key_line(canvas: Canvas, screen: Screen, room: int, first: Sequence[Button] = ()) -> list[Span]:
    """As many of the keys as fit. Before them all comes the one that shows the rest of a text."""
    words, line = screen.words, list[Span]()
    can_turn = canvas.has_pages and not (screen.panel and screen.panel.kind == "field")
    more = [Button(words("keycap-space"), words("bar-more"), TURN_PAGE)] if can_turn else []
    for key, label, click in (*more, *first, *screen.keys):
        group = [Span(f" {key} ", "text", "key", BOLD, click), Span(" ", click=click)] * bool(key)
        group = [Span("  " * bool(line)), *group, Span(label, "muted", click=click)]
        if length(line + group) <= room:
            line += group
    return line
