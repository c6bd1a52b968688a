"""Schieber and the Swiss deck for the eye."""

import dataclasses
import random
import re

import pytest
from msgspec.structs import replace

from tests.rigs.words import pattern, say
from tests.ui.table.stage import SWISS_SEED, Stage, swiss_tour, text_in, text_of
from tricktalk.app.panels.screen import Click
from tricktalk.engine.cards import SHORT_DECK
from tricktalk.engine.melds import Meld
from tricktalk.engine.rounds import Award
from tricktalk.options import LANGUAGES
from tricktalk.ui.table.canvas import UNDERLINED, Canvas
from tricktalk.ui.table.cards import index
from tricktalk.ui.table.diagrams.slate import chalked, draw_slate
from tricktalk.ui.table.frame import drawn
from tricktalk.ui.table.sides import Side
from tricktalk.ui.table.themes import MONO, TRUE, Look

SIZES = ((60, 18), (80, 24), (120, 35))
CHOICE, ANNOUNCED, SHOWN, SUMMARY, _, SHEET = range(6)

WEIS = pattern("table-weis").replace(".+", r"(\d+)")


def flat(screen, size):
    return " ".join(text_of(drawn(screen, *size, TRUE)).split())


def with_view(screen, **changes):
    return replace(
        screen, messages=(), scene=replace(screen.scene, view=dataclasses.replace(screen.scene.view, **changes))
    )


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.sweep
def test_the_picker_has_six_contracts_with_their_multipliers(size, language):
    screen = swiss_tour(language=language)[CHOICE]
    canvas = drawn(screen, *size, TRUE)
    usual = {"trump:H": 1, "trump:D": 1, "trump:S": 2, "trump:C": 2, "trump:obenabe": 3, "trump:undenufe": 3}
    moves = [button.click.target for button in screen.scene.choices]
    assert set(moves) == {*usual, "pass"}
    for number, move in enumerate(moves):
        assert (f"×{usual[move]}" if move in usual else "") in text_in(canvas, Click("item", number))
    assert canvas.target(*canvas.cursor) == Click("item", screen.index)


@pytest.mark.parametrize("size", SIZES)
def test_the_cards_of_the_marked_suit_rise(size):
    screen = swiss_tour()[CHOICE]
    for number, button in enumerate(screen.scene.choices):
        canvas = drawn(replace(screen, index=number), *size, MONO)
        tops = {click.target: box.y for box, click in canvas.targets if click and click.kind == "card"}
        risen = {card for card, y in tops.items() if y < max(tops.values())}
        assert risen == {card for card in screen.scene.hand if button.click.target == f"trump:{card[0]}"}


