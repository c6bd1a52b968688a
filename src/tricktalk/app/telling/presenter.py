"""One match as far as it has been told to one seat. It has only what the room sent, so it has nothing to leak."""

from collections import deque
from collections.abc import Callable
from enum import Enum, auto
from itertools import count

from tricktalk.app.telling import beats
from tricktalk.app.telling.announcer import Announcer
from tricktalk.app.telling.audience import Audience, Past
from tricktalk.app.telling.beats import Beat, Chore, Fact
from tricktalk.app.telling.hand import Selection, arranged
from tricktalk.app.telling.turn import Turn, objection
from tricktalk.coach.hints import Hint
from tricktalk.coach.lessons import Task
from tricktalk.engine.events import Dealt, Declared, Event, Played, StoeckClaimed, TrickTaken, WeisShown
from tricktalk.engine.rounds import Trick
from tricktalk.match.messages import Refused, Snapshot, Update
from tricktalk.narration.answers import Answers
from tricktalk.narration.detail import FOR_LEARNERS
from tricktalk.narration.narrator import Narrator

_numbers = count(1)


class Phase(Enum):
    NEW_HAND = auto()  # the player has had no turn with these cards, and has not looked along them
    WATCHING = auto()
    COLLECTING = auto()  # a full trick waits for a key
    MY_TURN = auto()  # and the player has been told so
    SENT = auto()  # the room has yet to answer


