"""Whole matches as a listener hears them. After a wanted change, run with REWRITE=1 and read the difference."""

import os
from pathlib import Path

import pytest

from tests.rigs.player import Player
from tricktalk.bots import levels
from tricktalk.engine.deals import draw
from tricktalk.options import LANGUAGES

MATCHES = {
    "jass": {"game": "jass", "jass_score_limit": 150},
    "jass-brief": {"game": "jass", "jass_score_limit": 150, "verbosity": "brief"},
    "jass-teaching": {"game": "jass", "rounds": 1, "verbosity": "teaching"},
    "schieber": {"game": "schieber", "schieber_score_limit": 700},
    "schieber-swiss-german": {"game": "schieber", "rounds": 1, "language": "de", "deck": "swiss"},
    "apple-3": {"game": "apple", "apple_score_limit": 2},
    "apple-5": {"game": "apple", "players": 5, "apple_score_limit": 1},
    "nines": {"game": "nines", "nines_score_limit": 2},
}


@pytest.fixture(autouse=True)
def bots_that_never_learn(monkeypatch):
    monkeypatch.setattr(levels, "choose", lambda view, *_: view.legal[draw(view.moves) % len(view.legal)])


def assert_as_recorded(name, heard):
    text, path = "\n".join(heard) + "\n", Path(__file__).parent / "transcripts" / f"{name}.txt"
    if os.environ.get("REWRITE"):
        path.write_text(text, encoding="utf-8")
    assert text == path.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", MATCHES)
def test_a_match_sounds_as_it_should(name):
    assert_as_recorded(name, Player(**MATCHES[name]).new(seed=3).finish_match().heard)


def test_a_table_of_friends_sounds_as_it_should(club):
    host, guest, watcher = club.table("Omar", "Lena", watchers=["Sam"], rounds=1, wishes={"seed": 3})
    guest.type("say Good evening")
    club.play(host, guest, until=lambda: len(host.view.tricks) == 2)
    club.unplug(guest)
    club.play(host)
    host.press("t", "j", "enter")
    club.play(host, until=lambda: len(host.view.tricks) == 5)
    club.plug(guest)
    club.play(host, guest)
    host.press("escape", "enter")
    for name, friend in {"host": host, "guest": guest, "watcher": watcher}.items():
        assert_as_recorded(f"friends-{name}", friend.heard)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.sweep
def test_a_brief_jass_trick_takes_at_most_twenty_words(language):
    player = Player(verbosity="brief", language=language, speed="normal", rounds=6).new().wait()
    tricks = {}

    def count(said):
        round = player.state.round
        if round.trick or round.tricks or (round.trump and player.presenter.awaits_player):
            key = round.number, len(round.tricks) - bool(player.presenter.taken)
            tricks[key] = tricks.get(key, 0) + len(" ".join(said).split())

    while player.state.winner is None:
        if player.timer:
            said = player.tick()
            count([] if player.app.panels.top else said)
        elif player.app.panels.top or player.presenter.view.choosing:
            player.press("enter")
        else:
            player.press("tab")
            count([player.press("enter")])
    assert len(tricks) >= 54 and 10 < max(tricks.values()) <= 20
