"""Where a friend is, and what the two have played, in words."""

from collections.abc import Iterable
from datetime import date, datetime

from msgspec.structs import astuple

from tricktalk.match.company import Together
from tricktalk.narration import dates
from tricktalk.narration.rating import briefly
from tricktalk.narration.words import Words
from tricktalk.net.address_book import Friend, GameRating
from tricktalk.net.friend_lines import Status


def whereabouts(words: Words, friend: Friend, status: Status | None) -> str:
    if friend.answer != "yes":
        return words("status-no-friend")
    if status is None and not friend.seen:
        return words("status-no-answer")
    if status is None:
        return words("status-away", date=dates.moment(words, datetime.fromtimestamp(friend.seen), date.today()))
    doing = status.doing
    if doing.game is None or doing.what == "nothing":
        return words("status-here")
    sentence = "status-open-match" if doing.what == "open-table" and doing.under_way else f"status-{doing.what}"
    return words(sentence, game=words(f"game-{doing.game.name}"), count=doing.free_seats)


def record_lines(words: Words, name: str, record: Together) -> list[str]:
    lines = []
    if record.played_with:
        lines.append(words("together-with", count=record.played_with, won=record.won_with))
    if record.played_against:
        facts = {"count": record.played_against, "won": record.won_against, "lost": record.lost_against}
        lines.append(words("together-against", name=name, **facts))
    return lines or [words("together-none")]


def rating_lines(words: Words, name: str, ratings: Iterable[GameRating]) -> list[str]:
    return [
        words("rating-of", name=name, game=words(f"game-{game}"), rating=briefly(words, rating, is_provisional))
        for game, rating, is_provisional in map(astuple, ratings)
    ]
