"""Moves as people type them."""

import unicodedata
from functools import cache
from itertools import product

from tricktalk.engine.cards import FULL_DECK, SUITS
from tricktalk.engine.contracts import CONTRACTS
from tricktalk.engine.games import GAMES
from tricktalk.narration.words import Words

LONGEST_LINE = 200
SYMBOLS = dict(zip(SUITS, ("♣♧", "♦♢", "♥♡", "♠♤"), strict=True))

_CODES = {move.lower(): move for game in GAMES.values() for move in (*FULL_DECK, *game.declarations)}
_SWISS_GAME = next(game for game in GAMES.values() if game.swiss)
# Letters that Arabic writers use for one another, and the stretching stroke.
_ALIKE = str.maketrans({"ة": "ه", "ى": "ي", "ـ": None})


def squashed(text: str) -> str:
    """Without case, accents, spaces or punctuation, and with ASCII digits."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_ALIKE)
    return "".join(
        str(unicodedata.decimal(c)) if c.isdecimal() else c for c in letters if c.isalnum() or c in "♣♧♦♢♥♡♠♤"
    )


def read_move(line: str, language: str, trump: str | None = None) -> str | None:
    """A code wins over the player's language, and that over English. Either deck's names will do."""
    if code := _CODES.get("".join(line.lower().split())):
        return code
    text = squashed(line)
    for rank in ("J", "9") if trump in SUITS else ():
        if _is_listed(text, f"typed-trump-{rank}", language):
            return f"{trump}{rank}"
    return _CODES.get(text) or _spellings(language).get(text) or _spellings("en").get(text)


def asks_for_weis(line: str, language: str) -> bool:
    return _is_listed(squashed(line), "typed-weis", language)


def _is_listed(text: str, message: str, language: str) -> bool:
    return text in _forms(Words(language)(message), Words()(message))


def _forms(*listed: str) -> set[str]:
    return {squashed(form) for text in listed for form in text.split(",")} - {""}


@cache
def _spellings(language: str) -> dict[str, str]:
    """A spelling that would fit two moves is left out."""
    found: dict[str, set[str]] = {}
    for spelling, move in _all_spellings(language):
        found.setdefault(spelling, set()).add(move)
    return {spelling: moves.pop() for spelling, moves in found.items() if len(moves) == 1}


def _all_spellings(language: str) -> list[tuple[str, str]]:
    words = Words(language)
    # Under, Ober and Banner are understood in every language.
    swiss, swiss_in_english = (Words(name, swiss_deck=True).at(_SWISS_GAME) for name in (language, "en"))
    suits = {
        suit: _forms(words.suit(suit), swiss.suit(suit), *SYMBOLS[suit])
        | _forms(words(f"typed-suit-{suit}"), words(f"typed-swiss-suit-{suit}"))
        for suit in SUITS
    }
    links, trump = _forms(words("typed-of")) | {""}, _forms(words("typed-trump"))
    pairs = [(squashed(deck.card(card)), card) for card in FULL_DECK for deck in (words, swiss)]
    for card in FULL_DECK:
        ranks = _forms(card[1:], words.rank(card), swiss.rank(card), words(f"typed-rank-{card[1:]}"))
        ranks |= _forms(swiss_in_english.rank(card)) - _forms(Words().rank(card))
        for rank, suit in product(ranks, suits[card[0]]):
            pairs += [(suit + rank, card), *((rank + link + suit, card) for link in links)]
    # A suit's own short name wins: "kr" is Kreuz, not König and Rosen.
    suit_names = set().union(*suits.values())
    pairs = [pair for pair in pairs if pair[0] not in suit_names]
    others = {name: _forms(name, words.contract(name), words(f"typed-{name}")) for name in ("obenabe", "undenufe")}
    for contract, forms in (suits | others).items():
        move = CONTRACTS[contract].move
        pairs += [(name, move) for name in forms if len(name) > 1 or not name.isalnum()]
        pairs += [(both, move) for name, word in product(forms, trump) for both in (name + word, word + name)]
    for move in ("pass", "six", "kitty", "keep", "trade"):
        pairs += [(form, move) for form in _forms(words.move(move), words(f"choice-{move}"), words(f"typed-{move}"))]
    return pairs
