"""A match as a frozen value. A deal or a move gives the next state and its events."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tricktalk.engine.cards import INDEX, SUIT_INDEX, cards_in, mask_of
from tricktalk.engine.errors import IllegalMove
from tricktalk.engine.events import Dealt, Declared, Event, MatchEnded, Played, RoundEnded, TrickTaken
from tricktalk.engine.game import Game
from tricktalk.engine.games import game_named
from tricktalk.engine.refusals import check_deal, refusal
from tricktalk.engine.rounds import Deal, Round, Scores, with_item
from tricktalk.engine.rules import Rules
from tricktalk.engine.tricks import legal_cards
from tricktalk.engine.views import View


class State(NamedTuple):
    game: Game
    players: int
    rules: Rules
    past: tuple[Round, ...]
    round: Round
    winner: int | None = None
    overtime: bool = False  # a limit was reached, but the lead was shared

    @staticmethod
    def start(game: Game, players: int, rules: Rules, deal: Deal) -> "State":
        """A match begins with its first deal."""
        scores = (game.first_score(rules),) * game.sides(players)
        return State(game, players, rules, (), _open(game, players, 1, scores, deal))

    @property
    def rounds(self) -> tuple[Round, ...]:
        return (*self.past, self.round)

    @property
    def turn(self) -> int | None:
        """Who is to move: nobody between rounds and after the match."""
        return self.round.turn

    @property
    def next_dealer(self) -> int:
        return (self.round.deal.dealer + 1) % self.players

    def deal(self, deal: Deal) -> tuple["State", list[Event]]:
        if self.winner is not None:
            raise IllegalMove("illegal-match-over")
        if self.round.turn is not None:
            raise IllegalMove("illegal-round-unfinished")
        if deal.dealer != self.next_dealer:
            raise IllegalMove("illegal-dealer", dealer=deal.dealer, due=self.next_dealer)
        round = _open(self.game, self.players, self.round.number + 1, self.round.scores, deal)
        return self._replace(past=self.rounds, round=round), [Dealt(round.number)]

    def legal(self) -> tuple[str, ...]:
        """The moves open to the seat on turn, sorted as strings."""
        game, round = self.game, self.round
        if round.turn is None:
            return ()
        offers = game.offers(round, round.turn)
        return offers if game.choosing(round) else cards_in(self._playable(round.turn)) + offers

    def _playable(self, seat: int) -> int:
        round = self.round
        if not round.trick or round.trump is None:
            return round.hands[seat]
        best, _ = self.game.best(round.trick, round.trump, self.rules)
        led = INDEX[round.trick[0][1]] >> 4
        return legal_cards(round.hands[seat], led, best, SUIT_INDEX[round.trump], self.game.style(self.rules))

    def refusal(self, seat: int, move: str) -> IllegalMove | None:
        """Why that seat may not make that move now, if it may not."""
        if self.winner is not None:
            return IllegalMove("illegal-match-over")
        if seat == self.round.turn and move in self.legal():
            return None
        return refusal(self.game, self.rules, self.round, seat, move)

    def play(self, move: str) -> tuple["State", list[Event]]:
        """The seat on turn makes a move."""
        game, round, seat = self.game, self.round, self.round.turn
        if seat is not None and move in INDEX:
            if not game.choosing(round) and self._playable(seat) >> INDEX[move] & 1:
                return self._play_card(seat, move)
        elif seat is not None and move in game.offers(round, seat):
            round = game.declare(round, seat, move)._replace(moves=(*round.moves, (seat, move)))
            return self._replace(round=round), [Declared(seat, move)]
        raise self.refusal(seat or 0, move) or AssertionError(move)

    def _play_card(self, seat: int, card: str) -> tuple["State", list[Event]]:
        game, players, rules, past, round, _, overtime = self
        hands = with_item(round.hands, seat, round.hands[seat] ^ 1 << INDEX[card])
        moves, cards = (*round.moves, (seat, card)), (*round.trick, (seat, card))
        events: list[Event] = [Played(seat, card)]
        if len(cards) < players or round.trump is None:
            round = round.with_card(hands, (seat + 1) % players, moves, cards)
            return State(game, players, rules, past, round, None, overtime), events

        last = not hands[seat]
        trick = game.judge(cards, round.trump, rules, last)
        side = game.side(trick.winner)
        points = with_item(round.points, side, round.points[side] + trick.points)
        scores = game.standing(round.before, points, last)
        reached = (last or game.scores_by_trick) and game.limit_reached(scores, rules)
        due = reached or (last and (overtime or 0 < rules.rounds <= round.number))
        winner = game.sole_leader(scores) if due else None
        over = last or winner is not None
        round = round._replace(
            hands=hands,
            moves=moves,
            trick=(),
            tricks=(*round.tricks, trick),
            points=points,
            scores=scores,
            turn=None if over else trick.winner,
        )
        events.append(TrickTaken(trick))
        if over:
            events.append(RoundEnded(round))
        if winner is not None:
            events.append(MatchEnded(winner))
        return State(game, players, rules, past, round, winner, overtime or (due and game.overtime_lasts())), events

    def view(self, seat: int) -> View:
        round = self.round
        return View(
            game=self.game,
            players=self.players,
            rules=self.rules,
            dealer=round.deal.dealer,
            seat=seat,
            trump=round.trump,
            hand=cards_in(round.hands[seat]),
            discarded=cards_in(round.discarded[seat]),
            moves=round.moves,
            legal=self.legal() if seat == round.turn else (),
            turned=round.turned,
            scores=round.before,
            number=round.number,
            turn=round.turn,
        )

    def before(self, number: int, moves: int) -> "State":
        """This match as it stood in round `number`, after so many of that round's moves."""
        state = State.start(self.game, self.players, self.rules, self.rounds[0].deal)
        for round in self.rounds[:number]:
            if round.number > 1:
                state, _ = state.deal(round.deal)
            for _, move in round.moves[: moves if round.number == number else None]:
                state, _ = state.play(move)
        return state


def table(name: object, players: int | None, given: Mapping[str, Any] | None = None) -> tuple[Game, int, Rules]:
    """The game, players and rules that someone asked for, checked and with the defaults filled in."""
    game = game_named(name)
    players = game.tables[0] if players is None else players
    return game, players, game.rules(players, given)


def _open(game: Game, players: int, number: int, scores: Scores, deal: Deal) -> Round:
    check_deal(game, players, deal)
    return Round(
        number=number,
        deal=deal,
        trump=game.first_trump(number, deal),
        turned=game.turned_card(deal),
        before=scores,
        scores=scores,
        points=(0,) * len(scores),
        hands=tuple(map(mask_of, deal.hands)),
        spare=mask_of(deal.spare),
        discarded=(0,) * players,
        turn=game.first_turn(deal),
    )
