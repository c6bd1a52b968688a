"""The day's challenge: four deals from the date, set against what the expert makes of the same cards."""

import dataclasses
from datetime import UTC, date, datetime, time, timedelta
from itertools import count

from msgspec.structs import replace

from tricktalk.engine.deals import draw, first_state
from tricktalk.engine.errors import IllegalMove
from tricktalk.engine.events import Event
from tricktalk.engine.game import Game
from tricktalk.engine.games import GAMES
from tricktalk.engine.history import History
from tricktalk.engine.rounds import Round
from tricktalk.engine.rules import Rules
from tricktalk.engine.state import State
from tricktalk.engine.values import Value
from tricktalk.engine.views import View
from tricktalk.match.driver import Driver, Scheduler
from tricktalk.match.messages import Challenge, Snapshot, Update, Why
from tricktalk.match.referee import Events, Referee
from tricktalk.match.room import Room, SoloRoom
from tricktalk.storage.shelves import Shelf
from tricktalk.storage.store import Saved, Store

DEALS, LEVEL = 4, "expert"
# Above any seed that --seed takes, so that nobody can rehearse a challenge as an ordinary match.
FIRST_SEED, SEEDS_A_DAY = 2**63, 2**32
MOST_POINTS = 100_000  # far above any deal's


class FirstTry(Value, frozen=True):
    """The one that counts, of a day and a game."""

    day: date
    game: str
    match: int
    own: tuple[int, ...] = ()  # by deal
    expert: tuple[int, ...] = ()
    expert_moves: tuple[tuple[str, ...], ...] = ()  # Version 1.0.0 kept none.

    def __post_init__(self) -> None:
        is_huge = any(abs(number) > MOST_POINTS for number in self.own + self.expert)
        if self.game not in GAMES or len(self.own) != len(self.expert) or is_huge:
            raise ValueError


def first_tries(store: Store) -> Shelf[FirstTry]:
    return store.shelf("challenges", FirstTry)


def finished_tries(store: Store, day: date) -> list[FirstTry]:
    found = (first_tries(store).find(day, game) for game in GAMES)
    return [one for one in found if one and len(one.own) == DEALS]


def streak(store: Store, day: date) -> int:
    """The days in a row on which a challenge was finished. One that ended yesterday can still go on."""
    days = {one.day for one in first_tries(store).all() if len(one.own) == DEALS}
    last = day if day in days else day - timedelta(days=1)
    return next(back for back in count() if last - timedelta(days=back) not in days)


def as_the_expert_played(history: History, number: int, moves: tuple[str, ...]) -> History | None:
    """The match with the expert's play of that deal for its last round. None if the moves are missing or damaged."""
    state = State.opening(history, history.rounds[number - 1])
    try:
        for move in moves:
            state, _ = state.play(move)
    except IllegalMove:
        return None
    return (
        history._replace(rounds=(*history.rounds[: number - 1], state.round), winner=None)
        if state.turn is None
        else None
    )


def today() -> date:
    return datetime.now(UTC).date()


def next_deals() -> datetime:
    """The coming midnight UTC, by this computer's clock."""
    return datetime.combine(today() + timedelta(days=1), time(), UTC).astimezone()


def start(store: Store, scheduler: Scheduler, game: Game, day: date) -> Room:
    """A first try that was left unfinished goes on."""
    first = first_tries(store).find(day, game.name)
    if first and len(first.own) < DEALS and (saved := store.find(first.match)):
        return ChallengeRoom(ChallengeReferee(store, saved, "resumed"), scheduler)
    seed = FIRST_SEED + day.toordinal() * SEEDS_A_DAY + draw(game.name) % SEEDS_A_DAY
    players = game.player_counts[0]
    state = first_state(game, players, _rules(game, players), seed)
    saved = store.begin(state, seed, LEVEL, counts=False, kind="challenge", day=day.isoformat())
    if first is None:
        first_tries(store).put(FirstTry(day, game.name, saved.id))
    return ChallengeRoom(ChallengeReferee(store, saved, "new"), scheduler)


