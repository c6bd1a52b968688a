"""What must be in sight, at every size and in every language."""

import random
import re

import pytest
from msgspec.structs import replace

from tests.rigs.matches import TABLES
from tests.rigs.words import say
from tests.ui.table.stage import Stage, text_in, text_of, tour
from tricktalk.app.panels.screen import Click
from tricktalk.engine.cards import INDEX
from tricktalk.engine.rounds import PlayedCard
from tricktalk.options import LANGUAGES
from tricktalk.ui.table.canvas import Box
from tricktalk.ui.table.cards import index
from tricktalk.ui.table.frame import drawn
from tricktalk.ui.table.motion import SECONDS, Motion, on_table
from tricktalk.ui.table.themes import INDEXED, MONO, SIXTEEN, TRUE

SYMBOLS = dict(zip("CDHS", "♣♦♥♠", strict=True))
SIZES = ((60, 18), (80, 24), (120, 30), (170, 48))
LONG = (
    "Ten of clubs: your partner has the trick, so give it points. The jack of trumps is the highest card in the game "
    "and is worth twenty points, so keep it for a trick that is worth having. Press Enter to play the selected card."
)


def corner(card, language="en"):
    letters = {"de": "BDK", "fr": "VDR"}.get(language, "JQK")
    return card[1:].translate(str.maketrans("JQK", letters)) + SYMBOLS[card[0]]


def flat(canvas):
    return " ".join(text_of(canvas).split())


@pytest.mark.parametrize(("game", "players"), TABLES)
@pytest.mark.sweep
def test_the_hand_the_trick_and_the_players_are_always_in_sight(game, players):
    with Stage(game, players, seed=2) as stage:
        while not stage.app.panels.top:
            scene = stage.screen.scene
            for size in SIZES if stage.app.presenter.awaits_player or scene.taken else SIZES[:2]:
                canvas = stage.canvas(*size)
                text = text_of(canvas)
                shown = [*scene.hand, *(card for _, card in on_table(scene)), *filter(None, [scene.view.upcard])]
                assert all(corner(card) in text for card in shown), text
                assert all(name in text for name in scene.names), text
                assert say("table-dealer") in text, text
                assert SYMBOLS.get(scene.view.trump, "") in text.splitlines()[0]
                for move, deed in ((move, say(f"table-did-{move}")) for move in ("trade", "six", "kitty")):
                    assert text.count(deed) >= len(scene.view.who(move)), text
                if scene.view.choosing:
                    assert canvas.cursor
                elif scene.selected:
                    assert canvas.target(*canvas.cursor) == Click("card", scene.selected)
            stage.step()


@pytest.mark.parametrize("size", SIZES[:3])
def test_each_of_thirteen_cards_is_clicked_where_it_is_read(size):
    with Stage("nines") as stage:
        canvas = stage.to_my_turn().canvas(*size)
        assert len(stage.view.hand) == 13
        assert all(corner(card) in text_in(canvas, Click("card", card)) for card in stage.view.hand)
        assert say("choice-keep") in text_in(canvas, Click("move", "keep"))


def test_larger_windows_get_larger_cards():
    with Stage("jass") as stage:
        click = Click("card", stage.to_my_turn().screen.scene.hand[-1])
        areas = [len(text_in(stage.canvas(*size), click)) for size in (*SIZES, (200, 55))]
    assert areas == [5 * 3, 7 * 5, 9 * 7, 13 * 9, 17 * 14]


def test_without_colour_the_selected_the_unplayable_and_the_winning_cards_still_show():
    with Stage("nines") as stage:
        stage.until(
            lambda _: stage.app.presenter.awaits_player and 2 < len(stage.view.legal) < 6 < len(stage.view.hand)
        )
        canvas = stage.canvas(depth=MONO)
        for card in stage.view.hand:
            seen = text_in(canvas, Click("card", card))
            assert ("×" in seen, "▲" in seen) == (card not in stage.view.legal, card == stage.app.presenter.selected)
        stage.app.preferences.override(mark_playable=False)
        assert "×" not in text_of(stage.canvas())
        scene = stage.until(lambda _: stage.app.presenter.taken).screen.scene
        assert f"★ {scene.names[scene.taken.winner]}" in text_of(stage.canvas(depth=MONO))


