"""A guest's copy of the table's match: it stores what comes, and objects when the host has less than it."""

from collections.abc import Callable

from msgspec.structs import replace

from tricktalk.engine.state import State
from tricktalk.engine.values import Tagged
from tricktalk.match.messages import Dealing, Happening, Snapshot, Update
from tricktalk.net.ledger import Attended, Ledger, signer
from tricktalk.net.lines import Seal, Seen, require


class GuestCopy:
    """Of one match at one host's table. It outlasts a link."""

    def __init__(self, ledger: Ledger, host: str, match: int, write: Callable[..., object]) -> None:
        self._ledger, self.host, self.match, self._write = ledger, host, match, write
        self.latest: Snapshot | Update | None = None
        was = ledger.attended.find(host, match)
        self.dealing: Dealing | None = was.dealing if was else None
        self._seen = Seen(was.round, was.moves, was.receipt) if was else None
        self._rounds_known = len(self._rounds()) if was else None  # when we last left
        self.link_again()

    def link_again(self) -> None:
        self.receipt, self._has_objected = "", False

    @property
    def is_over(self) -> bool:
        return self.latest is not None and self.latest.view.winner is not None

    def _rounds(self) -> tuple[object, ...]:
        held = self._ledger.held(self.match)
        return held.state.rounds if held else ()

    def objects_to(self, snapshot: Snapshot) -> bool:
        """If the host lacks what we have seen, it gets our proof, once. Its answer is another snapshot."""
        proof: list[Tagged] = []
        if len(self._rounds()) > len(snapshot.history.rounds):
            proof = [*self._ledger.bring_back(self.match)]
        elif self._seen and self._seen.is_beyond(snapshot.view.number, snapshot.view.moves):
            proof = [self._seen]
        if self._has_objected or not proof:
            return False
        self._has_objected = True
        self._write(*proof)
        return True

    def parted_by(self, snapshot: Snapshot) -> Happening | None:
        """What to tell, if the match went on without something that we have seen."""
        ours, view = self._rounds(), snapshot.view
        if self._seen and ours != snapshot.history.rounds[: len(ours)]:
            return "recovered"
        return "anew" if self._seen and self._seen.is_beyond(view.number, view.moves) else None

    def forget_round(self) -> None:
        self._seen = self.dealing = None

    def take(self, message: Snapshot | Update, rounds: tuple[Seal, State] | None) -> Snapshot | Update:
        """Raises Malformed unless the host has signed the rounds."""
        if rounds:
            require(signer(self.match, rounds[1], rounds[0].signature, [self.host]))
        if isinstance(message, Snapshot) and self.latest is None:
            message = replace(message, rounds_known=self._rounds_known)
        before, self.latest, self._seen = self.latest, message, Seen.of(message.view, self.receipt)
        if rounds:
            self._ledger.keep(*rounds, message.view.seat)
        if before is None or before.view.number != message.view.number or isinstance(message, Snapshot):
            self.note()
        return message

    def note(self) -> None:
        """So that how far we saw, and the round's shares, outlast this window."""
        if (seen := self._seen) and not self.is_over:
            self._ledger.attended.put(Attended(self.host, self.match, seen.round, seen.moves, seen.proof, self.dealing))
