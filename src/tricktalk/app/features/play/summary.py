"""The end of a round, of a match, and of a second try."""

from tricktalk.app.features.review.sheets import open_sheet
from tricktalk.app.features.review.steps import open_round, round_items
from tricktalk.app.intents import DealNext, EndTry, MainMenu, Past, Rematch, Review, TryOnceMore
from tricktalk.app.panels.panel import Item, Panel
from tricktalk.app.telling.audience import Audience
from tricktalk.engine.rounds import Scores
from tricktalk.narration.standing import Outcome


def cue(past: Past) -> str | None:
    history, side = past.history, past.history.game.side(past.seat)
    if history.winner is not None:
        return "match-won" if history.winner == side else "match-lost"
    if history.game.unit == "marks" and (mark := history.game.changes(history.last.points)[side]):
        return "putz" if mark > 0 else "apple"
    return None


def summary(past: Past, audience: Audience) -> Panel:
    words, history = audience.words, past.history
    outcome = Outcome(past.narrator(audience), history, past.seat)
    review, step = round_items(past, words)
    if history.winner is None:
        first, closed = Item(words("summary-next"), DealNext(), key=words("key-enter")), None
    else:
        first, closed = Item(words("command-rematch"), Rematch(), key="N"), MainMenu()
        review = Item(words("review-match-item"), Review(past, whole=True))
    lines, details = outcome.headline(), []
    if audience.typed:
        lines += outcome.details()
    elif audience.by_ear:
        # The arrows read them, and Enter goes on to the next round from any of them.
        details = [Item(line, None if closed else DealNext()) for line in outcome.details()]
    sheet = Item(words("command-sheet"), open_sheet(past))
    items = (first, *details, review, step, sheet, Item(words("command-menu"), MainMenu()))
    figure, remarks = open_round(past, audience), tuple(outcome.remarks())
    return Panel("summary", outcome.title(), items, tuple(lines), figure, closed=closed, drawn_lines=remarks)


def comparison(past: Past, first_try: Scores, audience: Audience) -> Panel:
    words, history = audience.words, past.history
    narrator = past.narrator(audience)
    lines = (
        words("again-now", points=narrator.points(history.game, history.last.points)),
        words("again-before", points=narrator.points(history.game, first_try)),
    )
    items = (
        Item(words("command-return"), EndTry()),
        Item(words("again-once-more"), TryOnceMore()),
        *round_items(past, words),
        Item(words("command-menu"), MainMenu()),
    )
    title = words("round-over", number=history.last.number)
    return Panel("summary", title, items, lines, open_round(past, audience), closed=EndTry())
