"""The ChallengePlayer of pyschieber, for Schieber. It needs `pip install pyschieber==1.3.2`."""

import random

from pyschieber.card import Card
from pyschieber.player.challenge_player.challenge_player import ChallengePlayer
from pyschieber.suit import Suit
from pyschieber.trumpf import Trumpf

from tricktalk.engine.cards import RANKS, SHORT_DECK

SUITS = dict(zip("CDHS", Suit, strict=True))
CARDS = {card: Card(SUITS[card[0]], 2 + RANKS.index(card[1:])) for card in SHORT_DECK}
CALLS = {f"trump:{ours}": Trumpf[suit.name] for ours, suit in SUITS.items()} | {
    "trump:obenabe": Trumpf.OBE_ABE,
    "trump:undenufe": Trumpf.UNDE_UFE,
    "pass": Trumpf.SCHIEBEN,
}
OURS = {theirs: ours for ours, theirs in (CARDS | CALLS).items()}


def status(view, played):
    """What pyschieber tells its players after these cards."""
    told = [{"player_id": seat, "card": str(CARDS[card])} for seat, card in played]
    done = len(played) // 4
    return {
        "stiche": [
            {"player_id": trick.winner, "played_cards": told[4 * number : 4 * number + 4]}
            for number, trick in enumerate(view.tricks[:done])
        ],
        "table": told[4 * done :],
        "trumpf": CALLS[f"trump:{view.trump}"].name,
        "geschoben": bool(view.who("pass")),
    }


def choose(view, seed):
    """The player learns as a round goes, so a new one is taken through all of it."""
    player = ChallengePlayer()
    player.id = view.seat
    random.seed(seed)
    for card in sorted([*view.hand, *(card for seat, card in view.played if seat == view.seat)]):
        player.set_card(CARDS[card])
    if view.choosing:
        return OURS[next(player.choose_trumpf("pass" not in view.legal))]
    for count, (seat, card) in enumerate(view.played):
        before = status(view, view.played[:count])
        if seat == view.seat:
            next(player.choose_card(before))  # at its first card it settles its role
            player.cards.remove(CARDS[card])
        player.move_made(seat, CARDS[card], before)
    return OURS[next(player.choose_card(status(view, view.played)))]
