"""What an eye keeps at a glance and an ear must ask for: the earlier tricks, who is out of what, and signals."""

from collections.abc import Iterable

from tricktalk.engine.cards import INDEX, mask_of
from tricktalk.engine.knowledge import knowledge
from tricktalk.engine.signals import standing_signals
from tricktalk.engine.views import View
from tricktalk.narration.hands import SUIT_ORDER
from tricktalk.narration.narrator import Narrator


def earlier_trick(narrator: Narrator, view: View, back: int) -> str:
    """The last trick, or the one so many before it. Going further back gives the first trick again."""
    words = narrator.words
    if not view.tricks:
        return words("last-none")
    number = max(len(view.tricks) - back, 1)
    told = narrator.past_trick(view.game, view.tricks[number - 1])
    if not back:
        return told
    return words("last-first", told=told) if number == 1 else words("last-numbered", number=number, told=told)


def shown_by_play(narrator: Narrator, view: View, signalling: Iterable[int]) -> str:
    words, known, lines = narrator.words, knowledge(view), []
    for step in range(0 if view.watching else 1, view.players):
        seat = (view.seat + step) % view.players
        lacks = [_lack(narrator, view, suit, known.missing[seat], known.outstanding) for suit in SUIT_ORDER]
        if any(lacks):
            lines.append(words("known-seat", name=narrator.names[seat], lacks=words.listing(filter(None, lacks))))
    for seat in signalling:
        if signals := standing_signals(view, seat):
            wishes = (
                words("known-wanted" if wanted else "known-unwanted", suit=words.suit(suit)) for suit, wanted in signals
            )
            lines.append(words("known-signals", name=narrator.names[seat], wishes=words.listing(wishes)))
    return " ".join(lines) or words("known-nothing")


def _lack(narrator: Narrator, view: View, suit: str, missing: int, outstanding: int) -> str:
    cards = mask_of(card for card in view.game.deck if card[0] == suit)
    may_hold = cards & outstanding & ~missing
    if not cards & missing:
        return ""
    if suit != view.trump:
        return narrator.words("known-no-suit", suit=narrator.words.suit(suit))
    if not may_hold:
        return narrator.words("known-no-trumps")
    # The jack need not follow under the Swiss card play. Otherwise the seat has had to undertrump.
    return narrator.words("known-only-jack" if may_hold == 1 << INDEX[f"{suit}J"] else "known-low-trumps")
