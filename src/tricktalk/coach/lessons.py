"""A lesson: a prepared deal, the bots' moves, and tasks for the player, who sits in seat 0."""

from typing import Literal, NamedTuple

from tricktalk.coach.outlook import Outlook
from tricktalk.coach.reasons import Reason
from tricktalk.engine.cards import INDEX
from tricktalk.engine.rounds import Deal
from tricktalk.engine.state import State, setup
from tricktalk.engine.views import View


class Task(NamedTuple):
    """A move for the player to find. A wrong card is explained by its `aim`, or else by the task's own answer."""

    name: str
    good: str  # the moves that are accepted, the best first
    tip: str = ""  # the key that is taught with it
    aim: Literal["win", "give", "spare"] | None = None

    @property
    def best(self) -> str:
        return self.good.split()[0]

    @property
    def for_card(self) -> bool:
        return self.best in INDEX

    def accepts(self, move: str) -> bool:
        return move in self.good.split()

    def fault(self, view: View, move: str) -> Reason | None:
        """What is wrong with a legal move."""
        if self.accepts(move):
            return None
        if move not in INDEX:
            return Reason("not-now" if self.for_card else "own")
        look = Outlook(view)
        if self.aim == "win" and not look.leads(move):
            return Reason("too-low" if move[0] in (view.suit_led, view.trump) else "other-suit", look.best)
        if self.aim == "give":
            return Reason("gives-less")
        return Reason("gives-away", number=look.points(move)) if self.aim == "spare" else Reason("own")


class Lesson(NamedTuple):
    """A prepared round. Hands are filled up from the rest of the deck. Without a script it is played freely."""

    name: str
    game: str
    dealer: int
    hands: tuple[str, ...]
    script: tuple[str | Task, ...] = ()  # a string is one or more moves of the bots
    untold: str = ""  # moves that are made before the lesson begins
    turned: str = ""
    before_trumps: bool = False  # trump is not explained yet, and so is not named
    number: int = 1  # of the round, which in Nines decides trump

    @property
    def steps(self) -> list[str | Task]:
        """A bot's move or a task for each move of the round, from its first."""
        parts = (self.untold, *self.script)
        return [step for part in parts for step in (part.split() if isinstance(part, str) else [part])]

    def start(self) -> State:
        game, players, rules = setup(self.game, len(self.hands))
        named, size = " ".join((*self.hands, self.turned)).split(), game.hand_size(players)
        rest = (card for card in game.deck if card not in named)
        hands = tuple((*hand, *(next(rest) for _ in range(size - len(hand)))) for hand in map(str.split, self.hands))
        deal = Deal(self.dealer, hands, (*self.turned.split(), *rest))
        state = State.start(game, players, rules, deal, self.number)
        for move in self.untold.split():
            state, _ = state.play(move)
        return state
