"""Apple, or Putz: three to five players, each alone, with the card play of Jass.

A turned card makes trump. In the first trick, before their card, the holder of the six of trumps may swap it
for the turned card (not with four players), and one of three players may give up their hand for the kitty.
Fewer than 21 points in a round is an apple, minus 1; the best of the safe players get a putz, plus 1.
"""

from tricktalk.engine.cards import mask_of
from tricktalk.engine.game import Game, Holdings
from tricktalk.engine.rounds import Round, Scores, with_item
from tricktalk.engine.rules import Rules
from tricktalk.engine.tricks import SAFE, apple_mark


class Apple(Game):
    name = "apple"
    player_counts = (3, 4, 5)
    declarations = ("kitty", "six")
    rule_names = ("score_limit", "rounds", "loss_limit", "trump_jack_free", "undertrump")
    unit = "marks"
    swaps = declarations
    hand_swap = "kitty"
    safe_points = SAFE
    turns_card = True
    gives_marks = True

    def default_rules(self, players: int) -> Rules:
        return Rules(score_limit=7, loss_limit=players)

    def hand_size(self, players: int) -> int:
        return 7 if players == 5 else 9

    def upcard(self, round: Round) -> str | None:
        made = {move for _, move in round.moves}
        if not self.has_spare(len(round.hands)) or "kitty" in made:
            return None
        return f"{round.trump}6" if "six" in made else round.turned

    def offers(self, round: Round, seat: int) -> tuple[str, ...]:
        if round.tricks:
            return ()
        return tuple(move for move in self.declarations if self.objection(round, seat, move) is None)

    def swapped(self, held: Holdings, seat: int, move: str, turned: str | None) -> Holdings:
        if move != "six" or turned is None:
            return super().swapped(held, seat, move, turned)
        both = mask_of([turned, f"{turned[0]}6"])
        taken, left = both & held[-1], both & ~held[-1]
        return (*with_item(held[:-1], seat, held[seat] & ~left | taken), held[-1] & ~taken | left)

    def objection(self, round: Round, seat: int, move: str) -> str | None:
        players, made = len(round.hands), {move for _, move in round.moves}
        if move == "kitty" and players != 3:
            return "illegal-no-kitty"
        if move == "six" and players == 4:
            return "illegal-no-six-swap"
        if "kitty" in made:
            return "illegal-kitty-taken" if move == "kitty" else "illegal-six-after-kitty"
        if move == "six" and "six" in made:
            return "illegal-six-swapped"
        if round.tricks or seat in dict(round.trick):
            return "illegal-swap-late"
        holds_six = round.hands[seat] & mask_of([f"{round.trump}6"])
        return "illegal-six-not-held" if move == "six" and not holds_six else None

    def changes(self, points: Scores) -> Scores:
        return tuple(_mark(points, mine, sum(other >= mine for other in points)) for mine in points)

    def robbed_by_tie(self, points: Scores) -> list[int]:
        untied = [_mark(points, mine, 1 + sum(other > mine for other in points)) for mine in points]
        return [seat for seat, mark in enumerate(self.changes(points)) if mark < untied[seat]]

    def limit_reached(self, scores: Scores, rules: Rules) -> bool:
        return max(scores) >= rules.score_limit or min(scores) <= -rules.loss_limit

    def tallies(self, round: Round, seat: int, rules: Rules) -> dict[str, int]:
        mark = self.changes(round.points)[seat]
        return {
            "points": round.points[seat],
            "apples": int(mark < 0),
            "putzes": max(mark, 0),
            "kitties_taken": int(round.made(seat, "kitty")),
            "sixes_swapped": int(round.made(seat, "six")),
        }


def _mark(points: Scores, mine: int, place: int) -> int:
    return apple_mark(mine, place, sum(other >= SAFE for other in points), len(points))
