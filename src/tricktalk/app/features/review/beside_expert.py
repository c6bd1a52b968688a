"""A deal of the challenge as the expert played it, trick by trick beside the player's own play."""

from collections.abc import Sequence

from tricktalk.app.controller import App
from tricktalk.app.panels.panel import Item, OpenRound, Panel
from tricktalk.app.telling.audience import Past
from tricktalk.engine.cards import INDEX
from tricktalk.engine.history import History
from tricktalk.match.challenge import as_the_expert_played
from tricktalk.narration.coaching import OpenHands
from tricktalk.narration.narrator import Narrator
from tricktalk.narration.words import capital

ExpertMoves = Sequence[tuple[str, ...]]  # by deal


def deal_items(app: App, past: Past, moves: ExpertMoves, labels: dict[int, str]) -> list[Item]:
    """An item for each of these deals, by number. It leads to the expert's play, if that was kept."""
    items = []
    for number, label in labels.items():
        is_kept = number <= min(len(moves), len(past.history.rounds))
        theirs = as_the_expert_played(past.history, number, moves[number - 1]) if is_kept else None
        items.append(Item(label, app.opens(_page, past.up_to(number), theirs) if theirs else None))
    return items


def _page(app: App, past: Past, theirs: History) -> Panel:
    """It opens where the two part."""
    ours, game, words = past.history, past.history.game, app.words
    own, style = past.narrator(app.audience), game.style(ours.rules)
    names = tuple(capital(words("level-expert")) if seat == past.seat else name for seat, name in enumerate(own.names))
    expert = Narrator(own.words, names, None, clockwise=own.clockwise)
    told = OpenHands(own, game, ours.last, style), OpenHands(expert, game, theirs.last, style)
    items, parted = [], []
    for trick in (None, *range(len(ours.last.tricks))):
        step = words("step-deal-title") if trick is None else words("step-trick-title", number=trick + 1)
        mine, experts = (one.opening() if trick is None else one.cards_of(trick) for one in told)
        figure = OpenRound(ours, past.seat, own.names, trick)
        if _part(ours, trick) == _part(theirs, trick):
            items.append(Item(words("beside-same", step=step, play=mine), figure=figure))
        else:
            parted.append(len(items))
            items.append(Item(words("beside-own", step=step, play=mine), figure=figure))
            items.append(
                Item(words("beside-expert", step=step, play=experts), figure=OpenRound(theirs, past.seat, names, trick))
            )
    return Panel("page", words("beside-title", number=ours.last.number), tuple(items), start=min(parted, default=0))


def _part(history: History, trick: int | None) -> object:
    round = history.last
    return [move for move in round.moves if move[1] not in INDEX] if trick is None else round.tricks[trick].cards