def test_tricks_taken_can_be_hidden():
    points = say("table-points", count="")
    with Stage("apple") as stage:
        assert points in text_of(stage.to_my_turn(3).canvas())
        stage.app.preferences.override(show_tricks=False)
        assert points not in text_of(stage.canvas())


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.sweep
def test_a_long_message_is_shown_whole_and_hides_no_card(size):
    for screen in tour():
        canvas = drawn(replace(screen, messages=("Earlier.", LONG)), *size, TRUE)
        assert LONG in flat(canvas)
        if screen.scene and not screen.panel:
            shown = (*screen.scene.hand, *(card for _, card in on_table(screen.scene)))
            assert all(index(card, canvas.look) in text_of(canvas) for card in shown), text_of(canvas)


@pytest.mark.parametrize("repeats", [1, 2, 3, 5])
def test_no_answer_is_so_long_that_it_pushes_out_the_trick(repeats):
    screens = [screen for screen in tour() if screen.scene and not screen.panel and on_table(screen.scene)]
    assert {screen.scene.view.players for screen in screens} == {3, 4, 5}
    for screen in screens:
        canvas = drawn(replace(screen, messages=(" ".join([LONG[:170]] * repeats),)), 60, 18, TRUE)
        shown = (*screen.scene.hand, *(card for _, card in on_table(screen.scene)))
        assert all(index(card, canvas.look) in text_of(canvas) for card in shown), text_of(canvas)
        assert ("…" in text_of(canvas)) == (repeats > 2)


def test_r_shows_a_message_whole_that_had_to_be_cut():
    with Stage("jass") as stage:
        stage.until(lambda _: stage.app.presenter.awaits_player and stage.view.trick)
        stage.app.do(lambda: stage.app.announcer.say(LONG * 3))
        assert LONG * 3 not in flat(stage.canvas(60, 18))
        assert LONG * 3 in flat(stage.press("r").canvas(60, 18))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", ["jass", "nines"])
@pytest.mark.sweep
def test_every_choice_and_every_card_can_be_clicked_however_little_room_is_left(game, language):
    with Stage(game, language=language) as stage:
        screen = stage.until(lambda _: stage.view.choosing and stage.app.presenter.awaits_player).screen
    wanted = {button.click for button in screen.scene.choices} | {Click("card", card) for card in screen.scene.hand}
    for columns, rows in SIZES[:2]:
        for message in LONG[:50], LONG[:150], LONG, LONG + LONG[:150]:
            canvas = drawn(replace(screen, messages=(message,)), columns, rows, TRUE)
            assert wanted <= {canvas.target(x, y) for x in range(columns) for y in range(rows)}, text_of(canvas)
            assert all(corner(card, language) in text_of(canvas) for card in screen.scene.hand), text_of(canvas)


def test_a_lesson_stays_in_sight_beside_the_latest_message():
    with Stage("jass") as stage:
        screen = stage.to_my_turn().screen
    refusal = "You must follow hearts, or cut with a spade. Try another card: Tab finds the ones that you may play."
    screen = replace(screen, scene=replace(screen.scene, lesson=LONG), messages=(refusal,))
    for size in SIZES:
        text = flat(drawn(screen, *size, TRUE))
        assert LONG in text
        assert refusal in text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.sweep
