"""Making a move: the list of trumps, the moves that have keys of their own, and taking one back."""

from functools import partial

from tricktalk.app.controller import App
from tricktalk.app.features.play.questions import tell_turn
from tricktalk.app.panels.panel import Item, Panel
from tricktalk.app.telling.presenter import Phase, Presenter
from tricktalk.app.telling.turn import declarations
from tricktalk.engine.contracts import CONTRACTS, contract_named_by
from tricktalk.match.messages import Undo
from tricktalk.narration.hands import holding
from tricktalk.narration.words import Words, capital


def play(app: App, move: str) -> None:
    view = app.presenter.view if app.presenter else None
    if view and view.watching:
        app.refuse("own-watches")
    elif app.friends and app.visit is app.friends and view and view.turn is not None and not view.legal:
        app.announcer.begin_refusal()
        tell_turn(app)
    elif app.visit:
        app.visit.play(move)


def open_choice(app: App, presenter: Presenter, move: str = "") -> None:
    """What is decided before play: trump, or keep and trade. It opens on that move, or on the selected card's suit."""
    presenter.catch_up()
    presenter.phase = Phase.MY_TURN
    app.opens(_choice_menu, presenter, move or (CONTRACTS[presenter.selected[0]].move if presenter.selected else ""))()


def choice_label(words: Words, move: str) -> str:
    contract = contract_named_by(move)
    return capital(words.contract(contract.name)) if contract else words(f"choice-{move}")


def _choice_menu(app: App, presenter: Presenter, selected: str) -> Panel:
    words, view, items = app.words, presenter.view, []
    moves = declarations(view)
    for move in moves:
        label, contract = choice_label(words, move), contract_named_by(move)
        if contract and max(view.rules.multipliers) > 1:
            label = words.listing([label, words("times", multiplier=view.rules.multiplier(contract.name))])
        held = holding(words, view, presenter.hand, contract) if contract else ""
        items.append(Item(label, partial(play, app, move), held))
    title = words("choose-trade" if view.trump else "choose-trump")
    return Panel("choice", title, tuple(items), start=moves.index(selected) if selected in moves else 0, name="choice")


def trump(app: App, presenter: Presenter) -> None:
    view = presenter.view
    if view.choosing and not view.trump and app.panels.kind in (None, "choice"):
        open_choice(app, presenter)
    else:
        app.announcer.answer(presenter.answers.trump())


def swap_six(app: App, presenter: Presenter) -> None:
    if "six" not in presenter.view.game.declarations:
        app.refuse("only-apple-swaps")
    elif _may_move(app, presenter):
        play(app, "six")


def take_spare_hand(app: App, presenter: Presenter) -> None:
    move = presenter.view.game.hand_swap
    if move is None:
        app.refuse("no-kitty-in-jass")
    elif _may_move(app, presenter):
        ask_to_exchange(app, presenter, move)


def ask_to_exchange(app: App, presenter: Presenter, move: str) -> None:
    """A whole hand is given up, so it asks first."""
    if presenter.allows(move):
        words, view = app.words, presenter.view
        warnings = []
        if view.turned and view.seat in view.who("six"):
            warnings.append(words("ask-kitty-loses", card=words.card(view.turned)))
        app.panels.ask(words(f"ask-{move}"), partial(play, app, move), *warnings)


def may_take_back(presenter: Presenter) -> bool:
    view = presenter.view
    return presenter.match.may_undo and view.winner is None and any(seat == view.seat for seat, _ in view.moves)


def takes_back_unasked(presenter: Presenter) -> bool:
    """It asks only while the match still counts."""
    return not presenter.match.counts


def take_back(app: App, presenter: Presenter) -> None:
    """If there is nothing to take back, the room says why."""
    if not (app.visit and _may_move(app, presenter)):
        return
    undo = partial(app.visit.ask, Undo(past_forced=app.settings.play_forced))
    if may_take_back(presenter) and not takes_back_unasked(presenter):
        app.panels.ask(app.words("ask-undo"), undo, app.words("ask-undo-uncounted"))
    else:
        undo()


def _may_move(app: App, presenter: Presenter) -> bool:
    """No move is made or taken back behind a menu. The menu of actions names these keys, so it gives way to them."""
    app.panels.pop_all("actions")
    kind = app.panels.kind
    if kind in (None, "choice") or (kind == "summary" and presenter.view.turn is None):
        return True
    if kind == "summary":  # before or after a lesson
        app.locate()
    else:
        app.refuse("close-menu-first")
    return False
