"""Typed lines, from a pipe, a file or a terminal that cannot give single keys."""

import codecs
import json
import os
import sys
from collections.abc import Iterator
from itertools import chain

from tricktalk.app.input.spellings import LONGEST_LINE
from tricktalk.engine.errors import TricktalkError
from tricktalk.ui.terminal import input_to_wait_on

ENDLESS = 4_000_000


def typed_lines() -> Iterator[str]:
    """An overlong line is cut just past the limit, so that memory stays bounded and the controller refuses it."""
    line, skipped = "", 0
    # PowerShell writes UTF-16. Only the first chunk tells, since a person's next line may be long in coming.
    head = next(chunks := _chunks(), b"")
    for text in codecs.iterdecode(chain([head], chunks), json.detect_encoding(head), "replace"):
        first, *others = text.split("\n")
        line, skipped = (line + first)[: LONGEST_LINE + 2], skipped + len(first)
        if skipped > ENDLESS:
            raise TricktalkError("typed-endless")
        for other in others:
            yield line.rstrip("\r")
            line, skipped = other[: LONGEST_LINE + 2], len(other)
    if line:
        yield line


def _chunks() -> Iterator[bytes]:
    """Not through sys.stdin, whose lock a waiting thread would hold at exit."""
    if sys.stdin is None:
        return
    try:
        source = input_to_wait_on()
        while chunk := os.read(source, 65536):
            yield chunk
    except OSError:
        return
