"""Nines: three players, each alone, and a fourth hand of 13 cards to trade for.

Trump goes by the round: hearts, spades, diamonds, clubs, none. From the dealer on, each player keeps their hand
or trades it for the spare one. Follow suit if you can. Scores start at the limit and change by 4 minus the tricks
taken; the match ends when the lowest score is 0 or below and nobody shares it.
"""

from tricktalk.engine.cards import FULL_DECK, NO_TRUMP
from tricktalk.engine.game import Game, leader
from tricktalk.engine.rounds import Deal, PlayedCards, Round, Scores
from tricktalk.engine.rules import Rules

TRUMP_CYCLE = ("H", "S", "D", "C", NO_TRUMP)


class Nines(Game):
    name = "nines"
    player_counts = (3,)
    declarations = ("keep", "trade")
    rule_names = ("score_limit", "rounds")
    unit = "tricks"
    choice = "trade"
    deck = FULL_DECK
    contracts = TRUMP_CYCLE
    swaps = ("trade",)
    hand_swap = "trade"
    counts_points = False
    par = 4
    lowest_wins = True
    overtime_lasts = False

    def default_rules(self, players: int) -> Rules:
        return Rules(score_limit=9)

    def hand_size(self, players: int) -> int:
        return 13

    def first_score(self, rules: Rules) -> int:
        return rules.score_limit

    def style(self, rules: Rules) -> int:
        return 0

    def first_trump(self, number: int, deal: Deal) -> str:
        return TRUMP_CYCLE[(number - 1) % len(TRUMP_CYCLE)]

    def first_turn(self, deal: Deal) -> int:
        return deal.dealer

    def choosing(self, round: Round) -> bool:
        return len(round.moves) < 3

    def offers(self, round: Round, seat: int) -> tuple[str, ...]:
        return self.declarations if self.choosing(round) else ()

    def declare(self, round: Round, seat: int, move: str) -> Round:
        round = super().declare(round, seat, move)
        return round._replace(turn=leader(round.deal) if len(round.moves) == 2 else (seat + 1) % 3)

    def objection(self, round: Round, seat: int, move: str) -> str | None:
        if move not in self.declarations:
            return "illegal-trade-first"
        return "illegal-trade-over" if seat in dict(round.moves) else None

    def trick_points(self, cards: PlayedCards, trump: str, last: bool) -> int:
        return 1

    def changes(self, points: Scores) -> Scores:
        return tuple(self.par - tricks for tricks in points)

    def limit_reached(self, scores: Scores, rules: Rules) -> bool:
        return min(scores) <= 0

    def tallies(self, round: Round, seat: int, rules: Rules) -> dict[str, int]:
        return {
            "rounds_traded": int(round.made(seat, "trade")),
            "most_above_start": max(round.scores[seat] - rules.score_limit, 0),
        }
