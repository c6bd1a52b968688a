"""A match at the table: whose move comes next, and the telling of it one beat at a time."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import TYPE_CHECKING

from tricktalk.app.hand import arranged
from tricktalk.app.hinting import ask_for_hint
from tricktalk.app.menus.summary import sum_up
from tricktalk.app.prompts import announce_turn
from tricktalk.bots import levels, thumb
from tricktalk.engine.cards import INDEX
from tricktalk.engine.deals import draw, next_deal
from tricktalk.engine.events import Dealt, Declared, Event, Played, RoundEnded, TrickTaken
from tricktalk.engine.rounds import Trick
from tricktalk.engine.state import State
from tricktalk.engine.views import View
from tricktalk.narration.answers import Answers
from tricktalk.narration.narrator import Narrator
from tricktalk.narration.seating import PAN, place

if TYPE_CHECKING:
    from tricktalk.app.controller import App

# Seconds for the eye at normal speed. The table's animations fit within them.
DEAL, MOVE, TAKEN, GATHER = 0.9, 0.7, 0.6, 0.4

_numbers = count(1)


class Sitting:
    """A move is made, and stored, only when all before it is told. So the state is never ahead of the player."""

    app: App
    seat: int
    state: State
    view: View  # the player's
    prompted: bool  # the player has been told that the move is theirs
    teaches = False

    def __init__(
        self,
        app: App,
        state: State,
        seed: int,
        level: str,
        seat: int = 0,
        keep: Callable[[State], object] | None = None,
    ) -> None:
        self.app, self.seed, self.level, self.seat, self._keep = app, seed, level, seat, keep
        self.number = next(_numbers)
        self.beats: deque[Callable[[], object]] = deque()
        self.taken: Trick | None = None  # until it is gathered
        self.holding = False  # the trick waits for a key
        self.offered: set[str] = set()  # the swaps that were announced this round
        self.selected: str | None = None
        self.prompt_text = ""
        self.unread = True  # a new hand, which the player has had no turn with and has not looked along
        self._set(state)
        self.select_place(0)

    def _set(self, state: State) -> None:
        self.state, self.view = state, state.view(self.seat)
        self.prompted = self._asked = self.hint_asked = False
        self._thought: str | None = None

    def forget_jobs(self) -> None:
        """What was asked of the child process was dropped while another sitting had the table."""
        self._asked = self.hint_asked = False

    @property
    def narrator(self) -> Narrator:
        return self.app.narrator(self.state.players, self.seat)

    @property
    def answers(self) -> Answers:
        return Answers(self.narrator, self.view, self.taken)

    @property
    def hand(self) -> tuple[str, ...]:
        return arranged(self.view, str(self.app.settings["hand_order"]))

    @property
    def kept(self) -> bool:
        return self._keep is not None

    @property
    def awaits_player(self) -> bool:
        return self.prompted and not self.beats

    @property
    def lesson(self) -> str:
        """What a lesson asks for now."""
        return ""

    def select_place(self, index: int) -> None:
        hand = self.hand
        self.selected = hand[min(index, len(hand) - 1)] if hand else None

    def later(self, text: Callable[[], str]) -> None:
        """Queue a message. It is worded only when its time comes, in the language of that moment."""
        self.beats.append(lambda: self.app.teller.say(text()))

    # Beginning

    def begin(self, resumed: bool = False, counts: bool = True) -> None:
        """Say where things stand."""
        words, state = self.app.words, self.state
        game, level = words(f"game-{state.game.name}"), words(f"level-{self.level}")
        self.app.teller.say(words("match-resumed" if resumed else "match-begins", game=game, level=level))
        if not counts:
            self.later(lambda: self.app.words("match-uncounted"))
        if state.turn is None:
            self.beats.append(self.end_round)
            return
        if self.app.settings["verbosity"] != "brief":
            self.later(lambda: self.answers.seating())
        if state.past or self.view.tricks:
            self.later(lambda: self.answers.score())
        else:
            self.later(lambda: self.answers.limit())
        if state.round.moves:
            self._recall_round()
        else:
            self._queue([Dealt(state.round.number)])
        self._think_ahead()

    def _recall_round(self) -> None:
        self.later(lambda: self.narrator.about("dealer-is", self.view.dealer, number=self.view.number))
        if self.view.trump:
            self.later(lambda: self.answers.trump())
        self.beats.append(self.read_hand)
        if self.view.trick:
            self.later(lambda: self.app.words("table-is", cards=self.narrator.cards_down(self.view.trick)))

    def next_round(self) -> None:
        self.app.panels.clear()
        self.offered.clear()
        self.unread = True
        self._advance(*self.state.deal(next_deal(self.state, self.seed)))
        self.select_place(0)
        self.beats.popleft()()

    # Moves

    def step(self) -> bool:
        """Tell or do the next thing. False if that must wait for the player or for a bot."""
        if self.holding:
            return False
        if self.beats:
            self.beats.popleft()()
        elif self.state.turn is None or self.prompted:
            return False
        elif self.state.turn != self.seat:
            if (move := self.bot_move()) is None:
                return False
            self.make(move)
        elif self.app.settings["play_forced"] and len(self.view.legal) == 1:
            self.make(self.view.legal[0])
        else:
            self.hand_over()
        return True

    def hand_over(self) -> None:
        self.catch_up()
        self.prompted, self.unread = True, False
        self.prompt()

    def prompt(self) -> None:
        announce_turn(self)

    def hint(self) -> None:
        ask_for_hint(self)

    def objection(self, move: str) -> str | None:
        """Why the player may not make this move now."""
        words, refusal = self.app.words, self.state.refusal(self.seat, move)
        if refusal and refusal.code == "illegal-unknown":
            refusal.details["value"] = words.move(move)  # a player is told its name, and a record's reader its code
        return words.problem(refusal) if refusal else None

    def allows(self, move: str) -> bool:
        if objection := self.objection(move):
            self.app.teller.refuse(objection)
        return not objection

    def play(self, move: str) -> None:
        """The player's own move. A quick player need not wait for the telling to catch up."""
        if self.allows(move):
            self.app.panels.clear()
            self.catch_up()
            self.make(move)

    def catch_up(self) -> None:
        while self.beats:
            self.beats.popleft()()
        self.holding = False

    def make(self, move: str) -> None:
        mine, hand = self.state.turn == self.seat, self.hand
        self._advance(*self.state.play(move))
        self.unread = move in ("kitty", "trade") if mine else self.unread and move not in INDEX
        if mine and move == "six":
            self.selected = self.view.turned
        elif mine and move in INDEX:
            self.select_place(hand.index(move))
        elif mine and self.selected not in self.view.hand:
            self.select_place(0)
        self.beats.popleft()()

    def _advance(self, state: State, events: list[Event]) -> None:
        if self._keep:
            self._keep(state)
        self._set(state)
        self._queue(events)
        self._think_ahead()

    # Bots

    def bot_move(self) -> str | None:
        assert self.state.turn is not None
        view, jobs = self.state.view(self.state.turn), self.app.jobs
        if not levels.searches(self.level):
            return levels.choose(view, self.level, self._bot_seed)
        self._think_ahead()
        if self._thought is None and jobs.lost:
            return thumb.choose(view, self.level, self._bot_seed)
        if self._thought is None:
            self.app.expect_search()
        return self._thought

    @property
    def _bot_seed(self) -> int:
        """Not the match's own, from which a bot could work out the deal."""
        return draw(self.seed, "bots")

    def _think_ahead(self) -> None:
        """A bot thinks while the move before is still being told."""
        state = self.state
        if state.turn is None or state.turn == self.seat or self._asked or not levels.searches(self.level):
            return
        self._asked, view = True, state.view(state.turn)

        def thought(move: str | None) -> None:
            if state is self.state:
                self._thought = move

        if len(view.legal) == 1:
            thought(view.legal[0])
        else:
            self.app.jobs.ask(partial(levels.choose, view, self.level, self._bot_seed), thought)

    # Telling

    def _queue(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, RoundEnded):
                self.beats.append(self.end_round)
                return
            self.beats.append(partial(self._tell, event))
            match event:
                case TrickTaken(trick):
                    self.taken = trick
                    self.beats += (self._hold, self._gather)
                case Dealt() | Declared(self.seat, "kitty" | "trade"):
                    self.beats.append(self.read_hand)

    def _tell(self, event: Event) -> None:
        teller = self.app.teller
        match event:
            case Dealt():
                teller.linger(DEAL)
            case Played(seat, card):
                led = (self.taken.cards if self.taken else self.view.trick)[0][1][0]
                teller.cue("cut" if card[0] == self.view.trump != led else "card", self._pan(seat))
                teller.linger(MOVE)
            case TrickTaken(trick):
                ours = self.state.game.side(trick.winner) == self.state.game.side(self.seat)
                teller.cue("trick-won" if ours else "trick-lost", self._pan(trick.winner))
                teller.linger(TAKEN)
            case _:
                teller.linger(MOVE)
        teller.say(" ".join(self.narrator.tell(event, self.state)))

    def _pan(self, seat: int) -> float:
        return PAN[place(seat, self.state.players, self.seat)]

    def read_hand(self) -> None:
        if self.app.by_ear:
            self.app.teller.say(self.app.words("hand-is", cards=self.answers.hand(self.hand)))

    def _hold(self) -> None:
        self.holding = self.app.settings["collect"] == "key" and not self.app.typed
        if self.holding and self.app.settings["verbosity"] != "brief":
            self.app.teller.echo(self.app.words("teach-collect"))

    def _gather(self) -> None:
        self.taken = None
        self.app.teller.linger(GATHER)

    def end_round(self) -> None:
        sum_up(self)
