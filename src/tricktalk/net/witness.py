"""A guest's side of the shuffle: it gives a share, and checks afterwards that the deal followed from all of them."""

from collections.abc import Callable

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


class Witness:
    """For one link. `tell` gets a sentence, the round that it is about, and whom."""

    def __init__(self, private_key: str, tell: Callable[[str, int, list[Person]], object]) -> None:
        self._private_key, self._key, self._tell = private_key, keys.public_key(private_key), tell
        self.dealing: Dealing | None = None  # of the round under way
        self._is_live = False  # it came on this link, so the host has no excuse for dealing otherwise
        self._promised: tuple[Pledge, str] | None = None  # with our share
        self._shown: Pledge | None = None  # for which we have shown a share, until its cards come
        self._asked: tuple[Pledge, list[Person]] | None = None  # whose shares were due
        self._first_view: View | None = None  # of the round under way
        self._secrets: dict[int, str] = {}

    def take_up(self, dealing: Dealing | None) -> None:
        """What we had stored of this match."""
        self.dealing, self._is_live, self._first_view = dealing, False, None

    def excuse(self) -> None:
        """Everyone has been told that the round is dealt anew."""
        self._shown = None
        self.take_up(None)

    # Before the deal

    def promise(self, pledge: Pledge, roster: Roster) -> Promise | None:
        require(is_key(pledge.hash) and 0 < pledge.round < 2**31)
        if self._shown and self._shown.match == pledge.match:  # The host has seen what that would have dealt.
            self._tell("deal-again", pledge.round, [])
        due = [person for person in roster.members[1:] if not person.away]
        self._asked, self._shown, self._promised = (pledge, due), None, (pledge, fresh())
        return Promise(pledge, hashed(self._promised[1])) if any(one.key == self._key for one in due) else None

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
        before, pledge, shares = self.dealing, dealing.promises.pledge, dealing.shares
        require(pledge.match == roster.match and len(dealing.promises.hashes) <= MOST_SHARES)
        require(is_key(pledge.hash) and all(map(is_key, dealing.promises.hashes)))
        self.dealing, self._is_live = dealing, True
        if before == dealing:
            return False
        self._first_view = None
        if not _holds(dealing, roster.host.key):
            self._tell("deal-failed", pledge.round, [])
            return False
        # Of someone who came late, we know only whether it was we ourselves.
        due = self._asked[1] if self._asked and self._asked[0] == pledge else roster.members[1:]
        is_known = self._asked is not None and self._asked[0] == pledge
        missing = [one for one in due if one.key not in shares and (is_known or one.key == self._key)]
        if missing:
            self._tell("deal-left-out", pledge.round, missing)
        elif self._shown and self._shown != pledge:
            self._tell("deal-again", pledge.round, [])
        return before is not None and before.promises.pledge.round == pledge.round

    def see(self, view: View, roster: Roster, may_be_open: bool) -> None:
        """`may_be_open`: it is the first view on this link, of a round that an earlier version may have dealt."""
        if view.turn is None or (self._first_view and self._first_view.number == view.number):
            return
        self._first_view, self._shown = view, None
        is_dealt_fairly = self.dealing and self.dealing.promises.pledge.round == view.number and self._is_live
        if not (is_dealt_fairly or roster.plan.arranged):
            self._tell("deal-unchecked" if may_be_open else "deal-failed", view.number, [])

    # After the round

    def take_secret(self, round: int, secret: str) -> None:
        if self.dealing and self.dealing.promises.pledge.round == round:
            self._secrets = {round: secret}

    def check(self, state: State) -> None:
        dealing = self.dealing
        if dealing is None or dealing.promises.pledge.round > state.round.number:
            return
        pledge, self.dealing = dealing.promises.pledge, None
        round, secret = state.rounds[pledge.round - 1], self._secrets.pop(pledge.round, "")
        if hashed(secret) != pledge.hash:
            self._tell("deal-failed" if self._is_live else "deal-unchecked", round.number, [])
        elif not self._follows(state, round, seed_of(secret, dealing)):
            self._tell("deal-failed", round.number, [])

    def _follows(self, state: State, round: Round, seed: int) -> bool:
        """The deal, and with it the hand that we were shown."""
        game, players, rules = state[:3]
        if round.deal != shuffled(game, players, seed, round.number, round.deal.dealer if round.number > 1 else None):
            return False
        if not (view := self._first_view) or view.watching or view.number != round.number:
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
