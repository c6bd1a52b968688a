"""What people call themselves, and what they write, as it may be heard among the game's own sentences."""

import re
import unicodedata
from functools import lru_cache

from tricktalk.options import LONGEST_NAME, plain_text

LONGEST_CHAT = 190
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159"), " ")  # drawn as spaces

# Letters of other alphabets, under the Latin one that they look like.
_LOOKS_LIKE = {
    "A": "АΑᎪꓮ", "B": "ВΒᏴꓐ", "C": "СϹᏟꓚ", "D": "Ꭰꓓ", "E": "ЕΕᎬꓰ", "F": "Ϝꓝ", "G": "ԌᏀꓖ", "H": "НΗҺᎻꓧ",
    "I": "ІΙӀꓲ", "J": "ЈͿᎫꓙ", "K": "КΚᏦꓗ", "L": "Ꮮꓡ", "M": "МΜϺᎷꓟ", "N": "Νꓠ", "O": "ОΟՕꓳ", "P": "РΡᏢꓑ",
    "Q": "Ԛ", "R": "Ꭱꓣ", "S": "ЅՏᏚꓢ", "T": "ТΤᎢꓔ", "U": "Սꓴ", "V": "ѴᏙꓦ", "W": "ԜᎳꓪ", "X": "ХΧꓫ", "Y": "УҮΥꓬ",
    "Z": "ΖᏃꓜ", "a": "аα", "b": "ьЬ", "c": "сϲ", "d": "ԁ", "e": "е", "g": "ց", "h": "һհ", "i": "іι", "j": "јϳ",
    "k": "кκ", "l": "ӏ", "m": "м", "n": "пηո", "o": "оοσօ", "p": "рρ", "q": "ԛզ", "r": "г", "s": "ѕ", "t": "т",
    "u": "υս", "v": "νѵ", "w": "ԝѡ", "x": "хχ", "y": "уүγ",
}  # fmt: skip
_TO_LATIN = {ord(other): latin for latin, others in _LOOKS_LIKE.items() for other in others}
_ALPHABETS = ("CYRILLIC", "GREEK", "ARMENIAN", "CHEROKEE", "COPTIC", "LISU")
# Within one script: what eye or ear cannot tell apart. The stroke that stretches an Arabic word is no letter.
_ALIKE = str.maketrans("01iıɑɡىیےېكڪةہھەۃٱ", "olllagييييککههههها", "ـ")


def ends_sentence(character: str) -> bool:
    return unicodedata.normalize("NFKC", character)[-1:] in ".!?:;,؟؛،۔।॥。、"


def plain_chat(text: str) -> str:
    return plain_text(text.translate(_BLANKS), LONGEST_CHAT)


def plain_name(text: str) -> str:
    """Empty if nothing of it can be seen and said. It may not end one of the game's sentences and begin another."""
    spaced = "".join(" " if ends_sentence(character) else character for character in plain_chat(text))
    name = plain_text(" ".join(map(_in_one_alphabet, spaced.split())), LONGEST_NAME).strip("\u200c\u200d ")
    return name if as_heard(name) else ""


def _in_one_alphabet(word: str) -> str:
    if not any(_script(letter) == "LATIN" for letter in unicodedata.normalize("NFKC", word)):
        return word
    return "".join(letter for letter in word.translate(_TO_LATIN) if _script(letter) not in _ALPHABETS)


def _script(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]


@lru_cache(maxsize=512)
def as_heard(name: str) -> str:
    """Two names that differ only in case, marks, spaces or look-alike letters are the same."""
    letters = "".join(map(_full_size, unicodedata.normalize("NFKD", name.translate(_TO_LATIN)).translate(_TO_LATIN)))
    seen = (letter for letter in letters.casefold() if letter.isalnum() or unicodedata.category(letter) == "So")
    return "".join(seen).translate(_ALIKE)


def _full_size(letter: str) -> str:
    small = re.fullmatch("LATIN LETTER SMALL CAPITAL (.)", unicodedata.name(letter, ""))
    return small[1] if small else letter


def unlike(wanted: str, others: list[str]) -> str:
    """With a number after it, if it would pass for one of the others."""
    taken, name, count = set(map(as_heard, others)), plain_name(wanted), 1
    while name and as_heard(name) in taken:
        count += 1
        name = f"{plain_name(wanted)[: LONGEST_NAME - 3].strip()} {count}"
    return name
