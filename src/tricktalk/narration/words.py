"""Sentences, and the names of cards and moves, in the player's language."""

from collections.abc import Iterable

from fluent.runtime.types import fluent_number

from tricktalk.engine.cards import INDEX
from tricktalk.engine.errors import TricktalkError
from tricktalk.narration.catalogue import catalogue
from tricktalk.options import Settings, plain_text


class Words:
    def __init__(self, language: str = "en", gender: str = "masculine", english_cards: bool = False) -> None:
        self.language, self._gender = language, gender
        self._cards = Words() if english_cards and language != "en" else self

    @classmethod
    def chosen_in(cls, settings: Settings) -> "Words":
        return cls(str(settings["language"]), str(settings["gender"]), bool(settings["english_cards"]))

    def __call__(self, message: str, /, **variables: object) -> str:
        """Every message may also use $gender: how the player likes to be addressed."""
        source = catalogue(self.language)
        if message not in source.sources:
            source = catalogue("en")
        return source.format(message, {"gender": self._gender} | {k: _variable(v) for k, v in variables.items()})

    def suit(self, suit: str) -> str:
        return self._cards(f"suit-{suit}")

    def rank(self, card: str) -> str:
        return self._cards(f"rank-{card[1:]}")

    def card(self, card: str) -> str:
        return self._cards("card", rank=self.rank(card), suit=self.suit(card[0]), code=card[0])

    def move(self, move: str) -> str:
        if move in INDEX:
            return self.card(move)
        if move.startswith("trump:"):
            return self("move-trump", suit=self.suit(move[-1]))
        return self(f"move-{move}")

    def listing(self, items: Iterable[str]) -> str:
        """Items with commas between them."""
        return self("list-comma").join(items)

    def join(self, items: Iterable[str]) -> str:
        """Items with commas between them, and "and" before the last."""
        *first, last = list(items) or [""]
        return self("list-and", first=self.listing(first), last=last) if first else last

    def problem(self, error: TricktalkError) -> str:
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


def _variable(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        # A thousands separator is one more thing to hear, and one more braille cell.
        return fluent_number(value, useGrouping=False)
    return str(value)
