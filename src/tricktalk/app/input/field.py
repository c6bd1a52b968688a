"""A line of text being edited, and what a listener is told of each change."""

import re

from tricktalk.narration.script import starts_leftward
from tricktalk.narration.words import Words

# Each editing key: whether it erases, which way it goes, and how far.
EDITS = {
    "left": (False, -1, "letter"),
    "right": (False, 1, "letter"),
    "ctrl+left": (False, -1, "word"),
    "ctrl+right": (False, 1, "word"),
    "home": (False, -1, "line"),
    "end": (False, 1, "line"),
    "backspace": (True, -1, "letter"),
    "delete": (True, 1, "letter"),
    "ctrl+w": (True, -1, "word"),
    "ctrl+delete": (True, 1, "word"),
    "ctrl+u": (True, -1, "line"),
}
# A screen reader passes over these in silence, when they come as a sentence.
SIGNS = {
    " ": "space",
    "\u200c": "half-space",
    "\u200d": "joiner",
    ".": "full-stop",
    "!": "exclamation",
    ":": "colon",
    "-": "hyphen",
    "_": "underscore",
    "/": "slash",
    '"': "quote",
    "(": "opening-bracket",
    ")": "closing-bracket",
    **dict.fromkeys(",،", "comma"),
    **dict.fromkeys("?؟", "question"),
    **dict.fromkeys(";؛", "semicolon"),
    **dict.fromkeys("'’", "apostrophe"),
}
BRAILLE_CELLS = 30  # before the cursor, so that a display of 40 shows it


class Field:
    """A letter is what a reader takes for one, such as a whole flag, or a consonant with its vowel marks."""

    def __init__(self, text: str = "") -> None:
        # Not at the top: a game on a pipe never loads prompt_toolkit.
        from prompt_toolkit.buffer import Buffer
        from prompt_toolkit.document import Document

        self._buffer = Buffer(document=Document(text), multiline=False)

    @property
    def text(self) -> str:
        return self._buffer.text

    @property
    def halves(self) -> tuple[str, str]:
        """Before the cursor, and from it on."""
        return self._buffer.document.text_before_cursor, self._buffer.document.text_after_cursor

    @property
    def braille(self) -> str:
        return self.text[max(self._buffer.cursor_position - BRAILLE_CELLS, 0) :]

    def write(self, text: str) -> None:
        self._buffer.insert_text(text)

    def clear(self) -> None:
        self._buffer.reset()

    def edit(self, key: str, words: Words, mirrored: bool) -> str:
        """Returns what to say: the letter or word reached, or what was erased."""
        buffer, (erases, way, unit) = self._buffer, EDITS[key]
        if mirrored and starts_leftward(self.text) and key.endswith(("left", "right")):
            way = -way
        count = self._reach(way, unit)
        if not self.text:
            return words("field-empty")
        if erases and not count:
            return words("field-start" if way < 0 else "field-end")
        if erases:
            gone = buffer.delete_before_cursor(count) if way < 0 else buffer.delete(count)
            return words("field-erased", text=aloud(gone, words))
        buffer.cursor_position += way * count
        _, after = self.halves
        reached = re.split(r"(?<=\S) ", after)[0] if unit == "word" else after[: self._reach(1, "letter")]
        return aloud(reached, words) if reached else words("field-end")

    def _reach(self, way: int, unit: str) -> int:
        """How many characters lie between the cursor and the next such boundary."""
        from wcwidth import iter_graphemes

        document, rest = self._buffer.document, self.halves[way > 0]
        if unit == "letter" and rest:
            return len(list(iter_graphemes(rest))[-1 if way < 0 else 0])
        if unit == "word":
            # Between spaces: prompt_toolkit's other kind of word knows only English letters.
            find = document.find_previous_word_beginning if way < 0 else document.find_next_word_beginning
            return abs(find(WORD=True) or len(rest))
        return len(rest)


def aloud(text: str, words: Words) -> str:
    text = text.strip() or " "
    return words(f"sign-{SIGNS[text]}") if text in SIGNS else text
