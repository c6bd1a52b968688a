"""Sentences, and the names of cards and moves, in the player's language."""

from collections.abc import Callable, Iterable
from copy import copy
from functools import lru_cache

from fluent.runtime.types import fluent_number

from tricktalk.engine.cards import INDEX, SHORT_DECK, SUITS
from tricktalk.engine.contracts import contract_named_by
from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.game import Game
from tricktalk.engine.values import Notice
from tricktalk.narration.catalogue import catalogue
from tricktalk.options import Settings, plain_text

# What the Swiss-German deck calls by names of its own.
_SWISS_RANKS = ("10", "J", "Q")


class Words:
    """The player's language. The names of cards also depend on the game and on trump: see `at`."""

    def __init__(
        self, language: str = "en", gender: str = "masculine", card_words: str = "usual", swiss_deck: bool = False
    ) -> None:
        self.language, self._gender, self.card_words = language, gender, card_words
        self._wants_swiss_deck = swiss_deck
        self._deck, self._trump = "french", ""
        # Records and the drawn table repeat a few sentences, and making one takes longer than playing a move.
        self._say: Callable[..., str] = lru_cache(maxsize=10_000, typed=True)(self._format)
        self._variants = {("french", ""): self}  # these words by deck and trump, shared among them all

    @classmethod
    def chosen_in(cls, settings: Settings) -> "Words":
        return cls(settings.language, settings.gender, settings.card_words, settings.deck == "swiss")

    def at(self, game: Game, trump: str | None = None) -> "Words":
        """These words at a table of that game: with its deck, and in a Swiss game with the Puur and the Nell."""
        swiss_deck = self._wants_swiss_deck and game.deck is SHORT_DECK
        deck = "swiss" if swiss_deck else "swiss-french" if game.swiss else "french"
        trump = trump if trump and game.swiss else ""
        if (deck, trump) not in self._variants:
            words = self._variants[deck, trump] = copy(self)
            words._deck, words._trump = deck, trump
        return self._variants[deck, trump]

    @property
    def swiss_deck(self) -> bool:
        return self._deck == "swiss"

    def __call__(self, message: str, /, **variables: object) -> str:
        return self._say(self.language, self._deck, message, **variables)

    def _cards(self, message: str, /, **variables: object) -> str:
        return self._say("en" if self.card_words == "english" else self.language, self._deck, message, **variables)

    def _format(self, language: str, deck: str, message: str, /, **variables: object) -> str:
        """Fills in a message. Each may also use $gender, how the player likes to be addressed, and $deck."""
        source = catalogue(language, self.card_words)
        if message not in source.sources:
            source = catalogue("en")
        given = {name: _variable(value) for name, value in variables.items()}
        return source.format(message, {"gender": self._gender, "deck": deck} | given)

    def suit(self, suit: str) -> str:
        return self._cards(f"swiss-suit-{suit}" if self.swiss_deck else f"suit-{suit}")

    def contract(self, trump: str) -> str:
        """A trump suit, or one of the ways to play without one."""
        return self.suit(trump) if trump in SUITS else self._cards(f"suit-{trump}")

    def rank(self, card: str) -> str:
        rank = card[1:]
        name = self._cards(f"swiss-rank-{rank}" if self.swiss_deck and rank in _SWISS_RANKS else f"rank-{rank}")
        return self._cards(f"trump-rank-{rank}", rank=name) if card[0] == self._trump and rank in ("9", "J") else name

    def card(self, card: str) -> str:
        message = "swiss-card" if self.swiss_deck else "card"
        return self._cards(message, rank=self.rank(card), suit=self.suit(card[0]), code=card[0])

    def corner_letters(self) -> str:
        """The letters in the corners of the jack, queen, king and ace."""
        return self._cards("table-letters-swiss" if self.swiss_deck else "table-letters").replace(" ", "")

    def four_of(self, card: str) -> str:
        return self._cards(f"four-{card[1:]}")

    def move(self, move: str) -> str:
        if move in INDEX:
            return self.card(move)
        if contract := contract_named_by(move):
            return self("move-trump", suit=self.suit(contract.suit)) if contract.suit else self.contract(contract.name)
        return self(f"move-{move}")

    def number(self, number: int) -> str:
        """A number, with a word for minus, since some screen readers skip the sign."""
        return self("number-minus", number=-number) if number < 0 else str(number)

    def listing(self, items: Iterable[str]) -> str:
        """Items with commas between them."""
        return self("list-comma").join(items)

    def join(self, items: Iterable[str]) -> str:
        """Items with commas between them, and "and" before the last."""
        *first, last = list(items) or [""]
        return self("list-and", first=self.listing(first), last=last) if first else last

    def problem(self, error: TricktalkError | Notice) -> str:
        return self(error.code, **{name: self._detail(name, value) for name, value in error.details.items()})

    def _detail(self, name: str, value: object) -> object:
        if isinstance(value, TricktalkError):
            return self.problem(value)
        if isinstance(value, int | float):
            return value
        text = plain_text(str(value), 1000)
        if name in ("card", "move") and text in INDEX:
            return self.card(text)
        if name in ("suit", "trump"):
            return self.suit(text)
        return self(f"game-{text}") if name == "game" else text


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def ends_in_number(text: str) -> bool:
    """Then a word must come before the next number, or a listener would hear the two as one."""
    return text.rstrip(" .,:;!?)")[-1:].isdigit()


def _variable(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        # A thousands separator is one more thing to hear, and one more braille cell.
        return fluent_number(value, useGrouping=False)
    return str(value)
