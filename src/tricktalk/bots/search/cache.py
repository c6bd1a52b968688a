"""The folder in which the compiled search is kept between runs."""

import hashlib
import os
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import numba
import platformdirs

from tricktalk.engine import tricks, weis

BOTS = Path(__file__).parents[1]
COMPILED = (
    "policy/bits",
    "policy/position",
    "policy/sight",
    "policy/customs",
    "policy/guess",
    "policy/blocks",
    "policy/notes",
    "policy/guess_features",
    "policy/bid_features",
    "policy/features",
    "search/jit",
    "search/vectors",
    "search/guessing",
    "search/network",
    "search/company",
    "search/worlds",
    "training/learning",
    "training/self_play",
    "training/guess_drill",
    "training/imitation",
)


def cache_folder() -> Path:
    """The cache's folder. It is named after the sources, because numba misses an edit in another file."""
    sources = [Path(tricks.__file__), Path(weis.__file__), *(BOTS / f"{name}.py" for name in COMPILED)]
    digest = hashlib.sha256(f"{sys.version} {numba.__version__}".encode())
    for source in sources:
        digest.update(source.read_bytes())
    home = os.environ.get("TRICKTALK_HOME")
    usual = Path(home, "cache") if home else platformdirs.user_cache_path("tricktalk", appauthor=False)
    return Path(os.environ.get("TRICKTALK_CACHE") or usual, f"search-{digest.hexdigest()[:16]}")


def _writable(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return False
    return True


CACHE = cache_folder()
CACHING = _writable(CACHE)


def check(function: str) -> bool:
    """Removes a function's files unless their checksums hold, and returns whether numba may use the cache.

    numba would run damaged machine code, and the process would die without a word.
    """
    try:
        for path in _files(function):
            if not _seal_of(path).is_file() or _seal_of(path).read_bytes() != _checksum(path):
                path.unlink(missing_ok=True)
    except OSError:
        return False
    return CACHING


def seal(function: str) -> None:
    """Notes the checksums of what numba has just compiled."""
    with suppress(OSError):
        for path in _files(function):
            _seal_of(path).write_bytes(_checksum(path))


def _files(function: str) -> list[Path]:
    return list(CACHE.glob(f"*/*.{function}-*.nb[ic]"))


def _seal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.sum")


def _checksum(path: Path) -> bytes:
    return hashlib.sha256(path.read_bytes()).digest()
