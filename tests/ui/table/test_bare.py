"""Large print, and the smallest window."""

import re
from itertools import combinations

import pytest
from msgspec.structs import replace

from tests.rigs.friends import Club
from tests.rigs.matches import TABLES
from tests.rigs.words import say
from tests.ui.table.stage import Stage, text_in, text_of, tour
from tricktalk.app.features.play.start import start_lesson
from tricktalk.app.features.table_view import screen as screen_of
from tricktalk.app.panels.panel import Finding, Item, Panel
from tricktalk.app.panels.screen import TURN_PAGE, Click, Others
from tricktalk.coach.courses import COURSES
from tricktalk.engine.cards import FULL_DECK, SHORT_DECK
from tricktalk.narration.catalogue import catalogue
from tricktalk.options import LANGUAGES
from tricktalk.ui.table.art.banner import banner
from tricktalk.ui.table.canvas import Canvas
from tricktalk.ui.table.cards import Size, draw_card, rank_letter, symbol
from tricktalk.ui.table.frame import drawn
from tricktalk.ui.table.lettering import letters_of
from tricktalk.ui.table.motion import on_table
from tricktalk.ui.table.themes import MONO, SIXTEEN, TRUE, Look

SMALLEST = 40, 12
SIZES = SMALLEST, (60, 18), (80, 24), (120, 40), (200, 55)
QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"


