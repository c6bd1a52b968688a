"""A deal that nobody can stack: it follows from the host's secret and a share of each seated person.

All are bound by their hashes before any is shown. The host stores the secret and the guests the shares, so neither
disk opens the round.
"""

import secrets
from collections.abc import Iterable
from hashlib import blake2b

import msgspec

from tricktalk.match.messages import Dealing, Pledge, Promise, Promises, Share

PATIENCE = 5.0  # seconds for a promise, and again for a share


def fresh() -> str:
    return secrets.token_hex(32)


def hashed(value: object) -> str:
    return blake2b(msgspec.json.encode(value, order="sorted"), digest_size=32).hexdigest()


def seed_of(secret: str, dealing: Dealing) -> int:
    """Signatures are left out: their signer could vary them."""
    return int(hashed([secret, {key: one.share for key, one in dealing.shares.items()}]), 16)


class Shuffle:
    """The host's side. Its own share is never stored, so its disk is no help even if no guest's share came."""

    def __init__(self, match: int, round: int, host: str, guests: Iterable[str]) -> None:
        self.secret, share = fresh(), fresh()
        self.pledge = Pledge(match, round, hashed(self.secret))
        self.asked = set(guests)
        self.promises: Promises | None = None  # once they are complete, and shares are due
        self._hashes, self._shares = {host: hashed(share)}, {host: Share(share, "")}

    @property
    def awaited(self) -> set[str]:
        return self._hashes.keys() - self._shares.keys() if self.promises else self.asked - self._hashes.keys()

    def take(self, key: str, given: Promise | Share) -> None:
        """What does not fit belongs to an earlier shuffle."""
        if key not in self.awaited:
            return
        if isinstance(given, Promise) and not self.promises and given.pledge == self.pledge:
            self._hashes[key] = given.hash
        elif isinstance(given, Share) and self.is_due(key, given):
            self._shares[key] = given

    def is_due(self, key: str, share: Share) -> bool:
        return self.promises is not None and hashed(share.share) == self._hashes.get(key)

    def close_promises(self) -> Promises:
        self.promises = Promises(self.pledge, dict(self._hashes))
        return self.promises

    def dealing(self) -> Dealing:
        assert self.promises
        return Dealing(self.promises, self._shares)
