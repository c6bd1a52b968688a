"""A position within a round, apart from its match, and the same position in other suits."""

from itertools import permutations
from typing import Any

from tricktalk.engine.cards import INDEX, SUITS
from tricktalk.engine.contracts import CONTRACTS, contract_named_by
from tricktalk.engine.games import GAMES
from tricktalk.engine.history import History
from tricktalk.engine.rounds import Deal
from tricktalk.engine.state import State, setup
from tricktalk.engine.values import Value

LIMITS = ("score_limit", "loss_limit", "rounds")


class Spot(Value, frozen=True):
    """It is played at the first scores of a usual match, so the best move is best for the round."""

    game: str
    players: int
    rules: dict[str, Any]
    number: int  # of the round, which in Nines decides trump
    deal: Deal
    moves: tuple[str, ...]

    @classmethod
    def within(cls, match: History, number: int, deal: Deal, moves: tuple[str, ...]) -> "Spot":
        rules = {name: value for name, value in match.game.spelled_out(match.rules).items() if name not in LIMITS}
        return cls(match.game.name, match.players, rules, number, deal, moves)

    def state(self) -> State:
        """Raises TricktalkError if the rules do not allow it."""
        state = State.start(*setup(self.game, self.players, self.rules), self.deal, self.number)
        for move in self.moves:
            state, _ = state.play(move)
        return state

    def exchanges(self) -> list[dict[str, str]]:
        """The ways to exchange suits that change nothing: a suit goes only to one with the same multiplier."""
        multiplier = GAMES[self.game].rules(self.players, self.rules).multiplier
        every = (dict(zip(SUITS, order, strict=True)) for order in permutations(SUITS))
        return [one for one in every if all(multiplier(old) == multiplier(new) for old, new in one.items())]

    def exchanged(self, suits: dict[str, str]) -> "Spot":
        def each(moves: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(in_other_suit(move, suits) for move in moves)

        game, deal = GAMES[self.game], Deal(self.deal.dealer, tuple(map(each, self.deal.hands)), each(self.deal.spare))
        trump = game.first_trump(self.number, self.deal) or ""
        numbers = range(1, len(game.contracts) + 1)
        number = next(one for one in numbers if (game.first_trump(one, deal) or "") == suits.get(trump, trump))
        return Spot(self.game, self.players, self.rules, number, deal, each(self.moves))


def in_other_suit(move: str, suits: dict[str, str]) -> str:
    if move in INDEX:
        return suits[move[0]] + move[1:]
    contract = contract_named_by(move)
    return CONTRACTS[suits[contract.suit]].move if contract and contract.suit else move
