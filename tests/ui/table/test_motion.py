from itertools import pairwise

import pytest
from msgspec.structs import replace

from tests.rigs.matches import TABLES
from tests.ui.table.stage import Stage, text_of
from tricktalk.app.telling import beats as telling
from tricktalk.app.telling.announcer import SPEEDS
from tricktalk.engine.cards import INDEX
from tricktalk.ui.table.motion import SECONDS, Animator, motions_between


@pytest.mark.parametrize(("game", "players"), TABLES)
@pytest.mark.sweep
def test_every_card_swap_and_trick_of_a_round_moves_once(game, players):
    with Stage(game, players, seed=2) as stage:
        scenes = [None]
        while not stage.app.panels.top:
            scenes.append(stage.screen.scene)
            stage.step()
        view = stage.view
    motions = [motion for pair in pairwise(scenes) for motion in motions_between(*pair)]

    def seats(kind):
        return [motion.seat for motion in motions if motion.kind == kind]

    assert seats("deal") == [view.dealer]
    assert seats("flight") == [seat for seat, move in view.moves if move in INDEX]
    assert seats("gather") == [trick.winner for trick in view.tricks]
    assert seats("six") == view.who("six")
    assert seats("exchange") == view.who("kitty") + view.who("trade")


def test_each_motion_fits_the_pause_after_it():
    pauses = {"deal": telling.DEAL, "gather": telling.GATHER}
    assert all(seconds < pauses.get(kind, telling.MOVE) for kind, seconds in SECONDS.items())


def test_the_speed_stretches_a_motion_and_instant_has_none():
    with Stage("jass") as stage:
        scene = stage.screen.scene
    for speed, expected in ("slow", [0.39]), ("normal", [0.62]), ("fast", []), ("instant", []):
        animator = Animator()
        animator.follow(scene, 10.0, SPEEDS[speed])
        assert [motion.done for motion in animator.at(10.5)] == pytest.approx(expected, abs=0.01)


def test_moving_along_the_hand_ends_the_deal():
    with Stage("jass") as stage:
        scene = stage.screen.scene
    animator = Animator()
    animator.follow(scene, 0.0, 1)
    animator.follow(scene, 0.1, 1)
    assert animator.at(0.1)
    animator.follow(replace(scene, selected=scene.hand[1]), 0.2, 1)
    assert not animator.at(0.2)


def test_a_card_flies_from_its_place_in_the_hand_to_its_place_in_the_trick():
    with Stage("apple") as stage:
        before = stage.to_my_turn(1).screen.scene
        resting = stage.canvas()
        stage.step()
        (flight,) = motions_between(before, stage.screen.scene)
        card = flight.cards[0][1]
        index = card[1:] + dict(zip("CDHS", "♣♦♥♠", strict=True))[card[0]]

        def place(canvas):
            return divmod(text_of(canvas).index(index), 81)

        path = [place(stage.canvas(motions=[flight._replace(done=done)])) for done in (0, 0.3, 1)]
        assert path[0][1] == place(resting)[1]
        assert path[0][0] > path[1][0] > path[2][0]
        assert path[2] == place(stage.canvas())
