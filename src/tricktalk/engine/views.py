"""What one seat can know. Bots, hints and the screen get nothing else."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from tricktalk.engine.cards import INDEX, NO_TRUMP
from tricktalk.engine.game import Game
from tricktalk.engine.rounds import Moves, Scores, Trick
from tricktalk.engine.rules import Rules


@dataclass(frozen=True)
class View:
    game: Game
    players: int
    rules: Rules
    dealer: int
    seat: int
    trump: str | None
    hand: tuple[str, ...]
    discarded: tuple[str, ...]
    moves: Moves
    legal: tuple[str, ...]  # empty when it is another seat's turn
    turned: str | None  # the card first turned up
    scores: Scores  # before this round
    number: int  # of the round, from 1
    turn: int | None

    @cached_property
    def played(self) -> Moves:
        return tuple((seat, move) for seat, move in self.moves if move in INDEX)

    @cached_property
    def tricks(self) -> tuple[Trick, ...]:
        size, trump = self.players, self.trump or NO_TRUMP
        last = self.game.hand_size(size) - 1
        return tuple(
            self.game.judge(self.played[n * size : (n + 1) * size], trump, self.rules, n == last)
            for n in range(len(self.played) // size)
        )

    @property
    def trick(self) -> Moves:
        """The cards on the table."""
        return self.played[len(self.played) // self.players * self.players :]

    @property
    def winning(self) -> tuple[int, str] | None:
        """Who has the trick so far, and with what."""
        if not self.trick:
            return None
        _, seat = self.game.best(self.trick, self.trump or NO_TRUMP, self.rules)
        return seat, dict(self.trick)[seat]

    @cached_property
    def points(self) -> Scores:
        """This round's, by side."""
        return tuple(
            sum(trick.points for trick in self.tricks if self.game.side(trick.winner) == side)
            for side in range(self.game.sides(self.players))
        )

    @property
    def standing(self) -> Scores:
        return self.game.standing(self.scores, self.points, len(self.tricks) == self.game.hand_size(self.players))

    @property
    def choosing(self) -> bool:
        """Whether this seat must decide something before any card is played."""
        return bool(self.legal) and not any(move in INDEX for move in self.legal)

    @property
    def partner(self) -> int | None:
        mine = self.game.side(self.seat)
        return next((seat for seat in range(self.players) if seat != self.seat and self.game.side(seat) == mine), None)

    @property
    def upcard(self) -> str | None:
        """The card that lies face up now, beside the hands."""
        if self.turned is None or self.players == 4 or self.who("kitty"):
            return None
        return f"{self.trump}6" if self.who("six") else self.turned

    def who(self, move: str) -> list[int]:
        """The seats that made this move."""
        return [seat for seat, made in self.moves if made == move]

    def held(self, seat: int) -> int:
        return self.game.hand_size(self.players) - sum(player == seat for player, _ in self.played)

    def as_data(self) -> dict[str, Any]:
        """The view of the bot protocol."""
        return {
            "game": self.game.name,
            "players": self.players,
            "rules": self.game.spelled_out(self.rules),
            "dealer": self.dealer,
            "seat": self.seat,
            "trump": self.trump,
            "hand": list(self.hand),
            "discarded": list(self.discarded),
            "moves": [list(move) for move in self.moves],
            "legal": list(self.legal),
            **({"turned": self.turned} if self.turned else {}),
            "scores": list(self.scores),
            "round": self.number,
        }
