"""The text of settings.toml, a statement at a time, so that a bad line costs no other and is never lost."""

import json
import re
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from tricktalk.options import OPTIONS, Value

# Of one statement. tomllib needs memory by the square of a dotted key's length.
MOST_CHARACTERS, MOST_LINES = 1000, 10

_HEADING = "# Tricktalk's options. Those left out have their defaults. Your comments are kept."
_NOT_DECODED = re.compile("[\ufffd\udc80-\udcff]")
# What TOML forbids but can mean only one thing: True, a word without quotes or in curly ones, Arabic digits.
_LOOSE = re.compile(r"\s*([\w-]+)\s*=\s*(?:(\w+)|[“”„«‘]([^\"“”»’]*)[“”»’])\s*(?:#.*)?")
_MAY_GO_ON = re.compile(r"""=\s*("{3}|'{3}|\[)""")
_STRING_OR_COMMENT = re.compile(r""" "(?:\\.|[^"\\])*" | '[^']*' | [ \t]* (\#.*) """, re.VERBOSE)


class Statement(NamedTuple):
    """A line, or the few lines of one value. `name` is empty where it cannot be told."""

    line: int  # from 1
    text: str
    name: str = ""
    value: object = None
    fault: str = ""  # the message that says why it cannot be read
    in_table: bool = False  # it is a heading in brackets or stands below one, and so sets no option


def statements(text: str) -> Iterator[Statement]:
    """All of the text, with its comments and blank lines."""
    lines, start, in_table = re.split(r"\r*\n|\r", text), 0, False
    while start < len(lines):
        one = _statement(start + 1, lines[start])
        if one.fault and _MAY_GO_ON.search(one.text):
            longer = (_statement(start + 1, "\n".join(lines[start : start + n])) for n in range(2, MOST_LINES + 1))
            one = next((whole for whole in longer if not whole.fault), one)
        in_table |= not one.fault and _bare(one.text).startswith("[")
        yield one._replace(in_table=in_table)
        start += one.text.count("\n") + 1


def changed(text: str, changes: Mapping[str, Value | None]) -> str:
    """None removes an option. Every other line stays as it is."""
    lines, tables, new = [], [], dict(changes)
    for one in statements(text.rstrip("\r\n") if text.strip() else _HEADING):
        if one.in_table:
            tables.append(one.text)
        elif one.name not in changes:
            lines.append(one.text)
        elif (value := new.pop(one.name, None)) is not None:
            lines.append(_line(one.name, value) + _comment(one.text))
        elif comment := _comment(one.text).strip():
            lines.append(comment)
    lines += [_line(name, value) for name, value in new.items() if value is not None]
    return "".join(f"{line}\n" for line in lines + tables)


def _statement(line: int, text: str) -> Statement:
    bare = _bare(text)
    if not bare or bare.startswith("#"):
        return Statement(line, text)
    bare = bare.removesuffix(_comment(bare))
    name = _name(bare.partition("=")[0].strip().strip("\"'"))
    name = name if name in OPTIONS else ""
    if _NOT_DECODED.search(bare):
        return Statement(line, text, name, fault="settings-not-unicode")
    if len(bare) <= MOST_CHARACTERS:
        with suppress(ValueError, RecursionError):
            ((key, value),) = tomllib.loads(bare).items()
            return Statement(line, text, _name(key), value)
        if name and (loose := _LOOSE.fullmatch(bare)):
            return Statement(line, text, name, loose[2] or loose[3])
    return Statement(line, text, name, fault="settings-not-toml")


def _bare(text: str) -> str:
    return text.lstrip("\ufeff").replace("\xa0", " ").strip()


def _comment(text: str) -> str:
    """The one at the end, with the spaces before it."""
    last_line = text.rpartition("\n")[2][:MOST_CHARACTERS]
    return next((found[0] for found in _STRING_OR_COMMENT.finditer(last_line) if found[1]), "")


def _name(key: str) -> str:
    return re.sub(r"[ -]", "_", key.strip().lower())


def _line(name: str, value: Value) -> str:
    return f"{name} = {json.dumps(value, ensure_ascii=False)}"