def test_no_label_is_cut_at_80_by_24(language):
    for screen in tour(language=language):
        canvas = drawn(screen, 80, 24, TRUE)
        rows = [row for item in screen.panel.items for row in item.rows] if screen.panel else []
        groups = [row for row in rows if row.label.endswith("…")]
        assert text_of(canvas).count("…") <= len(groups), text_of(canvas)


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("key", ["o", "?", "m"])
@pytest.mark.sweep
def test_each_item_is_whole_under_the_cursor_when_selected_in_the_smallest_window(key, language):
    with Stage("apple", language=language) as stage:
        items = stage.to_my_turn().press(key).screen.panel.items
        for number, item in enumerate(items):
            canvas = stage.canvas(60, 18)
            assert canvas.target(*canvas.cursor) == Click("item", number)
            seen = text_in(canvas, Click("item", number))
            label = " ".join(" ".join((*row.keys, row.label)) for row in item.rows) or item.label
            assert all(word in seen for word in label.split()), text_of(canvas)
            assert all(word in text_of(canvas) for word in item.help.split()), text_of(canvas)
            stage.press("down")


@pytest.mark.parametrize(("game", "players"), TABLES)
@pytest.mark.sweep
def test_a_summary_lays_every_card_open(game, players):
    with Stage(game, players) as stage:
        played = [move for _, move in stage.to_summary().view.moves if move in INDEX]
        for size in SIZES:
            canvas = stage.canvas(*size)
            assert all(corner(card) in text_of(canvas) for card in played), text_of(canvas)
            for number, item in enumerate(stage.screen.panel.items):
                selected = drawn(replace(stage.screen, index=number), *size, TRUE)
                assert item.label in text_in(canvas if size[0] >= 80 else selected, Click("item", number))


def test_a_panel_keeps_clicks_from_the_cards_behind_it():
    with Stage("jass") as stage:
        canvas = stage.to_my_turn().press("o").canvas(120, 40)
    assert {click.kind for _, click in canvas.targets if click} == {"item", "command"}


@pytest.mark.parametrize(
    "name", ["山田太郎山田太郎山田太郎山田太郎", "👨‍👩‍👧🇨🇭❤️", "e" + "\u0301" * 15, "W" * 16, "عبد الرحمن بن علي"]
)
def test_a_name_changes_nothing_but_its_own_plate(name):
    with Stage("apple", 5) as stage:
        screen = replace(stage.to_my_turn(2).screen, messages=())
    named = replace(screen, scene=replace(screen.scene, names=(screen.scene.names[0], name, *screen.scene.names[2:])))
    for size in SIZES[:2]:
        before, after = drawn(screen, *size, TRUE), drawn(named, *size, TRUE)
        changed = {
            (x, y) for y in range(size[1]) for x in range(size[0]) if before.rows[y][x][:3] != after.rows[y][x][:3]
        }
        assert changed
        assert {before.behind(*place) for place in changed} == {"plate"}


@pytest.mark.slow
def test_any_screen_can_be_drawn_at_any_size_in_any_look():
    chance = random.Random(5)
    for screen in (*tour(), *tour(language="ar")):
        for _ in range(12):
            size = chance.choice([(chance.randint(0, 70), chance.randint(0, 20)), (chance.randint(60, 200), 18)])
            size = chance.choice([size, (chance.randint(40, 210), chance.randint(12, 60))])
            look = {"theme": chance.choice(["light", "contrast"]), "ascii": chance.random() < 0.3}
            look["large_print"] = chance.random() < 0.4
            motions = []
            if screen.scene:
                cards = (PlayedCard(1, "HA"), PlayedCard(2, "H6"))
                kinds = [kind for kind in SECONDS if kind != "six" or screen.scene.view.turned]
                motions = [Motion(chance.choice(kinds), 1, cards, done=chance.random())]
            varied = replace(screen, settings=screen.settings | look, messages=(LONG * chance.randint(0, 6),))
            canvas = drawn(varied, *size, chance.choice([TRUE, INDEXED, SIXTEEN, MONO]), motions)
            assert canvas.box == Box(0, 0, *size)
            assert [len(row) for row in canvas.rows] == [size[0]] * size[1]
            assert canvas.cursor is None or canvas.box.holds(*canvas.cursor)


