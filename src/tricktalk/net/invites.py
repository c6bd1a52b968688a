"""An invite is one word that holds a table's address, its secret and a checksum.

After the prefix come these bytes, in base 32: a head byte, the relay's length if there is a relay, the key, the
secret, the port, the addresses, the relay and the checksum. So the first letters say how long the word is, and it
can be picked out of any text around it.
"""

import re
import unicodedata
from base64 import b32decode, b32encode
from hashlib import blake2b
from ipaddress import ip_address

from msgspec.structs import astuple

from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.values import Value
from tricktalk.match.address import MOST_IPS, Address
from tricktalk.options import is_relay

PREFIX = "tricktalk1"
KEY, SECRET, PORT, CHECKSUM = 32, 16, 2, 3  # bytes
# The head byte. Its lowest three bits count the addresses.
LOCAL, RELAY, IPV6 = 0x08, 0x10, 0x20
LONGEST_TEXT = 100_000


class Invite(Value, frozen=True):
    address: Address
    secret: str = ""  # in hex. A friend needs none.

    @property
    def word(self) -> str:
        key, port, ips, relay, local = astuple(self.address)
        packed, url = [ip_address(ip).packed for ip in ips], relay.encode()
        head = len(ips) | LOCAL * local | RELAY * bool(url) | IPV6 * any(len(ip) > 4 for ip in packed)
        start = bytes([head, len(url)] if url else [head])
        body = b"".join([start, bytes.fromhex(key + self.secret), port.to_bytes(PORT), *packed, url])
        return PREFIX + b32encode(body + _checksum(body)).decode().rstrip("=").lower()


def find_invite(text: str) -> Invite:
    """The last whole invite in a text, since a chat has the newest at the bottom. Raises TricktalkError."""
    plain = unicodedata.normalize("NFKC", text[-LONGEST_TEXT:]).casefold()
    letters = "".join(str(unicodedata.decimal(c)) if c.isdecimal() else c for c in plain if c.isalnum())
    faults = []
    for candidate in reversed(letters.split(PREFIX)[1:]):
        try:
            return _read(candidate)
        except TricktalkError as fault:
            faults.append(fault)
    if faults:
        raise faults[0]
    raise TricktalkError("invite-newer" if re.search("tricktalk[2-9][a-z2-7]{80}", letters) else "invite-none")


def _read(letters: str) -> Invite:
    head, relay_size = _decoded(letters, 2)
    start, relay_size = (2, relay_size) if head & RELAY else (1, 0)
    ip_size, ip_count = 16 if head & IPV6 else 4, head & MOST_IPS
    sizes = [start, KEY, SECRET, PORT, *[ip_size] * ip_count, relay_size, CHECKSUM]
    whole = _decoded(letters, sum(sizes))
    _, key, secret, port, *ips, url, checksum = (whole[sum(sizes[:n]) :][:size] for n, size in enumerate(sizes))
    relay = url.decode("ascii", "replace")
    if checksum != _checksum(whole[:-CHECKSUM]) or (relay and not is_relay(relay)):
        raise TricktalkError("invite-damaged")
    found = tuple(str(ip_address(ip)) for ip in ips)
    return Invite(Address(key.hex(), int.from_bytes(port), found, relay, bool(head & LOCAL)), secret.hex())


def _decoded(letters: str, size: int) -> bytes:
    """The first so many bytes."""
    needed = -(-size * 8 // 5)
    if len(letters) < needed:
        raise TricktalkError("invite-cut-off")
    if not re.fullmatch("[a-z2-7]+", letters[:needed]):
        raise TricktalkError("invite-damaged")
    return b32decode(letters[:needed].upper() + "A" * (-needed % 8))[:size]


def _checksum(body: bytes) -> bytes:
    return blake2b(body, digest_size=CHECKSUM).digest()
