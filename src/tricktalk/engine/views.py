"""What one seat can know. Bots, hints and the screen get nothing else."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from tricktalk.engine.cards import INDEX, NO_TRUMP, mask_of
from tricktalk.engine.contracts import Contract, contract_of
from tricktalk.engine.errors import IllegalMove
from tricktalk.engine.game import Game
from tricktalk.engine.refusals import refusal
from tricktalk.engine.rounds import Award, Deal, Moves, PlayedCard, PlayedCards, Round, Scores, Shown, Trick, with_item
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
    awards: tuple[Award, ...] = ()  # this round's, in the order scored
    announced: tuple[int | None, ...] = ()  # by seat, in a game with Weis: None before its first card
    shown: Shown = ()  # the melds that were scored
    stoeck_seat: int | None = None  # once Stöck is scored
    winner: int | None = None  # the side that has won the match
    tied: bool = False  # the round just over would have ended the match, but for a shared lead
    watching: bool = False  # then `seat` is only the side of the table from which it is seen

    @property
    def contract(self) -> Contract:
        return contract_of(self.trump)

    @property
    def multiplier(self) -> int:
        return self.rules.multiplier(self.trump)

    @property
    def style(self) -> int:
        """The rules of card play, as a sum of the flags in tricks.py."""
        return self.game.style(self.rules)

    def strength(self, card: str, led: str | None = None) -> int:
        """In a trick of that suit, or else of its own. Trumps are above all other cards."""
        return self.contract.strength(card, led or card[0], self.style)

    @cached_property
    def played(self) -> PlayedCards:
        return tuple(PlayedCard(seat, move) for seat, move in self.moves if move in INDEX)

    @cached_property
    def tricks(self) -> tuple[Trick, ...]:
        size, trump = self.players, self.trump or NO_TRUMP
        last = self.game.hand_size(size) - 1
        return tuple(
            self.game.judge(self.played[n * size : (n + 1) * size], trump, self.rules, n == last)
            for n in range(len(self.played) // size)
        )

    @property
    def trick(self) -> PlayedCards:
        """The cards on the table."""
        return self.played[len(self.played) // self.players * self.players :]

    @property
    def suit_led(self) -> str | None:
        """None until a card is on the table."""
        return self.trick[0].suit if self.trick else None

    @property
    def winning(self) -> PlayedCard | None:
        """Who has the trick so far, and with what."""
        if not self.trick:
            return None
        _, seat = self.game.best(self.trick, self.trump or NO_TRUMP, self.rules)
        return PlayedCard(seat, dict(self.trick)[seat])

    @cached_property
    def points(self) -> Scores:
        """This round's points, by side."""
        points = [0] * self.game.sides(self.players)
        for award in self.awards:
            points[award.side] += award.worth
        return tuple(points)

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
        return self.game.upcard(self.as_round) if self.turned else None

    @property
    def deciding(self) -> str | None:
        """What the seat on turn, whichever it is, must decide before any card is played: see `Game.choice`."""
        return self.game.choice if self.game.choosing(self.as_round) else None

    def refusal(self, move: str) -> IllegalMove | None:
        """Why this seat may not make that move now, if it may not."""
        if self.winner is not None:
            return IllegalMove("illegal-match-over")
        if self.watching:
            return IllegalMove("illegal-out-of-turn")
        return None if move in self.legal else refusal(self.game, self.rules, self.as_round, self.seat, move)

    @cached_property
    def as_round(self) -> Round:
        """The round with no cards but this seat's, so that the game's own rules can answer for the view."""
        empty = (0,) * self.players
        return Round(
            number=self.number,
            deal=Deal(self.dealer, ((),) * self.players, ()),
            trump=self.trump,
            turned=self.turned,
            before=self.scores,
            scores=self.standing,
            points=self.points,
            hands=with_item(empty, self.seat, mask_of(self.hand)),
            spare=0,
            discarded=empty,
            turn=self.turn,
            moves=self.moves,
            trick=self.trick,
            tricks=self.tricks,
        )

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
            **(self._weis_data() if self.game.has_weis else {}),
        }

    def _weis_data(self) -> dict[str, Any]:
        return {
            "announced": list(self.announced),
            "shown": [[seat, list(meld.cards)] for seat, meld in self.shown],
            "stoeck_seat": self.stoeck_seat,
        }
