"""A match as a frozen value. A deal or a move gives the next state and its events."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tricktalk.engine.cards import INDEX, cards_in, mask_of
from tricktalk.engine.errors import IllegalMove
from tricktalk.engine.events import Dealt, Declared, Event, MatchEnded, Played, RoundEnded, TrickTaken
from tricktalk.engine.game import Game, playable
from tricktalk.engine.games import game_named
from tricktalk.engine.history import History
from tricktalk.engine.refusals import check_deal, refusal
from tricktalk.engine.rounds import Deal, Round, Scores
from tricktalk.engine.rules import Rules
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
    def start(game: Game, players: int, rules: Rules, deal: Deal, number: int = 1) -> "State":
        """A match begins with its first deal. A single round may have another number, which in Nines decides trump."""
        scores = (game.first_score(rules),) * game.sides(players)
        return State(game, players, rules, (), _open(game, players, number, scores, deal))

    @staticmethod
    def opening(match: History, round: Round) -> "State":
        """A round of that match as it was dealt, at its scores, without the rounds before it."""
        game, players, rules, *_ = match
        return State(game, players, rules, (), _open(game, players, round.number, round.before, round.deal))

    @property
    def rounds(self) -> tuple[Round, ...]:
        return (*self.past, self.round)

    @property
    def history(self) -> History:
        finished = self.rounds if self.round.turn is None else self.past
        return History(self.game, self.players, self.rules, finished, self.winner)

    @staticmethod
    def after(history: History) -> "State":
        """The match as the last of these rounds left it, to look back from with `before`."""
        game, players, rules, rounds, winner = history
        return State(game, players, rules, rounds[:-1], rounds[-1], winner, history.tied and game.overtime_lasts)

    @property
    def turn(self) -> int | None:
        """Who is to move: nobody between rounds and after the match."""
        return self.round.turn

    @property
    def tied(self) -> bool:
        """Whether the round just over would have ended the match, but for a shared lead."""
        round = self.round
        if round.turn is not None or self.winner is not None:
            return False
        return self.game.end_due(round.scores, self.rules, round.number, overtime=self.overtime)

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
        return playable(round.hands[seat], round.trick, round.trump, self.game.style(self.rules))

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
        played = Played(seat, card, round.trick[0].suit if round.trick else None)
        round = round.with_card(seat, card)
        if game.has_weis:
            round, played = game.announce(round, rules, played)
        if len(round.trick) < players or round.trump is None:
            return State(game, players, rules, past, round, None, overtime), [played]

        complete = round.complete
        trick = game.judge(round.trick, round.trump, rules, complete)
        round, scored = game.take_trick(round, rules, trick)
        due = game.end_due(round.scores, rules, round.number, complete, overtime)
        winner = game.sole_leader(round.scores) if due else None
        events: list[Event] = [played, TrickTaken(trick), *scored]
        if complete or winner is not None:
            round = round._replace(turn=None)
            events.append(RoundEnded(round))
        if winner is not None:
            events.append(MatchEnded(winner))
        return State(game, players, rules, past, round, winner, overtime or (due and game.overtime_lasts)), events

    def watched(self, seat: int = 0) -> View:
        """The view of someone who has no cards, and stands behind that seat without seeing its hand."""
        return self.view(seat, watching=True)

    def view(self, seat: int, watching: bool = False) -> View:
        round = self.round
        return View(
            game=self.game,
            players=self.players,
            rules=self.rules,
            dealer=round.deal.dealer,
            seat=seat,
            trump=round.trump,
            hand=() if watching else cards_in(round.hands[seat]),
            discarded=() if watching else cards_in(round.discarded[seat]),
            moves=round.moves,
            legal=self.legal() if seat == round.turn and not watching else (),
            turned=round.turned,
            scores=round.before,
            number=round.number,
            turn=round.turn,
            awards=round.awards,
            announced=round.announced,
            shown=round.shown,
            stoeck_seat=round.stoeck_seat,
            winner=self.winner,
            tied=self.tied,
            watching=watching,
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


def setup(name: object, players: int | None, given: Mapping[str, Any] | None = None) -> tuple[Game, int, Rules]:
    """The game, players and rules that someone asked for, checked and with the defaults filled in."""
    game = game_named(name)
    players = game.player_counts[0] if players is None else players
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
        announced=(None,) * players if game.has_weis else (),
    )
