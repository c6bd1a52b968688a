"""Stepping through a finished round, trick by trick, with all hands open."""

from functools import partial

from tricktalk.app.controller import App
from tricktalk.app.features.play.start import try_again
from tricktalk.app.panels.panel import Item, OpenRound, Panel
from tricktalk.app.telling.audience import Past
from tricktalk.coach import review
from tricktalk.narration import coaching


def open_round(app: App, past: Past, trick: int | None = None) -> OpenRound:
    return OpenRound(past.history, past.seat, past.narrator(app.audience).names, trick)


def steps_page(app: App, past: Past, trick: int | None) -> Panel:
    words, told, round = app.words, _told(app, past), past.history.last
    labels = [(None, told.opening()), *((number, told.trick(number)) for number in range(len(round.tricks)))]
    items = tuple(
        Item(label, app.opens(_hands, past, number), figure=open_round(app, past, number)) for number, label in labels
    )
    lines = (words("step-how"),) if app.audience.by_ear else ()
    return Panel(
        "page", words("step-title", number=round.number), items, lines, start=0 if trick is None else trick + 1
    )


def _hands(app: App, past: Past, trick: int | None) -> Panel:
    told = _told(app, past)
    words = told.words
    hands = told.dealt() if trick is None else told.before(trick)
    again = [
        Item(
            words("again-instead", move=words.move(choice.move)), partial(try_again, app, past, len(choice.view.moves))
        )
        for choice in review.past_choices(past.history, past.seat, past.history.last.number)
        if choice.trick == trick
    ]
    title = words("step-deal-title") if trick is None else words("step-trick-title", number=trick + 1)
    # The drawn table shows the hands of a trick, so there the list begins at what can be done.
    start = len(hands) if again and not app.audience.by_ear and trick is not None else 0
    return Panel("page", title, (*map(Item, hands), *again), figure=open_round(app, past, trick), start=start)


def _told(app: App, past: Past) -> coaching.OpenHands:
    history = past.history
    return coaching.OpenHands(
        past.narrator(app.audience), history.game, history.last, history.game.style(history.rules)
    )
