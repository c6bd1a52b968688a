"""Makes `home` and `expected.json`. It needs the code of release b3e00ec, and no later one:

PYTHONPATH=RELEASE/src:tests/release python tests/release/b3e00ec/make.py
"""

import json
import os
import random
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import program
from tricktalk.app.commands import COMMANDS
from tricktalk.app.typed import _all_spellings, read_move

from tricktalk.engine.cards import FULL_DECK
from tricktalk.engine.records import to_record
from tricktalk.narration.words import Words
from tricktalk.options import LANGUAGES, OPTIONS
from tricktalk.storage.settings import SettingsFile
from tricktalk.storage.store import Store

HERE = Path(__file__).parent
MOVES = ["trump:H", "six", "trade", *FULL_DECK]
TABLES = [["jass"], *(["apple", "--players", players] for players in "345"), ["nines"]]


def command(*arguments, lines=()):
    call = [sys.executable, "-m", "tricktalk", *arguments]
    return subprocess.run(call, input="\n".join(lines), capture_output=True, text=True, check=True).stdout


def play_matches():
    for tries, rounds in ((200, "2"), (6, "3")):
        for seed, table in enumerate(TABLES):
            flags = ["--seed", str(seed), "--rounds", rounds, "--level", OPTIONS["level"].choices[seed % 3]]
            command("play", *table, *flags, "--speed", "instant", lines=MOVES * tries)
        SettingsFile().save({"swiss": True, "loss_limit": 7})


def unusual(option):
    if option.is_switch:
        return not option.default
    if option.span:
        return option.default + 7
    return option.choices[option.choices.index(option.default) - 1] if option.choices else f"ليلى {option.key[5:]}"


def spellings(language):
    typed = sorted({text for text, _ in _all_spellings(Words(language)) if read_move(text, language)})
    choices = [text for text in typed if read_move(text, language) not in FULL_DECK]
    chance = random.Random(1)
    return {text: read_move(text, language) for text in chance.sample(typed, 60) + chance.sample(choices, 40)}


os.environ |= {"TRICKTALK_HOME": str(HERE / "home"), "LANG": "C.UTF-8"}
play_matches()
settings = {key: unusual(option) for key, option in OPTIONS.items()}
SettingsFile().save(settings)
with closing(Store()) as store:
    matches = [store.load(one.id) for one in store.unfinished() + store.finished()]
    forms = {game: {level: store.form(game, level) for level in levels} for game, levels in store.statistics().items()}
expected = {
    "settings": settings,
    "matches": [{"seed": one.seed, "level": one.level, "record": to_record(one.state)} for one in matches],
    "statistics": json.loads(command("stats", "--json")),
    "forms": forms,
    "program": program.results(),
    "names": {name: list(one.keys[:1]) for name, one in COMMANDS.items()},
    "spellings": {language: spellings(language) for language in LANGUAGES},
}
lines = [f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in expected.items()]
(HERE / "expected.json").write_text("{" + ",\n".join(lines) + "}\n", encoding="utf-8")
(HERE / "home/.lock").unlink()
