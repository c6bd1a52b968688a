"""What the table shows of friends: their seats, who is away, the chat, and a watcher's side of it."""

import dataclasses
import unicodedata
from functools import cache

import pytest
from msgspec.structs import replace

from tests.rigs.friends import Club
from tests.rigs.words import say
from tests.ui.table.stage import Stage, text_in, text_of
from tricktalk.app.features.table_view import screen as screen_of
from tricktalk.app.panels.panel import Panel
from tricktalk.app.panels.screen import Click, Others
from tricktalk.ui.table.cards import index
from tricktalk.ui.table.frame import drawn
from tricktalk.ui.table.motion import on_table
from tricktalk.ui.table.themes import TRUE

SIZES = ((60, 18), (80, 24), (120, 35))
LONG = ("Well played, but next time keep the jack for the last trick. " * 4)[:190].strip()


def flat(screen, size):
    return " ".join(text_of(drawn(screen, *size, TRUE)).replace("┃", " ").split())


@cache
def mid_trick(game="jass", players=4):
    with Stage(game, players) as stage:
        return replace(
            stage.to_my_turn(1).until(lambda _: len(stage.view.trick) == 2).screen,
            messages=(say("turn-play", you=True),),
        )


@pytest.mark.parametrize(("game", "players"), [("jass", 4), ("apple", 5)])
def test_the_lobby_shows_the_seats_around_its_menu(tmp_path, game, players):
    host, *_ = Club(tmp_path).table("Omar", "Lena", watchers=["Sam"], start=False, view="table", game=game, players=5)
    screen = screen_of(host.app)
    for size in SIZES:
        text = flat(screen, size)
        assert all(
            name in text for name in (*screen.others.names, screen.panel.title, say("present-watching", names="Sam"))
        )
        assert text.split().count(say("table-mark-bot")) == players - 2
        for number, item in enumerate(screen.panel.items):
            seen = text_in(drawn(replace(screen, index=number), *size, TRUE), Click("item", number))
            assert all(word in seen for word in item.label.split())


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(("game", "players"), [("jass", 4), ("apple", 5)])
def test_whoever_is_away_is_marked_at_any_seat(size, game, players):
    for seat in range(players):
        for mark in "away", "stand-in":
            label = " " + say(f"table-mark-{mark}") + " "
            marks = tuple(mark * (other == seat) for other in range(players))
            assert flat(replace(mid_trick(game, players), others=Others(marks=marks)), size).count(label) == 1


@pytest.mark.parametrize("size", SIZES)
def test_chat_has_a_ground_of_its_own_and_hides_no_card(size):
    screen = replace(mid_trick(), others=Others(chat=(("Omar", "Earlier"), ("Lena", LONG))))
    canvas = drawn(screen, *size, TRUE)
    assert f"Lena: {LONG}" in flat(screen, size)
    assert say("turn-play", you=True) in flat(screen, size)
    row = next(y for y, row in enumerate(text_of(canvas).splitlines()) if "Lena:" in row)
    assert {cell[2] for cell in canvas.rows[row]} == {"panel"}
    cards = (*screen.scene.hand, *(card for _, card in on_table(screen.scene)))
    assert all(index(card, canvas.look) in text_of(canvas) for card in cards)


@pytest.mark.parametrize("size", SIZES)
def test_a_field_shows_all_of_a_long_line(size):
    screen = replace(mid_trick(), panel=Panel("field", "Chat", longest=190), typed=(LONG, ""))
    canvas = drawn(screen, *size, TRUE)
    rows = ["".join(cell[0] for cell in row if cell[2] == "key") for row in canvas.rows[:-1]]
    assert " ".join(" ".join(rows).split()) == LONG
    x, y = canvas.cursor
    assert canvas.rows[y][x - 1][0] == LONG[-1]


@pytest.mark.parametrize("text", [LONG, "a  b 😀 c", "مرحبا بكم", "hi بكم now"], ids=range(4))
def test_the_cursor_of_a_field_is_on_the_letter_reached(text):
    screen = replace(mid_trick(), panel=Panel("field", "Chat", longest=190))
    screen = replace(screen, settings=screen.settings | {"shape_arabic": True})
    for place in range(0, len(text), 1 + len(text) // 12):
        canvas = drawn(replace(screen, typed=(text[:place], text[place:])), 60, 18, TRUE)
        x, y = canvas.cursor
        assert unicodedata.normalize("NFKC", canvas.rows[y][x][0]) == text[place]


@pytest.mark.parametrize("size", SIZES)
def test_without_a_clipboard_the_lobby_shows_the_whole_invite(size, tmp_path, monkeypatch):
    monkeypatch.setenv("SSH_CONNECTION", "from afar")
    host = Club(tmp_path).friend("Omar", view="table").host()
    shown = flat(screen_of(host.app), size)
    assert host.visit.invite in shown.replace(" ", "") and say("lobby-start") in shown


@pytest.mark.parametrize("size", SIZES)
def test_a_watcher_sees_backs_at_the_bottom_and_teams_by_their_players(size):
    screen = mid_trick()
    view = dataclasses.replace(screen.scene.view, hand=(), legal=(), watching=True)
    scene = replace(screen.scene, view=view, hand=(), selected=None, names=("Omar", "Lena", "Mo", "Anna"))
    canvas = drawn(replace(screen, scene=scene), *size, TRUE)
    text = text_of(canvas)
    assert "Oma+Mo" in text
    assert say("table-us") not in text
    assert not [click for _, click in canvas.targets if click and click.kind == "card"]
    assert max(row.count("╰") for row in text.splitlines()) >= view.held(0)


def test_chat_runs_in_the_direction_of_its_own_language():
    text = text_of(drawn(replace(mid_trick(), others=Others(chat=(("Sam", "مرحبا Omar شكرا"),))), 80, 24, TRUE))
    assert text.index("شكرا") < text.index("Omar") < text.index("مرحبا")
