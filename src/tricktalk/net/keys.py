"""What a computer's key does, beside making links. Keys and signatures are in hex."""

import json
from hashlib import blake2b

import iroh

from tricktalk.engine.records import to_record
from tricktalk.engine.state import State
from tricktalk.match.messages import Promises
from tricktalk.match.shuffle import hashed


def public_key(private_key: str) -> str:
    return _secret(private_key).public().to_bytes().hex()


def sign(private_key: str, text: bytes) -> str:
    return _secret(private_key).sign(text).to_bytes().hex()


def has_signed(key: str, text: bytes, signature: str) -> bool:
    try:
        signer = iroh.EndpointId.from_bytes(bytes.fromhex(key))
        signer.verify(text, iroh.Signature.from_bytes(bytes.fromhex(signature)))
    except (ValueError, iroh.IrohError):
        return False
    return signature.isalnum()


def rounds_text(match: int, state: State) -> bytes:
    """It covers every round up to this one, so rounds of different matches or histories cannot be mixed."""
    return b"tricktalk rounds " + blake2b(json.dumps([match, to_record(state)]).encode()).digest()


def promises_text(promises: Promises) -> bytes:
    return b"tricktalk promises " + hashed(promises).encode()


def proof(private_key: str, *facts: object) -> str:
    """Only the holder of the key can make it or check it."""
    return blake2b(json.dumps(facts).encode(), key=bytes.fromhex(private_key), digest_size=16).hexdigest()


def _secret(private_key: str) -> iroh.SecretKey:
    return iroh.SecretKey.from_bytes(bytes.fromhex(private_key))
