"""Schieber, the Swiss game: Jass with Obenabe and Undenufe, Weis, Stöck, a bonus for all nine tricks, and multipliers.

With their first card, each player announces the points of their best meld. After the first trick the team with the
best meld shows and scores all of its own. Stöck, the king and queen of trumps, is scored as the second is played.
A match ends on a complete trick, in the order Stöck, Weis, trick, and nothing further is scored.
"""

from msgspec.structs import replace

from tricktalk.engine.cards import mask_of
from tricktalk.engine.events import Event, Played, StoeckClaimed, WeisShown
from tricktalk.engine.game import leader
from tricktalk.engine.games.jass import Jass, trump_moves
from tricktalk.engine.melds import holds_stoeck, melds_in, stoeck_cards
from tricktalk.engine.rounds import BONUS, STOECK, TRICK, WEIS, Award, Round, Shown, Trick, awarded
from tricktalk.engine.rules import MULTIPLIED, Rules
from tricktalk.engine.weis import best_meld, key_points

STOECK_POINTS, BONUS_POINTS = 20, 100


class Schieber(Jass):
    name = "schieber"
    contracts = MULTIPLIED
    declarations = ("pass", *trump_moves(contracts))
    rule_names = (*Jass.rule_names, "multipliers", "weis", "stoeck", "match_bonus")
    has_weis = has_bonus = has_multipliers = True
    swiss = True

    def default_rules(self, players: int) -> Rules:
        return Rules(
            score_limit=2500,
            trump_jack_free=True,
            undertrump="swiss",
            multipliers=(2, 1, 1, 2, 3, 3),
            weis=True,
            stoeck=True,
            match_bonus=True,
        )

    def objection(self, round: Round, seat: int, move: str) -> str | None:
        code = super().objection(round, seat, move)
        return "illegal-pass-back" if code == "illegal-pass-twice" else code  # it need not be a suit

    def announce(self, round: Round, rules: Rules, played: Played) -> tuple[Round, Played]:
        seat = played.seat
        if not round.tricks:
            best = best_meld(mask_of(round.deal.hands[seat]), round.contract.code) if rules.weis else 0
            announced = list(round.announced)
            announced[seat] = key_points(best)
            return round._replace(announced=tuple(announced)), replace(played, announced=key_points(best))
        pair = stoeck_cards(round.contract)
        if played.card in pair and seat == stoeck_holder(round, rules) and not round.hands[seat] & mask_of(pair):
            return self._score_stoeck(round, rules, seat), replace(played, stoeck=True)
        return round, played

    def take_trick(self, round: Round, rules: Rules, trick: Trick) -> tuple[Round, list[Event]]:
        round = round._replace(trick=(), tricks=(*round.tricks, trick), turn=trick.winner)
        steps = [self._trick, self._early_stoeck]
        if len(round.tricks) == 1:
            steps = [self._early_stoeck, self._weis, self._early_stoeck, *steps]
        events: list[Event] = []
        for step in steps:
            round, happened = step(round, rules)
            events += happened
            if self.limit_reached(round.scores, rules):
                break
        return round, events

    def _trick(self, round: Round, rules: Rules) -> tuple[Round, list[Event]]:
        trick = round.tricks[-1]
        side = self.side(trick.winner)
        round = self._score(round, rules, TRICK, side, trick.points)
        if rules.match_bonus and self.took_all(round, side):
            round = self._score(round, rules, BONUS, side, BONUS_POINTS)
        return round, []

    def _weis(self, round: Round, rules: Rules) -> tuple[Round, list[Event]]:
        shown = self.winning_melds(round) if rules.weis else ()
        if not shown:
            return round, []
        round = self._score(round, rules, WEIS, self.side(shown[0][0]), sum(meld.points for _, meld in shown))
        return round._replace(shown=shown), [WeisShown(shown)]

    def _early_stoeck(self, round: Round, rules: Rules) -> tuple[Round, list[Event]]:
        """Stöck that is still in the hand counts at once if it wins the match. Otherwise it stays secret."""
        near = max(round.scores) + STOECK_POINTS * rules.multiplier(round.trump) >= rules.score_limit
        if near and (seat := stoeck_holder(round, rules)) is not None:
            claimed = self._score_stoeck(round, rules, seat)
            if self.limit_reached(claimed.scores, rules):
                return claimed, [StoeckClaimed(seat)]
        return round, []

    def _score_stoeck(self, round: Round, rules: Rules, seat: int) -> Round:
        return self._score(round, rules, STOECK, self.side(seat), STOECK_POINTS)._replace(stoeck_seat=seat)

    def _score(self, round: Round, rules: Rules, kind: str, side: int, points: int) -> Round:
        return self.award(round, Award(kind, side, points, rules.multiplier(round.trump)))

    def winning_melds(self, round: Round) -> Shown:
        """All the melds of the team that holds the best one, in the order of play."""
        seats = [(leader(round.deal) + step) % 4 for step in range(4)]
        hands = [mask_of(hand) for hand in round.deal.hands]
        # Of equals, `max` takes the first: the holder who plays earlier.
        side = self.side(max(seats, key=lambda seat: best_meld(hands[seat], round.contract.code)))
        return tuple((seat, meld) for seat in seats if self.side(seat) == side for meld in melds_in(hands[seat]))

    def took_all(self, round: Round, side: int) -> bool:
        return round.complete and all(self.side(trick.winner) == side for trick in round.tricks)

    def tallies(self, round: Round, seat: int, rules: Rules) -> dict[str, int]:
        side, counts = self.side(seat), super().tallies(round, seat, rules)
        del counts["rounds_all_points"]  # here it is all nine tricks that count
        weis = awarded(round.awards, side, WEIS)
        return counts | {
            "rounds_all_tricks": int(self.took_all(round, side)),
            "rounds_no_tricks": int(self.took_all(round, 1 - side)),
            "rounds_obenabe": int(round.made(seat, "trump:obenabe")),
            "rounds_undenufe": int(round.made(seat, "trump:undenufe")),
            "rounds_weis": int(weis > 0),
            "most_weis": weis,
            "rounds_stoeck": int(awarded(round.awards, side, STOECK) > 0),
        }


def stoeck_holder(round: Round, rules: Rules) -> int | None:
    """Who was dealt a Stöck that is still to be scored."""
    if not rules.stoeck or round.stoeck_seat is not None:
        return None
    return next((seat for seat, hand in enumerate(round.deal.hands) if holds_stoeck(hand, round.contract)), None)
