"""The Fluent messages of one language.

Parsing a whole language would double the time to the first sentence, so the files are only cut into their
messages, and each is parsed when it is first said. That is why no message may refer to another.
"""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

LOCALES = Path(__file__).parent / "locales"

# A message goes on until a line that starts another one or a comment.
_MESSAGE = re.compile(r"^([a-z][\w-]*) *=.*(?:\n(?![a-z#]).*)*", re.MULTILINE)


class Catalogue:
    def __init__(self, language: str) -> None:
        self.sources = {
            found[1]: found[0]
            for path in sorted((LOCALES / language).glob("*.ftl"))
            for found in _MESSAGE.finditer(path.read_text(encoding="utf-8"))
        }
        # Direction marks would reach speech and braille.
        self._bundle = FluentBundle([language], functions={"LE": _with_french_article}, use_isolating=False)

    def format(self, name: str, variables: Mapping[str, Any]) -> str:
        if not self._bundle.has_message(name):
            self._bundle.add_resource(FluentResource(self.sources[name]))
        pattern = self._bundle.get_message(name).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, dict(variables))
        if errors:
            raise ValueError(f"{name}: {errors[0]}")
        return str(text)


def _with_french_article(card: str) -> Any:
    """The card's name may be French or English. Fluent takes a plain string back, though its types say otherwise."""
    if card.startswith("a"):
        return f"l'{card}"
    return f"la {card}" if card.startswith(("dame", "queen")) else f"le {card}"


@cache
def catalogue(language: str) -> Catalogue:
    return Catalogue(language)
