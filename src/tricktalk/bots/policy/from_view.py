"""A view as a position, in which every hand holds only the cards that the seat can place."""

from collections.abc import Iterator
from typing import NamedTuple

from tricktalk.bots.policy import position as p
from tricktalk.bots.policy.guess import HEARD, hear
from tricktalk.bots.policy.weights import GUESS, shipped, variant_of
from tricktalk.engine.cards import INDEX, SUIT_INDEX, SUITS, mask_of
from tricktalk.engine.contracts import CONTRACTS, contract_of
from tricktalk.engine.game import Game
from tricktalk.engine.games.schieber import BONUS_POINTS, STOECK_POINTS
from tricktalk.engine.knowledge import as_dealt, knowledge
from tricktalk.engine.rules import Rules
from tricktalk.engine.views import View

NUMBERS = (
    INDEX
    | {CONTRACTS[suit].move: p.NAME_TRUMP + 16 * SUIT_INDEX[suit] for suit in SUITS}
    | {CONTRACTS["obenabe"].move: p.NAME_OBENABE, CONTRACTS["undenufe"].move: p.NAME_UNDENUFE}
    | {"pass": p.PASS, "keep": p.KEEP, "trade": p.TRADE, "kitty": p.TRADE, "six": p.SWAP_SIX}
)


class Story(NamedTuple):
    now: list[int]
    clues: list[list[int]]  # for each choice of another seat: the position before it, and then the move


def empty_position(game: Game, players: int, rules: Rules, dealer: int, trump: str | None) -> list[int]:
    """A round before its cards are dealt."""
    naming, trading = game.choice == "trump", game.choice == "trade"
    traits = {
        p.TEAMS: game.has_teams,
        p.NAMING: naming,
        p.TRADING: trading,
        p.TURNING: game.turns_card,
        p.MARKS: game.gives_marks,
        p.SIX_CONTRACTS: "obenabe" in game.contracts,
    }
    s = [0] * p.SIZE
    s[p.TRAITS] = sum(flag for flag, has in traits.items() if has)
    s[p.PLAYERS], s[p.STYLE] = players, game.style(rules)
    s[p.MULTIPLIERS] = sum(rules.multiplier(name) << 4 * contract.code for name, contract in CONTRACTS.items())
    s[p.WEIS], s[p.STOECK], s[p.BONUS] = int(rules.weis), STOECK_POINTS * rules.stoeck, BONUS_POINTS * rules.match_bonus
    s[p.TRUMPS] = contract_of(None if naming else trump).code
    s[p.LEADER] = s[p.CHOOSER] = (dealer + 1) % players
    s[p.SEAT] = dealer if trading else s[p.LEADER]
    s[p.UNPLAYED], s[p.TRICKS_LEFT] = mask_of(game.deck), game.hand_size(players)
    s[p.BIDS_LEFT] = players if trading else int(naming)
    s[p.LED] = s[p.BEST] = s[p.FIRST_HOME] = -1
    s[p.GIVEN_TO : p.GIVEN_TO + players] = [-1] * players
    s[p.DEALT_TO : p.DEALT_TO + players + 1] = range(players + 1)
    return s


def first_position(view: View) -> list[int]:
    s = empty_position(view.game, view.players, view.rules, view.dealer, view.trump)
    s[: view.players + 1] = as_dealt(view, knowledge(view).known)
    if view.turned:
        p.turn_up(s, INDEX[view.turned])
    if view.game.has_teams:
        s[p.NEEDS : p.NEEDS + 2] = [view.rules.score_limit - score for score in view.scores]
    for seat, meld in view.shown:
        s[p.MELDED + seat] |= mask_of(meld.cards)
    return s


def step_through(view: View, s: list[int]) -> Iterator[int]:
    """Makes the view's moves in its first position, and yields each just before it is made."""
    for seat, move in view.moves:
        # Passing up the kitty is no move at the table, but it tells as much as one.
        steps = [p.KEEP] if p.kitty_on_offer(s) and (seat, "kitty") not in view.moves else []
        for step in (*steps, NUMBERS[move]):
            yield step
            p.make(s, step)


def position_of(view: View) -> list[int]:
    """The position now, without hunches."""
    s = first_position(view)
    for _ in step_through(view, s):
        pass
    return s


def retell(view: View) -> Story:
    s, clues, heard = first_position(view), [], [0] * HEARD
    hints = shipped(variant_of(view.game, view.players), GUESS)
    for move in step_through(view, s):
        if s[p.SEAT] != view.seat and move != p.SWAP_SIX:
            clues.append([*s, move])
        hear(s, move, hints, heard)
    return Story(s, clues)
