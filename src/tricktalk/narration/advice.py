"""Hints and reasons in words. It is given codes and cards, since the coach is a layer above this one."""

from collections.abc import Sequence

from tricktalk.engine.cards import INDEX, SUITS
from tricktalk.engine.contracts import contract_named_by
from tricktalk.engine.views import View
from tricktalk.narration.coaching import amount
from tricktalk.narration.words import Words, capital

ReasonFields = tuple[str, str, int, str, tuple[int, int, int] | None, str, str]  # as in coach/reasons.py

MOST_EQUALS = 2  # more are not worth hearing


def reason(words: Words, view: View, move: str, why: ReasonFields) -> str:
    """The move, and then the plan behind it, in one sentence."""
    code, card, number, other, _, top, ground = why
    words = words.at(view.game, view.trump)
    contract = contract_named_by(move)
    suit = move[0] if move in INDEX else (contract and contract.suit) or SUITS[0]
    # A choice of trump speaks of its top trumps by the names that they would then have.
    as_trump = words.at(view.game, suit)
    pointless = move in INDEX and view.game.counts_points and not view.contract.points(move)
    text = words(
        f"reason-{code}",
        move=words.move(move),
        suit=words.suit(suit),
        card=card and words.card(card),
        cards_suit=card and words.suit(card[0]),
        top=top and words.card(top),
        other=other and words.move(other),
        jack=as_trump.rank(f"{suit}J"),
        nine=as_trump.rank(f"{suit}9"),
        count=number,
        points=words("amount-jass", count=number),
        ground=ground and words(f"ground-{ground}"),
        spend=words("spend-no-points" if pointless and ground != "partners" else "spend-card"),
    )
    return capital(text)


def odds(words: Words, view: View, move: str, seen: ReasonFields, equals: Sequence[str], close: bool = False) -> str:
    """How often something came of the move and of another, and which moves are about as good."""
    code, card, number, other, counted, *_ = seen
    ours, theirs, deals = counted or (0, 0, 0)
    words = words.at(view.game, view.trump)
    named, rival = words.move(move), words.move(other)
    if not ours and not theirs:
        told = [words("odds-same", move=named, other=rival)]
    elif code == "better":
        told = [words("odds-better", move=named, other=rival, count=ours, worse=theirs, deals=deals)]
        if close and other not in equals:
            told.append(words("odds-close"))
    else:
        worth = amount(words, view.game, number)
        event = words(f"seen-{code}", team=view.game.has_teams, amount=worth, card=card and words.card(card))
        told = [
            words("odds-seen", move=named, event=event, count=ours, deals=deals),
            words("odds-instead", other=rival, count=theirs, deals=deals),
        ]
    if len(equals) == len(view.legal) - 1 > 1:
        told.append(words("hint-all-equal"))
    elif equals and (ours or theirs):
        told.append(words("hint-equal", moves=words.listing(map(words.move, equals[:MOST_EQUALS]))))
    return " ".join(map(capital, told))
