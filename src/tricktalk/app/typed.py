"""Moves as people type them."""

import unicodedata
from functools import cache
from itertools import product

from tricktalk.engine.cards import FULL_DECK, SUITS
from tricktalk.engine.games import GAMES
from tricktalk.narration.words import Words

LONGEST_LINE = 200
SYMBOLS = dict(zip(SUITS, ("♣♧", "♦♢", "♥♡", "♠♤"), strict=True))

_CODES = {move.lower(): move for game in GAMES.values() for move in (*FULL_DECK, *game.declarations)}
# Letters that Arabic writers use for one another, and the stretching stroke.
_ALIKE = str.maketrans({"ة": "ه", "ى": "ي", "ـ": None})


def squashed(text: str) -> str:
    """Without case, accents, spaces or punctuation, and with ASCII digits."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_ALIKE)
    return "".join(
        str(unicodedata.decimal(c)) if c.isdecimal() else c for c in letters if c.isalnum() or c in "♣♧♦♢♥♡♠♤"
    )


def read_move(line: str, language: str) -> str | None:
    """A code wins over the player's language, and that over English."""
    if code := _CODES.get("".join(line.lower().split())):
        return code
    text = squashed(line)
    return _CODES.get(text) or _spellings(language).get(text) or _spellings("en").get(text)


@cache
def _spellings(language: str) -> dict[str, str]:
    """A spelling that would fit two moves is left out."""
    found: dict[str, set[str]] = {}
    for spelling, move in _all_spellings(Words(language)):
        found.setdefault(spelling, set()).add(move)
    return {spelling: moves.pop() for spelling, moves in found.items() if len(moves) == 1}


def _all_spellings(words: Words) -> list[tuple[str, str]]:
    def forms(*listed: str) -> set[str]:
        return {squashed(form) for text in listed for form in text.split(",")} - {""}

    suits = {suit: forms(words.suit(suit), words(f"typed-suit-{suit}"), *SYMBOLS[suit]) for suit in SUITS}
    links, trump = forms(words("typed-of")) | {""}, forms(words("typed-trump"))
    pairs = [(squashed(words.card(card)), card) for card in FULL_DECK]
    for card in FULL_DECK:
        ranks = forms(card[1:], words.rank(card), words(f"typed-rank-{card[1:]}"))
        for rank, suit in product(ranks, suits[card[0]]):
            pairs += [(suit + rank, card), *((rank + link + suit, card) for link in links)]
    for letter, names in suits.items():
        move = f"trump:{letter}"
        pairs += [(name, move) for name in names if len(name) > 1 or name in SYMBOLS[letter]]
        pairs += [(both, move) for name, word in product(names, trump) for both in (name + word, word + name)]
    for move in ("pass", "six", "kitty", "keep", "trade"):
        pairs += [(form, move) for form in forms(words.move(move), words(f"choice-{move}"), words(f"typed-{move}"))]
    return pairs
