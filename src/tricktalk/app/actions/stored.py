"""Looking at stored matches and statistics, sharing a result, and deleting them."""

from tricktalk.app.controller import App
from tricktalk.app.features.review.sheets import open_sheet
from tricktalk.app.intents import LookBack, Past, Review
from tricktalk.app.panels.panel import Intent
from tricktalk.match import solo
from tricktalk.narration.vowels import unvowelled


def look_back(app: App, asked: LookBack) -> Intent | None:
    saved = app.matches.load(asked.match)
    if saved is None:
        return None
    snapshot = solo.resumed(app.store, saved).snapshot(saved.seat)
    past = Past(snapshot.history, saved.seat, snapshot.level)
    if asked.how == "review":
        return Review(past, whole=True)
    return open_sheet(past, snapshot.view, stepping=asked.how == "steps")


def share(app: App, text: str) -> None:
    from tricktalk.app.features import clipboard

    copied = clipboard.copy(unvowelled(text), app.announcer)
    app.announcer.say(app.words("challenge-copied" if copied else "challenge-not-copied", text=text))


def discard(app: App, match: int) -> None:
    app.store.discard(match)
    _close_with(app, app.words("stored-deleted"))


def reset_statistics(app: App) -> None:
    app.store.reset_statistics()
    _close_with(app, app.words("statistics-were-reset"))


def _close_with(app: App, news: str) -> None:
    app.panels.pop()
    app.announcer.say(news)
    app.locate()
