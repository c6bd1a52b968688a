"""Telling the player that the move is theirs, and the lists and questions that some moves need."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from tricktalk.app.panels import Item, Panel
from tricktalk.engine.cards import INDEX
from tricktalk.narration.words import Words, capital

if TYPE_CHECKING:
    from tricktalk.app.sitting import Sitting

SWAP_KEYS = {"six": "G", "kitty": "H", "trade": "H"}


def announce_turn(sitting: Sitting) -> None:
    """The ear has just heard the trick. A braille display has lost it, so that gets the whole."""
    app, view, answers = sitting.app, sitting.view, sitting.answers
    words, verbosity = app.words, app.settings["verbosity"]
    brief = verbosity == "brief" and not view.choosing
    offers = [move for move in answers.offers() if move not in sitting.offered]
    sitting.offered.update(offers)
    parts = [words("brief-turn") if brief else answers.turn(), *how_to_swap(sitting, offers)]
    if app.typed:
        parts += [] if brief else [_what_to_type(sitting)]
    elif view.choosing:
        parts += [] if verbosity == "brief" else [words("teach-choose")]
    else:
        # To name a card that may not be played would sound like a refusal.
        if app.by_ear and not brief and sitting.selected and sitting.selected in view.legal:
            parts.insert(1, words("sentence", text=answers.card(sitting.selected)))
        parts += [words("teach-play")] if verbosity == "teaching" else []
    app.teller.cue("turn")
    sitting.prompt_text = " ".join(parts)
    app.teller.say(sitting.prompt_text, braille=whole_turn(sitting))


def whole_turn(sitting: Sitting) -> str:
    """The turn, the trick so far and the selected card in one message."""
    answers, words = sitting.answers, sitting.app.words
    parts = [answers.turn(), *([answers.table()] if sitting.view.trick else [])]
    if sitting.lesson:
        parts.append(sitting.lesson)
    if sitting.selected and not sitting.app.typed:
        parts.append(words("turn-selected", card=answers.card(sitting.selected)))
    return " ".join([*parts, *how_to_swap(sitting, [] if sitting.lesson else answers.offers())])


def how_to_swap(sitting: Sitting, moves: list[str]) -> list[str]:
    words, turned = sitting.app.words, sitting.view.turned or ""
    return [
        words(f"type-{move}" if sitting.app.typed else f"offer-{move}", card=words.card(turned))
        for move in sorted(moves, reverse=True)
    ]


def _what_to_type(sitting: Sitting) -> str:
    words, view = sitting.app.words, sitting.view
    if view.choosing:
        return words("type-trade" if view.trump else "type-trump-or-pass" if "pass" in view.legal else "type-trump")
    cards = [card for card in sitting.hand if card in view.legal]
    if len(cards) == len(view.hand) > 1:
        return words("playable-all")
    return words("turn-playable", cards=words.listing(map(words.card, cards)))


def declarations(sitting: Sitting) -> list[str]:
    """The open moves that are not cards, as a list shows them: passing comes last."""
    return sorted((move for move in sitting.view.legal if move not in INDEX), key=lambda move: move == "pass")


def choice_label(words: Words, move: str) -> str:
    return capital(words.suit(move[-1])) if move.startswith("trump:") else words(f"choice-{move}")


def open_choice(sitting: Sitting, selected: str = "") -> None:
    def build() -> Panel:
        words, moves = sitting.app.words, declarations(sitting)
        items = tuple(Item(choice_label(words, move), partial(sitting.play, move)) for move in moves)
        title = words("choose-trade" if sitting.view.trump else "choose-trump")
        return Panel("choice", title, items, start=moves.index(selected) if selected in moves else 0)

    sitting.catch_up()
    sitting.prompted = True
    sitting.app.panels.open(build, "choice")


def ask_to_exchange(sitting: Sitting, move: str) -> None:
    """Giving up a whole hand cannot be undone."""
    if sitting.allows(move):
        words, view = sitting.app.words, sitting.view
        swapped = view.turned and sitting.seat in view.who("six")
        warnings = [words("ask-kitty-loses", card=words.card(view.turned or ""))] if swapped else []
        sitting.app.panels.ask(words(f"ask-{move}"), partial(sitting.play, move), *warnings)
