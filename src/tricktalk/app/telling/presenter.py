"""One player's side of a match. It knows only what the host has sent to this seat, so it has nothing to leak."""

from collections import deque
from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from itertools import count

from tricktalk.app.effects import Quit
from tricktalk.app.features.play import endings as openings_and_endings
from tricktalk.app.intents import Past
from tricktalk.app.menus.choice import choice_menu
from tricktalk.app.panels.stack import PanelStack
from tricktalk.app.telling import beats
from tricktalk.app.telling import sounding as telling
from tricktalk.app.telling.announcer import Announcer
from tricktalk.app.telling.audience import Audience
from tricktalk.app.telling.beats import Beat, Chore, Fact
from tricktalk.app.telling.hand import arranged, playable_near
from tricktalk.app.telling.turn import Turn, objection
from tricktalk.coach.lessons import Task
from tricktalk.engine.contracts import CONTRACTS
from tricktalk.engine.events import Dealt, Declared, Event, Played, TrickTaken
from tricktalk.engine.rounds import Trick
from tricktalk.match.messages import Link, Message, Move, NextRound, Ready, Refused, Sit, Snapshot, Undo, Update
from tricktalk.narration.answers import Answers
from tricktalk.narration.narrator import Narrator

Receiver = Callable[[Message], None]

_numbers = count(1)


class Phase(Enum):
    NEW_HAND = auto()  # the player has had no turn with these cards, and has not looked along them
    WATCHING = auto()
    COLLECTING = auto()  # a full trick waits for a key
    MY_TURN = auto()  # and the player has been told so
    SENT = auto()  # the host has yet to answer


