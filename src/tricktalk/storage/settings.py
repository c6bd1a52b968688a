"""settings.toml, which people may edit, and which two windows may change at once.

It is read and changed a line at a time, so that a bad line costs no other and is never lost.
"""

import errno
import json
import os
import re
import sqlite3
import tomllib
from collections.abc import Iterable, Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.values import Notice
from tricktalk.options import OPTIONS, Option, Setting
from tricktalk.storage.folders import lock, replace_file, settings_folder, trouble
from tricktalk.storage.notices import Notices

FORMAT = 1
LARGEST = 1 << 18
MOST_COMPLAINTS = 5
LONGEST_VALUE = 1000  # tomllib needs memory by the square of a dotted key's length.

_HEADING = "# Tricktalk's options. Those left out have their defaults. Your comments are kept."
_READABLE = OPTIONS | {"english_cards": Option(False, "language")}  # see _renamed
# A line that cannot be read and has one of these words may mean that option's most private value.
_PRIVATE = {"presence|hidden": ("presence", "hidden"), "network|local|relay": ("network", "local")}
_NOT_DECODED = re.compile("[\ufffd\udc80-\udcff]")
# What TOML forbids but can mean only one thing: True, a word without quotes or in curly ones, Arabic digits.
_LOOSE = re.compile(r"(\w+)|[“”„«‘]([^\"“”»’]*)[“”»’]")
_STRING_OR_COMMENT = re.compile(r""" "(?:\\.|[^"\\])*" | '[^']*' | [ \t]* (\#.*) """, re.VERBOSE)


class _Line(NamedTuple):
    text: str
    name: str  # as the options spell it
    given: str  # what follows the equals sign, without the comment
    comment: str  # with the spaces before it


