"""settings.toml, which people may edit, and which two windows may change at once."""

import errno
import json
import os
import re
import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import closing
from pathlib import Path

from tricktalk.engine.errors import TricktalkError
from tricktalk.options import OPTIONS, Value
from tricktalk.storage.folders import lock, replace_file, settings_folder, trouble
from tricktalk.storage.notices import Notices
from tricktalk.storage.settings_text import Statement, changed, statements

FORMAT = 1
LARGEST = 1 << 18
MOST_COMPLAINTS = 5
# A line that cannot be read and has one of these may be meant to keep the player off the public relays.
_PRIVATE = re.compile("network|local|relay", re.IGNORECASE)


class SettingsFile:
    """`values` holds the valid options that the file had, and the changes made here since. Reading changes no file."""

    def __init__(self) -> None:
        self.path = settings_folder() / "settings.toml"
        self.values: dict[str, Value] = {}
        self._unsaved: dict[str, Value | None] = {}  # None: to be removed
        self._notices = Notices()
        try:
            text, whole = self._read()
        except OSError as error:
            self._notices.begin("settings-unreadable", path=self.path, **trouble(error))
            self._stay_local()
            return
        found = [one for one in statements(text) if one.name or one.fault]
        faults = self._take(found)
        if not self._is_later(found):
            for one, cause in faults[:MOST_COMPLAINTS]:
                self._complain(one, cause)
        ignored = [one for one, _ in faults] + [one for one in found if one.in_table]
        if not whole or any(_PRIVATE.search(one.text) for one in ignored):
            self._stay_local()

    def save(self, changes: Mapping[str, Value]) -> None:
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

    def take_notices(self) -> list[TricktalkError]:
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

    def _take(self, found: list[Statement]) -> list[tuple[Statement, TricktalkError]]:
        """Returns the statements that were not taken, each with the cause."""
        faults, given, doubled = [], dict[str, Value](), set()
        for one in found:
            try:
                if one.fault:
                    raise TricktalkError(one.fault, line=one.line)
                if one.in_table and one.name in OPTIONS:
                    raise TricktalkError("settings-in-table")
                if one.name not in OPTIONS and one.name != "format":
                    raise TricktalkError("settings-unknown")
                if one.name in OPTIONS:
                    value = OPTIONS[one.name].read(one.value)
                    if given.setdefault(one.name, value) != value:
                        doubled.add(one.name)
                        raise TricktalkError("settings-twice")
            except TricktalkError as cause:
                faults.append((one, cause))
        self.values = {name: value for name, value in given.items() if name not in doubled}
        return faults

    def _complain(self, one: Statement, cause: TricktalkError) -> None:
        if one.fault:
            self._notices.add("settings-line-ignored", path=self.path, cause=cause)
        else:
            self._notices.add("settings-ignored", path=self.path, key=one.name[:40], line=one.line, cause=cause)

    def _stay_local(self) -> None:
        if self.values.get("network") != "local":
            self.values["network"] = "local"
            self._notices.add("settings-stay-local")

    def _is_later(self, found: Iterable[Statement]) -> bool:
        formats = [one.value for one in found if one.name == "format" and not one.in_table]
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
                if not whole or self._is_later(statements(text)):
                    return
                self._replace(changed(text, self._unsaved))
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
