"""Finds the records in a file, however it was saved, holding only one in memory at a time."""

import codecs
import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain
from typing import TypeVar

from tricktalk.engine.errors import BadRecord
from tricktalk.engine.records import Pairs

MEGABYTES = 4
LARGEST = MEGABYTES << 20
CHUNK = 1 << 16

# Joining two files leaves a byte-order mark between their records, and DOS ends a file with Ctrl+Z.
_NO_GAP = re.compile(r"[^\s\ufeff\x1a]")
_CAPITALISED = re.compile("True|TRUE|False|FALSE|Null|NULL")
# A match has no last possible round, so a record may be of any size if it is just as `export` writes it.
_EXPORT_START = re.compile(r'\{"format": \d, "game": "\w+", "players": \d, "rules": \{[^{}\n]{0,999}\}, "rounds": \[')
_EXPORT_ROUND = re.compile(r'\{"dealer": [^{}\n]{1,2000}\}(, |\]\})')
_JSON = json.JSONDecoder(object_pairs_hook=Pairs)

T = TypeVar("T")


def read(chunks: Iterable[bytes], use: Callable[[object], T]) -> Iterator[T]:
    """What `use` makes of each record. A BadRecord, its own too, is raised with the record's place in the file."""
    number = 0
    for number, (line, data) in enumerate(_Input(iter(chunks)).records(), 1):
        try:
            result = use(data)
        except BadRecord as cause:
            raise BadRecord("record-at-line", number=number, line=line, cause=cause) from None
        yield result
    if not number:
        raise BadRecord("record-none")


class _Input:
    """The text that has arrived. What comes before `at` has been read, and `line` and `column` are those of `at`."""

    def __init__(self, chunks: Iterator[bytes]) -> None:
        first = next(chunks, b"")
        # All that a record means is ASCII, so other bytes may be in any code page.
        self._pieces = codecs.iterdecode(chain([first], chunks), json.detect_encoding(first), "replace")
        self.text, self.at, self.line, self.column = "", 0, 1, 1

    def records(self) -> Iterator[tuple[int, object]]:
        """Each JSON object, with the line that it starts on."""
        while True:
            start = _NO_GAP.search(self.text, self.at)
            if (start.start() if start else len(self.text)) - self.at > LARGEST:
                raise BadRecord("record-endless-gap", line=self.line, megabytes=MEGABYTES)
            if start:
                self._move_to(start.start())
                if start[0] != "{":
                    raise BadRecord("record-list" if start[0] == "[" else "record-no-brace", line=self.line)
                yield self.line, self._record()
            elif not self._read_more():
                return

    def _record(self) -> object:
        while True:
            try:
                data, end = _JSON.raw_decode(self.text, self.at)
                break
            except json.JSONDecodeError as fault:
                # No JSON value but a list or an object goes past a line's end, so a fault before one is final.
                may_go_on = self.text.find("\n", fault.pos + 1) < 0
                if _CAPITALISED.match(self.text, fault.pos):
                    self.text = _CAPITALISED.sub(lambda word: word[0].lower(), self.text)
                elif may_go_on and len(self.text) - self.at > LARGEST:
                    return self._long_export()
                elif not (may_go_on and self._read_more()):
                    raise self._not_json(fault) from None
            except RecursionError:
                raise BadRecord("record-too-deep", line=self.line) from None
            except ValueError:
                raise BadRecord("record-long-number", line=self.line) from None
        if len(self.text[self.at : end].encode()) > LARGEST:
            return self._long_export()
        self._move_to(end)
        return data

    def _not_json(self, fault: json.JSONDecodeError) -> BadRecord:
        rest = self.text[fault.pos :]
        if fault.msg.startswith("Unterminated") or not rest.strip():
            return BadRecord("record-cut-short", line=self.line)
        self._move_to(fault.pos)
        return BadRecord("record-not-json", line=self.line, column=self.column, value=rest[:12])

    def _long_export(self) -> Pairs:
        """A record that is too large to hold. If `export` wrote it, each round is read once the last was checked."""
        *head, _ = self._export_part(_EXPORT_START, "]}")[0]
        return Pairs((*head, ("rounds", self._export_rounds())))

    def _export_rounds(self) -> Iterator[Pairs]:
        last = False
        while not last:
            round, last = self._export_part(_EXPORT_ROUND)
            yield round

    def _export_part(self, pattern: re.Pattern[str], closing: str = "") -> tuple[Pairs, bool]:
        """The next part, and whether the record ends with it."""
        while len(self.text) - self.at < CHUNK and not self.text.endswith("\n") and self._read_more():
            pass
        if part := pattern.match(self.text, self.at):
            self._move_to(part.end())
            with suppress(ValueError, RecursionError):
                return _JSON.raw_decode(part[0] + closing)[0], part[0].endswith("]}")
        raise BadRecord("record-too-large", line=self.line, megabytes=MEGABYTES)

    def _read_more(self) -> bool:
        """False at the end of the file."""
        pieces, size = [self.text[self.at :]], len(self.text) - self.at
        # Each try parses from the record's start, so a large one is read to the limit before the next.
        wanted = size if size < 4 * CHUNK else LARGEST
        for piece in self._pieces:
            pieces.append(piece.replace("\xa0", " "))  # Pasting from a page or a chat makes spaces unbreakable.
            if (size := size + len(piece)) > wanted:
                break
        if pieces[1:]:
            self.text, self.at = "".join(pieces), 0
        return len(pieces) > 1

    def _move_to(self, end: int) -> None:
        breaks = self.text.count("\n", self.at, end)
        self.column = end - self.text.rfind("\n", self.at, end) if breaks else self.column + end - self.at
        self.line, self.at = self.line + breaks, end