def _rules(game: Game, players: int) -> Rules:
    """The defaults, with limits that four deals cannot reach."""
    limit = DEALS * game.hand_size(players) if game.lowest_wins else game.highest_limit
    return game.rules(players, {"rounds": DEALS, "score_limit": limit, "loss_limit": game.highest_limit})


def _result(game: Game, round: Round) -> int:
    return game.results(round.points)[game.side(0)]


class ChallengeReferee(Referee):
    may_undo = False

    def __init__(self, store: Store, saved: Saved, why: Why) -> None:
        super().__init__(saved.state, saved.seed, LEVEL, why, saved)
        self._tries, self._match, self._day = first_tries(store), saved, date.fromisoformat(saved.header.day or "")
        first = self._tries.find(self._day, saved.state.game.name)
        self._first = first if first and first.match == saved.id else None
        self.expert = self._first.expert if self._first else ()  # its results in the player's seat, by deal
        known = self._first.expert_moves if self._first else ()
        self.expert_moves = (known + ((),) * len(self.expert))[: len(self.expert)]

    def deal(self) -> Events:
        """A shared lead adds no fifth deal."""
        return super().deal() if self.state.round.number < DEALS else ()

    def bot_view(self, seat: int) -> View:
        """The bots play each deal for itself, not for the standing."""
        return dataclasses.replace(self.state.view(seat), rules=self.state.rules._replace(rounds=0))

    def _challenge(self, state: State) -> Challenge:
        own = tuple(_result(state.game, round) for round in state.history.rounds)[: len(self.expert)]
        over = state.turn is None and state.round.number >= DEALS
        expert, moves = self.expert[: len(own)], self.expert_moves[: len(own)]
        return Challenge(self._day.isoformat(), self._first is not None, own, expert, over, moves)

    def _advance(self, state: State, events: list[Event]) -> Events:
        now = self._challenge(state)
        if state.turn is None:
            self._keep_result(now)
        self._match.keep(state, closed=now.over and state.winner is None)
        if state.turn is None and self._first and self._first.match != self._match.id:
            self._keep_result(now)  # Saving has made the match a copy, with another id.
        return super()._advance(state, events)

    def _keep_result(self, now: Challenge) -> None:
        """Two windows may be at the first try. It stays with the one that first finishes a deal."""
        first, self._first = self._first, None
        if first and first == self._tries.find(self._day, first.game) and first.own == now.own[: len(first.own)]:
            self._first = replace(
                first, match=self._match.id, own=now.own, expert=now.expert, expert_moves=now.expert_moves
            )
            self._tries.put(self._first)

    def snapshot(self, seat: int | None) -> Snapshot:
        return replace(super().snapshot(seat), challenge=self._challenge(self.state))

    def update(self, seat: int | None, events: Events) -> Update:
        return replace(super().update(seat, events), challenge=self._challenge(self.state))


class ChallengeRoom(SoloRoom):
    """Before the bots play a deal with the player, they rehearse it once among themselves."""

    def __init__(self, referee: ChallengeReferee, scheduler: Scheduler) -> None:
        super().__init__(referee, scheduler, aids=False)
        self._challenge = referee
        self._rehearsal: Driver | None = None

    def close(self) -> None:
        super().close()
        if self._rehearsal:
            self._rehearsal.stop()

    def _bot_may_move(self) -> bool:
        return super()._bot_may_move() and not self._rehearsal

    def _tell(self, events: Events) -> None:
        self._rehearse()
        super()._tell(events)

    def _rehearse(self) -> None:
        challenge = self._challenge
        if self._rehearsal or len(challenge.expert) >= challenge.state.round.number:
            return
        state = challenge.state.before(len(challenge.expert) + 1, 0)
        referee = Referee(state._replace(rules=state.rules._replace(rounds=0)), challenge.seed, LEVEL)

        def goes_on() -> bool:
            return referee.state.turn is not None

        def moved(events: Events) -> None:
            if not goes_on():
                challenge.expert += (_result(state.game, referee.state.round),)
                challenge.expert_moves += (tuple(move for _, move in referee.state.round.moves),)
                self._rehearsal = None
                self._rehearse()

        self._rehearsal = Driver(referee, self._scheduler, goes_on, goes_on, moved)
        self._rehearsal.drive()
