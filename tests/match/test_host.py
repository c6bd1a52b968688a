"""The host, through the JSON form of its requests and messages."""

import random
from functools import partial

import pytest

from tests.rigs.matches import TABLES, laid_out
from tests.rigs.player import Player
from tricktalk.app.telling.presenter import Presenter
from tricktalk.engine.cards import INDEX
from tricktalk.engine.deals import first_state
from tricktalk.engine.records import to_record
from tricktalk.engine.state import State, table
from tricktalk.match import solo
from tricktalk.match.host import Host
from tricktalk.match.messages import Message, Move, NextRound, Ready, Refused, Request, Sit, Update
from tricktalk.match.wire import from_json, to_json

SEATS = [(game, players, seat) for game, players in TABLES for seat in range(players)]

ANNOUNCED = ("announced", "shown", "stoeck_seat")


class JsonLink:
    """One seat's link to a host that several share. Nothing but text crosses it."""

    def __init__(self, host, seat, receivers, receive):
        self.host, self.seat, self.receivers = host, seat, receivers
        receivers[seat] = receive

    def send(self, request):
        for seat, message in self.host.handle(self.seat, from_json(to_json(request), Request)):
            self.receivers[seat](from_json(to_json(message), Message))


def seated(host, seat, receivers, **flags):
    player = Player(**flags)
    app = player.app
    app.matches.seat(Presenter(app.audience, app.announcer, app.panels, partial(JsonLink, host, seat, receivers)))
    return player


@pytest.mark.parametrize(("game", "players", "seat"), SEATS)
@pytest.mark.sweep
def test_two_people_and_the_bots_play_a_match_from_any_seats(game, players, seat):
    seats, receivers = (seat, (seat + 1) % players), {}
    host = Host(first_state(*table(game, players, {"rounds": 2}), seat), seat, "beginner", seats)
    people = seated(host, seats[0], receivers), seated(host, seats[1], receivers, language="de", view="table")
    for person in people:
        person.do(person.presenter.sit_down)
    for _ in range(2000):
        for person in people:
            person.do(person.app.tick)
            if person.presenter.awaits_player:
                person.move()
            elif person.app.panels.kind == "summary" and host.state.winner is None:
                person.press("enter")
        if all(person.presenter.history.winner is not None for person in people):
            break
    assert host.state.winner is not None
    assert [person.presenter.history for person in people] == [host.state.history] * 2
    assert not any(cue.name == "refusal" for person in people for cue in person.cues)
    listener, mine = people[0], [move for who, move in host.state.round.moves if who == seat and move in INDEX]
    told = [text for text in listener.heard if text.startswith(("You lead", "You play", "You cut"))][-len(mine) :]
    assert all(listener.app.words.card(card) in text for card, text in zip(mine, told, strict=True))


def test_a_rematch_and_a_resumed_match_keep_the_seat():
    player = Player(rounds=1)
    player.do(lambda: player.app.matches.play(solo.new(player.app.store, player.app.settings, 1, seat=3)))
    player.finish_match().press("n")
    assert player.presenter.view.seat == 3 and player.state.winner is None
    player.menu().choose("Continue")
    assert player.presenter.view.seat == 3


def with_hidden_cards_moved(state, seat, chance):
    """The same deal for that seat, but for where the cards lie that it cannot see."""
    deal = state.round.deal
    seen = {*deal.hands[seat], state.round.turned}
    hidden = [card for cards in (*deal.hands, deal.spare) for card in cards if card not in seen]
    chance.shuffle(hidden)
    *hands, spare = (tuple(c if c in seen else hidden.pop() for c in cards) for cards in (*deal.hands, deal.spare))
    return State.start(state.game, state.players, state.rules, deal._replace(hands=tuple(hands), spare=spare))


def two_like_hosts(game, players, seat, seed, people, level="beginner"):
    state = first_state(*table(game, players), seed)
    other = with_hidden_cards_moved(state, seat, random.Random(seed))
    assert other.round.hands != state.round.hands
    return Host(state, seed, level, people), Host(other, seed, level, people)


@pytest.mark.parametrize(("game", "players", "seat"), SEATS)
@pytest.mark.sweep
def test_deals_that_differ_only_in_hidden_cards_give_a_seat_the_same_messages(game, players, seat):
    def sent(host, sender, request):
        return [to_json(message) for to, message in host.handle(sender, request) if to == seat]

    compared = 0
    for seed in range(16):
        one, other = two_like_hosts(game, players, seat, seed, people=range(players))
        assert sent(one, seat, Sit()) == sent(other, seat, Sit())
        chance = random.Random(seed)
        while (turn := one.state.turn) is not None:
            # Taking the spare hand shows the seat cards that were hidden.
            moves = set(one.state.legal()) & set(other.state.legal())
            if not (moves := sorted(moves - {one.state.game.hand_swap} if turn == seat else moves)):
                break
            move = Move(one.step, chance.choice(moves))
            first, second = sent(one, turn, move), sent(other, turn, move)
            if any(getattr(one.state.round, said) != getattr(other.state.round, said) for said in ANNOUNCED):
                break  # In Schieber the two hands may have different things to say aloud.
            assert first == second != [] or one.state.turn is None
            compared += 1
    assert compared > 20


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_bot_is_asked_the_same_wherever_the_hidden_cards_lie(game, players):
    seat = first_state(*table(game, players), 5).turn
    one, other = (host.search().job for host in two_like_hosts(game, players, seat, 5, people=[], level="expert"))
    assert one.args == other.args and not one.keywords and 5 not in one.args


def test_a_move_that_comes_twice_or_from_another_seat_is_refused():
    host = Host(laid_out("apple", "HA HK", "", "", ""), 1, "beginner", [0, 1])
    assert host.handle(1, Move(0, "HA")) == [(1, Refused("illegal-out-of-turn"))]
    assert [(seat, type(message)) for seat, message in host.handle(0, Move(0, "HA"))] == [(0, Update), (1, Update)]
    before = to_record(host.state)
    assert host.handle(0, Move(0, "HA")) == [(0, Refused("illegal-out-of-turn"))]
    assert host.handle(1, Move(1, "HK")) == [(1, Refused("illegal-not-held", (("card", "HK"),)))]
    assert host.handle(0, NextRound(1)) == [] and to_record(host.state) == before


def test_a_bot_waits_until_everyone_has_been_told():
    host = Host(laid_out("apple", "", "", "", ""), 1, "beginner", [1, 2])
    assert host.handle(1, Ready(0)) == host.handle(2, Ready(7)) == []
    assert len(host.handle(2, Ready(0))) == 2 and len(host.state.round.moves) == 1
