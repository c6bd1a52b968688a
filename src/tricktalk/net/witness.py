"""A guest's side of the shuffle: it gives a share, and checks afterwards that the deal followed from all of them."""

from collections.abc import Callable
from dataclasses import dataclass

from tricktalk.engine.deals import shuffled
from tricktalk.engine.rounds import Round
from tricktalk.engine.state import State
from tricktalk.engine.views import View
from tricktalk.match.address import is_key
from tricktalk.match.messages import Dealing, Pledge, Promise, Promises, Share
from tricktalk.match.roster import Person, Roster
from tricktalk.match.shuffle import fresh, hashed, seed_of
from tricktalk.net import keys
from tricktalk.net.lines import require

MOST_SHARES = 6


@dataclass
class Evidence:
    """Of a round that has yet to be checked."""

    dealing: Dealing
    is_live: bool  # it came on this link, so the host has no excuse for dealing otherwise
    first_view: View | None = None
    secret: str = ""


class Witness:
    """For one stay. `tell` gets a sentence, the round that it is about, and whom."""

    def __init__(self, private_key: str, tell: Callable[[str, int, list[Person]], object]) -> None:
        self._private_key, self._key, self._tell = private_key, keys.public_key(private_key), tell
        self._open: dict[int, Evidence] = {}  # by round: the one under way, and one whose end we have missed
        self._promised: tuple[Pledge, str] | None = None  # with our share
        self._shown: Pledge | None = None  # for which we have shown a share, until cards come
        self._asked: tuple[Pledge, list[Person]] | None = None  # whose shares were due
        self._seen = 0  # the last round that we were shown

    @property
    def dealing(self) -> Dealing | None:
        """The latest that is unchecked."""
        return self._open[max(self._open)].dealing if self._open else None

    def take_up(self, dealing: Dealing | None) -> None:
        """On a new link or in a new match, with what we had stored of it."""
        self._open, self._seen = {dealing.promises.pledge.round: Evidence(dealing, False)} if dealing else {}, 0

    def excuse(self) -> None:
        """Everyone has been told that the round is dealt anew."""
        self._shown = None
        self.take_up(None)

    # Before the deal

    def promise(self, pledge: Pledge, roster: Roster) -> Promise | None:
        require(is_key(pledge.hash) and 0 < pledge.round < 2**31)
        self._mind_second(pledge)
        due = [person for person in roster.members[1:] if not person.away]
        self._asked, self._shown, self._promised = (pledge, due), None, (pledge, fresh())
        return Promise(pledge, hashed(self._promised[1])) if any(one.key == self._key for one in due) else None

    def _mind_second(self, pledge: Pledge) -> None:
        """With our share the host has seen what the first shuffle would have dealt, even if the link broke since."""
        if self._shown and self._shown != pledge and self._shown.round >= pledge.round:
            self._tell("deal-again", pledge.round, [])

    def reveal(self, promises: Promises, roster: Roster) -> Share | None:
        """Once, and only when the host too is bound."""
        promised, self._promised, hashes = self._promised, None, promises.hashes
        if not promised or (promises.pledge, hashes.get(self._key)) != (promised[0], hashed(promised[1])):
            return None
        require(roster.host.key in hashes)
        self._shown = promises.pledge
        return Share(promised[1], keys.sign(self._private_key, keys.promises_text(promises)))

    def take_dealing(self, dealing: Dealing, roster: Roster) -> bool:
        """Returns whether it takes the place of another for the same round."""
        pledge, shares = dealing.promises.pledge, dealing.shares
        require(pledge.match == roster.match and len(dealing.promises.hashes) <= MOST_SHARES and pledge.round > 0)
        require(is_key(pledge.hash) and all(map(is_key, dealing.promises.hashes)))
        if (before := self._open.get(pledge.round)) and before.dealing == dealing:
            before.is_live = True
            return False
        self._open = {round: one for round, one in self._open.items() if round < pledge.round}
        self._open[pledge.round] = Evidence(dealing, True)
        require(len(self._open) <= 2)
        if not _holds(dealing, roster.host.key):
            self._tell("deal-failed", pledge.round, [])
            return False
        # Of a shuffle that we were not at, we know only whether we ourselves had a share.
        asked = self._asked[1] if self._asked and self._asked[0] == pledge else None
        due = [one for one in roster.members[1:] if one.key == self._key] if asked is None else asked
        if missing := [one for one in due if one.key not in shares]:
            self._tell("deal-left-out", pledge.round, missing)
        else:
            self._mind_second(pledge)
        return before is not None

    def see(self, view: View, roster: Roster) -> None:
        is_first, was, self._seen = not self._seen, self._seen, view.number
        if self._shown and (view.turn is not None or view.number >= self._shown.round > 1):
            self._shown = None
        evidence = self._open.get(view.number)
        if view.turn is not None and evidence and evidence.is_live:
            evidence.first_view = evidence.first_view or view
        elif view.turn is not None and view.number != was and not roster.plan.arranged:
            # The round that we come to may have been dealt by an earlier version.
            self._tell("deal-unchecked" if is_first else "deal-failed", view.number, [])

    # After the round

    def take_secret(self, round: int, secret: str) -> None:
        if evidence := self._open.get(round):
            evidence.secret = secret

    def check(self, state: State) -> None:
        for round in (state.rounds[number - 1] for number in list(self._open) if number <= state.round.number):
            evidence = self._open.pop(round.number)
            if hashed(evidence.secret) != evidence.dealing.promises.pledge.hash:
                self._tell("deal-failed" if evidence.is_live else "deal-unchecked", round.number, [])
            elif not self._follows(state, round, evidence):
                self._tell("deal-failed", round.number, [])

    def _follows(self, state: State, round: Round, evidence: Evidence) -> bool:
        """The deal, and with it the hand that we were shown."""
        (game, players, rules), seed = state[:3], seed_of(evidence.secret, evidence.dealing)
        if round.deal != shuffled(game, players, seed, round.number, round.deal.dealer if round.number > 1 else None):
            return False
        if not (view := evidence.first_view) or view.watching:
            return True
        then = State.start(game, players, rules, round.deal, round.number)
        for _, move in round.moves[: len(view.moves)]:
            then, _ = then.play(move)
        return then.view(view.seat).hand == view.hand


def _holds(dealing: Dealing, host: str) -> bool:
    """Every share is the one that was promised, and its guest had seen these very promises."""
    hashes, text = dealing.promises.hashes, keys.promises_text(dealing.promises)
    return host in dealing.shares and all(
        hashed(one.share) == hashes.get(key) and (key == host or keys.has_signed(key, text, one.signature))
        for key, one in dealing.shares.items()
    )
