"""The list for what is decided before play: trump, or keep and trade."""

from collections.abc import Sequence

from tricktalk.app.intents import Play
from tricktalk.app.panels.panel import Item, Panel
from tricktalk.app.telling.audience import Audience
from tricktalk.app.telling.turn import declarations
from tricktalk.engine.contracts import contract_named_by
from tricktalk.engine.views import View
from tricktalk.narration.hands import holding
from tricktalk.narration.words import Words, capital


def choice_label(words: Words, move: str) -> str:
    contract = contract_named_by(move)
    return capital(words.contract(contract.name)) if contract else words(f"choice-{move}")


def choice_menu(view: View, hand: Sequence[str], selected: str, audience: Audience) -> Panel:
    words, moves = audience.words, declarations(view)
    items = tuple(_item(words, view, hand, move) for move in moves)
    title = words("choose-trade" if view.trump else "choose-trump")
    return Panel("choice", title, items, start=moves.index(selected) if selected in moves else 0)


def _item(words: Words, view: View, hand: Sequence[str], move: str) -> Item:
    label, contract = choice_label(words, move), contract_named_by(move)
    if contract is None:
        return Item(label, Play(move))
    if max(view.rules.multipliers) > 1:
        label = words.listing([label, words("times", multiplier=view.rules.multiplier(contract.name))])
    return Item(label, Play(move), holding(words, view, hand, contract))
