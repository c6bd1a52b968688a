"""Jass: seats 0 and 2 play against 1 and 3, with nine cards each.

The seat left of the dealer names trump, or passes the choice to the partner, who must name it.
A trick's points go to its team at once, and the first team to reach the score limit wins at that trick.
"""

from typing import ClassVar

from tricktalk.engine.contracts import CONTRACTS, contract_named_by
from tricktalk.engine.game import Game, leader
from tricktalk.engine.rounds import Round, Scores
from tricktalk.engine.rules import Rules

ROUND_POINTS = 157


def trump_moves(contracts: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(CONTRACTS[name].move for name in contracts)


class Jass(Game):
    name = "jass"
    player_counts = (4,)
    declarations: ClassVar[tuple[str, ...]] = ("pass", *trump_moves(Game.contracts))
    rule_names: ClassVar[tuple[str, ...]] = ("score_limit", "rounds", "trump_jack_free", "undertrump")
    unit = "points"
    choice = "trump"
    highest_limit = 10_000
    scores_by_trick = True
    has_teams = True

    def default_rules(self, players: int) -> Rules:
        return Rules(score_limit=1000)

    def choosing(self, round: Round) -> bool:
        return round.trump is None

    def offers(self, round: Round, seat: int) -> tuple[str, ...]:
        if round.trump is not None:
            return ()
        return trump_moves(self.contracts) if round.moves else self.declarations

    def declare(self, round: Round, seat: int, move: str) -> Round:
        if contract := contract_named_by(move):
            return round._replace(trump=contract.name, turn=leader(round.deal))
        return round._replace(turn=(seat + 2) % 4)

    def objection(self, round: Round, seat: int, move: str) -> str | None:
        if move not in self.declarations:
            return "illegal-trump-first"
        if round.trump is not None:
            return "illegal-trump-chosen"
        return "illegal-pass-twice" if move == "pass" and round.moves else None

    def changes(self, points: Scores) -> Scores:
        return points

    def limit_reached(self, scores: Scores, rules: Rules) -> bool:
        return max(scores) >= rules.score_limit

    def tallies(self, round: Round, seat: int, rules: Rules) -> dict[str, int]:
        points = round.points[self.side(seat)]
        chose = any(round.made(seat, move) for move in trump_moves(self.contracts))
        passed = round.made(seat, "pass")
        return {
            "points": points,
            "rounds_all_points": int(points == ROUND_POINTS),
            "rounds_chosen": int(chose),
            "points_chosen": points * chose,
            "rounds_passed": int(passed),
            "points_passed": points * passed,
        }
