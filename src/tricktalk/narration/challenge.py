"""The day's challenge in words. Results come by deal: the player's own, and the expert's with the same cards."""

from collections.abc import Sequence
from datetime import date

from tricktalk.engine.game import Game
from tricktalk.narration import dates
from tricktalk.narration.words import Words


def _amount(words: Words, game: Game, count: int) -> str:
    amount = words(f"challenge-{game.unit}", count=abs(count))
    return words("number-minus", number=amount) if count < 0 else amount


def comparison(words: Words, game: Game, own: int, expert: int) -> str:
    return words("challenge-against", own=_amount(words, game, own), expert=words.number(expert))


def by_deal(words: Words, game: Game, own: Sequence[int], expert: Sequence[int]) -> list[str]:
    return [
        words("challenge-deal", number=number, result=comparison(words, game, mine, theirs))
        for number, (mine, theirs) in enumerate(zip(own, expert, strict=True), 1)
    ]


def verdict(words: Words, own: Sequence[int], expert: Sequence[int]) -> str:
    lead = sum(own) - sum(expert)
    return words("challenge-won" if lead > 0 else "challenge-lost" if lead < 0 else "challenge-level")


def line_to_share(words: Words, game: Game, day: date, own: Sequence[int], expert: Sequence[int]) -> str:
    """The result in a line for friends. It names no card, so it spoils nothing for those who have yet to play."""
    leads = [mine - theirs for mine, theirs in zip(own, expert, strict=True)]
    deals = words.listing(
        words("challenge-ahead" if n > 0 else "challenge-behind" if n else "challenge-even") for n in leads
    )
    return words(
        "challenge-shared",
        game=words(f"game-{game.name}"),
        date=dates.in_full(words, day),
        own=_amount(words, game, sum(own)),
        expert=words.number(sum(expert)),
        deals=deals,
    )
