"""Every kind of reason, for every legal move of many positions, against the real hands and the engine's own play."""

import re
from collections import Counter
from itertools import islice

import pytest

from tests.rigs.matches import TABLES, laid_out, played, states
from tricktalk.coach.reasons import Reason, reason
from tricktalk.engine.cards import INDEX, RANKS, SUITS, cards_in
from tricktalk.narration import coaching
from tricktalk.narration.catalogue import catalogue
from tricktalk.narration.words import Words

TRUMP_ORDER = ["6", "7", "8", "10", "Q", "K", "A", "9", "J"]
POINTS = {"A": 11, "10": 10, "K": 4, "Q": 3, "J": 2}


class Truth:
    """One method a reason. It sees every hand, and shares no code with the coach."""

    def __init__(self, state, move, why):
        self.state, self.move, self.why, self.round = state, move, why, state.round
        self.seat, self.trump, self.jass = state.turn, state.round.trump, state.game.name == "jass"
        self.partner = (self.seat + 2) % 4 if self.jass else None
        self.hand = cards_in(self.round.hands[self.seat])
        self.others = [c for seat, hand in enumerate(self.round.hands) if seat != self.seat for c in cards_in(hand)]
        self.legal = [card for card in state.legal() if card in INDEX]

    def worth(self, card):
        return {**POINTS, **({"J": 20, "9": 14} if card[0] == self.trump else {})}.get(card[1:], 0)

    def height(self, card):
        order = TRUMP_ORDER if card[0] == self.trump and self.state.game.name != "nines" else RANKS
        return card[0] == self.trump, order.index(card[1:])

    def top(self, *more):
        trick = [*self.round.trick, *((self.seat, card) for card in more)]
        able = [(seat, card) for seat, card in trick if card[0] in (trick[0][1][0], self.trump)]
        return max(able, key=lambda play: self.height(play[1]))

    def ends(self, state=None):
        """Every way in which the trick can end, but for cards that change nothing."""
        state = state or self.state.play(self.move)[0]
        if len(state.round.tricks) > len(self.round.tricks):
            return [state]
        cards = [card for card in state.legal() if card in INDEX]
        tops = {max((c for c in cards if c[0] == suit), key=self.height) for suit in {c[0] for c in cards}}
        return [end for card in {*tops, min(cards, key=self.worth)} for end in self.ends(state.play(card)[0])]

    def winners(self):
        return {end.round.tricks[-1].winner for end in self.ends()}

    def count(self, suit, cards=None):
        return sum(card[0] == suit for card in (self.hand if cards is None else cards))

    def beating(self):
        return [card for card in self.legal if self.top(card)[0] == self.seat]

    def on_table(self):
        return sum(self.worth(card) for _, card in self.round.trick)

    def unbeaten_in_suit(self):
        return all(self.height(card) < self.height(self.move) for card in self.others if card[0] == self.move[0])

    def leads_trump(self):
        return not self.round.trick and self.move[0] == self.trump

    def only(self):
        return self.state.legal() == (self.move,)

    def takes(self):
        return self.winners() == {self.seat}

    def wins_match(self):
        return self.takes() and all(end.winner == self.seat % 2 for end in self.ends())

    def makes_safe(self):
        return self.takes() and all(self.round.points[self.seat] < 21 <= e.round.points[self.seat] for e in self.ends())

    def takes_cheaply(self):
        """A lower card may win against these hands, but then the view could not promise it."""
        view = self.state.view(self.seat)
        lower = [card for card in self.beating() if self.height(card) < self.height(self.move)]
        last = len(self.round.trick) == self.state.players - 1
        sure = [why for card in lower if (why := reason(view, card)) and why.code.startswith("takes")]
        return self.takes() and not sure and not (last and lower)

    def draws_trumps(self):
        return self.leads_trump() and self.unbeaten_in_suit() and self.takes()

    def highest(self):
        return self.move[0] != self.trump and self.unbeaten_in_suit() and self.move in self.beating()

    def cuts(self):
        cut = self.move[0] == self.trump != self.round.trick[0][1][0]
        return cut and self.move in self.beating() and self.why.number == self.on_table()

    def beats(self):
        return self.why.card == self.top()[1] and self.move == min(self.beating(), key=self.height)

    def gives_hoping(self):
        return self.top(self.move)[0] == self.partner and self.worth(self.move) > 0

    def gives(self):
        return self.gives_hoping() and self.winners() == {self.partner}

    def leaves(self):
        better = [card for card in self.hand if self.worth(card) or card in self.beating()]
        return self.top(self.move)[0] == self.partner and better and not self.worth(self.move)

    def cannot_beat(self):
        return not self.beating() and self.top()[0] != self.partner and self.why.card == self.top()[1]

    def gives_least(self):
        return self.cannot_beat() and self.worth(self.move) == min(map(self.worth, self.legal))

    def goes_low(self):
        lowest = min((card for card in self.legal if card[0] == self.move[0]), key=self.height)
        return self.cannot_beat() and self.move == lowest

    def saves_trumps(self):
        trumps = {card[0] for card in self.beating()} == {self.trump}
        return trumps and self.move[0] != self.trump and self.on_table() + self.worth(self.move) <= 4

    def empties_suit(self):
        return self.move[0] != self.trump and self.count(self.move[0]) == 1 and self.count(self.trump)

    def partners_trump(self):
        return self.leads_trump() and (self.partner, f"trump:{self.trump}") in self.round.moves

    def most_trumps(self):
        return self.leads_trump() and self.count(self.trump) > self.count(self.trump, self.others)

    def risks_nothing(self):
        return not self.round.trick and not self.worth(self.move)

    def long_suit(self):
        return not self.round.trick and self.count(self.move[0]) == max(map(self.count, SUITS))

    def holds(self, *ranks):
        suit = self.move[-1]
        tops = {card[1:] for card in self.hand if card in (f"{suit}J", f"{suit}9")}
        return self.move.startswith("trump:") and self.why.number == self.count(suit) >= 3 and tops == set(ranks)

    def jack_and_nine(self):
        return self.holds("J", "9")

    def jack(self):
        return self.holds("J")

    def nine(self):
        return self.holds("9")

    def longest(self):
        return self.holds() and sorted(map(self.count, SUITS))[-2] < self.why.number

    def no_suit(self):
        return self.move == "pass" and all(self.count(card[0]) < 4 for card in self.hand if card[1:] in ("J", "9"))

    def six(self):
        (new,) = set(self.state.play("six")[0].view(self.seat).hand) - set(self.hand)
        return self.move == "six" and new == self.why.card and self.height(new) > self.height(f"{self.trump}6")

    def good(self, *ranks):
        return sum(card[0] == self.trump or card[1:] in ranks for card in self.hand)

    def few_trumps(self):
        return self.move == "kitty" and self.good("A") <= 2

    def weak(self):
        return self.move == "trade" and self.trump != "none" and self.good("A", "K") < 19 / 4

    def strong(self):
        return self.move == "keep" and self.trump != "none" and self.good("A", "K") > 19 / 4

    def weak_plain(self):
        return self.move == "trade" and self.trump == "none" and self.good("A", "K") < 2

    def strong_plain(self):
        return self.move == "keep" and self.trump == "none" and self.good("A", "K") > 2


