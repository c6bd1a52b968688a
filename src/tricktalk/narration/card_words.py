"""A region's own names for the cards, put into every sentence of its language.

A file `locales/LANGUAGE/card_words/REGION.ftl` gives the messages that differ. Where one of them is the name of a suit,
a rank or trump, the usual name and the region's change places in all other messages too.
"""

import re
from collections.abc import Callable, Mapping

from tricktalk.narration.script import MARKS, unvowelled

_NAME = re.compile(r"suit-[CDHS]|rank-[JQKA]|card-is-trump")
# These list the names of every region.
_LEFT_ALONE = re.compile(r"typed-(suit-.|rank-.+|trump)|.*-card_words.*")

# Arabic joins "and", "with", "for" and "the" to the front of a word, and "your" and "their" to its end.
_M = f"[{MARKS}]*"
_BEFORE = f"(?:[وف]{_M})?(?:(?:ب{_M})?ا{_M}ل{_M}|ل{_M}ل{_M}|[بل]{_M})?"
_AFTER = f"(?:{_M}(?:ك|ه{_M}م){_M})?"
_MARKED = {"و": "وَ", "ف": "فَ", "ب": "بِ", "ل": "لِ", "لل": "لِل"}


def renamer(usual: Mapping[str, str], regional: Mapping[str, str]) -> Callable[[str], str]:
    """Takes a message's id, and gives its source in the region's words."""
    pairs = [(_stem(usual[name]), _stem(source)) for name, source in regional.items() if _NAME.fullmatch(name)]
    # Both ways, for a sentence that explains one name by the other.
    swaps = {unvowelled(old): new for pair in pairs for old, new in (pair, pair[::-1])}
    stems = "|".join(_M.join(map(re.escape, stem)) for stem in swaps)
    word = re.compile(rf"(?<![\w{MARKS}])({_BEFORE})({stems})({_AFTER}){_M}(?![\w{MARKS}])")

    def swapped(found: re.Match[str]) -> str:
        before = re.sub("^[وف]|لل$|(?<!ا)[بل]$", lambda part: _MARKED[part[0]], unvowelled(found[1]))
        return before + swaps[unvowelled(found[2])] + found[3]

    def source(name: str) -> str:
        return regional.get(name) or (usual[name] if _LEFT_ALONE.fullmatch(name) else word.sub(swapped, usual[name]))

    return source


def _stem(source: str) -> str:
    return source.partition("=")[2].strip().removeprefix("ال")