def test_no_piece_of_a_covered_corner_passes_for_a_rank():
    with Stage("nines", seed=2) as stage:
        while len(stage.view.hand) > 9:
            if stage.app.presenter.awaits_player and not stage.view.choosing:
                for size in SIZES:
                    text = text_of(stage.canvas(*size))
                    hand_rows = text.splitlines()[stage.canvas(*size).cursor[1] :][:2]
                    assert not re.search(r"[\dJQKA][▕━]", "\n".join(hand_rows)), text
            stage.step()


@pytest.mark.parametrize("partner_level", ["beginner", "advanced"])
def test_the_top_line_names_the_partners_level_only_if_it_differs(partner_level):
    with Stage("jass", partner_level=partner_level) as stage:
        top_line = text_of(stage.canvas(120, 30)).splitlines()[0]
    assert (say("partner-label", level=partner_level) in top_line) == (partner_level == "advanced")


@pytest.mark.parametrize("size", [(40, 12), *SIZES[:2]])
def test_an_answer_stays_until_the_next_key(size):
    with Stage("jass") as stage:
        stage.to_my_turn().step()
        answer = stage.press("s").screen.messages[-1]
        stage.to_my_turn(1)
        assert answer not in stage.screen.messages[-3:]
        assert answer in flat(stage.canvas(*size)) and stage.screen.messages[-1] in flat(stage.canvas(*size))
        assert answer not in flat(stage.press("right").canvas(*size))


def test_the_top_line_has_the_rounds_points_with_the_round_and_not_after_the_scores():
    with Stage("jass") as stage:
        view = stage.to_summary().press("enter").to_my_turn(3).view
        top_line = text_of(stage.canvas(80, 24)).splitlines()[0]
    assert "+" not in top_line
    assert "Round 2, so far {}–{} ".format(*view.points) in top_line
    assert top_line.split()[-6:] == "● Us {} ◆ Them {}".format(*view.standing).split()


@pytest.mark.parametrize("size", SIZES)
def test_nines_shows_everyones_tricks_against_the_four_that_break_even(size):
    with Stage("nines") as stage:
        for tricks in 0, 12:
            view = stage.to_my_turn(tricks).view
            counts = re.findall(r"\d+ of 4 tricks|\d+ tricks \(-\d\)", text_of(stage.canvas(*size)))
            assert sorted(counts) == sorted(
                f"{n} tricks ({4 - n})" if n > 4 else f"{n} of 4 tricks" for n in view.points
            )
    assert max(view.points) > 4


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("game", "players"), TABLES)
@pytest.mark.sweep
def test_no_note_at_a_seat_is_cut(game, players, language):
    with Stage(game, players, language=language) as stage:
        for tricks in range(1, stage.view.game.hand_size(players), 2):
            for size in SIZES[:2]:
                assert "…" not in text_of(stage.to_my_turn(tricks).canvas(*size)), text_of(stage.canvas(*size))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(("game", "players"), TABLES)
@pytest.mark.sweep
def test_a_summary_keeps_its_cards_apart_and_marks_those_that_were_led(game, players, size):
    with Stage(game, players) as stage:
        tricks, canvas = stage.to_summary().view.tricks, stage.canvas(*size)
    rows = ["".join(" " if cell[1].startswith("~") else cell[0] for cell in row) for row in canvas.rows]
    assert not re.search(r"[♠♥♦♣][\dJQKA]", "\n".join(rows))
    marks = [
        (x, y)
        for y, row in enumerate(canvas.rows)
        for x, cell in enumerate(row)
        if cell[0] == "►" and cell[2].startswith("face")
    ]
    found = (
        re.search(r"\w+[♠♥♦♣]", rows[y][x : x + 4]) or re.search(r"\w+[♠♥♦♣]", rows[y - 1][x : x + 4])
        for x, y in sorted(marks)
    )
    assert [card[0] for card in found if card] == [corner(trick.cards[0].card) for trick in tricks]
