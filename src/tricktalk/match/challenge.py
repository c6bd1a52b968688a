"""The day's challenge: four deals from the date, set against what the expert makes of the same cards."""

from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta

from tricktalk.engine.deals import draw, first_state
from tricktalk.engine.events import Event
from tricktalk.engine.game import Game
from tricktalk.engine.rounds import Round
from tricktalk.engine.rules import Rules
from tricktalk.engine.state import State
from tricktalk.engine.views import View
from tricktalk.match.host import Host, Search
from tricktalk.match.messages import Challenge, Letter, Snapshot, Update
from tricktalk.storage.challenges import Try
from tricktalk.storage.store import Saved, Store

DEALS, LEVEL = 4, "expert"
# Above any seed that --seed takes, so that nobody can rehearse a challenge as an ordinary match.
FIRST_SEED, SEEDS_A_DAY = 2**63, 2**32
# The steps of the expert's own games are numbered apart from the player's, so that no search is mistaken for another.
STEPS_APART = 1_000_000


def today() -> date:
    return datetime.now(UTC).date()


def next_deals() -> datetime:
    """The coming midnight UTC, by this computer's clock."""
    return datetime.combine(today() + timedelta(days=1), time(), UTC).astimezone()


def day_of(seed: int) -> date | None:
    """None for the seed of any other match."""
    ordinal = (seed - FIRST_SEED) // SEEDS_A_DAY
    return date.fromordinal(ordinal) if 0 < ordinal <= date.max.toordinal() else None


def start(store: Store, game: Game, day: date) -> "ChallengeHost":
    """A first try that was left unfinished goes on."""
    first = store.challenges.find(day, game.name)
    if first and len(first.own) < DEALS and (saved := store.find(first.match)):
        return ChallengeHost(store, saved, day, resumed=True)
    seed = FIRST_SEED + day.toordinal() * SEEDS_A_DAY + draw(game.name) % SEEDS_A_DAY
    players = game.tables[0]
    saved = store.begin(first_state(game, players, _rules(game, players), seed), seed, LEVEL, counts=False)
    if first is None:
        store.challenges.keep(Try(day, game.name, saved.id))
    return ChallengeHost(store, saved, day)


def _rules(game: Game, players: int) -> Rules:
    """The defaults, with limits that four deals cannot reach."""
    limit = DEALS * game.hand_size(players) if game.lowest_wins else game.highest_limit
    return game.rules(players, {"rounds": DEALS, "score_limit": limit, "loss_limit": game.highest_limit})


def _result(game: Game, round: Round, seat: int) -> int:
    results = game.changes(round.points) if game.unit == "marks" else round.points
    return results[game.side(seat)]


class ChallengeHost(Host):
    """Before the bots play a deal with the player, they play it once among themselves."""

    def __init__(self, store: Store, saved: Saved, day: date, resumed: bool = False) -> None:
        super().__init__(saved.state, saved.seed, LEVEL, [saved.seat], saved, resumed)
        self._store, self._match, self._day, self._seat = store, saved, day, saved.seat
        first = store.challenges.find(day, saved.state.game.name)
        self._first = first if first and first.match == saved.id else None
        self._expert = self._first.expert if self._first else ()
        self._among_bots: Host | None = None

    @property
    def may_undo(self) -> bool:
        return False

    def deal(self) -> list[Letter]:
        """A shared lead adds no fifth deal."""
        return super().deal() if self.state.round.number < DEALS else []

    def bot_view(self, seat: int) -> View:
        """The bots play each deal for itself, not for the standing."""
        return replace(self.state.view(seat), rules=self.state.rules._replace(rounds=0))

    # The expert in the player's seat

    def search(self) -> Search | None:
        while len(self._expert) < self.state.round.number:
            host = self._among_bots = self._among_bots or self._bots_for(len(self._expert) + 1)
            if search := host.search():
                return search
            host.move_bot()
            if host.state.turn is None:
                self._expert += (_result(host.state.game, host.state.round, self._seat),)
                self._among_bots = None
        return super().search()

    def _bots_for(self, number: int) -> Host:
        state = self.state.before(number, 0)
        host = Host(state._replace(rules=state.rules._replace(rounds=0)), self.seed, self.level, people=())
        host.step = number * STEPS_APART
        return host

    def searched(self, step: int, move: str | None) -> None:
        if self._among_bots:
            self._among_bots.searched(step, move)
        super().searched(step, move)

    # Results

    def _challenge(self, state: State) -> Challenge:
        own = tuple(_result(state.game, round, self._seat) for round in state.history.rounds)[: len(self._expert)]
        over = state.turn is None and state.round.number >= DEALS
        return Challenge(self._day.isoformat(), self._first is not None, own, self._expert[: len(own)], over)

    def _set(self, state: State) -> None:
        now = self._challenge(state)
        if state.turn is None:
            self._keep_result(now)
        super()._set(state)
        if now.over and state.winner is None:
            self._match.close_unfinished()
        if state.turn is None and self._first and self._first.match != self._match.id:
            self._keep_result(now)  # Saving has made the match a copy, with another id.

    def _keep_result(self, now: Challenge) -> None:
        """Two windows may be at the first try. It stays with the one that first finishes a deal."""
        challenges, game, first = self._store.challenges, self.state.game.name, self._first
        if first and first == challenges.find(self._day, game) and first.own == now.own[: len(first.own)]:
            challenges.keep(first._replace(match=self._match.id, own=now.own, expert=now.expert))
            self._first = challenges.find(self._day, game)
        else:
            self._first = None

    def snapshot(self, seat: int) -> Snapshot:
        return super().snapshot(seat)._replace(challenge=self._challenge(self.state))

    def update(self, seat: int, events: tuple[Event, ...]) -> Update:
        return super().update(seat, events)._replace(challenge=self._challenge(self.state))