@pytest.mark.parametrize("size", SIZES)
def test_announcements_stand_at_the_seats_and_then_only_the_melds_that_won(size):
    announced, shown = (with_view(swiss_tour()[moment]) for moment in (ANNOUNCED, SHOWN))
    assert announced.scene.view.announced == (200, 20, 20, None)
    assert sorted(re.findall(WEIS, flat(announced, size))) == ["20", "20", "200"]
    assert "Acorns ×1" in flat(announced, size)
    assert sorted(re.findall(WEIS + " ", flat(shown, size))) == ["20", "200"]
    corner = "".join(row[: size[0] // 3] for row in text_of(drawn(shown, *size, TRUE)).splitlines()[2:8])
    assert re.search(r"U.*◉.*❦.*✿.*▼.*O.*K.*A", corner)


@pytest.mark.parametrize("size", SIZES)
def test_stoeck_and_the_longest_melds_fit(size):
    run = Meld(tuple(card for card in SHORT_DECK if card[0] == "H"), 300)
    short = Meld(("S9", "S10", "SJ"), 20)
    for seat in range(4):
        text = flat(with_view(swiss_tour()[SHOWN], stoeck_seat=seat, shown=((1, run), (3, short), (3, short))), size)
        assert text.count(say("table-column-stoeck")) == 1
        assert "…" not in text
        assert re.search(r"✿ 6(–| 7 8 9 10 U O K )A 300", text)


@pytest.mark.parametrize("size", SIZES)
def test_the_sum_of_a_round_can_be_followed(size):
    screen = swiss_tour()[SUMMARY]
    figure = screen.panel.figure
    awards = [("trick", 0, 157), ("weis", 1, 150), ("stoeck", 0, 20), ("bonus", 0, 100)]
    round = figure.history.last._replace(
        awards=tuple(Award(*award, 2) for award in awards), before=(1000, 900), scores=(1554, 1200)
    )
    figure = figure._replace(history=figure.history._replace(rounds=(round,)))
    text = flat(replace(screen, panel=replace(screen.panel, figure=figure)), size)
    parts = [say(f"table-column-{part}") for part in ("tricks", "weis", "stoeck", "bonus", "sum")]
    assert " ".join([*parts, say("table-round-column"), say("table-column-score")]) in text
    assert say("table-us") + " 157 – +20 +100 277 ×2 +554 1554" in text
    assert say("table-them") + " 0 +150 – – 150 ×2 +300 1200" in text


def test_the_strokes_on_the_slate_add_up_and_are_never_wiped():
    chance, gains = random.Random(1), []
    for _ in range(200):
        before = chalked(gains)
        gains.append(chance.randrange(800))
        hundreds, fifties, twenties, rest = after = chalked(gains)
        assert 100 * hundreds + 50 * fifties + 20 * twenties + rest == sum(gains)
        assert rest < 20
        assert all(new >= old for new, old in zip(after[:3], before[:3], strict=True))


@pytest.mark.parametrize("score", [0, 19, 679, 2500, 9999])
def test_the_slate_can_be_read_off(score):
    canvas = Canvas(29, 14, Look())
    draw_slate(canvas, canvas.box, [(0, 0), (score, 0)], [Side("Us", "●", "us"), Side("Them", "◆", "them")], 0)
    top, _, slant, _, bottom = text_of(canvas).splitlines()[2:7]
    total = sum(map(int, re.findall(r"(\d+) *$", bottom)))
    for worth, row in (100, top), (50, slant), (20, bottom):
        counted = re.search(r"(\d+)×", row)
        total += worth * (5 * (int(counted[1]) if counted else row.count("┼┼┼┼")) + row.count("│"))
    assert total == score


@pytest.mark.parametrize("size", SIZES)
def test_the_score_sheet_has_a_slate_where_its_z_can_be_high_enough(size):
    text = flat(swiss_tour()[SHEET], size)
    assert ("┼┼┼┼" in text) == (size != (60, 18))
    assert "+312 312" in text


@pytest.mark.parametrize(
    ("game", "settings", "jack", "queen"),
    [
        ("jass", {}, "J♥", "Q♣"),
        ("jass", {"language": "de"}, "B♥", "D♣"),
        ("jass", {"language": "fr"}, "V♥", "D♣"),
        ("jass", {"language": "de", "card_words": "english"}, "J♥", "Q♣"),
        ("apple", {"deck": "swiss"}, "U✿", "O◉"),
        ("apple", {"deck": "swiss", "ascii": True}, "Ur", "Ob"),
        ("nines", {"deck": "swiss"}, "J♥", "Q♣"),
    ],
)
def test_corners_follow_the_language_and_the_deck(game, settings, jack, queen):
    with Stage(game, **settings) as stage:
        canvas = stage.canvas()
        assert (index("HJ", canvas.look), index("CQ", canvas.look)) == (jack, queen)
        assert all(index(card, canvas.look) in text_of(canvas) for card in stage.view.hand)


@pytest.mark.parametrize(("game", "players"), [("schieber", 4), ("apple", 5), ("nines", 3)])
@pytest.mark.parametrize("direction", ["clockwise", "counter_clockwise"])
def test_the_direction_mirrors_the_seats_and_west_stays_on_the_left(game, players, direction):
    with Stage(game, players, direction=direction, swiss_direction=direction) as stage:
        screen = replace(stage.screen, messages=())
    row = next(row for row in text_of(drawn(screen, 80, 24, TRUE)).splitlines() if "West" in row)
    assert row.index("West") < row.index("East")
    assert screen.scene.names[1] == ("West" if direction == "clockwise" else "East")


def test_statistics_are_a_table_with_a_row_for_each_sentence():
    page = swiss_tour()[-1]
    rows = text_of(drawn(page, 100, 40, TRUE)).splitlines()
    ends = set()
    for item in page.panel.items[:-1]:
        label, _, said = item.label.partition(":")
        (row,) = (row for row in rows if f" {label}  " in row)
        after = row.index(label) + len(label)
        assert re.findall(r"[\d.]*\d", row[after:])[: len(re.findall(r"[\d.]*\d", said))] == re.findall(
            r"[\d.]*\d", said
        )
        ends.add(after + re.search(r"[\d.]+", row[after:]).end())
    assert len(ends) == 1


@pytest.mark.parametrize("language", ["en", "ar"])
def test_right_moves_the_mark_to_the_right(language):
    with Stage("schieber", seed=SWISS_SEED, language=language) as stage:
        before = stage.to_my_turn().press("down", "down", "down").canvas().cursor
        after = stage.press("right").canvas().cursor
    assert after == (before[0] + 9, before[1])


@pytest.mark.parametrize("size", [(40, 12), *SIZES])
def test_in_arabic_the_suits_to_choose_from_lie_as_the_hand_does(size):
    canvas = drawn(swiss_tour(language="ar")[CHOICE], *size, TRUE)
    lefts = [next(box.x for box, click in canvas.targets if click == Click("item", number)) for number in range(6)]
    assert lefts == sorted(lefts)


def marked_in_side_panel(stage):
    """The ranks that stand out under "Not yet seen", in the rows of the four suits."""
    canvas = stage.canvas(120, 40)
    top = next(y for y, row in enumerate(text_of(canvas).splitlines()) if say("table-unseen") in row)
    rows = (row[80:] for row in canvas.rows[top + 1 : top + 5])
    return ["".join(cell[0] for cell in row if cell[3] & UNDERLINED) for row in rows]


@pytest.mark.parametrize(("game", "players", "seed"), [("schieber", 4, 101), ("apple", 4, 1)])
def test_the_side_panel_marks_a_card_that_was_shown_until_it_is_played(game, players, seed):
    with Stage(game, players, seed, level="intermediate") as stage:
        ever = set()
        for tricks in range(1, 9):
            view = stage.to_my_turn(tricks).view
            shown = {card for _, meld in view.shown for card in meld.cards} | {view.turned} - {None}
            due = shown - {*view.hand, *(card for _, card in view.played)}
            ranks = ["".join(card[1:] for card in view.game.deck if card in due and card[0] == s) for s in "CDHS"]
            assert marked_in_side_panel(stage) == ranks
            ever |= due
        assert ever
