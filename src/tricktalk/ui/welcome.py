"""The first launch. Its questions are plain printed text, which every screen reader reads."""

import shutil
import sys
from collections.abc import Iterator

from tricktalk.app.input.layouts import hotkey
from tricktalk.app.input.spellings import squashed
from tricktalk.app.telling.preferences import Preferences
from tricktalk.audio.readers import CONSOLE_READERS, running_screen_reader
from tricktalk.narration.words import Words
from tricktalk.options import GENDERED, OPTIONS, VIEWS
from tricktalk.ui.held_keys import LET_GO, NEXT_REPEAT
from tricktalk.ui.terminal import can_draw, has_blocks, input_follows, write_line

_PLAIN_ROWS = 6  # that a question takes under its block letters


def welcome(preferences: Preferences, ask_language: bool) -> bool:
    """False if the player leaves first."""
    write_line(preferences.words("welcome"))
    lines = _lines()
    try:
        if ask_language and "language" not in preferences.file.values:
            _ask_option(lines, preferences, "language")
        # In Arabic no one form of address or name for the cards suits most players.
        for key in ("gender", "card_words") if preferences.values.language in GENDERED else ():
            if key not in preferences.file.values:
                _ask_option(lines, preferences, key)
        _ask_view(lines, preferences)
    except (EOFError, KeyboardInterrupt):
        return False
    write_line(preferences.words("welcome-done"))
    return True


def _lines() -> Iterator[str]:
    """What is typed, without the repeats of a held Enter, which would answer every question unheard."""
    while True:
        lines = [input()]
        while not lines[-1] and input_follows(NEXT_REPEAT if len(lines) < 3 else LET_GO):
            lines.append(input())
        yield from lines if len(lines) < 3 else filter(None, lines)


def _ask_option(lines: Iterator[str], preferences: Preferences, key: str) -> None:
    words, now = preferences.words, str(preferences.values[key])
    labels = {value: words(f"value-{key}-{value}") for value in OPTIONS[key].choices}
    preferences.change(**{key: _ask(lines, words, words(f"welcome-{key}"), labels, now)})


def _ask_view(lines: Iterator[str], preferences: Preferences) -> None:
    words, reader = preferences.words, running_screen_reader()
    default = "speech" if reader and reader not in CONSOLE_READERS else "text" if reader or not can_draw() else "table"
    view = _ask(lines, words, words("welcome-view"), {view: words(f"welcome-{view}") for view in VIEWS}, default)
    answers = {"yes": words("answer-yes"), "no": words("answer-no")}
    # On Linux the speech server is the only way to speak, so choosing speech has asked for it already.
    if view == "speech" and not reader and sys.platform in ("win32", "darwin"):
        preferences.change(system_voice=_ask(lines, words, words("welcome-voice"), answers, "yes") == "yes")
    if view == "table" and can_draw() and "large_print" not in preferences.file.values:
        if not reader:  # It would read the blocks out.
            _print_large(words, words("welcome-large"), answers)
        preferences.change(large_print=_ask(lines, words, words("welcome-large"), answers, "no") == "yes")
    preferences.change(view=view)


def _print_large(words: Words, question: str, labels: dict[str, str]) -> None:
    """The question and its answers in block letters, in the terminal's own colours, as far as they fit."""
    from tricktalk.ui.table.art.banner import banner
    from tricktalk.ui.table.themes import MONO, Look

    columns, rows = shutil.get_terminal_size()
    answers = words.listing(f"{number} {label}" for number, label in enumerate(labels.values(), 1))
    look, room = Look(depth=MONO, ascii=not has_blocks(sys.stdout.encoding)), min(rows - _PLAIN_ROWS, columns // 4)
    for text, h in (question, room - room * 2 // 5), (answers, room * 2 // 5):
        for row in banner(text, columns - 1, h, look, words.language == "ar", "text", "room") or ():
            line = "".join(cell[0] for cell in row).rstrip()
            write_line(line.replace("█", "#") if look.ascii else line)


def _ask(lines: Iterator[str], words: Words, question: str, labels: dict[str, str], default: str) -> str:
    write_line(question)
    answers = {"": default}
    for number, (value, label) in enumerate(labels.items(), 1):
        write_line(words("item-numbered", number=number, item=label))
        names = label.partition(":")[0].split(",")  # A language has two.
        answers |= dict.fromkeys([str(number), value, *map(squashed, names)], value)
    while True:
        write_line(words("welcome-prompt", default=labels[default].partition(":")[0].strip()))
        text = next(lines).strip()[:40]
        answer = hotkey(text) if len(text) == 1 else squashed(text) or text
        if answer in answers:
            return answers[answer]
