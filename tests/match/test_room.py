"""Rooms, with no player's side at all."""

import random
import subprocess
import sys
from contextlib import closing
from functools import partial

import pytest
from msgspec.structs import replace

from tests.rigs.matches import TABLES, laid_out
from tests.rigs.needs import ROOT
from tests.rigs.rooms import Clock, dealt, room_for
from tricktalk.coach.courses import COURSES
from tricktalk.engine.games import GAMES
from tricktalk.engine.state import State, setup
from tricktalk.match import challenge, solo
from tricktalk.match.friends_room import FriendsRoom
from tricktalk.match.messages import Move, NextRound, Ready, Refused, Snapshot, Start, Update
from tricktalk.match.practice import LessonReferee
from tricktalk.match.room import SoloRoom
from tricktalk.match.roster import Person, Plan, Roster
from tricktalk.match.seating import Seating
from tricktalk.storage.store import Store

SEATS = [(game, players, seat) for game, players in TABLES for seat in range(players)]
ANNOUNCED = ("announced", "shown", "stoeck_seat")


class Sitter:
    """Answers each message of a match a moment later, from that message alone."""

    def __init__(self, room, key, clock):
        self._room, self._key, self._clock, self.last = room, key, clock, None

    def receive(self, message):
        assert not isinstance(message, Refused)
        if isinstance(message, Snapshot | Update):
            self.last = message
            self._clock.after(0.1, partial(self._answer, message))

    def _answer(self, message):
        step, view = message.step, message.view
        request = (
            Move(step, view.legal[-1]) if view.legal else Ready(step) if view.turn is not None else NextRound(step)
        )
        self._room.handle(self._key, request)
        if isinstance(request, Ready) and message is self.last:  # A search may have been in the way.
            self._clock.after(0.1, partial(self._answer, message))


def ten_rooms():
    clock, sitters = Clock(), []
    with closing(Store()) as store:
        plans = [Plan(*setup(game, players, {"rounds": 2}), "beginner") for game, players in TABLES]
        alone = [solo.new(store, clock, plan, seed) for seed, plan in enumerate(plans[:4])]
        alone.append(challenge.start(store, clock, GAMES["apple"], challenge.today()))
        alone.append(SoloRoom(LessonReferee(next(one for one in COURSES["jass"] if not one.steps)), clock))
        for room in alone:
            sitters.append(Sitter(room, "", clock))
            room.enter("", sitters[-1].receive)
        for plan in plans[2:]:
            room = FriendsRoom(Seating(Roster(plan, (Person("host", "", 1, 0),)), "secret"), store, clock, keep=id)
            sitters += [Sitter(room, key, clock) for key in ("host", "guest")]
            room.enter("host", sitters[-2].receive)
            room.arrive("guest", sitters[-1].receive, "Lena", watch=False, address=None)
            room.handle("host", Start())
        clock.run()
        ends = [one.last.view.winner is not None or one.last.challenge.over for one in sitters]
        assert ends == [True] * 14
        assert sum(figures["games_played"] for game in store.statistics().values() for figures in game.values()) == 8
    assert [name for name in sys.modules if name.startswith(("tricktalk.app", "tricktalk.net"))] == []


def test_ten_rooms_run_to_their_ends_side_by_side_in_a_process_without_an_app():
    call = [sys.executable, "-c", "from tests.match.test_room import ten_rooms; ten_rooms()"]
    done = subprocess.run(call, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr


def with_hidden_cards_moved(state, seat, chance):
    """The same deal for that seat, but for where the cards lie that it cannot see."""
    deal = state.round.deal
    seen = {*deal.hands[seat], state.round.turned}
    hidden = [card for cards in (*deal.hands, deal.spare) for card in cards if card not in seen]
    chance.shuffle(hidden)
    *hands, spare = (tuple(c if c in seen else hidden.pop() for c in cards) for cards in (*deal.hands, deal.spare))
    return State.start(state.game, state.players, state.rules, deal._replace(hands=tuple(hands), spare=spare))


def two_like_deals(game, players, seat, seed):
    state = dealt(game, players, seed)
    other = with_hidden_cards_moved(state, seat, random.Random(seed))
    assert other.round.hands != state.round.hands
    return state, other


@pytest.mark.parametrize(("game", "players", "seat"), SEATS)
@pytest.mark.sweep
def test_deals_that_differ_only_in_hidden_cards_give_a_seat_the_same_messages(game, players, seat):
    compared = 0
    for seed in range(16):
        rooms, heard = zip(
            *(room_for(deal, range(players)) for deal in two_like_deals(game, players, seat, seed)), strict=True
        )
        (one, other), chance = (room.referee for room in rooms), random.Random(seed)
        while (turn := one.state.turn) is not None:
            if any(getattr(one.state.round, said) != getattr(other.state.round, said) for said in ANNOUNCED):
                break  # In Schieber the two hands may have different things to say aloud.
            assert heard[0][seat] == heard[1][seat] != []
            compared += 1
            # Taking the spare hand shows the seat cards that were hidden.
            moves = set(one.state.legal()) & set(other.state.legal())
            if not (moves := sorted(moves - {one.state.game.hand_swap} if turn == seat else moves)):
                break
            move = Move(one.step, chance.choice(moves))
            assert all([room.handle(str(turn), move) for room in rooms])  # noqa: C419
    assert compared > 36


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_bot_is_asked_the_same_wherever_the_hidden_cards_lie(game, players):
    seat, clock = dealt(game, players, 5).turn, Clock()
    for state in two_like_deals(game, players, seat, 5):
        room_for(state, [(seat + 1) % players], "expert", 5, clock)
    one, other = clock.searches
    assert one.args == other.args and not one.keywords and 5 not in one.args


def test_a_move_that_comes_twice_or_from_another_seat_is_refused():
    room, heard = room_for(laid_out("apple", "HA HK", "", "", ""), [0, 1])
    assert not room.handle("1", Move(1, "HA")) and heard[1][-1] == Refused("illegal-out-of-turn")
    assert room.handle("0", Move(1, "HA")) and [type(heard[seat][-1]) for seat in (0, 1)] == [Update, Update]
    before = room.referee.state
    assert not room.handle("0", Move(1, "HA")) and heard[0][-1] == Refused("illegal-out-of-turn")
    assert not room.handle("1", Move(2, "HK")) and heard[1][-1] == Refused("illegal-not-held", {"card": "HK"})
    assert not room.handle("0", NextRound(2)) and room.referee.state == before


def test_a_bot_moves_once_for_each_time_that_the_listener_is_ready():
    room, _ = room_for(laid_out("apple", "", "", "", ""), [3])
    assert [room.handle("3", Ready(step)) for step in (7, 1, 1, 2)] == [False, True, False, True]
    assert len(room.referee.state.round.moves) == 2


def test_requests_are_values_of_their_own_kind():
    assert Ready(3) == replace(Ready(4), step=3) != NextRound(3)
    with pytest.raises(TypeError):
        Move(3, "HA", mvoe=1)