class Presenter:
    """The visit opens a message only when the one before has been told, so `view` is never ahead of the player."""

    def __init__(
        self,
        audience: Audience,
        announcer: Announcer,
        snapshot: Snapshot,
        sum_up: Callable[[], object],
        needs_goal: bool = False,
    ) -> None:
        self._audience, self._announcer, self._sum_up = audience, announcer, sum_up
        self._beats: deque[Beat] = deque()
        self._offered: set[str] = set()  # the swaps that were announced this round
        self.number = next(_numbers)  # tells the drawn table that this is another match
        self.phase = Phase.NEW_HAND
        self.taken: Trick | None = None  # a full trick, until it is gathered
        self._selection = Selection()
        self.jumps = 0  # how often the selection has moved by itself from a card that the player may have meant
        self._placed = False  # the selection has gone to a playable card for this turn
        self._known_card: str | None = None  # the one just sent, if it needs no saying back
        self._is_first_turn, self._has_held_trick = True, False  # The first of each is told at more length.
        self.prompt = ""  # as the turn was last announced
        self.explained: set[int] = set()  # the places among the moves that Y has told of, in this row of presses
        self.answer: str | None = None  # to a puzzle
        self.hinted: tuple[int, Hint] | None = None  # with its step, until its odds have been told
        self._begin(snapshot, needs_goal)

    # Where things stand

    @property
    def narrator(self) -> Narrator:
        """Whatever the verbosity, a learner is told why a trick was won."""
        return self._audience.narrator(self.view.players, self.view.seat, FOR_LEARNERS if self.lesson else None)

    @property
    def answers(self) -> Answers:
        return Answers(self.narrator, self.view, self.taken)

    @property
    def hand(self) -> tuple[str, ...]:
        return arranged(self.view, self._audience.settings.hand_order, self._audience.sees_red_and_black)

    @property
    def selected(self) -> str | None:
        return self._selection.card

    @property
    def task(self) -> Task | None:
        return self.lesson.task if self.lesson else None

    @property
    def turn(self) -> Turn:
        return Turn(self._audience, self.answers, self.hand, self.selected, self.task if self.awaits_player else None)

    @property
    def past(self) -> Past:
        return Past(self.history, self.view.seat, self.match.level, self.match.partner_level)

    @property
    def awaits_player(self) -> bool:
        return self.phase is Phase.MY_TURN and not self._beats

    @property
    def turn_is_due(self) -> bool:
        """The move is the player's, but Enter would not yet play the card that the table shows."""
        return bool(self.view.legal) and self.phase in (Phase.NEW_HAND, Phase.WATCHING) and not self._placed

    @property
    def is_unheard(self) -> bool:
        """Enter would play a card that a listener has not heard of, and there is a choice."""
        has_choice = self.view.legal not in ((), (self.selected,)) and self.phase is not Phase.SENT
        return has_choice and self._audience.by_ear and not (self._selection.is_picked or self._selection.is_named)

    @property
    def idle(self) -> bool:
        """All that has come is told."""
        return not self._beats and self.phase is not Phase.COLLECTING

    @property
    def match_is_over(self) -> bool:
        return self.challenge.over if self.challenge else self.history.winner is not None

    @property
    def task_is_over(self) -> bool:
        """A lesson has come to its end, or a puzzle has its answer."""
        return self.answer is not None or (self.lesson is not None and self.lesson.over)

    # Messages from the room

    def open(self, message: Snapshot | Update | Refused) -> None:
        """A snapshot here is the answer to a move that was taken back."""
        match message:
            case Snapshot() as snapshot:
                self._go_back_to(snapshot)
            case Update(view=view) if self.match.why == "puzzle":
                self.take_answer(view.moves[-1][1])
            case Update() as update:
                self._follow(update)
                self._tell(self._beats.popleft())
            case Refused() as refused:
                if self.phase is Phase.SENT:
                    self.phase = Phase.WATCHING
                self._announcer.refuse(self._audience.words.problem(refused.notice))

    def take_answer(self, move: str) -> None:
        """The move is not shown, so the keys that ask still tell of the puzzle."""
        self.catch_up()
        self.answer, self.phase = move, Phase.WATCHING
        self._sum_up()

    def _begin(self, snapshot: Snapshot, needs_goal: bool = False) -> None:
        self.match = snapshot  # for what stays the same all through the match
        self.step, self.view, self.history = snapshot.step, snapshot.view, snapshot.history
        self.lesson, self.challenge = snapshot.lesson, snapshot.challenge
        self.phase, self.taken, self._placed = Phase.NEW_HAND, None, False
        self._selection.put_at(self.hand, 0)
        self._whole_view = self.view
        self._beats = deque(beats.opening(snapshot, self._audience.settings.verbosity == "brief", needs_goal))

    def _go_back_to(self, snapshot: Snapshot) -> None:
        _, move = self.view.moves[len(snapshot.view.moves)]
        self._offered.clear()
        self._announcer.wipe()
        self._announcer.say(self._audience.words("undo-done", move=self._audience.words.move(move)))
        self._begin(snapshot)
        if move in self.view.hand:
            self._selection.put(move, is_picked=True)
        elif move in self.view.game.swaps:
            self._beats.appendleft(Fact.HAND)

    def _follow(self, update: Update) -> None:
        hand, was_new = self.hand, self.phase is Phase.NEW_HAND
        self.step, self.lesson, self.challenge = update.step, update.lesson, update.challenge
        self.view, self._whole_view = beats.before_calls(self.view, update), update.view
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
        if self.task_is_over:
            self._beats.append(Chore.SUM_UP)

    def _note(self, event: Event, hand_before: tuple[str, ...]) -> None:
        match event:
            case Dealt():
                self._offered.clear()
                self._selection.put_at(self.hand, 0)
            case Played() | Declared() if self.view.watching:
                pass
            case Played(self.view.seat, card):
                self._selection.put_at(self.hand, hand_before.index(card))
            case Declared(self.view.seat, "six"):
                self._selection.put(self.view.turned)
            case Declared(self.view.seat) if self.selected not in self.view.hand:
                self._selection.put_at(self.hand, 0)
            case TrickTaken(trick):
                self.taken = trick

    # Telling

    def tell_next(self) -> bool:
        """False if there is nothing to tell, or a trick waits for a key."""
        if has_next := bool(self._beats) and self.phase is not Phase.COLLECTING:
            self._tell(self._beats.popleft())
        return has_next

    def then(self, action: Callable[[], object]) -> None:
        """Does that once all else is told."""
        self._beats.append(action)

    def catch_up(self) -> None:
        """Tell all that is waiting, without the pauses."""
        while self._beats:
            self._tell(self._beats.popleft())
        if self.phase is Phase.COLLECTING:
            self.phase = Phase.WATCHING

    def _tell(self, beat: Beat) -> None:
        match beat:
            case Chore.HOLD_TRICK:
                self._hold_trick()
            case Chore.GATHER_TRICK:
                self.taken = None
                self._announcer.linger(beats.GATHER)
            case Chore.SUM_UP:
                self._sum_up()
            case Fact():
                beats.tell_fact(self._announcer, self.turn, beat)
            case _ if callable(beat):
                beat()
            case _:
                if isinstance(beat, WeisShown | StoeckClaimed):
                    self.view = self._whole_view
                known_card, self._known_card = self._known_card, None
                beats.tell_event(self._announcer, self.turn, beat, known_card)

    def _hold_trick(self) -> None:
        audience = self._audience
        if audience.settings.collect == "key" and not audience.typed:
            self.phase = Phase.COLLECTING
            if audience.settings.verbosity != "brief" or not self._has_held_trick:
                self._announcer.echo(audience.words("teach-collect"))
            self._has_held_trick = True

    # The player's turn

    def hand_over(self) -> None:
        """Tell the player that the move is theirs."""
        self.catch_up()
        self.phase = Phase.MY_TURN
        self._announcer.cue("turn")
        if not self._placed:
            self._select_playable()
        if self.task:
            self.prompt = self.turn.task_prompt()
        else:
            offers = [move for move in self.answers.offers() if move not in self._offered]
            self._offered.update(offers)
            self.prompt = self.turn.prompt(offers, self._is_first_turn)
        if not self.view.choosing:
            self._is_first_turn = False
            self._selection.is_named |= self.task.for_card if self.task else self._audience.hears_selection
        _, braille = self.turn.whole()
        self._announcer.say(self.prompt, braille)

    def whole_turn(self) -> tuple[str, str]:
        """To be said at once, and brailled."""
        self._selection.is_named = True
        return self.turn.whole()

    def send_off(self, move: str, others_follow: bool) -> None:
        """A card that the player chose by its name is no news, unless silence would be all the answer."""
        self.phase = Phase.SENT
        is_known = move == self.selected and self._selection.is_named and not self._audience.typed
        self._known_card = move if is_known and others_follow else None

    def _select_playable(self) -> None:
        was_meant = self._selection.is_picked or self._audience.by_ear
        self.jumps += self._selection.start_turn(self.hand, self.view) and was_meant
        self._placed = True

    def select(self, card: str, by_name: bool = True) -> None:
        """A card that the player does not hear by its name is said back when it is played."""
        self._selection.put(card, is_picked=True, is_named=by_name)
        if self.phase is Phase.NEW_HAND:
            self.phase = Phase.WATCHING

    def allows(self, move: str) -> bool:
        """If not, the player is told why."""
        words = self._audience.words
        if self.task_is_over:
            reason: str | None = words("learn-over" if self.lesson else "puzzle-over")
        elif self.history.winner is not None:
            reason = words("illegal-match-over")
        elif self.phase is Phase.SENT:
            reason = words("illegal-out-of-turn")
        else:
            reason = objection(words, self.view, move, self.task)
        if reason:
            self._announcer.refuse(reason)
        return not reason