class SettingsFile:
    """`values` holds the valid options that the file had, and the changes made here since. Reading changes no file."""

    def __init__(self) -> None:
        self.path = settings_folder() / "settings.toml"
        self.values: dict[str, Setting] = {}
        self._unsaved: dict[str, Setting | None] = {}  # None: to be removed
        self._notices = Notices()
        try:
            text, whole = self._read()
        except OSError as error:
            self._notices.begin("settings-unreadable", path=self.path, **trouble(error))
            self._stay_private(None)
            return
        lines = _lines(text)
        values, faults = _values(lines)
        self.values = {name: value for name, value in (values | _renamed(values)).items() if value is not None}
        if not self._is_later(lines):
            for number, cause in list(faults.items())[:MOST_COMPLAINTS]:
                if "line" in cause.details:
                    self._notices.add("settings-line-ignored", path=self.path, cause=cause)
                else:
                    key = lines[number - 1].name[:40]
                    self._notices.add("settings-ignored", path=self.path, key=key, line=number, cause=cause)
        self._stay_private(" ".join(lines[number - 1].text for number in faults) if whole else None)

    def save(self, changes: Mapping[str, Setting]) -> None:
        self.values.update(changes)
        self._unsaved.update(changes)
        self._write()

    def forget(self, names: Iterable[str]) -> None:
        for name in list(names):
            self.values.pop(name, None)
            self._unsaved[name] = None
        self._write()

    def close(self) -> None:
        """Tries once more to write what could not be written."""
        if self._unsaved:
            self._write()

    def take_notices(self) -> list[Notice]:
        return self._notices.take()

    def _read(self) -> tuple[str, bool]:
        """The text, and whether that is all of it."""
        try:
            with self.path.open("rb") as file:
                raw = file.read(LARGEST + 1)
        except (FileNotFoundError, NotADirectoryError):
            return "", True
        encoding = json.detect_encoding(raw)
        # Bytes of another encoding, as in an old comment, are written back as they were.
        text = raw.decode(encoding, "surrogateescape" if encoding.startswith("utf-8") else "replace")
        if len(raw) <= LARGEST:
            return text, True
        self._notices.begin("settings-too-large", path=self.path)
        return text.rpartition("\n")[0], False

    def _stay_private(self, unread: str | None) -> None:
        """None: anything may be in what could not be read."""
        for words, (key, value) in _PRIVATE.items():
            if (unread is None or re.search(words, unread, re.IGNORECASE)) and self.values.get(key) != value:
                self.values[key] = value
                self._notices.add(f"settings-stay-{value}")

    def _is_later(self, lines: list[_Line]) -> bool:
        formats = [_value(line.given) for line in lines if line.name == "format"]
        later = any(isinstance(value, int) and value > FORMAT for value in formats)
        if later:
            self._notices.begin("settings-later", path=self.path)
        return later

    def _write(self) -> None:
        """Merges the unsaved changes into the file as it is now."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(lock(self.path.with_name(".lock"), seconds=2)):
                text, whole = self._read()
                lines = _lines(text.rstrip("\r\n") if text.strip() else _HEADING)
                if not whole or self._is_later(lines):
                    return
                self._replace(_changed(lines, _renamed(_values(lines)[0]) | self._unsaved))
        except (OSError, sqlite3.Error) as error:
            self._notices.begin("settings-cannot-save", path=self.path, **trouble(error))
            return
        self._unsaved.clear()
        if self._notices.end("settings-cannot-save"):
            self._notices.add("settings-saved-again")

    def _replace(self, text: str) -> None:
        target = Path(os.path.realpath(self.path))
        if not target.exists():
            replace_file(target, text)
            return
        if not os.access(target, os.W_OK):  # a file that was made read-only stays as it is
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        replace_file(target, text, target.stat().st_mode)


def _lines(text: str) -> list[_Line]:
    lines = []
    for line in re.split(r"\r*\n|\r", text):
        comments = (found.start() for found in _STRING_OR_COMMENT.finditer(line[:LONGEST_VALUE]) if found[1])
        end = next(comments, len(line))
        key, _, given = line[:end].partition("=")
        name = re.sub(r"[ -]", "_", key.strip().strip("\"'\ufeff").lower())
        lines.append(_Line(line, name, given.strip(), line[end:]))
    return lines


def _value(given: str) -> object:
    """None if it cannot be read."""
    if len(given) > LONGEST_VALUE:
        return None
    with suppress(ValueError, RecursionError):
        return tomllib.loads(f"value = {given}")["value"]
    return (loose := _LOOSE.fullmatch(given)) and (loose[1] or loose[2])


def _values(lines: list[_Line]) -> tuple[dict[str, Setting | None], dict[int, TricktalkError]]:
    """The options, with None for one that has two values, and by line number the cause against each other line."""
    values, faults = dict[str, Setting | None](), {}
    for number, (text, name, given, comment) in enumerate(lines, 1):
        if not text.removesuffix(comment).lstrip("\ufeff").strip():
            continue
        try:
            if _NOT_DECODED.search(name + given):
                raise TricktalkError("settings-not-unicode", line=number)
            if (written := _value(given)) is None:
                raise TricktalkError("settings-not-toml", line=number)
            if name in _READABLE:
                value = _READABLE[name].read(written)
                if values.setdefault(name, value) != value:
                    values[name] = None
                    raise TricktalkError("settings-twice")
            elif name != "format":
                raise TricktalkError("settings-unknown")
        except TricktalkError as cause:
            faults[number] = cause
    return values, faults


def _renamed(values: Mapping[str, Setting | None]) -> dict[str, Setting | None]:
    """The changes that put card_words in the place of english_cards, the switch that earlier versions stored."""
    if "english_cards" not in values:
        return {}
    return {"english_cards": None, "card_words": "english"} if values["english_cards"] else {"english_cards": None}


def _changed(lines: list[_Line], changes: Mapping[str, Setting | None]) -> str:
    """The text with these options set, or for None removed. Every other line stays as it is."""
    new = {
        name: f"{name} = {json.dumps(value, ensure_ascii=False)}"
        for name, value in changes.items()
        if value is not None
    }
    kept = []
    for line in lines:
        if line.name not in changes:
            kept.append(line.text)
        elif text := (new.pop(line.name, "") + line.comment).strip():
            kept.append(text)
    return "".join(f"{text}\n" for text in (*kept, *new.values()))
