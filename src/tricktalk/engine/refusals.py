"""Why a move or a deal is not allowed."""

from tricktalk.engine.cards import INDEX, cards_in
from tricktalk.engine.errors import IllegalMove
from tricktalk.engine.game import Game, playable
from tricktalk.engine.rounds import Deal, Round
from tricktalk.engine.rules import Rules
from tricktalk.engine.tricks import CUTTING


def refusal(game: Game, rules: Rules, round: Round, seat: int, move: str) -> IllegalMove:
    """The reason against a move that is known to be illegal."""
    if move not in game.deck and move not in game.declarations:
        return IllegalMove("illegal-unknown", value=move[:40], game=game.name)
    if round.turn is None:
        return IllegalMove("illegal-round-over")
    if move in game.declarations and (code := game.objection(round, seat, move)):
        return IllegalMove(code)
    if seat != round.turn:
        return IllegalMove("illegal-out-of-turn")
    if game.choosing(round) and (code := game.objection(round, seat, move)):
        return IllegalMove(code)
    if not round.hands[seat] >> INDEX[move] & 1:
        return IllegalMove("illegal-not-held", card=move)
    return _against_card(game, rules, round, round.hands[seat], move)


def _against_card(game: Game, rules: Rules, round: Round, hand: int, card: str) -> IllegalMove:
    led, trump, style = round.trick[0].suit, round.trump or "", game.style(rules)
    if led == trump:
        return IllegalMove("illegal-follow-trump", suit=led)
    if not style & CUTTING or not round.contract.suit:
        return IllegalMove("illegal-follow", suit=led)
    _, winner = game.best(round.trick, trump, rules)
    suits = {code[0] for code in cards_in(playable(hand, round.trick, trump, style))}
    winning = dict(round.trick)[winner]
    if card[0] == trump:
        way = "follow" if led in suits else "higher" if suits == {trump} else "discard"
        return IllegalMove(f"illegal-undertrump-{way}", card=winning, suit=led)
    if trump not in suits:
        return IllegalMove("illegal-follow", suit=led)
    if winning[0] == trump:
        return IllegalMove("illegal-follow-or-overtrump", suit=led, card=winning)
    return IllegalMove("illegal-follow-or-cut", suit=led, trump=trump)


def check_deal(game: Game, players: int, deal: Deal) -> None:
    if not 0 <= deal.dealer < players:
        raise IllegalMove("deal-dealer", dealer=deal.dealer, most=players - 1)
    if len(deal.hands) != players:
        raise IllegalMove("deal-hands", count=len(deal.hands), due=players)
    for seat, hand in enumerate(deal.hands):
        if len(hand) != game.hand_size(players):
            raise IllegalMove("deal-hand-size", seat=seat, count=len(hand), due=game.hand_size(players))
    left = set(game.deck)
    for hand in (*deal.hands, deal.spare):
        for card in hand:
            if card not in left:
                if card in game.deck:
                    raise IllegalMove("deal-card-twice", card=card)
                raise IllegalMove("deal-card-unknown", value=card[:40])
            left.remove(card)
    if left:
        raise IllegalMove("deal-card-missing", card=min(left))
