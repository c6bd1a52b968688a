"""What each reason for following claims, and each that a sure trick has."""

from tests.rigs.claims.facts import Facts
from tricktalk.engine.cards import SUITS


class Following(Facts):
    # A sure trick

    def wins_match(self):
        return self.takes() and all(end.winner == self.seat % 2 for end in self.ends(self.state.play(self.move)[0]))

    def makes_safe(self):
        ends = self.ends(self.state.play(self.move)[0])
        return self.takes() and all(self.round.points[self.seat] < 21 <= end.round.points[self.seat] for end in ends)

    def stops_bonus(self):
        none_yet = all(trick.winner in self.opponents for trick in self.round.tricks)
        return self.takes() and none_yet and self.state.rules.match_bonus

    def banks_sure(self):
        return self.takes() and self.worth(self.move) == self.why.number

    def banks(self):
        return self.takes() and self.above(self.move, self.unseen) and self.worth(self.move) == self.why.number

    def banks_early(self):
        at_risk = self.suit != self.trump and self.trumps_unseen()
        return self.takes() and at_risk and self.worth(self.move) == self.why.number

    def secures(self):
        return self.takes() and self.top() == (self.partner, self.card) and len(self.trick) == 2

    def takes_without_trump(self):
        return self.takes() and self.suit != self.trump and self.count(self.trump)

    def takes_cheaply(self):
        return self.takes() and self.kept_stronger()

    def takes_high(self):
        return self.takes() and self.card in self.beating() and self.could_lose(self.card)

    def equal_and_cheaper(self):
        equal = [c for c in self.hand if self.above(c, self.others) == self.above(self.move, self.others)]
        return [card for card in equal if card[0] == self.suit and self.worth(card) < self.worth(self.move)]

    def takes_dearer(self):
        return self.takes() and self.equal_and_cheaper()

    def takes_points(self):
        return self.takes() and self.on_table() == self.why.number

    def can_cash(self):
        return self.kept() and self.is_best(self.card) and not self.count(self.trump, self.theirs)

    def takes_lead(self):
        return self.takes() and self.keeps_master()

    def takes_last(self):
        return self.takes() and len(self.trick) == self.state.players - 1 and self.above(self.move, self.unseen)

    # Cutting, and trying for a trick

    def is_cut(self):
        return self.suit == self.trump != self.trick[0][1][0] and self.move in self.beating()

    def cuts(self):
        return self.is_cut() and self.why.number == self.on_table()

    def cuts_home(self):
        return self.is_cut() and self.why.number == self.worth(self.move) and self.above(self.move, self.unseen)

    def cuts_high(self):
        return self.is_cut() and self.move in self.above(self.card, self.hand) and self.could_lose(self.card)

    def cuts_small(self):
        return self.is_cut() and self.cheap() and self.above(self.move, self.unseen)

    def ruffs(self):
        return self.is_cut() and not self.count(self.trick[0][1][0])

    def ruffs_low(self):
        lowest = self.move == min(self.beating(), key=self.height)
        return self.ruffs() and lowest and self.above(self.move, self.hand)

    def tries(self):
        return self.move in self.beating() and self.could_lose(self.move)

    def plays_master(self):
        return self.tries() and self.suit != self.trump and self.trump in SUITS and self.is_best(self.move)

    def plays_dearer(self):
        return self.plays_master() and self.equal_and_cheaper()

    def beats_cheaply(self):
        return self.tries() and self.kept_stronger()

    def plays_low(self):
        return self.beats_cheaply() and len(self.above(self.move, self.unseen)) > 3

    def finesses(self):
        return self.beats_cheaply() and self.is_best(self.card)

    def waits(self):
        return self.kept_stronger() and self.is_best(self.card)

    def tries_dear(self):
        may_win = self.move in self.beating() and self.above(self.move, self.unseen)
        return may_win and self.why.number == self.worth(self.move)

    def promotes(self):
        return self.beats_cheaply() and self.only_under_top(self.card)

    def plays_second(self):
        return self.tries() and self.only_under_top(self.move)

    def risks_less(self):
        same = self.above(self.move, self.others) == self.above(self.card, self.others) and self.kept_in_suit()
        return self.tries() and same and self.worth(self.card) > self.worth(self.move)

    def risks_cheaper(self):
        return self.tries() and self.keeps_points()

    def beats_high(self):
        return self.tries() and any(self.move in self.above(card, self.hand) for card in self.beating())

    def tries_without_trump(self):
        return self.tries() and self.suit == self.trick[0][1][0] != self.trump and self.count(self.trump)

    def follows(self):
        return self.tries_without_trump()

    def contests(self):
        return self.tries() and self.card == self.top()[1]

    def covers(self):
        return self.contests() and self.top()[0] == self.partner

    # Adding points

    def overtakes(self):
        return self.ground_partners() and self.move in self.beating() and self.can_cash()

    def gives(self):
        return self.ground_partners() and self.worth(self.move) > 0

    def gives_but_keeps(self):
        return self.gives() and self.kept() and self.is_best(self.card)

    def gives_master(self):
        return self.gives() and self.why.number == self.worth(self.move) and self.is_best(self.move)

    def keeps_winners(self):
        dear = [card for card in self.legal if self.worth(card) >= 8 and card[0] != self.trump]
        return self.ground_partners() and self.move not in dear and dear and all(map(self.is_best, dear))

    def gives_loser(self):
        return self.gives() and self.why.number == self.worth(self.move) and self.above(self.move, self.unseen)

    def gives_hoping(self):
        return self.ground_partner_unsafe() and self.worth(self.move) and self.above(self.move, self.unseen)

    def gives_likely(self):
        beaten_by_trump_only = self.top()[1] == self.card and self.is_best(self.card)
        return self.ground_partner_unsafe() and self.worth(self.move) and beaten_by_trump_only

    def gives_ahead(self):
        return self.ground_partner_behind() and self.worth(self.move)

    def feeds_leader(self):
        points = list(self.round.points)
        points[self.top(self.move)[0]] += self.on_table() + self.worth(self.move)
        return self.stays_under() and self.worth(self.move) and points[self.top()[0]] == max(points)

    def spoils(self):
        points, winner = self.round.points, self.top(self.move)[0]
        alone = sum(each >= 21 for each in points) == 1 and max(points[winner], points[self.seat]) < 21
        helped = [21 if seat == winner else each for seat, each in enumerate(points)]
        marks = [self.state.game.changes(each)[points.index(max(points))] for each in (points, helped)]
        return self.stays_under() and self.worth(self.move) and alone and marks[1] < marks[0]

    # Why a trick is left

    def stays_under(self):
        return self.move not in self.beating()

    def ground_lost(self):
        return not self.beating() and self.top()[0] != self.partner

    def ground_partner_ahead(self):
        return self.top()[0] == self.partner

    def ground_partners(self):
        return self.ground_partner_ahead() and self.ours(self.move)

    def ground_partner_unsafe(self):
        return self.ground_partner_ahead() and self.could_lose(self.move)

    def ground_partner_behind(self):
        return self.stays_under() and self.still_to_play(self.partner) and self.could_lose(self.move)

    def ground_poor(self):
        return not self.nines and self.on_table() <= 4

    def ground_takes_trump(self):
        return {card[0] for card in self.beating()} == {self.trump}

    def ground_too_dear(self):
        return self.stays_under() and any(map(self.ours, self.beating()))

    def ground_unsure(self):
        return self.beating() and all(map(self.could_lose, self.beating()))

    # What is kept

    def ducks(self):
        could_fall = self.why.top in self.above(self.card, self.unseen) and self.could_lose(self.card)
        return self.stays_under() and self.card in self.beating() and could_fall

    def ducks_cut(self):
        opponent_behind = any(map(self.still_to_play, self.opponents))
        return (
            self.stays_under()
            and self.kept()
            and self.card[0] != self.trump
            and opponent_behind
            and self.trumps_unseen()
        )

    def fears_overcut(self):
        return self.stays_under() and self.ground_takes_trump() and self.ground_unsure()

    def stays_off_lead(self):
        return self.stays_under() and self.beating()

    def keeps_master(self):
        return self.kept() and self.is_best(self.card)

    def holds_up(self):
        return self.stays_under() and self.keeps_master() and self.card in self.beating()

    def holds_stopper(self):
        return self.holds_up() and self.kept_stronger() and self.trump not in SUITS

    def trump_can_wait(self):
        return self.holds_up() and self.card[0] == self.trump != self.suit

    def keeps_rich_trump(self):
        return self.trump_can_wait() and self.above(self.move, self.unseen)

    def spare_card(self):
        return self.is_discard() and sum(map(self.is_best, self.above(self.move, self.hand))) > 1

    def loser_on_loser(self):
        return self.trump_can_wait() and self.is_discard()

    def keeps_long_trump(self):
        return self.suit != self.trump and self.count(self.trump)

    def keeps_trump(self):
        return self.keeps_long_trump() and not self.nines

    def spares_partner(self):
        return self.keeps_trump() and self.ground_partner_ahead()

    def keeps_second(self):
        return self.kept() and len(self.above(self.card, self.others)) <= 1 <= len(self.above(self.card, self.unseen))

    def keeps_chance(self):
        return self.has_better_chance()

    def keeps_points(self):
        return self.kept() and self.why.number == self.worth(self.card) > self.worth(self.move)

    def gives_least(self):
        return self.stays_under() and self.worth(self.move) == min(map(self.worth, self.legal))

    def gives_nothing(self):
        return self.stays_under() and not self.worth(self.move)

    def goes_low(self):
        return self.height(self.move) == min(map(self.height, self.legal))

    def throws_loser(self):
        return self.stays_under() and len(self.above(self.move, self.unseen)) > 2

    def is_discard(self):
        return self.suit not in (self.trick[0][1][0], self.trump)

    def gives_weaker(self):
        twins = (Facts(self.state, self.move, self.why._replace(other=card)).twins() for card in self.legal)
        return self.goes_low() and all(twins)

    def throws_instead(self):
        return self.is_discard() and self.ground_takes_trump() and self.above(self.move, self.unseen)

    def throws_dead(self):
        return self.is_discard() and not self.count(self.suit, self.others) and self.kept()

    def keeps_guard(self):
        return self.is_discard() and self.is_guarded() and min(self.suit_of(self.card), key=self.height) != self.card

    def keeps_stopper(self):
        none_yet = all(trick.winner in self.opponents for trick in self.round.tricks) and self.state.rules.match_bonus
        can_hold = len(self.above(self.card, self.others)) < self.count(self.card[0])
        return self.is_discard() and none_yet and self.kept() and self.card[0] != self.suit and can_hold

    def suit_of(self, card):
        return [other for other in self.hand if other[0] == card[0]]

    def throws_last(self):
        return self.is_discard() and self.could_trump_after(1)

    def is_first_discard(self):
        return self.partner is not None and self.is_discard() and not self.discards(self.seat) and len(self.hand) > 3

    def warns(self):
        return self.is_first_discard() and all(len(self.above(c, self.unseen)) > 1 for c in self.suit_of(self.move))

    def keeps_signal(self):
        good = any(len(self.above(card, self.others)) < 2 for card in self.suit_of(self.card))
        return self.is_first_discard() and good and self.card[0] not in (self.suit, self.trump)

    def keeps_length(self):
        return self.is_discard() and self.count(self.card[0]) >= 4 > self.count(self.suit)

    # With two cards left

    def last_trump(self):
        return len(self.hand) == 2 and self.kept() and self.card[0] == self.trump

    def last_extra(self):
        return self.last_trump() and not self.nines

    def last_cheaper(self):
        cheaper = self.kept() and self.worth(self.move) < self.worth(self.card)
        return len(self.hand) == 2 and cheaper and (self.stays_under() or self.could_lose(self.move))

    def tries_best(self):
        fewer = len(self.above(self.move, self.others)) < len(self.above(self.card, self.unseen))
        return not self.trick and self.kept() and fewer

    def last_chance(self):
        beats_one = self.count(self.card[0], self.unseen) > len(self.above(self.card, self.unseen))
        return len(self.hand) == 2 and self.kept() and beats_one
