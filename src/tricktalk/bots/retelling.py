"""A view as a position, in which every hand holds only the cards that the seat can place."""

from typing import NamedTuple

from tricktalk.bots import position as p
from tricktalk.engine.cards import INDEX, NO_TRUMP, SUIT_INDEX, SUITS, cards_in
from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.knowledge import knowledge
from tricktalk.engine.views import View

GAME_NUMBERS = {"jass": p.JASS, "apple": p.APPLE, "nines": p.NINES}
NUMBERS = (
    INDEX
    | {f"trump:{suit}": p.NAME_TRUMP + 16 * SUIT_INDEX[suit] for suit in SUITS}
    | {"pass": p.PASS, "keep": p.KEEP, "trade": p.TRADE, "kitty": p.TRADE, "six": p.SWAP_SIX}
)


class Story(NamedTuple):
    now: list[int]
    clues: list[list[int]]  # for each choice of another seat: the position before it, and then the move


def retell(view: View) -> Story:
    game, trump = GAME_NUMBERS[view.game.name], SUIT_INDEX[view.trump or NO_TRUMP]
    s, clues = [0] * p.SIZE, []
    first_trump, turned = p.NONE if game == p.JASS else trump, INDEX[view.turned] if view.turned else 0
    p.begin(s, game, view.players, view.game.style(view.rules), view.dealer, first_trump, turned)
    s[: view.players + 1] = as_dealt(view, knowledge(view).known)
    if game == p.JASS:
        s[p.NEEDS : p.NEEDS + 2] = [view.rules.score_limit - score for score in view.scores]
    for seat, move in view.moves:
        # Passing up the kitty is no move at the table, but it tells as much as one.
        steps = [p.KEEP] if p.kitty_on_offer(s) and (seat, "kitty") not in view.moves else []
        for step in (*steps, NUMBERS[move]):
            if seat != view.seat and step != p.SWAP_SIX:
                clues.append([*s, step])
            p.make(s, step)
    return Story(s, clues)


def as_dealt(view: View, held: tuple[int, ...]) -> list[int]:
    """Where the cards that the holders have now, and those played, were at the deal."""
    hands = list(held)
    for seat, move in reversed(view.moves):
        if move in INDEX:
            hands[seat] |= 1 << INDEX[move]
        elif move in ("trade", "kitty"):
            hands[seat], hands[-1] = hands[-1], hands[seat]
        elif move == "six" and view.turned:
            swapped = 1 << INDEX[view.turned] | 1 << INDEX[f"{view.trump}6"]
            hands[seat], hands[-1] = hands[seat] ^ swapped, hands[-1] ^ swapped
    return hands


def place_unseen(view: View) -> list[int]:
    """One way in which the unseen cards may lie, by holder."""
    unseen, known, missing, _ = knowledge(view)
    room = [view.held(seat) - known[seat].bit_count() for seat in range(view.players)]
    room.append(unseen.bit_count() - sum(room))
    barred = (*missing, 0)
    held: list[list[int]] = [[] for _ in room]

    def place(card: int, tried: set[int]) -> bool:
        """Find room for a card, if need be by moving others on."""
        for holder in sorted(range(len(room)), key=lambda holder: len(held[holder]) - room[holder]):
            if holder not in tried and not barred[holder] >> card & 1:
                tried.add(holder)
                if len(held[holder]) < room[holder]:
                    held[holder].append(card)
                    return True
                for at, other in enumerate(held[holder]):
                    if place(other, tried):
                        held[holder][at] = card
                        return True
        return False

    if min(room) < 0 or not all(place(INDEX[card], set()) for card in cards_in(unseen)):
        raise TricktalkError("view-impossible")
    return [sum(1 << card for card in cards) for cards in held]
