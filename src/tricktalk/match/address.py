"""Where a person's computer can be reached."""

import re
from ipaddress import ip_address

from tricktalk.engine.values import Value
from tricktalk.options import is_relay

MOST_IPS = 7


class Address(Value, frozen=True):
    key: str  # the public one, in hex
    port: int = 0
    ips: tuple[str, ...] = ()  # on its own network; all of one family
    relay: str = ""  # empty: one of the usual relays, unless it is local
    local: bool = False  # it uses no relay

    def __post_init__(self) -> None:
        """It may come from a damaged file, or from someone else."""
        sizes = {len(ip_address(ip.replace("%", " ")).packed) for ip in self.ips}
        is_sound = is_key(self.key) and 0 <= self.port < 2**16 and len(sizes) <= 1 and len(self.ips) <= MOST_IPS
        if not is_sound or (self.relay and not is_relay(self.relay)):
            raise ValueError

    def for_table(self) -> "Address":
        """What the others at a table learn: the relay, or on a local network the rest."""
        return self if self.local else Address(self.key, relay=self.relay)


def is_key(text: str) -> bool:
    """Hashes, secrets and shares have this form too."""
    return re.fullmatch("[0-9a-f]{64}", text) is not None
