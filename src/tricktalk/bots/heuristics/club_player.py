"""The intermediate level's rules of thumb where there are partners: those that are taught at a Swiss table."""

from functools import cached_property

from tricktalk.bots.heuristics.player import Player
from tricktalk.bots.policy.sight import LAST, SECOND, THIRD
from tricktalk.engine.cards import INDEX
from tricktalk.engine.tricks import NO_TRUMPS, TRUMP

LITTLE, RICH = 4, 10  # points: a king at most, and a trick that is worth a trump


class ClubPlayer(Player):
    def rate(self, card: int) -> float:
        if not self.view.trick:
            return self._trump_lead(card) if card >> 4 == self.trump else self._side_lead(card)
        if self.partners_trick or (self.winner == self.view.partner and self.best >> 4 != self.led):
            if not self.cut_threatens():
                return self._gift(card)
        elif self.wins(card) and self._should_win(card):
            return 100 + self._as_winner(card)
        return -self._worth(card) - self.points(card)

    def _above(self, card: int) -> int:
        return sum(other >> 4 == card >> 4 and self.power(other) > self.power(card) for other in self.out)

    def _bocks(self, suit: int) -> int:
        return sum(map(self.master, self.suit(suit)))

    def _top(self, suit: int) -> int:
        return max(self.suit(suit), key=self.power)

    def _may_win(self, card: int) -> bool:
        """Whether it is a Bock, in a hand that may yet get the lead."""
        entries = (own >> 4 == self.trump or (self.master(own) and self.left(own >> 4)) for own in self.hand)
        return self.master(card) and any(entries)

    @cached_property
    def _leaders(self) -> dict[int, int]:
        """By suit, the seat that first led it."""
        return {INDEX[trick.cards[0].card] >> 4: trick.cards[0].seat for trick in reversed(self.view.tricks)}

    @cached_property
    def _bonus_at_stake(self) -> bool:
        """Whether one team has had every trick of several."""
        view = self.view
        takers = {view.game.side(trick.winner) for trick in view.tricks}
        return view.rules.match_bonus and len(view.tricks) >= 4 and len(takers) == 1

    def _worth(self, card: int) -> float:
        """How much the card would be missed, apart from its points."""
        suit, rank = card >> 4, self.power(card) % TRUMP
        if suit == self.trump:
            return 16 + rank + 10 * self.master(card)
        if suit == self.led:
            sole = self.master(card) and self._bocks(suit) == 1
            return rank / 2 + sole * (RICH if self.trump >= NO_TRUMPS else 6)
        top, length = self._top(suit), len(self.suit(suit))
        better = self._above(top)
        if self.master(top) and not self._may_win(top):
            return rank / 3
        guarded = better < min(length, 3)
        # A Bock, or a card that may become one, or its last guard: no picture's points are worth one of those.
        needed = guarded and (card == top or length == better + 1)
        runs = self.trump >= NO_TRUMPS and self._bocks(suit) >= 2  # then the cards behind them take tricks too
        # One suit is given up at a time, and the weakest first.
        of_suit = guarded * (3 - better) + 0.3 * length + 6 * runs - 2.5 * (suit in self.thrown_by(self.view.seat))
        return rank / 3 + (RICH - 3 * better if needed else 5 * self.master(card)) + of_suit

    def _gift(self, card: int) -> float:
        """Points go to the partner's trick, but not with a card that may take one of its own."""
        if card >> 4 == self.trump:
            return RICH * (self.points(card) == RICH and self.led == self.trump) - self._worth(card)
        eager = card >> 4 == self.led or self.points(card) > LITTLE
        safe_later = self.trump < NO_TRUMPS and not self.opponents_may_trump and self._bocks(card >> 4) == 1
        kept = self._may_win(card) and (card >> 4 != self.led or safe_later)
        return (1 + eager) * self.points(card) - self._worth(card) - RICH * kept

    def _should_win(self, card: int) -> bool:
        """Second hand low, third hand high, and a trump only for a rich trick."""
        view = self.view
        place, pot = len(view.trick), sum(self.points(INDEX[played]) for _, played in view.trick)
        if card >> 4 != self.led:
            can_follow = any(self.wins(own) and (place == LAST or self.master(own)) for own in self.suit(self.led))
            instead = min((self.points(INDEX[own]) for own in view.legal if INDEX[own] >> 4 != self.trump), default=0)
            if self.winner == view.partner:
                return not can_follow and (pot >= RICH or self._bonus_at_stake) and self._above(self.best) > 0
            return not can_follow and (pot + instead >= RICH or self._bonus_at_stake)
        if place == LAST or self.master(card):
            return self.led != self.trump or place != SECOND or pot >= RICH
        if self.stands(card):
            return True
        if self.winner != view.partner:
            return place == THIRD and (self.points(card) <= LITTLE or self._bonus_at_stake)
        if self.led == self.trump:
            return self._above(card) <= 1 < self._above(self.best) and self.points(card) <= RICH + 1
        return self._above(card) < self._above(self.best) and self.points(card) <= LITTLE

    def _as_winner(self, card: int) -> float:
        """Of the cards that should win, a sure one goes first. Points are brought home, and trumps are spared."""
        sure = self.stands(card)
        if not sure and card >> 4 == self.led:
            return -50 - self._above(card) - self.power(card) / 100
        if card >> 4 == self.trump:
            at_risk = not sure and self.points(card) >= RICH and self._bocks(self.trump) > 0
            return RICH * (self.points(card) == RICH) - self._worth(card) - 30 * at_risk
        spent = self.master(card) and self._bocks(card >> 4) == 1
        return 20 + self.points(card) - self.power(card) / 4 - 9 * spent

    def _trump_lead(self, card: int) -> float:
        """The team that chose draws trumps while it can afford to. Anyone draws the last one, if that is of use."""
        view, held, left = self.view, len(self.suit(self.trump)), self.left(self.trump)
        ours = view.game.side(view.dealer) != view.game.side(view.seat)
        for_partner = view.partner in view.who(view.contract.move) and left >= 3
        enough = held >= 2 and (left >= 2 or self._bocks(self.trump) > 0)
        clears = left == 1 and self.master(card) and (held >= 2 or sum(map(self.master, self.hand)) >= 2)
        if not (self.opponents_may_trump and (clears or (ours and (for_partner or enough)))):
            return -10 - self._worth(card)
        return 60 + self.power(card) if self.master(card) else 80 - self._worth(card) - 2 * self.points(card)

    def _side_lead(self, card: int) -> float:
        """A Bock, or else a small card of the partner's suit or of its own best."""
        view, suit = self.view, card >> 4
        length, bocks = len(self.suit(suit)), self._bocks(suit)
        if self.master(card) and not (self.opponents_may_cut(suit) and self.points(card) > LITTLE):
            if not view.tricks and self.trump < NO_TRUMPS:
                return -self.points(card)  # With no trump for the partner who chose, an ace waits until they are drawn.
            urge = 15 if self.opponents_may_trump else 30
            return urge + self.power(card) / 4 + (2 * bocks + length if self.trump >= NO_TRUMPS else bocks)
        leader = self._leaders.get(suit, view.seat)
        whose = 4 if leader == view.partner else 0 if leader == view.seat else -2
        whose -= 4 * any(other >> 4 == suit and not self._above(other) for other in self.shown_by_opponents)
        lowest = card == min(self.suit(suit), key=self.power)
        return whose + length + (self._above(self._top(suit)) == 1) + 2 * lowest - self.points(card) / 2
