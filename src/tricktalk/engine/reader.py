"""Finds the records in a file, however it was saved, holding only one in memory at a time."""

import codecs
import json
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import TypeVar

from tricktalk.engine.errors import BadRecord
from tricktalk.engine.records import Pairs

MEGABYTES = 4
LARGEST = MEGABYTES << 20
CHUNK = 1 << 16

# Joining two files leaves a byte-order mark between their records, and DOS ends a file with Ctrl+Z.
_GAP = re.compile(r"[\s\ufeff\x1a]*")
_CAPITALISED = re.compile("True|TRUE|False|FALSE|Null|NULL")
_JSON = json.JSONDecoder(object_pairs_hook=Pairs)

T = TypeVar("T")


def read(chunks: Iterable[bytes], use: Callable[[object], T]) -> Iterator[T]:
    """What `use` makes of each record. A BadRecord, its own too, is raised with the record's place in the file."""
    number = 0
    for number, (line, data) in enumerate(_objects(_decoded(iter(chunks))), 1):
        try:
            result = use(data)
        except BadRecord as cause:
            raise BadRecord("record-at-line", number=number, line=line, cause=cause) from None
        yield result
    if not number:
        raise BadRecord("record-none")


def _decoded(chunks: Iterator[bytes]) -> Iterator[str]:
    head = b""
    while len(head) < 4 and (chunk := next(chunks, None)) is not None:
        head += chunk
    # All that a record means is ASCII, so other bytes may be in any code page.
    decoder = codecs.getincrementaldecoder(json.detect_encoding(head))("replace")
    for chunk in chain([head], chunks):
        # Pasting from a page or a chat turns spaces into unbreakable ones.
        yield decoder.decode(chunk).replace("\xa0", " ")
    yield decoder.decode(b"", final=True)


def _objects(texts: Iterator[str]) -> Iterator[tuple[int, object]]:
    """Each JSON object, with the line that it starts on."""
    text, line, column, ended = "", 1, 1, False  # the line and column are those of text[0]
    while True:
        gap = _GAP.match(text)
        start = gap.end() if gap else 0
        first = line + text.count("\n", 0, start)
        if start > LARGEST:
            raise BadRecord("record-endless-gap", line=line, megabytes=MEGABYTES)
        if start < len(text) and (found := _object(text, start, line, column, ended)):
            data, end = found
            if len(text[start:end].encode()) > LARGEST:
                raise BadRecord("record-too-large", line=first, megabytes=MEGABYTES)
            yield first, data
            line, column = _place(text, end, line, column)
            text = text[end:]
        elif len(text) - start > LARGEST:
            raise BadRecord("record-too-large", line=first, megabytes=MEGABYTES)
        elif ended:
            return
        else:
            # Each try parses from the record's start, so a large one is read to the limit before the next.
            wanted = len(text) + 1 if len(text) < 4 * CHUNK else start + LARGEST + 1
            pieces, size = [text], len(text)
            while size < wanted and not ended:
                piece = next(texts, None)
                ended = piece is None
                pieces.append(piece or "")
                size += len(pieces[-1])
            text = "".join(pieces)


def _object(text: str, start: int, line: int, column: int, ended: bool) -> tuple[object, int] | None:
    """The object that starts there and its end, or None if more text may complete it."""
    first = line + text.count("\n", 0, start)
    if text[start] != "{":
        raise BadRecord("record-list" if text[start] == "[" else "record-no-brace", line=first)
    try:
        return _JSON.raw_decode(text, start)
    except json.JSONDecodeError as fault:
        if _CAPITALISED.match(text, fault.pos):
            return _object(_CAPITALISED.sub(lambda word: word[0].lower(), text), start, line, column, ended)
        # No JSON value but a list or an object goes past a line's end, so a fault before one is final.
        if not ended and text.find("\n", fault.pos + 1) < 0:
            return None
        if fault.msg.startswith("Unterminated") or not text[fault.pos :].strip():
            raise BadRecord("record-cut-short", line=first) from None
        line, column = _place(text, fault.pos, line, column)
        raise BadRecord("record-not-json", line=line, column=column, value=text[fault.pos : fault.pos + 12]) from None
    except RecursionError:
        raise BadRecord("record-too-deep", line=first) from None
    except ValueError:
        raise BadRecord("record-long-number", line=first) from None


def _place(text: str, position: int, line: int, column: int) -> tuple[int, int]:
    breaks = text.count("\n", 0, position)
    return line + breaks, position - text.rfind("\n", 0, position) if breaks else column + position
