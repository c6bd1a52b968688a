"""Stepping through a finished round, trick by trick, with all hands open."""

from functools import partial

from tricktalk.app.intents import Open, Past, Review, TryAgain
from tricktalk.app.panels.panel import Item, OpenRound, Panel
from tricktalk.app.telling.audience import Audience
from tricktalk.coach import review
from tricktalk.narration import coaching
from tricktalk.narration.words import Words


def round_items(past: Past, words: Words) -> list[Item]:
    """The two ways of looking back at the last round."""
    return [
        Item(words("review-round-item"), Review(past, whole=False)),
        Item(words("step-item"), Open(partial(steps_page, past, None))),
    ]


def open_round(past: Past, audience: Audience, trick: int | None = None) -> OpenRound:
    return OpenRound(past.history, past.seat, past.narrator(audience).names, trick)


def steps_page(past: Past, trick: int | None, audience: Audience) -> Panel:
    words, told, round = audience.words, _told(past, audience), past.history.last
    labels = [(None, told.opening()), *((number, told.trick(number)) for number in range(len(round.tricks)))]
    items = tuple(
        Item(label, Open(partial(_hands, past, number)), figure=open_round(past, audience, number))
        for number, label in labels
    )
    lines = (words("step-how"),) if audience.by_ear else ()
    return Panel(
        "page", words("step-title", number=round.number), items, lines, start=0 if trick is None else trick + 1
    )


def _hands(past: Past, trick: int | None, audience: Audience) -> Panel:
    told = _told(past, audience)
    words = told.words
    hands = told.dealt() if trick is None else told.before(trick)
    again = [
        Item(words("again-instead", move=words.move(choice.move)), TryAgain(past, len(choice.view.moves)))
        for choice in review.past_choices(past.history, past.seat, past.history.last.number)
        if choice.trick == trick
    ]
    title = words("step-deal-title") if trick is None else words("step-trick-title", number=trick + 1)
    # The drawn table shows the hands of a trick, so there the list begins at what can be done.
    start = len(hands) if again and not audience.by_ear and trick is not None else 0
    return Panel("page", title, (*map(Item, hands), *again), figure=open_round(past, audience, trick), start=start)


def _told(past: Past, audience: Audience) -> coaching.OpenHands:
    history = past.history
    return coaching.OpenHands(past.narrator(audience), history.game, history.last, history.game.style(history.rules))
