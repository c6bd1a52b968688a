"""The first launch. Its questions are plain printed text, which every screen reader reads."""

import sys

from tricktalk.app.layouts import hotkey
from tricktalk.app.preferences import Preferences
from tricktalk.app.typed import squashed
from tricktalk.audio.readers import CONSOLE_READERS, running_screen_reader
from tricktalk.narration.words import Words
from tricktalk.options import LANGUAGES, VIEWS
from tricktalk.ui.terminal import can_draw, write_line


def welcome(preferences: Preferences, ask_language: bool) -> bool:
    """False if the player leaves first."""
    write_line(preferences.words("welcome"))
    try:
        if ask_language and "language" not in preferences.file.values:
            words = preferences.words
            names = {language: words(f"value-language-{language}") for language in LANGUAGES}
            preferences.change(language=_ask(words, words("welcome-language"), names, words.language))
        _ask_view(preferences)
    except (EOFError, KeyboardInterrupt):
        return False
    write_line(preferences.words("welcome-done"))
    return True


def _ask_view(preferences: Preferences) -> None:
    words, reader = preferences.words, running_screen_reader()
    default = "speech" if reader and reader not in CONSOLE_READERS else "text" if reader or not can_draw() else "table"
    view = _ask(words, words("welcome-view"), {view: words(f"welcome-{view}") for view in VIEWS}, default)
    # On Linux the speech server is the only way to speak, so choosing speech has asked for it already.
    if view == "speech" and not reader and sys.platform in ("win32", "darwin"):
        answers = {"yes": words("answer-yes"), "no": words("answer-no")}
        preferences.change(system_voice=_ask(words, words("welcome-voice"), answers, "yes") == "yes")
    preferences.change(view=view)


def _ask(words: Words, question: str, labels: dict[str, str], default: str) -> str:
    write_line(question)
    answers = {"": default}
    for number, (value, label) in enumerate(labels.items(), 1):
        write_line(words("item-numbered", number=number, item=label))
        answers |= {str(number): value, value: value, squashed(label.partition(":")[0]): value}
    while True:
        write_line(words("welcome-prompt", default=labels[default].partition(":")[0].strip()))
        text = input().strip()[:40]
        answer = hotkey(text) if len(text) == 1 else squashed(text) or text
        if answer in answers:
            return answers[answer]