class Presenter:
    """Messages wait in an inbox, and the next is opened only when the one before has been told.

    So `view` is never ahead of the player. There is none until the first snapshot has been opened.
    """

    def __init__(
        self, audience: Audience, announcer: Announcer, panels: PanelStack, connect: Callable[[Receiver], Link]
    ) -> None:
        self._audience, self._announcer, self._panels = audience, announcer, panels
        self._inbox: deque[Message] = deque()
        self._beats: deque[Beat] = deque()
        self._offered: set[str] = set()  # the swaps that were announced this round
        self.number = next(_numbers)  # tells the drawn table that this is another match
        self.phase = Phase.NEW_HAND
        self.taken: Trick | None = None  # a full trick, until it is gathered
        self.selected: str | None = None
        self.jumps = 0  # how often the selection has moved by itself from a card that the player may have meant
        self._picked = False  # the player has moved the selection since their last move
        self._placed = False  # the selection has gone to a playable card for this turn
        self.prompt = ""  # as the turn was last announced
        self.link = connect(self.receive)

    def receive(self, message: Message) -> None:
        self._inbox.append(message)

    def sit_down(self) -> None:
        self.link.send(Sit())
        self._open_next()

    # Where things stand

    @property
    def narrator(self) -> Narrator:
        """Whatever the verbosity, a learner is told why a trick was won."""
        return self._audience.narrator(self.view.players, self.view.seat, "teaching" if self.lesson else None)

    @property
    def answers(self) -> Answers:
        return Answers(self.narrator, self.view, self.taken)

    @property
    def hand(self) -> tuple[str, ...]:
        return arranged(self.view, self._audience.settings.hand_order)

    @property
    def task(self) -> Task | None:
        return self.lesson.task if self.lesson else None

    @property
    def turn(self) -> Turn:
        return Turn(self._audience, self.answers, self.hand, self.selected, self.task if self.awaits_player else None)

    @property
    def past(self) -> Past:
        return Past(self.history, self.view.seat, self.match.level)

    @property
    def awaits_player(self) -> bool:
        return self.phase is Phase.MY_TURN and not self._beats and not self._inbox

    @property
    def turn_is_due(self) -> bool:
        """The move is the player's, but Enter would not yet play the card that the table shows."""
        return bool(self.view.legal) and self.phase in (Phase.NEW_HAND, Phase.WATCHING) and not self._placed

    @property
    def idle(self) -> bool:
        """All that has come is told."""
        return not self._beats and not self._inbox and self.phase is not Phase.COLLECTING

    # Messages from the host

    def _open_next(self) -> None:
        match self._inbox.popleft() if self._inbox else None:
            case Snapshot(why="undone") as snapshot:
                self._go_back_to(snapshot)
            case Snapshot() as snapshot:
                openings_and_endings.greet(snapshot, self._audience, self._announcer, self._panels)
                self._begin(snapshot)
            case Update() as update:
                self._follow(update)
                self._tell(self._beats.popleft())
            case Refused() as refused:
                if self.phase is Phase.SENT:
                    self.phase = Phase.WATCHING
                self._announcer.refuse(self._audience.words.problem(refused.error))

    def _begin(self, snapshot: Snapshot) -> None:
        self.match = snapshot  # for what stays the same all through the match
        self.step, self.view, self.history = snapshot.step, snapshot.view, snapshot.history
        self.lesson, self.challenge = snapshot.lesson, snapshot.challenge
        self.phase, self.taken, self._placed = Phase.NEW_HAND, None, False
        self._select_place(0)
        self._beats = deque(beats.opening(snapshot, brief=self._audience.settings.verbosity == "brief"))

    def _go_back_to(self, snapshot: Snapshot) -> None:
        _, move = self.view.moves[len(snapshot.view.moves)]
        self._panels.clear()
        self._offered.clear()
        self._announcer.wipe()
        self._announcer.say(self._audience.words("undo-done", move=self._audience.words.move(move)))
        self._begin(snapshot)
        if move in self.view.hand:
            self.selected = move
        elif move in self.view.game.swaps:
            self._beats.appendleft(Fact.HAND)

    def _follow(self, update: Update) -> None:
        hand, was_new = self.hand, self.phase is Phase.NEW_HAND
        self.step, self.view, self.lesson, self.challenge = update.step, update.view, update.lesson, update.challenge
        self.history = self.history.after(update.events)
        for event in update.events:
            self._note(event, hand)
        first, view = update.events[0], self.view
        still_new = was_new and isinstance(first, Declared) and first.seat != view.seat
        self.phase = Phase.NEW_HAND if still_new or beats.brings_new_hand(first, view) else Phase.WATCHING
        self._beats += beats.of_events(update.events, view)
        # The eye has the turn at once. The ear must first hear the cards, and then where the selection has gone.
        self._placed = False
        if view.legal and self.phase is Phase.WATCHING and not self._audience.by_ear:
            self._select_playable()
        if self.lesson and self.lesson.over:
            self._beats.append(Chore.SUM_UP)

    def _note(self, event: Event, hand_before: tuple[str, ...]) -> None:
        match event:
            case Dealt():
                self._panels.close_summary()
                self._offered.clear()
                self._select_place(0)
            case Played() | Declared() if self.view.watching:
                pass
            case Played(self.view.seat, card):
                self._select_place(hand_before.index(card))
            case Declared(self.view.seat, "six"):
                self.selected = self.view.turned
            case Declared(self.view.seat) if self.selected not in self.view.hand:
                self._select_place(0)
            case TrickTaken(trick):
                self.taken = trick

    # Telling

    def go_on(self) -> bool:
        """Tell or do the next thing. False if that must wait for the player, a bot or the host."""
        if self.phase is Phase.COLLECTING:
            return False
        if self._beats:
            self._tell(self._beats.popleft())
            return True
        if not self._inbox:
            if self.view.turn is None or self.phase in (Phase.MY_TURN, Phase.SENT):
                return False
            if self.lesson and self.lesson.over:
                return False
            if not self.view.legal:
                self.link.send(Ready(self.step))
            elif self._audience.settings.play_forced and len(self.view.legal) == 1:
                self._send(Move(self.step, self.view.legal[0]))
            else:
                self.hand_over()
                return True
        answered = bool(self._inbox)
        self._open_next()
        return answered

    def catch_up(self) -> None:
        """Tell all that is waiting, without the pauses."""
        while self._beats or self._inbox:
            if self._beats:
                self._tell(self._beats.popleft())
            else:
                self._open_next()
        if self.phase is Phase.COLLECTING:
            self.phase = Phase.WATCHING

    def _tell(self, beat: Beat) -> None:
        match beat:
            case Chore.HOLD_TRICK:
                self._hold_trick()
            case Chore.GATHER_TRICK:
                self.taken = None
                self._announcer.linger(telling.GATHER)
            case Chore.SUM_UP:
                self._sum_up()
            case Chore.DEAL_NEXT:
                self.deal_next()
            case Fact():
                telling.tell_fact(self._announcer, self.turn, beat)
            case _:
                telling.tell_event(self._announcer, self.turn, beat)

    def _hold_trick(self) -> None:
        audience = self._audience
        if audience.settings.collect == "key" and not audience.typed:
            self.phase = Phase.COLLECTING
            if audience.settings.verbosity != "brief":
                self._announcer.echo(audience.words("teach-collect"))

    def _sum_up(self) -> None:
        ending = openings_and_endings.ending(self.match, self.past, self.challenge)
        if ending.cue:
            self._announcer.cue(ending.cue)
        if not (self._audience.typed and (ending.then == "deal" or (self._audience.once and ending.then != "ask"))):
            self._panels.open_summary(ending.menu)
            return
        # With typed lines nothing waits for a key.
        panel = ending.menu(self._audience)
        for line in (panel.title, *panel.lines):
            self._announcer.say(line)
        if ending.then == "deal":
            self._beats.append(Chore.DEAL_NEXT)
        elif ending.then == "quit":
            self._announcer.request(Quit())

    # The player's turn

    def hand_over(self) -> None:
        """Tell the player that the move is theirs."""
        self.catch_up()
        self.phase = Phase.MY_TURN
        self._announcer.cue("turn")
        moved = not self._placed and self._select_playable()
        if self.task:
            self.prompt = self.turn.task_prompt()
        else:
            offers = [move for move in self.answers.offers() if move not in self._offered]
            self._offered.update(offers)
            self.prompt = self.turn.prompt(offers, moved)
        _, braille = self.turn.whole()
        self._announcer.say(self.prompt, braille)

    def _select_playable(self) -> bool:
        """Returns whether the selection had to move."""
        before = self.selected
        if before and self.view.legal and not self.view.choosing:
            self.selected = playable_near(self.hand, before, self.view)
        self.jumps += self.selected != before and (self._picked or self._audience.by_ear)
        self._placed = True
        return self.selected != before

    def open_choice(self, move: str = "") -> None:
        """On that move, or else on the selected card's suit."""
        self.catch_up()
        self.phase = Phase.MY_TURN
        start = move or (CONTRACTS[self.selected[0]].move if self.selected else "")
        self._panels.open(partial(choice_menu, self.view, self.hand, start), "choice")

    def select(self, card: str) -> None:
        self.selected, self._picked = card, True
        if self.phase is Phase.NEW_HAND:
            self.phase = Phase.WATCHING

    def _select_place(self, index: int) -> None:
        hand, self._picked = self.hand, False
        self.selected = hand[min(index, len(hand) - 1)] if hand else None

    def allows(self, move: str) -> bool:
        """If not, the player is told why."""
        words = self._audience.words
        if self.lesson and self.lesson.over:
            reason: str | None = words("learn-over")
        elif self.history.winner is not None:
            reason = words("illegal-match-over")
        elif self.phase is Phase.SENT:
            reason = words("illegal-out-of-turn")
        else:
            reason = objection(words, self.view, move, self.task)
        if reason:
            self._announcer.refuse(reason)
        return not reason

    def play(self, move: str) -> None:
        """A quick player need not wait for the telling to catch up."""
        if self.allows(move):
            request = Move(self.step, move)
            self._panels.clear()
            self.catch_up()
            self._send(request)
            self._open_next()

    def _send(self, move: Move) -> None:
        self.phase = Phase.SENT
        self.link.send(move)

    def take_back(self) -> None:
        self.link.send(Undo(past_forced=self._audience.settings.play_forced))
        self._open_next()

    def deal_next(self) -> None:
        self._panels.clear()
        self.link.send(NextRound(self.step))
        self._open_next()
