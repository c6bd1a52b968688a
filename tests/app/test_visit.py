"""One visit serves every kind of room, and behaves the same whether its link is a call or lines of JSON."""

from functools import partial

import pytest

from tests.rigs.matches import TABLES
from tests.rigs.player import Player
from tests.rigs.words import say
from tricktalk.app.features.play import start
from tricktalk.app.telling.audience import Past
from tricktalk.coach.courses import COURSES
from tricktalk.engine.cards import INDEX
from tricktalk.match import solo
from tricktalk.match.messages import Message, Request
from tricktalk.match.room import LocalLink
from tricktalk.match.roster import Plan
from tricktalk.net.lines import from_line, to_line

SEATS = [(game, players, seat) for game, players in TABLES for seat in range(players)]


class JsonLink(LocalLink):
    """Nothing but text crosses it, and each message comes later, as a result of the child process would."""

    jobs = None

    def __init__(self, room, receiver):
        def deliver(message):
            line = to_line(message).encode()
            self.jobs.search(object(), line.strip, lambda text: receiver(from_line(text, Message)))

        super().__init__(room, deliver)

    def send(self, request):
        super().send(from_line(to_line(request).encode(), Request))


@pytest.fixture(params=["local", "json"])
def visitor(request, monkeypatch):
    def make(link=request.param, **flags):
        player = Player(**flags)
        monkeypatch.setattr(JsonLink, "jobs", player.app.jobs)
        monkeypatch.setattr(start, "LocalLink", LocalLink if link == "local" else JsonLink)
        return player

    return make


def seated(player, seat, seed=1):
    app = player.app
    player.do(lambda: start.play_in(app, solo.new(app.store, app.jobs, Plan.chosen_in(app.settings), seed, seat)))
    return player.wait()


@pytest.mark.parametrize(("game", "players", "seat"), SEATS[1::5])
def test_a_match_is_told_whole_from_any_seat(visitor, game, players, seat):
    player = seated(visitor(game=game, players=players, rounds=1), seat).finish_match()
    assert player.presenter.history == player.state.history
    assert not any(cue.name == "refusal" for cue in player.cues)
    told, words = " ".join(player.heard), player.app.words
    assert all(words.card(move) in told for _, move in player.state.round.moves if move in INDEX)


def test_it_sounds_the_same_over_either_link(visitor):
    over_this = seated(visitor(rounds=2), 0).finish_match()
    assert over_this.heard == seated(visitor("local", rounds=2), 0).finish_match().heard


def test_a_rematch_and_a_resumed_match_keep_the_seat(visitor):
    player = seated(visitor(rounds=1), 3).finish_match()
    player.press("n")
    assert player.wait().presenter.view.seat == 3 and player.state.winner is None
    player.menu().choose(say("main-continue"))
    assert player.wait().presenter.view.seat == 3


def test_a_move_is_taken_back(visitor):
    player = seated(visitor(game="apple"), 0)
    before = player.presenter.view
    player.move().press("z", "enter")
    assert player.wait().presenter.view == before == player.state.view(0)


def test_a_refusal_of_the_room_is_told_and_changes_nothing(visitor):
    player = seated(visitor(game="apple"), 0)
    player.press("z")
    assert say("undo-nothing") in player.wait().heard and player.presenter.awaits_player


def test_a_lesson_is_played_to_its_end(visitor):
    player, lesson = visitor(), COURSES["jass"][1]
    player.do(partial(start.start_lesson, player.app, lesson))
    player.wait().press("enter")
    while not player.wait().presenter.task_is_over:
        player.do(partial(player.app.visit.play, player.presenter.task.best))
    assert player.app.panels.top.panel.title == say("learn-done", number=2)


def test_a_second_try_gives_the_match_back_as_it_was(visitor):
    player = seated(visitor(), 0).finish_round()
    visit, summary = player.app.visit, player.app.panels.top
    player.do(partial(start.try_again, player.app, Past(player.presenter.history, 0, "beginner"), 0))
    player.finish_round().choose(say("command-return"))
    assert (player.app.visit, player.app.panels.top) == (visit, summary)
    player.press("enter")
    assert player.wait().presenter.view.number == 2
