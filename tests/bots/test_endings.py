"""From intermediate up, no level misses a card that is better wherever the unseen cards lie."""

import json
from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path

import pytest

from tests.rigs.bots import need_search, random_views, think_less
from tests.rigs.endings import fresh_endings
from tests.rigs.matches import TABLES
from tricktalk.bots import levels
from tricktalk.bots.protocol import read_view
from tricktalk.engine.rounds import PlayedCard

LINES = [json.loads(line) for line in Path(__file__).with_name("jass-endings.jsonl").read_text().splitlines()]
KNOWN = [(read_view(json.dumps(line["view"]).encode())[0], line["right"]) for line in LINES]


@pytest.fixture(params=["intermediate", "advanced", "expert"])
def level(request, monkeypatch):
    if levels.searches(request.param):
        need_search()
        think_less(monkeypatch)
    return request.param


def missed(endings, level):
    return [view.as_data() for view, right in endings if levels.choose(view, level, 1) != right]


@cache
def fresh(game, players, cards):
    # Too few deals would take a card for right that a rare one proves wrong. With three cards each deal is dear.
    count, deals = (6, 150) if cards == 2 else (1, 20)
    return list(islice(fresh_endings(game, players, cards, seed=1, most=deals), count))


@pytest.mark.sweep
def test_no_known_ending_is_missed(level):
    assert not missed(KNOWN, level)


def test_the_beginner_does_miss_them():
    assert len(missed(KNOWN, "beginner")) > 10


@pytest.mark.slow
@pytest.mark.parametrize("cards", [2, 3])
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_no_fresh_ending_is_missed(game, players, cards, level):
    assert not missed(fresh(game, players, cards), level)


def test_a_trick_that_decides_the_match_is_taken(level):
    decided = 0
    for view in (view for view in random_views("jass", 4, 60) if len(view.hand) == 2 and len(view.trick) == 3):
        tricks = {
            card: view.game.judge((*view.trick, PlayedCard(view.seat, card)), view.trump, view.rules, False)
            for card in view.legal
        }
        ours = [card for card, trick in tricks.items() if trick.winner in (view.seat, view.partner)]
        if len(ours) == 1 < len(tricks) and all(trick.points for trick in tricks.values()):
            decided += 1
            close = replace(view, scores=tuple(view.rules.score_limit - points - 1 for points in view.points))
            assert levels.choose(close, level, 1) == ours[0]
    assert decided > 3