def positions(seeds):
    for seed in seeds:
        swiss = {"trump_jack_free": True, "undertrump": "swiss"} if seed % 2 else {}
        for game, players in TABLES:
            limits = {"jass": {"score_limit": 300}, "apple": {"rounds": 2}, "nines": {"score_limit": 50, "rounds": 5}}
            yield from islice(states(game, players, seed, **limits[game], **swiss), 215)


@pytest.mark.parametrize("seeds", [range(6), pytest.param(range(6, 50), marks=pytest.mark.slow)])
def test_every_kind_of_reason_comes_up_and_is_always_true(seeds):
    seen, words = Counter(), Words()
    for state in positions(seeds):
        view = state.view(state.turn or 0)
        for move in view.legal:
            if why := reason(view, move):
                assert getattr(Truth(state, move, why), why.code.replace("-", "_"))(), (why, move, view)
                seen[why.code] += 1
                if seen[why.code] == 1:
                    assert coaching.reason(words, move, why).lower().startswith(words.move(move))
    worded = {found[1] for name in catalogue("en").sources if (found := re.fullmatch("reason-(.+)", name))}
    assert set(seen) == worded - {"none", "gain", "scores", "thumb"}


def test_a_partner_who_can_still_be_cut_does_not_have_the_trick():
    deal = laid_out("jass", "H10 H6", "H7", "HA", "H8", dealer=1)
    assert reason(played(deal, "trump:S HA H8").view(0), "H10") == Reason("gives-hoping")
    deal = laid_out("jass", "H10 H6", "H7", "HA", "H8", dealer=0)
    assert reason(played(deal, "trump:S H7 HA H8").view(0), "H10") == Reason("gives")
    assert reason(played(deal, "trump:S H7 HA H8").view(0), "H6") == Reason("leaves")


def test_a_move_that_nothing_speaks_for_gets_no_reason():
    state = played(laid_out("jass", "H10 H6", "HA", "H7", "H8", dealer=0), "trump:S HA H7 H8")
    assert reason(state.view(0), "H10") is None
    assert reason(state.view(0), "H6") == Reason("gives-least", "HA")