def inked(rows, ground):
    """The quarters of cells that differ from the ground, by their place."""
    return {
        (2 * x + quarter % 2, 2 * y + quarter // 2)
        for y, row in enumerate(rows)
        for x, (char, ink, behind, _) in enumerate(row)
        for quarter in range(4)
        if (ink if QUARTERS.index(char) >> quarter & 1 else behind) != ground
    }


def picture(card, size, look, face="face"):
    canvas = Canvas(*size, look)
    draw_card(canvas, 0, 0, card, Size(*size), face)
    return canvas.rows


def box_of(canvas, card):
    return next(box for box, click in canvas.targets if click == Click("card", card))


def pages(screen, size=SMALLEST):
    """All that Space leads to."""
    first = drawn(screen, *size, TRUE)
    if first.has_pages and screen.panel and screen.panel.kind != "field":
        assert TURN_PAGE in [click for _, click in first.targets], text_of(first)
    return [first, *(drawn(screen, *size, TRUE, page=page) for page in range(1, 9 * first.has_pages))]


def assert_readable(text, canvases):
    seen = " ".join(map(text_of, canvases))
    words = re.findall(r"[^\W\d_]+|\d+", "".join(letters_of(text)))
    assert [word for word in words if word not in seen] == [], text_of(canvases[0])


@pytest.mark.parametrize("size", [(3, 5), (4, 5), (6, 3), (5, 9), (7, 9), (15, 6), (12, 12)])
@pytest.mark.parametrize(("deck", "letters"), [(FULL_DECK, "JQKA"), (FULL_DECK, "BDKA"), (SHORT_DECK, "VDRA")])
@pytest.mark.parametrize("swiss", [False, True])
@pytest.mark.sweep
def test_no_two_cards_look_alike_even_without_colour(size, deck, letters, swiss):
    look = Look("large", MONO, swiss=swiss, letters="UOKA" if swiss else letters)
    shapes = {card: inked(picture(card, size, look), "tile") for card in (SHORT_DECK if swiss else deck)}
    assert all(len(shape) > size[0] * size[1] // 2 for shape in shapes.values())
    alike = [pair for pair in combinations(shapes, 2) if len(shapes[pair[0]] ^ shapes[pair[1]]) < 2]
    assert alike == []


@pytest.mark.parametrize(("game", "players"), TABLES)
@pytest.mark.sweep
def test_every_card_of_the_hand_and_the_trick_is_in_block_letters(game, players):
    with Stage(game, players, seed=2, large_print=True, mark_playable=False) as stage:
        while len(stage.view.tricks) < 3:
            screen = replace(stage.screen, messages=())
            for size in SIZES if stage.app.presenter.awaits_player else SIZES[:1]:
                canvas, scene = drawn(screen, *size, TRUE), screen.scene
                for card in scene.hand:
                    box = box_of(canvas, card)
                    rows = [
                        row[box.x : box.right] for row in canvas.rows[box.y : box.bottom] if row[box.x][2] != "room"
                    ]
                    lit = card == scene.selected and not scene.view.choosing
                    assert rows == picture(card, (box.w, len(rows)), canvas.look, "face_won" if lit else "face")
                    assert inked(rows, "lit" if lit else "tile")
                above = canvas.rows[: box_of(canvas, scene.hand[0]).y]
                inks = {ink.partition("_")[2] for row in above for _, ink, _, _ in row}
                suits = {card[0] for _, card in on_table(scene)} | {scene.view.trump} & set("CDHS")
                assert set(map(canvas.look.suit_ink, suits)) <= inks
                assert "face" not in {cell[2] for row in above[2:] for cell in row} or scene.view.upcard
            stage.step()


def test_the_cards_grow_with_the_window_and_the_selected_one_is_the_largest():
    with Stage("jass", large_print=True) as stage:
        scene, areas = stage.to_my_turn().screen.scene, []
        for size in SIZES:
            canvas = stage.canvas(*size)
            widths = {card: box_of(canvas, card).w for card in scene.hand}
            assert [card for card, w in widths.items() if w == max(widths.values())] == [scene.selected]
            assert canvas.target(*canvas.cursor) == Click("card", scene.selected)
            assert sum(widths.values()) > 0.8 * size[0]
            areas.append(min(widths.values()) * box_of(canvas, scene.selected).h)
    assert areas == sorted(set(areas))


@pytest.mark.parametrize("size", SIZES[:3])
def test_an_arrow_points_at_whoever_is_to_play(size):
    with Stage("jass", large_print=True) as stage:
        screen = stage.to_my_turn().until(lambda _: not stage.view.trick and not stage.app.presenter.taken).screen
    heads = {}
    for seat, place in enumerate(("down", "left", "up", "right")):
        canvas = drawn(replace(screen, scene=replace(screen.scene, turn=seat, selected=None)), *size, TRUE)
        rows = [lit for row in canvas.rows if (lit := [cell for cell in row if cell[2].startswith("lit")])]
        xs, ys = zip(*inked(rows, "lit"), strict=True)
        # More of an arrow lies in the half that has its head.
        across, down = (
            sum((2 * at > min(each) + max(each)) - (2 * at < min(each) + max(each)) for at in each) for each in (xs, ys)
        )
        heads[place] = ("left", "right")[across > 0] if abs(across) > abs(down) else ("up", "down")[down > 0]
    assert list(heads) == list(heads.values())


@pytest.mark.parametrize("depth", [TRUE, SIXTEEN, MONO])
@pytest.mark.sweep
def test_large_print_has_no_felt_and_no_pictures(depth):
    for screen in tour(large_print=True):
        inks = {ink for row in drawn(screen, 120, 40, depth).rows for cell in row for ink in cell[1:3]}
        assert not [ink for ink in inks if re.match("felt|rail|skin|gold|back|slate|~", ink)]


@pytest.mark.parametrize(("game", "players"), TABLES)
@pytest.mark.sweep
def test_without_large_print_the_smallest_window_has_the_cards_and_the_scores(game, players):
    with Stage(game, players, seed=2) as stage:
        while not stage.app.panels.top:
            canvas, scene = drawn(replace(stage.screen, messages=()), *SMALLEST, TRUE), stage.screen.scene
            text = text_of(canvas)
            for card in scene.hand:
                corner = rank_letter(card, canvas.look) + symbol(card[0], canvas.look)
                assert corner in re.sub("[ ━▼▀×W]", "", text_in(canvas, Click("card", card))), text
            assert all(card[1:] + symbol(card[0], canvas.look) in text for _, card in on_table(scene)), text
            assert set(map(str, scene.view.standing)) <= set(text.splitlines()[-1].split()), text
            assert all(text_in(canvas, button.click) for button in scene.choices if scene.view.choosing)
            stage.step()


@pytest.mark.parametrize("language", LANGUAGES)
def test_beside_three_scores_the_smallest_window_still_says_what_enter_does(language):
    with Stage("nines", language=language) as stage:
        assert "Ent" in text_of(stage.to_my_turn().canvas(*SMALLEST)).splitlines()[-1]


def menus_from(stage, depth):
    """Each screen of the top panel, and of the lists that its items open."""
    top = stage.app.panels.top
    for number, item in enumerate(top.panel.items):
        top.index = number
        yield stage.screen
        if depth and (item.value or any(row.label.endswith("…") for row in item.rows)):
            before = stage.app.settings
            if stage.press("enter").app.panels.top is not top:
                yield from menus_from(stage, depth - 1)
                stage.press("escape")
            stage.app.preferences.override(**before)
            stage.app.panels.refresh()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("key", ["m", "?", "o"])
@pytest.mark.sweep
def test_every_item_and_its_help_can_be_read_in_the_smallest_window(key, language):
    with Stage("schieber", language=language) as stage:
        screens = list(menus_from(stage.to_my_turn(1).press(key), 2))
    assert len(screens) > 5
    for screen in screens:
        item, shown = screen.panel.items[screen.index], pages(screen)
        assert shown[0].target(*shown[0].cursor) == Click("item", screen.index), text_of(shown[0])
        assert_readable(" ".join([*(row.label for row in item.rows), item.value, item.help]), shown)
        assert_readable("" if item.rows else item.label, shown)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("large", [True, False])
@pytest.mark.slow
def test_nothing_is_cut_in_the_smallest_window(language, large):
    for screen in tour(language=language, large_print=large):
        shown, panel = pages(screen), screen.panel
        groups = [row for item in panel.items for row in item.rows if row.label.endswith("…")] if panel else []
        assert text_of(shown[0]).count("…") <= len(groups), text_of(shown[0])
        assert shown[0].box.holds(*shown[0].cursor)
        if panel and panel.kind != "choice":
            assert_readable(
                " ".join([panel.title, *(panel.lines if panel.drawn_lines is None else panel.drawn_lines)]), shown
            )
        else:
            assert_readable(screen.messages[-1], shown)


def test_a_summarys_pointer_stays_inside_a_narrow_window():
    with Stage("nines") as stage:
        stage.to_summary()
        assert all("► " + say("summary-next") in text_of(stage.canvas(columns, 14)) for columns in range(40, 60))


def test_a_lessons_task_can_be_read_to_its_end_after_a_refusal():
    with Stage() as stage:
        stage.app.do(lambda: start_lesson(stage.app, COURSES["jass"][0]))
        screen = replace(stage.press("enter").to_my_turn().screen, messages=("No, not that one. " * 6,))
    shown = pages(screen)
    assert len(shown) > 1 and text_of(shown[0]).count("No,") == 6
    assert_readable(screen.scene.lesson, shown)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", COURSES)
@pytest.mark.sweep
def test_every_lesson_can_be_read_in_the_smallest_window(game, language):
    with Stage(language=language, large_print=True) as stage:
        for lesson in COURSES[game]:
            stage.app.do(lambda lesson=lesson: start_lesson(stage.app, lesson))
            assert_readable(" ".join(stage.screen.panel.lines), pages(stage.screen))
            screen = stage.press("enter").to_my_turn().screen
            shown = pages(screen)
            assert_readable(screen.scene.lesson, shown)
            assert all(text_in(shown[0], Click("card", card)).strip() for card in screen.scene.hand)


@pytest.mark.parametrize("size", SIZES)
def test_a_finding_is_in_large_print_as_far_as_there_is_room(size):
    with Stage("nines", large_print=True) as stage:
        screen = stage.to_my_turn().until(lambda _: stage.view.trick and stage.view.legal).screen
    view, hand = screen.scene.view, screen.scene.hand
    figure = Finding(view, screen.scene.names, hand, view.legal[0], view.legal[-1])
    canvas = drawn(
        replace(screen, panel=Panel("menu", "A choice", (Item("Again"),), ("A long reason. " * 12,), figure)),
        *size,
        TRUE,
    )
    marks = next(row for row in text_of(canvas).splitlines() if "━" in row)
    assert marks.index("▲") < marks.index("★")
    assert any(cell[0] in QUARTERS[1:] and cell[2] == "lit" for row in canvas.rows for cell in row) == (
        size != SMALLEST
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_letter_of_a_language_has_a_block_letter(language):
    labels = (
        text for name, text in catalogue(language).sources.items() if re.match("main-|option-|command-|value-", name)
    )
    words = {word for text in labels for word in re.findall(r"[^\W_]+", "".join(letters_of(text)))}
    assert len(words) > 100
    assert [word for word in words if not banner(word, 70, 5, Look(), language == "ar", "text", "room")] == []


def test_a_menu_has_its_selected_item_in_block_letters():
    with Stage(large_print=True) as stage:
        for _ in range(3):
            canvas, label = stage.canvas(), stage.screen.panel.items[stage.screen.index].label
            sprite = banner(label, 80, 7, canvas.look, False, "accent", "room")
            assert any(canvas.rows[y : y + 7] == sprite for y in range(10))
            stage.press("down")


def test_a_name_that_has_no_block_letters_is_written():
    with Stage("jass", large_print=True, name_west="Женя") as stage:
        assert "Женя" in text_of(stage.to_my_turn().canvas(120, 40))


@pytest.mark.parametrize("size", SIZES[:3])
def test_friends_have_their_seats_their_invite_and_their_chat(size, tmp_path, monkeypatch):
    monkeypatch.setenv("SSH_CONNECTION", "from afar")
    host, *_ = Club(tmp_path).table("Omar", "Lena", watchers=["Sam"], start=False, view="table", large_print=True)
    lobby = screen_of(host.app)
    shown = pages(lobby, size)
    assert_readable(" ".join([*lobby.others.names, "Sam", say("table-mark-bot"), say("lobby-start")]), shown)
    assert host.visit.invite in re.sub(r"\s", "", text_of(shown[0]))
    with Stage("jass", large_print=True) as stage:
        screen = stage.to_my_turn(1).until(lambda _: stage.view.legal and len(stage.view.trick) < 3).screen
    line = "Well played, but next time keep the jack for the very last trick, since it counts five more."
    away = replace(screen.scene, turn=next(seat for seat in range(1, 4) if seat not in dict(screen.scene.view.trick)))
    marks = tuple("away" * (seat == away.turn) for seat in range(4))
    shown = pages(replace(screen, scene=away, others=Others(marks=marks, chat=(("Lena", line),))), size)
    assert_readable(f"Lena {line} {say('table-mark-away')}", shown)
    assert not re.search(r"\w", text_in(shown[0], Click("card", screen.scene.selected)))
