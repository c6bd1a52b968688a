"""Dates in words, since a screen reader says 2026-03-04 as three bare numbers."""

from datetime import date, datetime

from tricktalk.narration.words import Words


def day(words: Words, when: date, today: date) -> str:
    match (today - when).days:
        case -1:
            return words("date-tomorrow")
        case 0:
            return words("date-today")
        case 1:
            return words("date-yesterday")
    return _formatted(words, when, words("date-pattern")) if when.year == today.year else in_full(words, when)


def in_full(words: Words, when: date) -> str:
    return _formatted(words, when, words("date-pattern-with-year"))


def _formatted(words: Words, when: date, pattern: str) -> str:
    from babel.dates import format_date  # slow to import, and the main menu seldom needs it

    return format_date(when, pattern, locale=words.language)


def moment(words: Words, when: datetime, today: date) -> str:
    return words("date-at", date=day(words, when.date(), today), time=f"{when.hour}:{when.minute:02}")
