"""Hints and reasons in words. It is given codes and cards, since the coach is a layer above this one."""

from collections.abc import Sequence

from tricktalk.engine.views import View
from tricktalk.narration.coaching import amount
from tricktalk.narration.words import Words, capital

ReasonFields = tuple[str, str, int, str, tuple[int, int, int] | None]  # as in coach/reasons.py

MOST_EQUALS = 2  # more are not worth hearing


def reason(words: Words, view: View, move: str, why: ReasonFields, exception: bool = False) -> str:
    code, card, number, other, odds = why
    words = words.at(view.game, view.trump)
    # A choice of trump speaks of its top trumps by the names that they would then have.
    named = words.at(view.game, card[0]) if view.deciding == "trump" and card else words
    details = {
        "card": card and named.card(card),
        "jack": card and named.rank(f"{card[0]}J"),
        "nine": card and named.rank(f"{card[0]}9"),
        "count": number,
        "other": other and words.move(other),
    }
    advice = words("hint-exception", move=words.move(move)) if exception else words.move(move)
    if odds is None:
        return capital(words(f"reason-{code}", move=advice, **details))
    event = words(f"seen-{code}", team=view.game.has_teams, amount=amount(words, view.game, number), **details)
    often = words("reason-seen", move=advice, event=event, count=odds[0], deals=odds[2])
    return f"{capital(often)} {capital(words('seen-instead', other=details['other'], count=odds[1], deals=odds[2]))}"


def hint(words: Words, view: View, move: str, why: ReasonFields, equals: Sequence[str], exception: bool) -> str:
    words = words.at(view.game, view.trump)
    text = reason(words, view, move, why, exception)
    if len(equals) == len(view.legal) - 1 > 1:
        return f"{text} {words('hint-all-equal')}"
    listed = words.listing(map(words.move, equals[:MOST_EQUALS]))
    return f"{text} {words('hint-equal', moves=listed)}" if equals else text
